"""Dials, and sliders on a grid: a scale in each cell, with a part that moves over it."""

import math
from abc import abstractmethod

from puzzlet.stage.kit import (
    BLACK,
    WHITE,
    Bounds,
    Layer,
    Linear,
    Painter,
    Picture,
    Point,
    Sprite,
    View,
    arc,
    faded,
    ink_on,
    shade,
)
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import Shift, State
from puzzlet_rules.linked_move.view.tiles import Tiles

_MOST_NUMBERS = 12
_CARD = 1.75, 2.6


class Gauges(Tiles):
    heading = 1, 0

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self.movers: dict[int, Sprite] = {}
        self.gems: dict[int, Sprite] = {}
        self.metal = self.icons.brass

    @abstractmethod
    def hub(self, cell: int) -> Point:
        """The middle of the scale."""

    @abstractmethod
    def scale(self, cell: int) -> Picture: ...

    @abstractmethod
    def mover(self, cell: int) -> Picture: ...

    def control(self, cell: int, sign: int) -> Point:
        return self.near(cell, 0.5 * sign, -0.58)

    def sign_at(self, cell: int, x: float, y: float, state: State) -> int:
        return 1 if x > self.cells.centre(cell)[0] else -1

    def build_cell(self, cell: int) -> None:
        self.faces.add(self.cells.tile(cell), self.cells.centre(cell))
        self.faces.add(self.scale(cell), self.hub(cell))
        self.movers[cell] = self.parts.add(self.mover(cell), self.hub(cell))
        self.gems[cell] = self.parts.add(self.icons.gem(self.unit(cell) * 0.13, False), self.hub(cell))
        self.add_buttons(cell)

    def mark(self, cell: int, placed: bool, locked: bool) -> None:
        super().mark(cell, placed, locked)
        self.gems[cell].picture = self.icons.gem(self.unit(cell) * 0.13, placed)

    @property
    def numbered(self) -> range:
        return range(0, self.size, -(-self.size // _MOST_NUMBERS))


class Sliders(Gauges):
    def hub(self, cell: int) -> Point:
        return self.near(cell, 0, 0.1)

    def _offset(self, height: float) -> float:
        return 1.2 * height / (self.size - 1) - 0.6

    def spot(self, cell: int, height: float) -> Point:
        return self.near(cell, self._offset(height), 0.1)

    def pose(self, cell: int, height: float) -> None:
        self.movers[cell].position = self.gems[cell].position = self.spot(cell, height)

    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        layer.add(self.mover(cell), self.spot(cell, height), color=faded(self.colors.accent, 0.7))

    def scale(self, cell: int) -> Picture:
        unit, target = self.unit(cell), self.target(cell)

        def paint(painter: Painter) -> None:
            painter.line([(-0.66 * unit, 0), (0.66 * unit, 0)], shade(self.colors.board, -0.2), unit * 0.26)
            for height in self.numbered:
                painter.circle((self._offset(height) * unit, 0), unit * 0.035, self.colors.dead)
            if target is not None:
                x = self._offset(target) * unit
                painter.line([(x, -0.4 * unit), (x, 0.46 * unit)], self.colors.bad, unit * 0.06)

        return self.art.picture(("track", unit, self.size, target), (unit * 1.7, unit * 1.1), paint)

    def mover(self, cell: int) -> Picture:
        unit = self.unit(cell)

        def paint(painter: Painter) -> None:
            metal = Linear(shade(self.metal, 0.35), shade(self.metal, -0.3))
            painter.rect((0, 0), (unit * 0.36, unit * 0.58), metal, radius=unit * 0.14)

        return self.art.picture(("knob", unit), (unit * 0.4, unit * 0.62), paint, "slider")


class Dials(Gauges):
    sound = "turn"

    def radius(self, cell: int) -> float:
        return self.unit(cell) * 0.66

    def hub(self, cell: int) -> Point:
        return self.near(cell, 0, 0.2)

    def angle(self, height: float) -> float:
        """A dial that has ends leaves a gap between them."""
        return 360 * height / self.size if self.rule.track.wraps else 270 * height / (self.size - 1) - 135

    def _around(self, height: float, radius: float) -> Point:
        angle = math.radians(self.angle(height))
        return radius * math.sin(angle), radius * math.cos(angle)

    def spot(self, cell: int, height: float) -> Point:
        (x, y), (across, up) = self.hub(cell), self._around(height, self.radius(cell) * 0.72)
        return x + across, y + up

    def travel(self, shift: Shift) -> int:
        return shift.asked if self.rule.track.wraps else super().travel(shift)

    def pose(self, cell: int, height: float) -> None:
        self.movers[cell].angle = self.angle(height)

    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        radius = self.radius(cell)
        ring = self.art.picture(
            ("dial ghost", radius),
            radius * 0.5,
            lambda painter: painter.circle((0, 0), radius * 0.21, self.colors.accent, stroke=radius * 0.05),
        )
        layer.add(ring, self.spot(cell, height))

    def scale(self, cell: int) -> Picture:
        colors, radius, target = self.colors, self.radius(cell), self.target(cell)
        lettering = radius * (0.4 if self.size <= 6 else 0.32 if self.size <= 10 else 0.24)

        def paint(painter: Painter) -> None:
            painter.circle((0, -radius * 0.04), radius, colors.shadow, blur=radius * 0.03)
            painter.circle((0, 0), radius, Linear(shade(self.metal, 0.35), shade(self.metal, -0.5)))
            painter.circle((0, 0), radius * 0.945, Linear(shade(self.metal, -0.55), shade(self.metal, 0.1)))
            painter.circle((0, 0), radius * 0.915, Linear(colors.board, colors.cell))
            between = [
                [self._around(height + 0.5, radius * each) for each in (0.8, 0.87)]
                for height in range(self.size - (not self.rule.track.wraps))
            ]
            painter.lines(between if self.size <= 60 else [], colors.dead, radius * 0.016)
            for height in self.numbered:
                painter.text(self.number(height), self._around(height, radius * 0.72), lettering, colors.text)
            if target is not None:
                at = self._around(target, radius * 0.72)
                painter.circle(at, lettering * 0.56, colors.bad)
                painter.text(self.number(target), at, lettering, ink_on(colors.bad))

        key = "dial", radius, self.size, self.rule.track.wraps, self.rule.low, target
        return self.art.picture(key, radius * 2.2, paint)

    def mover(self, cell: int) -> Picture:
        radius = self.radius(cell)

        def paint(painter: Painter) -> None:
            drop = [(0, radius * 0.56), *arc((0, 0), radius * 0.31, 52, 308)]
            painter.polygon(drop, self.colors.shadow, stroke=radius * 0.08, blur=radius * 0.03)
            painter.polygon(drop, shade(self.metal, -0.25))
            painter.polygon(
                [(x * 0.88, y * 0.88) for x, y in drop], Linear(shade(self.metal, 0.45), self.metal)
            )
            painter.line([(0, radius * 0.26), (0, radius * 0.39)], faded(BLACK, 0.5), radius * 0.035)
            painter.circle((0, 0), radius * 0.22, faded(WHITE, 0.35), stroke=radius * 0.015)

        return self.art.picture(("needle", radius), radius * 1.35, paint, "dial")


class DialRow(Dials):
    """On a line there is room for large dials, each on a card with its name and its buttons."""

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self.cells.centres = self.cells.centres * _CARD
        self.cells.shapes = [self.cells.shapes[0] * _CARD]
        self.cells.inner_radii, self.foot_width = [0.7], _CARD[0] - 0.1

    def bounds(self) -> Bounds:
        (left, y), (right, _) = (self.cells.centre(self.grid.cells[end]) for end in (0, -1))
        across, up = _CARD[0] / 2 + 0.3, _CARD[1] / 2 + 0.15
        return left - across, y - up, right + across, y + up

    def cell_at(self, x: float, y: float) -> int | None:
        return self.cells.at(x / _CARD[0], y / _CARD[1])

    def outline(self, cell: int) -> list[Point]:
        return self.laid_out(cell)

    def radius(self, cell: int) -> float:
        return 0.72

    def hub(self, cell: int) -> Point:
        return self.near(cell, 0, 0.16)

    def label_place(self, cell: int) -> Point:
        return self.near(cell, 0, 1.48)

    def control(self, cell: int, sign: int) -> Point:
        return self.near(cell, 0.52 * sign if self.signs[1:] else 0, -1.33)

    def button(self, cell: int, sign: int, lit: bool) -> Picture:
        return self.icons.button((0.66, 0.46), (sign, 0), lit)

    def padlock_place(self, cell: int) -> Point:
        return self.near(cell, 0, -1.33)

    def badge_place(self, shift: Shift) -> tuple[Point, float]:
        return self.near(shift.cell, 0.7, 1.42), 0.4
