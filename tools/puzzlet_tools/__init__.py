"""The command line, the level editor, and other tools' formats."""
