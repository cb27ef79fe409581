"""Deduction on one board, as the solver and the generator both use it."""

from collections.abc import Callable

import numpy as np

from puzzlet.analysis.kit import Difficulty
from puzzlet.plugin import paced
from puzzlet_rules.rotate_connect.layout import Layout
from puzzlet_rules.rotate_connect.poses import Flags, Numbers
from puzzlet_rules.rotate_connect.solver import deduction
from puzzlet_rules.rotate_connect.solver.deduction import (
    EASY,
    FAILED,
    GOING,
    HARD,
    MEDIUM,
    SOLVED,
    STUCK,
    Net,
)
from puzzlet_rules.rotate_connect.solver.goals import Goal

GRADES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
_CELLS_BETWEEN_CLOCKS = 4_000


class Deducer:
    def __init__(self, board: Layout, poses: Numbers, free: Flags, goal: Goal) -> None:
        """`deduce` may be given other poses, if they have as many wires, ends and wires on sources."""
        self.board, self.free = board, free
        wires = board.tables.wires.take(poses)
        self.wires, self.ends = int(wires.sum()), int(board.tables.ends.take(poses).sum())
        self.source_wires = int(wires[board.source_cells].sum())
        self.networks = self.wires - self.ends // 2
        """How many there are, once no leak or loop is left."""
        status = np.zeros(deduction.STATUS_SIZE, np.int64)
        is_forest = goal.no_loops and goal.powered
        apart = is_forest and self.networks == self.source_wires
        self.is_one_tree = apart or (is_forest and self.networks == 1)
        """Whether having no loops, with sources that are apart taken as one, is enough to power everything."""
        status[: deduction.HEAD] = (
            goal.no_loops,
            goal.no_shorts and not apart,
            goal.powered,
            self.is_one_tree,
            apart,
            board.poses.has_colours,
            board.poses.most_wires > 1,
            self.wires,
        )
        self.net = Net(
            np.empty((board.count * board.poses.most_wires, deduction.COLUMNS), np.int64),
            status,
            np.empty(board.count * (board.width + 1) * 10, np.int64),
            np.empty(1 << board.count.bit_length(), np.int32),
            board.around,
            board.poses.packed,
        )
        self.open_cells: Numbers = np.empty(0, np.int32)
        """Those with more than one turn left."""

    @property
    def domains(self) -> deduction.Longs:
        return self.net.notes[: self.board.count, deduction.DOMAIN]

    @property
    def hardest(self) -> int:
        """The highest grade of reasoning that was needed."""
        return int(self.net.status[deduction.HARDEST])

    def deduce(self, poses: Numbers, grade: int, out_of_time: Callable[[], bool] = bool) -> int:
        """Go as far as this grade can, always with the easiest reasoning that helps."""
        self.open_cells = np.arange(self.board.count, dtype=np.int32)
        with paced(self.board.count):
            if not deduction.begin(self.net, poses, self.free, self.board.gives):
                return FAILED
            outcome = self._sweep(EASY if grade == EASY else MEDIUM)
            while outcome == GOING and not out_of_time():
                outcome = self._sweep(MEDIUM)
        return self.look_ahead(out_of_time) if grade == HARD and outcome == STUCK else outcome

    def look_ahead(self, out_of_time: Callable[[], bool] = bool) -> int:
        """Go on from where `deduce` stuck, by trying turns."""
        outcome = GOING
        while outcome == GOING and not out_of_time():
            left, outcomes = [], set()
            for start in range(0, len(self.open_cells), _CELLS_BETWEEN_CLOCKS):
                cells = self.open_cells[start : start + _CELLS_BETWEEN_CLOCKS]
                with paced(4 * len(cells)):
                    outcome, count = (
                        (GOING, len(cells))
                        if out_of_time()
                        else deduction.sweep(self.net, HARD, cells, False)
                    )
                if outcome == FAILED:
                    return FAILED
                left.append(cells[:count])
                outcomes.add(GOING if count < len(cells) else outcome)
            self.open_cells = np.concatenate(left)
            outcome = SOLVED if not len(self.open_cells) else GOING if GOING in outcomes else STUCK
        return outcome

    def sticking_points(self, grade: int) -> Numbers:
        """Where the poses were the solution: cells that, if they were given, would let this grade finish."""
        with paced(len(self.open_cells)):
            self._sweep(grade, reveal=True)
        return self.open_cells

    def _sweep(self, grade: int, reveal: bool = False) -> int:
        outcome, left = deduction.sweep(self.net, grade, self.open_cells, reveal)
        self.open_cells = self.open_cells[:left]
        return outcome
