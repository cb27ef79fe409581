"""The component's solver."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from puzzlet.analysis.kit import Answer, Problem, Solver
from puzzlet.plugin import Move, PuzzleError
from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.settings import SIGNS
from puzzlet_rules.linked_move.solver.bfs import MOST_KEPT, SMALL, Search, Space, expand, searchable
from puzzlet_rules.linked_move.solver.effort import Effort, Found, Press
from puzzlet_rules.linked_move.solver.explain import explain
from puzzlet_rules.linked_move.solver.goals import Goal
from puzzlet_rules.linked_move.solver.model import Machine
from puzzlet_rules.linked_move.solver.shortest import goals_for, nearest, shortest
from puzzlet_rules.linked_move.solver.work import work
from puzzlet_rules.linked_move.state import STOPPED, State

_WORK_ON_A_MOVE = 10
_WORK_ON_A_REASON = 15_000
_WORK_ON_A_RIVAL = 100_000


class LinkedSolver(Solver[LinkedMove]):
    def solve(self, problem: Problem[LinkedMove]) -> Answer | None:
        try:
            return _Solving(problem).answer()
        except PuzzleError:
            # A condition divides by zero somewhere. The general search knows what becomes of such moves.
            return None

    def replay(self, problem: Problem[LinkedMove], moves: Sequence[str]) -> State | None:
        heights = bytearray(problem.state.heights)
        state = problem.state._replace(heights=heights)
        for move in moves:
            if not problem.budget.spend(_WORK_ON_A_MOVE):
                return None
            for shift in problem.rule.checked_shifts(state, Move.parse(move)):
                if shift.after == STOPPED:
                    return None
                heights[shift.cell] = shift.after
        return state._replace(heights=bytes(heights))  # type: ignore[no-any-return]

    def warnings(self, problem: Problem[LinkedMove]) -> Iterator[str]:
        written = problem.rule.settings.par
        if written is not None and not problem.rule.settings.generate and problem.reads("par"):
            answer = self.solve(problem)
            if answer and answer.optimal and len(answer.moves) != written:
                yield f"Its rule has `par: {written}`, but the shortest win now takes {len(answer.moves)} moves."

    def warm_up(self) -> None:
        queue = np.zeros(1, np.int32)
        expand(np.zeros((1, 1), np.int32), np.ones(1, np.int64), np.ones(1, np.uint8), queue, queue, 0, 1, 1)


class _Solving:
    def __init__(self, problem: Problem[LinkedMove]) -> None:
        self.rule, state = problem.rule, problem.state
        self.goal = Goal(problem)
        self.budget, self.effort = problem.budget, Effort(budget=problem.budget)
        signs = [SIGNS[verb] for verb in self.rule.directions]
        self.machine = Machine.of(self.rule.grid, self.rule.track, signs, state.links, state.locked)
        self.start: Numbers = state.array[self.machine.cells].astype(np.int64)

    def answer(self) -> Answer | None:
        goal, machine = self.goal, self.machine
        if not goal.is_covered:
            return None
        if goal.is_alignment and not (goal.hazards and searchable(machine, MOST_KEPT)):
            return self.to_goals(machine, self.start, goals_for(machine, self.rule.target))
        pins = goal.pins
        # Where pieces stop one another, those that may be anywhere still matter.
        separable = pins and (len(pins) == machine.count or not machine.track.stops)
        if pins and separable and not searchable(machine, MOST_KEPT if goal.hazards else SMALL):
            pieces = np.searchsorted(machine.cells, list(pins))
            answer = self.to_goals(machine.only(pieces), self.start[pieces], np.array([list(pins.values())]))
            return answer if len(pins) == machine.count else replace(answer, unique=None)
        return self.by_conditions() if searchable(machine) else None

    def to_goals(self, machine: Machine, start: Numbers, goals: Numbers) -> Answer:
        results = shortest(machine, start, goals, self.effort, enough=2)
        best = nearest(results)
        if best.impossible:
            effort = Effort(_WORK_ON_A_REASON + 100 * machine.count, self.budget)
            reason, marked = explain(self.rule.grid, machine, start, goals, effort)
            return Answer("unsolvable", reason=reason, marked=marked)
        possible = sorted(
            (found for found in results if not found.impossible), key=lambda found: found.length
        )
        rivals = (found.plan for found in possible if found.plan and found.plan is not best.plan)
        rival = next((plan for plan in rivals if self.levels_last(plan)), None)
        return self.found(best, True if len(possible) == 1 else False if rival else None, rival)

    def levels_last(self, plan: Sequence[Press]) -> bool:
        """With `same`: whether these moves are seen, in time, to get to their end without winning on the way."""
        heights = self.start.tolist()
        for press in plan[:-1]:
            self.machine.play(heights, press)
            if self.effort.expired or all(height == heights[0] for height in heights):
                return False
        return True

    def by_conditions(self) -> Answer:
        """Search the whole board, testing `win` and `lose` in every position."""
        space, effort = Space(self.machine), self.effort
        sweep, wins = Search(space, self.start, effort), list[int]()
        for batch in filter(None, sweep.batches()):
            won, lost = self.goal.judge(space.decode(sweep.queue[batch.start : batch.stop]))
            wins += (batch.start + np.flatnonzero(won)[:2]).tolist()
            sweep.close(batch.start + np.flatnonzero(won | lost))
            if len(wins) > 1:
                break
            if wins:
                effort.work = min(effort.work, _WORK_ON_A_RIVAL)
        if not wins and sweep.exhausted:
            losing = " without losing" if self.goal.hazards else ""
            return Answer(
                "unsolvable",
                reason=f"None of the {sweep.tail:,} positions that play can reach{losing} is a win.",
            )
        if not wins:
            return self.found(sweep.unreached(), None, None)
        best, rival = sweep.plan(wins[0]), sweep.plan(wins[1]) if wins[1:] else None
        unique = False if rival else True if sweep.exhausted or self.is_one_arrangement else None
        return self.found(Found(best, len(best)), unique, rival)

    @property
    def is_one_arrangement(self) -> bool:
        return self.goal.is_alignment and self.rule.target is not None

    def found(self, best: Found, unique: bool | None, rival: Sequence[Press] | None) -> Answer:
        if best.plan is None:
            reason = f"It has too many positions to search. Any win takes at least {best.at_least} moves."
            return Answer("unknown", at_least=best.at_least, reason=reason if best.at_least > 1 else "")
        return Answer(
            "solvable",
            self.written(best.plan),
            optimal=best.optimal or None,
            unique=unique,
            work=work(self.machine, self.start, best.plan),
            at_least=best.at_least,
            rival=self.written(rival or ()),
        )

    def written(self, plan: Sequence[Press]) -> list[str]:
        verbs = {sign: verb for verb, sign in SIGNS.items()}
        return [f"{verbs[sign]} {self.rule.grid.short_name(cell)}" for cell, sign in plan]
