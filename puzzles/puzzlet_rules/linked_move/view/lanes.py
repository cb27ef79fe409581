"""Pieces on a line, each in a lane of its own along which it slides."""

from abc import abstractmethod
from typing import ClassVar

import numpy as np

from puzzlet.stage.kit import Bounds, Layer, Picture, Point, Sprite, View
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import State
from puzzlet_rules.linked_move.view.skin import Skin

_MOST_NUMBERS = 11
_OVERHANG = 0.6
"""How far past the end of a lane a press still counts."""
LETTERING = 0.34
"""Large enough to read on a phone."""


class Lanes(Skin):
    """`along` runs from the lowest position to the highest, and `aside` from the middle of a lane."""

    upright: ClassVar[bool]
    pitch: ClassVar[float]
    longest_step: ClassVar[float]
    longest_travel: float
    before: ClassVar[float]
    """How far a lane reaches below the lowest position, and then above the highest."""
    beyond: ClassVar[float]
    button_size: ClassVar[Point]

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self.step = min(self.longest_step, self.longest_travel / (self.size - 1))
        self.length = self.step * (self.size - 1)
        self.gems: dict[int, Sprite] = {}
        self.padlocks: dict[int, Sprite] = {}
        middle, reach = (
            (self.length + self.beyond - self.before) / 2,
            (self.length + self.beyond + self.before) / 2,
        )
        self.cells.centres = np.array([self.point(cell, middle) for cell in range(self.grid.count)])
        half = (self.pitch / 2, reach + 0.08) if self.upright else (reach + 0.08, self.pitch / 2)
        self.cells.shapes = [np.array([(-1, 1), (1, 1), (1, -1), (-1, -1)]) * half]

    def point(self, cell: float, along: float, aside: float = 0) -> Point:
        across = cell * self.pitch + aside
        return (across, along) if self.upright else (along, -across)

    def spot(self, cell: int, height: float) -> Point:
        return self.point(cell, height * self.step)

    def anchor(self, cell: int, height: int) -> Point:
        return self.spot(cell, height)

    def outline(self, cell: int) -> list[Point]:
        return self.laid_out(cell)

    @property
    def smallest_target(self) -> float:
        return self.pitch

    def cell_at(self, x: float, y: float) -> int | None:
        across, along = (x, y) if self.upright else (-y, x)
        cell = round(across / self.pitch)
        inside = (
            0 <= cell < self.grid.count
            and -_OVERHANG - self.before <= along <= self.length + self.beyond + _OVERHANG
        )
        return cell if inside and self.grid.present[cell] else None

    def bounds(self) -> Bounds:
        side = self.pitch / 2 + 0.62
        first = self.point(self.grid.cells[0], -self.before - 0.08, -side)
        last = self.point(
            self.grid.cells[-1], self.length + self.beyond + 0.08, side if self.upright else side - 0.45
        )
        (left, right), (bottom, top) = map(sorted, zip(first, last, strict=True))
        return left, bottom, right, top

    @property
    def numbered(self) -> range:
        """The heights that have a line and a number."""
        return range(0, self.size, -(-self.size // _MOST_NUMBERS))

    @abstractmethod
    def build_lane(self, cell: int, back: Layer, pieces: Layer) -> None: ...

    @abstractmethod
    def padlock_place(self, cell: int) -> Point: ...

    def build(self) -> None:
        back, pieces, front = self.view.layer(still=True), self.view.layer(), self.view.layer()
        for cell in self.grid.cells:
            self.build_lane(cell, back, pieces)
            self.gems[cell] = front.add(self.icons.gem(0.115, False))
            self.padlocks[cell] = front.add(self.icons.padlock(0.5), self.padlock_place(cell))
            for sign in self.signs:
                self.buttons[cell, sign] = front.add(self.button(cell, sign, False), self.control(cell, sign))
        self.build_scale(back)
        self._build_targets(front if self.upright else back)

    def build_scale(self, back: Layer) -> None:
        """Number the positions, beside the first lane."""
        for height in self.numbered:
            at = self.point(self.grid.cells[0], height * self.step, -self.pitch / 2 - 0.36)
            back.add(self.art.text(self.number(height), LETTERING, self.colors.muted), at)

    def button(self, cell: int, sign: int, lit: bool) -> Picture:
        return self.icons.button(self.button_size, (0, sign) if self.upright else (sign, 0), lit)

    def _build_targets(self, layer: Layer) -> None:
        """One line across them all or, where the targets differ, a short one in each lane."""
        cells, targets = self.grid.cells, self.targets
        if targets is None:
            return
        shared = len(set(targets[cells].tolist())) == 1
        for first, last in [(cells[0], cells[-1])] if shared else zip(cells, cells, strict=True):
            along, reach = int(targets[first]) * self.step, self.pitch / 2 + (0.06 if shared else -0.13)
            length = (last - first) * self.pitch + 2 * reach
            beam = layer.add(self.icons.beam(not self.upright), self.point((first + last) / 2, along))
            beam.stretch = (length, 1) if self.upright else (1, length)
            for cell, side in (first, -1), (last, 1):
                angle = -90 * side if self.upright else 90 - 90 * side
                layer.add(self.icons.pointer(0.19), self.point(cell, along, side * reach), angle=angle)

    def mark(self, cell: int, placed: bool, locked: bool) -> None:
        self.gems[cell].picture = self.icons.gem(0.115, placed)
        self.padlocks[cell].visible = locked
        for sign in self.signs:
            self.buttons[cell, sign].visible = not locked
