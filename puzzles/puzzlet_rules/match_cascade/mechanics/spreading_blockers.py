"""Blockers that spread: after a move that broke none of them, one takes the place of a piece beside it."""

from puzzlet.plugin import draw
from puzzlet_rules.match_cascade.core.board import Board, Work, is_piece, note_cell, place, take_off
from puzzlet_rules.match_cascade.core.layout import CODES, Layout, lean
from puzzlet_rules.match_cascade.mechanics.riding import clear_riders
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """Each is listed as its token."""
    for _, name, blocker in level.blockers():
        if blocker.spreads and not blocker.is_large:
            level.layout.spreading_blockers.append(level.token(name))
            level.layout.has_chance = True


@lean
def spread_blockers(layout: Layout, board: Board, work: Work) -> None:
    """It crosses no wall and takes no held piece. It lists each cell that it takes, with its source."""
    kind, work.count = board.kind, 0
    for token in layout.spreading_blockers:
        blocker, source, chosen, count = token % CODES, 0, -1, 0
        for cell in range(0 if work.broken >> blocker & 1 else layout.cells):
            for side in range(2 * layout.axes if kind[cell] == blocker else 0):
                other = layout.steps[side][cell]
                if is_piece(layout, kind[other]) and not board.held[other]:
                    count += 1
                    if draw(work.stream, count) == 0:
                        source, chosen = cell, other
        if chosen >= 0:
            clear_riders(layout, board, chosen, 0)
            take_off(layout, board, chosen)
            place(layout, board, work, chosen, token)
            note_cell(work, chosen, source)
