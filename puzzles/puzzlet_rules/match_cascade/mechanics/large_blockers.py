"""Blockers that lie on several cells. Each cell holds the blocker, and the first, its main cell, takes the hits."""

from puzzlet.plugin import quoted
from puzzlet_rules.match_cascade.core.board import Board
from puzzlet_rules.match_cascade.core.layout import EMPTY, RANDOM, Layout, lean
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """The map names the blocker on its top left cell. Its other cells name it too, or are `?` or `_`."""
    layout, kind = level.layout, level.board.kind
    for number, name, blocker in level.blockers():
        if not blocker.is_large:
            continue
        if min(blocker.size) < 1:
            level.fault("A size is at least `[1, 1]`.", "blockers", name, "size")
            continue
        if blocker.exits or blocker.spreads or (blocker.falls and "falls" in blocker.model_fields_set):
            level.fault(f"{quoted(name)} lies on several cells, so it cannot fall, exit or spread.", name)
        layout.large[number], layout.loose[number] = 1, 0
        layout.body_at = layout.body_at or [-1] * layout.cells
        for cell in range(layout.cells):
            if kind[cell] == number and layout.body_at[cell] < 0 and not _lay(level, cell, *blocker.size):
                size = "×".join(map(str, blocker.size))
                message = f"{quoted(name)} needs {size} cells from here, each with its name, `?` or `_`."
                level.fault_on_map(message, cell)
                return


def _lay(level: Reader, main: int, columns: int, rows: int) -> bool:
    layout, board = level.layout, level.board
    if main % layout.columns + columns > layout.columns or main // layout.columns + rows > level.grid.rows:
        return False
    cells = [main + row * layout.columns + column for row in range(rows) for column in range(columns)]
    if any(
        board.kind[cell] not in (board.kind[main], RANDOM, EMPTY) or layout.body_at[cell] >= 0
        for cell in cells
    ):
        return False
    for cell in cells:
        board.kind[cell], board.extra[cell] = board.kind[main], board.extra[main]
        layout.body_at[cell] = len(layout.bodies)
    layout.bodies.append(cells)
    return True


@lean
def main_cell(layout: Layout, board: Board, cell: int) -> int:
    """The cell that stands for what is on this one."""
    return layout.bodies[layout.body_at[cell]][0] if layout.large[board.kind[cell]] else cell


@lean
def share_hit(layout: Layout, board: Board, main: int) -> None:
    """Make a large blocker's other cells as its main cell now is."""
    for cell in layout.bodies[layout.body_at[main]]:
        board.kind[cell], board.extra[cell] = board.kind[main], board.extra[main]
