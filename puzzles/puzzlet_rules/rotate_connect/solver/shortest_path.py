"""The kernel that finds the cheapest way from a lamp to a source.

A step is a tile in one turn, left by one side: `(cell * width + turn) * (width + 1) + side`. Side `width`
ends the way, at a source. A way may pass a tile twice in different turns; `routes` rules that out.
"""

from typing import NamedTuple

import numpy as np

from puzzlet.plugin import kernel, paced
from puzzlet_rules.rotate_connect.layout import Layout
from puzzlet_rules.rotate_connect.poses import EVERY_COLOUR, Numbers

_BUCKETS = 16
"""More than the dearest step, so that the queue can be a ring of lists, one for each distance."""
_CAME_FROM, _DISTANCE, _NEXT, _SEEN_IN = range(4)


@kernel
def _trace(
    around: Numbers,
    after: Numbers,
    wire: Numbers,
    colours: Numbers,
    gives: Numbers,
    poses: Numbers,
    domains: Numbers,
    prices: Numbers,
    marks: Numbers,
    steps: Numbers,
    ring: Numbers,
    visit: int,
    sink: int,
    takes: int,
) -> tuple[int, int]:
    width = around.shape[1]
    for bucket in range(_BUCKETS):
        ring[bucket, 0] = -1
    step, cell, entry, offered = -1, sink, -1, EVERY_COLOUR
    distance, seen, waiting = 0, 0, 0
    while entry != width:
        is_source = gives[cell] & takes != 0
        for turn in range(width):
            pose = after[poses[cell], turn]
            if not domains[cell] >> turn & 1 or (entry >= 0 and not colours[pose, entry] & offered):
                continue
            for side in range(width if is_source else 0, width + 1 if is_source else width):
                if not is_source and (side == entry or around[cell, side] < 0 or wire[pose, side] < 0):
                    continue
                onward = (cell * width + turn) * (width + 1) + side
                if marks[onward, _SEEN_IN] == visit:
                    continue
                if not is_source and entry >= 0 and wire[pose, side] != wire[pose, entry]:
                    continue
                marks[onward, _CAME_FROM], marks[onward, _DISTANCE] = step, distance
                marks[onward, _NEXT], marks[onward, _SEEN_IN] = -1, visit
                bucket = (distance + prices[onward]) % _BUCKETS
                if ring[bucket, 0] < 0:
                    ring[bucket, 0] = onward
                else:
                    marks[ring[bucket, 1], _NEXT] = onward
                ring[bucket, 1] = steps[seen] = onward
                seen, waiting = seen + 1, waiting + 1
        if waiting == 0:
            return -1, 0
        while ring[distance % _BUCKETS, 0] < 0:
            distance += 1
        step, waiting = int(ring[distance % _BUCKETS, 0]), waiting - 1
        ring[distance % _BUCKETS, 0] = marks[step, _NEXT]
        cell, turn, entry = step // (width + 1) // width, step // (width + 1) % width, step % (width + 1)
        if entry < width:
            offered = int(colours[after[poses[cell], turn], entry])
            cell, entry = int(around[cell, entry]) >> 4, int(around[cell, entry]) & 15
    for at in range(seen):
        prices[steps[at]] = max(0, prices[steps[at]] - (distance - marks[steps[at], _DISTANCE]))
    length = 0
    while step >= 0:
        steps[length] = step
        step, length = int(marks[step, _CAME_FROM]), length + 1
    return distance, length


class Way(NamedTuple):
    """From the source to the lamp. Each side is the one that faces the tile before."""

    price: int
    cells: Numbers
    turns: Numbers
    sides: Numbers


class Tracer:
    def __init__(self, board: Layout) -> None:
        self.board = board
        self.shape = board.count, board.width, board.width + 1
        size = int(np.prod(self.shape))
        self._marks, self._steps = np.zeros((size, 4), np.int32), np.empty(size, np.int32)
        self._ring, self._visits = np.empty((_BUCKETS, 2), np.int32), 0
        self._tolls = np.zeros(self.shape, np.int32)

    def cheapest(
        self, sink: int, poses: Numbers, domains: Numbers, prices: Numbers, around: Numbers
    ) -> Way | None:
        """What any way of this lamp must pay is taken off `prices`, which are by cell, turn and side. So the
        prices of ways that are traced one after another add up to a lower bound for all of those lamps."""
        board, tables = self.board, self.board.tables
        self._visits += 1
        fixed = around, tables.after, tables.wire, tables.colours, board.gives
        scratch = self._marks, self._steps, self._ring, self._visits
        with paced(board.count):
            price, length = _trace(
                *fixed, poses, domains, prices.ravel(), *scratch, sink, int(board.takes[sink])
            )
        if price < 0:
            return None
        rest, sides = np.divmod(self._steps[:length], board.width + 1)
        return Way(price, rest // board.width, rest % board.width, sides)

    def bypass(self, sink: int, poses: Numbers, domains: Numbers, ends: list[int]) -> Way | None:
        """A way that leaves by as few of these ends as it can, or None if every way needs them all."""
        cells, sides = np.divmod(ends, self.board.width)
        self._tolls[cells, :, sides] = 1
        way = self.cheapest(sink, poses, domains, self._tolls, self.board.around)
        self._tolls[cells, :, sides] = 0
        return way if way and way.price < len(ends) else None

    def ends_of(self, way: Way) -> list[int]:
        """The ends by which power comes into each tile of a way."""
        return (way.cells * self.board.width + way.sides)[1:].tolist()  # type: ignore[no-any-return]
