"""What goes into a rule when it is played, and what comes out."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from puzzlet.faults import IllegalMove, PuzzleError, quoted
from puzzlet.grids import Grid, GridError
from puzzlet.plugin.chance import Chance
from puzzlet.plugin.settings import Formula
from puzzlet.script import Value
from puzzlet.script.expression import Facts

State = TypeVar("State")


class Move(NamedTuple):
    """A verb in small letters, and its arguments as typed."""

    verb: str
    arguments: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Move":
        """The move that a text spells. Whether it is legal is the rule's to say."""
        verb, *arguments = text.split() or [""]
        return cls(verb.lower(), tuple(arguments))

    def __str__(self) -> str:
        return " ".join((self.verb, *self.arguments))

    def cells(self, grid: Grid, count: int | None = None) -> list[int]:
        """The arguments as cells. Raises `IllegalMove` if they are not cells, or not `count` of them."""
        if count is not None and len(self.arguments) != count:
            wanted = {0: "nothing after it", 1: "one cell"}.get(count, f"{count} cells")
            raise IllegalMove(f"`{self.verb}` takes {wanted}.")
        try:
            return [grid.cell(name) for name in self.arguments]
        except GridError as error:
            raise IllegalMove(str(error)) from None

    def cell(self, grid: Grid) -> int:
        """The one argument as a cell. Raises `IllegalMove` if it is not."""
        return self.cells(grid, 1)[0]


class Emitted(NamedTuple):
    name: str
    arguments: Mapping[str, Value]


def emit(name: str, /, **arguments: Value) -> Emitted:
    """A signal with its arguments, for a `Step`."""
    return Emitted(name, arguments)


@dataclass(frozen=True)
class Step(Generic[State]):
    """The settled state, the signals in the order that they run, and whatever the view needs to animate."""

    state: State
    signals: Sequence[Emitted] = ()
    effects: Any = None


class Proposal(NamedTuple):
    """Changes that a move would make to a layer: for each cell, by how much."""

    layer: str
    changes: Mapping[int, int]


class Context:
    """What a rule may use besides its own state: its stream of chance, and the puzzle's facts and vars."""

    __slots__ = ("_facts", "_prefix", "chance", "wanted")

    def __init__(
        self,
        chance: Chance,
        facts: Facts | None = None,
        prefix: str = "",
        wanted: frozenset[str] = frozenset(),
    ) -> None:
        self.chance, self._facts, self._prefix = chance, {} if facts is None else facts, prefix
        self.wanted = wanted
        """In `start`: this node's facts that a `win` or a connection reads, so that a generator knows the goal."""

    def number(self, formula: Formula, own: Facts | None = None) -> float:
        """A setting's value at this moment. `own` holds facts of this rule that are newer than the game's."""
        newer = {self._prefix + name: value for name, value in (own or {}).items()}
        return formula.expression.evaluate(ChainMap(newer, self._facts))  # type: ignore[arg-type,return-value]

    def whole(self, formula: Formula, least: int, most: int) -> int:
        """A setting's value at this moment, rounded down. Outside these bounds it is a located fault."""
        value = int(self.number(formula) // 1)
        if not least <= value <= most:
            message = f"{quoted(formula)} is {value}, but must be from {least:,} to {most:,}."
            raise PuzzleError.at(formula.place, message)
        return value
