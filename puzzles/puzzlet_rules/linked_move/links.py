"""Which pieces each piece moves, and by how much."""

from collections.abc import Mapping
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import NO_CELL, Grid
from puzzlet_rules.linked_move.settings import Reach

_MOST_AT_A_CORNER = 12

Numbers = NDArray[np.int64]
Table = Mapping[int, Mapping[int, int]]


class Links:
    """A sparse matrix, sorted by source. Each piece's own step is in it, and no amount is 0."""

    def __init__(self, count: int, sources: Numbers, cells: Numbers, amounts: Numbers) -> None:
        kept = np.flatnonzero(amounts)
        kept = kept[np.lexsort((cells[kept], cells[kept] != sources[kept], sources[kept]))]
        self.sources, self.cells, self.amounts = sources[kept], cells[kept], amounts[kept]
        self.offsets = np.searchsorted(self.sources, np.arange(count + 1))
        self._pulls: dict[int, list[tuple[int, int]]] = {}

    @classmethod
    def from_table(cls, grid: Grid, table: Table) -> "Links":
        """From each piece's links as written. Its own step is 1 unless they say otherwise."""
        triples = [
            (source, cell, amount)
            for source in grid.cells
            for cell, amount in {source: 1, **table.get(source, {})}.items()
        ]
        sources, cells, amounts = np.array(triples, np.int64).T
        return cls(grid.count, sources, cells, amounts)

    @classmethod
    def within(cls, grid: Grid, reach: Reach) -> "Links":
        """Each piece moves itself, and those beside it or around it, by 1."""
        others = grid.neighbours if reach == "neighbours" else _around(grid)
        own = np.where(grid.present, np.arange(grid.count), NO_CELL)
        cells = np.sort(np.column_stack([own, others]), axis=1).astype(np.int64)
        # On a narrow board that wraps, one neighbour may lie beyond two sides.
        sources, slots = np.nonzero(np.diff(cells, axis=1, prepend=NO_CELL))
        return cls(grid.count, sources, cells[sources, slots], np.ones(len(sources), np.int64))

    def pulls(self, source: int) -> list[tuple[int, int]]:
        """Each cell that `up` on this piece moves, with its amount. The piece itself comes first."""
        if source not in self._pulls:
            span = slice(self.offsets[source], self.offsets[source + 1])
            self._pulls[source] = list(
                zip(self.cells[span].tolist(), self.amounts[span].tolist(), strict=True)
            )
        return self._pulls[source]

    def written(self, source: int) -> dict[int, int]:
        """A piece's links as a designer writes them: without its own step, if that is 1."""
        links = {source: 0, **dict(self.pulls(source))}
        if links[source] == 1:
            del links[source]
        return links

    def to_data(self, grid: Grid) -> dict[str, dict[str, int]]:
        """The value of `links` that gives these."""
        name = grid.short_name
        return {
            name(source): {name(cell): amount for cell, amount in links.items()}
            for source in grid.cells
            if (links := self.written(source))
        }

    @cached_property
    def _value(self) -> bytes:
        return b"".join(part.tobytes() for part in (self.sources, self.cells, self.amounts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Links) and self._value == other._value

    def __hash__(self) -> int:
        return hash(self._value)


def _around(grid: Grid) -> Numbers:
    """For each cell, those that share a corner with it, some more than once, padded with `NO_CELL`."""
    # The walk round a corner passes through holes.
    whole = Grid(grid.tiling, grid.columns, grid.rows, wrap=grid.wrap, skew=grid.skew)
    own, found = np.arange(grid.count), []
    for first, way in product(range(whole.neighbours.shape[1]), (1, -1)):
        cell, side, going = own, np.full(grid.count, first), first < whole.sides
        for _ in range(_MOST_AT_A_CORNER):
            cell, back = whole.neighbours[cell, side], whole.facing[cell, side]
            going = going & (cell != NO_CELL) & (cell != own)
            if not going.any():
                break
            found.append(np.where(going & grid.present & grid.present[cell], cell, NO_CELL))
            side = (back + way) % whole.sides[cell]
    return np.column_stack(found or [np.full(grid.count, NO_CELL)]).astype(np.int64)
