"""The moves that reach an arrangement, where gears or `lose` get in the way."""

import math
from contextlib import suppress

import numpy as np

from puzzlet.analysis.kit import Problem
from puzzlet.plugin import IllegalMove, Proposal
from puzzlet_rules.rotate_connect.rule import LAYER, RotateConnect
from puzzlet_rules.rotate_connect.solver.gears import moves_giving
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Finding, write_moves


def is_geared(problem: Problem[RotateConnect]) -> bool:
    """Whether another rule makes tiles turn together."""
    return any(rule.drives == LAYER for rule, _ in problem.drivers)


def geared_moves(problem: Problem[RotateConnect], found: Finding) -> list[str]:
    """No moves if the gears cannot give this arrangement."""
    assert found.turns is not None and found.order is not None
    rule = problem.rule
    free, effects = rule.turnable(problem.state), {}
    for cell in np.flatnonzero(free).tolist():
        proposal = Proposal(LAYER, {cell: 1})
        with suppress(IllegalMove):
            for driver, state in problem.drivers:
                proposal = driver.drive(state, proposal) if driver.drives == LAYER else proposal
            effects[cell] = dict(proposal.changes)
    periods = dict(enumerate(rule.board.tables.period.take(problem.state.start_poses).tolist()))
    wanted = {cell: int(found.turns[cell]) for cell in found.order.tolist() if free[cell]}
    steps = np.zeros(rule.grid.count, np.int32)
    for cell, count in (moves_giving(wanted, periods, effects, problem.budget) or {}).items():
        cycle = math.lcm(*(periods[other] for other in effects[cell] if other in wanted))
        ways = {"cw": count % cycle, "ccw": -(-count % cycle)}
        steps[cell] = min((ways[verb] for verb in rule.settings.directions), key=abs)
    return write_moves(rule.grid, steps, np.flatnonzero(steps))


def in_safe_order(problem: Problem[RotateConnect], moves: list[str]) -> list[str] | None:
    """The moves, with each put off for as long as it would lose the game."""
    left, played = list(moves), []
    while left and problem.status == "playing":
        for move in left:
            if problem.budget.expired:
                return None
            with suppress(IllegalMove):
                if (after := problem.after([move])).status != "lost":
                    break
        else:
            return None
        left.remove(move)
        played.append(move)
        problem = after
    return played
