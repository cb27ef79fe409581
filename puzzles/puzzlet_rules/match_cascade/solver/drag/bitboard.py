"""A part of the board that is small enough to have a bit for each cell. No drag can use much more."""

import itertools
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver.drag import beam as b
from puzzlet_rules.match_cascade.solver.drag.triples import triple_costs

_BITS = 62
_LONGEST_SIDE = 14
KEYS = np.random.Generator(np.random.PCG64(0)).bit_generator.random_raw((b.STARTS, b.KINDS + 2))
KEYS = (KEYS >> np.uint64(2)).astype(np.int64)


class Window:
    """A rectangle of cells. Along one line of the grid their bits are 1 apart, and along the next, `across`."""

    def __init__(self, rule: MatchCascade, left: int, top: int, columns: int, rows: int) -> None:
        self.cells = (
            np.arange(top, top + rows)[:, None] * rule.grid.columns + np.arange(left, left + columns)
        ).ravel()
        centres = rule.grid.centres[self.cells] - rule.grid.centres[self.cells].min(axis=0)
        axes = np.array(rule.axes)
        upright = abs(axes[1, 0]) < 1e-6
        basis = np.array([-axes[1], axes[0]] if upright else [axes[0], axes[2]])
        along, over = np.rint((centres - centres[0]) @ np.linalg.inv(basis)).astype(np.int64).T
        # Each line of cells is followed by a spare bit, which keeps runs and falls from going on into the next.
        for across in itertools.count(2):
            bits = along + over * across
            lines = [bits[over == line] for line in range(over.min(), over.max() + 1)]
            if all(line.max() + len(axes) <= after.min() for line, after in itertools.pairwise(lines)):
                break
        self.bits: NDArray[np.int64] = bits - bits.min()
        self.fits = int(self.bits.max()) < _BITS
        if not self.fits:
            return
        self._columns = rule.grid.columns
        self.falls = upright and rule.settings.gravity == "down"
        self.masks = np.int64(1) << self.bits
        self.cell_of = np.zeros(b.STARTS, np.int64)
        self.cell_of[self.bits] = self.cells
        size = int(self.bits.max()) // 8 + 1
        self.shape = np.array(
            [across, (across + 1) * (len(axes) - 2), rule.layout.match, 0, 0, 0, size, 0], np.int64
        )
        self.moments = self._moments(
            np.rint(2 * centres / np.hypot(*axes[0])).astype(np.int64), size, rule.layout.match
        )
        bit_of = dict(zip(self.cells.tolist(), self.bits.tolist(), strict=True))
        self._near = {
            bit: [bit_of[each] for each in rule.steps_from(cell) if each in bit_of]
            for cell, bit in bit_of.items()
        }
        self._steps: tuple[int, NDArray[np.int64]] | None = None

    def _moments(self, points: NDArray[np.int64], size: int, match: int) -> NDArray[np.int64]:
        """For each byte of a word and each value of it, its cells' moment. Then two rows that are by count."""
        x, y = points.T
        of_bit = np.zeros(8 * size, np.int64)
        of_bit[self.bits] = 1 + (x << b.X_SHIFT) + (y << b.Y_SHIFT) + ((x * x + y * y) << b.SQUARES_SHIFT)
        counts = np.arange(256)
        of_bytes = of_bit.reshape(size, 8) @ (counts >> np.arange(8)[:, None] & 1)
        return np.vstack([of_bytes, counts // match, 65536 // np.maximum(counts, 1)])

    @cached_property
    def triples(self) -> NDArray[np.uint8]:
        """For a square grid."""
        rows, columns = np.divmod(self.cells, self._columns)
        return triple_costs(self.bits, columns - columns.min(), rows - rows.min())

    def word(self, chosen: NDArray[np.bool_]) -> int:
        return int(self.masks @ chosen)

    def steps(self, free: int) -> NDArray[np.int64]:
        """For each bit, how many of these free cells a drag can step to, and then their bits."""
        if self._steps is None or self._steps[0] != free:
            steps = np.zeros((b.STARTS, 9), np.int64)
            for bit, near in self._near.items():
                ways = [each for each in near if free >> each & 1]
                steps[bit, : 1 + len(ways)] = len(ways), *ways
            self._steps = free, steps
        return self._steps[1]


@lru_cache(maxsize=256)
def window_at(rule: MatchCascade, left: int, top: int, columns: int, rows: int) -> Window:
    """A window, which is kept for the next search."""
    return Window(rule, left, top, columns, rows)


def best_window(rule: MatchCascade, appeal: NDArray[np.float64]) -> Window:
    """The whole board if it fits, and otherwise the part whose cells have the most appeal."""
    grid = rule.grid
    columns, rows = min(grid.columns, _LONGEST_SIDE), min(grid.rows, _LONGEST_SIDE)
    if columns * rows == grid.count <= _BITS and (whole := window_at(rule, 0, 0, columns, rows)).fits:
        return whole
    while True:
        if columns * rows <= _BITS:
            sums = np.pad(appeal.reshape(grid.rows, grid.columns), (1, 0)).cumsum(0).cumsum(1)
            within = (
                sums[rows:, columns:]
                - sums[rows:, :-columns]
                - sums[:-rows, columns:]
                + sums[:-rows, :-columns]
            )
            top, left = divmod(int(within.argmax()), within.shape[1])
            if (window := window_at(rule, left, top, columns, rows)).fits:
                return window
        columns, rows = (columns - 1, rows) if columns > rows else (columns, rows - 1)
