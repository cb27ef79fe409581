"""Solving a scene a board at a time, each with its own solver. It finds wins, and proves nothing."""

from collections.abc import Iterator
from operator import methodcaller
from typing import NamedTuple

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.search import guided_search
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.solver_api import Answer, Difficulty
from puzzlet.engine.world import World

_GRADES: tuple[Difficulty | None, ...] = (None, "easy", "medium", "hard")


class _Progress(NamedTuple):
    world: World
    moves: list[str]
    difficulty: Difficulty | None


def compose(world: World, budget: Budget, positions: SearchGraph, skip_solvers: bool = False) -> Answer:
    """Depth first over the order in which the boards are solved."""
    seen = {positions.key(world)}
    trail = [_onward(_Progress(world, [], None), budget, positions, skip_solvers)]
    while trail and not budget.expired:
        progress = next(trail[-1], None)
        if progress is None:
            trail.pop()
        elif progress.world.status == "won":
            return Answer("solvable", progress.moves, difficulty=progress.difficulty)
        elif progress.world.status == "playing" and (key := positions.key(progress.world)) not in seen:
            seen.add(key)
            trail.append(_onward(progress, budget, positions, skip_solvers))
    return Answer("unknown")


def next_board(world: World, budget: Budget, positions: SearchGraph) -> list[str]:
    """Moves that win some child: all that can be planned where the scene itself has no `win`."""
    progress = next(_onward(_Progress(world, [], None), budget, positions, skip_solvers=False), None)
    return progress.moves if progress else []


def _onward(
    sofar: _Progress, budget: Budget, positions: SearchGraph, skip_solvers: bool
) -> Iterator[_Progress]:
    def after(answer: Answer, moves: list[str]) -> _Progress:
        world, played = positions.follow(sofar.world, moves, budget)
        return _Progress(
            world, sofar.moves + played, max(sofar.difficulty, answer.difficulty, key=_GRADES.index)
        )

    problems = list(problems_in(sofar.world, budget))
    distance, detours = Distance(sofar.world), []
    for problem in [] if skip_solvers else problems:
        problem.budget = budget.share(0.3)
        answer = ask(problem, "solver", methodcaller("solve", problem))
        if answer and answer.moves:
            progress = after(answer, list(map(problem.in_full, answer.moves)))
            # A board that is dealt again at each win would otherwise be solved for ever, and no other.
            if distance(progress.world) < distance(sofar.world):
                yield progress
            else:
                detours.append(progress)
    yield from detours
    # What no solver has dealt with: a plugin's board, geared tiles, or the last few moves of the whole.
    nodes = dict.fromkeys(
        [*(problem.node for problem in problems if problem.node.parent), sofar.world.scene.root]
    )
    for node in (each for each in nodes if each.spec.win):
        answer = guided_search(sofar.world, budget.share(0.3), positions, node)
        if answer.moves:
            yield after(answer, list(answer.moves))
