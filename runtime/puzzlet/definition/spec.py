"""A checked definition. Every name in it is in full, as a key of the game's facts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from puzzlet.definition.boards import Board, BoardSpec
from puzzlet.definition.keys import PuzzleKeys
from puzzlet.definition.screen import AnyPart, Layouts
from puzzlet.plugin import CELL, Fact, Method, Signal
from puzzlet.script import Expression, Name, Value
from puzzlet.source import Text

NODE_FACTS = {
    "moves": Fact(int, "Moves", "Moves played, the children's included."),
    "seconds": Fact(float, "Time", "Seconds that have passed while this node was in play."),
    "won": Fact(bool, "Win", "Whether it is won."),
    "lost": Fact(bool, "Lose", "Whether it is lost."),
    "stars": Fact(int, "Stars", "The stars of its win, and 0 before that."),
    "score": Fact(float, "Score", "The value of `score`, where there is one."),
}
NODE_SIGNALS = {
    "started": Signal("The game has begun, or a parent has reset this node."),
    "played": Signal("A move on this node or below it has settled, and its other signals have run."),
    "tick": Signal("Another second has passed."),
    "won": Signal("Its `win` has come true."),
    "lost": Signal("It is lost."),
}
PRESSED = Signal("The player has pressed it.", {"cell": CELL}, hideable=("cell",))
"""A part's signal. Only a press that picks a cell has the argument."""
NODE_METHODS = {
    "enable": Method("Accept moves, and run the clock."),
    "disable": Method("Refuse moves, and stop the clock."),
    "reset": Method("Go back to the board as it was dealt."),
    "regenerate": Method("Deal a new board."),
    "say": Method("Show a line to the player.", {"text": str}),
    "sound": Method("Play one of the theme's sounds.", {"name": str}),
}


@dataclass(frozen=True)
class Statement:
    """An assignment of one value to the var `target`, or a call of the method `target`."""

    target: Name
    values: tuple[Expression, ...]
    is_call: bool
    text: Text
    only_shows: bool = False
    """Whether it is `say`, `sound` or a part's method, which never change the game."""


@dataclass(frozen=True)
class Connection:
    signal: Name
    condition: Expression | None
    statements: tuple[Statement, ...]


@dataclass(frozen=True, eq=False)
class NodeSpec:
    """One variant of one node."""

    prefix: str
    """What its names start with: nothing at the top, and otherwise such as `vault.lock.`."""
    data: dict[str, Any]
    keys: PuzzleKeys
    board_spec: BoardSpec | None
    board: Board | None
    """The board at the size of the first deal."""
    vars: Mapping[str, Value]
    children: Mapping[str, tuple["NodeSpec", ...]]
    """For each child, its variants."""
    win: Expression | None
    lose: Expression | None
    score: Expression | None
    stars: tuple[Expression, ...]
    show: tuple[str, ...]
    labels: Mapping[str, str]
    connections: tuple[Connection, ...]
    formulas: tuple[Expression, ...]
    """The expressions in its size and its rules' settings."""
    solution: tuple[Text, ...]
    parts: Mapping[str, AnyPart] = field(default_factory=dict)
    layouts: Layouts | None = None

    @property
    def name(self) -> str:
        return self.prefix.removesuffix(".")

    def gates(self) -> Iterator[Expression]:
        """The conditions that decide whether it takes moves, and whether its parts can be pressed."""
        tests = [self.keys.visible]
        for part in self.parts.values():
            tests += [part.settings.visible, part.press.enabled] if part.press else []
        return (test.expression for test in tests if test)

    def expressions(self) -> Iterator[Expression]:
        """Those that can change the course of a game: all but `stars` and `score`."""
        yield from filter(None, (self.win, self.lose, *self.formulas, *self.gates()))
        for connection in self.connections:
            yield from filter(None, [connection.condition])
            for statement in connection.statements:
                yield from statement.values
