"""Shortest solutions, shared by the solver and the generator. Only `solver` knows about whole puzzles."""
