"""The whole state of a game, as one immutable value, and its facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from puzzlet.definition.boards import AnyRule
from puzzlet.definition.spec import NODE_FACTS
from puzzlet.engine.deals import Deal, Deals
from puzzlet.engine.node_tree import Node, Scene
from puzzlet.faults import PuzzletError
from puzzlet.plugin import Chance, Condition, Facts
from puzzlet.script import Value

Status = Literal["playing", "won", "lost"]


class NodeState(NamedTuple):
    deal: Deal | None
    states: tuple[Any, ...]
    """One for each rule."""
    chances: tuple[int, ...]
    """The state of a stream for each rule, and last of one for the node's scripts."""
    vars: Mapping[str, Value]
    enabled: bool
    moves: int = 0
    milliseconds: int = 0
    status: Status = "playing"
    stars: int = 0

    @property
    def rules(self) -> tuple[AnyRule, ...]:
        return self.deal.board.rules if self.deal else ()


def is_running(node: Node, states: Sequence[NodeState]) -> bool:
    """Whether a node's clock runs. It takes moves if it is visible too."""
    return all(states[each.index].enabled and states[each.index].status == "playing" for each in node.lineage)


def holds(condition: Condition | None, facts: Facts) -> bool:
    """Whether a condition holds, or there is none."""
    return condition is None or bool(condition.expression.evaluate(facts))


def is_visible(node: Node, facts: Facts) -> bool:
    """Whether the `visible` of a node, and of each node above it, holds."""
    return all(holds(each.spec.keys.visible, facts) for each in node.lineage)


def ready_buttons(node: Node, facts: Facts) -> Iterator[str]:
    """The names of a node's parts that can be pressed, if the node takes moves."""
    for name, press in node.buttons.items():
        if holds(node.spec.parts[name].settings.visible, facts) and holds(press.enabled, facts):
            yield name


def to_seconds(milliseconds: int) -> float:
    """As a whole number where it is one, so that it prints without a point."""
    return milliseconds / 1000 if milliseconds % 1000 else milliseconds // 1000


class SceneFacts(Mapping[str, Value]):
    """Every fact and var by its full name, each worked out only when it is asked for."""

    def __init__(self, scene: Scene, states: Sequence[NodeState]) -> None:
        self._scene, self._states = scene, states
        self._of_rules: dict[int, tuple[object, list[Facts]]] = {}

    def _rule_facts(self, node: Node) -> list[Facts]:
        state = self._states[node.index]
        known = self._of_rules.get(node.index)
        if known is None or known[0] is not state.states:
            facts = []
            for index, (rule, value) in enumerate(zip(state.rules, state.states, strict=True)):
                try:
                    facts.append({} if rule.drives else rule.facts(value))
                except PuzzletError:
                    raise
                except Exception as error:
                    assert node.spec.board_spec
                    raise node.spec.board_spec.rules[index].failure(error) from error
            known = self._of_rules[node.index] = state.states, facts
        return known[1]

    def __getitem__(self, name: str) -> Value:
        node, fact = self._scene.locate(name)
        state = self._states[node.index]
        if fact in state.vars:
            return state.vars[fact]
        match fact:
            case "moves":
                return state.moves
            case "seconds":
                return to_seconds(state.milliseconds)
            case "won" | "lost":
                return state.status == fact
            case "stars":
                return state.stars
            case "score" if node.spec.score:
                return node.spec.score.evaluate(self)
        for facts in self._rule_facts(node):
            if fact in facts:
                return facts[fact]
        # Scripts were checked against the first board. A fact of no board yet, or of a lost cell, is 0.
        if name in self._scene.reads or (state.deal is None and node.spec.board):
            return 0
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        for node in self._scene.nodes:
            names = [name for name in NODE_FACTS if name != "score" or node.spec.score]
            names += [name for facts in self._rule_facts(node) for name in facts]
            yield from (node.spec.prefix + name for name in dict.fromkeys([*names, *node.spec.vars]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


@dataclass(frozen=True, eq=False, slots=True)
class World:
    scene: Scene
    seed: int
    settled: Deals
    nodes: tuple[NodeState, ...]
    """One for each node of the scene, by its index."""

    @property
    def status(self) -> Status:
        return self.nodes[0].status

    @property
    def facts(self) -> SceneFacts:
        return SceneFacts(self.scene, self.nodes)

    @property
    def has_chance(self) -> bool:
        """Whether another seed may give another game."""
        dealt = any(state.deal and state.deal.used_chance for state in self.nodes)
        return dealt or self.scene.has_variants or self.scene.plays_with_chance

    def is_active(self, node: Node) -> bool:
        """Whether a node takes moves: it is enabled, visible and still being played."""
        return is_running(node, self.nodes) and not (self.scene.has_visible and self.is_hidden(node))

    def is_hidden(self, node: Node) -> bool:
        """Whether a `visible`, its own or one around it, does not hold."""
        return not is_visible(node, self.facts)

    def presses(self, node: Node) -> Iterator[str]:
        """The moves that press a node's buttons: one for each cell, where a button picks one."""
        for name in ready_buttons(node, self.facts) if node.buttons and self.is_active(node) else ():
            move = f"{node.spec.prefix}press {name}"
            if not node.buttons[name].picks_cell:
                yield move
            elif (owner := node.picked_board) and self.is_active(owner):
                grid = self.nodes[owner.index].rules[0].grid
                yield from (
                    f"{move} {grid.name(cell)}" for cell in range(len(grid.present)) if grid.present[cell]
                )

    def board(self, node: Node) -> list[list[str]]:
        """The tokens of a node's first rule, row by row."""
        state, spec = self.nodes[node.index], node.spec.board_spec
        for index, rule in enumerate(state.rules):
            if spec and not rule.drives:
                with spec.rules[index].guarded():
                    tokens, columns = list(rule.tokens(state.states[index])), rule.grid.columns
                return [tokens[row * columns : (row + 1) * columns] for row in range(rule.grid.rows)]
        return []

    def moves(self, within: Node | None = None) -> Iterator[str]:
        """The moves that the rules list, and presses, as text: all, or a node's. `wait` is not among them."""
        for node in within.subtree if within else self.scene.nodes:
            state = self.nodes[node.index]
            if state.deal and node.spec.board_spec and self.is_active(node):
                for spec, rule, value in zip(
                    node.spec.board_spec.rules, state.rules, state.states, strict=True
                ):
                    with spec.guarded():
                        moves = (
                            []
                            if rule.drives
                            else [node.spec.prefix + str(move) for move in rule.moves(value)]
                        )
                    yield from moves
            yield from self.presses(node)

    def reseeded(self, seed: int) -> "World":
        """The same position with another future: what a bot, who must not see coming chance, plans on."""
        nodes = tuple(
            state._replace(
                chances=tuple(Chance.state_for(seed, index, each) for each in range(len(state.chances)))
            )
            for index, state in enumerate(self.nodes)
        )
        return World(self.scene, seed, {}, nodes)
