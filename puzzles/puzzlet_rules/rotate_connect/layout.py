"""What stays put while tiles turn."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import NO_CELL, Grid
from puzzlet_rules.rotate_connect.poses import EVERY_COLOUR, MOST_COLOURS, Flags, Numbers, Poses
from puzzlet_rules.rotate_connect.tiles import Tile

UNCOLOURED = 1 << MOST_COLOURS
"""The bit of power from a source that has no colour."""
ANY_POWER = EVERY_COLOUR | UNCOLOURED


class CannotDeal(Exception):
    """No board can be made as asked."""


class Layout:
    """A grid with its walls, sources, sinks and fixed cells. An end is numbered `cell * width + side`."""

    def __init__(
        self,
        grid: Grid,
        tiles: Iterable[tuple[Tile, int]],
        colours: Sequence[str],
        sources: Mapping[int, str | None],
        sinks: Mapping[int, str | None],
        fixed: Iterable[int],
        walls: Sequence[tuple[int, int]],
    ) -> None:
        self.grid, self.colours, self.sources, self.sinks, self.walls = grid, colours, sources, sinks, walls
        self.count, self.width = grid.neighbours.shape
        bits = {name: 1 << index for index, name in enumerate(colours)}
        self.poses = Poses(self.width, tiles, bits)
        self.tables = self.poses.tables
        self.fixed: Flags = np.zeros(self.count, np.bool_)
        self.fixed[list(fixed)] = True
        self.gives: Numbers = np.zeros(self.count, np.int32)
        """For each cell, the bit of the power that it gives."""
        self.takes: Numbers = np.zeros(self.count, np.int32)
        """For each cell, the bits of the power that lights it."""
        self.source_cells, self.sink_cells = np.array(list(sources), int), np.array(list(sinks), int)
        self.gives[self.source_cells] = [bits[name] if name else UNCOLOURED for name in sources.values()]
        self.takes[self.sink_cells] = [
            bits[name] | UNCOLOURED if name else ANY_POWER for name in sinks.values()
        ]
        self.neighbours: Numbers = grid.neighbours.copy()
        """The grid's, but with `NO_CELL` beyond a wall."""
        if walls:
            pairs = np.array(walls)
            for cells, others in pairs.T, pairs.T[::-1]:
                which, side = np.nonzero(grid.neighbours[cells] == others[:, None])
                self.neighbours[cells[which], side] = NO_CELL
        self.opposite: Numbers = np.where(
            self.neighbours == NO_CELL, NO_CELL, self.neighbours * self.width + grid.facing
        ).ravel()
        """For each end, the end that faces it, or `NO_CELL`."""

    @cached_property
    def contacts(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Every pair of facing ends, once."""
        near = np.flatnonzero(self.opposite > np.arange(len(self.opposite)))
        return near, self.opposite[near].astype(np.intp)

    @cached_property
    def around(self) -> Numbers:
        """For kernels: by cell and side, `neighbour << 4 | the side that faces back`, or `NO_CELL`."""
        return np.where(self.neighbours == NO_CELL, NO_CELL, self.neighbours << 4 | self.grid.facing)

    @cached_property
    def beside(self) -> list[list[int]]:
        """`neighbours` as lists, which plain Python reads faster."""
        return self.neighbours.tolist()  # type: ignore[no-any-return]

    def turned(self, poses: Numbers, by: NDArray[np.integer]) -> Numbers:
        """Each pose after so many clockwise turns, fewer than its cell has sides."""
        return self.tables.after.take(poses * self.width + by)  # type: ignore[no-any-return]

    def names(self, cells: Iterable[int], most: int = 4) -> str:
        """For messages: `A1, B2 and C3`."""
        listed = list(cells)
        words = [self.grid.name(int(cell)) for cell in listed[:most]]
        if len(listed) > most:
            words.append(f"{len(listed) - most:,} more")
        return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
