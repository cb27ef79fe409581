"""One component's board in a position, as its solver and its bots see it."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.heuristic import Distance
from puzzlet.definition.spec import Connection
from puzzlet.engine.node_tree import Node
from puzzlet.engine.step import step
from puzzlet.engine.world import Status, World
from puzzlet.plugin import Chance, Context, Rule
from puzzlet.script import Apply, Expression, Value

Component = TypeVar("Component", bound=Rule[Any, Any])


def last_move_allowed(term: Expression, moves: str, *, loses: bool) -> int | None:
    """If a term of `lose` or of `win` is a limit on the fact `moves`: the last move that can still win."""
    name, sign, bound = term.comparison() or ("", "", 0)
    if name != moves or isinstance(bound, str):
        return None
    if loses:
        # `win` is tested first, so the move that reaches the limit can still win.
        exact = int(bound) if bound % 1 == 0 and bound >= 0 else None
        return {">=": math.ceil(bound), ">": math.floor(bound) + 1, "==": exact}.get(sign)
    return {"<=": math.floor(bound), "<": math.ceil(bound) - 1}.get(sign)


def move_limit(win: Expression | None, lose: Expression | None) -> int | None:
    found = [last_move_allowed(term, "moves", loses=False) for term in (win.terms() if win else ())]
    found += [last_move_allowed(term, "moves", loses=True) for term in (lose.terms("or") if lose else ())]
    return min((limit for limit in found if limit is not None), default=None)


def is_time_limit(term: Expression, seconds: str, *, loses: bool) -> bool:
    """Whether a term of `lose` or of `win` is one that waiting can only make worse."""
    name, sign, _ = term.comparison() or ("", "", 0)
    return name == seconds and sign in ((">=", ">") if loses else ("<=", "<"))


class Problem(Generic[Component]):
    """Names in `win`, `lose` and `goals`, and the moves that go in and out, lack the node's own name."""

    def __init__(self, world: World, node: Node, index: int, budget: Budget, guide: Distance | None = None):
        self.world, self.node, self.index, self.budget = world, node, index, budget
        self._guide = guide
        self.rule: Component = world.nodes[node.index].rules[index]  # type: ignore[assignment]
        self.state: Any = world.nodes[node.index].states[index]

    @property
    def status(self) -> Status:
        """The node's, unless the whole game is over."""
        return (
            self.world.status if self.world.status != "playing" else self.world.nodes[self.node.index].status
        )

    def fact(self, name: str) -> Value:
        """A fact or var of this node."""
        return self.world.facts[self.node.spec.prefix + name]

    @property
    def vars(self) -> dict[str, Value]:
        return dict(self.world.nodes[self.node.index].vars)

    def context(self) -> Context:
        """What the rule's next move would get. For a bot, its chance is not the game's."""
        chance = Chance(self.world.nodes[self.node.index].chances[self.index])
        return Context(chance, self.world.facts, self.node.spec.prefix)

    def after(self, moves: Iterable[str]) -> "Problem[Component]":
        """The position after real play, scripts and all. Raises `IllegalMove`."""
        world = self.world
        for move in moves:
            world = step(world, self.in_full(move))[0]
        return Problem(world, self.node, self.index, self.budget, self.guide)

    def in_full(self, move: str) -> str:
        return move if move.startswith("wait ") else self.node.spec.prefix + move

    @cached_property
    def guide(self) -> Distance:
        return self._guide or Distance(self.world)

    @property
    def distance(self) -> float:
        """How far the whole game is from a win, whatever its goal and scripts. Lower is better."""
        return self.guide(self.world)

    def _local(self, expression: Expression | None) -> Expression | None:
        if expression is None:
            return None
        prefix = self.node.spec.prefix

        def shorten(name: Any) -> Any:
            # A name from outside the node gets a mark, so that it is never taken for one of the rule's.
            inside = name.name.startswith(prefix)
            return replace(name, name=name.name.removeprefix(prefix) if inside else "^" + name.name)

        return self.world.scene.with_scores(expression).substituted(shorten)

    @cached_property
    def win(self) -> Expression | None:
        """`score` in it is replaced by what that stands for. A child that has no `win` of its own takes
        those terms of its ancestors' that are only about it."""
        if self.node.spec.win:
            return self._local(self.node.spec.win)
        terms = tuple(
            term.root
            for outer in self.node.lineage
            for term in (outer.spec.win.terms() if outer.spec.win else ())
            if term.names and all(self.world.scene.locate(name)[0] is self.node for name in term.names)
        )
        if not terms:
            return None
        return self._local(Expression(Apply("and", terms, terms[0].text) if terms[1:] else terms[0]))

    @cached_property
    def lose(self) -> Expression | None:
        return self._local(self.node.spec.lose)

    @cached_property
    def score(self) -> Expression | None:
        return self._local(self.node.spec.score)

    @cached_property
    def goals(self) -> list[Expression]:
        """The top-level `and` terms of `win`, other than a limit on moves, or on time that is not needed."""
        terms = self.win.terms() if self.win else []
        return [term for term in terms if not self._is_limit(term, loses=False)]

    @cached_property
    def hazards(self) -> list[Expression]:
        """The top-level `or` terms of `lose`, other than those same limits."""
        terms = self.lose.terms("or") if self.lose else []
        return [term for term in terms if not self._is_limit(term, loses=True)]

    def _is_limit(self, term: Expression, loses: bool) -> bool:
        if not self.rule.timed and is_time_limit(term, "seconds", loses=loses):
            return bool(term.evaluate({"seconds": self.fact("seconds")})) != loses
        return last_move_allowed(term, "moves", loses=loses) is not None

    @cached_property
    def moves_left(self) -> int | None:
        """The most further moves in which this node can be won, if they are limited."""
        limit = move_limit(self.win, self.lose)
        return None if limit is None else limit - self.world.nodes[self.node.index].moves

    @property
    def connections(self) -> tuple[Connection, ...]:
        return self.node.spec.connections

    @property
    def is_alone(self) -> bool:
        """Whether this rule is all of the puzzle: there is no other rule, no driver and no other node."""
        return len(self.world.nodes) == 1 and len(self.world.nodes[0].rules) == 1

    @cached_property
    def is_plain(self) -> bool:
        """Whether the rule alone decides `win`: no script changes the board or anything that `win` reads.

        Only then are a solver's proofs believed. Vars that `win` reads are then constants.
        """
        if not self.is_alone or self.world.scene.has_board_calls:
            return False
        assigned = {
            each.target.name for one in self.connections for each in one.statements if not each.is_call
        }
        deciding = filter(None, [self.win, *map(self.world.scene.with_scores, self.node.spec.formulas)])
        return not any(expression.names & assigned for expression in deciding)
