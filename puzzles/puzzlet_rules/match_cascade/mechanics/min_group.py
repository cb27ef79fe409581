"""`min_group`: a combo clears only if it has that many pieces."""

from puzzlet_rules.match_cascade.core.board import Board, Work
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.core.runs import in_match
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """Left at 0, no combo needs to be counted."""
    level.layout.min_group = level.settings.min_group or 0


@lean
def is_large_enough(layout: Layout, board: Board, work: Work, cell: int) -> bool:
    """Whether the matching pieces that touch this one, which matches, come to `min_group`."""
    kind, group, at, size = board.kind, work.group, 0, 1
    group[0], work.in_group[cell] = cell, 1
    while at < size < layout.min_group:
        for side in range(2 * layout.axes):
            other = layout.around[side][group[at]]
            if kind[other] == kind[cell] and not work.in_group[other] and in_match(layout, kind, other):
                group[size], work.in_group[other] = other, 1
                size += 1
        at += 1
    for at in range(size):
        work.in_group[group[at]] = 0
    return size >= layout.min_group
