"""One board of a scene as a puzzle of its own, without scripts, so that its solver can plan and prove."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from puzzlet.analysis.limit_terms import is_fixed, joined, limit_in, limits_of
from puzzlet.definition.spec import NODE_FACTS, NODE_METHODS
from puzzlet.engine.node_tree import Node, Scene
from puzzlet.engine.world import World
from puzzlet.script import Apply, Constant, Expression, Name, Term


def required_terms(world: World, node: Node | None = None) -> Iterator[tuple[Node, Expression]]:
    """The terms that every win must meet, each with the node whose `win` has it."""
    scene, node = world.scene, node or world.scene.root
    for term in scene.with_scores(node.spec.win).terms() if node.spec.win else ():
        yield node, term
        if isinstance(term.root, Name):
            child, fact = scene.locate(term.root.name)
            if fact == "won" and node in child.lineage[1:] and not _may_start_again(scene, child):
                yield from required_terms(world, child)


def _may_start_again(scene: Scene, node: Node) -> bool:
    return any(
        each.spec.prefix + call in scene.calls for each in node.lineage for call in ("reset", "regenerate")
    )


def is_untouched(scene: Scene, node: Node) -> bool:
    """Whether only its own moves change a board. What is proved of it alone then holds in the scene."""
    called = (method for owner, method in map(scene.locate, scene.board_calls) if owner is node)
    return set(called) <= NODE_METHODS.keys() and not _may_start_again(scene, node)


def _is_board_fact(scene: Scene, node: Node, name: str) -> bool:
    if name.startswith("$"):
        return False
    owner, fact = scene.locate(name)
    return owner is node and fact not in NODE_FACTS and fact not in node.spec.vars


def own_terms(scene: Scene, node: Node, terms: Iterable[Expression]) -> list[Expression]:
    """Those terms that are about this board, and read nothing else that can change."""

    def is_own(term: Expression) -> bool:
        others = [name for name in term.names if not _is_board_fact(scene, node, name)]
        is_steady = all(not name.startswith("$") and is_fixed(name, scene) for name in others)
        return len(others) < len(term.names) and is_steady and not term.is_random

    return list(filter(is_own, terms))


def _moves_left(world: World, node: Node) -> float:
    scene = world.scene
    limits = [limit for each in node.lineage for limit in limits_of(scene, each) if limit.sign[0] != "<"]
    required = (term for owner, term in required_terms(world) if owner in node.lineage)
    limits += filter(None, (limit_in(term, scene, loses=False) for term in required))
    binding = [
        each for each in limits if each.fact == "moves" and each.is_fixed and each.owner in node.lineage
    ]
    # A `moves == 3` that play has passed limits nothing.
    lefts = (each.left(world.facts) for each in binding)
    return min((left for left in lefts if left >= 0), default=math.inf)


def board_alone(
    world: World, node: Node, goals: list[Expression], states: tuple[Any, ...] | None = None
) -> World | None:
    """A puzzle that is won when `goals`, which are `own_terms`, hold. Its moves lack the node's name.

    `states` replaces those of the board's rules. None if the board's settings depend on the scene.
    """
    scene, spec, facts = world.scene, node.spec, world.facts
    varying = [each for each in spec.formulas if each.names]
    if varying and (node.parent or not all(_reads_only_board(scene, node, each) for each in varying)):
        return None

    def local(name: Name) -> Term:
        if _is_board_fact(scene, node, name.name):
            return replace(name, name=name.name.removeprefix(spec.prefix))
        return Constant(facts[name.name], name.text)

    text = goals[0].text
    hazards = own_terms(scene, node, scene.with_scores(spec.lose).terms("or") if spec.lose else ())
    losses = [term.substituted(local).root for term in hazards]
    if (left := _moves_left(world, node)) < math.inf:
        losses.append(Apply(">=", (Name("moves", text), Constant(int(left), text)), text))
    own = replace(
        spec,
        prefix="",
        children={},
        connections=(),
        score=None,
        stars=(),
        parts={},
        keys=spec.keys.model_copy(update={"visible": None}),
        win=joined("and", [term.substituted(local).root for term in goals]),
        lose=joined("or", losses),
    )
    state = world.nodes[node.index]
    state = state._replace(states=states or state.states, enabled=True, moves=0, status="playing")
    alone = World(Scene((own,), world.seed), world.seed, {}, (state,))
    assert own.win
    return replace(alone, nodes=(state._replace(status="won"),)) if own.win.evaluate(alone.facts) else alone


def _reads_only_board(scene: Scene, node: Node, formula: Expression) -> bool:
    return all(_is_board_fact(scene, node, name) or is_fixed(name, scene) for name in formula.names)
