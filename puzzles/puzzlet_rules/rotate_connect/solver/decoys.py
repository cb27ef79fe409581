"""False trails: where power can be turned off the route, and how far it then runs before it fails."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from puzzlet.analysis.kit import Difficulty
from puzzlet_rules.rotate_connect.layout import Layout
from puzzlet_rules.rotate_connect.poses import EVERY_COLOUR, Flags, Numbers, Passage

Route = Mapping[int, list[int]]
"""For each lamp, the ends by which power comes into each tile on the way to it, in order."""

DECOY_LENGTH = 3
LONGEST_TRAIL: dict[Difficulty, int] = {"easy": 3, "medium": 6}
"""How many tiles a person must look ahead to see that a wrong turn is wrong."""
HARD_TRAIL = LONGEST_TRAIL["medium"] + 1
_OPEN_FIELD = 60


class Arrival(NamedTuple):
    """Power that comes into a tile."""

    cell: int
    side: int = -1
    """-1 for a source's own."""
    colours: int = EVERY_COLOUR


class Maze:
    """Where power can be led, one tile at a time."""

    def __init__(self, board: Layout, poses: Numbers, free: Flags) -> None:
        self._board, self._poses, self._free = board, poses, free

    def passages(self, arrival: Arrival) -> list[Passage]:
        """The turns in which this tile takes the power."""
        cell, side, offered = arrival
        return self._board.poses.passages(self._poses.item(cell), self._free.item(cell), side, offered)

    def onward(self, arrival: Arrival) -> Iterator[tuple[int, Arrival]]:
        """Each turn of this tile, with each next tile that could then take the power."""
        for turn, exits in self.passages(arrival):
            for side, colours in exits:
                packed = self._board.around.item(arrival.cell, side)
                if packed >= 0 and self.passages(there := Arrival(packed >> 4, packed & 15, colours)):
                    yield turn, there

    def next_tiles(self, arrival: Arrival) -> Iterable[Arrival]:
        """Each next tile that could take the power, once."""
        return dict.fromkeys(there for _, there in self.onward(arrival))

    def longest_trail(
        self, arrival: Arrival, before: list[int], barred: Container[int], enough: int
    ) -> list[int]:
        """The cells `before`, this one, and as many more as power can be led through, until there are `enough`."""
        best = trail = [*before, arrival.cell]
        for there in self.next_tiles(arrival):
            if len(best) < enough and there.cell not in barred and there.cell not in trail:
                best = max(best, self.longest_trail(there, trail, barred, enough), key=len)
        return best


class Trails:
    """The false trails that leave a route."""

    def __init__(self, board: Layout, poses: Numbers, free: Flags, route: Route, is_only_route: bool) -> None:
        self._maze, width = Maze(board, poses, free), board.width
        self._depth = {end // width: depth for way in route.values() for depth, end in enumerate(way, 1)}
        sources = {int(board.opposite[way[0]]) // width: 0 for way in route.values()}
        self._depth |= sources
        forks = [Arrival(cell) for cell in sources]
        forks += dict.fromkeys(Arrival(*divmod(end, width)) for way in route.values() for end in way[:-1])
        self.trails: dict[int, list[int]] = {}
        """By its first cell, the longest trail from there, cut short at `HARD_TRAIL`."""
        for fork in forks:
            for there in self._maze.next_tiles(fork):
                if there.cell not in self._depth and (
                    is_only_route or self._fails(there, self._depth[fork.cell])
                ):
                    trail = self._maze.longest_trail(there, [], self._depth, HARD_TRAIL)
                    self.trails[there.cell] = max(self.trails.get(there.cell, []), trail, key=len)

    @property
    def longest(self) -> int:
        return max(map(len, self.trails.values()), default=0)

    @property
    def decoys(self) -> int:
        return sum(len(trail) >= DECOY_LENGTH for trail in self.trails.values())

    @property
    def difficulty(self) -> Difficulty:
        return next((grade for grade, most in LONGEST_TRAIL.items() if self.longest <= most), "hard")

    def _fails(self, arrival: Arrival, depth: int) -> bool:
        """Whether it neither comes back to the route further on, nor leads into a field of open choices."""
        reached, seen = [arrival], {arrival}
        for here in reached:
            for there in self._maze.next_tiles(here):
                rejoins = self._depth.get(there.cell)
                if (rejoins or 0) > depth or len(reached) > _OPEN_FIELD:
                    return False
                if rejoins is None and there not in seen:
                    seen.add(there)
                    reached.append(there)
        return True
