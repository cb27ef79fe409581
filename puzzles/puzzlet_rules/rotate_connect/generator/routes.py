"""Mending a board on which only the lamps matter."""

import numpy as np

from puzzlet_rules.rotate_connect.generator.forest import Forest
from puzzlet_rules.rotate_connect.generator.grow_trees import ROOT
from puzzlet_rules.rotate_connect.poses import Flags, Numbers
from puzzlet_rules.rotate_connect.settings import Generate
from puzzlet_rules.rotate_connect.solver.decoys import DECOY_LENGTH, HARD_TRAIL, LONGEST_TRAIL, Route, Trails
from puzzlet_rules.rotate_connect.solver.shortest_path import Tracer
from puzzlet_rules.rotate_connect.solver.turns_to_moves import domains_of

_CHANGES_WORTH_A_ROUND = 32
TRAIL_LENGTHS = {
    None: (0, HARD_TRAIL),
    "easy": (0, LONGEST_TRAIL["easy"]),
    "medium": (LONGEST_TRAIL["easy"] + 1, LONGEST_TRAIL["medium"]),
    "hard": (HARD_TRAIL, HARD_TRAIL),
}


class RouteMender:
    """Each round puts dead ends into other routes, and into trails that are too long. Once there are none,
    random changes are kept as long as they bring the decoys and the difficulty no further from the request."""

    MOST_ROUNDS, MOST_VISITS = 6_000, 200_000_000
    cost = 1
    """How many rounds the last one counts as. A request that is far out of reach makes each much longer."""

    def __init__(self, forest: Forest, request: Generate, decoys: int) -> None:
        self._forest, self._board, self._chance, self._decoys = forest, forest.board, forest.chance, decoys
        self._tracer, self._free = Tracer(forest.board), ~forest.board.fixed
        self._shortest, self._longest = TRAIL_LENGTHS[request.difficulty]
        self._dead_ends: Flags = np.zeros(forest.board.count, np.bool_)
        self._best: tuple[int, Numbers, Numbers, Flags] | None = None

    def mend(self) -> Numbers | None:
        """One round. It gives the board once that is as asked."""
        board, forest, route = self._board, self._forest, self._forest.route()
        on_route = {end // board.width for way in route.values() for end in way} | board.sources.keys()
        self._dead_ends[list(on_route)] = False
        poses, cut = forest.poses.copy(), np.flatnonzero(self._dead_ends & (forest.up != ROOT))
        poses[cut] = 1 << board.grid.sides[cut] | 1 << forest.up[cut]
        if self._block_rivals(poses, route, on_route):
            return None
        if not self._decoys and not self._shortest and self._longest == HARD_TRAIL:
            return poses
        trails = Trails(board, poses, self._free, route, is_only_route=True)
        too_long = [trail for trail in trails.trails.values() if len(trail) > self._longest]
        for trail in too_long:
            self._dead_ends[trail[self._chance.between(self._longest // 2, self._longest - 1)]] = True
        return None if too_long or self._falls_short(trails, on_route) else poses

    def _block_rivals(self, poses: Numbers, route: Route, on_route: set[int]) -> bool:
        domains, shortcuts = domains_of(self._board, poses, self._free), []
        ways = [self._tracer.bypass(sink, poses, domains, ends) for sink, ends in route.items()]
        for way, ends in zip(ways, route.values(), strict=True):
            known, detour = set(ends), list[int]()
            for end in self._tracer.ends_of(way) if way else ():
                cell = end // self._board.width
                if cell not in on_route:
                    detour.append(cell)
                elif end not in known:
                    if detour:
                        # Not too near the fork, so that the wrong turn still looks right.
                        self._dead_ends[
                            self._chance.pick(detour[: 2 * HARD_TRAIL][DECOY_LENGTH - 1 :] or detour)
                        ] = True
                    else:
                        shortcuts.append(cell)
                    detour = []
        if shortcuts:
            self._forest.shake(shortcuts)
        return any(ways)

    def _falls_short(self, trails: Trails, on_route: set[int]) -> bool:
        forest, chance = self._forest, self._chance
        lengths = sorted((min(len(trail), DECOY_LENGTH) for trail in trails.trails.values()), reverse=True)
        lacking = DECOY_LENGTH * self._decoys - sum(lengths[: self._decoys])
        lacking += max(0, self._shortest - trails.longest)
        if not lacking:
            return False
        if self._best is None or lacking <= self._best[0]:
            self._best = lacking, forest.poses.copy(), forest.up.copy(), self._dead_ends.copy()
        else:
            _, forest.poses[:], forest.up[:], self._dead_ends[:] = self._best
        tips = [trail[-1] for trail in trails.trails.values()]
        route, changes = sorted(on_route), 1 + lacking // 12
        self.cost = 1 + changes // _CHANGES_WORTH_A_ROUND
        for _ in range(changes):
            cell = chance.pick(tips if tips and chance.below(3) else route)
            self._dead_ends[cell] = False
            forest.shake([chance.pick([cell, *self._board.grid.beside(cell)])])
        return True
