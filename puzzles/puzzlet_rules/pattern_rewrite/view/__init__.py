"""How the board looks, moves and takes input."""
