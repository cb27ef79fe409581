"""A definition as one seed plays it: a variant picked for each node, and the nodes in a flat list."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from puzzlet.definition.spec import Connection, NodeSpec
from puzzlet.plugin import Chance
from puzzlet.script import Expression, Name, Term


@dataclass(eq=False, repr=False)
class Node:
    index: int
    spec: NodeSpec
    parent: "Node | None"
    children: dict[str, "Node"] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"Node({self.name!r})"

    @property
    def name(self) -> str:
        """Nothing for the top node, and otherwise such as `vault.lock`."""
        return self.spec.name

    @cached_property
    def lineage(self) -> tuple["Node", ...]:
        """This node, its parent, and so on to the top."""
        return (self, *self.parent.lineage) if self.parent else (self,)

    @cached_property
    def subtree(self) -> tuple["Node", ...]:
        """This node and all below it, children before parents."""
        return (*(node for child in self.children.values() for node in child.subtree), self)

    @cached_property
    def wanted(self) -> frozenset[str]:
        """Its facts, without its name, that are read by a `win` or a connection's `if`, here or above."""
        specs, prefix = [node.spec for node in self.lineage], self.spec.prefix
        tests = [
            test for spec in specs for test in (spec.win, *(each.condition for each in spec.connections))
        ]
        names = {name for test in tests if test for name in test.names}
        return frozenset(name.removeprefix(prefix) for name in names if name.startswith(prefix))


class Scene:
    def __init__(self, variants: tuple[NodeSpec, ...], seed: int) -> None:
        self.nodes: list[Node] = []
        """Parents before children."""
        self.has_variants = False
        self.root = self._add(variants, None, seed)
        self._located: dict[str, tuple[Node, str]] = {}
        self.listeners: dict[str, list[tuple[Node, Connection]]] = {}
        """For each signal's full name, its connections: a child's before its parent's, each in file order."""
        for node in self.root.subtree:
            for connection in node.spec.connections:
                self.listeners.setdefault(connection.signal.name, []).append((node, connection))

    def _add(self, variants: tuple[NodeSpec, ...], parent: Node | None, seed: int) -> Node:
        self.has_variants |= len(variants) > 1
        spec = (
            Chance.named(seed, variants[0].prefix, "variant").pick(variants) if variants[1:] else variants[0]
        )
        node = Node(len(self.nodes), spec, parent)
        self.nodes.append(node)
        node.children = {name: self._add(each, node, seed) for name, each in spec.children.items()}
        return node

    def locate(self, name: str) -> tuple[Node, str]:
        """The node that a full name belongs to, and the name within it."""
        if name not in self._located:
            node, rest = self.root, name
            while (parts := rest.partition("."))[1] and parts[0] in node.children:
                node, rest = node.children[parts[0]], parts[2]
            self._located[name] = node, rest
        return self._located[name]

    def with_scores(self, expression: Expression) -> Expression:
        """An expression with each `score` in it replaced by what that stands for."""

        def replace(name: Name) -> Term:
            node, fact = self.locate(name.name)
            return self.with_scores(node.spec.score).root if fact == "score" and node.spec.score else name

        return expression.substituted(replace)

    @cached_property
    def reads(self) -> frozenset[str]:
        """The full names of all facts and vars that can change the course of a game."""
        expressions = [each for node in self.nodes for each in node.spec.expressions()]
        names = {name for each in expressions for name in self.with_scores(each).names}
        for node in self.root.subtree[::-1]:
            if node.spec.prefix + "stars" in names:
                names.update(name for star in node.spec.stars for name in self.with_scores(star).names)
        return frozenset(name for name in names if not name.startswith("$"))

    @cached_property
    def calls(self) -> frozenset[str]:
        """The full names of all methods that connections call."""
        connections = (connection for node in self.nodes for connection in node.spec.connections)
        return frozenset(each.target.name for one in connections for each in one.statements if each.is_call)

    @cached_property
    def has_board_calls(self) -> bool:
        """Whether any connection calls a method that does more than say or sound something."""
        return any(self.locate(method)[1] not in ("say", "sound") for method in self.calls)

    @cached_property
    def clock_conditions(self) -> Mapping[int, list[Expression]]:
        """For each node's index, those of its `win` and `lose` that time alone can change."""
        found: dict[int, list[Expression]] = {}
        for node in self.nodes:
            for condition in map(self.with_scores, filter(None, (node.spec.win, node.spec.lose))):
                if any(self.locate(name)[1] == "seconds" for name in condition.names):
                    found.setdefault(node.index, []).append(condition)
        return found

    @cached_property
    def is_timed(self) -> bool:
        """Whether waiting can change anything but `seconds`, a score or the stars."""
        return (
            any(rule.timed for node in self.nodes if node.spec.board for rule in node.spec.board.rules)
            or any(self.locate(name)[1] == "seconds" for name in self.reads)
            or any(self.locate(signal)[1] == "tick" for signal in self.listeners)
        )

    @cached_property
    def plays_with_chance(self) -> bool:
        """Whether chance has a part after the first deal."""
        return (
            any(
                rule.plays_with_chance
                for node in self.nodes
                if node.spec.board
                for rule in node.spec.board.rules
            )
            or any(each.is_random for node in self.nodes for each in node.spec.expressions())
            or any(self.locate(method)[1] == "regenerate" for method in self.calls)
        )
