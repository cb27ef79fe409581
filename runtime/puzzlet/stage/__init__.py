"""Showing a game: views, screens and saved progress, on whichever platform this is."""
