"""The names that a node's scripts may use, each with its plain words and a line of help."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from puzzlet.definition.spec import NODE_FACTS, NODE_METHODS, NODE_SIGNALS, PRESSED
from puzzlet.faults import Message
from puzzlet.plugin import CELL, Method, Signal
from puzzlet.script import Value
from puzzlet.stage.shell.goal_text import GoalText
from puzzlet_tools.editor.model.rule_editor import RuleEditor

_ENDINGS = ("won", "lost", "stars")
_ZEROS: dict[object, Value] = {int: 0, float: 0, bool: False}


class Offer(NamedTuple):
    """A name, as a list shows it."""

    text: str
    help: str = ""
    label: str = ""
    value: Value = 0
    """What it is at the start, which also shows its type."""


class Names:
    """Of one node. While the level has faults, they are those of the last version that loaded."""

    def __init__(self, rule_editor: RuleEditor) -> None:
        game = rule_editor.shown.game if rule_editor.shown else None
        self.world, self.top = game.world if game else None, rule_editor.node

    def _members(self, kind: Literal["signals", "methods"]) -> Iterator[tuple[str, Signal | Method]]:
        if self.world is None or self.top is None:
            return
        shared: Mapping[str, Signal | Method] = NODE_SIGNALS if kind == "signals" else NODE_METHODS
        for node in reversed(self.top.subtree):
            prefix = node.spec.prefix.removeprefix(self.top.spec.prefix)
            for name, part in node.spec.parts.items():
                pressed = (
                    {"pressed": PRESSED if part.press.picks_cell else Signal(PRESSED.help)}
                    if part.press
                    else {}
                )
                own: Mapping[str, Signal | Method] = pressed if kind == "signals" else part.methods
                yield from ((f"{prefix}{name}.{member}", each) for member, each in own.items())
            tables = [getattr(rule, kind) for rule in self.world.nodes[node.index].rules if not rule.drives]
            yield from ((prefix + name, each) for table in (*tables, shared) for name, each in table.items())

    @cached_property
    def signals(self) -> dict[str, Signal | Method]:
        return dict(self._members("signals"))

    @cached_property
    def methods(self) -> dict[str, Signal | Method]:
        return dict(self._members("methods"))

    @cached_property
    def vars(self) -> dict[str, Value]:
        """Those that its connections may change: its own, and its parents'."""
        return {
            name: value
            for node in (self.top.lineage if self.top else ())
            for name, value in node.spec.vars.items()
        }

    def values(self, signal: str = "") -> list[Offer]:
        """A signal's arguments, then the vars, then the facts."""
        prefix = self.top.spec.prefix if self.top else ""
        own = [
            full.removeprefix(prefix)
            for full in (self.world.facts if self.world else ())
            if full.startswith(prefix)
        ]
        # The boards' facts are the likeliest goals, and a node's own ending is no use to its conditions.
        facts = sorted(
            (name for name in own if name not in _ENDINGS),
            key=lambda name: name.rpartition(".")[2] in NODE_FACTS,
        )
        sent = self.signals[signal].arguments if signal in self.signals else {}
        offers = (self.offer(name, signal) for name in dict.fromkeys([*sent, *self.vars, *facts]))
        return list(filter(None, offers))

    def offer(self, name: str, signal: str = "") -> Offer | None:
        """None for a name that means nothing here."""
        if signal in self.signals and name in (sent := self.signals[signal].arguments):
            value = _ZEROS.get(sent[name], "A1" if sent[name] == CELL else "")
            return Offer(name, Message("It comes with `{signal}`.", signal=signal), name.capitalize(), value)
        if self.world is None or self.top is None:
            return None
        full = next(
            (each for node in self.top.lineage if (each := node.spec.prefix + name) in self.world.facts), None
        )
        if full is None:
            return None
        words = GoalText(self.world, self.world)
        declared = words.declaration(full)
        return Offer(
            name,
            declared.help if declared else "A variable.",
            words.label(full, self.top),
            self.world.facts[full],
        )


@lru_cache(maxsize=1)
def names_of(rule_editor: RuleEditor) -> Names:
    """The names for the node that is being edited."""
    return Names(rule_editor)
