"""Breadth-first search over positions, each packed into one number."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import compiled, kernel
from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.effort import IMPOSSIBLE, Effort, Found, Press
from puzzlet_rules.linked_move.solver.model import Machine
from puzzlet_rules.linked_move.state import STOPPED

MOST_POSITIONS = 5**13
"""Each takes a bit, whether or not it is reached."""
MOST_KEPT = 20_000_000
"""Each that is reached takes eight bytes."""
SMALL = 150_000
"""numpy searches this many sooner than numba is imported."""
_MOST_MOVES = 512
_CHUNK_POSITIONS = 4096
_BEFORE_KERNEL = 2_000
_BATCH_MOVES = 400_000
_BARRED = -(1 << 31)

Codes = NDArray[Any]


def searchable(machine: Machine, positions: int = MOST_POSITIONS) -> bool:
    """Whether a board is small enough for a breadth-first search."""
    return machine.fits(positions) and machine.move_count <= _MOST_MOVES


class Marks:
    """A set of positions, a bit each."""

    def __init__(self, total: int) -> None:
        self.bits = np.zeros(total // 8 + 1, np.uint8)

    def add(self, codes: Codes) -> None:
        np.bitwise_or.at(self.bits, codes >> 3, (1 << (codes & 7)).astype(np.uint8))

    def has(self, codes: Codes) -> NDArray[np.bool_]:
        return (self.bits[codes >> 3] >> (codes & 7) & 1).astype(np.bool_)  # type: ignore[no-any-return]


class Space:
    """Pieces move independently, so a few at a time are looked up in a table, and the results are added."""

    def __init__(self, machine: Machine) -> None:
        self.machine, size = machine, machine.track.size
        self.total: int = size**machine.count
        self._places = size ** np.arange(machine.count)
        landed = machine.track.land(np.arange(size)[:, None, None] + machine.effects)
        shares = np.where(landed == STOPPED, _BARRED, landed * self._places)
        most = max(count for count in range(1, 13) if size**count <= _CHUNK_POSITIONS)
        self.tables = []
        for chunk in np.array_split(np.arange(machine.count), -(-machine.count // most)):
            table = shares[:, :, chunk[0]]
            for piece in chunk[1:]:
                table = (shares[:, None, :, piece] + table).reshape(size * len(table), machine.move_count)
            self.tables.append(np.maximum(table, _BARRED).astype(np.int32))

    def encode(self, heights: Numbers) -> Numbers:
        """Each row of heights as one number."""
        return heights @ self._places

    def decode(self, codes: Codes) -> Numbers:
        """A row of heights for each number."""
        return codes[:, None] // self._places % self.machine.track.size

    def after(self, codes: Codes) -> Numbers:
        """For each position and move, the next position, or a negative number if the move is stopped."""
        total = np.zeros((len(codes), self.machine.move_count), np.int64)
        for table in self.tables:
            codes, entry = np.divmod(codes, len(table))
            total += table[entry]
        return total


@kernel
def expand(
    table: Codes, entries: Numbers, bits: Codes, queue: Codes, parents: Codes, head: int, end: int, tail: int
) -> int:
    """`Search.advance` for large spaces. `table` is all chunks' tables, and `entries` their lengths."""
    moves = table.shape[1]
    after = np.empty(moves, np.int64)
    for at in range(head, end):
        code, first = int(queue[at]), 0
        if code < 0:
            continue
        for move in range(moves):
            after[move] = 0
        for length in entries:
            rest = code // length
            row = first + code - rest * length
            for move in range(moves):
                after[move] += table[row, move]
            code, first = rest, first + length
        for move in range(moves):
            onward = after[move]
            if onward >= 0 and not bits[onward >> 3] >> (onward & 7) & 1:
                bits[onward >> 3] |= 1 << (onward & 7)
                queue[tail], parents[tail] = onward, at
                tail += 1
    return tail


class Search:
    """Positions lie in `queue` in the order of their distance from the start."""

    def __init__(self, space: Space, start: Numbers, effort: Effort) -> None:
        self.space, self._effort = space, effort
        room = min(space.total, MOST_KEPT)
        self.queue, self._parents = np.empty(room, np.int32), np.empty(room, np.int32)
        self.queue[0] = space.encode(start)
        self.marks = Marks(space.total)
        self.marks.add(self.queue[:1])
        self._head, self.tail = 0, 1

    @property
    def exhausted(self) -> bool:
        return self._head == self.tail

    def batches(self) -> Iterator[range]:
        """The places in the queue of newly reached positions, the start first, while effort and memory last."""
        yield range(1)
        space, moves = self.space, max(1, self.space.machine.move_count)
        stacked = np.concatenate(space.tables), np.array([len(table) for table in space.tables])
        while not self.exhausted:
            head, tail = self._head, self.tail
            end = min(tail, head + _BATCH_MOVES // moves)
            full = space.total > MOST_KEPT and tail + (end - head) * moves > MOST_KEPT
            if full or not self._effort.spend(60 + (end - head) * moves / 25):
                return
            if self._effort.may_compile and space.total > SMALL and end > _BEFORE_KERNEL:
                with compiled():
                    self.tail = expand(*stacked, self.marks.bits, self.queue, self._parents, head, end, tail)
            else:
                self.advance(head, end)
            self._head = end
            yield range(tail, self.tail)

    def advance(self, head: int, end: int) -> None:
        """Queue the new positions that one move reaches from this stretch of the queue."""
        parents = head + np.flatnonzero(self.queue[head:end] >= 0)
        after = self.space.after(self.queue[parents]).ravel()
        moves = np.flatnonzero(after >= 0)
        moves = moves[~self.marks.has(after[moves])]
        moves = moves[np.sort(np.unique(after[moves], return_index=True)[1])]
        self.marks.add(after[moves])
        span = slice(self.tail, self.tail + len(moves))
        self.queue[span], self._parents[span] = (
            after[moves],
            parents[moves // max(1, self.space.machine.move_count)],
        )
        self.tail = span.stop

    def close(self, places: Numbers) -> None:
        """The game ends in these positions, so nothing is reached through them."""
        self.queue[places] = ~self.queue[places]

    def plan(self, place: int) -> list[Press]:
        """The moves from the start to this place in the queue."""
        places = [place]
        while places[-1]:
            places.append(int(self._parents[places[-1]]))
        codes = self.queue[places[::-1]]
        codes = np.where(codes < 0, ~codes, codes)
        if len(codes) == 1:
            return []
        moves = (self.space.after(codes[:-1]) == codes[1:, None]).argmax(axis=1)
        return list(map(self.space.machine.press, moves.tolist()))

    def unreached(self) -> Found:
        """What is known of any position that the search has not come to."""
        return IMPOSSIBLE if self.exhausted else Found(None, len(self.plan(self._head)) + 1)


def search(machine: Machine, start: Numbers, goals: Numbers, enough: int, effort: Effort) -> Sequence[Found]:
    """The shortest way to each row of `goals`, or to the nearest `enough` of them."""
    space = Space(machine)
    sweep, codes = Search(space, start, effort), space.encode(goals)
    found: dict[int, Found] = {}
    for batch in sweep.batches():
        for goal in set(np.flatnonzero(sweep.marks.has(codes)).tolist()) - set(found):
            plan = sweep.plan(
                batch.start + int(np.argmax(sweep.queue[batch.start : batch.stop] == codes[goal]))
            )
            found[goal] = Found(plan, len(plan))
        if len(found) >= min(enough, len(goals)):
            break
    rest = sweep.unreached() if len(found) < len(goals) else IMPOSSIBLE
    return [found.get(goal, rest) for goal in range(len(goals))]
