"""Which pieces each piece moves, and by how much."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import NO_CELL, Grid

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
    def neighbours(cls, grid: Grid) -> "Links":
        own = np.where(grid.present, np.arange(grid.count), NO_CELL)
        reach = np.sort(np.column_stack([own, grid.neighbours]), axis=1).astype(np.int64)
        # On a narrow board that wraps, one neighbour may lie beyond two sides.
        sources, slots = np.nonzero(np.diff(reach, axis=1, prepend=NO_CELL))
        return cls(grid.count, sources, reach[sources, slots], np.ones(len(sources), np.int64))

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
