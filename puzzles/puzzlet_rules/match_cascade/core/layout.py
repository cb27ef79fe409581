"""A level as numbers: all that never changes in play.

Kinds, blockers, covers and specials are all "things", numbered from 1 in that order. A "token" is what a map
or a queue says is in a cell, as `kind + CODES * extra`.
"""
# ruff: noqa: RUF009

from dataclasses import dataclass, field
from typing import Any

from puzzlet.plugin import Row, Rows, shared_with

# No function of the rules allocates, so numba need not count references, which would cost more than they do.
lean = shared_with(_nrt=False, error_model="numpy")

# What a cell holds, besides a kind or a blocker. The cell just past the last is `VOID`, as holes are.
EMPTY, RANDOM, VOID = 0, 254, 255
CODES = 256

DRAG, SWAP, TAP = range(3)
# The shapes of combo that make specials, from the least to the greatest.
SQUARE, LINE4, CORNER, LINE5 = range(4)
# What a special clears. The last three come only from two that are swapped together.
ROW, COLUMN, LINE, CROSS, AREA, ALL_OF_KIND, HOMING, NO_REACH, WIDE_CROSS, WIDE_AREA, EVERYTHING = range(11)
MOST_AXES = 4
ALL_SHARES = 1 << 24
BY_BLAST = 1
"""The bit of `Layout.hit_by` for blasts. Each kind has the bit of its number."""
LIVELY_ROUNDS = 20
"""Random refills, and the specials that they make, can feed a cascade for ever. After this many rounds it is
damped: combos make no specials, and new pieces are chosen not to match."""


def empty() -> Any:
    """The default of a row: nothing in it."""
    return field(default_factory=list)


def by_thing() -> Any:
    """The default of a row that can be looked up with whatever a cell holds."""
    return field(default_factory=lambda: [0] * CODES)


@dataclass(slots=True, eq=False)
class Layout:
    """Each mechanic fills in its own fields. A level that does not use it leaves them as they are."""

    cells: int
    columns: int
    axes: int
    """Half the number of a cell's sides."""
    input: int
    match: int
    kinds: int
    first_cover: int
    first_special: int
    kindless: int
    """The kind of a piece that matches nothing. It is one more than the last thing."""
    around: Rows
    """For each side, clockwise from the right, and then each corner: the cell beyond each cell, hole or not."""
    steps: Rows
    """The rows of `around` that a move may follow. A wall leads off the board."""
    has_short_lines: bool = False
    """Whether three cells can be a whole row or column."""
    shuffles: bool = False
    has_chance: bool = False
    """Whether play draws from the game's chance."""
    carries: bool = False
    """Whether a piece can have more to it than a kind and a special: a fuse, repeats or riding covers."""

    # Pieces, specials, blockers and covers, by thing
    shares: Row = by_thing()
    """The running total of the kinds' weights, out of `ALL_SHARES`."""
    loose: Row = by_thing()
    reach: Row = by_thing()
    hit_by: Row = by_thing()
    holds: Row = by_thing()
    locks: Row = by_thing()
    made_from: Row = field(default_factory=lambda: [0] * 4)
    """By shape, the special that it makes."""
    is_kindless: Row = by_thing()

    # Gravity and refills
    lanes: Rows = empty()
    """The stretches of cells in which pieces fall one behind another, each from its foot upward."""
    spawns: Row = empty()
    """By cell, one more than the queue that comes in there, or 0."""
    queues: Rows = empty()
    endless: Row = empty()
    """By queue, whether random pieces follow it."""
    refills: bool = False
    refills_at_random: bool = False

    # mechanics/belts
    belts: Rows = empty()
    # mechanics/drops
    drop_tokens: Row = empty()
    drop_every: Row = empty()
    drop_at_once: Row = empty()
    drop_total: Row = empty()
    drop_from: Rows = empty()
    # mechanics/exits
    exits: Row = by_thing()
    """By blocker, its own bit if it leaves by an exit."""
    exit_cells: Row = empty()
    exits_at: Row = empty()
    """By cell, the bits of the blockers that leave there."""
    # mechanics/fuses
    fuses: Row = by_thing()
    # mechanics/hiding
    hiding: Row = empty()
    # mechanics/homing
    behind: Row = empty()
    # mechanics/large_blockers
    large: Row = by_thing()
    bodies: Rows = empty()
    body_at: Row = empty()
    # mechanics/leftovers
    has_leftovers: bool = False
    makes: Row = by_thing()
    leaves: Row = by_thing()
    # mechanics/min_group
    min_group: int = 0
    # mechanics/repeats
    has_repeats: bool = False
    times: Row = by_thing()
    # mechanics/riding
    riding: Row = empty()
    rides: Row = by_thing()
    # mechanics/slides
    lane_at: Row = empty()
    feeders: Rows = empty()
    """By lane, the feet of the lanes that flow together into its head."""
    diagonals: Rows = empty()
    """For either hand, the cell from which a piece may slide into each cell."""
    # mechanics/spreading_blockers
    spreading_blockers: Row = empty()
    # mechanics/spreading_covers
    spreading_covers: Row = empty()
    spreads: Row = by_thing()

    @property
    def step_ways(self) -> int:
        """How many ways a move may step from a cell."""
        return len(self.steps)
