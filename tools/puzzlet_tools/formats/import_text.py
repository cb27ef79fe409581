"""The text to import, with faults that point into it."""

import re
from pathlib import Path

from puzzlet import limits
from puzzlet.faults import PuzzleError, quoted
from puzzlet.source import Source

_GAME_ID = re.compile(r"\s*([0-9]{1,9})(?:x([0-9]{1,9}))?((?:[a-z][0-9.]*)*)([:#]?)", re.I | re.A)


class ImportText:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.end = len(text.rstrip())

    def fault(self, offset: int, message: str) -> PuzzleError:
        """An error to raise, which points at this offset in the text."""
        before = Source(self.name, self.text[:offset], Path()).lines
        place = Source(self.name, self.text, Path()).place(len(before) - 1, len(before[-1]))
        return PuzzleError.at(place, message)

    def check_size(self, offset: int, columns: int, rows: int) -> None:
        """Refuse a board that is empty or too large."""
        if not columns or not rows or columns * rows > limits.CELLS:
            raise self.fault(offset, f"A board has from 1 to {limits.CELLS:,} cells, not {columns}×{rows}.")

    def only(self, allowed: str, start: int, end: int, expected: str) -> str:
        """A stretch of the text, in small letters and without blanks, that has no other characters."""
        if wrong := re.compile(rf"[^{allowed}{allowed.upper()}\s]").search(self.text, start, end):
            raise self.fault(wrong.start(), f"Expected {expected}, not {quoted(wrong[0])}.")
        return "".join(self.text[start:end].split()).lower()

    def game_id(self, example: str) -> tuple[int, int, str, int]:
        """From an ID of Simon Tatham's: its columns, rows, other parameters, and where its board starts."""
        found = _GAME_ID.match(self.text, len(self.text) - len(self.text.lstrip()))
        if found and found[4] == "#":
            cure = "Copy the ID with a colon in it, from Game > Specific."
            raise self.fault(found.start(4), f"An ID with `#` is a recipe for a board, not a board. {cure}")
        if not found or not found[4]:
            message = f"A game ID is a size, a colon and the board, such as `{example}`."
            raise self.fault(found.end() if found else 0, message)
        columns, rows = int(found[1]), int(found[2] or found[1])
        self.check_size(found.start(1), columns, rows)
        return columns, rows, found[3].lower(), found.end()
