"""How far a kind's pieces are from lying in threes. It guides wide beams far better than their spread alone."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet_rules.match_cascade.core.layout import lean

ACROSS, UPRIGHT = 5, 3
"""What it costs to move a piece by a cell. Falls close gaps for nothing, so up and down costs less."""
_MOST_PAIRED = 8
_NONE = 1 << 30


def triple_costs(bits: NDArray[np.int64], x: NDArray[np.int64], y: NDArray[np.int64]) -> NDArray[np.uint8]:
    """For any three bits of a square grid, given their columns and rows: the cost of lining them up."""

    def costs(place: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        three = np.stack(np.meshgrid(place, place, place, indexing="ij")).astype(np.int8)
        three.sort(axis=0)
        return np.ptp(three, axis=0), np.ptp(three - np.arange(3, dtype=np.int8)[:, None, None, None], axis=0)

    (level_x, spaced_x), (level_y, spaced_y) = costs(x), costs(y)
    table = np.zeros((64, 64, 64), np.uint8)
    table[np.ix_(bits, bits, bits)] = np.minimum(
        ACROSS * spaced_x + UPRIGHT * level_y, ACROSS * level_x + UPRIGHT * spaced_y
    )
    return table


@lean
def _cheapest(table: Any, places: Any, count: int, taken: int) -> tuple[int, int]:
    """The cheapest three of the first `count` places, and a bit for each. Those in `taken` are passed over."""
    best, chosen = _NONE, 0
    for first in range(count):
        for second in range(0 if taken >> first & 1 else first):
            for third in range(0 if taken >> second & 1 else second):
                cost = int(table[places[first], places[second], places[third]])
                if cost < best and not taken >> third & 1:
                    best, chosen = cost, 1 << first | 1 << second | 1 << third
    return best, chosen


@lean
def _work_out(table: Any, places: Any, pieces: int) -> int:
    """Exact for the last two triples. Before those, the cheapest is taken each time."""
    count = taken = total = 0
    for bit in range(62):
        places[count] = bit
        count += pieces >> bit & 1
    left = count
    while left > _MOST_PAIRED or 3 <= left < 6:
        cost, chosen = _cheapest(table, places, count, taken)
        total, taken, left = total + cost, taken | chosen, left - 3
    best = _NONE if left >= 6 else 0
    for first in range(count if left >= 6 else 0):
        for second in range(first):
            for third in range(second):
                chosen = 1 << first | 1 << second | 1 << third
                cost = int(table[places[first], places[second], places[third]])
                if 2 * cost < best and not chosen & taken:
                    best = min(best, cost + _cheapest(table, places, count, taken | chosen)[0])
    return total + best


@lean
def cost_of(table: Any, known: Any, places: Any, pieces: int) -> int:
    """The cost of lining up all the threes that these pieces, a bit each, can make. `known` remembers it."""
    slot = ((pieces ^ pieces >> 31) % 0x7FFFFFFF * 0x2545F491 >> 20) & (len(known) - 1)
    if known[slot, 0] != pieces:
        known[slot, 0], known[slot, 1] = pieces, _work_out(table, places, pieces)
    return int(known[slot, 1])
