"""Making boards as they are asked for: new ones from a seed, and changed ones for `tune`."""
