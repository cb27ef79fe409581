"""Dealing and shuffling: both leave a legal move and no new match.

While cells are mixed, `work.combo_start` lists them, `work.combo_size` says which they are, `work.made` keeps
what they held, and `work.source` follows where each piece came from.
"""

from puzzlet.plugin import draw
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.board import (
    Board,
    Work,
    exchange_carried,
    is_free,
    is_piece,
    random_kind,
)
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.core.matches import first_match, list_moves
from puzzlet_rules.match_cascade.core.runs import in_match

# The work allowed, in looks at a cell. It is not time, so that a seed gives one board everywhere.
_LOOKS, _LOOKS_A_CELL = 40_000, 100
_PLAIN_ATTEMPTS = 4


@lean
def has_move(layout: Layout, board: Board, work: Work) -> bool:
    """Whether any move is legal."""
    return list_moves(layout, board, work, 1) > 0


@lean
def note_waiting(layout: Layout, board: Board, work: Work) -> None:
    """Look for a match that waits, after pieces were changed other than by play."""
    board.waiting = first_match(layout, board, work) if layout.input == t.SWAP else 0


@lean
def _swap(board: Board, work: Work, cell: int, other: int) -> None:
    kind, extra, source = board.kind, board.extra, work.source
    kind[cell], kind[other] = kind[other], kind[cell]
    extra[cell], extra[other] = extra[other], extra[cell]
    source[cell], source[other] = source[other], source[cell]


@lean
def _plant_move(layout: Layout, board: Board, work: Work, size: int, redraw: bool) -> None:
    """Try to lay a run with its last piece one step out of place, for boards on which moves are rare."""
    kind, cells, sides, length = (
        board.kind,
        work.combo_start,
        2 * layout.axes,
        max(layout.match, layout.min_group),
    )
    cell, side = cells[draw(work.stream, size)], draw(work.stream, sides)
    wanted, donor, gap = kind[cell], 0, cell
    for step in range(1, length):
        cell = layout.around[side][cell]
        if step == layout.match - 1 and layout.input == t.SWAP:
            gap, cell = cell, layout.around[draw(work.stream, sides)][cell]
        elif step == layout.match and layout.input == t.SWAP:
            cell = layout.around[side][gap]
        if not work.combo_size[cell] or kind[cell] == wanted:
            continue
        if redraw:
            kind[cell] = wanted
            continue
        while donor < size and kind[cells[donor]] != wanted:
            donor += 1
        if donor < size:
            _swap(board, work, cell, cells[donor])
            donor += 1


@lean
def _break_match(layout: Layout, board: Board, work: Work, cell: int, size: int, redraw: bool) -> None:
    """Now and then a change that is no better is kept, to get out of a dead end."""
    kind = board.kind
    if not redraw:
        other = work.combo_start[draw(work.stream, size)]
        _swap(board, work, cell, other)
        if in_match(layout, kind, other) and draw(work.stream, 8):
            _swap(board, work, cell, other)
        return
    before, kind[cell] = kind[cell], random_kind(layout, work)
    if kind[cell] == before:
        other = 1 + draw(work.stream, layout.kinds)
        kind[cell] = other if layout.shares[other] > layout.shares[other - 1] else before
    if in_match(layout, kind, cell) and draw(work.stream, 8):
        kind[cell] = before


@lean
def _mix(layout: Layout, board: Board, work: Work, size: int, redraw: bool) -> bool:
    """Give the open cells new kinds, or with no `redraw` each other's pieces. False if no way was found."""
    kind, cells = board.kind, work.combo_start
    looks, attempt = _LOOKS + _LOOKS_A_CELL * size, 0
    while looks > 0 and size > 0:
        for at in range(size):
            if redraw:
                kind[cells[at]] = random_kind(layout, work)
            else:
                _swap(board, work, cells[at], cells[draw(work.stream, at + 1)])
        attempt += 1
        if attempt > _PLAIN_ATTEMPTS:
            _plant_move(layout, board, work, size, redraw)
        clean = layout.input == t.TAP
        while looks > 0 and not clean:
            clean = True
            looks -= size
            for at in range(size):
                if in_match(layout, kind, cells[at]):
                    clean = False
                    looks -= 2
                    _break_match(layout, board, work, cells[at], size, redraw)
        looks -= layout.cells
        if clean:
            note_waiting(layout, board, work)
            if has_move(layout, board, work):
                return True
    return False


@lean
def _bring_carried(layout: Layout, board: Board, work: Work, size: int) -> None:
    """What the pieces carry was left behind while they were mixed."""
    for at in range(size):
        start = cell = work.combo_start[at]
        while work.source[cell] != start and work.source[cell] != cell:
            source = work.source[cell]
            exchange_carried(layout, board, cell, source)
            work.source[cell], cell = cell, source
        work.source[cell] = cell


@lean
def _recount(layout: Layout, board: Board) -> None:
    for kind in range(layout.kinds + 1):
        board.remaining[kind] = 0
    board.remaining[layout.kindless] = 0
    for cell in range(layout.cells):
        if is_piece(layout, board.kind[cell]):
            board.remaining[board.kind[cell]] += 1
            board.remaining[0] += 1


@lean
def rearrange(layout: Layout, board: Board, work: Work, dealing: bool) -> bool:
    """Deal the cells that are `RANDOM`, or shuffle the pieces that can move. If it cannot, nothing changes."""
    kind, extra, cells, size = board.kind, board.extra, work.combo_start, 0
    for cell in range(layout.cells + 1):
        loose = 0 < kind[cell] <= layout.kinds and is_free(layout, board, cell)
        work.combo_size[cell] = int(kind[cell] == t.RANDOM if dealing else loose)
        if work.combo_size[cell]:
            cells[size], work.made[size], work.source[cell] = cell, kind[cell] + t.CODES * extra[cell], cell
            size += 1
    done = dealing and size == 0
    # Where new pieces are random anyway, pieces that no order can save are dealt again.
    for redraw in range(int(dealing), 2 if dealing or layout.refills_at_random else 1):
        done = done or _mix(layout, board, work, size, redraw == 1)
    for at in range(0 if done else size):
        kind[cells[at]], extra[cells[at]] = work.made[at] % t.CODES, work.made[at] // t.CODES
    if done and layout.carries:
        _bring_carried(layout, board, work, size)
    _recount(layout, board)
    note_waiting(layout, board, work)
    return done
