"""Exits: a blocker such as a key takes no hits, and is collected when it gets to one."""

from puzzlet.plugin import quoted
from puzzlet_rules.match_cascade.core.board import Board, Work, note_cell, take_off
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.mechanics.riding import clear_riders
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """With `exits: true`, the exits are where the lines of fall end."""
    layout = level.layout
    for number, name, blocker in level.blockers():
        if blocker.exits is False:
            continue
        if not blocker.falls:
            level.fault(f"{quoted(name)} never falls, so it cannot reach its exit.", name)
        elif not blocker.exits:
            level.fault(f"{quoted(name)} has no exit. List its cells, or write `exits: true`.", name)
        layout.exits_at = layout.exits_at or [0] * layout.cells
        layout.exits[number], layout.hit_by[number] = 1 << number, 0
        for cell in level.flow.ends if blocker.exits is True else level.rule.cells(blocker.exits):
            layout.exits_at[cell] |= 1 << number
    cells = (cell for cell, bits in enumerate(layout.exits_at) if bits)
    layout.exit_cells = sorted(cells, key=lambda cell: cell % layout.columns)


@lean
def first_exit(layout: Layout, board: Board, work: Work, cell: int, lowest: int, end: int) -> int:
    """Which of the gaps `work.spare[lowest:end]` stops the falling blocker on a cell. `end` is its own."""
    bit = layout.exits[board.kind[cell]]
    if layout.exits_at[cell] & bit:
        return end
    for at in range(end - 1, lowest, -1):
        if layout.exits_at[work.spare[at]] & bit:
            return at
    return lowest


@lean
def collect(layout: Layout, board: Board, work: Work) -> None:
    """Take away, and list, the blockers that are on an exit of theirs."""
    work.count = 0
    for cell in layout.exit_cells:
        if layout.exits_at[cell] & layout.exits[board.kind[cell]] and not board.held[cell]:
            board.cleared[board.kind[cell]] += 1
            clear_riders(layout, board, cell, 1)
            take_off(layout, board, cell)
            note_cell(work, cell, cell)
