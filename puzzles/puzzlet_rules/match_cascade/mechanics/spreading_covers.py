"""Covers that the player spreads, such as jam: a clear that takes in a covered cell covers its other cells."""

from puzzlet.plugin import quoted
from puzzlet_rules.match_cascade.core.board import BESIDE, Board, Work, is_blocker, set_layers
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """Such a cover never wears, so it must not hold."""
    layout, board = level.layout, level.board
    for number, name, cover in level.covers():
        if not cover.spreads:
            continue
        if cover.holds:
            level.fault(f"{quoted(name)} spreads and never wears, so it cannot also hold pieces.", name)
        layout.spreading_covers.append(number)
        layout.spreads[number] = 1
        board.bare = board.bare or [0] * layout.first_special
        layers = board.layers[number - layout.first_cover]
        board.bare[number] = sum(not layers[cell] for cell in level.grid.cells)


@lean
def spread_covers(layout: Layout, board: Board, work: Work) -> None:
    """Each combo and each blast is one clear. A blast also carries the cover of the cell that it comes from."""
    offset = layout.cells + 2
    for cover in layout.spreading_covers:
        layers = board.layers[cover - layout.first_cover]
        for at in range(work.count):
            if layers[work.cells[at]]:
                work.spreading[work.cause[work.cells[at]] + offset] = 1
        for at in range(work.count):
            cell = work.cells[at]
            cause = work.cause[cell]
            carried = work.spreading[cause + offset] or (cause < BESIDE and layers[BESIDE - 1 - cause])
            if carried and not layers[cell] and not is_blocker(layout, board.kind[cell]):
                set_layers(layout, board, cell, cover, 1)
        for at in range(work.count):
            work.spreading[work.cause[work.cells[at]] + offset] = 0
