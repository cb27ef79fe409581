"""The screens around the board: title, chapters, play, and their dialogs."""
