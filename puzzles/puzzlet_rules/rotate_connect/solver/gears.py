"""Tiles that turn others with them: which to turn, so that all end up where a solution has them."""

import math
from collections.abc import Mapping

from puzzlet.analysis.kit import Budget

Vector = dict[int, int]
"""By cell, leaving out zeros."""
_Mix = tuple[Vector, Vector]
"""How the tiles turn, and the clockwise moves that do it."""


def moves_giving(
    wanted: Mapping[int, int], periods: Mapping[int, int], effects: Mapping[int, Vector], budget: Budget
) -> Vector | None:
    """For each cell of `effects`, a number of clockwise moves. Only the cells in `wanted` matter.

    The effects are brought to echelon form by Euclid's algorithm, which needs no division and so works
    where tiles have different periods.
    """
    cycle = math.lcm(*periods.values())

    def less(mix: _Mix, other: _Mix, times: int) -> _Mix:
        turns, moves = (
            {
                cell: rest
                for cell in ours | theirs
                if (rest := (ours.get(cell, 0) - times * theirs.get(cell, 0)) % cycle)
            }
            for ours, theirs in zip(mix, other, strict=True)
        )
        return turns, moves

    # Whole periods come free. With them every cell has a row, and whole cycles can be dropped anywhere.
    rows: dict[int, _Mix] = {cell: ({cell: periods[cell]}, {}) for cell in wanted}
    for moved, effect in effects.items():
        mix = {cell: by % cycle for cell, by in effect.items() if cell in wanted and by % cycle}, {moved: 1}
        while mix[0]:
            if budget.expired:
                return None
            cell = min(mix[0])
            while cell in mix[0]:
                rows[cell], mix = mix, less(rows[cell], mix, rows[cell][0][cell] // mix[0][cell])
    left: _Mix = {cell: turn for cell, turn in wanted.items() if turn}, {}
    for cell in sorted(wanted):
        times, over = divmod(left[0].get(cell, 0), rows[cell][0][cell])
        if over or budget.expired:
            return None
        left = less(left, rows[cell], times) if times else left
    return {cell: -count % cycle for cell, count in left[1].items()}
