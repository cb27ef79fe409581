"""Pieces that change lanes: where lines of fall join, and with `slide`, diagonally round what is in the way."""

from puzzlet.plugin import draw
from puzzlet_rules.match_cascade.core.board import NOTHING, Board, Work, exchange, is_free, note_cell
from puzzlet_rules.match_cascade.core.gravity import GAPPED, STIRRED
from puzzlet_rules.match_cascade.core.layout import EMPTY, Layout, lean
from puzzlet_rules.match_cascade.reader import Reader

_TURNS = 6
"""After this many turns, both two and three sides have had equal shares."""


def read(level: Reader) -> None:
    """A board with no slides and no joins skips the phase."""
    layout, flow = level.layout, level.flow
    if not (level.settings.slide or flow.joins):
        return
    layout.lane_at = [0] * (layout.cells + 1)
    for index, lane in enumerate(layout.lanes):
        for cell in lane:
            layout.lane_at[cell] = index
    layout.feeders = [flow.joins.get(lane[-1], []) for lane in layout.lanes] if flow.joins else []
    layout.diagonals = flow.diagonals() if level.settings.slide else []


@lean
def _take(layout: Layout, board: Board, work: Work, source: int, cell: int) -> bool:
    """Move a resting piece into an empty cell. Both lanes must then fall before they give or take again."""
    lane = layout.lane_at[source]
    if board.kind[source] == EMPTY or not is_free(layout, board, source) or work.lane_state[lane] == STIRRED:
        return False
    exchange(layout, board, source, cell)
    note_cell(work, cell, source)
    work.lane_state[lane] = work.lane_state[layout.lane_at[cell]] = STIRRED
    return True


@lean
def _slide_into(layout: Layout, board: Board, work: Work, lane: int, turn: int) -> None:
    """The highest gap that can take a piece does, so that the piece falls the rest of the way."""
    cells = layout.lanes[lane]
    for at in range(len(cells) - 1, -1, -1):
        for hand in range(2 if board.kind[cells[at]] == EMPTY else 0):
            if _take(layout, board, work, layout.diagonals[(hand + turn) % 2][cells[at]], cells[at]):
                return


@lean
def slide(layout: Layout, board: Board, work: Work) -> None:
    """One step for each lane that has gaps. It lists each cell that gets something, with its source.

    The side that goes first is drawn by chance. On a board with no chance, the sides take turns.
    """
    lanes, gapped, work.count = len(layout.lanes), False, 0
    for state in work.lane_state:
        gapped |= state == GAPPED
    if not gapped:
        return
    turn = draw(work.stream, _TURNS) if layout.refills_at_random else board.turn
    for lane in range(len(layout.feeders)):
        feeders, head = layout.feeders[lane], layout.lanes[lane][len(layout.lanes[lane]) - 1]
        for at in range(len(feeders) if work.lane_state[lane] == GAPPED else 0):
            if board.kind[head] == EMPTY:
                _take(layout, board, work, feeders[(at + turn) % len(feeders)], head)
    # Straight falls come first. A bot that imagines no refills must not see their gaps filled from the side.
    if len(layout.diagonals) and work.count == 0 and work.sight != NOTHING:
        for at in range(lanes):
            lane = lanes - 1 - at if turn % 2 else at
            if work.lane_state[lane] == GAPPED:
                _slide_into(layout, board, work, lane, turn)
    if work.count and not layout.refills_at_random:
        board.turn = (turn + 1) % _TURNS
