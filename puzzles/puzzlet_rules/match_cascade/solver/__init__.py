"""The solver and the bots. Both play many games at once by the rules in `core`, compiled."""
