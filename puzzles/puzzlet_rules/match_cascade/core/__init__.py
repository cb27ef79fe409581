"""The rules of play, written once: play runs them over lists, and solvers and bots compiled, over arrays."""
