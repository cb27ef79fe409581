"""Switches: lamps that fill their cells, as in Lights Out."""

import numpy as np

from puzzlet.stage.kit import (
    Layer,
    Linear,
    Painter,
    Picture,
    Point,
    Radial,
    Rgba,
    View,
    faded,
    inset,
    mix,
    shade,
    star,
)
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import Shift, State
from puzzlet_rules.linked_move.view.tiles import Faces

_MOST_STEPS_WITH_RAYS = 6


class Switches(Faces):
    sound, heading = "swap", (0, 0)

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self.needs_other_button = bool(self.signs[1:]) and self.size > 2

    def control(self, cell: int, sign: int) -> Point:
        return self.cells.centre(cell)

    def sign_at(self, cell: int, x: float, y: float, state: State) -> int:
        return -1 if state.heights[cell] == self.size - 1 and not self.rule.track.wraps else 1

    def badge_place(self, shift: Shift) -> tuple[Point, float] | None:
        return None if self.rule.track == (2, "wrap") else super().badge_place(shift)

    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        layer.add(self.cells.frame(cell, 0.035), self.cells.centre(cell), color=self.colors.accent)

    def hint(self, cell: int, sign: int) -> None:
        """Where one click does not do it, the hint says which way."""
        self.view.highlight.cells([cell])
        if self.needs_other_button:
            badge = self.icons.badge("+1" if sign > 0 else "−1", self.colors.hint, self.unit(cell) * 0.5)
            self.view.highlight.layer.add(badge, self.near(cell, -0.5, 0.62))

    def build(self) -> None:
        super().build()
        targets = self.targets
        if targets is not None and len(set(targets[self.grid.cells].tolist())) > 1:
            for cell in self.grid.cells:
                self.front.add(self._target(cell, int(targets[cell])), self.near(cell, 0.56, -0.56))

    def _target(self, cell: int, height: int) -> Picture:
        """A small lamp in a red ring, as the large one should be."""
        radius, lit = self.unit(cell) * 0.22, height / (self.size - 1)

        def paint(painter: Painter) -> None:
            painter.circle((0, 0), radius, self.colors.board)
            painter.circle((0, 0), radius, self.colors.bad, stroke=radius * 0.2)
            if self.size > 2:
                painter.text(self.number(height), (0, 0), radius * 1.2, self.colors.text)
            elif lit:
                painter.polygon(star(8, radius * 0.72, radius * 0.45), self.colors.live)

        return self.art.picture(("wanted", radius, self.size, self.rule.low, height), radius * 2.4, paint)

    def face(self, cell: int, height: int) -> Picture:
        image = "switch-on" if height == self.size - 1 else None if height else "switch-off"
        key = "switch", self.shape(cell), self.size, self.rule.low, height
        return self.art.picture(
            key, self.cells.size(cell), lambda painter: self._paint(painter, cell, height), image
        )

    def _paint(self, painter: Painter, cell: int, height: int) -> None:
        colors, unit, lit = self.colors, self.unit(cell), height / (self.size - 1)
        glow = colors.live if self.view.look.dark else colors.yellow
        face = mix(colors.cell, mix(glow, colors.orange, 0.8 - lit * 0.55), lit**1.3)
        corners, radius = inset(self.cells.shapes[self.shape(cell)], 0.04), unit * 0.3
        painter.polygon(corners, shade(face, -0.3), radius=radius)
        with painter.inside():
            painter.polygon(
                np.add(corners, (0, unit * 0.08)),
                Linear(shade(face, 0.05), shade(face, -0.07)),
                radius=radius,
            )
            if lit:
                painter.circle(
                    (0, 0), unit * 2, Radial(faded(shade(glow, 0.75), lit * 0.9), faded(glow, 0), unit * 1.05)
                )
        edge = shade(face, 0.35) if lit and not self.view.look.theme.outlines else colors.outline
        painter.polygon(corners, faded(edge, 0.85), radius=radius, stroke=0.014)
        ink = (
            faded(shade(colors.orange, -0.5), 0.85) if lit > 0.6 else shade(glow, 0.3) if lit else colors.dead
        )
        if not self.view.look.dark and lit:
            ink = shade(colors.orange, -0.5)
        self._paint_sign(painter, unit, height, ink)

    def _paint_sign(self, painter: Painter, unit: float, height: int, ink: Rgba) -> None:
        """A ring when it is off, and a sun with more rays as it gets brighter. Many steps need a number."""
        if self.size > _MOST_STEPS_WITH_RAYS:
            painter.text(self.number(height), (0, 0), unit * 0.7, ink)
        elif not height:
            painter.circle((0, 0), unit * 0.2, ink, stroke=unit * 0.07)
        else:
            count = 8 if self.size == 2 else 4 * height if self.size == 3 else height
            painter.circle((0, 0), unit * 0.22, ink)
            rays = zip(star(count, unit * 0.37), star(count, unit * 0.5), strict=True)
            painter.lines(rays, ink, unit * 0.08)
