"""What the editor offers for each kind of argument that signals and methods have."""

from collections.abc import Sequence
from typing import Any

from puzzlet.plugin import CELL
from puzzlet.plugin.brushes import Choice
from puzzlet_rules.match_cascade.core.combos import SHAPES
from puzzlet_rules.match_cascade.declarations import COVER, KIND, SHAPE, TOKEN, WHERE

_FAMILIES = {
    KIND: ("kinds",),
    COVER: ("covers",),
    TOKEN: ("kinds", "blockers", "specials"),
    WHERE: ("kinds", "blockers", "covers", "specials"),
}


def words_of(rule: Any, vocabulary: str, cells: Sequence[Choice]) -> Sequence[Choice]:
    """`cells` are those of the board that are offered."""
    if vocabulary == CELL:
        return cells
    if vocabulary == SHAPE:
        return [Choice(name, name) for name in SHAPES]
    things = [thing for thing in rule.legend.things[1:] if thing.family in _FAMILIES.get(vocabulary, ())]
    if vocabulary == TOKEN:
        needs_kind = {name for name, special in rule.settings.specials.items() if not special.kindless}
        return [Choice("?:" * (name in needs_kind) + name, label) for name, _, label in things]
    own = [Choice(name, label) for name, _, label in things]
    return [Choice("pieces", "Pieces"), *own, *cells] if vocabulary == WHERE else own
