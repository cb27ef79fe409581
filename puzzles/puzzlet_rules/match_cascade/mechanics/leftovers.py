"""Blockers that make something beside them when hit, or leave something when broken."""

from puzzlet.plugin import draw
from puzzlet_rules.match_cascade.core.board import Board, Work, is_free, place, take_off
from puzzlet_rules.match_cascade.core.layout import CODES, EMPTY, RANDOM, Layout, lean
from puzzlet_rules.match_cascade.mechanics.riding import clear_riders
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """Which cell gets what is made is left to chance."""
    layout = level.layout
    for number, _, blocker in level.blockers():
        layout.makes[number] = level.token(blocker.makes) if blocker.makes else 0
        layout.leaves[number] = level.token(blocker.leaves) if blocker.leaves else 0
        layout.has_leftovers |= bool(blocker.makes or blocker.leaves)
        layout.has_chance |= bool(blocker.makes) or layout.leaves[number] % CODES == RANDOM


@lean
def _part(layout: Layout, blocker: int, main: int, index: int) -> int:
    return layout.bodies[layout.body_at[main]][index] if layout.large[blocker] else main


@lean
def _size(layout: Layout, blocker: int, main: int) -> int:
    return len(layout.bodies[layout.body_at[main]]) if layout.large[blocker] else 1


@lean
def _make(layout: Layout, board: Board, work: Work, blocker: int, main: int) -> None:
    """It goes to an empty cell or, if there is none, in place of a plain piece."""
    chosen, best, count = -1, 1, 0
    for index in range(_size(layout, blocker, main)):
        for side in range(2 * layout.axes):
            cell = layout.steps[side][_part(layout, blocker, main, index)]
            is_plain = 0 < board.kind[cell] <= layout.kinds and board.extra[cell] == 0
            fit = (2 if board.kind[cell] == EMPTY else int(is_plain)) if is_free(layout, board, cell) else 0
            if fit >= best:
                count, best = count + 1 if fit == best else 1, fit
                chosen = cell if draw(work.stream, count) == 0 else chosen
    if chosen >= 0:
        clear_riders(layout, board, chosen, 0)
        take_off(layout, board, chosen)
        place(layout, board, work, chosen, layout.makes[blocker])


@lean
def leave_and_make(layout: Layout, board: Board, work: Work) -> None:
    """For the blockers that this round has hit. What they leave comes first, so that nothing is made there."""
    for at in range(work.count):
        cell = work.cells[at]
        blocker = work.hit[cell]
        if layout.leaves[blocker] and board.kind[cell] == EMPTY:
            for index in range(_size(layout, blocker, cell)):
                place(layout, board, work, _part(layout, blocker, cell, index), layout.leaves[blocker])
    for at in range(work.count):
        cell = work.cells[at]
        if layout.makes[work.hit[cell]]:
            _make(layout, board, work, work.hit[cell], cell)
        work.hit[cell] = 0
