"""Pillars on a grid of more than one row: columns of stone, seen from above."""

from functools import cached_property

import numpy as np

from puzzlet.stage.kit import (
    WHITE,
    Layer,
    Linear,
    Painter,
    Picture,
    Point,
    faded,
    ink_on,
    inset,
    mix,
    rounded,
    shade,
)
from puzzlet_rules.linked_move.board import Board
from puzzlet_rules.linked_move.view.fittings import chevron, tick
from puzzlet_rules.linked_move.view.tiles import Faces

_ARROW = 0.46


class Blocks(Faces):
    def control(self, cell: int, sign: int) -> Point:
        return self.near(cell, 0, self._lift(self.view.state.heights[cell]) + _ARROW * sign)

    def light(self, layer: Layer, cell: int, sign: int) -> None:
        unit = self.unit(cell)
        layer.add(
            self.fittings.button((unit * 0.52, unit * 0.34), (0, sign), lit=True), self.control(cell, sign)
        )

    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        """Seen from above there is nowhere to show one: the badge says it all."""

    def sign_at(self, cell: int, x: float, y: float, board: Board) -> int:
        return 1 if y > self.near(cell, 0, self._lift(board.heights[cell]))[1] else -1

    @cached_property
    def _all_belong_at_zero(self) -> bool:
        """That needs no mark."""
        return all(self.target(cell) == -self.rule.low for cell in self.grid.cells)

    def _lift(self, height: int) -> float:
        return -0.16 + 0.38 * height / (self.size - 1)

    def face(self, cell: int, height: int) -> Picture:
        key = (
            "block",
            self.shape(cell),
            self.size,
            self.rule.low,
            height,
            self.target(cell),
            *self.signs,
            self._all_belong_at_zero,
        )
        return self.art.picture(
            key, self.cells.size(cell), lambda painter: self._paint(painter, cell, height)
        )

    def _paint(self, painter: Painter, cell: int, height: int) -> None:
        colors, unit, target = self.colors, self.unit(cell), self.target(cell)
        outline, lift = self.cells.shapes[self.shape(cell)], self._lift(height) * unit
        painter.polygon(inset(outline, 0.025), colors.cell, radius=unit * 0.2)
        stone = shade(self.fittings.stone, 0.7 * height / (self.size - 1) - 0.42)
        top = mix(stone, colors.good, 0.7) if height == target else stone
        corners, radius, foot = inset(outline, unit * 0.27), unit * 0.16, -0.22 * unit
        with painter.inside():
            painter.polygon(
                np.add(corners, (unit * 0.06, foot)), colors.shadow, radius=radius, blur=unit * 0.05
            )
        wall = Linear(shade(stone, -0.25), shade(stone, -0.62), (-unit, 0), (unit, 0))
        base = rounded(corners, radius)
        left, right = base[base[:, 0].argmin()], base[base[:, 0].argmax()]
        painter.polygon(
            np.add([left, right, right, left], [(0, foot), (0, foot), (0, lift), (0, lift)]), wall
        )
        painter.polygon(np.add(base, (0, foot)), wall)
        painter.polygon(
            np.add(corners, (0, lift)), Linear(shade(top, 0.15), shade(top, -0.08)), radius=radius
        )
        painter.polygon(np.add(corners, (0, lift)), faded(WHITE, 0.4), radius=radius, stroke=0.012)
        ink = ink_on(top)
        painter.text(self.number(height), (0, lift), unit * 0.48, ink)
        for sign in self.signs:
            chevron(painter, (0, lift + sign * unit * _ARROW), (0, sign), unit * 0.26, faded(ink, 0.55))
        beside = unit * 0.52, lift
        if height == target:
            tick(painter, beside, unit * 0.22, ink)
        elif target is not None and not self._all_belong_at_zero:
            painter.circle(beside, unit * 0.18, colors.bad)
            painter.text(self.number(target), beside, unit * 0.24, ink_on(colors.bad))
