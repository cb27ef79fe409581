"""Pillars on a grid of more than one row: columns of stone, seen from above."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import (
    WHITE,
    Layer,
    Linear,
    Painter,
    Picture,
    Point,
    Sprite,
    View,
    faded,
    ink_on,
    inset,
    mix,
    rounded,
    shade,
)
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import State
from puzzlet_rules.linked_move.view.art import chevron, tick
from puzzlet_rules.linked_move.view.tiles import Tiles

_ARROW = 0.46
_FOOT = -0.22
_ROUNDING = 0.16


class Blocks(Tiles):
    """A column is a foot that stays, a cap that slides, and a shaft that stretches between them."""

    slides = False

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self._caps: dict[int, Sprite] = {}
        self._shafts: dict[int, list[tuple[Sprite, float]]] = {}

    def control(self, cell: int, sign: int) -> Point:
        return self.near(cell, 0, self._lift(self.view.state.heights[cell]) + _ARROW * sign)

    def light(self, layer: Layer, cell: int, sign: int) -> None:
        unit = self.unit(cell)
        layer.add(
            self.icons.button((unit * 0.52, unit * 0.34), (0, sign), lit=True), self.control(cell, sign)
        )

    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        """Seen from above there is nowhere to show one: the badge says it all."""

    def sign_at(self, cell: int, x: float, y: float, state: State) -> int:
        return 1 if y > self.near(cell, 0, self._lift(state.heights[cell]))[1] else -1

    @cached_property
    def _all_belong_at_zero(self) -> bool:
        """That needs no mark."""
        return all(self.target(cell) == -self.rule.low for cell in self.grid.cells)

    def _lift(self, height: float) -> float:
        return -0.16 + 0.38 * height / (self.size - 1)

    @cached_property
    def _corners(self) -> list[NDArray[np.float64]]:
        """Of a column on each of the tiling's polygons."""
        pairs = zip(self.cells.shapes, self.cells.inner_radii, strict=True)
        return [inset(outline, unit * 0.27) for outline, unit in pairs]

    @cached_property
    def _flanks(self) -> list[list[Point]]:
        """Where each is widest, on the left and on the right."""
        pairs = zip(self._corners, self.cells.inner_radii, strict=True)
        outlines = [rounded(corners, unit * _ROUNDING) for corners, unit in pairs]
        return [each[[each[:, 0].argmin(), each[:, 0].argmax()]].tolist() for each in outlines]

    def build(self) -> None:
        super().build()
        self.paint_ahead(self._cap)

    def build_cell(self, cell: int) -> None:
        (x, y), shape = self.cells.centre(cell), self.shape(cell)
        foot = self.art.picture(("foot", shape), self.cells.size(cell), lambda it: self._paint_foot(it, cell))
        self.faces.add(foot, (x, y))
        self._shafts[cell] = [
            (self.parts.add(self._shaft(cell, across), (x + across / 2, y)), y + up)
            for across, up in self._flanks[shape]
        ]
        self._caps[cell] = self.parts.add(self._cap(cell, self.view.state.heights[cell]), (x, y))

    def pose(self, cell: int, height: float) -> None:
        unit, lift = self.unit(cell), max(self._lift(height), _FOOT)
        self._caps[cell].picture = self._cap(cell, min(max(round(height), 0), self.size - 1))
        self._caps[cell].position = self.near(cell, 0, lift)
        for shaft, level in self._shafts[cell]:
            shaft.center_y, shaft.stretch = level + (lift + _FOOT) / 2 * unit, (1, lift - _FOOT)

    def _wall(self, cell: int, middle: float = 0) -> Linear:
        unit, stone = self.unit(cell), self.icons.stone
        return Linear(shade(stone, -0.3), shade(stone, -0.66), (-unit - middle, 0), (unit - middle, 0))

    def _shaft(self, cell: int, across: float) -> Picture:
        """One side's half."""
        size, wall = (abs(across), self.unit(cell)), self._wall(cell, across / 2)
        return self.art.picture(
            ("shaft", self.shape(cell), across),
            size,
            lambda painter: painter.rect((0, 0), (size[0] * 2, size[1] * 2), wall),
        )

    def _paint_foot(self, painter: Painter, cell: int) -> None:
        unit, shape = self.unit(cell), self.shape(cell)
        painter.polygon(inset(self.cells.shapes[shape], 0.025), self.colors.cell, radius=unit * 0.2)
        foot, radius = np.add(self._corners[shape], (0, _FOOT * unit)), unit * _ROUNDING
        with painter.inside():
            painter.polygon(
                np.add(foot, (unit * 0.06, 0)), self.colors.shadow, radius=radius, blur=unit * 0.05
            )
        painter.polygon(foot, self._wall(cell), radius=radius)

    def _cap(self, cell: int, height: int) -> Picture:
        marks = self.size, self.rule.low, self.target(cell), *self.signs, self._all_belong_at_zero
        width, depth = (np.abs(self._corners[self.shape(cell)]).max(axis=0) * 2 + 0.04).tolist()
        return self.art.picture(
            ("cap", self.shape(cell), height, marks),
            (width, depth),
            lambda painter: self._paint_cap(painter, cell, height),
        )

    def _paint_cap(self, painter: Painter, cell: int, height: int) -> None:
        colors, unit, target = self.colors, self.unit(cell), self.target(cell)
        stone = shade(self.icons.stone, 0.55 * height / (self.size - 1) - 0.27)
        top = mix(stone, colors.good, 0.7) if height == target else stone
        corners, radius, ink = self._corners[self.shape(cell)], unit * _ROUNDING, ink_on(top)
        painter.polygon(corners, Linear(shade(top, 0.15), shade(top, -0.08)), radius=radius)
        painter.polygon(corners, faded(WHITE, 0.4), radius=radius, stroke=0.012)
        painter.text(self.number(height), (0, 0), unit * 0.48, ink)
        for sign in self.signs:
            chevron(painter, (0, sign * unit * _ARROW), (0, sign), unit * 0.26, faded(ink, 0.55))
        beside = unit * 0.52, 0
        if height == target:
            tick(painter, beside, unit * 0.22, ink)
        elif target is not None and not self._all_belong_at_zero:
            painter.circle(beside, unit * 0.18, colors.bad)
            painter.text(self.number(target), beside, unit * 0.24, ink_on(colors.bad))
