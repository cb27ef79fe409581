"""Which pieces would clear, and which moves are legal."""

from puzzlet_rules.match_cascade.core.board import (
    Board,
    Work,
    forget,
    goes_off,
    is_free,
    is_piece,
    special_in,
)
from puzzlet_rules.match_cascade.core.layout import ALL_OF_KIND, DRAG, EMPTY, TAP, Layout, lean
from puzzlet_rules.match_cascade.core.runs import in_match
from puzzlet_rules.match_cascade.mechanics.min_group import is_large_enough


@lean
def would_clear(layout: Layout, board: Board, work: Work, cell: int) -> bool:
    """Whether a cell's piece is in a combo."""
    return in_match(layout, board.kind, cell) and (
        layout.min_group == 0 or is_large_enough(layout, board, work, cell)
    )


@lean
def first_match(layout: Layout, board: Board, work: Work) -> int:
    """One more than the first cell that is in a combo, or 0."""
    for cell in range(layout.cells):
        if would_clear(layout, board, work, cell):
            return cell + 1
    return 0


@lean
def gather(layout: Layout, board: Board, work: Work, start: int, cell: int, label: int) -> int:
    """List and label a cell's combo, or for `tap` its group, from `work.cells[start]`. Returns where it ends."""
    kind, cells, cause = board.kind, work.cells, work.cause
    cells[start], cause[cell], end = cell, label, start + 1
    while start < end and kind[cell] != layout.kindless:
        for side in range(2 * layout.axes):
            other = layout.around[side][cells[start]]
            if (
                kind[other] == kind[cell]
                and cause[other] == 0
                and (layout.input == TAP or in_match(layout, kind, other))
            ):
                cells[end], cause[other] = other, label
                end += 1
        start += 1
    return end


@lean
def sets_off(layout: Layout, board: Board, cell: int, other: int) -> bool:
    """Whether swapping this cell's special with the other piece sets it off, with or without a match."""
    if not (goes_off(layout, board, cell) and is_piece(layout, board.kind[other])):
        return False
    return (
        layout.reach[special_in(layout, board, cell)] == ALL_OF_KIND
        or board.kind[cell] == layout.kindless
        or goes_off(layout, board, other)
    )


@lean
def swap_matches(layout: Layout, board: Board, work: Work, cell: int, other: int) -> bool:
    """Whether swapping two free neighbours would clear anything."""
    kind, waiting = board.kind, board.waiting
    if kind[cell] == EMPTY and kind[other] == EMPTY:
        return False
    if (board.extra[cell] or board.extra[other]) and (
        sets_off(layout, board, cell, other) or sets_off(layout, board, other, cell)
    ):
        return True
    kind[cell], kind[other] = kind[other], kind[cell]
    found = would_clear(layout, board, work, cell) or would_clear(layout, board, work, other)
    if waiting and not found:
        found = would_clear(layout, board, work, waiting - 1) or first_match(layout, board, work) > 0
    kind[cell], kind[other] = kind[other], kind[cell]
    return found


@lean
def smallest_tap(layout: Layout) -> int:
    """The fewest pieces that a tap clears."""
    return max(layout.match, layout.min_group)


@lean
def _list_taps(layout: Layout, board: Board, work: Work, most: int) -> int:
    # A special is made where the tap was, so with specials each cell of a group is a move of its own.
    each_cell = layout.first_special < layout.kindless
    count = end = 0
    for cell in range(layout.cells):
        if count < most and work.cause[cell] == 0 and is_piece(layout, board.kind[cell]):
            start = end
            end = gather(layout, board, work, start, cell, cell + 1)
            for at in range(start, end if each_cell else start + 1):
                member = work.cells[at]
                if count < most and (end - start >= smallest_tap(layout) or goes_off(layout, board, member)):
                    work.found[2 * count] = work.found[2 * count + 1] = member
                    count += 1
    forget(work, end)
    return count


@lean
def list_moves(layout: Layout, board: Board, work: Work, most: int) -> int:
    """Write up to `most` legal moves in `work.found`, and return how many. Drags have one step."""
    if layout.input == TAP:
        return _list_taps(layout, board, work, most)
    count = 0
    for cell in range(layout.cells):
        if not is_free(layout, board, cell):
            continue
        # Two specials combine where the second was, so only for them does the order of a swap matter.
        every_way = layout.input == DRAG or goes_off(layout, board, cell)
        for way in range(len(layout.steps) if every_way else layout.axes):
            other = layout.steps[way][cell]
            if not is_free(layout, board, other):
                continue
            if layout.input == DRAG:
                legal = board.kind[cell] != EMPTY
            elif way >= layout.axes:
                legal = goes_off(layout, board, other)
            else:
                legal = swap_matches(layout, board, work, cell, other)
            if legal:
                work.found[2 * count], work.found[2 * count + 1] = cell, other
                count += 1
                if count == most:
                    return count
    return count
