"""Fuses: a special that counts down the moves, unless it is cleared first."""

from puzzlet_rules.match_cascade.core.board import Board, Work, note_cell
from puzzlet_rules.match_cascade.core.layout import lean
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """A fuse is lit when its piece comes onto the board."""
    for number, _, special in level.specials():
        level.layout.fuses[number] = special.fuse or 0
        level.layout.carries |= special.fuse is not None


@lean
def burn_fuses(board: Board) -> None:
    """A move begins. So a fuse that is lit during it has all of its moves still to come."""
    fuse = board.fuse
    for cell in range(len(fuse)):
        fuse[cell] -= fuse[cell] > 1


@lean
def end_fuses(board: Board, work: Work) -> None:
    """List the fuses that have run out. Their pieces stay."""
    fuse, work.count = board.fuse, 0
    for cell in range(len(fuse)):
        if fuse[cell] == 1:
            fuse[cell] = 0
            board.fuses_ended += 1
            note_cell(work, cell, cell)
