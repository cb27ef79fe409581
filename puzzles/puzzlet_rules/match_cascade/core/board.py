"""A position while it is being changed, and the few ways in which things come, go and move on it."""
# ruff: noqa: RUF009

from dataclasses import dataclass

from puzzlet.plugin import Row, Rows, draw
from puzzlet_rules.match_cascade.core.layout import (
    ALL_SHARES,
    CODES,
    EMPTY,
    MOST_AXES,
    NO_REACH,
    RANDOM,
    Layout,
    empty,
    lean,
)

# What falls in: the real refills or, for a bot, which must not see those, nothing or a guess.
REAL, NOTHING, GUESSED = range(3)
BESIDE = -1
"""The cause of a hit from a clear beside a blocker. Combos are causes from 1 up, and blasts from -2 down."""


@dataclass(slots=True)
class Board:
    """`State` is its frozen form, with the same fields in the same order. Unused rows are empty."""

    # By cell
    kind: Row
    """A kind, a blocker, `EMPTY` or `VOID`. It has an entry for the cell just past the last."""
    extra: Row
    """A blocker's hits left, or a piece's `special * MOST_AXES + axis`."""
    held: Row
    """How many layers hold the cell's piece in place."""
    fuse: Row
    """One more than the moves left on its piece's fuse, or 0."""
    repeats: Row
    """How often its piece has still to go off."""
    layers: Rows
    """For each cover, from the first."""
    # By thing. Thing 0 stands for all pieces.
    cleared: Row
    remaining: Row
    bare: Row = empty()
    """How many cells lack a cover."""

    taken: Row = empty()
    """By queue, how much of it has come in."""
    drop_wait: Row = empty()
    dropped: Row = empty()
    turn: int = 0
    """Which side goes first when two pieces could slide, where that is not left to chance."""
    wanted: int = 0
    """A bit for each thing that the goals are about."""
    stuck: int = 0
    waiting: int = 0
    """One more than a cell in a match that waits for the next move, or 0."""
    combos: int = 0
    last_combos: int = 0
    chain: int = 0
    points: int = 0
    fuses_ended: int = 0


@dataclass(slots=True)
class Work:
    """What is needed only while a move settles. Between phases, it tells what the last one did."""

    stream: Row
    cells: Row
    """The first `count` are the cells that the phase touched."""
    cause: Row
    """By cell, what struck it."""
    source: Row
    """By cell, where its piece came from: a cell, or for a new piece `-1 - spawn cell`."""
    reach: Row
    """By struck cell, what its special cleared."""
    target: Row
    """By struck cell, where its homing special went."""
    # By combo
    combo_start: Row
    combo_size: Row
    combo_kind: Row
    made: Row
    made_at: Row

    spare: Row
    found: Row
    """Legal moves, as pairs of cells."""
    fresh: Row
    """The first `fresh_count` are the cells that the last fall filled from endless random refill."""
    lane_state: Row
    hit: Row
    """By cell, the blocker that was hit there in this round."""
    group: Row
    in_group: Row
    spreading: Row
    """By cause, whether it carries the spreading cover."""

    phase: int = 0
    after_rest: int = 0
    """The phase that is due once nothing matches."""
    round: int = 0
    first: int = -1
    last: int = -1
    """The cells that were played, until the first round is over."""
    count: int = 0
    combo_count: int = 0
    fresh_count: int = 0
    chosen_count: int = 0
    """How many cells of `spare` a script has chosen to clear."""
    sight: int = REAL
    kinds_struck: int = 0
    broken: int = 0
    """A bit for each blocker of which this move has broken one."""


def new_work(layout: Layout, most_moves: int = 1) -> Work:
    """Room to settle a move in, and to list this many legal moves."""

    def row(needed: object = True) -> Row:
        return [0] * (layout.cells + 1) if needed else []

    has_specials = layout.first_special < layout.kindless
    return Work(
        stream=[0],
        cells=row(),
        cause=row(),
        source=row(),
        reach=row(has_specials),
        target=row(layout.behind),
        combo_start=row(),
        combo_size=row(),
        combo_kind=row(),
        made=row(),
        made_at=row(),
        spare=row(),
        found=[0] * (2 * most_moves),
        fresh=row(),
        lane_state=[0] * len(layout.lanes),
        hit=row(layout.has_leftovers),
        group=row(layout.min_group),
        in_group=row(layout.min_group),
        spreading=2 * [*row(layout.spreading_covers), 0],
    )


@lean
def is_piece(layout: Layout, kind: int) -> bool:
    """Whether this is a piece, of some kind or of none."""
    return 0 < kind <= layout.kinds or kind == layout.kindless


@lean
def is_blocker(layout: Layout, kind: int) -> bool:
    """Whether this is one of the level's blockers."""
    return layout.kinds < kind < layout.first_cover


@lean
def is_free(layout: Layout, board: Board, cell: int) -> bool:
    """Whether what is in this cell, if anything, can move."""
    return layout.loose[board.kind[cell]] != 0 and board.held[cell] == 0


@lean
def special_in(layout: Layout, board: Board, cell: int) -> int:
    """The special that this cell holds, or 0."""
    if board.extra[cell] == 0 or is_blocker(layout, board.kind[cell]):
        return 0
    return board.extra[cell] // MOST_AXES


@lean
def goes_off(layout: Layout, board: Board, cell: int) -> bool:
    """Whether this cell holds a special that clears something."""
    return board.extra[cell] != 0 and layout.reach[special_in(layout, board, cell)] != NO_REACH


@lean
def random_kind(layout: Layout, work: Work) -> int:
    """A kind, by the weights."""
    ticket, kind, shares = draw(work.stream, ALL_SHARES), 1, layout.shares
    while ticket >= shares[kind]:
        kind += 1
    return kind


@lean
def place(layout: Layout, board: Board, work: Work, cell: int, token: int) -> None:
    """Bring a piece or a blocker into an empty cell. A `RANDOM` kind is drawn."""
    kind, extra = token % CODES, token // CODES
    if kind == RANDOM:
        kind = random_kind(layout, work)
    if extra and not is_blocker(layout, kind):
        kind = layout.kindless if layout.is_kindless[extra // MOST_AXES] else kind
        if layout.fuses[extra // MOST_AXES]:
            board.fuse[cell] = layout.fuses[extra // MOST_AXES] + 1
    board.kind[cell], board.extra[cell] = kind, extra
    board.remaining[kind] += 1
    board.remaining[0] += is_piece(layout, kind)


@lean
def take_off(layout: Layout, board: Board, cell: int) -> None:
    """Empty a cell, without counting what it held as cleared. Covers stay."""
    kind = board.kind[cell]
    if kind != EMPTY:
        board.remaining[kind] -= 1
        board.remaining[0] -= is_piece(layout, kind)
    board.kind[cell] = board.extra[cell] = 0
    if layout.carries:
        board.fuse[cell] = board.repeats[cell] = 0


@lean
def set_layers(layout: Layout, board: Board, cell: int, cover: int, count: int) -> None:
    """Give a cell this many layers of a cover."""
    layers = board.layers[cover - layout.first_cover]
    board.remaining[cover] += count - layers[cell]
    board.held[cell] += layout.holds[cover] * (count - layers[cell])
    if layout.spreads[cover]:
        board.bare[cover] += int(count == 0) - int(layers[cell] == 0)
    layers[cell] = count


@lean
def exchange(layout: Layout, board: Board, cell: int, other: int) -> None:
    """Two free cells change what they hold, with all that it carries."""
    kind, extra = board.kind, board.extra
    kind[cell], kind[other] = kind[other], kind[cell]
    extra[cell], extra[other] = extra[other], extra[cell]
    if layout.carries:
        exchange_carried(layout, board, cell, other)


@lean
def exchange_carried(layout: Layout, board: Board, cell: int, other: int) -> None:
    """The part of `exchange` that most levels have no need of."""
    fuse, repeats = board.fuse, board.repeats
    fuse[cell], fuse[other] = fuse[other], fuse[cell]
    repeats[cell], repeats[other] = repeats[other], repeats[cell]
    for cover in layout.riding:
        layers = board.layers[cover - layout.first_cover]
        layers[cell], layers[other] = layers[other], layers[cell]


@lean
def note_cell(work: Work, cell: int, source: int) -> None:
    """List a cell that has just got something, and where that came from."""
    work.cells[work.count], work.source[cell] = cell, source
    work.count += 1


@lean
def forget(work: Work, count: int) -> None:
    """Take the causes off the first listed cells."""
    cells, cause = work.cells, work.cause
    for at in range(count):
        cause[cells[at]] = 0
