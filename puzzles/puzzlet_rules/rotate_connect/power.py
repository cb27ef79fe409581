"""Where power flows on a board in one position. Array code, so it is fast with nothing compiled."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet.script import Value
from puzzlet_rules.rotate_connect.layout import Layout
from puzzlet_rules.rotate_connect.poses import EVERY_COLOUR, Flags, Numbers

Indices = NDArray[np.intp]
FACTS = ("tiles", "powered", "sinks", "lit", "leaks", "loops", "shorts", "all_lit", "all_connected")


def components(count: int, first: Indices, second: Indices) -> Indices:
    """For each of `count` points, the lowest point that the pairs join it to."""
    root = np.arange(count)
    while len(first):
        # Each group hangs itself under a lower one, so the number of groups falls by a factor each round.
        np.minimum.at(root, np.maximum(first, second), np.minimum(first, second))
        while ((higher := root.take(root)) != root).any():
            root = higher
        first, second = root.take(first), root.take(second)
        apart = first != second
        first, second = first[apart], second[apart]
    return root


class Power(Mapping[str, Value]):
    """The facts of a position, and arrays by cell and side for drawing it. Each is worked out when asked for.

    A wire is numbered `cell * most_wires + index`, and a network after its lowest wire.
    """

    def __init__(
        self,
        board: Layout,
        poses: Numbers,
        turning: Collection[int] = (),
        par: Callable[[], int] | None = None,
    ) -> None:
        """Tiles in `turning` connect to nothing. `par` gives that fact, on a board that has it."""
        self._par, self._names = par, (*FACTS, "par") if par else FACTS
        self.board, self.poses, self._turning = board, poses, turning
        self._stride = board.poses.most_wires

    def __getitem__(self, name: str) -> Value:
        if name not in self._names:
            raise KeyError(name)
        return getattr(self, name)  # type: ignore[no-any-return]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    # Connections

    @cached_property
    def _colours(self) -> Numbers:
        return self.board.tables.colours.take(self.poses, axis=0)

    @cached_property
    def _meeting(self) -> Flags:
        """For each of the board's contacts, whether it connects."""
        colours = self._colours
        if len(self._turning):
            colours = colours.copy()
            colours[list(self._turning)] = 0
        near, far = self.board.contacts
        return (colours.take(near) & colours.take(far)) != 0  # type: ignore[no-any-return]

    @cached_property
    def links(self) -> tuple[Indices, Indices]:
        """The pairs of ends that connect."""
        near, far = self.board.contacts
        which = np.flatnonzero(self._meeting)
        return near.take(which), far.take(which)

    def wire_at(self, ends: Indices) -> Indices:
        """The number of the wire that each end belongs to."""
        cells = ends // self.board.width
        if self._stride == 1:
            return cells  # type: ignore[no-any-return]
        return cells * self._stride + self.board.tables.wire[self.poses[cells], ends % self.board.width]  # type: ignore[no-any-return]

    @cached_property
    def _linked_wires(self) -> tuple[Indices, Indices]:
        return self.wire_at(self.links[0]), self.wire_at(self.links[1])

    @cached_property
    def exists(self) -> Flags:
        """By cell and index, whether there is such a wire."""
        return self.board.tables.wires.take(self.poses)[:, None] > np.arange(self._stride)

    @cached_property
    def _network(self) -> Indices:
        return components(self.board.count * self._stride, *self._linked_wires)

    @cached_property
    def _supply(self) -> Numbers:
        """By network, the bits of its sources."""
        cells = self.board.source_cells
        supply = np.zeros(len(self._network), np.int32)
        networks = self._network.reshape(-1, self._stride)[cells]
        np.bitwise_or.at(supply, networks, self.board.gives[cells, None] * self.exists[cells])
        return supply

    @cached_property
    def _charge(self) -> Numbers:
        return self._supply.take(self._network).reshape(-1, self._stride)

    # Facts

    @property
    def par(self) -> int:
        return self._par() if self._par else 0

    @cached_property
    def tiles(self) -> int:
        return int(np.count_nonzero(self.exists[:, 0]))

    @cached_property
    def powered(self) -> int:
        return self.tiles - int(np.count_nonzero((self.exists & (self._charge == 0)).any(axis=1)))

    @property
    def sinks(self) -> int:
        return len(self.board.sinks)

    @cached_property
    def lit_cells(self) -> frozenset[int]:
        cells = self.board.sink_cells
        if not len(cells):
            return frozenset()
        return frozenset(cells[(self._charge[cells] & self.board.takes[cells, None]).any(axis=1)].tolist())

    @property
    def lit(self) -> int:
        return len(self.lit_cells)

    @cached_property
    def leaks(self) -> int:
        return int(np.count_nonzero(self._colours)) - 2 * int(np.count_nonzero(self._meeting))

    @cached_property
    def loops(self) -> int:
        # The links beyond those that it takes to join each network's wires.
        return len(self.links[0]) - int(np.count_nonzero(self._network != np.arange(len(self._network))))

    @cached_property
    def shorts(self) -> int:
        return int(np.count_nonzero(is_short(self._supply)))

    @property
    def all_lit(self) -> bool:
        return self.lit == self.sinks > 0

    @property
    def all_connected(self) -> bool:
        return self.leaks == 0 and self.powered == self.tiles > 0 and self.loops == 0

    # By cell and side

    def _by_side(self, by_wire: NDArray[np.generic], missing: int) -> NDArray[np.generic]:
        values = by_wire.reshape(-1, self._stride)
        if self._stride > 1:
            values = np.take_along_axis(values, self.board.tables.wire[self.poses], axis=1)
        return np.where(self.ends, values, values.dtype.type(missing))

    @cached_property
    def ends(self) -> Flags:
        """Whether a wire ends here."""
        return self._colours != 0  # type: ignore[no-any-return]

    @cached_property
    def joined(self) -> Flags:
        """Whether the end connects. An end that does not is a leak."""
        joined = np.zeros(self.ends.shape, np.bool_)
        joined.put(np.concatenate(self.links), True)
        return joined

    @cached_property
    def live(self) -> Numbers:
        """The power in the end's wire: bit n for `board.colours[n]`, and `UNCOLOURED`. 0 if it is dead."""
        return self._by_side(self._charge, 0)  # type: ignore[return-value]

    @cached_property
    def network(self) -> Indices:
        """A number that the ends of one network share, or -1 where there is no end."""
        return self._by_side(self._network, -1)  # type: ignore[return-value]

    @cached_property
    def island(self) -> Flags:
        """Whether the end's network is closed, and so can never be part of a whole: it has no source,
        or it holds every source and leaves other wires out."""
        closed = np.ones(len(self._network), np.bool_)
        closed[self.network[self.ends & ~self.joined]] = False
        if np.count_nonzero(self._supply) != 1 or self.powered == self.tiles:
            closed &= self._supply == 0
        return self._by_side(closed[self._network], False)  # type: ignore[return-value]

    @cached_property
    def _adjacent(self) -> tuple[list[int], list[int]]:
        """The wires that wire `w` connects to are `others[starts[w] : starts[w + 1]]`."""
        first, second = self._linked_wires
        here, there = np.concatenate([first, second]), np.concatenate([second, first])
        starts = np.concatenate([[0], np.bincount(here, minlength=self.exists.size).cumsum()])
        return starts.tolist(), there[here.argsort(kind="stable")].tolist()

    def wires_of(self, cells: Indices) -> list[int]:
        """The numbers of all wires in these cells."""
        which, index = np.nonzero(self.exists[cells])
        return (cells[which] * self._stride + index).tolist()  # type: ignore[no-any-return]

    def flood(self, cells: Indices) -> list[int]:
        """For each wire, how many links away from these cells it is, or -1."""
        starts, others = self._adjacent
        steps, reached = [-1] * self.exists.size, self.wires_of(cells)
        for wire in reached:
            steps[wire] = 0
        for wire in reached:
            further = steps[wire] + 1
            for other in others[starts[wire] : starts[wire + 1]]:
                if steps[other] < 0:
                    steps[other] = further
                    reached.append(other)
        return steps

    def way_back(self, wire: int, steps: list[int]) -> Iterator[int]:
        """The wires from this one back to where a `flood` began."""
        starts, others = self._adjacent
        yield wire
        while steps[wire] > 0:
            wire = min(others[starts[wire] : starts[wire + 1]], key=steps.__getitem__)
            yield wire

    @cached_property
    def distance(self) -> Numbers:
        """How many tiles the end's wire is from the nearest source, or -1."""
        return self._by_side(np.array(self.flood(self.board.source_cells), np.int32), -1)  # type: ignore[return-value]

    @cached_property
    def looped(self) -> Flags:
        """Whether the end's connection lies on a loop."""
        looped = np.zeros(self.ends.shape, np.bool_)
        if not self.loops:
            return looped
        first, second = self._linked_wires
        kept, size = np.arange(len(first)), self.exists.size
        # A few rounds of cutting off loose branches leave far less for the walk in plain Python.
        for _ in range(24):
            degree = np.bincount(np.concatenate([first, second]), minlength=size)
            inner = (degree[first] > 1) & (degree[second] > 1)
            if inner.all():
                break
            first, second, kept = first[inner], second[inner], kept[inner]
        on_loop = kept[_on_cycles(first.tolist(), second.tolist())]
        looped.put(np.concatenate([self.links[0][on_loop], self.links[1][on_loop]]), True)
        return looped


def is_short(power: Numbers) -> Flags:
    """Whether power bits, such as those of `Power.live`, come from sources of different colours."""
    return np.bitwise_count(power & EVERY_COLOUR) > 1  # type: ignore[no-any-return]


def _on_cycles(first: list[int], second: list[int]) -> list[int]:
    """The indices of the pairs that lie on a cycle."""
    around: dict[int, list[int]] = {}
    for link, pair in enumerate(zip(first, second, strict=True)):
        for point in pair:
            around.setdefault(point, []).append(link)
    # Each link outside a spanning tree marks both its points with its own bit. Summed up the tree by
    # exclusive or, a mark survives on exactly the links of that link's cycle.
    came_by: dict[int, int] = {}
    marks, found = dict.fromkeys(around, 0), []
    for start in around:
        if start in came_by:
            continue
        came_by[start], order, extra = -1, [start], 0
        for point in order:
            for link in around[point]:
                other = first[link] + second[link] - point
                if other not in came_by:
                    came_by[other] = link
                    order.append(other)
                elif link != came_by[point] and point < other:
                    marks[point] ^= 1 << extra
                    marks[other] ^= 1 << extra
                    extra += 1
                    found.append(link)
        for point in order[:0:-1]:
            if mark := marks.pop(point):
                link = came_by[point]
                marks[first[link] + second[link] - point] ^= mark
                found.append(link)
    return found
