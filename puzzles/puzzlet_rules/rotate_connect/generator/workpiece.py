"""A drawn board that `tune` is changing."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzlet.analysis.kit import Budget
from puzzlet.plugin import Chance
from puzzlet_rules.rotate_connect.layout import Layout
from puzzlet_rules.rotate_connect.poses import Flags, Numbers
from puzzlet_rules.rotate_connect.solver.goals import Goal
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Position


@dataclass(frozen=True)
class Workpiece:
    position: Position
    """Solved, if it can be."""
    goal: Goal
    editable: Flags
    symmetries: Sequence[Sequence[int]]
    chance: Chance
    budget: Budget

    @property
    def board(self) -> Layout:
        return self.position.board

    def plain(self, cell: int, mask: int) -> int:
        """The pose of one wire with no colour that opens on these sides."""
        return 1 << int(self.board.grid.sides[cell]) | mask

    def random_tile(self, cell: int) -> int:
        """A plain pose with one to three ends."""
        sides = int(self.board.grid.sides[cell])
        ends = {self.chance.below(sides) for _ in range(self.chance.between(2, 4))}
        return self.plain(cell, sum(1 << side for side in sorted(ends)[:3]))

    def with_tile(self, poses: Numbers, cell: int, pose: int) -> Numbers:
        """A copy with this tile in a cell and in its mirror images."""
        poses = poses.copy()
        poses[[cell, *(images[cell] for images in self.symmetries)]] = pose
        return poses
