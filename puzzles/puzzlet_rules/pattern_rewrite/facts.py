"""The facts of a board: how many there are of each thing, and what lies on what."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from puzzlet.plugin import Fact, Message
from puzzlet_rules.pattern_rewrite.language.things import Things

FACTS = {
    "count.*": Fact(int, "Things", "`count.C`: the cells that hold this thing, or one of this group."),
    "on.*": Fact(
        int, "Things on others", "`on.C.x`: the cells that hold both. The higher layer comes first."
    ),
    "cells": Fact(int, "Cells", "All the cells of the board.", fixed=True, hideable=True),
    "highest": Fact(
        int,
        "Highest number",
        "The greatest thing whose word is a number.",
        hideable=True,
        to_reach="Make a {amount}",
    ),
    "placed": Fact(int, "In place", "The cells that hold what `goal` asks for.", hideable=True),
    "wanted": Fact(
        int, "Places to fill", "The cells that `goal` asks something of.", fixed=True, hideable=True
    ),
    "arranged": Fact(bool, "Put everything in its place", "All of `goal` is met.", ("placed", "wanted")),
}
_WORDINGS = {
    "count": ("{thing}", "Have {amount} × {thing}", "Clear every {thing}"),
    "on": ("{thing} on {other}", "Put {amount} × {thing} on {other}", "No {thing} on {other}"),
}
"""For each family: its label, and its words as a goal to reach and as one to empty."""


class Tally(NamedTuple):
    """A fact that counts the cells which hold one of `upper` and one of `lower`."""

    upper: int
    lower: int


class FactTable:
    """Which facts a level has."""

    def __init__(self, things: Things, cells: int, goal: Sequence[int]) -> None:
        self.things, self.goal = things, [(cell, wanted) for cell, wanted in enumerate(goal) if wanted]
        self.constants = {"cells": cells, "wanted": len(self.goal)}
        # A script cannot spell `count.2`.
        words = {word: typed for word, typed in things.words.items() if word.isidentifier()}
        masks = {word: mask for word in words if (mask := things.masks.get(word))}
        self.tallies = {f"count.{words[word]}": Tally(mask, mask) for word, mask in masks.items()}
        layers = {word: [thing.layer for thing in things.within(mask)] for word, mask in masks.items()}
        for upper in masks:
            for lower in (word for word in masks if max(layers[word]) < min(layers[upper])):
                self.tallies[f"on.{words[upper]}.{words[lower]}"] = Tally(masks[upper], masks[lower])
        others = ["cells", *["highest"] * any(thing.value for thing in things.all)]
        self.names = dict.fromkeys(
            [*self.tallies, *others, *["placed", "wanted", "arranged"] * bool(self.goal)]
        )

    def describe(self, name: str) -> Fact | None:
        """A fact's declaration, with a label in the designer's words."""
        if name in self.tallies:
            family, *words = name.lower().split(".")
            labels = (Message(self.things.labels[word]) for word in words)
            fields = dict(zip(("thing", "other"), labels, strict=False))
            label, to_reach, to_empty = (Message(text, **fields) for text in _WORDINGS[family])
            return Fact(int, label, FACTS[f"{family}.*"].help, to_reach=to_reach, to_empty=to_empty)
        return FACTS[name] if name in self.names else None


class BoardFacts(Mapping[str, int]):
    """Each fact is worked out when it is asked for."""

    def __init__(self, table: FactTable, cells: Sequence[int]) -> None:
        self._table, self._cells = table, cells

    @cached_property
    def _counts(self) -> Counter[int]:
        return Counter(self._cells)

    def __getitem__(self, name: str) -> int:
        table = self._table
        if tally := table.tallies.get(name):
            return sum(
                count for held, count in self._counts.items() if held & tally.upper and held & tally.lower
            )
        if name not in table.names:
            raise KeyError(name)
        if name == "highest":
            return max(
                (thing.value for held in self._counts for thing in table.things.within(held)), default=0
            )
        if name in table.constants:
            return table.constants[name]
        placed = sum(self._cells[cell] & wanted == wanted for cell, wanted in table.goal)
        return placed if name == "placed" else placed == len(table.goal)

    def __contains__(self, name: object) -> bool:
        return name in self._table.names

    def __iter__(self) -> Iterator[str]:
        return iter(self._table.names)

    def __len__(self) -> int:
        return len(self._table.names)
