"""Finding a round's combos, the specials that they earn, and the shapes that scripts hear of."""

from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.board import Board, Work
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.core.matches import gather, would_clear
from puzzlet_rules.match_cascade.core.runs import in_square, run_length

SHAPES = ("row", "column", "cross", "line5", "corner", "line4", "square", "line3", "other")
"""A combo has the first of these that fits it."""
_ROW, _COLUMN, _CROSS, _LINE5, _CORNER, _LINE4, _SQUARE, _LINE3, _OTHER = range(len(SHAPES))


@lean
def find_combos(layout: Layout, board: Board, work: Work) -> None:
    """In reading order. Every combo has a piece with its like beyond one of the first half of its sides."""
    kind, cause = board.kind, work.cause
    first, second, third = layout.around[0], layout.around[1], layout.around[layout.axes - 1]
    for cell in range(layout.cells):
        own = kind[cell]
        if (
            (kind[first[cell]] == own or kind[second[cell]] == own or kind[third[cell]] == own)
            and cause[cell] == 0
            and would_clear(layout, board, work, cell)
        ):
            add_combo(layout, board, work, cell)


@lean
def add_combo(layout: Layout, board: Board, work: Work, cell: int) -> None:
    """List the combo that a cell is in."""
    combo, start = work.combo_count, work.count
    end = gather(layout, board, work, start, cell, combo + 1)
    work.combo_count, work.count = combo + 1, end
    work.combo_start[combo], work.combo_size[combo] = start, end - start
    work.combo_kind[combo], work.made[combo], work.made_at[combo] = board.kind[cell], 0, -1
    damped = layout.refills_at_random and work.round >= t.LIVELY_ROUNDS
    if end - start >= 4 and layout.first_special < layout.kindless and not damped:
        _plan_special(layout, work, combo)
    # Without specials, a tap anywhere in a group is one and the same move.
    is_placed = work.last >= 0 and (layout.input != t.TAP or layout.first_special < layout.kindless)
    for at in range(start, end if is_placed else start):
        if work.cells[at] == work.first or work.cells[at] == work.last:
            work.made_at[combo] = work.cells[at]
            break


@lean
def _runs_through(layout: Layout, work: Work, cell: int, enough: int) -> tuple[int, int, int]:
    """Within a cell's combo: its longest run, that run's axis, and how many runs of three it is in."""
    longest = along = runs = 0
    for axis in range(layout.axes):
        length = run_length(layout, axis, work.cause, cell, enough)
        runs += length >= 3
        if length > longest:
            longest, along = length, axis
    return longest, along, runs


@lean
def _plan_special(layout: Layout, work: Work, combo: int) -> None:
    """The greatest special that a combo earns, and a place in its middle."""
    cause, made_from, best = work.cause, layout.made_from, -1
    for at in range(work.combo_start[combo], work.count):
        cell = work.cells[at]
        longest, along, runs = _runs_through(layout, work, cell, t.CODES)
        if longest >= 5 and made_from[t.LINE5]:
            shape = t.LINE5
        elif runs >= 2 and made_from[t.CORNER]:
            shape = t.CORNER
        elif longest >= 4 and made_from[t.LINE4]:
            shape = t.LINE4
        elif made_from[t.SQUARE] and in_square(layout, cause, cell):
            shape = t.SQUARE
        else:
            continue
        inside = cause[layout.around[along][cell]] == cause[layout.around[along + layout.axes][cell]]
        if 2 * shape + inside > best:
            best = 2 * shape + inside
            turned = layout.reach[made_from[shape]] == t.LINE
            work.made[combo] = made_from[shape] * t.MOST_AXES + (along if turned else 0)
            work.made_at[combo] = cell


@lean
def combo_cell(layout: Layout, work: Work, combo: int) -> int:
    """Where a combo was played or leaves its special, or else the cell nearest to its middle."""
    if work.made_at[combo] >= 0:
        return work.made_at[combo]
    start, size = work.combo_start[combo], work.combo_size[combo]
    across = down = 0
    for at in range(start, start + size):
        across += work.cells[at] % layout.columns
        down += work.cells[at] // layout.columns
    best, nearest = 0, -1
    for at in range(start, start + size):
        cell = work.cells[at]
        off = abs(cell % layout.columns * size - across) + abs(cell // layout.columns * size - down)
        if nearest < 0 or off < nearest:
            best, nearest = cell, off
    return best


@lean
def _fills_line(
    layout: Layout, board: Board, work: Work, cell: int, first: int, end: int, stride: int
) -> bool:
    """Whether a cell's combo has every cell of a row or a column, which is long enough to match."""
    count = 0
    for other in range(first, end, stride):
        if work.cause[other] == work.cause[cell]:
            count += 1
        elif board.kind[other] != t.VOID:
            return False
    return count >= layout.match


@lean
def _is_plus(layout: Layout, work: Work, cell: int) -> bool:
    cause, arms = work.cause, 0
    for axis in range(layout.axes):
        ahead, back = layout.around[axis][cell], layout.around[axis + layout.axes][cell]
        arms += cause[ahead] == cause[cell] and cause[back] == cause[cell]
    return arms >= 2


@lean
def combo_shape(layout: Layout, board: Board, work: Work, combo: int) -> int:
    """An index of `SHAPES`. It can be asked only between finding a combo and clearing it."""
    start, size, columns, best = work.combo_start[combo], work.combo_size[combo], layout.columns, _OTHER
    if size == 3 and layout.match == 3 and layout.input != t.TAP and not layout.has_short_lines:
        return _LINE3
    for at in range(start, start + size):
        cell = work.cells[at]
        left = cell - cell % columns
        longest, _, runs = _runs_through(layout, work, cell, 5)
        if _fills_line(layout, board, work, cell, left, left + columns, 1):
            return _ROW
        if _fills_line(layout, board, work, cell, cell % columns, layout.cells, columns):
            shape = _COLUMN
        elif size == 5 and _is_plus(layout, work, cell):
            shape = _CROSS
        elif longest >= 5:
            shape = _LINE5
        elif runs >= 2:
            shape = _CORNER
        elif longest == 4:
            shape = _LINE4
        elif size >= 4 and in_square(layout, work.cause, cell):
            shape = _SQUARE
        else:
            shape = _LINE3 if longest == 3 else _OTHER
        best = min(best, shape)
    return best
