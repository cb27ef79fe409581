"""Choosing a seed for a player, so that no board is dealt whose `par` is past the limit on moves."""

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.limit_terms import limits_of
from puzzlet.engine.game import Game, fresh_seed
from puzzlet.engine.node_tree import Node
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.world import World

_MOST_DEALS = 1_000
_MOST_SECONDS = 10


def start_fairly(puzzle: Puzzle, seed: int | None = None) -> Game:
    """A game on this seed, or on a new and fair one. If none is found, it is the nearest to fair."""
    budget, game = Budget(_MOST_SECONDS), puzzle.start(fresh_seed() if seed is None else seed)
    # This also works out the pars, which would otherwise hold up the game's first save.
    lacking = moves_lacking(game.world)
    for _ in range(_MOST_DEALS if seed is None else 0):
        if lacking <= 0 or budget.expired or not game.world.has_chance:
            break
        other = puzzle.start(fresh_seed())
        if (fewer := moves_lacking(other.world)) < lacking:
            game, lacking = other, fewer
    return game


def moves_lacking(world: World) -> float:
    """By how many moves the boards' pars are past the tightest limit. 0 or less if they are within all."""
    pars = {node: _par(world, node) for node in world.scene.nodes}

    def needed(node: Node) -> float:
        terms = node.spec.win.terms() if node.spec.win else []
        about = [{world.scene.locate(name)[0] for name in term.names} for term in terms]
        children = (each for each in node.children.values() if {each} in about)
        return pars[node] + sum(map(needed, children))

    limits = (limit for node in world.scene.nodes for limit in limits_of(world.scene, node))
    binding = (limit for limit in limits if limit.fact == "moves" and limit.is_fixed)
    return max((needed(limit.owner) - limit.left(world.facts) for limit in binding), default=0)


def _par(world: World, node: Node) -> float:
    """The rule's own fact, even where a var of that name hides it."""
    state = world.nodes[node.index]
    pairs = zip(state.rules, state.states, strict=True)
    return sum(
        float(rule.facts(each).get("par", 0))
        for rule, each in pairs
        if not rule.drives and "par" in rule.fact_info
    )
