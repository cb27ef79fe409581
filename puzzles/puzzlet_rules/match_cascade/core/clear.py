"""The second half of a round: struck pieces go, covers wear, and blockers take their hits."""

from puzzlet_rules.match_cascade.core.blasts import strike
from puzzlet_rules.match_cascade.core.board import (
    BESIDE,
    Board,
    Work,
    forget,
    is_blocker,
    place,
    set_layers,
    take_off,
)
from puzzlet_rules.match_cascade.core.layout import BY_BLAST, CODES, EMPTY, MOST_AXES, Layout, lean
from puzzlet_rules.match_cascade.mechanics.large_blockers import share_hit
from puzzlet_rules.match_cascade.mechanics.leftovers import leave_and_make
from puzzlet_rules.match_cascade.mechanics.repeats import stays_to_repeat
from puzzlet_rules.match_cascade.mechanics.riding import clear_riders
from puzzlet_rules.match_cascade.mechanics.spreading_covers import spread_covers

POINTS_A_PIECE = 10


@lean
def clear_round(layout: Layout, board: Board, work: Work) -> None:
    """Act on the cells that `strike_round` listed. Blockers beside cleared pieces join the list."""
    work.round += 1
    board.chain = max(board.chain, work.round)
    board.combos += work.combo_count
    board.last_combos += work.combo_count
    spread_covers(layout, board, work)
    at = 0
    while at < work.count:
        cell = work.cells[at]
        at += 1
        if is_blocker(layout, board.kind[cell]):
            _hit_blocker(layout, board, work, cell)
            continue
        for cover in range(layout.first_cover, layout.first_special):
            layers = board.layers[cover - layout.first_cover][cell]
            if layers and not (layout.spreads[cover] or layout.rides[cover]):
                set_layers(layout, board, cell, cover, layers - 1)
                board.cleared[cover] += 1
        if board.kind[cell] != EMPTY:
            _clear_piece(layout, board, work, cell)
    forget(work, at)
    for combo in range(work.combo_count):
        if work.made[combo]:
            _leave_special(layout, board, work, combo)
    if layout.has_leftovers:
        leave_and_make(layout, board, work)


@lean
def _hit_blocker(layout: Layout, board: Board, work: Work, cell: int) -> None:
    blocker = board.kind[cell]
    if layout.has_leftovers:
        work.hit[cell] = blocker
    board.extra[cell] -= 1
    if board.extra[cell] == 0:
        board.cleared[blocker] += 1
        work.broken |= 1 << blocker
        clear_riders(layout, board, cell, 1)
        take_off(layout, board, cell)
    if layout.large[blocker]:
        share_hit(layout, board, cell)


@lean
def _clear_piece(layout: Layout, board: Board, work: Work, cell: int) -> None:
    kind, special = board.kind[cell], board.extra[cell] // MOST_AXES
    if layout.first_cover > layout.kinds + 1:
        # Whatever a piece of any kind hits, one of no kind hits too. That has the bit after the kinds'.
        how = BY_BLAST << min(kind, layout.kinds + 1)
        for side in range(2 * layout.axes):
            other = layout.around[side][cell]
            if is_blocker(layout, board.kind[other]):
                strike(layout, board, work, other, BESIDE, how)
    board.cleared[kind] += 1
    if layout.carries:
        clear_riders(layout, board, cell, 1)
        if stays_to_repeat(layout, board, cell):
            return
    board.cleared[0] += 1
    board.points += POINTS_A_PIECE * work.round
    if special:
        board.cleared[special] += 1
    take_off(layout, board, cell)


@lean
def _leave_special(layout: Layout, board: Board, work: Work, combo: int) -> None:
    """If a special that goes off again is still on its cell, it takes another of the combo's."""
    for at in range(work.combo_size[combo]):
        if board.kind[work.made_at[combo]] != EMPTY:
            work.made_at[combo] = work.cells[work.combo_start[combo] + at]
    if board.kind[work.made_at[combo]] == EMPTY:
        place(layout, board, work, work.made_at[combo], work.combo_kind[combo] + CODES * work.made[combo])
