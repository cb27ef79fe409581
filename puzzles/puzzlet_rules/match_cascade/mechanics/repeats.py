"""Specials that go off several `times`: once a round, from wherever they have fallen to."""

from puzzlet_rules.match_cascade.core.board import Board, special_in
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """Most specials go off once."""
    layout = level.layout
    for number, _, special in level.specials():
        layout.times[number] = special.times
        layout.has_repeats |= special.times > 1
    layout.carries |= layout.has_repeats


@lean
def stays_to_repeat(layout: Layout, board: Board, cell: int) -> bool:
    """Whether a struck piece stays, to go off again in the next round. It then has no kind and no fuse."""
    left = (board.repeats[cell] or layout.times[special_in(layout, board, cell)]) - 1
    if left <= 0:
        return False
    board.remaining[board.kind[cell]] -= 1
    board.remaining[layout.kindless] += 1
    board.kind[cell], board.repeats[cell], board.fuse[cell] = layout.kindless, left, 0
    return True
