"""Covers that ride on a piece: they move with it, and go when it goes."""

from puzzlet.plugin import quoted
from puzzlet_rules.match_cascade.core.board import Board, set_layers
from puzzlet_rules.match_cascade.core.layout import EMPTY, Layout, lean
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """Layers that are drawn where there is nothing to ride on are left out."""
    layout, board = level.layout, level.board
    for number, name, cover in level.covers():
        if not cover.rides:
            continue
        if cover.holds or cover.spreads:
            level.fault(f"{quoted(name)} moves with its piece, so it cannot also hold or spread.", name)
        layout.riding.append(number)
        layout.rides[number], layout.carries = 1, True
        for cell in range(layout.cells):
            if board.kind[cell] == EMPTY or layout.large[board.kind[cell]]:
                board.layers[number - layout.first_cover][cell] = 0


@lean
def clear_riders(layout: Layout, board: Board, cell: int, counted: int) -> None:
    """Take all riding covers off a cell. With `counted` 1, their layers count as cleared."""
    for cover in layout.riding:
        board.cleared[cover] += counted * board.layers[cover - layout.first_cover][cell]
        set_layers(layout, board, cell, cover, 0)
