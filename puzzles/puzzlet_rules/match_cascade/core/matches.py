"""What matches, and which moves are legal."""

from puzzlet_rules.match_cascade.core.layout import (
    ALL_OF_KIND,
    CAUSE,
    CELLS,
    CLEARS,
    DRAG,
    EMPTY,
    EXTRA,
    HELD,
    KIND,
    LOOSE,
    MOST_AXES,
    TALLY,
    TAP,
    WAITING,
    Layout,
    Row,
    Rows,
    lean,
)


@lean
def run_length(around: Rows, axis: int, axes: int, labels: Row, cell: int, enough: int) -> int:
    """How many cells in a line through this one have its label. It stops counting at `enough`."""
    own, length = labels[cell], 1
    other = around[axis][cell]
    while labels[other] == own and length < enough:
        length += 1
        other = around[axis][other]
    other = around[axis + axes][cell]
    while labels[other] == own and length < enough:
        length += 1
        other = around[axis + axes][other]
    return length


@lean
def in_square(around: Rows, sides: int, labels: Row, cell: int) -> bool:
    """Whether a cell is in a block of four with one label. Among hexagons that block is a rhombus."""
    own = labels[cell]
    for side in range(sides):
        first, turn = around[side][cell], around[(side + 1) % sides]
        if (
            labels[first] == own
            and labels[turn[cell]] == own
            and (
                labels[turn[first]] == own or (sides > 4 and labels[around[(side + 2) % sides][cell]] == own)
            )
        ):
            return True
    return False


@lean
def in_match(layout: Layout, kind: Row, cell: int) -> bool:
    if not 0 < kind[cell] <= layout.kinds:
        return False
    for axis in range(layout.axes):
        if run_length(layout.around, axis, layout.axes, kind, cell, layout.match) >= layout.match:
            return True
    return layout.squares and in_square(layout.around, 2 * layout.axes, kind, cell)


@lean
def first_match(layout: Layout, kind: Row) -> int:
    """One more than the first cell that is in a match, or 0."""
    for cell in range(layout.cells):
        if in_match(layout, kind, cell):
            return cell + 1
    return 0


@lean
def gather(layout: Layout, kind: Row, work: Rows, start: int, cell: int, label: int) -> int:
    """List and label a cell's combo, or for `tap` its group, in `CELLS` from `start`. Returns where it ends."""
    cells, cause = work[CELLS], work[CAUSE]
    cells[start], cause[cell], end = cell, label, start + 1
    while start < end:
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
def forget(work: Rows, count: int) -> None:
    """Take the labels off the listed cells."""
    for at in range(count):
        work[CAUSE][work[CELLS][at]] = 0


@lean
def is_free(layout: Layout, board: Rows, cell: int) -> bool:
    """Whether what is in this cell, if anything, can move."""
    return bool(layout.traits[LOOSE][board[KIND][cell]] and not board[HELD][cell])


@lean
def special_in(layout: Layout, board: Rows, cell: int) -> int:
    """The special that this cell holds, or 0."""
    return int(board[EXTRA][cell] // MOST_AXES) if board[KIND][cell] <= layout.kinds else 0


@lean
def exchange(board: Rows, cell: int, other: int) -> None:
    kind, extra = board[KIND], board[EXTRA]
    kind[cell], kind[other] = kind[other], kind[cell]
    extra[cell], extra[other] = extra[other], extra[cell]


@lean
def sets_off(layout: Layout, board: Rows, cell: int, other: int) -> bool:
    """Whether swapping this cell's special with the other piece sets it off, with or without a match."""
    special = special_in(layout, board, cell)
    if special == 0 or not 0 < board[KIND][other] <= layout.kinds:
        return False
    return bool(layout.traits[CLEARS][special] == ALL_OF_KIND or board[EXTRA][other] != 0)


@lean
def swap_matches(layout: Layout, board: Rows, cell: int, other: int) -> bool:
    kind, waiting = board[KIND], board[TALLY][WAITING]
    if kind[cell] == EMPTY and kind[other] == EMPTY:
        return False
    if (board[EXTRA][cell] or board[EXTRA][other]) and (
        sets_off(layout, board, cell, other) or sets_off(layout, board, other, cell)
    ):
        return True
    kind[cell], kind[other] = kind[other], kind[cell]
    found = in_match(layout, kind, cell) or in_match(layout, kind, other)
    if waiting and not found:
        found = in_match(layout, kind, waiting - 1) or first_match(layout, kind) > 0
    kind[cell], kind[other] = kind[other], kind[cell]
    return found


@lean
def list_taps(layout: Layout, board: Rows, work: Rows, found: Row, most: int) -> int:
    kind, cause = board[KIND], work[CAUSE]
    # A special is made where the tap was, so with specials each cell of a group is a move of its own.
    each_cell = layout.first_special < layout.things
    count = end = 0
    for cell in range(layout.cells):
        if count < most and cause[cell] == 0 and 0 < kind[cell] <= layout.kinds:
            start = end
            end = gather(layout, kind, work, start, cell, cell + 1)
            for at in range(start, end if each_cell else start + 1):
                member = work[CELLS][at]
                if count < most and (end - start >= layout.match or board[EXTRA][member]):
                    found[2 * count] = found[2 * count + 1] = member
                    count += 1
    forget(work, end)
    return count


@lean
def list_moves(layout: Layout, board: Rows, work: Rows, found: Row, most: int) -> int:
    """Write up to `most` legal moves as pairs of cells, and return how many. Drags have one step."""
    if layout.input == TAP:
        return list_taps(layout, board, work, found, most)
    count = 0
    for cell in range(layout.cells):
        if not is_free(layout, board, cell):
            continue
        # Two specials combine where the second was, so only for them does the order of a swap matter.
        every_way = layout.input == DRAG or special_in(layout, board, cell) > 0
        for way in range(layout.step_ways if every_way else layout.axes):
            other = layout.around[way][cell]
            if not is_free(layout, board, other):
                continue
            if layout.input == DRAG:
                legal = board[KIND][cell] != EMPTY
            elif way >= layout.axes:
                legal = special_in(layout, board, other) > 0
            else:
                legal = swap_matches(layout, board, cell, other)
            if legal:
                found[2 * count], found[2 * count + 1] = cell, other
                count += 1
                if count == most:
                    return count
    return count
