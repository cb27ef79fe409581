"""The facts of a board: where each is kept, and how it is worded for players."""

from typing import Any

from puzzlet.plugin import Fact, Grid, GridError, Message
from puzzlet_rules.match_cascade.declarations import FACTS
from puzzlet_rules.match_cascade.legend import Legend
from puzzlet_rules.match_cascade.state import State

Source = tuple[str, int | None]
"""A field of `State` and `Board`, and for a row the index in it."""

# By family of fact and of thing: the label, and the wording of a goal.
_WORDS = {
    ("cleared", "kinds"): ("{thing} cleared", "Clear {amount} {thing}"),
    ("cleared", "blockers"): ("{thing} cleared", "Break {amount} × {thing}"),
    ("cleared", "exits"): ("{thing} collected", "Bring down {amount} × {thing}"),
    ("cleared", "covers"): ("{thing} cleared", "Clear {amount} {thing}"),
    ("cleared", "specials"): ("{thing} set off", "Set off {amount} × {thing}"),
    ("remaining", "kinds"): ("{thing} left", "Clear all {thing}"),
    ("remaining", "blockers"): ("{thing} left", "Break every {thing}"),
    ("remaining", "exits"): ("{thing} left", "Bring down every {thing}"),
    ("remaining", "covers"): ("{thing} left", "Clear all the {thing}"),
    ("bare", "covers"): ("Cells without {thing}", "Spread the {thing} everywhere"),
}


def fact_sources(legend: Legend) -> dict[str, Source]:
    """Every fact that is a number."""
    settings, things = legend.settings, list(enumerate(legend.things))
    sources: dict[str, Source] = {name: (name, None) for name in ("combos", "last_combos", "chain", "points")}
    sources |= {f"cleared.{thing.name or 'total'}": ("cleared", at) for at, thing in things}
    on_board = things[: legend.first["specials"]]
    sources |= {f"remaining.{thing.name or 'pieces'}": ("remaining", at) for at, thing in on_board}
    spreading = (name for name, cover in settings.covers.items() if cover.spreads)
    sources |= {f"bare.{name}": ("bare", legend.numbers[name.lower()]) for name in spreading}
    if any(special.fuse for special in settings.specials.values()):
        sources["fuses_ended"] = "fuses_ended", None
    return sources


def read(record: Any, source: Source) -> int:
    """A fact's value in a state or a board."""
    field, index = source
    return getattr(record, field) if index is None else getattr(record, field)[index]  # type: ignore[no-any-return]


def describe_thing(legend: Legend, family: str, number: int) -> Fact:
    """The declaration of a member of `cleared`, `remaining` or `bare`."""
    thing = legend.things[number]
    exits = any(name == thing.name and blocker.exits for name, blocker in legend.settings.blockers.items())
    label, goal = _WORDS[family, "exits" if exits else thing.family]
    small = Message(thing.label.lower())
    if thing.family == "kinds":
        is_usual = not legend.kinds[thing.name].name and thing.label != thing.name
        small = Message("{colour} pieces", colour=small if is_usual else Message(thing.label))
    worded, help = Message(goal, thing=small), FACTS[family + ".*"].help
    name = Message(label, thing=small if family == "bare" else Message(thing.label))
    return (
        Fact(int, name, help, to_reach=worded)
        if family == "cleared"
        else Fact(int, name, help, to_empty=worded)
    )


class BoardFacts(dict[str, Any]):
    """A state's numbers. `piece.C3` can be asked for too, but is not listed: there is one for every cell."""

    __slots__ = ("grid", "legend", "state")
    grid: Grid
    legend: Legend
    state: State

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or cell_of_fact(self.grid, str(name)) is not None

    def __missing__(self, name: str) -> str:
        if (cell := cell_of_fact(self.grid, name)) is None:
            raise KeyError(name)
        return self.legend.write(self.state.kind[cell], self.state.extra[cell])


def cell_of_fact(grid: Grid, name: str) -> int | None:
    """The cell of a fact such as `piece.C3`."""
    try:
        return grid.cell(name.removeprefix("piece.")) if name.startswith("piece.") else None
    except GridError:
        return None
