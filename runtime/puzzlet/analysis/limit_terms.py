"""Which terms of `win` and `lose` are limits on moves or on time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzlet.engine.node_tree import Node, Scene
from puzzlet.faults import PuzzleError
from puzzlet.plugin import Facts
from puzzlet.script import Apply, Expression, Name, Term

_COUNTERS = ("moves", "seconds")
_MIRRORED = {"==": "==", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(frozen=True)
class Limit:
    """A term such as `moves >= limit` in `lose`, or `lock.seconds < 30` in `win`."""

    term: Expression
    owner: Node
    """The node whose moves or seconds are counted."""
    fact: str
    """`moves` or `seconds`."""
    sign: str
    """The comparison, with the count on its left."""
    bound: Expression
    is_fixed: bool
    """Whether the bound stays as it is for the whole game. Only then may a proof rest on it."""

    @property
    def name(self) -> str:
        """The full name of the fact that is counted."""
        return self.owner.spec.prefix + self.fact

    def last(self, facts: Facts) -> float:
        """The number of the last move that can still win, or the second at which time is up."""
        try:
            bound = float(self.bound.evaluate(facts))
        except PuzzleError:
            return math.inf
        if self.fact == "seconds":
            return bound
        # `win` is tested first, so the move that reaches a limit in `lose` can still win.
        return {
            ">=": math.ceil(bound),
            ">": math.floor(bound) + 1,
            "==": int(bound) if bound % 1 == 0 and bound >= 0 else math.inf,
            "<=": math.floor(bound),
            "<": math.ceil(bound) - 1,
        }[self.sign]

    def left(self, facts: Facts) -> float:
        """The moves or seconds that remain."""
        return self.last(facts) - float(facts[self.name])


def limit_in(term: Expression, scene: Scene, *, loses: bool) -> Limit | None:
    """The limit that one `or` term of `lose`, or one `and` term of `win`, sets. None if it is no limit."""
    root = term.root
    if not isinstance(root, Apply) or root.operator not in _MIRRORED or term.is_random:
        return None
    left, right = root.operands
    for counter, other, sign in (left, right, root.operator), (right, left, _MIRRORED[root.operator]):
        if not isinstance(counter, Name):
            continue
        owner, fact = scene.locate(counter.name)
        signs = ((">=", ">", "==") if fact == "moves" else (">=", ">")) if loses else ("<=", "<")
        if fact not in _COUNTERS or sign not in signs:
            continue
        bound = scene.with_scores(Expression(other))
        if not any(scene.locate(name)[1] in _COUNTERS for name in bound.names):
            return Limit(term, owner, fact, sign, bound, all(is_fixed(name, scene) for name in bound.names))
    return None


def limits_of(scene: Scene, node: Node) -> Iterator[Limit]:
    """All limits in a node's own `win` and `lose`."""
    for condition, joiner in (node.spec.win, "and"), (node.spec.lose, "or"):
        for term in scene.with_scores(condition).terms(joiner) if condition else ():
            if limit := limit_in(term, scene, loses=joiner == "or"):
                yield limit


def is_fixed(name: str, scene: Scene) -> bool:
    """Whether a var or fact keeps its first value, whatever is played."""
    node, fact = scene.locate(name)
    if fact in node.spec.vars:
        return name not in assigned_vars(scene)
    rules = node.spec.board.rules if node.spec.board else ()
    is_dealt_again = any(each.spec.prefix + "regenerate" in scene.calls for each in node.lineage)
    return not is_dealt_again and any((info := rule.describe(fact)) and info.fixed for rule in rules)


def assigned_vars(scene: Scene) -> set[str]:
    """The full names of the vars that some connection assigns to."""
    connections = (connection for node in scene.nodes for connection in node.spec.connections)
    return {each.target.name for one in connections for each in one.statements if not each.is_call}


def joined(joiner: str, terms: Sequence[Term]) -> Expression | None:
    """Terms with `and` or `or` between them. None if there are none."""
    return (
        Expression(Apply(joiner, tuple(terms), terms[0].text) if terms[1:] else terms[0]) if terms else None
    )
