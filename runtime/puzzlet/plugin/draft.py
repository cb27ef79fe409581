"""A rule's settings as they are written, and edits to them as plain data. Plugins import these from `brushes`."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from puzzlet.faults import PuzzleError
from puzzlet.grids import NO_CELL, Grid, GridError
from puzzlet.plugin.maps import HOLE, Map, Table
from puzzlet.plugin.rule import Rule, SettingPath

Scope = Literal["rule", "grid", "puzzle"]
"""Where an edit's path starts: in the rule's settings, under `grid`, or among the puzzle's own keys."""


class Set(NamedTuple):
    """Write plain data: text, numbers, truths, lists and dicts. Mappings on the way are made as needed.

    Only what differs is rewritten, so it is fine to set a whole list in order to change one item.
    """

    path: SettingPath
    value: Any
    scope: Scope = "rule"


class Insert(NamedTuple):
    """Put an item into a list, before the index that ends the path. Past the end, it is appended."""

    path: SettingPath
    value: Any
    scope: Scope = "rule"


class Delete(NamedTuple):
    """Remove a key or an item, if it is there. With `prune`, mappings that this leaves empty go too."""

    path: SettingPath
    scope: Scope = "rule"
    prune: bool = False


class Paint(NamedTuple):
    """Set tokens, by cell, in one of the `layers`. The map keeps its layout, and is made if it is missing."""

    path: SettingPath
    tokens: Mapping[int, str]


Edit = Set | Insert | Delete | Paint


class Layer(NamedTuple):
    """A setting with a token for each cell. Holes, resize, fill, pick, copy and paste work on all layers."""

    path: SettingPath
    blank: str
    """The token of a new or erased cell, and of every cell where the setting is left out."""
    compact: bool = False
    """As for `Map.table`: whether a map with no blanks in it is read a character a cell."""
    uniform: bool = False
    """Whether it may also be one token for all cells or, on one row, a list with a token an item."""

    def is_one_for_all(self, value: Any) -> bool:
        return self.uniform and isinstance(value, str) and re.fullmatch(r"\S+", value) is not None

    def table(self, value: Any, one_row: bool) -> Table | None:
        """None if the value is no map. Raises `PuzzleError` or `ValueError` if it is a faulty one."""
        if not isinstance(value, str | list) or self.is_one_for_all(value):
            return None
        if self.uniform and one_row and isinstance(value, list) and all(map(self.is_one_for_all, value)):
            return Table(len(value), 1, [str(token) for token in value])
        return Map(value).table(self.compact)


@dataclass(frozen=True)
class Draft:
    """One rule of the level as it is written now, with what it inherits. It may have faults."""

    grid: Grid
    data: Mapping[str, Any]
    """The rule's settings as typed: every scalar is text, and defaults are not filled in."""
    rule: Rule[Any, Any] | None = None
    """The rule that the canvas shows. While the draft has faults, the last that loaded on such a grid."""
    state: Any = None
    """The state of `rule` that the canvas shows."""
    view: Any = None
    """The rule's live view, to ask for pixel positions. None where `rule` is, and where there is no window."""

    def get(self, *path: str | int, default: Any = None) -> Any:
        value: Any = self.data
        for step in path:
            is_item = isinstance(value, list) and isinstance(step, int) and step < len(value)
            is_key = isinstance(value, Mapping) and step in value
            if not (is_item or is_key):
                return default
            value = value[step]
        return value

    def tokens(self, layer: Layer) -> list[str]:
        """A token for each cell, as typed. All are blank where the map is missing or does not fit."""
        value, grid = self.get(*layer.path), self.grid
        with suppress(PuzzleError, ValueError):
            table = layer.table(value, grid.rows == 1)
            if table and (table.columns, table.rows) == (grid.columns, grid.rows):
                return table.tokens
        token = str(value) if layer.is_one_for_all(value) else layer.blank
        return [token if present else HOLE for present in grid.present.tolist()]

    def cells(self, *path: str | int) -> dict[int, Any]:
        """The cells that a list or a mapping names, rectangles included, each with its value or None."""
        value = self.get(*path)
        names = value if isinstance(value, Mapping) else dict.fromkeys(_texts(value))
        return {cell: each for name, each in names.items() for cell in self.region(name)}

    def region(self, name: str) -> list[int]:
        """The cells of a name or a rectangle, or none if it is not on the board."""
        try:
            return self.grid.region(name)
        except GridError:
            return []

    def names(self, *path: str | int, add: Iterable[int] = (), remove: Collection[int] = ()) -> list[str]:
        """A list of cells with some added and removed. Items that still hold stay as they were typed."""
        names: list[str] = []
        have: set[int] = set()
        value = self.get(*path)
        for name in value if isinstance(value, Mapping) else _texts(value):
            cells = self.region(name)
            kept = [cell for cell in cells if cell not in remove]
            names += [name] if kept == cells else map(self.grid.short_name, kept)
            have.update(kept)
        return names + [self.grid.short_name(cell) for cell in dict.fromkeys(add) if cell not in have]

    def with_cells_moved(self, value: Any, places: Sequence[int], grid: Grid) -> Any:
        """A setting that names cells, once each has gone to `places[cell]` on `grid`. Lost ones are dropped."""

        def names(name: str) -> list[str]:
            cells = [cell for part in name.split("-") for cell in self.region(part)]
            kept = [places[cell] for cell in cells if places[cell] != NO_CELL]
            if [*map(grid.name, kept)] == [*map(self.grid.name, cells)]:
                return [name]
            if "-" not in name:
                return [*map(grid.short_name, kept)]
            is_a_side = len(kept) == 2 and kept[1] in grid.beside(kept[0])
            return ["-".join(map(grid.short_name, kept))] * is_a_side

        def renamed(part: Any) -> Any:
            if isinstance(part, Mapping):
                inner = {key: renamed(each) for key, each in part.items()}
                kept = {
                    key: each for key, each in inner.items() if each not in ({}, None) or each == part[key]
                }
                return {name: each for key, each in kept.items() for name in names(key)}
            if isinstance(part, list):
                return [
                    new
                    for each in part
                    for new in (names(each) if isinstance(each, str) else [renamed(each)])
                ]
            # As a value, a bare letter is not taken for a cell of a line.
            return next(iter(names(part)), None) if re.fullmatch(r"[A-Za-z]+\d+", str(part)) else part

        return renamed(value)


def _texts(value: object) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]
