"""Changing the tiles of a map in the editor, in the notation that the map already has."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from puzzlet.plugin import HOLE, Grid
from puzzlet.plugin.brushes import Draft, Layer, Paint
from puzzlet_rules.rotate_connect.tiles import (
    BLANK,
    End,
    Notation,
    Tile,
    has_compass,
    notation_of,
    parse_tile,
    tidy,
    turned,
    write_tile,
)

Colours = tuple[str, ...]


def steps(grid: Grid, cells: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """For each step of a drag between neighbours: its index, the side that it leaves by, and the one it enters."""
    for index, (cell, other) in enumerate(pairwise(cells)):
        for side, beyond in enumerate(grid.neighbours[cell].tolist()):
            # A pointer cannot cross a seam: two cells that also meet there were joined the direct way.
            if beyond == other and not grid.seams[cell, side]:
                yield index, side, int(grid.facing[cell, side])
                break


def visits(grid: Grid, cells: Sequence[int]) -> list[tuple[int, set[int]]]:
    """Each cell of a drag, with the sides by which the drag entered and left it that time."""
    sides: list[set[int]] = [set() for _ in cells]
    for index, leaves, enters in steps(grid, cells):
        sides[index].add(leaves)
        sides[index + 1].add(enters)
    return [(cell, each) for cell, each in zip(cells, sides, strict=True) if each]


class TileEdits:
    def __init__(self, draft: Draft, layer: Layer) -> None:
        self._grid, self._layer, self._tokens = draft.grid, layer, draft.tokens(layer)
        self._compass = has_compass(self._grid)
        is_empty = set(self._tokens) <= {BLANK, HOLE}
        self._notation: Notation = "compass" if is_empty else notation_of(self._tokens)
        self._changed: dict[int, Tile] = {}

    def __getitem__(self, cell: int) -> Tile:
        return self._changed[cell] if cell in self._changed else self._written(cell) or ()

    def _written(self, cell: int) -> Tile | None:
        with suppress(ValueError):
            return parse_tile(self._tokens[cell], int(self._grid.sides[cell]), self._compass)
        return None

    def sides(self, cell: int) -> set[int]:
        """The sides on which a tile opens."""
        return {end.side for wire in self[cell] for end in wire}

    def clear(self, cell: int) -> None:
        """Take all wires off a tile."""
        self._changed[cell] = ()

    def cut(self, cell: int, sides: Collection[int]) -> None:
        """Close these sides."""
        self._changed[cell] = tidy([end for end in wire if end.side not in sides] for wire in self[cell])

    def lay(self, cell: int, sides: Collection[int], colours: Colours, *, apart: bool = False) -> None:
        """Open these sides. They join the tile's wire, or with `apart` make one that crosses it."""
        tile, new = self[cell], [End(side, colours) for side in sides]
        touched = [wire for wire in tile if any(end.side in sides for end in wire)]
        joined = [] if apart else touched or list(tile[:1])
        self._changed[cell] = tidy(
            [
                new + [end for wire in joined for end in wire if end.side not in sides],
                *([end for end in wire if end.side not in sides] for wire in tile if wire not in joined),
            ]
        )

    def dye(self, cell: int, colours: Colours, sides: Collection[int] | None = None) -> None:
        """Colour the ends on these sides, or all of them."""
        self._changed[cell] = tidy(
            [End(end.side, colours) if sides is None or end.side in sides else end for end in wire]
            for wire in self[cell]
        )

    def turn(self, cell: int, by: int) -> None:
        """Turn a tile by so many sides clockwise."""
        self._changed[cell] = turned(self[cell], by, int(self._grid.sides[cell]))

    def edits(self) -> list[Paint]:
        """A tile that ends as it began keeps its token as it was typed."""
        tokens = {
            cell: write_tile(tile, self._notation if self._compass else "numbers")
            for cell, tile in self._changed.items()
            if tile != self._written(cell)
        }
        return [Paint(self._layer.path, tokens)] if tokens else []

    def regridded(self, grid: Grid) -> list[Paint]:
        """Each end goes on leading to the same cell. One that cannot do so on the new grid is dropped."""
        notation = self._notation if has_compass(grid) else "numbers"
        tokens = {}
        for cell in self._grid.cells:
            if tile := self._written(cell):
                moved = _matching_sides(self._grid, grid, cell)
                ends = (
                    [end._replace(side=moved[end.side]) for end in wire if end.side in moved] for wire in tile
                )
                tokens[cell] = write_tile(tidy(ends), notation)
        return [Paint(self._layer.path, tokens)] if tokens else []


def _matching_sides(old: Grid, new: Grid, cell: int) -> dict[int, int]:
    """The new side for each old one. Those on the rim, where scrambled tiles point too, pair off in order."""
    free = dict(enumerate(new.neighbours[cell, : new.sides[cell]].tolist()))
    moved = {}
    for side, beyond in enumerate(old.neighbours[cell, : old.sides[cell]].tolist()):
        if (match := next((each for each in free if free[each] == beyond), None)) is not None:
            moved[side] = match
            del free[match]
    return moved
