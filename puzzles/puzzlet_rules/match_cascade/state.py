"""A position, as the engine keeps it."""

from typing import Any, NamedTuple

from puzzlet_rules.match_cascade.core.board import Board
from puzzlet_rules.match_cascade.core.layout import VOID

COUNTERS = ("cleared", "combos", "last_combos", "chain", "points", "fuses_ended")
"""The fields that only count what has happened. Searches take every other field to bear on the future."""


class State(NamedTuple):
    """A frozen `Board`, whose fields it has. `MatchCascade.piece` and `covers` read a cell in words."""

    kind: bytes
    extra: bytes
    held: bytes
    fuse: bytes
    repeats: bytes
    layers: tuple[bytes, ...]
    cleared: tuple[int, ...]
    remaining: tuple[int, ...]
    bare: tuple[int, ...]
    taken: tuple[int, ...]
    drop_wait: tuple[int, ...]
    dropped: tuple[int, ...]
    turn: int
    wanted: int
    stuck: int
    waiting: int
    combos: int
    last_combos: int
    chain: int
    points: int
    fuses_ended: int

    @classmethod
    def of(cls, board: Board) -> "State":
        """Freeze a board."""
        return cls._make(
            [
                *[bytes(list(getattr(board, name))[:-1]) for name in BY_CELL],
                tuple([bytes(list(row)[:-1]) for row in board.layers]),
                *[tuple(getattr(board, name)) for name in _ROWS],
                *[getattr(board, name) for name in _NUMBERS],
            ]
        )

    def thaw(self) -> Board:
        """A board to play on."""
        values: list[Any] = list(self)
        values[: len(BY_CELL)] = [[*row, 0] if row else [] for row in values[: len(BY_CELL)]]
        values[len(BY_CELL)] = [[*row, 0] for row in self.layers]
        values[len(BY_CELL) + 1 : -len(_NUMBERS)] = map(list, values[len(BY_CELL) + 1 : -len(_NUMBERS)])
        board = Board(*values)
        board.kind[-1] = VOID
        return board


BY_CELL, _ROWS, _NUMBERS = (
    [name for name, kind in State.__annotations__.items() if kind == wanted]
    for wanted in (bytes, tuple[int, ...], int)
)


class Piece(NamedTuple):
    """What a cell holds: a piece, which has a `kind`, or a `blocker`."""

    kind: str | None = None
    """A letter, `?` if it is still to be dealt, or `*` for a special that has none."""
    special: str | None = None
    axis: int = 0
    """Which way a special that clears a `line` points: an index of `MatchCascade.axes`."""
    blocker: str | None = None
    hits: int = 0
    """The hits that a blocker can still take."""
    fuse: int | None = None
    """The moves left on its fuse."""
    riders: tuple[str, ...] = ()
    """The covers that move with it."""
    is_hidden: bool = False
    main_cell: int = 0
    """For a large blocker, its top left cell."""
