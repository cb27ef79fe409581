"""What a designer writes."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal

from pydantic import model_validator
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from puzzlet.plugin import (
    HOLE,
    CellName,
    Exports,
    Formula,
    Grid,
    Located,
    Map,
    Place,
    Table,
    Text,
    as_text,
    export,
    place_of,
    write_map,
)

MOST_POSITIONS = 256
MOST_LINKS = 1_000_000
MOST_GENERATED_MOVES = 10_000
STRONGEST_LINK = 1_000

Limit = Literal["clamp", "block", "jam", "wrap"]
Reach = Literal["neighbours", "around"]
Verb = Literal["up", "down"]
SIGNS = {"up": 1, "down": -1}

_WHOLE = re.compile(r"[+-]?[0-9]{1,16}")


def whole_number(token: str) -> int | None:
    """The number that a token spells, if it spells one."""
    return int(token) if _WHOLE.fullmatch(token) else None


def positions_data(tokens: Sequence[str], grid: Grid) -> list[int] | str:
    """A token for each cell, as the value of `start` or `target`."""
    if grid.rows == 1 and HOLE not in tokens:
        return [int(token) for token in tokens]
    return write_map(tokens, grid.columns)


class Row(Table):
    """A list of positions. Its `lines` are the items."""

    def place(self, cell: int) -> Any:
        return self.lines[cell].place


class Positions:
    """One word for all pieces, a list along one row, or a map. Only the range can tell `10` from `1 0`."""

    def __init__(self, value: Any) -> None:
        self.place = place_of(value)
        self._is_list = isinstance(value, list)
        self._items = [as_text(item) for item in (value if self._is_list else [value])]
        self._map = Map(self._items)

    def read(self, low: int, high: int) -> Text | Table:
        """The one word for all pieces, or a token for each cell."""
        compact, rows = low >= 0 and high <= 9, self._map.lines
        by_digit = compact and len(rows[0]) > 1 and all(re.fullmatch("[0-9.]+", row) for row in rows)
        if self._map.has_blanks:
            return self._map.table()
        if self._is_list and not (by_digit and len(set(map(len, rows))) == 1):
            return Row(len(rows), 1, list(rows), rows)
        is_block = self._is_list or len(rows) > 1 or self._items[0].style == "|"
        # A bare `12` is more likely a number out of range than a board of two cells.
        if is_block or (by_digit and (len(rows[0]) > 2 or rows[0][0] in ("0", HOLE))):
            return self._map.table(compact)
        return rows[0]

    @classmethod
    def _validate(cls, value: object) -> "Positions":
        if isinstance(value, cls):
            return value
        if all(isinstance(item, str | int) for item in (value if isinstance(value, list) else [value])):
            return cls(value)
        raise PydanticCustomError("map_type", "a number, a list of numbers or a map")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._validate)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        scalars = ["string", "number"]
        return {"type": [*scalars, "array"], "items": {"type": scalars}, "format": "map"}


class Generate(Exports):
    """Deals whichever of `start` and `links` is left out."""

    moves: Formula | list[Formula] | None = export(
        "The length of the shortest solution: a number, or [least, most]. Default: to suit the board.", None
    )
    strength: Formula = export("The largest amount of a generated link.", 2)
    _place: Place | None = None

    @model_validator(mode="wrap")
    @classmethod
    def _keep_place(cls, value: Any, validate: Callable[[Any], "Generate"]) -> "Generate":
        generate = validate(value)
        generate._place = generate._place or place_of(value)
        return generate

    @property
    def place(self) -> Place | None:
        return self._place


class Settings(Exports):
    range: tuple[int, int] = export(
        f"The lowest and highest position, {MOST_POSITIONS} positions at most.", [-2, 2]
    )
    start: Positions | None = export(
        "Where the pieces begin: one number for all, a list (on a line), or a map.", None
    )
    target: Positions = export("Where they belong, written as `start` is. `same`: anywhere, if all agree.", 0)
    links: Reach | dict[CellName, Reach | dict[CellName, int]] | None = export(
        "`{A: {C: -1, D: 2}}`: as A goes up one, C goes down one and D up two. A link to the piece itself "
        "sets its own step. `neighbours` links each piece to those beside it, and `around` also to those "
        "that touch it at a corner. Links do not chain.",
        None,
    )
    limit: Limit = export(
        "At the ends of the range. `clamp`: a piece stops, and the others move. `block`: the move is "
        "refused. `jam`: nothing moves, and the move counts. `wrap`: the piece comes round.",
        "clamp",
    )
    fixed: list[CellName] = export("Pieces that only links can move, until a script unlocks them.", [])
    directions: list[Verb] = export("The verbs that the player has.", ["up", "down"], min_length=1)
    look: Literal["pillars", "sliders", "dials", "switches"] = export("How pieces are drawn.", "pillars")
    generate: Generate | None = export("In place of `start`, `links` or both: deal them by chance.", None)
    par: int | None = export(
        "The fact `par` of a drawn board. `puzzlet generate` writes it, and a dealt board needs none.",
        None,
        ge=0,
    )
    drives: Located | None = export(
        "Another component's layer on this board, such as `turn`. Only `links` applies then.", None
    )
