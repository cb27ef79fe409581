"""The names that a node's scripts may use, each with its plain words and a line of help."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from puzzlet.definition.spec import NODE_FACTS, NODE_METHODS, NODE_SIGNALS, PRESSED
from puzzlet.faults import Message
from puzzlet.plugin import CELL, Method, Signal
from puzzlet.plugin.brushes import Choice, Draft
from puzzlet.script import Value, parse_expression
from puzzlet.stage.shell.goal_text import GoalText
from puzzlet.stage.sound.synth import RECIPES
from puzzlet.stage.strings import tr
from puzzlet_tools.editor.model.rule_editor import RuleEditor, brushes_of

_ENDINGS = ("won", "lost", "stars")
_ZEROS: dict[object, Value] = {int: 0, float: 0, bool: False}


class Offer(NamedTuple):
    """A name, as a list shows it."""

    text: str
    help: str = ""
    label: str = ""
    value: Value = 0
    """What it is at the start, which also shows its type."""
    words: Sequence[Choice] = ()
    """What it can be, if it is one of a few words."""


class Names:
    """Of one node. While the level has faults, they are those of the last version that loaded."""

    def __init__(self, rule_editor: RuleEditor) -> None:
        game = rule_editor.shown.game if rule_editor.shown else None
        self.world, self.top = game.world if game else None, rule_editor.node
        theme = game.puzzle.definition.theme if game else None
        self._sounds = [Choice(name, name) for name in {**(theme.sounds if theme else {}), **RECIPES}]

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
            words = self.words(signal, sent[name])
            value = _ZEROS.get(sent[name], words[0].value if words else "A1" * (sent[name] == CELL))
            origin = Message("It comes with `{signal}`.", signal=signal)
            return Offer(name, origin, tr(name.capitalize()), value, words)
        if self.world is None or self.top is None:
            return None
        full = next(
            (each for node in self.top.lineage if (each := node.spec.prefix + name) in self.world.facts), None
        )
        if full is None:
            return None
        text = GoalText(self.world, self.world)
        help = declared.help if (declared := text.declaration(full)) else "A variable."
        return Offer(name, help, text.label(full, self.top), self.world.facts[full])

    def words(self, member: str, vocabulary: object) -> Sequence[Choice]:
        """What an argument of a signal or a method can be, as its component lists it."""
        *path, name = member.split(".")
        node = self.top
        for child in path:
            node = node and node.children.get(child)
        if self.world is None or node is None or not isinstance(vocabulary, str):
            return self._sounds if name == "sound" and member in self.methods else ()
        state = self.world.nodes[node.index]
        drafts = (
            Draft(rule.grid, {}, rule, each) for rule, each in zip(state.rules, state.states, strict=True)
        )
        found = (brushes_of(type(draft.rule))(draft).words(vocabulary) for draft in drafts if draft.rule)
        return next(filter(None, found), ())

    def goal_in_words(self, term: str) -> str:
        """A term of `win`, as a player would read it."""
        names = parse_expression(term).names
        if self.world is None or self.top is None or not all(map(self.offer, names)):
            return term
        prefix = self.top.spec.prefix
        full = re.sub(r"[\w.]+", lambda found: prefix * (found[0] in names) + found[0], term)
        return GoalText(self.world, self.world).condition(parse_expression(full).root, self.top)


@lru_cache(maxsize=1)
def names_of(rule_editor: RuleEditor) -> Names:
    """The names for the node that is being edited."""
    return Names(rule_editor)
