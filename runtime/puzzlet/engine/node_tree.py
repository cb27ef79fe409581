"""A definition as one seed plays it: a variant picked for each node, and the nodes in a flat list."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from puzzlet.definition.spec import Connection, NodeSpec, Statement
from puzzlet.plugin import Chance, Press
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
    def picked_board(self) -> "Node | None":
        """Where its buttons pick a cell: on its own board, or else on the first with cells below it."""
        if self.spec.board:
            return self if self.spec.board.grid.tiling else None
        return next(filter(None, (child.picked_board for child in self.children.values())), None)

    @cached_property
    def buttons(self) -> Mapping[str, Press]:
        """Its parts that can be pressed, by name."""
        return {name: part.press for name, part in self.spec.parts.items() if part.press}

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
        self.has_visible = any(node.spec.keys.visible for node in self.nodes)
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
        return frozenset(each.target.name for each in self._statements() if each.is_call)

    @cached_property
    def board_calls(self) -> frozenset[str]:
        """Those of `calls` that can change the game: all but `say`, `sound` and the methods of parts."""
        return frozenset(
            each.target.name for each in self._statements() if each.is_call and not each.only_shows
        )

    @property
    def has_board_calls(self) -> bool:
        return bool(self.board_calls)

    def _statements(self) -> Iterator[Statement]:
        return (each for node in self.nodes for one in node.spec.connections for each in one.statements)

    @cached_property
    def has_buttons(self) -> bool:
        return any(node.buttons for node in self.nodes)

    @cached_property
    def gate_names(self) -> frozenset[str]:
        """The full names that `visible` and `enabled` read, which so decide what moves there are."""
        return frozenset(
            name for node in self.nodes for gate in node.spec.gates() for name in self.with_scores(gate).names
        )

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
