"""Covers that hide their piece from players and bots."""

from puzzlet_rules.match_cascade.core.board import Board, is_piece
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """The rules themselves take no notice of such a cover."""
    level.layout.hiding = [number for number, _, cover in level.covers() if cover.hides]


@lean
def blank_hidden(layout: Layout, board: Board) -> None:
    """Make a bot's copy of a board show what a player sees: hidden pieces match nothing."""
    for cover in layout.hiding:
        layers = board.layers[cover - layout.first_cover]
        for cell in range(layout.cells):
            if layers[cell] and is_piece(layout, board.kind[cell]):
                board.kind[cell], board.extra[cell] = layout.kindless, 0
