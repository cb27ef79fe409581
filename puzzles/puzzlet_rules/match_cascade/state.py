"""A position, as the engine keeps it."""

from typing import NamedTuple

from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.layout import Layout, Rows


class State(NamedTuple):
    """The rows of a board, frozen. `MatchCascade.piece` and `covers` read a cell in words."""

    kind: bytes
    extra: bytes
    held: bytes
    taken: tuple[int, ...]
    tally: tuple[int, ...]
    layers: tuple[bytes, ...]

    @classmethod
    def of(cls, layout: Layout, board: Rows) -> "State":
        rows, cells = board if isinstance(board, list) else board.tolist(), layout.cells
        return cls(
            bytes(rows[t.KIND][:cells]),
            bytes(rows[t.EXTRA][:cells]),
            bytes(rows[t.HELD][:cells]),
            tuple(rows[t.TAKEN][: layout.columns]),
            tuple(rows[t.TALLY][: t.CLEARED + 2 * layout.things]),
            tuple(bytes(row[:cells]) for row in rows[t.LAYERS :]),
        )

    def thaw(self, layout: Layout) -> list[list[int]]:
        width = layout.width
        board = [[*row, *bytes(width - len(row))] for row in (*self[: t.LAYERS], *self.layers)]
        board[t.KIND][layout.cells] = t.VOID
        return board


class Piece(NamedTuple):
    """What a cell holds: a piece, which has a `kind`, or a `blocker`."""

    kind: str | None = None
    special: str | None = None
    axis: int = 0
    """Which way a special that clears a `line` points: an index of `MatchCascade.axes`."""
    blocker: str | None = None
    hits: int = 0
    """The hits that a blocker can still take."""
