"""Changing a forest until it has one solution, of the difficulty and with the decoys that were asked for.

Effort is counted in rounds and never in time, so that a seed always gives the same board.
"""

from puzzlet.plugin import Chance
from puzzlet_rules.rotate_connect.board import Board, CannotDeal
from puzzlet_rules.rotate_connect.generating.forest import Forest
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.settings import Generate
from puzzlet_rules.rotate_connect.solving.deduction import EASY, HARD, MEDIUM, SOLVED, STUCK
from puzzlet_rules.rotate_connect.solving.goals import CONNECTED, Goal
from puzzlet_rules.rotate_connect.solving.reasoning import GRADES, Reasoner
from puzzlet_rules.rotate_connect.solving.tracing import Tracer
from puzzlet_rules.rotate_connect.solving.trails import (
    DECOY_LENGTH,
    HARD_TRAIL,
    LONGEST_TRAIL,
    Route,
    Trails,
)
from puzzlet_rules.rotate_connect.solving.turning import domains_of

_MOST_ROUNDS = 6_000
_MOST_VISITS = 12_000_000
_ROUNDS_FOR_A_FOREST = 400
_ROUNDS_BEFORE_LOOKING_AHEAD = 12


def make_board(board: Board, request: Generate, decoys: int, chance: Chance) -> Numbers:
    """The poses of a solved board."""
    forest = Forest(board, request.style == "maze", chance)
    if not request.unique and not request.difficulty and not decoys:
        return forest.poses
    rounds = min(_MOST_ROUNDS, _MOST_VISITS // board.count)
    while rounds > 0:
        mender = _RouteMender(forest, request, decoys) if board.sinks else _NetworkMender(forest, request)
        for _ in range(min(rounds, max(_ROUNDS_FOR_A_FOREST, board.count))):
            rounds -= 1
            if mender.is_done():
                return forest.poses
        forest = Forest(board, request.style == "maze", chance)
    wishes = ["one solution", *[f"difficulty {request.difficulty}"] * bool(request.difficulty)]
    wishes += [f"{decoys:,} decoy{'s' * (decoys > 1)}"] * bool(decoys)
    raise CannotDeal(
        f"Could not generate a board with {' and '.join(wishes)}. Change its size, or ask for less."
    )


class _NetworkMender:
    """Each round finds where deduction sticks, and changes the wires there."""

    def __init__(self, forest: Forest, request: Generate, graded: bool = True) -> None:
        board, self.forest, self._rounds = forest.board, forest, 0
        self._grade = GRADES.index(request.difficulty) if request.difficulty and graded else None
        self._reasoner = Reasoner(
            board, forest.poses, ~board.fixed, CONNECTED if board.sources else Goal(sealed=True)
        )

    def is_done(self) -> bool:
        forest, reasoner = self.forest, self._reasoner
        self._rounds += 1
        grade = self._grade
        if grade is None:
            # Most boards give way to the quicker reasoning. Those that wrap may have nowhere to start.
            grade = HARD if self._rounds > _ROUNDS_BEFORE_LOOKING_AHEAD else MEDIUM
        outcome = reasoner.deduce(forest.poses, grade)
        if outcome == STUCK:
            forest.shake(reasoner.sticking_points(grade))
            return False
        assert outcome == SOLVED
        if reasoner.hardest >= (self._grade or EASY):
            return True
        count = forest.board.count
        forest.shake([forest.chance.below(count) for _ in range(2 + count // 16)])
        return False


class _RouteMender:
    """Each round blocks other routes, and trails that are too long. Once there are none, random changes are
    kept as long as they bring the decoys and the difficulty no further from the request."""

    def __init__(self, forest: Forest, request: Generate, decoys: int) -> None:
        self.forest, self.board, self._decoys = forest, forest.board, decoys
        self._network = _NetworkMender(forest, request, graded=False) if request.unique else None
        self._tracer, self._free = Tracer(forest.board), ~forest.board.fixed
        self._longest = LONGEST_TRAIL.get(request.difficulty or "hard", HARD_TRAIL)
        self._shortest = {"medium": LONGEST_TRAIL["easy"] + 1, "hard": HARD_TRAIL}.get(
            request.difficulty or "", 0
        )
        self._blockers = forest.lamps.copy()
        self._best: tuple[float, Numbers, Numbers] | None = None

    def is_done(self) -> bool:
        forest, route = self.forest, self.forest.route()
        on_route = {
            end // self.board.width for way in route.values() for end in way
        } | self.board.sources.keys()
        if self._block_rivals(route, on_route):
            return False
        if self._decoys or self._shortest or self._longest < HARD_TRAIL:
            trails = Trails(self.board, forest.poses, self._free, route, is_only_route=True)
            too_long = [trail for trail in trails.trails.values() if len(trail) > self._longest]
            for trail in too_long:
                self._block(trail[forest.chance.between(1, self._longest - 1)], on_route)
            if too_long or self._falls_short(trails, on_route):
                return False
        return self._network is None or self._network.is_done()

    def _block_rivals(self, route: Route, on_route: set[int]) -> bool:
        forest, chance = self.forest, self.forest.chance
        domains = domains_of(self.board, forest.poses, self._free)
        ways = [self._tracer.bypass(sink, forest.poses, domains, ends) for sink, ends in route.items()]
        for way, ends in zip(ways, route.values(), strict=True):
            known, detour = set(ends), []
            for end in self._tracer.ends_of(way) if way else ():
                cell = end // self.board.width
                if cell not in on_route:
                    detour.append(cell)
                elif end not in known:
                    if detour and chance.below(8):
                        self._block(
                            detour[chance.below(min(len(detour), 2 * DECOY_LENGTH)) - chance.below(2)],
                            on_route,
                        )
                    else:
                        forest.shake([cell])
                    detour = []
        return any(ways)

    def _block(self, cell: int, on_route: set[int]) -> None:
        """Try to make a dead end of a cell, by hanging its branches elsewhere."""
        forest = self.forest
        self._blockers[cell] = True
        spared = self._blockers.copy()
        spared[list(on_route)] = True
        forest.shake(forest.children(cell), spared, stray=False)
        if not forest.chance.below(3):
            forest.shake(forest.children(cell) or [cell], stray=False)

    def _falls_short(self, trails: Trails, on_route: set[int]) -> bool:
        forest = self.forest
        lengths = sorted((min(len(trail), DECOY_LENGTH) for trail in trails.trails.values()), reverse=True)
        lacking = (
            DECOY_LENGTH * self._decoys
            - sum(lengths[: self._decoys])
            + max(0, self._shortest - trails.longest)
        )
        if not lacking:
            return False
        if self._best is None or lacking <= self._best[0]:
            self._best = lacking, forest.poses.copy(), forest.up.copy()
        else:
            forest.poses[:], forest.up[:] = self._best[1:]
        self._blockers = forest.lamps.copy()
        tips = [trail[-1] for trail in trails.trails.values()]
        for _ in range(1 + lacking // 12):
            cell = forest.chance.pick(tips if tips and forest.chance.below(3) else sorted(on_route))
            forest.shake([forest.chance.pick([cell, *self.board.grid.beside(cell)])])
        return True
