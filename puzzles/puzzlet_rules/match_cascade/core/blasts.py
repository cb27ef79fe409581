"""The first half of a round: which cells its combos and specials strike."""

from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.layout import Layout, Row, Rows, lean
from puzzlet_rules.match_cascade.core.matches import (
    forget,
    gather,
    in_match,
    in_square,
    run_length,
    sets_off,
    special_in,
)


@lean
def plan_special(layout: Layout, work: Rows, combo: int, start: int, end: int) -> None:
    """The greatest special that a combo's shape earns. It goes where the move was, or else in the middle."""
    cause, notes, makes = work[t.CAUSE], work[t.NOTES], layout.traits[t.MAKES]
    best = played = -1
    for at in range(start, end):
        cell = work[t.CELLS][at]
        if played < 0 and (cell == notes[t.FIRST] or cell == notes[t.LAST]):
            played = cell
        longest = along = runs = 0
        for axis in range(layout.axes):
            length = run_length(layout.around, axis, layout.axes, cause, cell, len(makes))
            runs += length >= 3
            if length > longest:
                longest, along = length, axis
        if longest >= 5 and makes[t.LINE5]:
            shape = t.LINE5
        elif runs >= 2 and makes[t.CORNER]:
            shape = t.CORNER
        elif longest >= 4 and makes[t.LINE4]:
            shape = t.LINE4
        elif makes[t.SQUARE] and in_square(layout.around, 2 * layout.axes, cause, cell):
            shape = t.SQUARE
        else:
            continue
        inside = cause[layout.around[along][cell]] == cause[layout.around[along + layout.axes][cell]]
        if 2 * shape + inside > best:
            best = 2 * shape + inside
            turned = layout.traits[t.CLEARS][makes[shape]] == t.LINE
            work[t.MADE][combo] = makes[shape] * t.MOST_AXES + (along if turned else 0)
            work[t.MADE_AT][combo] = cell
    if played >= 0:
        work[t.MADE_AT][combo] = played


@lean
def add_combo(layout: Layout, kind: Row, work: Rows, cell: int) -> None:
    notes = work[t.NOTES]
    combo, start = notes[t.COMBO_COUNT], notes[t.CELL_COUNT]
    end = gather(layout, kind, work, start, cell, combo + 1)
    notes[t.COMBO_COUNT], notes[t.CELL_COUNT] = combo + 1, end
    work[t.COMBO_KIND][combo], work[t.COMBO_SIZE][combo], work[t.MADE][combo] = kind[cell], end - start, 0
    if end - start >= 4 and layout.first_special < layout.things:
        plan_special(layout, work, combo, start, end)


@lean
def strike(kind: Row, work: Rows, cell: int, cause: int) -> None:
    if kind[cell] != t.VOID and work[t.CAUSE][cell] == 0:
        notes = work[t.NOTES]
        work[t.CAUSE][cell], work[t.CELLS][notes[t.CELL_COUNT]] = cause, cell
        notes[t.CELL_COUNT] += 1


@lean
def blast(layout: Layout, kind: Row, work: Rows, origin: int, reach: int, aim: int) -> None:
    """Strike all that a special reaches. `aim` is the axis of a line, or the kind that goes."""
    cause, around, columns = t.BESIDE - 1 - origin, layout.around, layout.columns
    if reach <= t.COLUMN or reach == t.ALL_OF_KIND or reach == t.EVERYTHING:
        start, stop, stride = 0, layout.cells, 1
        if reach == t.ROW:
            start = origin - origin % columns
            stop = start + columns
        elif reach == t.COLUMN:
            start, stride = origin % columns, columns
        elif reach == t.ALL_OF_KIND:
            if work[t.NOTES][t.KINDS_STRUCK] >> aim & 1:
                return
            work[t.NOTES][t.KINDS_STRUCK] |= 1 << aim
        for cell in range(start, stop, stride):
            if reach != t.ALL_OF_KIND or kind[cell] == aim:
                strike(kind, work, cell, cause)
        return
    # A wide blast is the narrow one, from the origin and from each cell that touches it.
    is_area = reach == t.AREA or reach == t.WIDE_AREA
    for near in range(-1, len(around) if reach >= t.WIDE_CROSS else 0):
        centre = origin if near < 0 else around[near][origin]
        for way in range(len(around) if is_area else 2 * layout.axes):
            cell = centre if reach != t.LINE or way % layout.axes == aim else layout.cells
            while cell != layout.cells:
                cell = around[way][cell]
                strike(kind, work, cell, cause)
                if is_area:
                    break


@lean
def combine(layout: Layout, board: Rows, cell: int, other: int) -> tuple[int, int]:
    """What a swap that sets off the special now in `cell` clears, as a reach and an aim."""
    kind, extra, clears = board[t.KIND], board[t.EXTRA], layout.traits[t.CLEARS]
    if extra[other] == 0:
        return t.ALL_OF_KIND, kind[other]
    own, partner = clears[extra[cell] // t.MOST_AXES], clears[extra[other] // t.MOST_AXES]
    least, most = min(own, partner), max(own, partner)
    if least == t.ALL_OF_KIND:
        return t.EVERYTHING, 0
    if most == t.ALL_OF_KIND:
        model = other if own == t.ALL_OF_KIND else cell
        for each in range(layout.cells):
            if kind[each] == kind[model] and extra[each] == 0:
                turn = (each + each // layout.columns) % layout.axes if least == t.LINE else 0
                extra[each] = extra[model] - extra[model] % t.MOST_AXES + turn
        return t.ALL_OF_KIND, kind[model]
    return t.WIDE_AREA if least == t.AREA else t.WIDE_CROSS if most >= t.CROSS else t.CROSS, 0


@lean
def find_combos(layout: Layout, kind: Row, work: Rows) -> None:
    """In reading order. Every combo has a piece with its like beyond one of the first half of its sides."""
    first, second, third = layout.around[0], layout.around[1], layout.around[layout.axes - 1]
    for cell in range(layout.cells):
        own = kind[cell]
        if (
            (kind[first[cell]] == own or kind[second[cell]] == own or kind[third[cell]] == own)
            and work[t.CAUSE][cell] == 0
            and in_match(layout, kind, cell)
        ):
            add_combo(layout, kind, work, cell)


@lean
def strike_round(layout: Layout, board: Rows, work: Rows) -> None:
    """List every cell that this round strikes, each with its cause."""
    kind, notes = board[t.KIND], work[t.NOTES]
    first, last = notes[t.FIRST], notes[t.LAST]
    notes[t.CELL_COUNT] = notes[t.COMBO_COUNT] = notes[t.KINDS_STRUCK] = 0
    notes[t.COMBINED] = -1
    centre = partner = spent = -1
    if layout.input != t.TAP:
        find_combos(layout, kind, work)
    elif last >= 0:
        add_combo(layout, kind, work, last)
        if notes[t.CELL_COUNT] < layout.match:
            forget(work, notes[t.CELL_COUNT])
            notes[t.CELL_COUNT] = notes[t.COMBO_COUNT] = 0
            strike(kind, work, last, t.BESIDE - 1 - last)
    if layout.first_special == layout.things:
        return
    if layout.refill == t.RANDOM_REFILL and board[t.TALLY][t.CHAIN] >= t.LIVELY_ROUNDS:
        for combo in range(notes[t.COMBO_COUNT]):
            work[t.MADE][combo] = 0
    if layout.input == t.SWAP and last >= 0:
        centre, partner = (last, first) if special_in(layout, board, last) else (first, last)
        # Swapped with a plain piece, a special that is in a match just goes off as it would in any other.
        if not sets_off(layout, board, centre, partner) or (
            work[t.CAUSE][centre] and not board[t.EXTRA][partner]
        ):
            centre = -1
        else:
            spent = partner
            strike(kind, work, centre, t.BESIDE - 1 - centre)
            strike(kind, work, partner, t.BESIDE - 1 - centre)
    at = 0
    while at < notes[t.CELL_COUNT]:
        cell = work[t.CELLS][at]
        at += 1
        special = special_in(layout, board, cell)
        if special == 0 or cell == spent:
            continue
        reach = layout.traits[t.CLEARS][special]
        aim = kind[cell] if reach == t.ALL_OF_KIND else board[t.EXTRA][cell] % t.MOST_AXES
        if cell == centre:
            reach, aim = combine(layout, board, centre, partner)
            notes[t.COMBINED] = reach * layout.cells + centre
        blast(layout, kind, work, cell, reach, aim)
