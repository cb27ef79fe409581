"""How a level and a position are laid out as numbers.

Kinds, blockers, covers and specials are all "things", numbered from 1 in that order. A table is a list of
lists in play and a two-dimensional array in kernels, so it is always read as `table[ROW][index]`.
"""

from typing import Any, NamedTuple

from puzzlet.plugin import shared_with

Rows = Any
Row = Any

# No function here allocates, so numba need not count references, which would cost more than the rules do.
lean = shared_with(_nrt=False, no_cfunc_wrapper=True, error_model="numpy")

# What a cell holds, besides a kind or a blocker. The cell just past the last is `VOID`, as holes are.
EMPTY, RANDOM, VOID = 0, 254, 255
CODES = 256

DRAG, SWAP, TAP = range(3)
NO_REFILL, RANDOM_REFILL, QUEUES = range(3)
# Shapes of combo, from the least to the greatest.
SQUARE, LINE4, CORNER, LINE5 = range(4)
# What a special clears. The last three come only from two that are swapped together.
ROW, COLUMN, LINE, CROSS, AREA, ALL_OF_KIND, WIDE_CROSS, WIDE_AREA, EVERYTHING = range(9)
MOST_AXES = 4
# On a large board, random refills and the specials that they make feed a cascade for ever. So after this many
# rounds it is left to die down: combos make no specials, and new pieces are chosen not to match.
LIVELY_ROUNDS = 20

# The rows of `Layout.traits`, by thing. `SHARE` is the running total of weights, and `MAKES` is by shape.
SHARE, LOOSE, EXITS, HOLDS, CLEARS, MAKES = range(6)
ALL_SHARES = 1 << 24

# The rows of a board. `EXTRA` is a blocker's hits left, or `special * MOST_AXES + axis`. `HELD` counts the
# layers that hold a cell, `TAKEN` is by column, and each cover has a row from `LAYERS` on.
KIND, EXTRA, HELD, TAKEN, TALLY, LAYERS = range(6)
# The entries of `TALLY`. `WAITING` is 1 more than a cell in a match that waits for the next move, or 0.
COMBOS, LAST_COMBOS, CHAIN, POINTS, STUCK, WAITING = range(6)
# These two are at `2 * thing` further on. Thing 0 stands for all pieces.
CLEARED, REMAINING = 6, 7

# The rows of the scratch table, which tell what the last phase did.
# `CELLS` lists the cells that it touched. `CAUSE` is, by cell, the number of its combo, `BESIDE`, or less
# than that for a blast. `SOURCE` is, by cell, where its piece fell from. The next four are by combo.
CELLS, CAUSE, SOURCE, COMBO_KIND, COMBO_SIZE, MADE, MADE_AT, SPARE, NOTES = range(9)
BESIDE = -1
# The entries of `NOTES`. `FIRST` and `LAST` are the cells that were played, until the first round is over.
PHASE, FIRST, LAST, CELL_COUNT, COMBO_COUNT, COMBINED, SIGHT, KINDS_STRUCK = range(8)
# What falls in: the real refills, or for a bot, which must not see those, nothing or a guess.
REAL, NOTHING, GUESSED = range(3)


class Layout(NamedTuple):
    """All that never changes in play."""

    cells: int
    columns: int
    axes: int
    """Half the number of a cell's sides."""
    step_ways: int
    """How many rows of `around` a move may follow."""
    input: int
    match: int
    squares: bool
    """Whether a block of four is a match."""
    refill: int
    shuffles: bool
    has_exits: bool
    kinds: int
    first_cover: int
    first_special: int
    things: int
    """One more than the last thing."""
    around: Rows
    """For each side, clockwise from the right, and then each corner: the cell beyond each cell, hole or not."""
    traits: Rows
    queues: Row
    """Where each column's queue starts in this row, and where the last ends. Then `kind + CODES * extra`."""

    @property
    def width(self) -> int:
        """The length of a row of a board or of the scratch table."""
        return max(self.cells + 1, CLEARED + 2 * self.things)

    def scratch(self) -> list[list[int]]:
        return [[0] * self.width for _ in range(NOTES + 1)]
