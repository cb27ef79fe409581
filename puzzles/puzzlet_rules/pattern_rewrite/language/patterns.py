"""A rule once it has been read: what it looks for, and what it puts there."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from puzzlet.plugin import Located

Mode = Literal["once", "everywhere", "somewhere", "repeat"]
PICKED = -1
"""In place of a term's number: the cell that the player picked."""


class Test(NamedTuple):
    """That a cell has one of `things`, or with `or_empty` nothing on the main layer.

    With `like`, the thing must be the one that this earlier term found. `wanted` false turns that round.
    """

    things: int
    or_empty: bool = False
    like: int | None = None
    wanted: bool = True


class Term(NamedTuple):
    """A cell on the left of a rule, or a run of them."""

    tests: tuple[Test, ...]
    forbids: int
    lifts: int
    """The things that are taken off the cell when the rule applies."""
    is_run: bool


class Put(NamedTuple):
    """`new` puts down `things`. `carry` and `copy` put whichever of them the term `source` found, and
    `next` the one after that in `choices`. `random` picks from `choices`."""

    how: Literal["new", "carry", "copy", "next", "random"]
    things: int
    source: int = 0
    choices: tuple[int, ...] = ()


class Result(NamedTuple):
    """A cell on the right of a rule, or a run as long as the term `like`."""

    like: int
    clears: int
    puts: tuple[Put, ...]


@dataclass(frozen=True, eq=False)
class Pattern:
    text: Located
    mode: Mode
    directions: tuple[int, ...]
    """Those that it names. With none, and no `turns`, it runs in every direction."""
    turns: tuple[str, ...]
    """`forward` and `back`, which count from the direction of the move."""
    here: bool
    edges: tuple[bool, bool]
    """Whether it must start, and end, at the edge of the board."""
    terms: Sequence[Term]
    results: Sequence[Result]
    signal: str

    @property
    def has_chance(self) -> bool:
        return self.mode == "somewhere" or any(put.how == "random" for put in self.puts)

    @property
    def puts(self) -> list[Put]:
        return [put for result in self.results for put in result.puts]

    @property
    def has_runs(self) -> bool:
        return any(term.is_run for term in self.terms)

    def is_aligned(self, index: int) -> bool:
        """Whether this result always lands on the cell that the term of that number found."""
        runs = [term.is_run for term in self.terms]
        other = [runs[result.like] for result in self.results]
        return not any(runs[: index + 1] + other[: index + 1]) or not any(runs[index:] + other[index:])


class Verb(NamedTuple):
    """A kind of move."""

    name: str
    takes_cell: bool
    directions: tuple[int, ...]
    """Empty if it takes none."""
    far: bool
    first: Sequence[Pattern]
    then: Sequence[Pattern]
    help: str
