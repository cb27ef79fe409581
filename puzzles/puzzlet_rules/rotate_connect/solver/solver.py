"""The solver, as the runtime sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

import puzzlet
from puzzlet.analysis.kit import Answer, Problem, Solver
from puzzlet_rules.rotate_connect.rule import STEPS, RotateConnect
from puzzlet_rules.rotate_connect.solver.goals import Goal, read_goal
from puzzlet_rules.rotate_connect.solver.move_order import geared_moves, in_safe_order, is_geared
from puzzlet_rules.rotate_connect.solver.strategy import find
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Finding, Position, prices_for
from puzzlet_rules.rotate_connect.state import State

_FOR_A_DECOY, _FOR_GEARS = 3, 2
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


def _work(position: Position, found: Finding, moves: Sequence[str]) -> float:
    """The moves, the tiles that must be thought about, and the false trails that must be seen through."""
    tiles = 0 if found.order is None else int((position.domains[found.order] > 1).sum())
    trails: int = found.details.get("look_ahead", 0) + _FOR_A_DECOY * found.details.get("decoys", 0)
    return len(moves) + tiles / 2 + trails


class WiresSolver(Solver[RotateConnect]):
    def solve(self, problem: Problem[RotateConnect]) -> Answer | None:
        position, goal = position_of(problem)
        found = find(position, goal, problem.budget)
        if found is None:
            return None
        if found.turns is None:
            return Answer(found.verdict, at_least=found.at_least, reason=found.reason, marked=found.marked)
        if is_geared(problem):
            moves = geared_moves(problem, found)
            return Answer(
                "solvable",
                moves,
                difficulty=found.difficulty,
                work=_FOR_GEARS * _work(position, found, moves),
            )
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
            work=_work(position, found, moves),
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

    def warnings(self, problem: Problem[RotateConnect]) -> Iterator[str]:
        written = problem.rule.settings.par
        if not problem.reads("par"):
            return
        if is_geared(problem):
            yield "The fact `par` does not count gears, so the shortest win may be longer."
        elif written is not None and not problem.state.origin:
            answer = self.solve(problem)
            if answer and answer.optimal and len(answer.moves) != written:
                yield f"Its rule has `par: {written}`, but the shortest win now takes {len(answer.moves)} moves."

    def warm_up(self) -> None:
        for text in _WARM_UPS:
            puzzlet.solve(puzzlet.loads(text))
