"""What each mechanic's `read` is given: the settings, and the layout and the first board so far."""

from collections.abc import Iterator
from typing import Any

from puzzlet.plugin import Rule, Table, Text
from puzzlet_rules.match_cascade.core.board import Board
from puzzlet_rules.match_cascade.core.layout import RANDOM, Layout
from puzzlet_rules.match_cascade.flow import Flow
from puzzlet_rules.match_cascade.legend import Legend
from puzzlet_rules.match_cascade.settings import Blocker, Cover, Settings, Special


class Reader:
    """A level while it is being read."""

    flow: Flow
    """It is there once the walls have been read."""

    def __init__(self, rule: Rule[Settings, Any], legend: Legend, layout: Layout, board: Board) -> None:
        self.rule, self.legend, self.layout, self.board = rule, legend, layout, board
        self.settings, self.grid, self.fault, self.faults = rule.settings, rule.grid, rule.fault, rule.faults
        self.walls: set[tuple[int, int]] = set()
        """Each pair of cells with a wall between them, in both orders."""
        self.pieces: Table | None = None

    def blockers(self) -> Iterator[tuple[int, Text, Blocker]]:
        """Each blocker's number, name and settings."""
        return self._numbered(self.settings.blockers)

    def covers(self) -> Iterator[tuple[int, Text, Cover]]:
        """Each cover's number, name and settings."""
        return self._numbered(self.settings.covers)

    def specials(self) -> Iterator[tuple[int, Text, Special]]:
        """Each special's number, name and settings."""
        return self._numbered(self.settings.specials)

    def _numbered(self, family: dict[Text, Any]) -> Iterator[tuple[int, Text, Any]]:
        return ((self.legend.numbers[name.lower()], name, each) for name, each in family.items())

    def token(self, text: Text) -> int:
        """The token of something that comes onto the board in play. A wrong one is reported."""
        try:
            return self.legend.read_placed(text)
        except ValueError as error:
            self.fault(str(error), text)
            return RANDOM

    def path(self, text: Text) -> list[int]:
        """A cell, or the cells of a stretch such as `D2:A2` from its first end. A wrong name is reported."""
        cells = self.rule.cells([text])
        return (
            cells[::-1] if cells[1:] and self.rule.cell(text.part(0, text.index(":"))) == cells[-1] else cells
        )

    def fault_on_map(self, message: str, cell: int) -> None:
        """Report a mistake at a cell of `pieces`."""
        self.fault(message, self.pieces.place(cell) if self.pieces else "type", cell=cell)
