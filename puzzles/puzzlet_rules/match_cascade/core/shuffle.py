"""Dealing and shuffling: both leave a legal move and no new match."""

from puzzlet.plugin import draw
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.clear import random_kind
from puzzlet_rules.match_cascade.core.layout import Layout, Row, Rows, lean
from puzzlet_rules.match_cascade.core.matches import exchange, first_match, in_match, is_free, list_moves

# The work allowed, in looks at a cell. It is not time, so that a seed gives one board everywhere.
_LOOKS, _LOOKS_A_CELL = 40_000, 100
_PLAIN_ATTEMPTS = 4
# While cells are mixed, these rows list them, say which they are, and keep what they held.
_OPEN, _IS_OPEN, _KEPT = t.COMBO_KIND, t.COMBO_SIZE, t.MADE


@lean
def has_move(layout: Layout, board: Rows, work: Rows) -> bool:
    return list_moves(layout, board, work, work[t.SPARE], 1) > 0


@lean
def plant_move(layout: Layout, board: Rows, work: Rows, stream: Row, size: int, redraw: bool) -> None:
    """Try to lay a run with its last piece one step out of place, for boards on which moves are rare."""
    kind, sides = board[t.KIND], 2 * layout.axes
    cell, side = work[_OPEN][draw(stream, size)], draw(stream, sides)
    wanted, donor = kind[cell], 0
    for step in range(1, layout.match):
        cell = layout.around[side][cell]
        if step == layout.match - 1 and layout.input == t.SWAP:
            cell = layout.around[draw(stream, sides)][cell]
        if not work[_IS_OPEN][cell] or kind[cell] == wanted:
            continue
        if redraw:
            kind[cell] = wanted
            continue
        while donor < size and kind[work[_OPEN][donor]] != wanted:
            donor += 1
        if donor < size:
            exchange(board, cell, work[_OPEN][donor])
            donor += 1


@lean
def mix(layout: Layout, board: Rows, work: Rows, stream: Row, size: int, redraw: bool) -> bool:
    """Give the open cells new kinds, or with no `redraw` each other's pieces. False if no way was found."""
    kind, cells, shares = board[t.KIND], work[_OPEN], layout.traits[t.SHARE]
    looks, attempt = _LOOKS + _LOOKS_A_CELL * size, 0
    while looks > 0 and size > 0:
        for at in range(size):
            if redraw:
                kind[cells[at]] = random_kind(shares, stream)
            else:
                exchange(board, cells[at], cells[draw(stream, at + 1)])
        attempt += 1
        if attempt > _PLAIN_ATTEMPTS:
            plant_move(layout, board, work, stream, size, redraw)
        clean = layout.input == t.TAP
        while looks > 0 and not clean:
            clean = True
            looks -= size
            for at in range(size):
                cell = cells[at]
                if not in_match(layout, kind, cell):
                    continue
                clean = False
                looks -= 2
                if not redraw:
                    other = cells[draw(stream, size)]
                    exchange(board, cell, other)
                    if in_match(layout, kind, other) and draw(stream, 8):
                        exchange(board, cell, other)
                    continue
                # Now and then a change that is no better is kept, to get out of a dead end.
                before, kind[cell] = kind[cell], random_kind(shares, stream)
                if kind[cell] == before:
                    other = 1 + draw(stream, layout.kinds)
                    kind[cell] = other if shares[other] > shares[other - 1] else before
                if in_match(layout, kind, cell) and draw(stream, 8):
                    kind[cell] = before
        looks -= layout.cells
        if clean:
            board[t.TALLY][t.WAITING] = first_match(layout, kind) if layout.input == t.SWAP else 0
            if has_move(layout, board, work):
                return True
    return False


@lean
def recount(layout: Layout, board: Rows) -> None:
    """Bring up to date what follows from the pieces, after they were changed other than by play."""
    kind, tally = board[t.KIND], board[t.TALLY]
    for thing in range(layout.first_cover):
        tally[t.REMAINING + 2 * thing] = 0
    for cell in range(layout.cells):
        if 0 < kind[cell] < layout.first_cover:
            tally[t.REMAINING + 2 * kind[cell]] += 1
            tally[t.REMAINING] += kind[cell] <= layout.kinds
    tally[t.WAITING] = first_match(layout, kind) if layout.input == t.SWAP else 0


@lean
def rearrange(layout: Layout, board: Rows, work: Rows, stream: Row, dealing: bool) -> bool:
    """Deal the cells that are `RANDOM`, or shuffle the pieces that can move. If it cannot, nothing changes."""
    kind, extra, size = board[t.KIND], board[t.EXTRA], 0
    for cell in range(layout.cells + 1):
        loose = 0 < kind[cell] <= layout.kinds and is_free(layout, board, cell)
        work[_IS_OPEN][cell] = int(kind[cell] == t.RANDOM if dealing else loose)
        if work[_IS_OPEN][cell]:
            work[_OPEN][size], work[_KEPT][size] = cell, kind[cell] + t.CODES * extra[cell]
            size += 1
    done = dealing and size == 0
    # Where new pieces are random anyway, pieces that no order can save are dealt again.
    for redraw in range(int(dealing), 2 if dealing or layout.refill == t.RANDOM_REFILL else 1):
        done = done or mix(layout, board, work, stream, size, redraw == 1)
    for at in range(0 if done else size):
        extra[work[_OPEN][at]], kind[work[_OPEN][at]] = divmod(work[_KEPT][at], t.CODES)
    recount(layout, board)
    return done
