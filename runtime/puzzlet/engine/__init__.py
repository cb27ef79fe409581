"""The pure, deterministic game: `step(world, move)` gives the next world, and a game is its history."""
