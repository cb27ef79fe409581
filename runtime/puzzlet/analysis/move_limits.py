"""A whole puzzle's limit on moves, and the same puzzle with another limit."""

import math
from dataclasses import replace

from puzzlet.analysis.limit_terms import Limit, joined, limit_in, limits_of
from puzzlet.definition.spec import NodeSpec
from puzzlet.engine.node_tree import Scene
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.world import World
from puzzlet.script import Apply, Constant, Expression, Name, Term
from puzzlet.source import Text


def move_limit(world: World) -> Limit | None:
    """The tightest limit on moves in the top node's `win` and `lose`."""
    found = (each for each in limits_of(world.scene, world.scene.root) if each.fact == "moves")
    finite = [each for each in found if each.last(world.facts) < math.inf]
    return min(finite, key=lambda each: each.last(world.facts), default=None)


class _Relimited(Puzzle):
    """A puzzle with `extra` moves added to each limit on moves at its top, or with none if that is None."""

    def __init__(self, puzzle: Puzzle, extra: int | None) -> None:
        self._recipe = puzzle, extra
        variants = tuple(self._changed(spec, extra) for spec in puzzle.definition.variants)
        super().__init__(replace(puzzle.definition, variants=variants), puzzle._fixed)

    def __reduce__(self) -> tuple[type["_Relimited"], tuple[Puzzle, int | None]]:
        return _Relimited, self._recipe

    @staticmethod
    def _changed(spec: NodeSpec, extra: int | None) -> NodeSpec:
        scene = Scene((spec,), 0)

        def changed(term: Expression, loses: bool) -> Term:
            limit, text = limit_in(term, scene, loses=loses), term.text
            if limit is None or limit.fact != "moves":
                return term.root
            if extra is None:
                return Constant(not loses, text)
            bound = Apply("+", (limit.bound.root, Constant(extra, text)), text)
            return Apply(limit.sign, (Name(limit.name, text), bound), text)

        def condition(old: Expression | None, joiner: str) -> Expression | None:
            terms = [changed(term, joiner == "or") for term in old.terms(joiner)] if old else []
            kept = [term for term in terms if term != Constant(joiner == "and", Text(""))]
            return joined(joiner, kept or (terms if joiner == "and" else ()))

        return replace(spec, win=condition(spec.win, "and"), lose=condition(spec.lose, "or"))


def without_move_limit(puzzle: Puzzle) -> Puzzle:
    """The puzzle with no limit on moves in its top node's `win` and `lose`. It is for bots and solvers only."""
    return _Relimited(puzzle, None)


def with_more_moves(puzzle: Puzzle, extra: int) -> Puzzle:
    """The puzzle with those limits raised, or lowered."""
    return _Relimited(puzzle, extra)
