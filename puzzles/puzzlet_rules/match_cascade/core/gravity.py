"""Falling along lanes, and the new pieces that come in."""

from puzzlet_rules.match_cascade.core.board import (
    NOTHING,
    REAL,
    Board,
    Work,
    exchange,
    is_free,
    note_cell,
    place,
    random_kind,
)
from puzzlet_rules.match_cascade.core.layout import EMPTY, RANDOM, Layout, lean
from puzzlet_rules.match_cascade.core.runs import in_match
from puzzlet_rules.match_cascade.mechanics.exits import first_exit

# What is known of a lane: nothing, that it is full, or that its pieces have fallen and gaps are left.
STIRRED, FULL, GAPPED = range(3)
_REDRAWS = 8


@lean
def stir_all(work: Work) -> None:
    """Have the next fall look at every lane."""
    for lane in range(len(work.lane_state)):
        work.lane_state[lane] = STIRRED


@lean
def fall(layout: Layout, board: Board, work: Work) -> None:
    """Close the gaps in each stirred lane. It lists each cell that gets something, with its source."""
    work.count = work.fresh_count = 0
    for lane in range(len(layout.lanes)):
        if work.lane_state[lane] == STIRRED:
            work.lane_state[lane] = GAPPED if _fall_in_lane(layout, board, work, lane) else FULL


@lean
def _fall_in_lane(layout: Layout, board: Board, work: Work, lane: int) -> int:
    """Returns how many gaps are left. `gaps[lowest:end]` are the empty cells below the one in hand."""
    kind, gaps = board.kind, work.spare
    lowest = end = left = 0
    for cell in layout.lanes[lane]:
        if kind[cell] != EMPTY:
            if lowest == end:
                continue
            stop = lowest if is_free(layout, board, cell) else end
            if layout.exits[kind[cell]] and stop < end:
                stop = first_exit(layout, board, work, cell, lowest, end)
            if stop > lowest:
                left += _refill(layout, board, work, lowest, stop)
                lowest = stop
            if stop == end:
                continue
            exchange(layout, board, cell, gaps[lowest])
            note_cell(work, gaps[lowest], cell)
            lowest += 1
        gaps[end] = cell
        end += 1
    return left + _refill(layout, board, work, lowest, end) if lowest < end else left


@lean
def _refill(layout: Layout, board: Board, work: Work, lowest: int, end: int) -> int:
    """Fill a run of gaps, each from the nearest spawn cell at or above it. Returns how many stay empty."""
    gaps, top = work.spare, lowest
    if work.sight == NOTHING or not layout.refills:
        return end - lowest
    for at in range(lowest, end):
        top = max(top, at)
        while top < end and not _has_more(layout, board, gaps[top]):
            top += 1
        if top == end:
            return end - at
        queue, token = layout.spawns[gaps[top]] - 1, RANDOM
        if board.taken[queue] < len(layout.queues[queue]):
            token = layout.queues[queue][board.taken[queue]] if work.sight == REAL else RANDOM
            board.taken[queue] += 1
        else:
            work.fresh[work.fresh_count] = gaps[at]
            work.fresh_count += 1
        place(layout, board, work, gaps[at], token)
        note_cell(work, gaps[at], -1 - gaps[top])
    return 0


@lean
def _has_more(layout: Layout, board: Board, cell: int) -> bool:
    queue = layout.spawns[cell] - 1
    return queue >= 0 and (layout.endless[queue] != 0 or board.taken[queue] < len(layout.queues[queue]))


@lean
def calm_refills(layout: Layout, board: Board, work: Work) -> None:
    """Draw again those of the random pieces that have just come in which would match."""
    kind = board.kind
    for at in range(work.fresh_count):
        cell = work.fresh[at]
        for _ in range(_REDRAWS):
            if not in_match(layout, kind, cell):
                break
            board.remaining[kind[cell]] -= 1
            kind[cell] = random_kind(layout, work)
            board.remaining[kind[cell]] += 1
