"""Open files and their safety: history, saves, recovery, the trash and the game's list of levels."""
