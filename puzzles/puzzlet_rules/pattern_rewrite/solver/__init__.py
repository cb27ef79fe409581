"""Shortest wins and proofs, by a search that runs the same kernel as play."""
