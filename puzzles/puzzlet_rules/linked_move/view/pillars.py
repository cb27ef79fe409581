"""Stone pillars in a row of niches."""

from collections.abc import Callable

import numpy as np

from puzzlet.plugin import Chance
from puzzlet.stage.kit import (
    BLACK,
    WHITE,
    Layer,
    Linear,
    Painter,
    Point,
    Sprite,
    View,
    arc,
    faded,
    mix,
    shade,
)
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import STOPPED, Shift, State
from puzzlet_rules.linked_move.view.lanes import Lanes

_FLOOR = -0.78
_SHAFT = 0.68
_CAPITAL = 0.94, 0.5
_DRUM = 0.62
_FLUTES = 5


class Pillars(Lanes):
    upright, pitch, before, beyond = True, 1.3, 2.42, 0.72
    longest_step, longest_travel = 0.8, 3.0
    button_size = 0.84, 0.44
    keys = {"up": 1, "down": -1}

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self._parts: dict[int, tuple[Sprite, Sprite, list[Sprite]]] = {}
        self._stone = self.icons.stone

    def control(self, cell: int, sign: int) -> Point:
        return self.point(cell, -1.77 + (0.27 * sign if self.signs[1:] else 0))

    def padlock_place(self, cell: int) -> Point:
        return self.point(cell, -1.77)

    def sign_at(self, cell: int, x: float, y: float, board: State) -> int:
        """On the pedestal, the nearer button. In the niche, toward the pointer."""
        return 1 if y > (-1.77 if y < _FLOOR else board.heights[cell] * self.step) else -1

    def badge_place(self, shift: Shift) -> tuple[Point, float]:
        highest = shift.before if shift.after == STOPPED else max(shift.before, shift.after)
        return self.point(shift.cell, highest * self.step + 0.3), 0.36

    def build_lane(self, cell: int, back: Layer, pieces: Layer) -> None:
        art, height = self.art, self.length + self.beyond - _FLOOR
        niche = art.picture(("niche", self.size), (1.22, height), self._paint_niche)
        back.add(niche, self.point(cell, _FLOOR + height / 2))
        shaft = pieces.add(art.picture("shaft", (_SHAFT + 0.04, 1.0), self._paint_shaft, "pillar"))
        joints = [
            pieces.add(art.picture(("joint", kind), (_SHAFT, _DRUM), self._paint_joint(kind)))
            for kind in ((cell + index) % 3 for index in range(int((self.length - _FLOOR) / _DRUM)))
        ]
        capital = pieces.add(art.picture("capital", (1.0, 0.66), self._paint_capital, "pillar-top"))
        pieces.add(art.picture("pedestal", (1.3, 1.9), self._paint_pedestal), self.point(cell, _FLOOR - 0.75))
        pieces.add(
            art.text(self.grid.short_name(cell), 0.24, self.colors.muted), self.point(cell, _FLOOR - 0.28)
        )
        self._parts[cell] = shaft, capital, joints

    def pose(self, cell: int, height: float) -> None:
        (shaft, capital, joints), top = self._parts[cell], height * self.step
        neck = top - 0.3
        shaft.position, shaft.stretch = self.point(cell, (neck + _FLOOR) / 2), (1, neck - _FLOOR + 0.1)
        capital.position = self.point(cell, top - 0.3)
        self.gems[cell].position = self.point(cell, top - 0.19)
        for index, joint in enumerate(joints):
            along = top - _CAPITAL[1] - _DRUM * (index + 0.5)
            joint.position, joint.visible = self.point(cell, along), along > _FLOOR - _DRUM / 2

    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        def paint(painter: Painter) -> None:
            painter.rect((0, 0), (_CAPITAL[0], 0.36), faded(self.colors.accent, 0.35), radius=0.07)
            painter.rect((0, 0), (_CAPITAL[0], 0.36), self.colors.accent, radius=0.07, stroke=0.035)

        layer.add(self.art.picture("ghost", (1.04, 0.46), paint), self.point(cell, height * self.step - 0.18))

    def _paint_niche(self, painter: Painter) -> None:
        colors, half = self.colors, painter.size[1] / 2
        outline = [(-0.59, -half - 1), *arc((0, half - 0.61), 0.59, -90, 90), (0.59, -half - 1)]
        painter.polygon(outline, Linear(colors.board, mix(colors.board, colors.cell, 0.9)))
        with painter.inside():
            painter.polygon(outline, colors.shadow, stroke=0.14, blur=0.06)
            rungs = [[(x, height * self.step - _FLOOR - half) for x in (-1, 1)] for height in self.numbered]
            painter.lines(rungs, faded(colors.outline, 0.9), 0.016)
        painter.polygon(outline, colors.outline, stroke=0.022)

    def _round_off(self, painter: Painter, width: float) -> None:
        """Light from the upper left, on what is painted already."""
        with painter.inside():
            whole, left, right = (4, 4), (-width / 2, 0), (width / 2, 0)
            painter.rect((0, 0), whole, Linear(faded(BLACK, 0), faded(BLACK, 0.46), (-width * 0.1, 0), right))
            painter.rect((0, 0), whole, Linear(faded(BLACK, 0.24), faded(BLACK, 0), left, (-width * 0.25, 0)))

    def _paint_shaft(self, painter: Painter) -> None:
        painter.rect((0, 0), (_SHAFT, 2), self._stone)
        for angle in np.linspace(-0.98, 0.98, _FLUTES).tolist():
            x, width = np.sin(angle) * _SHAFT / 2, np.cos(angle) * 0.095
            groove = Linear(
                shade(self._stone, -0.3), shade(self._stone, 0.22), (x - width / 2, 0), (x + width / 2, 0)
            )
            painter.rect((x, 0), (width, 2), groove)
        self._round_off(painter, _SHAFT)

    def _paint_joint(self, kind: int) -> Callable[[Painter], None]:
        def paint(painter: Painter) -> None:
            seam, chance = 0.03 - _DRUM / 2, Chance(kind)
            painter.rect((0, seam), (_SHAFT, 0.018), faded(BLACK, 0.32))
            painter.rect((0, seam - 0.018), (_SHAFT, 0.014), faded(WHITE, 0.2))
            for _ in range(0 if self.view.look.theme.outlines else 7):
                at = (chance.fraction() - 0.5) * _SHAFT * 0.85, (chance.fraction() - 0.5) * _DRUM * 0.8
                painter.circle(at, 0.007 + chance.fraction() * 0.012, faded(BLACK, 0.15))

        return paint

    def _paint_capital(self, painter: Painter) -> None:
        stone, width = self._stone, _CAPITAL[0]
        painter.rect((0, -0.22), (_SHAFT - 0.06, 0.1), faded(BLACK, 0.4), blur=0.025)
        painter.rect((0, -0.17), (_SHAFT + 0.07, 0.07), shade(stone, -0.05), radius=0.035)
        bowl = [(-0.43, -0.05), (0.43, -0.05), (0.35, -0.14), (-0.35, -0.14)]
        painter.polygon(bowl, Linear(shade(stone, -0.35), stone, (0, -0.05), (0, -0.15)), radius=0.03)
        self._round_off(painter, 0.86)
        block = Linear(shade(stone, 0.2), shade(stone, -0.14), (-0.3, 0.3), (0.4, -0.1))
        painter.rect((0, 0.12), (width, 0.36), block, radius=0.05)
        painter.rect((0, 0.275), (width - 0.05, 0.03), faded(WHITE, 0.45), radius=0.015)
        painter.rect((0, -0.045), (width - 0.04, 0.03), faded(BLACK, 0.2), radius=0.015)
        carving = [[(side * 0.21, y), (side * 0.38, y)] for side in (-1, 1) for y in (0.07, 0.15)]
        painter.lines(carving, faded(BLACK, 0.2), 0.022)

    def _paint_pedestal(self, painter: Painter) -> None:
        colors = self.colors
        painter.rect((0, -0.08), (1.16, 1.58), Linear(colors.cell, shade(colors.cell, -0.14)), radius=0.14)
        painter.rect((0, -0.08), (1.16, 1.58), colors.outline, radius=0.14, stroke=0.018)
        painter.rect((0, 0.66), (1.12, 0.08), colors.shadow, blur=0.025)
        ledge = shade(self._stone, -0.3)
        painter.rect(
            (0, 0.83), (0.86, 0.09), Linear(ledge, shade(ledge, -0.4), (-0.2, 0), (0.43, 0)), radius=0.04
        )
        painter.rect(
            (0, 0.74),
            (1.26, 0.13),
            Linear(shade(ledge, 0.15), shade(ledge, -0.25), (0, 0.8), (0, 0.68)),
            radius=0.04,
        )
