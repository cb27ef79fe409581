"""Solving a board that must have no leaks."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from puzzlet.analysis.kit import Budget, count_work
from puzzlet.plugin import paced
from puzzlet_rules.rotate_connect.poses import Flags, Numbers
from puzzlet_rules.rotate_connect.power import Indices
from puzzlet_rules.rotate_connect.solver import deduction
from puzzlet_rules.rotate_connect.solver.backtracking import WORK_OF_A_VISIT, search
from puzzlet_rules.rotate_connect.solver.deducer import GRADES, Deducer
from puzzlet_rules.rotate_connect.solver.deduction import FAILED, GOING, HARD, SOLVED, UNLIMITED
from puzzlet_rules.rotate_connect.solver.goals import Goal
from puzzlet_rules.rotate_connect.solver.groups import independent_groups
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Finding, Position

_MOST_COUNTED = 500
_LARGEST_COUNT = 10**15
_POLISHING_SHARE = 0.1
_FIRST_WORK, _MOST_WORK = 4_000, 2_000_000
_WORK_A_MICROSECOND = 50
_FAULTS = {
    deduction.NO_FIT: "No turn of {} fits the tiles around it.",
    deduction.LOOP: "However {} turns, it closes a loop or cuts wires off.",
    deduction.ISLAND: "The wires through {} close up, cut off from the rest.",
    deduction.SHORT: "The wires through {} must join sources of different colours.",
}


class _Group:
    """Open cells that bear on each other, and what is known of their arrangements."""

    def __init__(self, cells: Numbers, first: Numbers, price: int, at_least: int) -> None:
        self.cells, self.best, self.price, self.at_least = cells, first, price, at_least
        self.rival: Numbers | None = None
        self.count: int | None = None
        self.varies: Flags = np.zeros(len(cells), np.bool_)

    def add(self, turns: Numbers, price: int) -> None:
        differs = turns != self.best
        if differs.any():
            self.varies |= differs
            if price < self.price:
                self.best, self.price, turns = turns, price, self.best
            self.rival = turns


class NetworkSearch:
    def __init__(self, position: Position, goal: Goal) -> None:
        self.position, self.goal = position, goal
        self.board, self.prices, self.periods = position.board, position.prices, position.periods
        self.deducer = Deducer(self.board, position.poses, position.free, goal)
        self._choices = np.empty((self.board.count, 3), np.int64)
        self._blame = np.zeros(self.board.count, np.int64)
        self._leaning = np.zeros(self.board.count, np.int32)
        self._exhausted = False

    def run(self, budget: Budget, polish: bool = True) -> Finding:
        """With `polish`, go on from the first solution to count them and find the shortest."""
        deducer = self.deducer
        if reason := self._miscount():
            return Finding("unsolvable", reason=reason)
        outcome = deducer.deduce(self.position.poses, HARD, lambda: budget.expired)
        if outcome == FAILED:
            fault, cell = deducer.net.status[[deduction.FAULT, deduction.BLAMED]].tolist()
            reason = _FAULTS[fault].format(self.board.names([cell]))
            if fault == deduction.LOOP and len(self.board.sources) > 1:
                reason = f"However {self.board.names([cell])} turns, it closes a loop or leaves wires without power."
            return Finding("unsolvable", reason=reason, marked=[cell])
        if outcome == GOING:
            return Finding("unknown")
        turns = self.prices.cheapest[self.periods, deducer.domains]
        order, is_direct = self._order(turns)
        at_least = self.prices.least[self.periods, deducer.domains]
        if outcome == SOLVED and not self._lights_lamps(turns):
            return Finding("unsolvable", reason="The one arrangement that connects leaves a lamp dark.")
        groups = []
        for cells in independent_groups(deducer, self.goal):
            first = next(self._arrangements(cells, lambda: budget.expired, restarts=True), None)
            if first is None and not self._exhausted:
                return Finding("unknown", at_least=int(at_least.sum()))
            if first is None:
                reason = f"No arrangement of {self.board.names(cells)} meets the goal."
                return Finding("unsolvable", reason=reason, marked=cells.tolist())
            groups.append(_Group(cells, first, self._price(cells, first), int(at_least[cells].sum())))
        difficulty = GRADES[HARD if self._blame.any() else deducer.hardest]
        at_least[deducer.open_cells] = 0
        if polish:
            self._polish(groups, budget)
        for group in groups:
            turns[group.cells] = group.best
        bound = int(at_least.sum()) + sum(group.at_least for group in groups)
        found = Finding("solvable", turns, order, bound, is_direct, difficulty=difficulty)
        return self._with_rivals(found, groups)

    def _order(self, turns: Numbers) -> tuple[Indices, bool]:
        """The cells in the order of deduction, so that a player could have found each hint.

        A cell that must turn in every solution goes last, so the game cannot be won sooner. The flag says
        whether there was one.
        """
        stamps = self.deducer.net.notes[: self.board.count, deduction.STAMP].copy()
        stamps[self.deducer.open_cells] = UNLIMITED
        forced = np.flatnonzero((turns != 0) & (stamps != UNLIMITED))
        if len(forced):
            stamps[forced[stamps[forced].argmax()]] = UNLIMITED + 1
        return stamps.argsort(kind="stable"), len(forced) > 0

    def _miscount(self) -> str:
        deducer, goal = self.deducer, self.goal
        if goal.powered and not deducer.source_wires:
            return "No source has a wire, so nothing can be powered."
        if deducer.ends % 2:
            return f"The tiles have {deducer.ends:,} wire ends, an odd number, so one is always loose."
        if goal.no_loops and deducer.networks < min(1, deducer.wires):
            return f"The tiles have {2 - 2 * deducer.networks:,} wire ends too many to join without a loop."
        if goal.powered and deducer.networks > deducer.source_wires:
            lacking = 2 * (deducer.networks - deducer.source_wires)
            return f"The tiles have {lacking:,} wire ends too few to join every wire to a source."
        return ""

    def _lights_lamps(self, turns: Numbers) -> bool:
        return not self.goal.lit or self.position.after(turns).all_lit

    def _price(self, cells: Numbers, turns: Numbers) -> int:
        return int(self.prices.of_turn[self.periods[cells], turns].sum())

    def _arrangements(
        self,
        cells: Numbers,
        out_of_time: Callable[[], bool],
        beat: _Group | None = None,
        restarts: bool = False,
    ) -> Iterator[Numbers]:
        """Each in turn, or each that is cheaper than the best of `beat`. `_exhausted` tells why it ended."""
        net, prices, outcome, order = self.deducer.net, self.prices, FAILED, cells
        tables = self._choices, self._blame, self._leaning, prices.cheapest, prices.least
        patience = _FIRST_WORK + WORK_OF_A_VISIT * len(cells)
        self._exhausted, spent, used, run = False, 0, len(cells), 1
        while not out_of_time():
            if outcome == FAILED:
                # Where there has been trouble comes first, so that other choices are not made again for it.
                order = cells[np.argsort(-self._blame[cells], kind="stable")]
            work = min(patience, _MOST_WORK)
            with paced(used // WORK_OF_A_VISIT):
                outcome = search(net, order, *tables, beat.price if beat else UNLIMITED, work, outcome)
            if outcome == FAILED:
                self._exhausted = True
                return
            if outcome == SOLVED:
                # A group with lamps to light is the only one, so every domain is then a single turn.
                if not self.goal.lit or self._lights_lamps(
                    prices.cheapest[self.periods, self.deducer.domains]
                ):
                    yield prices.cheapest[self.periods[cells], self.deducer.domains[cells]]
                continue
            spent, used = spent + work, work
            count_work(work / _WORK_A_MICROSECOND)
            if restarts and spent >= patience * (run & -run):
                # Mostly short runs, and now and then a long one, which is what a proof needs.
                outcome, spent, run = FAILED, 0, run + 1
                self._blame[cells] -= self._blame[cells] // 4

    def _polish(self, groups: list[_Group], budget: Budget) -> None:
        """Count solutions and look for a shorter one. Once a second is known, that gets only a share of the time."""
        clocks = [budget]

        def out_of_time() -> bool:
            return clocks[-1].expired

        groups = sorted(groups, key=lambda group: len(group.cells))
        for group in groups:
            # Starting from a solution, the search meets those near it without going astray first.
            count, self._leaning[group.cells] = 0, 1 << group.best
            for count, turns in enumerate(self._arrangements(group.cells, out_of_time), 1):
                group.add(turns, self._price(group.cells, turns))
                if group.rival is not None and len(clocks) == 1:
                    clocks.append(budget.share(_POLISHING_SHARE))
                if count == _MOST_COUNTED:
                    break
            if self._exhausted:
                group.count, group.at_least = count, group.price
        for group in (group for group in groups if group.count is None):
            for turns in self._arrangements(group.cells, out_of_time, group, restarts=True):
                group.add(turns, self._price(group.cells, turns))
            if self._exhausted:
                group.at_least = group.price

    def _with_rivals(self, found: Finding, groups: list[_Group]) -> Finding:
        assert found.turns is not None
        counts = [group.count for group in groups if group.count]
        if len(counts) == len(groups) and math.prod(counts) <= _LARGEST_COUNT:
            found.details["solutions"] = math.prod(counts)
            found.unique = math.prod(counts) == 1
        for group in groups:
            if group.rival is not None and found.rival is None:
                found.unique, found.rival = False, found.turns.copy()
                found.rival[group.cells] = group.rival
        if found.unique is False:
            doubtful = [group.cells[group.varies] if group.count else group.cells for group in groups]
            found.marked = np.sort(np.concatenate(doubtful)).tolist()
        return found
