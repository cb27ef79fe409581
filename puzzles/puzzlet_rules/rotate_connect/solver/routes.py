"""Lighting every lamp in the fewest moves, where leaks do not matter.

Each lamp takes its cheapest way. Where the ways need a tile in two turns at once, or make a short or a loop
that the goal forbids, the search splits on a tile that is to blame.
"""

import heapq
import itertools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from puzzlet.analysis.kit import Budget
from puzzlet.plugin import NO_CELL
from puzzlet_rules.rotate_connect.poses import EVERY_COLOUR, Numbers
from puzzlet_rules.rotate_connect.power import is_short
from puzzlet_rules.rotate_connect.solver.decoys import Route, Trails
from puzzlet_rules.rotate_connect.solver.goals import Goal
from puzzlet_rules.rotate_connect.solver.shortest_path import Tracer
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Finding, Position, Turns

_POLISHING_SHARE, _RIVAL_SHARE = 0.1, 0.3
_WORK_ON_A_WAY = 200
_MOST_WAITING = 200_000

Limits = tuple[int, int, "Limits"] | None
"""A cell, the turns that it may take, and the limits before that."""


class _Branch(NamedTuple):
    at_least: int
    conflicts: int
    age: int
    limits: Limits
    cell: int
    turn: int
    """The choice to split on."""


class RouteSearch:
    def __init__(self, position: Position, goal: Goal, sinks: Sequence[int]) -> None:
        board, poses, prices = position.board, position.poses, position.prices
        self.position, self.goal, self.sinks = position, goal, sinks
        self.board, self.poses, self.prices = board, poses, prices
        self.periods, self.domains, self.tracer = position.periods, position.domains, Tracer(board)
        self._turn_prices = prices.of_turn[self.periods, : board.width]
        # Two wires of a crossing may be on the ways, so it is charged only once the search has chosen its turn.
        self._step_prices = self._turn_prices * (board.tables.wires.take(poses) == 1)[:, None]
        self._lamps: dict[int, list[int]] = {}
        for sink in sinks:
            self._lamps.setdefault(int(board.takes[sink]), []).append(sink)
        self._ages = itertools.count(0, -1)
        self._best: Turns | None = None
        self._price = self._at_least = 0
        self._dark: int | None = None
        """A lamp that cannot be lit even by itself."""

    def run(self, budget: Budget, known: Turns | None = None, rivals: bool = True) -> Finding:
        """`known` is a solution to improve on. With `rivals`, look for a second route too."""
        turns = self._search(self.board.around, budget, known, shortest=True)
        at_least = self._at_least
        if turns is None:
            return self._explain() if at_least < 0 else Finding("unknown", at_least=at_least)
        route = self.route(turns)
        ends = [end for way in route.values() for end in (self.board.opposite[way[0]], *way)]
        on_route = dict.fromkeys(end // self.board.width for end in ends)
        off_route = [cell for cell in np.flatnonzero(turns).tolist() if cell not in on_route]
        order, last = [*off_route, *on_route], self._last_lamp(turns) if rivals else None
        if last is not None:
            order.append(order.pop(order.index(last)))
        found = Finding("solvable", turns, np.array(order, np.intp), at_least, is_direct=last is not None)
        if rivals:
            found.unique, found.rival = self._find_rival(turns, route, budget.share(_RIVAL_SHARE))
        if found.rival is not None:
            found.marked = self._parting(route, self.route(found.rival))
        trails = Trails(self.board, self.poses, self.position.free, route, found.unique is True)
        found.difficulty = trails.difficulty
        found.details = {"decoys": trails.decoys, "look_ahead": trails.longest}
        return found

    def _last_lamp(self, turns: Turns) -> int | None:
        """A lamp that is one move from its place, and until then faces only walls and dead ends.
        If it turns last, the game cannot be won sooner."""
        board = self.board
        leads_on = np.append((board.tables.ends[self.poses] > 1) | (board.gives != 0), False)
        for sink in self.sinks:
            faced = board.neighbours[sink, board.tables.colours[self.poses[sink]] != 0]
            if self._turn_prices[sink, turns[sink]] == 1 and not leads_on[faced].any():
                return sink
        return None

    def _explain(self) -> Finding:
        if self._dark is not None:
            reason = f"However the tiles turn, no source that would light {self.board.names([self._dark])} reaches it."
            return Finding("unsolvable", reason=reason, marked=[self._dark])
        causes = ["needs a tile to face two ways at once"]
        causes += ["makes a short circuit"] * self.goal.no_shorts + ["closes a loop"] * self.goal.no_loops
        reason = f"Every way to light {self.board.names(self.sinks)} {' or '.join(causes)}."
        return Finding("unsolvable", reason=reason, marked=list(self.sinks))

    def _search(self, around: Numbers, budget: Budget, known: Turns | None, shortest: bool) -> Turns | None:
        """It leaves a lower bound in `_at_least`: -1 if there is no solution."""
        self._best, self._price = known, 1 << 60 if known is None else self.position.price(known)
        waiting: list[_Branch] = []
        clock, self._at_least = None, 0
        try:
            branch = self._weigh(None, around, budget)
            while branch or waiting:
                branch = branch or heapq.heappop(waiting)
                self._at_least = min(self._price, branch.at_least, *[each.at_least for each in waiting[:1]])
                if self._best is not None:
                    clock = clock or budget.share(_POLISHING_SHARE)
                    if not shortest or clock.expired or self._at_least == self._price:
                        return self._best
                if len(waiting) > _MOST_WAITING:
                    return self._best
                halves = (1 << branch.turn, ~(1 << branch.turn)) if branch.at_least < self._price else ()
                parts = [self._weigh((branch.cell, keep, branch.limits), around, budget) for keep in halves]
                # Dive on with the better half, so that there is soon a solution to fall back on.
                kept = sorted(filter(None, parts))
                branch = kept[0] if kept else None
                for other in kept[1:]:
                    heapq.heappush(waiting, other)
        except TimeoutError:
            return self._best
        self._at_least = -1 if self._best is None else self._price
        return self._best

    def _weigh(self, limits: Limits, around: Numbers, budget: Budget) -> _Branch | None:
        """None if nothing better than the best so far is left within these limits."""
        domains, rest = self.domains.copy(), limits
        while rest:
            cell, keep, rest = rest
            domains[cell] &= keep
        floor = self.prices.least[self.periods, domains]
        prices = np.maximum(self._step_prices - floor[:, None], 0)
        at_least, ways = int(floor.sum()), []
        for sinks in self._lamps.values():
            by_side = prices[:, :, None].repeat(self.board.width + 1, axis=2)
            for sink in sinks:
                if not budget.spend(_WORK_ON_A_WAY + self.board.count):
                    raise TimeoutError
                way = self.tracer.cheapest(sink, self.poses, domains, by_side, around)
                if way is None:
                    self._dark = None if limits else sink
                    return None
                at_least += way.price
                ways.append(way)
            if len(self._lamps) > 1:
                # Power of another colour may pass through a tile the other way, and must not pay twice.
                prices = by_side.min(axis=2)
        if at_least >= self._price:
            return None
        cells, wanted = (
            np.concatenate([way.cells for way in ways]),
            np.concatenate([way.turns for way in ways]),
        )
        turns = self.prices.cheapest[self.periods, domains]
        turns[cells] = wanted
        torn = cells[turns[cells] != wanted]
        if len(torn):
            return _Branch(at_least, len(torn), next(self._ages), limits, int(torn[0]), int(turns[torn[0]]))
        blamed = self._spoilers(turns)
        if blamed is None:
            if (price := self.position.price(turns)) < self._price:
                self._best, self._price = turns, price
            if price <= at_least:
                return None
            blamed = [int(cells[(self._turn_prices[cells, wanted] - floor[cells]).argmax()])]
        cell = next((cell for cell in blamed if domains[cell] & (domains[cell] - 1)), NO_CELL)
        return (
            None
            if cell == NO_CELL
            else _Branch(at_least, 0, next(self._ages), limits, cell, int(turns[cell]))
        )

    def _spoilers(self, turns: Turns) -> list[int] | None:
        """Cells of which one must turn otherwise, to undo a short or a loop that the goal forbids."""
        if not self.goal.no_shorts and not self.goal.no_loops:
            return None
        board = self.board
        power = self.position.after(turns)
        if self.goal.no_loops and power.loops:
            return np.flatnonzero(power.looped.any(axis=1)).tolist()
        if not self.goal.no_shorts or not power.shorts:
            return None
        sources = board.source_cells[board.gives[board.source_cells] & EVERY_COLOUR != 0]
        colour = board.gives[sources[is_short(power.live[sources]).any(axis=1)][0]]
        steps = power.flood(sources[board.gives[sources] == colour])
        reached = [
            wire for wire in power.wires_of(sources[board.gives[sources] != colour]) if steps[wire] >= 0
        ]
        return [
            wire // board.poses.most_wires
            for wire in power.way_back(min(reached, key=steps.__getitem__), steps)
        ]

    def route(self, turns: Turns) -> Route:
        """Each lamp's shortest way in a solution."""
        poses, as_it_is = self.board.turned(self.poses, turns), np.ones_like(self.domains)
        prices, route = np.empty(self.tracer.shape, np.int32), {}
        for sink in self.sinks:
            prices[:, 0] = 1
            way = self.tracer.cheapest(sink, poses, as_it_is, prices, self.board.around)
            assert way
            route[sink] = self.tracer.ends_of(way)
        return route

    def _find_rival(self, turns: Turns, route: Route, budget: Budget) -> tuple[bool | None, Turns | None]:
        """Whether the route is the only one. It is, if no solution can do without one of its connections."""
        if len(route) > 1 and (rival := self._move_one_way(turns, route, budget)) is not None:
            return False, rival
        needed: set[int] = set()
        for sink, ends in route.items():
            while doubtful := [end for end in ends if end not in needed]:
                if budget.expired:
                    return None, None
                way = self.tracer.bypass(sink, self.poses, self.domains, doubtful)
                if way is None:
                    needed.update(doubtful)
                    break
                used = set(self.tracer.ends_of(way))
                end = next(end for end in doubtful if end not in used)
                around = self.board.around.copy()
                around.put([end, self.board.opposite[end]], NO_CELL)
                if (rival := self._search(around, budget, None, shortest=False)) is not None:
                    return False, rival
                if self._at_least >= 0:
                    return None, None
                needed.add(end)
        return True, None

    def _move_one_way(self, turns: Turns, route: Route, budget: Budget) -> Turns | None:
        """A solution with one lamp's way changed and the rest left alone: the usual rival, and quick to find."""
        board, users = self.board, Counter(end for ends in route.values() for end in ends)
        on_route = np.array([*users, *board.opposite[list(users)]]) // board.width
        for sink, ends in route.items():
            own = [end for end in ends if users[end] == 1]
            domains, loose = self.domains.copy(), np.array(own, int) // board.width
            domains[on_route] = 1 << turns[on_route]
            domains[loose] = self.domains[loose]
            if budget.expired or not own or not (way := self.tracer.bypass(sink, self.poses, domains, own)):
                continue
            rival = turns.copy()
            rival[way.cells] = way.turns
            is_whole = (rival[way.cells] == way.turns).all() and self._spoilers(rival) is None
            if is_whole and self.position.after(rival).lit_cells.issuperset(self.sinks):
                used = [end for ends in self.route(rival).values() for end in ends]
                if users.keys() - used - set(board.opposite[used].tolist()):
                    return rival
        return None

    def _parting(self, route: Route, other: Route) -> list[int]:
        """The cells on which two routes differ."""
        ours, theirs = ({end for way in each.values() for end in way} for each in (route, other))
        ends = np.array(list(ours ^ theirs), np.intp)
        return np.unique(np.concatenate([ends, self.board.opposite[ends]]) // self.board.width).tolist()  # type: ignore[no-any-return]
