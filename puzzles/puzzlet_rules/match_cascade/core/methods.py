"""What scripts do to cells. Each method lists the cells that it changes, and sets the phase that follows."""

from puzzlet.plugin import draw
from puzzlet_rules.match_cascade.core.board import (
    Board,
    Work,
    is_blocker,
    is_piece,
    note_cell,
    place,
    set_layers,
    special_in,
    take_off,
)
from puzzlet_rules.match_cascade.core.layout import CODES, EMPTY, MOST_AXES, RANDOM, VOID, Layout, lean
from puzzlet_rules.match_cascade.core.phases import CHECK, SETTLED, STRIKE, begin
from puzzlet_rules.match_cascade.core.shuffle import note_waiting
from puzzlet_rules.match_cascade.mechanics.large_blockers import main_cell, share_hit

PUT, COVER, CLEAR_CELLS, CONVERT = range(4)
ALL = 1 << 40
"""As a number of cells to pick."""
MOST_LAYERS = 20


def rectangle(layout: Layout, first: int, last: int) -> int:
    """A `where` is a thing's number, 0 for all pieces, or this negative number for two corners."""
    return -1 - (first * layout.cells + last)


@lean
def _is_named(layout: Layout, board: Board, cell: int, where: int) -> bool:
    kind = board.kind[cell]
    if where < 0:
        first, last, columns = (-1 - where) // layout.cells, (-1 - where) % layout.cells, layout.columns
        inside = first <= cell <= last and first % columns <= cell % columns <= last % columns
        return inside and kind != VOID
    if where == 0:
        return is_piece(layout, kind)
    if where >= layout.first_special:
        return special_in(layout, board, cell) == where
    if where >= layout.first_cover:
        return board.layers[where - layout.first_cover][cell] > 0
    return kind == where and main_cell(layout, board, cell) == cell


@lean
def _is_locked(layout: Layout, board: Board, cell: int) -> bool:
    for cover in range(layout.first_cover, layout.first_special):
        if layout.locks[cover] and board.layers[cover - layout.first_cover][cell]:
            return True
    return False


@lean
def _would_change(
    layout: Layout, board: Board, cell: int, method: int, where: int, what: int, layers: int
) -> bool:
    kind = board.kind[cell]
    if method == COVER:
        can_ride = kind != EMPTY and not layout.large[kind]
        return board.layers[what - layout.first_cover][cell] != layers and (
            can_ride or not layout.rides[what]
        )
    if method == CLEAR_CELLS:
        return True
    if _is_locked(layout, board, cell) or (is_blocker(layout, kind) and kind != where):
        return False
    if what % CODES == RANDOM and what >= CODES:
        return special_in(layout, board, cell) != what // CODES // MOST_AXES
    return kind != what if method == CONVERT else kind + CODES * board.extra[cell] != what


@lean
def _pick(layout: Layout, board: Board, work: Work, count: int, most: int) -> int:
    """Bring `most` of the first `count` cells of `work.spare` to its front, by chance."""
    cells = work.spare
    for at in range(most if most < count else 0):
        other = at + draw(work.stream, count - at)
        cells[at], cells[other] = cells[other], cells[at]
    return max(0, min(most, count))


@lean
def _put(layout: Layout, board: Board, work: Work, cell: int, token: int) -> None:
    kind = board.kind[cell]
    if token % CODES == RANDOM and token >= CODES and 0 < kind <= layout.kinds:
        token += kind - RANDOM
    take_off(layout, board, cell)
    if layout.large[kind]:
        share_hit(layout, board, cell)
    place(layout, board, work, cell, token)


@lean
def call_method(
    layout: Layout, board: Board, work: Work, method: int, where: int, what: int, layers: int, most: int
) -> None:
    """`what` is a token, a cover or a kind. Cells that would stay as they are do not count toward `most`."""
    count, stream = 0, work.stream[0]
    if not layout.has_chance:
        # A level with no other chance stays the same for every seed, so its picks come from its pieces.
        work.stream[0] = 0
        for cell in range(layout.cells):
            work.stream[0] = (work.stream[0] * 31 + board.kind[cell]) % (1 << 50)
    for cell in range(layout.cells):
        if _is_named(layout, board, cell, where) and _would_change(
            layout, board, cell, method, where, what, layers
        ):
            work.spare[count] = cell
            count += 1
    count, work.count = _pick(layout, board, work, count, most), 0
    for at in range(0 if method == CLEAR_CELLS else count):
        cell = work.spare[at]
        note_cell(work, cell, cell)
        if method == PUT:
            _put(layout, board, work, cell, what)
        elif method == COVER:
            set_layers(layout, board, cell, what, layers)
        else:
            board.remaining[where] -= 1
            board.remaining[what] += 1
            board.kind[cell] = what
    if not layout.has_chance:
        work.stream[0] = stream
    if method == CLEAR_CELLS:
        begin(work, STRIKE if count else SETTLED)
        work.chosen_count, board.waiting = count, 0 if count else board.waiting
    else:
        begin(work, CHECK)
        note_waiting(layout, board, work)
