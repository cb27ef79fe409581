"""The working copy of a world during one step: its signals, its connections and its outcome."""

import math
from collections import ChainMap, deque
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from puzzlet import limits
from puzzlet.definition.boards import AnyRule
from puzzlet.definition.nodes import TOO_MANY_CELLS
from puzzlet.definition.spec import NODE_METHODS, Statement
from puzzlet.engine.deals import DEAL_ATTEMPTS, Deal, deal_board
from puzzlet.engine.events import Assigned, Changed, Dealt, Event, Fired, PartCalled, Said, Signalled, Sounded
from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import NodeState, SceneFacts, World, is_running, is_visible, ready_buttons
from puzzlet.faults import PuzzleError, PuzzletError
from puzzlet.plugin import Chance, Context, Facts, IllegalMove, Move, Step
from puzzlet.script import Range, Value, truth_range
from puzzlet.source import Text, place_of

Result = TypeVar("Result")


class Turn:
    """If anything raises, the turn is thrown away, and the world that it began from is untouched."""

    def __init__(self, world: World) -> None:
        self.world, self.scene = world, world.scene
        self.states = list(world.nodes)
        self.facts = SceneFacts(world.scene, self.states)
        self.events: list[Event] = []
        self._queue: deque[Signalled] = deque()
        self._sent_by_scripts = 0
        self._running: Text | None = None
        self._own_vars: dict[Node, dict[str, Value]] = {}
        """A node's vars are copied at the turn's first assignment to them, and then changed in place."""

    def finish(self) -> World:
        """The world that this turn has led to."""
        for node in self.scene.nodes:
            if node.spec.score:
                # A score that divides by zero is this move's fault, not that of whoever reads it next.
                node.spec.score.evaluate(self.facts)
        return World(self.scene, self.world.seed, self.world.settled, tuple(self.states))

    def update(self, node: Node, **changes: Any) -> None:
        """Replace fields of a node's state."""
        self.states[node.index] = self.states[node.index]._replace(**changes)

    # Rules

    def ask(self, node: Node, index: int, question: Callable[[AnyRule, Any], Result]) -> Result:
        """Call a rule with its state. An exception in a plugin becomes a fault that names it."""
        state = self.states[node.index]
        try:
            return question(state.rules[index], state.states[index])
        except PuzzletError:
            raise
        except (Exception, SystemExit) as error:
            assert node.spec.board_spec
            raise node.spec.board_spec.rules[index].failure(error) from error

    def change(
        self,
        node: Node,
        index: int,
        act: Callable[[AnyRule, Any, Context], Step[Any]],
        move: Move | None = None,
    ) -> None:
        """Let a rule change its state, and queue the signals that it sends."""
        state = self.states[node.index]
        context = Context(Chance(state.chances[index]), self.facts, node.spec.prefix)

        def checked(rule: AnyRule, value: Any) -> Step[Any]:
            step = act(rule, value, context)
            if not isinstance(step, Step):
                raise TypeError(f"expected a Step, not {type(step).__name__}")
            return step

        step = self.ask(node, index, checked)
        states, chances = (
            _with(state.states, index, step.state),
            _with(state.chances, index, context.chance.state),
        )
        self.update(node, states=states, chances=chances)
        self.events.append(Changed(node, index, state.states[index], step, move, state.rules[index]))
        for name, arguments in step.signals:
            self.send(node, name, arguments)

    def deal(self, node: Node, fresh: bool, attempt: int = 0) -> None:
        """Put a node's board at its start: that of a new deal if `fresh`, and otherwise of the last."""
        deal = self.states[node.index].deal
        if node.spec.board is None:
            return
        if fresh or deal is None:
            number = deal.number + 1 if deal else 0
            # The first deals are judged all together, once the scene has started.
            for each in range(DEAL_ATTEMPTS) if deal else [attempt]:
                deal = deal_board(node, number, self.world.seed, self.facts, self.world.settled, each)
                if not (number and self._wins_by_luck(node, deal)):
                    break
        assert deal
        self.update(node, deal=deal, states=deal.states)
        self.events.append(Dealt(node, deal))
        # A size may be an expression, so boards can grow after the definition was checked.
        if deal.board is not node.spec.board:
            cells = sum(len(each.deal.board.grid.present) for each in self.states if each.deal)
            if cells > limits.SCENE_CELLS:
                raise PuzzleError.at(place_of(node.spec.data), TOO_MANY_CELLS)

    def _wins_by_luck(self, node: Node, deal: Deal) -> bool:
        """Whether a `win` that is only about the board would hold on this new one."""
        if not (deal.used_chance and (win := node.spec.win)):
            return False
        for owner, fact in map(self.scene.locate, win.names):
            if owner is not node or not any(rule.describe(fact) for rule in deal.board.rules):
                return False
        dealt = self.states[node.index]._replace(deal=deal, states=deal.states)
        return bool(win.evaluate(SceneFacts(self.scene, _with(tuple(self.states), node.index, dealt))))

    # Signals

    def send(self, node: Node, signal: str, arguments: Mapping[str, Value] | None = None) -> None:
        """Queue a signal, for `run_signals`."""
        self._queue.append(Signalled(node, signal, arguments or {}))
        if self._running is not None:
            self._count_toward_loop()

    def _count_toward_loop(self) -> None:
        self._sent_by_scripts += 1
        if self._sent_by_scripts > limits.SETTLE_STEPS:
            message = (
                f"This never settles: its signals set each other off more than {limits.SETTLE_STEPS:,} times."
            )
            raise PuzzleError.at(self._running.place if self._running else None, message)

    def run_signals(self) -> None:
        """Run the connections of each queued signal, and of those that they send."""
        while self._queue:
            event = self._queue.popleft()
            self.events.append(event)
            listeners = self.scene.listeners.get(event.node.spec.prefix + event.signal, ())
            if listeners:
                arguments = {"$" + name: value for name, value in event.arguments.items()}
                facts: Facts = ChainMap(arguments, self.facts)  # type: ignore[arg-type]
            for owner, connection in listeners:
                if connection.condition is None or connection.condition.evaluate(facts):
                    self.events.append(Fired(owner, connection))
                    for statement in connection.statements:
                        self._running = statement.target.text
                        self.run(owner, statement, facts)
                    self._running = None

    def run(self, owner: Node, statement: Statement, facts: Facts) -> None:
        """Carry out one statement of a node's connection."""

        def dice(low: int, high: int) -> int:
            chances = self.states[owner.index].chances
            chance = Chance(chances[-1])
            number = chance.between(low, high)
            self.update(owner, chances=(*chances[:-1], chance.state))
            return number

        values = [value.evaluate(facts, dice) for value in statement.values]
        node, name = self.scene.locate(statement.target.name)
        if not statement.is_call:
            variables = self.states[node.index].vars
            self.events.append(Assigned(statement.target.name, variables[name], values[0]))
            if variables is not self._own_vars.get(node):
                self._own_vars[node] = dict(variables)
                self.update(node, vars=self._own_vars[node])
            self._own_vars[node][name] = values[0]
        elif "." in name:
            part, _, method = name.partition(".")
            self.events.append(PartCalled(node, part, method, tuple(values)))
        elif name not in NODE_METHODS:
            self._call_rule(node, name, values, statement.target.text)
        elif name in ("enable", "disable"):
            self.update(node, enabled=name == "enable")
        elif name in ("reset", "regenerate"):
            self._restart(node, owner, fresh=name == "regenerate")
        else:
            self.events.append((Said if name == "say" else Sounded)(node, str(values[0])))

    def _call_rule(self, node: Node, name: str, values: list[Value], text: Text) -> None:
        def call(rule: AnyRule, state: Any, context: Context) -> Step[Any]:
            kinds = rule.methods[name].arguments.values()
            try:
                spelled = [
                    rule.spell(kind, str(value)) if isinstance(kind, str) else kind(value)
                    for kind, value in zip(kinds, values, strict=False)
                ]
            except ValueError as error:
                raise IllegalMove(str(error)) from None
            return getattr(rule, name)(state, context, *spelled)  # type: ignore[no-any-return]

        rules = self.states[node.index].rules
        try:
            self.change(
                node,
                next(at for at, rule in enumerate(rules) if name in rule.methods and not rule.drives),
                call,
            )
        except IllegalMove as error:
            raise PuzzleError.at(text.place, str(error)) from None

    def _restart(self, target: Node, owner: Node, fresh: bool) -> None:
        """The node that asks keeps its vars, and the top node its moves and clock. Others start again."""
        self._count_toward_loop()
        for node in target.subtree[::-1]:
            self.update(node, status="playing", stars=0)
            if node.parent:
                self.update(node, moves=0, milliseconds=0)
            if node is not target:
                self.update(node, enabled=node.spec.keys.enabled)
            if node is not owner and not fresh:
                self.update(node, vars=node.spec.vars)
        for node in target.subtree:
            self.deal(node, fresh)
            if node is not owner and not fresh:
                self.send(node, "started")

    # Outcomes

    def settle(self) -> None:
        """Run the signals, then decide wins and losses, children first, until nothing more happens."""
        self.run_signals()
        while ended := self._decide(self._has_ended) or self._decide(self._is_stuck):
            self.run_signals()
            # A bonus that a connection gives for the win counts toward its stars.
            self._give_stars(ended)

    def reset_loop_count(self) -> None:
        """Start counting signals toward `SETTLE_STEPS` afresh, as after each tick of a long wait."""
        self._sent_by_scripts = 0

    def _decide(self, test: Callable[[Node], str | None]) -> Node | None:
        for node in self.scene.root.subtree:
            if self.states[node.index].status == "playing" and (outcome := test(node)):
                self.update(node, status=outcome)
                self._give_stars(node)
                self.send(node, outcome)
                return node
        return None

    def _give_stars(self, node: Node) -> None:
        if self.states[node.index].status == "won":
            self.update(node, stars=0)
            self.update(node, stars=1 + sum(bool(star.evaluate(self.facts)) for star in node.spec.stars))

    def _has_ended(self, node: Node) -> str | None:
        if node.spec.win and node.spec.win.evaluate(self.facts):
            return "won"
        if node.spec.lose and node.spec.lose.evaluate(self.facts):
            return "lost"
        rules = range(len(self.states[node.index].rules))
        return (
            "lost"
            if any(self.ask(node, at, lambda rule, state: rule.has_lost(state)) for at in rules)
            else None
        )

    def _is_stuck(self, node: Node) -> str | None:
        """No legal move is left here, and nothing outside or in time could bring one back."""
        if any(map(self._can_move, node.subtree)) or (node.parent and self._may_be_waiting(node)):
            return None
        if any(self._time_may_help(each, node) for each in node.subtree if is_running(each, self.states)):
            return None
        return "lost"

    def _may_be_waiting(self, child: Node) -> bool:
        """Whether a child with no moves is only scenery, or the scene around it may give it some."""
        if not (is_running(child, self.states) and is_visible(child, self.facts)):
            return True
        if not any(each.spec.board for each in child.subtree):
            return True
        if any(each.buttons or (each is not child and each.spec.keys.visible) for each in child.subtree):
            return True
        return any(
            target in child.subtree and (method not in NODE_METHODS or target is not child)
            for target, method in map(self.scene.locate, self.scene.board_calls)
        )

    def _time_may_help(self, node: Node, stuck: Node) -> bool:
        """Whether waiting for this node's clock could save one that is stuck. A mere time limit cannot."""
        scene, win = self.scene, node.spec.win
        ticks = node.spec.prefix + "tick" in scene.listeners
        if self.deadlines(node) or (ticks and (scene.has_board_calls or scene.gate_names)):
            return True
        if node.spec.prefix + "seconds" in scene.gate_names:
            return True
        if not (ticks or node.index in scene.clock_conditions):
            return False
        if node is not stuck or win is None:
            return node is not stuck
        win = scene.with_scores(win)
        reads_vars = any(fact in owner.spec.vars for owner, fact in map(scene.locate, win.names))
        if reads_vars and (ticks or len(scene.nodes) > 1):
            return True

        def bounds(name: str) -> Range:
            return self.facts[name], math.inf if scene.locate(name)[1] == "seconds" else self.facts[name]

        return truth_range(win.root, bounds)[1]

    def _can_move(self, node: Node) -> bool:
        if not is_running(node, self.states) or (self.scene.has_visible and not is_visible(node, self.facts)):
            return False
        return any(
            not rule.drives and self.ask(node, index, lambda rule, state: rule.can_move(state))
            for index, rule in enumerate(self.states[node.index].rules)
        ) or any(ready_buttons(node, self.facts))

    def deadlines(self, node: Node) -> list[int]:
        """For each timed rule of a node, the milliseconds until time alone changes it."""
        timed = [index for index, rule in enumerate(self.states[node.index].rules) if rule.timed]
        found = (self.ask(node, index, lambda rule, state: rule.deadline(state)) for index in timed)
        return [max(1, deadline) for deadline in found if deadline is not None]


def first_state(node: Node, seed: int) -> NodeState:
    """A node before its first deal."""
    streams = [rule.type for rule in node.spec.board.rules] if node.spec.board else []
    chances = tuple(Chance.state_for(seed, node.spec.prefix, stream, "play") for stream in [*streams, ""])
    return NodeState(None, (), chances, node.spec.vars, node.spec.keys.enabled)


def _with(items: tuple[Result, ...], index: int, item: Result) -> tuple[Result, ...]:
    return (*items[:index], item, *items[index + 1 :])
