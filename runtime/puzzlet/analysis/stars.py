"""Proving that a star cannot be earned."""

import math
from dataclasses import replace

from puzzlet import limits
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.limit_terms import is_fixed, joined, limit_in
from puzzlet.analysis.search import BreadthFirst
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.verdicts import Judgement, judge
from puzzlet.engine.node_tree import Scene
from puzzlet.engine.world import World
from puzzlet.script import Expression, Range, truth_range

_MOST_POSITIONS = 5_000


def why_out_of_reach(world: World, star: Expression, won: Judgement, budget: Budget | None) -> str | None:
    """A sentence if it is proved that no win of this deal earns the star. `budget` allows searching for it."""
    scene = world.scene
    assert won.end
    if star.evaluate(won.end.facts):
        return None
    for term in scene.with_scores(star).terms():
        limit = limit_in(term, scene, loses=False)
        if (
            limit
            and limit.name == "moves"
            and limit.is_fixed
            and limit.left(world.facts) < won.answer.at_least
        ):
            least = f"{won.answer.at_least} is proved shortest" if won.answer.optimal else ""
            least = least or f"a win takes at least {won.answer.at_least}"
            return f"It needs a win in {_moves(int(limit.left(world.facts)))}, and {least}."
    if not _may_hold(world, star, won.answer.at_least):
        return f"A win takes at least {_moves(won.answer.at_least)}, and then it cannot hold."
    if budget is None:
        return None
    if (stricter := _with_star_in_win(world, star)) is not None:
        found = judge(stricter, budget.share(0.6), proving=0)
        if found.answer.verdict == "unsolvable":
            return found.answer.reason or "No win meets it."
        if found.end and _earns(world, star, found):
            return None
    answer = BreadthFirst(world, SearchGraph(world, star), budget, _MOST_POSITIONS).run()
    return "Every way to play was tried, and no win meets it." if answer.verdict == "unsolvable" else None


def _may_hold(world: World, star: Expression, least_moves: int) -> bool:
    """Whether a star on, say, a score that falls with each move can hold after so many."""
    scene, facts = world.scene, world.facts
    condition = scene.with_scores(star)

    def bounds(name: str) -> Range:
        if name == "moves":
            return world.nodes[0].moves + least_moves, limits.NUMBER
        if is_fixed(name, scene):
            return facts[name], facts[name]
        return (0, limits.NUMBER) if name == "seconds" else (-math.inf, math.inf)

    has_text = any(isinstance(facts.get(name), str) for name in condition.names)
    return has_text or truth_range(condition.root, bounds)[1]


def _moves(count: int) -> str:
    return f"{count} move{'' if count == 1 else 's'}"


def _earns(world: World, star: Expression, found: Judgement) -> bool:
    graph = SearchGraph(world, star)
    return graph.is_goal(graph.follow(world, found.answer.moves)[0])


def _with_star_in_win(world: World, star: Expression) -> World | None:
    """The puzzle in which the star is a goal too. If that cannot be won, the star cannot be earned.

    None where the win itself may change what the star reads.
    """
    scene, root = world.scene, world.scene.root.spec
    names = scene.with_scores(star).names
    if "won" in scene.listeners or names & {"won", "stars"} or scene.has_variants or root.win is None:
        return None
    spec = replace(root, win=joined("and", (root.win.root, star.root)))
    return replace(world, scene=Scene((spec,), world.seed))
