"""Stone pillars in a wall, each raised by a rack and a cog."""

import math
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
    ink_on,
    mix,
    shade,
)
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import STOPPED, Shift, State
from puzzlet_rules.linked_move.view.lanes import LETTERING, Lanes

_FLOOR = -0.78
_SHAFT = 0.68
_CAPITAL = 0.94, 0.5
_DRUM = 0.62
_FLUTES = 5
_COG, _COG_RADIUS = -1.22, 0.36
_BUTTONS = -2.26
_COURSE, _PIER = 0.36, 0.62
_TEETH = 5


class Pillars(Lanes):
    upright, pitch, before, beyond = True, 1.3, 3.06, 0.95
    longest_step, longest_travel = 0.8, 3.0
    button_size, foot_width = (1.0, 0.6), 1.3
    keys = {"up": 1, "down": -1}

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self._parts: dict[int, tuple[Sprite, Sprite, list[Sprite]]] = {}
        self._cogs: dict[int, Sprite] = {}
        self._stone, self._brass, self._is_plain = (
            self.icons.stone,
            self.icons.brass,
            view.look.theme.outlines,
        )
        self._wall = (
            self.colors.cell
            if self._is_plain
            else mix(mix(self._stone, self._brass, 0.3), self.colors.board, 0.66 if view.look.dark else 0.4)
        )

    def control(self, cell: int, sign: int) -> Point:
        return self.point(cell, _BUTTONS + (0.35 * sign if self.signs[1:] else 0))

    def foot(self, cell: int) -> Point:
        return self.point(cell, 0.02 - self.before)

    def padlock_place(self, cell: int) -> Point:
        return self.point(cell, _BUTTONS)

    def sign_at(self, cell: int, x: float, y: float, state: State) -> int:
        """On the pedestal, the nearer button. In the niche, toward the pointer."""
        return 1 if y > (_BUTTONS if y < _FLOOR else state.heights[cell] * self.step) else -1

    def badge_place(self, shift: Shift) -> tuple[Point, float]:
        highest = shift.before if shift.after == STOPPED else max(shift.before, shift.after)
        return self.point(shift.cell, highest * self.step + 0.32), 0.46

    def build_lane(self, cell: int, back: Layer, pieces: Layer) -> None:
        art, height = self.art, self.length + self.beyond - _FLOOR
        niche = art.picture(("niche", self.size), (self.pitch + 0.02, height), self._paint_niche)
        back.add(niche, self.point(cell, _FLOOR + height / 2))
        shaft = pieces.add(art.picture("shaft", (_SHAFT + 0.04, 1.0), self._paint_shaft, "pillar"))
        joints = [
            pieces.add(art.picture(("joint", kind), (_SHAFT, _DRUM), self._paint_joint(kind)))
            for kind in ((cell + index) % 3 for index in range(int((self.length - _FLOOR) / _DRUM)))
        ]
        capital = pieces.add(art.picture("capital", (1.0, 0.66), self._paint_capital, "pillar-top"))
        pieces.add(art.picture("gearbox", (1.32, 2.9), self._paint_gearbox), self.point(cell, _FLOOR - 0.9))
        self._cogs[cell] = pieces.add(self.icons.cog(_COG_RADIUS, self._brass), self.point(cell, _COG))
        pieces.add(
            art.text(self.grid.short_name(cell), LETTERING, shade(self._brass, 0.7)), self.point(cell, _COG)
        )
        self._parts[cell] = shaft, capital, joints

    def build_scale(self, back: Layer) -> None:
        """A pier closes the wall at each end, and the first has the positions cut into it."""
        height = self.length + self.beyond + self.before
        for cell, side in (self.grid.cells[0], -1), (self.grid.cells[-1], 1):
            pier = self.art.picture(("pier", self.size), (_PIER, height), self._paint_pier)
            back.add(pier, self.point(cell, height / 2 - self.before, side * (self.pitch + _PIER) / 2))
        for level in self.numbered:
            at = self.point(self.grid.cells[0], level * self.step, -(self.pitch + _PIER) / 2 - 0.05)
            back.add(self.art.text(self.number(level), LETTERING, faded(ink_on(self._wall), 0.8)), at)

    def pose(self, cell: int, height: float) -> None:
        (shaft, capital, joints), top = self._parts[cell], height * self.step
        neck = top - 0.3
        shaft.position, shaft.stretch = self.point(cell, (neck + _FLOOR) / 2), (1, neck - _FLOOR + 0.1)
        capital.position = self.point(cell, top - 0.3)
        self._cogs[cell].angle = math.degrees(top / _COG_RADIUS)
        self.gems[cell].position = self.point(cell, top - 0.19)
        for index, joint in enumerate(joints):
            along = top - _CAPITAL[1] - _DRUM * (index + 0.5)
            joint.position, joint.visible = self.point(cell, along), along > _FLOOR - _DRUM / 2

    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        def paint(painter: Painter) -> None:
            painter.rect((0, 0), (_CAPITAL[0], 0.36), faded(self.colors.accent, 0.35), radius=0.07)
            painter.rect((0, 0), (_CAPITAL[0], 0.36), self.colors.accent, radius=0.07, stroke=0.035)

        layer.add(self.art.picture("ghost", (1.04, 0.46), paint), self.point(cell, height * self.step - 0.18))

    def _paint_masonry(self, painter: Painter, block: float) -> None:
        """Courses from the top down. Blocks that cross an edge are alike, so that pictures join."""
        (width, height), chance = painter.size, Chance(1)
        painter.rect((0, 0), (width, height), self._wall if self._is_plain else shade(self._wall, -0.4))
        for course in range(0 if self._is_plain else math.ceil(height / _COURSE)):
            y, tone = (
                height / 2 - (course + 0.5) * _COURSE,
                shade(self._wall, 0.16 * chance.fraction() - 0.08),
            )
            for x in (-block / 2, block / 2) if course % 2 and block > _PIER else (-block, 0, block):
                face = Linear(
                    shade(tone, 0.07), shade(tone, -0.08), (0, y + _COURSE / 2), (0, y - _COURSE / 2)
                )
                painter.rect((x, y), (block - 0.03, _COURSE - 0.03), face, radius=0.035)

    def _paint_pier(self, painter: Painter) -> None:
        self._paint_masonry(painter, _PIER)

    def _paint_niche(self, painter: Painter) -> None:
        colors, half = self.colors, painter.size[1] / 2
        self._paint_masonry(painter, self.pitch / 2)
        outline = [(-0.53, -half - 1), *arc((0, half - 0.8), 0.53, -90, 90), (0.53, -half - 1)]
        dark = colors.board if self._is_plain else shade(self._wall, -0.72 if self.view.look.dark else -0.5)
        painter.polygon(outline, colors.outline if self._is_plain else shade(self._wall, 0.18), stroke=0.09)
        painter.polygon(outline, Linear(shade(dark, -0.3), shade(dark, 0.06), (0, half), (0, -half)))
        # A guide rail on each side, with a stud at every position.
        for x in -0.49, 0.49:
            painter.rect((x, -0.4), (0.045, 2 * half - 0.8), shade(self._brass, -0.5))
            for height in self.numbered:
                painter.rect(
                    (x * 0.96, height * self.step - _FLOOR - half), (0.11, 0.05), self._brass, radius=0.02
                )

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
            painter.rect((0.015, 0), (0.24, 1), faded(BLACK, 0.3))
            painter.rect((0, 0), (0.2, 1), shade(self._brass, -0.55))
            for tooth in range(_TEETH):
                y = (tooth + 0.5) * _DRUM / _TEETH - _DRUM / 2
                brass = Linear(
                    shade(self._brass, 0.35), shade(self._brass, -0.15), (0, y + 0.03), (0, y - 0.04)
                )
                painter.rect((0, y), (0.17, 0.07), brass, radius=0.015)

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

    def _paint_gearbox(self, painter: Painter) -> None:
        colors, cog = self.colors, (0, _COG - _FLOOR + 0.9)
        painter.rect((0, -0.23), (1.3, 2.28), Linear(colors.cell, shade(colors.cell, -0.2)), radius=0.04)
        painter.rect((0, -0.23), (1.28, 2.26), colors.outline, radius=0.04, stroke=0.02)
        painter.circle(cog, _COG_RADIUS + 0.045, shade(colors.cell, -0.6))
        for x in -0.54, 0.54:
            for y in 0.7, 0.2:
                painter.circle((x, y), 0.033, Linear(shade(self._brass, 0.3), shade(self._brass, -0.45)))
        ledge = shade(self._stone, -0.3)
        painter.rect(
            (0, 0.99), (0.86, 0.09), Linear(shade(self._brass, 0.2), shade(self._brass, -0.4)), radius=0.03
        )
        painter.rect(
            (0, 0.9), (1.4, 0.13), Linear(shade(ledge, 0.15), shade(ledge, -0.25), (0, 0.96), (0, 0.84))
        )
