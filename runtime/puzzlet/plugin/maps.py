"""Maps: a board written as rows of tokens."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from puzzlet import limits
from puzzlet.faults import Fault, Place, PuzzleError
from puzzlet.source import Text, as_text

HOLE = "."


@dataclass(frozen=True)
class Table:
    """A map's tokens, row by row, so that a token's index is its cell."""

    columns: int
    rows: int
    tokens: list[str]
    lines: Sequence[Text] = ()
    by_character: bool = False

    def place(self, cell: int) -> Place | None:
        """Where a cell's token was written."""
        if not self.lines:
            return None
        row, column = divmod(cell, self.columns)
        line = self.lines[row]
        starts = (
            range(len(line)) if self.by_character else [each.start() for each in re.finditer(r"\S+", line)]
        )
        return line.part(starts[column]).place


class Map:
    """A setting that is a block of text, or a list of strings, with one row a line."""

    def __init__(self, value: str | Sequence[str]) -> None:
        blocks = [as_text(value)] if isinstance(value, str) else [as_text(row) for row in value]
        # In quotes, a blank line between rows keeps them apart. That is how YAML libraries write a map.
        if any(block.folded and not (block.style in ("'", '"') and "\n" in block) for block in blocks):
            raise ValueError("YAML has folded this map into one row. Write `|` after the key's colon.")
        self.lines = [row for block in blocks for row in block.rows()]
        if not self.lines:
            raise ValueError("This map has no rows.")
        self.has_blanks = any(len(line.split(None, 1)) > 1 for line in self.lines)
        self._tables: dict[bool, Table] = {}

    @property
    def place(self) -> Place | None:
        return self.lines[0].place

    def table(self, compact: bool = False) -> Table:
        """With `compact`, a map that has no blank inside any row is read a character a cell."""
        by_character = compact and not self.has_blanks
        if by_character not in self._tables:
            rows = [list(line) if by_character else line.split() for line in self.lines]
            if sum(map(len, rows)) > limits.CELLS:
                raise PuzzleError.at(self.place, f"This map is too large: at most {limits.CELLS:,} cells.")
            uneven = [
                Fault(f"This row has {len(row)} cells, and the first has {len(rows[0])}.", line.place)
                for row, line in zip(rows, self.lines, strict=True)
                if len(row) != len(rows[0])
            ]
            if uneven:
                raise PuzzleError(*uneven[:3])
            tokens = [token for row in rows for token in row]
            self._tables[by_character] = Table(len(rows[0]), len(rows), tokens, self.lines, by_character)
        return self._tables[by_character]

    @classmethod
    def _validate(cls, value: object) -> "Map":
        if isinstance(value, cls):
            return value
        if isinstance(value, str) or (isinstance(value, list) and all(isinstance(row, str) for row in value)):
            return cls(value)
        raise PydanticCustomError("map_type", "a map, with one row a line")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._validate)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return {"type": ["string", "array"], "items": {"type": ["string", "number"]}, "format": "map"}


def write_map(tokens: Sequence[str], columns: int) -> str:
    """Tokens as a block of text, with the columns lined up."""
    widths = [max(map(len, tokens[column::columns])) for column in range(columns)]
    rows = (tokens[start : start + columns] for start in range(0, len(tokens), columns))
    return "".join(" ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)
