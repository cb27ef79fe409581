"""Narrowing a rule's listed moves down to one, a cell at a time."""

from collections.abc import Callable, Iterable
from itertools import islice

from puzzlet.plugin import Move

_MOST_MOVES = 140_000


class MovePicker:
    def __init__(self, moves: Iterable[Move], cells_in: Callable[[Move], list[int]]) -> None:
        self._ending: dict[tuple[int, ...], list[Move]] = {}
        self._following: dict[tuple[int, ...], set[int]] = {}
        for move in islice(moves, _MOST_MOVES):
            cells = tuple(cells_in(move))
            self._ending.setdefault(cells, []).append(move)
            for count, cell in enumerate(cells):
                self._following.setdefault(cells[:count], set()).add(cell)
        self.chosen: list[int] = []

    def ending_at(self, cells: list[int]) -> list[Move]:
        """The moves that name exactly these cells."""
        return self._ending.get(tuple(cells), [])

    def following(self, cells: list[int]) -> set[int]:
        """The cells that can come after these."""
        return self._following.get(tuple(cells), set())

    def by_click(self, cells: list[int]) -> list[Move]:
        """The moves for the two buttons, if these cells leave no more to choose than that."""
        moves = self.ending_at(cells)
        bare = all(len(move.arguments) == len(cells) for move in moves)
        return moves if not self.following(cells) and (len(moves) == 1 or (len(moves) == 2 and bare)) else []

    def pick(self, cell: int, secondary: bool) -> Move | None:
        """Take one more cell, or else start again from it. Returns the move once there is only one."""
        if self.chosen == [cell] and cell not in self.following(self.chosen):
            self.chosen = []
            return None
        if cell not in self.following(self.chosen):
            self.chosen = []
        if cell in self.following(self.chosen):
            self.chosen = [*self.chosen, cell]
            if moves := self.by_click(self.chosen):
                self.chosen = []
                return moves[-1 if secondary else 0]
        return None
