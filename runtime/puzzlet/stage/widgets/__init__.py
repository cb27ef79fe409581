"""Buttons, text and panels, painted anew from the state whenever that changes."""
