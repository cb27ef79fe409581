"""Running the phases of one move from Python."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import Chance, compiled, kernel, pack, unpack
from puzzlet_rules.match_cascade.core.board import Board, Work, new_work
from puzzlet_rules.match_cascade.core.layout import Layout
from puzzlet_rules.match_cascade.core.phases import SETTLED, advance
from puzzlet_rules.match_cascade.state import State

Start = Callable[[Board, Work], None]
"""What sets a board going: a move, a deal or a script's call."""

# On a board this large one cascade can run for hundreds of rounds, so that loading machine code pays.
_MOST_CELLS_IN_PYTHON = 4_096


@kernel
def advance_packed(layout: NDArray[np.int64], board: NDArray[np.int64], work: NDArray[np.int64]) -> int:
    """`advance`, as machine code."""
    return advance(unpack(Layout, layout), unpack(Board, board), unpack(Work, work))


@lru_cache(maxsize=8)
def packed(layout: Layout) -> NDArray[np.int64]:
    """A layout as kernels take it."""
    return pack(layout)


def warm_up_runs(layout: Layout, state: State) -> None:
    """Compile what a `Run` uses on a large board."""
    advance_packed(packed(layout), pack(state.thaw()), pack(new_work(layout)))


class Run:
    """A working copy of a board, which has been set going."""

    def __init__(self, layout: Layout, state: State, chance: Chance, start: Start) -> None:
        self._layout, self._chance = layout, chance
        self.board, self.work = state.thaw(), new_work(layout)
        self.work.stream[0] = chance.state
        start(self.board, self.work)
        self._arrays = None
        if layout.cells > _MOST_CELLS_IN_PYTHON and advance_packed.is_cached():
            self._arrays = pack(self.board), pack(self.work)
            self.board, self.work = unpack(Board, self._arrays[0]), unpack(Work, self._arrays[1])

    def phases(self) -> Iterator[int]:
        """Run to the end, and give each phase once it is done."""
        while (due := self.work.phase) < SETTLED:
            if self._arrays:
                with compiled():
                    advance_packed(packed(self._layout), *self._arrays)
            else:
                advance(self._layout, self.board, self.work)
            yield due
        self._chance.stream[0] = self.work.stream[0]

    @property
    def cells(self) -> list[int]:
        """The cells that the last phase touched."""
        return list(self.work.cells[: self.work.count])

    @property
    def moves(self) -> list[tuple[int, int]]:
        """Those cells, each after the source of its piece."""
        return [(self.work.source[cell], cell) for cell in self.cells]

    @property
    def state(self) -> State:
        return State.of(self.board)
