"""The first half of a round: which cells its combos and specials strike."""

from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.board import (
    BESIDE,
    Board,
    Work,
    forget,
    goes_off,
    is_blocker,
    special_in,
)
from puzzlet_rules.match_cascade.core.combos import add_combo, find_combos
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.core.matches import sets_off, smallest_tap
from puzzlet_rules.match_cascade.mechanics.homing import best_target
from puzzlet_rules.match_cascade.mechanics.large_blockers import main_cell

_TARGETS_OF_A_PAIR = 3


@lean
def blast_from(cell: int) -> int:
    """The cause of what a special on this cell strikes. Given that cause, it returns the cell."""
    return BESIDE - 1 - cell


@lean
def strike(layout: Layout, board: Board, work: Work, cell: int, cause: int, how: int) -> None:
    """List a cell, unless it is listed already or holds a blocker that `how`, a bit of `hit_by`, cannot hit."""
    kind = board.kind[cell]
    if is_blocker(layout, kind):
        if not layout.hit_by[kind] & how:
            return
        cell = main_cell(layout, board, cell)
    if kind != t.VOID and work.cause[cell] == 0:
        work.cause[cell], work.cells[work.count] = cause, cell
        work.count += 1


@lean
def _sweep(layout: Layout, board: Board, work: Work, cause: int, origin: int, reach: int, aim: int) -> None:
    """Strike a row, a column, every piece of the kind `aim`, or everything."""
    start, stop, stride = 0, layout.cells, 1
    if reach == t.ROW:
        start = origin - origin % layout.columns
        stop = start + layout.columns
    elif reach == t.COLUMN:
        start, stride = origin % layout.columns, layout.columns
    elif reach == t.ALL_OF_KIND:
        if work.kinds_struck >> aim & 1:
            return
        work.kinds_struck |= 1 << aim
    for cell in range(start, stop, stride):
        if reach != t.ALL_OF_KIND or board.kind[cell] == aim:
            strike(layout, board, work, cell, cause, t.BY_BLAST)


@lean
def _blast(layout: Layout, board: Board, work: Work, cause: int, origin: int, reach: int, aim: int) -> None:
    """Strike all that a special reaches from a cell. `aim` is the axis of a line, or the kind that goes."""
    if reach <= t.COLUMN or reach == t.ALL_OF_KIND or reach == t.EVERYTHING:
        _sweep(layout, board, work, cause, origin, reach, aim)
        return
    # A wide blast is the narrow one, from the origin and from each cell that touches it.
    around, is_area = layout.around, reach == t.AREA or reach == t.WIDE_AREA
    for near in range(-1, len(around) if reach >= t.WIDE_CROSS else 0):
        centre = origin if near < 0 else around[near][origin]
        for way in range(len(around) if is_area else 2 * layout.axes):
            cell = centre if reach != t.LINE or way % layout.axes == aim else layout.cells
            while cell != layout.cells:
                cell = around[way][cell]
                strike(layout, board, work, cell, cause, t.BY_BLAST)
                if is_area:
                    break


@lean
def _kind_of(layout: Layout, board: Board, cell: int) -> int:
    """The kind that a special takes from this cell: its own or, if it has none, the commonest."""
    if board.kind[cell] != layout.kindless:
        return board.kind[cell]
    best = 1
    for kind in range(2, layout.kinds + 1):
        best = kind if board.remaining[kind] > board.remaining[best] else best
    return best


@lean
def _copy_special(layout: Layout, board: Board, model: int) -> int:
    """Every plain piece of the model's kind becomes its special. Returns that kind."""
    kind, special = _kind_of(layout, board, model), special_in(layout, board, model)
    for cell in range(layout.cells):
        if board.kind[cell] == kind and board.extra[cell] == 0:
            turn = (cell + cell // layout.columns) % layout.axes if layout.reach[special] == t.LINE else 0
            board.extra[cell] = special * t.MOST_AXES + turn
    return kind


@lean
def _combine(layout: Layout, board: Board, cell: int, other: int) -> tuple[int, int, int]:
    """What a swap that sets off the special now in `cell` clears: a reach, an aim, and how often it homes first."""
    if not goes_off(layout, board, other):
        return t.ALL_OF_KIND, _kind_of(layout, board, other), 0
    own, partner = (
        layout.reach[special_in(layout, board, cell)],
        layout.reach[special_in(layout, board, other)],
    )
    least, most = min(own, partner), max(own, partner)
    if own == t.ALL_OF_KIND and partner == t.ALL_OF_KIND:
        return t.EVERYTHING, 0, 0
    if own == t.ALL_OF_KIND or partner == t.ALL_OF_KIND:
        return t.ALL_OF_KIND, _copy_special(layout, board, other if own == t.ALL_OF_KIND else cell), 0
    if least == t.HOMING:
        return t.HOMING, 0, _TARGETS_OF_A_PAIR
    if most == t.HOMING:
        return least, board.extra[other if own == t.HOMING else cell] % t.MOST_AXES, 1
    return t.WIDE_AREA if least == t.AREA else t.WIDE_CROSS if most >= t.CROSS else t.CROSS, 0, 0


@lean
def _go_off(layout: Layout, board: Board, work: Work, cell: int, partner: int) -> None:
    """Set off a cell's special, together with that on `partner` unless that is -1."""
    reach, origin = layout.reach[special_in(layout, board, cell)], cell
    aim = _kind_of(layout, board, cell) if reach == t.ALL_OF_KIND else board.extra[cell] % t.MOST_AXES
    flights = int(reach == t.HOMING)
    if partner >= 0:
        reach, aim, flights = _combine(layout, board, cell, partner)
    for _ in range(flights):
        origin = best_target(layout, board, work, cell)
        strike(layout, board, work, origin, blast_from(cell), t.BY_BLAST)
    work.reach[cell] = reach
    if len(work.target):
        work.target[cell] = origin
    if reach != t.HOMING:
        _blast(layout, board, work, blast_from(cell), origin, reach, aim)


@lean
def _strike_played(layout: Layout, board: Board, work: Work) -> int:
    """Strike what the move itself sets off. Returns the cell on which two pieces combine, or -1."""
    first, last = work.first, work.last
    if layout.input == t.TAP:
        add_combo(layout, board, work, last)
        if work.count < smallest_tap(layout):
            forget(work, work.count)
            work.count = work.combo_count = 0
            strike(layout, board, work, last, blast_from(last), t.BY_BLAST)
        return -1
    centre, partner = (last, first) if goes_off(layout, board, last) else (first, last)
    if layout.input == t.DRAG:
        if board.kind[last] == layout.kindless and goes_off(layout, board, last):
            strike(layout, board, work, last, blast_from(last), t.BY_BLAST)
        return -1
    # Swapped with a plain piece, a special that is in a match just goes off as it would in any other.
    is_pair = goes_off(layout, board, partner)
    if not sets_off(layout, board, centre, partner) or (work.cause[centre] and not is_pair):
        return -1
    strike(layout, board, work, centre, blast_from(centre), t.BY_BLAST)
    if not is_pair and layout.reach[special_in(layout, board, centre)] != t.ALL_OF_KIND:
        return -1
    strike(layout, board, work, partner, blast_from(centre), t.BY_BLAST)
    return centre


@lean
def strike_round(layout: Layout, board: Board, work: Work) -> None:
    """List every cell that this round strikes, each with its cause."""
    work.count = work.combo_count = work.kinds_struck = 0
    if layout.input != t.TAP:
        find_combos(layout, board, work)
    centre = _strike_played(layout, board, work) if work.last >= 0 else -1
    partner = work.first + work.last - centre if centre >= 0 else -1
    for at in range(work.chosen_count):
        strike(layout, board, work, work.spare[at], blast_from(layout.cells), t.BY_BLAST)
    work.chosen_count = 0
    for cell in range(layout.cells if layout.has_repeats else 0):
        if board.repeats[cell]:
            strike(layout, board, work, cell, blast_from(cell), t.BY_BLAST)
    at = 0
    while at < work.count and layout.first_special < layout.kindless:
        cell = work.cells[at]
        at += 1
        work.reach[cell] = t.NO_REACH
        if cell != partner and goes_off(layout, board, cell):
            _go_off(layout, board, work, cell, partner if cell == centre else -1)
