"""Which search a goal calls for, and what may be claimed of its result."""

import itertools
from dataclasses import replace

from puzzlet.analysis.kit import Budget
from puzzlet_rules.rotate_connect.solver.deducer import GRADES
from puzzlet_rules.rotate_connect.solver.goals import CONNECTED, Goal
from puzzlet_rules.rotate_connect.solver.networks import NetworkSearch
from puzzlet_rules.rotate_connect.solver.routes import RouteSearch
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Finding, Position

_MANY_LAMPS = 4


def find(position: Position, goal: Goal, budget: Budget) -> Finding | None:
    """None if it has nothing to say about this goal."""
    board = position.board
    if goal.lit and not board.sinks:
        return Finding("unsolvable", reason="There are no `sinks`, so `all_lit` never holds.")
    bare = board.sink_cells[board.tables.wires[position.poses[board.sink_cells]] == 0].tolist()
    if goal.lit and not goal.spare_lamps and bare:
        return Finding("unsolvable", reason=f"No wire leads into {board.names(bare)}.", marked=bare)
    goal = plainest(position, goal)
    if goal.sealed:
        found = NetworkSearch(position, goal).run(budget)
    elif goal.lit and not goal.powered:
        found = (
            _some_lamps(position, goal, budget) if goal.spare_lamps else _all_lamps(position, goal, budget)
        )
    else:
        return _guess(position, budget)
    if goal.is_all or found.unique is not False:
        return found
    # More terms in `win` can only rule solutions out, so every other proof stands.
    return replace(found, unique=None, rival=None, marked=(), details={})


def plainest(position: Position, goal: Goal) -> Goal:
    """The same goal on this board, in the form that is easiest to search for."""
    board, poses = position.board, position.poses
    if len(set(board.sources.values()) - {None}) < 2:
        goal = replace(goal, no_shorts=False)
    if goal.powered and not goal.sealed:
        wires = board.tables.wires[poses]
        # With no end to spare, powering every tile leaves no leak and no loop.
        if board.tables.ends[poses].sum() <= 2 * (wires.sum() - wires[board.source_cells].sum()):
            goal = replace(goal, sealed=True, no_loops=True)
    if goal.sealed and goal.spare_lamps:
        return replace(goal, lit=False, is_all=False)
    if goal.sealed and goal.powered and goal.lit:
        gives, takes = set(board.gives[board.source_cells]), set(board.takes[board.sink_cells])
        return replace(goal, lit=not all(given & taken for given in gives for taken in takes))
    return goal


def _all_lamps(position: Position, goal: Goal, budget: Budget) -> Finding:
    whole, sinks = Finding("unknown"), list(position.board.sinks)
    if len(sinks) >= _MANY_LAMPS:
        sealed = NetworkSearch(position, plainest(position, replace(goal, sealed=True, powered=True)))
        whole = sealed.run(budget.share(0.1), polish=False)
    found = RouteSearch(position, goal, sinks).run(budget, whole.turns)
    if found.difficulty and whole.difficulty and not found.unique:
        # Among so many lamps there is little room for false trails, and a person solves it as a network.
        found.difficulty = max(found.difficulty, whole.difficulty, key=GRADES.index)
    return found


def _some_lamps(position: Position, goal: Goal, budget: Budget) -> Finding:
    sinks = position.board.sinks
    needed, best, bounds = len(sinks) - goal.spare_lamps, Finding("unknown"), []
    for chosen in itertools.combinations(sinks, needed):
        if budget.expired:
            bounds.append(0)
            break
        found = RouteSearch(position, goal, chosen).run(budget.share(0.5), rivals=False)
        if found.verdict != "unsolvable":
            bounds.append(found.at_least)
        if found.turns is not None and (
            best.turns is None or position.price(found.turns) < position.price(best.turns)
        ):
            best = found
    if not bounds:
        return Finding(
            "unsolvable", reason=f"No {needed} of the lamps can be lit together.", marked=list(sinks)
        )
    return replace(best, at_least=min(bounds))


def _guess(position: Position, budget: Budget) -> Finding | None:
    """Any other goal is likely to be met on the way to a finished board. That proves nothing."""
    for goal in CONNECTED, Goal(lit=True):
        found = find(position, goal, budget.share(0.2))
        if found and found.turns is not None:
            return Finding("solvable", found.turns, found.order)
    return None
