"""Straight runs and blocks of four: what it is for a piece to match."""

from puzzlet.plugin import Row
from puzzlet_rules.match_cascade.core.layout import SQUARE, Layout, lean


@lean
def run_length(layout: Layout, axis: int, labels: Row, cell: int, enough: int) -> int:
    """How many cells in a line through this one have its label. It stops counting at `enough`."""
    own, length = labels[cell], 1
    onward, back = layout.around[axis], layout.around[axis + layout.axes]
    other = onward[cell]
    while labels[other] == own and length < enough:
        length += 1
        other = onward[other]
    other = back[cell]
    while labels[other] == own and length < enough:
        length += 1
        other = back[other]
    return length


@lean
def in_square(layout: Layout, labels: Row, cell: int) -> bool:
    """Whether a cell is in a block of four with one label. Among hexagons that block is a rhombus."""
    own, around, sides = labels[cell], layout.around, 2 * layout.axes
    for side in range(sides):
        first = around[side][cell]
        if labels[first] != own:
            continue
        turn = around[side + 1 if side + 1 < sides else 0]
        if labels[turn[cell]] == own and (
            labels[turn[first]] == own or (sides > 4 and labels[around[(side + 2) % sides][cell]] == own)
        ):
            return True
    return False


@lean
def in_match(layout: Layout, kind: Row, cell: int) -> bool:
    """Whether a cell's piece lies in a long enough run, or in a block of four where those match."""
    if not 0 < kind[cell] <= layout.kinds:
        return False
    for axis in range(layout.axes):
        if run_length(layout, axis, kind, cell, layout.match) >= layout.match:
            return True
    return layout.made_from[SQUARE] != 0 and in_square(layout, kind, cell)
