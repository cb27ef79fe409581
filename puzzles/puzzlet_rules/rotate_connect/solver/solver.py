"""The solver, as the runtime sees it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

import puzzlet
from puzzlet.analysis.kit import Answer, Problem, Solver
from puzzlet_rules.rotate_connect.rule import STEPS, RotateConnect
from puzzlet_rules.rotate_connect.solver.goals import Goal, read_goal
from puzzlet_rules.rotate_connect.solver.move_order import geared_moves, in_safe_order, is_geared
from puzzlet_rules.rotate_connect.solver.strategy import find
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Position, prices_for
from puzzlet_rules.rotate_connect.state import State

_WARM_UPS = (
    # Two ways round a square: it takes a search.
    "rules: [{type: rotate-connect, tiles: [1 1, 1 1]}]\nwin: leaks == 0",
    "grid: {size: [5, 5]}\nwin: all_lit\n"
    "rules: [{type: rotate-connect, generate: {decoys: 3}, sources: [A1], sinks: [E5]}]",
)


def position_of(problem: Problem[RotateConnect]) -> tuple[Position, Goal]:
    """The board and the goal, as the searches take them."""
    rule, power = problem.rule, problem.rule.power(problem.state)
    position = Position(
        rule.board, power.poses, rule.turnable(problem.state), prices_for(rule.settings.directions)
    )
    return position, read_goal(problem.goals, power.tiles, power.sinks)


class WiresSolver(Solver[RotateConnect]):
    def solve(self, problem: Problem[RotateConnect]) -> Answer | None:
        position, goal = position_of(problem)
        found = find(position, goal, problem.budget)
        if found is None:
            return None
        if found.turns is None:
            return Answer(found.verdict, at_least=found.at_least, reason=found.reason, marked=found.marked)
        if is_geared(problem):
            return Answer("solvable", geared_moves(problem, found), difficulty=found.difficulty)
        moves = position.moves(found.turns, found.order)
        if problem.hazards:
            moves = in_safe_order(problem, moves) or self._without_shorts(problem, position, goal) or moves
        return Answer(
            "solvable",
            moves,
            optimal=len(moves) == found.at_least or None,
            direct=found.is_direct and not problem.hazards,
            unique=found.unique,
            difficulty=found.difficulty,
            at_least=found.at_least,
            rival=() if found.rival is None else position.moves(found.rival),
            marked=found.marked,
            details=found.details,
        )

    @staticmethod
    def _without_shorts(problem: Problem[RotateConnect], position: Position, goal: Goal) -> list[str] | None:
        """A short circuit is what most often loses a game, and the shortest way may have one."""
        found = find(position, replace(goal, no_shorts=True), problem.budget.share(0.5))
        if found is None or found.turns is None:
            return None
        return in_safe_order(problem, position.moves(found.turns, found.order))

    def replay(self, problem: Problem[RotateConnect], moves: Sequence[str]) -> State | None:
        rule, words = problem.rule, " ".join(moves).split()
        verbs, names = words[::2], words[1::2]
        cell_of = dict(zip(rule.grid.names, range(rule.grid.count), strict=True))
        cells = np.fromiter(map(cell_of.__getitem__, names), np.intp, len(moves))
        if not set(verbs) <= set(rule.settings.directions) or not rule.turnable(problem.state)[cells].all():
            return None
        return rule.turn(
            problem.state, cells, np.fromiter(map(STEPS.__getitem__, verbs), np.intp, len(moves))
        )

    def warm_up(self) -> None:
        for text in _WARM_UPS:
            puzzlet.solve(puzzlet.loads(text))
