"""Moving a few wires of a solved network, until it has one solution of the grade that was asked for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from puzzlet.analysis.kit import Difficulty
from puzzlet.plugin import NO_CELL, compiled
from puzzlet_rules.rotate_connect.generator.grow_trees import ROOT, swing
from puzzlet_rules.rotate_connect.generator.workpiece import Workpiece
from puzzlet_rules.rotate_connect.poses import PLAIN_POSES, Numbers
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.solver.deducer import GRADES, Deducer
from puzzlet_rules.rotate_connect.solver.deduction import FAILED, HARD, STUCK

_RESTARTS = 400
_FIRST_PATIENCE = 60
_COMPARED = 5
_MANY_SPOTS = 24
_FURTHEST = 16
_TOO_EASY = 1.5
"""Worse than one spot where deduction sticks, since a change beside such a spot often makes it a hard one."""


class _Network(NamedTuple):
    faults: float
    changed: int
    poses: Numbers
    spots: list[int]
    """Where deduction sticks."""


def rewired(piece: Workpiece, grade: Difficulty | None) -> Iterator[Numbers]:
    """Solved boards, each with one solution. Every attempt starts from the designer's, and strays a little more."""
    rewirer = _Rewirer(piece, grade)
    for attempt in range(_RESTARTS):
        if piece.budget.expired:
            return
        with compiled():
            poses = rewirer.descend(_FIRST_PATIENCE + 3 * attempt)
        if poses is not None:
            yield poses


class _Rewirer:
    def __init__(self, piece: Workpiece, grade: Difficulty | None) -> None:
        self.piece, self.board, self.first = piece, piece.board, piece.position.poses
        self._grade = GRADES.index(grade) if grade else None
        self._deducer = Deducer(self.board, self.first, piece.position.free, piece.goal)
        # Tiles with colours or crossings stay as they are.
        self._frozen = ~piece.editable | (self.first >= PLAIN_POSES)
        self._cells = np.flatnonzero(~self._frozen & (self.board.tables.wires[self.first] > 0)).tolist()
        self._crowded = self.board.tables.ends >= np.maximum(self.board.tables.sides - 1, 3)
        self._counts = self._count(self.first)

    def _count(self, poses: Numbers) -> tuple[int, ...]:
        power = Power(self.board, poses)
        return power.leaks, power.loops, power.powered, power.tiles, power.lit, power.shorts

    def _weigh(self, poses: Numbers) -> _Network:
        grade = HARD if self._grade is None else self._grade
        outcome = self._deducer.deduce(poses, grade)
        spots = self._deducer.sticking_points(grade).tolist() if outcome == STUCK else []
        is_too_easy = not spots and self._deducer.hardest < (self._grade or 0)
        changed = ~(self.board.tables.after[self.first] == poses[:, None]).any(axis=1)
        faults = float("inf") if outcome == FAILED else _TOO_EASY if is_too_easy else len(spots)
        return _Network(faults, int(changed.sum()), poses, spots)

    def descend(self, patience: int) -> Numbers | None:
        """Take the best of a few swings, again and again. None after so many that were no better."""
        best, chance, failures = self._weigh(self.first), self.piece.chance, 0
        trees = self._trees(best.poses)
        while best.faults and self._cells and failures < patience and not self.piece.budget.expired:
            places = best.spots if len(best.spots) > _MANY_SPOTS else []
            swung = (
                self._swung(best.poses, *trees, places or [self._place(best)])
                for _ in range(1 if places else _COMPARED)
            )
            options = [self._weigh(poses) for poses in swung if poses is not None]
            option = min(options, key=lambda each: each[:2], default=None)
            failures = 0 if option and option.faults < best.faults else failures + 1
            # Now and then a step that gains nothing leads off a plateau.
            if option and (not failures or (option.faults == best.faults and not chance.below(12))):
                best, trees = option, self._trees(option.poses)
        return None if best.faults else best.poses

    def _place(self, network: _Network) -> int:
        """Where to move a wire. To make a spot hard and not just easy, it is the wires further out that count."""
        chance = self.piece.chance
        cell = chance.pick(network.spots or self._cells)
        for _ in range(chance.below(_FURTHEST) if self._grade else 0):
            cell = chance.pick(self.board.grid.beside(cell) or [cell])
        return cell

    def _trees(self, poses: Numbers) -> tuple[Numbers, Numbers]:
        """For `swing`: each cell's side toward a root, and the neighbours that are in the same network."""
        board, masks = self.board, self.board.tables.mask[poses].tolist()
        up, root, around = [ROOT] * board.count, [NO_CELL] * board.count, board.around.tolist()
        for first in (*board.sources, *board.grid.cells):
            if root[first] != NO_CELL:
                continue
            root[first], reached = first, [first]
            for cell in reached:
                for side, packed in enumerate(around[cell]):
                    if packed >= 0 and masks[cell] >> side & 1 and root[packed >> 4] == NO_CELL:
                        root[packed >> 4], up[packed >> 4] = first, packed & 15
                        reached.append(packed >> 4)
        roots = np.array(root, np.int32)
        return np.array(up, np.int32), np.where(
            roots[board.neighbours] == roots[:, None], board.around, NO_CELL
        )

    def _swung(self, poses: Numbers, up: Numbers, around: Numbers, places: list[int]) -> Numbers | None:
        """The board with a wire moved at or beside each place. None if that moves one that must stay."""
        before = (1 << self.board.grid.sides | self.board.tables.mask[poses]).astype(np.int32)
        after, cells = before.copy(), np.array(places, np.int32)
        swing(around, self._crowded, self._frozen, up.copy(), after, cells, self.piece.chance.stream)
        for images in self.piece.symmetries:
            self._mirror(before, after, images)
        moved = after != before
        poses = np.where(moved, after, poses)
        is_doubtful = self.piece.symmetries or self.board.poses.most_wires > 1
        if (
            not moved.any()
            or self._frozen[moved].any()
            or (is_doubtful and self._count(poses) != self._counts)
        ):
            return None
        return poses

    def _mirror(self, before: Numbers, after: Numbers, images: Sequence[int]) -> None:
        """Make each change to a side in its mirror image too."""
        beside = self.board.beside
        for cell in np.flatnonzero(after != before).tolist():
            for side, other in enumerate(beside[cell]):
                if (after[cell] ^ before[cell]) >> side & 1 and images[other] in beside[images[cell]]:
                    bit = 1 << beside[images[cell]].index(images[other])
                    after[images[cell]] = after[images[cell]] & ~bit | bit * (after[cell] >> side & 1)
