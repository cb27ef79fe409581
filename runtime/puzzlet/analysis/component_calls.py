"""Calling on components' own solvers and bots, so that one that fails is named."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, TypeVar

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.solver_api import Answer
from puzzlet.engine.world import World

Result = TypeVar("Result")


def problems_in(
    world: World, budget: Budget, guide: Distance | None = None, *, idle_too: bool = False
) -> Iterator[Problem[Any]]:
    """One for each rule that takes moves now or, with `idle_too`, for each that has any."""
    for node, state in zip(world.scene.nodes, world.nodes, strict=True):
        if idle_too or world.is_active(node):
            for index, rule in enumerate(state.rules):
                if not rule.drives:
                    yield Problem(world, node, index, budget, guide)


def ask(
    problem: Problem[Any], extra: Literal["solver", "bots"], question: Callable[[Any], Result]
) -> Result | None:
    """None if the component has no such extra."""
    reference, spec = getattr(problem.rule, extra), problem._node.spec.board_spec
    if reference is None or spec is None:
        return None
    with spec.rules[problem.index].guarded():
        return question(problem.rule.extra(reference)())


def solver_answer(problem: Problem[Any], budget: Budget, proving: float = 0) -> Answer | None:
    """What the component's solver finds in this time. Nothing in it has been checked."""
    problem = problem.with_budget(budget)
    problem.proving = proving
    answer: Answer | None = ask(problem, "solver", lambda solver: solver.solve(problem))
    return answer
