"""A position, how a piece moves within the range, and the facts that follow."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import Grid, GridError
from puzzlet.script import Value
from puzzlet_rules.linked_move.links import Links, Numbers
from puzzlet_rules.linked_move.settings import Limit

STOPPED = -1
MEASURED = frozenset({"aligned", "on_target", "distance"})
"""The facts that compare the pieces with their targets."""
Heights = NDArray[np.uint8]


class State(NamedTuple):
    heights: bytes
    """For each cell, its position counted from the bottom of the range."""
    links: Links
    locked: frozenset[int]
    jams: int = 0
    par: int | None = None
    shows_target: bool = True
    """False where the level gives no target, and asks only for positions of its own, as a safe does."""

    @property
    def array(self) -> Heights:
        return np.frombuffer(self.heights, np.uint8)


class Shift(NamedTuple):
    """What a move asks of one piece, and the height at which that leaves it, or `STOPPED`."""

    cell: int
    asked: int
    before: int
    after: int


class Track(NamedTuple):
    """The range in which every piece moves: heights from 0 up to `size`, and what happens at the ends."""

    size: int
    limit: Limit

    @property
    def wraps(self) -> bool:
        return self.limit == "wrap"

    @property
    def stops(self) -> bool:
        """Whether one piece at an end holds all the others back."""
        return self.limit in ("block", "jam")

    def land(self, height: Any) -> Any:
        """Where a piece that is sent to this height ends up. Play gives it a number, and solvers arrays."""
        if self.limit == "wrap":
            return height % self.size
        below, above = height < 0, height >= self.size
        if self.limit == "clamp":
            return height - below * height - above * (height - self.size + 1)
        return height - (below | above) * (height - STOPPED)

    def steps(self, gap: Numbers) -> Numbers:
        """How many steps lie between heights that differ by this much."""
        gap = np.abs(gap)
        return np.minimum(gap, self.size - gap) if self.wraps else gap

    def measure(self, heights: NDArray[Any], target: NDArray[Any] | None) -> tuple[Numbers, Numbers]:
        """`on_target` and `distance` for each row of heights. With no target, by the best common height."""
        if target is not None:
            gap = heights.astype(np.int64) - target
            return (gap == 0).sum(axis=1), self.steps(gap).sum(axis=1)
        slots = heights + np.arange(len(heights))[:, None] * self.size
        counts = np.bincount(slots.ravel(), minlength=len(heights) * self.size).reshape(-1, self.size)
        levels = np.arange(self.size)
        return counts.max(axis=1), (counts @ self.steps(levels[:, None] - levels)).min(axis=1)


class LinkedFacts(Mapping[str, Value]):
    """Worked out only when asked for: a large board has tens of thousands."""

    PLAIN = ("pieces", "on_target", "distance", "aligned", "jams")

    def __init__(self, grid: Grid, track: Track, low: int, target: Heights | None, state: State) -> None:
        self._grid, self._track, self._low, self._target, self._state = grid, track, low, target, state

    @cached_property
    def _measured(self) -> tuple[Numbers, Numbers]:
        present = self._grid.present
        target = None if self._target is None else self._target[present]
        return self._track.measure(self._state.array[present][None], target)

    def __getitem__(self, name: str) -> Value:
        match name:
            case "pieces":
                return len(self._grid.cells)
            case "aligned" if self._target is not None:
                return self._state.heights == self._target.tobytes()
            case "aligned":
                return self["on_target"] == self["pieces"]
            case "on_target":
                return int(self._measured[0][0])
            case "distance":
                return int(self._measured[1][0])
            case "jams":
                return self._state.jams
            case "par" if self._state.par is not None:
                return self._state.par
        if not name.startswith("at."):
            raise KeyError(name)
        try:
            return self._low + self._state.heights[self._grid.cell(name[3:])]
        except GridError:
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return fact_names(self._grid, self._state.par is not None)

    def __len__(self) -> int:
        return len(self.PLAIN) + len(self._grid.cells) + (self._state.par is not None)


def fact_names(grid: Grid, has_par: bool) -> Iterator[str]:
    """Every fact of a board on this grid."""
    yield from LinkedFacts.PLAIN + ("par",) * has_par
    names = grid.names
    yield from ("at." + names[cell] for cell in grid.cells)
