"""The solver: which search a goal calls for, and what may be claimed of its result."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from puzzlet.analysis.kit import Answer, Budget, Problem, Solver
from puzzlet_rules.rotate_connect.board import Wiring
from puzzlet_rules.rotate_connect.rule import STEPS, RotateConnect
from puzzlet_rules.rotate_connect.solving.goals import CONNECTED, Goal, read_goal
from puzzlet_rules.rotate_connect.solving.networks import NetworkSearch
from puzzlet_rules.rotate_connect.solving.routes import RouteSearch
from puzzlet_rules.rotate_connect.solving.turning import Finding, Turns, prices_for, write_moves

_MANY_LAMPS = 4


class WiresSolver(Solver[RotateConnect]):
    def solve(self, problem: Problem[RotateConnect]) -> Answer | None:
        rule, state = problem.rule, problem.state
        power = rule.power(state)
        goal = read_goal(problem.goals, power.tiles, power.sinks)
        found = find(rule, state, goal, problem.budget)
        if found is None:
            return None
        if found.turns is None:
            return Answer(found.verdict, at_least=found.at_least, reason=found.reason, marked=found.marked)
        moves = moves_for(rule, state, found.turns, found)
        return Answer(
            "solvable",
            moves,
            optimal=len(moves) == found.at_least or None,
            unique=found.unique,
            difficulty=found.difficulty,
            at_least=found.at_least,
            rival=() if found.rival is None else moves_for(rule, state, found.rival),
            marked=found.marked,
            details=found.details,
        )

    def replay(self, problem: Problem[RotateConnect], moves: Sequence[str]) -> Wiring | None:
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
        from puzzlet_rules.rotate_connect.generating.warming import warm_up

        warm_up()


def find(rule: RotateConnect, state: Wiring, goal: Goal, budget: Budget) -> Finding | None:
    board, poses, free = rule.board, rule.poses(state), rule.turnable(state)
    prices = prices_for(rule.settings.directions)
    if goal.lit and not board.sinks:
        return Finding("unsolvable", reason="There are no `sinks`, so `all_lit` never holds.")
    if goal.powered and not goal.sealed:
        whole = NetworkSearch(board, poses, free, replace(goal, sealed=True, no_loops=True), prices)
        # With no end to spare, powering every tile leaves no leak and no loop.
        if whole.reasoner.ends <= 2 * (whole.reasoner.wires - whole.reasoner.source_wires):
            goal = whole.goal
    if goal.sealed:
        found = NetworkSearch(board, poses, free, goal, prices).run(budget)
    elif goal.lit and not goal.powered:
        known = None
        if len(board.sinks) >= _MANY_LAMPS:
            sealed = NetworkSearch(board, poses, free, replace(goal, sealed=True, powered=True), prices)
            known = sealed.run(budget.share(0.1), polish=False).turns
        found = RouteSearch(board, poses, free, goal, prices).run(budget, known)
    else:
        return _guess(rule, state, budget)
    # More terms in `win` can only rule solutions out.
    return (
        found
        if goal.is_all or found.unique is not False
        else replace(found, unique=None, marked=(), details={})
    )


def _guess(rule: RotateConnect, state: Wiring, budget: Budget) -> Finding | None:
    """Any other goal is likely to be met on the way to a finished board. That proves nothing."""
    for goal in CONNECTED, Goal(lit=True):
        found = find(rule, state, goal, budget.share(0.2))
        if found and found.turns is not None:
            return Finding("solvable", found.turns, found.order)
    return None


def moves_for(rule: RotateConnect, state: Wiring, turns: Turns, found: Finding | None = None) -> list[str]:
    periods = rule.board.tables.period.take(state.start_poses)
    steps = prices_for(rule.settings.directions).steps[periods, turns]
    return write_moves(
        rule.grid, steps, np.flatnonzero(steps) if found is None or found.order is None else found.order
    )
