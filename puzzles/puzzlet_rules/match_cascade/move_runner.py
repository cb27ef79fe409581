"""Running the phases of one move from Python."""

from collections.abc import Iterator, Sequence

import numpy as np

from puzzlet.plugin import Chance, compiled, kernel
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.layout import Layout, Row, Rows
from puzzlet_rules.match_cascade.core.phases import SETTLED, advance, begin_move
from puzzlet_rules.match_cascade.state import State

# On a board this large one cascade can run for hundreds of rounds, so that loading machine code pays.
_MOST_CELLS_IN_PYTHON = 4_096


@kernel
def advance_board(layout: Layout, board: Rows, work: Rows, stream: Row) -> int:
    return advance(layout, board, work, stream)


def as_arrays(layout: Layout) -> Layout:
    """The layout as kernels take it."""
    return layout._replace(
        around=np.array(layout.around, np.int64),
        traits=np.array(layout.traits, np.int64),
        queues=np.array(layout.queues, np.int64),
    )


def warm_up_runs(layout: Layout, state: State) -> None:
    """Compile what a `Run` uses on a large board."""
    board, work = np.array(state.thaw(layout), np.int64), np.array(layout.scratch(), np.int64)
    advance_board(as_arrays(layout), board, work, Chance(0).stream)


class Run:
    """A working copy of a board. It starts at a phase, or with a move along a path."""

    def __init__(self, layout: Layout, state: State, chance: Chance, start: int | Sequence[int]) -> None:
        self.layout, self.stream = layout, chance.stream
        self.board: Rows = state.thaw(layout)
        self.work: Rows = layout.scratch()
        if isinstance(start, int):
            self.work[t.NOTES][t.PHASE] = start
        else:
            begin_move(layout, self.board, self.work, start, len(start))
        self.phase: int = self.work[t.NOTES][t.PHASE]
        """The phase that is due."""
        self._compiled = layout.cells > _MOST_CELLS_IN_PYTHON and advance_board.is_cached()
        if self._compiled:
            self.layout = as_arrays(layout)
            self.board, self.work = np.array(self.board, np.int64), np.array(self.work, np.int64)

    def phases(self) -> Iterator[int]:
        """Run to the end, and give each phase once it is done."""
        while (due := self.phase) < SETTLED:
            if self._compiled:
                with compiled():
                    self.phase = advance_board(self.layout, self.board, self.work, self.stream)
            else:
                self.phase = advance(self.layout, self.board, self.work, self.stream)
            yield due

    def listed(self, row: int, count: int) -> list[int]:
        """As much of a scratch row as this note says is in use."""
        part = self.work[row][: self.work[t.NOTES][count]]
        return part.tolist() if self._compiled else part  # type: ignore[no-any-return]

    @property
    def state(self) -> State:
        return State.of(self.layout, self.board)
