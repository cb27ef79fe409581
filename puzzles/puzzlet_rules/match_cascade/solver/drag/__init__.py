"""Proposing long drags. A quick estimate ranks millions of them, and the rules then judge the best few."""
