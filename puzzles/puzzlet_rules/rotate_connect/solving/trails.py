"""False trails: where power can be turned off the route, and how far it then runs before it fails."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from puzzlet.analysis.kit import Difficulty
from puzzlet_rules.rotate_connect.board import Board
from puzzlet_rules.rotate_connect.poses import EVERY_COLOUR, Flags, Numbers

Route = Mapping[int, list[int]]
"""For each lamp, the ends by which power comes into each tile on the way to it, in order."""

DECOY_LENGTH = 3
LONGEST_TRAIL: dict[Difficulty, int] = {"easy": 3, "medium": 6}
"""How many tiles a person must look ahead to see that a wrong turn is wrong."""
HARD_TRAIL = LONGEST_TRAIL["medium"] + 1
_OPEN_FIELD = 60

Arrival = tuple[int, int]
"""The end by which power comes into a tile, and the colours that it is offered in."""


@lru_cache(4096)
def _exits(
    board: Board, pose: int, free: bool, side: int, offered: int
) -> tuple[tuple[int, int], ...] | None:
    """Sides and their colours, or None if the tile cannot take the power. Side -1 is a source's own."""
    tables, found, fits = board.tables, {}, False
    for turned in tables.after[pose, : tables.period[pose] if free else 1].tolist():
        wire, colours = tables.wire[turned].tolist(), tables.colours[turned].tolist()
        if side < 0 or colours[side] & offered:
            fits = True
            for onward, index in enumerate(wire):
                if onward != side and index >= 0 and (side < 0 or index == wire[side]):
                    found[onward, colours[onward]] = None
    return tuple(found) if fits else None


class Trails:
    def __init__(self, board: Board, poses: Numbers, free: Flags, route: Route, is_only_route: bool) -> None:
        self._board, self._poses, self._free = board, poses, free
        width = board.width
        self._depth = {end // width: depth for way in route.values() for depth, end in enumerate(way, 1)}
        sources = {int(board.opposite[way[0]]) // width: 0 for way in route.values()}
        self._depth |= sources
        forks = [(cell, -1) for cell in sources]
        forks += dict.fromkeys(divmod(end, width) for way in route.values() for end in way[:-1])
        self.trails: dict[int, list[int]] = {}
        """By its first cell, the longest trail from there, cut short at `HARD_TRAIL`."""
        for cell, side in forks:
            for arrival in self._onward(cell, side, EVERY_COLOUR):
                first = arrival[0] // width
                if first in self._depth or not (
                    is_only_route or self._is_dead_end(arrival, self._depth[cell])
                ):
                    continue
                self.trails[first] = max(self.trails.get(first, []), self._longest(arrival, []), key=len)

    @property
    def longest(self) -> int:
        return max(map(len, self.trails.values()), default=0)

    @property
    def decoys(self) -> int:
        return sum(len(trail) >= DECOY_LENGTH for trail in self.trails.values())

    @property
    def difficulty(self) -> Difficulty:
        return next((grade for grade, most in LONGEST_TRAIL.items() if self.longest <= most), "hard")

    def _exits(self, cell: int, side: int, offered: int) -> tuple[tuple[int, int], ...] | None:
        return _exits(self._board, self._poses.item(cell), self._free.item(cell), side, offered)

    def _onward(self, cell: int, side: int, offered: int) -> Iterator[Arrival]:
        board = self._board
        for onward, colours in self._exits(cell, side, offered) or ():
            end = board.opposite.item(cell * board.width + onward)
            if end >= 0 and self._exits(*divmod(end, board.width), colours) is not None:
                yield end, colours

    def _longest(self, arrival: Arrival, before: list[int]) -> list[int]:
        cell, side = divmod(arrival[0], self._board.width)
        best = trail = [*before, cell]
        for onward in self._onward(cell, side, arrival[1]):
            other = onward[0] // self._board.width
            if len(best) < HARD_TRAIL and other not in self._depth and other not in trail:
                best = max(best, self._longest(onward, trail), key=len)
        return best

    def _is_dead_end(self, arrival: Arrival, depth: int) -> bool:
        """Whether it neither comes back to the route further on, nor leads into a field of open choices."""
        reached, seen = [arrival], {arrival}
        for end, offered in reached:
            for onward in self._onward(*divmod(end, self._board.width), offered):
                rejoins = self._depth.get(onward[0] // self._board.width)
                if (rejoins or 0) > depth or len(reached) > _OPEN_FIELD:
                    return False
                if rejoins is None and onward not in seen:
                    seen.add(onward)
                    reached.append(onward)
        return True
