"""Choosing a method for each independent part of a board, and putting the results together."""

from collections.abc import Sequence

import numpy as np

from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.bfs import MOST_KEPT, SMALL, search, searchable
from puzzlet_rules.linked_move.solver.effort import IMPOSSIBLE, NEVER, Effort, Found, Press
from puzzlet_rules.linked_move.solver.large_boards import beam, by_algebra, reckon
from puzzlet_rules.linked_move.solver.model import Machine
from puzzlet_rules.linked_move.solver.modular import solve_wrapped
from puzzlet_rules.linked_move.state import Heights


def goals_for(machine: Machine, target: Heights | None) -> Numbers:
    """The winning arrangements, a row each. No target stands for `same`."""
    if target is not None:
        return target.astype(np.int64)[machine.cells][None]
    return np.broadcast_to(np.arange(machine.track.size)[:, None], (machine.track.size, machine.count))


def shortest(
    machine: Machine, start: Numbers, goals: Numbers, effort: Effort, enough: int = 1
) -> list[Found]:
    """What is known of the way to each row of `goals`. It may settle for the nearest `enough` of them."""
    plans: list[list[Press] | None] = [[] for _ in goals]
    bounds = [0] * len(goals)
    for pieces, part in machine.parts((goals != start).any(axis=0)):
        alive = [goal for goal, bound in enumerate(bounds) if bound < NEVER]
        if not alive or not effort.spend(150):
            return [Found(None, bound) for bound in bounds]
        own = goals[np.array(alive)[:, None], pieces]
        results = _solve_part(part, start[pieces], own, effort, enough if part is machine else len(own))
        for goal, found in zip(alive, results, strict=True):
            bounds[goal] += found.at_least
            if found.plan is None:
                plans[goal] = None
            elif (plan := plans[goal]) is not None:
                plan += found.plan
    return list(map(Found, plans, bounds))


def nearest(results: Sequence[Found]) -> Found:
    """What is known of the way to any of the goals."""
    return Found(min(results, key=lambda found: found.length).plan, min(found.at_least for found in results))


def _solve_part(
    machine: Machine, start: Numbers, goals: Numbers, effort: Effort, enough: int
) -> Sequence[Found]:
    if not machine.move_count:
        return [IMPOSSIBLE if (goal != start).any() else Found([]) for goal in goals]
    # A generator has no kernel, so it tries to do without a search sooner.
    if machine.track.wraps:
        results = solve_wrapped(machine, start, goals, effort)
    elif searchable(machine, MOST_KEPT if effort.may_compile else SMALL):
        if machine.track.stops and not machine.fits(SMALL):
            # Most such boards are settled here, sooner than the kernel is loaded.
            counted = [by_algebra(machine, start, goal, effort) for goal in goals]
            if all(each.settled for each in counted):
                return counted
        return search(machine, start, goals, enough, effort)
    else:
        results = [Found() if effort.expired else reckon(machine, start, goal, effort) for goal in goals]

    def is_open() -> bool:
        settled = nearest(results).settled if enough < len(goals) else all(each.settled for each in results)
        return not settled and not effort.expired

    if effort.may_compile and not machine.track.wraps:
        for goal in sorted(range(len(goals)), key=lambda goal: results[goal].at_least):
            wanted = nearest(results) if enough < len(goals) else results[goal]
            if is_open() and wanted.plan is None and not results[goal].impossible:
                results = [*results]
                results[goal] = results[goal].merged(beam(machine, start, goals[goal], effort))
    if is_open() and searchable(machine) and (effort.may_compile or machine.fits(SMALL)):
        results = list(map(Found.merged, results, search(machine, start, goals, enough, effort)))
    return results
