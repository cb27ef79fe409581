"""The second half of a round: struck pieces go, the rest fall, and new ones come in."""

from puzzlet.plugin import draw
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.blasts import strike
from puzzlet_rules.match_cascade.core.layout import Layout, Row, Rows, lean
from puzzlet_rules.match_cascade.core.matches import forget, in_match, is_free

POINTS_A_PIECE = 10
_REDRAWS = 8


@lean
def count_gone(tally: Row, thing: int) -> None:
    tally[t.CLEARED + 2 * thing] += 1
    tally[t.REMAINING + 2 * thing] -= 1


@lean
def put(layout: Layout, board: Rows, cell: int, kind: int, extra: int) -> None:
    """Bring a piece or a blocker onto the board."""
    board[t.KIND][cell], board[t.EXTRA][cell] = kind, extra
    board[t.TALLY][t.REMAINING + 2 * kind] += 1
    board[t.TALLY][t.REMAINING] += kind <= layout.kinds


@lean
def clear_round(layout: Layout, board: Rows, work: Rows) -> None:
    kind, extra, tally, notes = board[t.KIND], board[t.EXTRA], board[t.TALLY], work[t.NOTES]
    tally[t.CHAIN] += 1
    tally[t.COMBOS] += notes[t.COMBO_COUNT]
    tally[t.LAST_COMBOS] += notes[t.COMBO_COUNT]
    at = 0
    while at < notes[t.CELL_COUNT]:
        cell = work[t.CELLS][at]
        own = kind[cell]
        at += 1
        if own > layout.kinds:
            if not layout.traits[t.EXITS][own]:
                extra[cell] -= 1
                if extra[cell] == 0:
                    kind[cell] = t.EMPTY
                    count_gone(tally, own)
            continue
        for cover in range(layout.first_cover, layout.first_special):
            layers = board[t.LAYERS + cover - layout.first_cover]
            if layers[cell]:
                layers[cell] -= 1
                board[t.HELD][cell] -= layout.traits[t.HOLDS][cover]
                count_gone(tally, cover)
        if own == t.EMPTY:
            continue
        count_gone(tally, own)
        count_gone(tally, t.EMPTY)
        tally[t.POINTS] += POINTS_A_PIECE * tally[t.CHAIN]
        if extra[cell]:
            tally[t.CLEARED + 2 * (extra[cell] // t.MOST_AXES)] += 1
        kind[cell] = extra[cell] = 0
        for side in range(2 * layout.axes if layout.first_cover > layout.kinds + 1 else 0):
            other = layout.around[side][cell]
            if kind[other] > layout.kinds:
                strike(kind, work, other, t.BESIDE)
    forget(work, at)
    for combo in range(notes[t.COMBO_COUNT]):
        if work[t.MADE][combo]:
            put(layout, board, work[t.MADE_AT][combo], work[t.COMBO_KIND][combo], work[t.MADE][combo])


@lean
def random_kind(shares: Row, stream: Row) -> int:
    ticket, kind = draw(stream, t.ALL_SHARES), 1
    while ticket >= shares[kind]:
        kind += 1
    return kind


@lean
def fall(layout: Layout, board: Rows, work: Rows, stream: Row) -> None:
    """Lists each cell that gets something, with its `SOURCE`: a cell, or -1, -2, … for what is new."""
    kind, extra, gaps, sight = board[t.KIND], board[t.EXTRA], work[t.SPARE], work[t.NOTES][t.SIGHT]
    filled = 0
    for column in range(layout.columns):
        lowest = end = 0
        for cell in range(layout.cells - layout.columns + column, -1, -layout.columns):
            if kind[cell] != t.EMPTY:
                if lowest == end or kind[cell] == t.VOID:
                    continue
                if not is_free(layout, board, cell):
                    lowest = end
                    continue
                gap = gaps[lowest]
                kind[gap], extra[gap] = kind[cell], extra[cell]
                kind[cell] = extra[cell] = 0
                work[t.CELLS][filled], work[t.SOURCE][gap] = gap, cell
                filled += 1
                lowest += 1
            gaps[end] = cell
            end += 1
        for at in range(lowest, lowest if layout.refill == t.NO_REFILL or sight == t.NOTHING else end):
            coming = t.RANDOM
            if layout.refill == t.QUEUES:
                place = layout.queues[column] + board[t.TAKEN][column]
                if place == layout.queues[column + 1]:
                    break
                board[t.TAKEN][column] += 1
                coming = layout.queues[place] if sight == t.REAL else coming
            if coming == t.RANDOM:
                coming = random_kind(layout.traits[t.SHARE], stream)
            put(layout, board, gaps[at], coming % t.CODES, coming // t.CODES)
            work[t.CELLS][filled], work[t.SOURCE][gaps[at]] = gaps[at], lowest - at - 1
            filled += 1
    work[t.NOTES][t.CELL_COUNT] = filled


@lean
def calm_refills(layout: Layout, board: Rows, work: Rows, stream: Row) -> None:
    """Draw again those of the random pieces that have just come in which would match."""
    kind, tally = board[t.KIND], board[t.TALLY]
    for at in range(work[t.NOTES][t.CELL_COUNT]):
        cell = work[t.CELLS][at]
        for _ in range(_REDRAWS if work[t.SOURCE][cell] < 0 else 0):
            if not in_match(layout, kind, cell):
                break
            tally[t.REMAINING + 2 * kind[cell]] -= 1
            kind[cell] = random_kind(layout.traits[t.SHARE], stream)
            tally[t.REMAINING + 2 * kind[cell]] += 1


@lean
def collect(layout: Layout, board: Rows, work: Rows) -> None:
    """Take away, and list, the blockers that have reached their way out."""
    kind, count = board[t.KIND], 0
    for column in range(layout.columns):
        cell = layout.cells - layout.columns + column
        while cell >= layout.columns and kind[cell] == t.VOID:
            cell -= layout.columns
        if layout.traits[t.EXITS][kind[cell]] and not board[t.HELD][cell]:
            count_gone(board[t.TALLY], kind[cell])
            kind[cell] = board[t.EXTRA][cell] = 0
            work[t.CELLS][count] = cell
            count += 1
    work[t.NOTES][t.CELL_COUNT] = count
