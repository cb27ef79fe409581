"""Calling on components' own solvers and bots, so that one that fails is named."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, TypeVar

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.problem import Problem
from puzzlet.engine.world import World

Result = TypeVar("Result")


def problems_in(world: World, budget: Budget, guide: Distance | None = None) -> Iterator[Problem[Any]]:
    """One for each rule that takes moves now."""
    for node, state in zip(world.scene.nodes, world.nodes, strict=True):
        if world.is_active(node):
            for index, rule in enumerate(state.rules):
                if not rule.drives:
                    yield Problem(world, node, index, budget, guide)


def ask(
    problem: Problem[Any], extra: Literal["solver", "bots"], question: Callable[[Any], Result]
) -> Result | None:
    """None if the component has no such extra."""
    reference, spec = getattr(problem.rule, extra), problem.node.spec.board_spec
    if reference is None or spec is None:
        return None
    with spec.rules[problem.index].guarded():
        return question(problem.rule.extra(reference)())
