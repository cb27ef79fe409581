"""Solving, checking, generating and playtesting."""
