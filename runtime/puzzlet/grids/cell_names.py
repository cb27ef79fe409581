"""Spreadsheet names for cells: `A1` is top left."""

import re
from functools import lru_cache

from puzzlet.faults import PuzzletError, quoted

_CELL_NAME = re.compile(r"([A-Za-z]{1,4})([0-9]{1,6})?")


class GridError(PuzzletError, ValueError):
    """A cell that does not exist, or a grid that cannot be built."""


@lru_cache(4096)
def column_name(column: int) -> str:
    """`A` for column 0, and `AA` for column 26."""
    letters = ""
    column += 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


@lru_cache(4096)
def cell_name(column: int, row: int) -> str:
    """`A1` for column 0 of row 0."""
    return f"{column_name(column)}{row + 1}"


@lru_cache(4096)
def parse_cell(name: str, *, one_row: bool = False) -> tuple[int, int]:
    """The column and row of a name, counted from 0. With `one_row`, `C` is short for `C1`."""
    found = _CELL_NAME.fullmatch(name.strip())
    if not found or (found[2] is None and not one_row):
        raise GridError(f"{quoted(name)} is not a cell. Write a column letter and a row number, such as B2.")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(found[2] or 1) - 1
