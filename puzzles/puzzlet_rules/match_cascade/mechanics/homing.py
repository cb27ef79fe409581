"""Homing specials, which strike the cell that helps the goals most."""

import itertools

from puzzlet_rules.match_cascade.core.board import Board, Work, is_blocker
from puzzlet_rules.match_cascade.core.layout import BY_BLAST, EMPTY, HOMING, VOID, Layout, lean
from puzzlet_rules.match_cascade.mechanics.large_blockers import main_cell
from puzzlet_rules.match_cascade.reader import Reader

# How much a cell appeals, from the least to the most.
_PIECE, _COVER, _BLOCKER, _WANTED_KIND, _FUSE, _BARE, _UNDER_KEY, _WANTED, _SHORT_FUSE = range(1, 10)
_SHORT = 3


def read(level: Reader) -> None:
    """A homing special needs to know which piece a key rests on."""
    if HOMING in level.layout.reach:
        level.layout.behind = [level.layout.cells] * level.layout.cells
        for lane in level.layout.lanes:
            for cell, behind in itertools.pairwise(lane):
                level.layout.behind[cell] = behind


@lean
def _is_wanted(board: Board, thing: int) -> bool:
    return thing < 63 and board.wanted >> thing & 1 != 0


@lean
def _appeal(layout: Layout, board: Board, cell: int) -> int:
    kind, behind = board.kind[cell], board.kind[layout.behind[cell]]
    if is_blocker(layout, kind):
        if not layout.hit_by[kind] & BY_BLAST or main_cell(layout, board, cell) != cell:
            return 0
        return _WANTED if _is_wanted(board, kind) else _BLOCKER
    appeal = 0 if kind == EMPTY else _WANTED_KIND if _is_wanted(board, kind) else _PIECE
    if layout.carries and board.fuse[cell]:
        appeal = _SHORT_FUSE if board.fuse[cell] <= _SHORT else _FUSE
    if kind != EMPTY and layout.exits[behind] and _is_wanted(board, behind):
        appeal = max(appeal, _UNDER_KEY)
    for cover in range(layout.first_cover, layout.first_special):
        covered = board.layers[cover - layout.first_cover][cell] > 0
        if layout.spreads[cover]:
            appeal = max(appeal, _BARE if _is_wanted(board, cover) and not covered else 0)
        elif covered:
            appeal = max(appeal, _WANTED if _is_wanted(board, cover) else _COVER)
    return appeal


@lean
def best_target(layout: Layout, board: Board, work: Work, origin: int) -> int:
    """The best cell that nothing has struck yet, or else the origin. Ties go to one on the far side of the board."""
    best, most, cell = origin, 0, (origin + layout.cells // 2) % layout.cells
    for _ in range(layout.cells):
        cell = cell + 1 if cell + 1 < layout.cells else 0
        if work.cause[cell] == 0 and board.kind[cell] != VOID:
            appeal = _appeal(layout, board, cell)
            if appeal > most:
                best, most = cell, appeal
    return best
