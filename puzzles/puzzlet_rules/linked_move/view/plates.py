"""Sliders on a line: the brass plates of a lock, one above another."""

from puzzlet.stage.kit import (
    BLACK,
    WHITE,
    Layer,
    Linear,
    Painter,
    Point,
    Sprite,
    View,
    faded,
    shade,
)
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import STOPPED, Shift, State
from puzzlet_rules.linked_move.view.lanes import LETTERING, Lanes
from puzzlet_rules.linked_move.view.linkage import case_depth

_PLATE = 0.72, 0.76
_BUTTON_OUT = 0.76
_WIDEST = 6.2
"""Of the plates' travel and the case of links together, so that a phone shows seven lanes a finger high."""


class Plates(Lanes):
    upright, pitch, before, beyond = False, 1.16, 1.54, 1.14
    longest_step, button_size = 0.8, (0.56, 0.76)
    heading = outward = 1, 0
    foot_width = pitch - 0.08
    keys = {"right": 1, "left": -1, "up": "left", "down": "right"}

    def __init__(self, view: View[LinkedMove, State]) -> None:
        self.longest_travel = min(4.2, _WIDEST - case_depth(view.rule))
        super().__init__(view)
        self._plates: dict[int, Sprite] = {}

    def control(self, cell: int, sign: int) -> Point:
        return self.point(cell, self.length + _BUTTON_OUT if sign > 0 else -_BUTTON_OUT)

    def foot(self, cell: int) -> Point:
        return self.point(cell, self.length + self.beyond + 0.08)

    def padlock_place(self, cell: int) -> Point:
        return self.control(cell, -1)

    def sign_at(self, cell: int, x: float, y: float, state: State) -> int:
        return 1 if x > state.heights[cell] * self.step else -1

    def badge_place(self, shift: Shift) -> tuple[Point, float]:
        height = shift.before if shift.after == STOPPED else shift.after
        return self.point(shift.cell, height * self.step + (0.45 if shift.asked > 0 else -0.45), -0.3), 0.46

    def build_lane(self, cell: int, back: Layer, pieces: Layer) -> None:
        size = self.before + self.length + self.beyond, self.pitch
        back.add(self.art.picture(("rail", self.size), size, self._paint_rail), self.cells.centre(cell))
        back.add(
            self.art.text(self.grid.short_name(cell), LETTERING, self.colors.muted), self.point(cell, -1.28)
        )
        self._plates[cell] = pieces.add(self.art.picture("plate", (0.92, 0.98), self._paint_plate, "slider"))

    def pose(self, cell: int, height: float) -> None:
        self._plates[cell].position = self.gems[cell].position = self.spot(cell, height)

    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        def paint(painter: Painter) -> None:
            painter.rect((0, 0), _PLATE, faded(self.colors.accent, 0.3), radius=0.14)
            painter.rect((0, 0), _PLATE, self.colors.accent, radius=0.14, stroke=0.035)
            painter.circle((0, 0), 0.08, self.colors.accent)

        layer.add(self.art.picture("plate ghost", (0.82, 0.86), paint), self.spot(cell, height))

    def _paint_rail(self, painter: Painter) -> None:
        colors, card = self.colors, (painter.size[0] - 0.03, self.pitch - 0.09)
        painter.rect((0, 0), card, Linear(shade(colors.cell, 0.03), shade(colors.cell, -0.1)), radius=0.2)
        painter.rect((0, 0), card, colors.outline, radius=0.2, stroke=0.016)
        first = self.before - painter.size[0] / 2
        middle, slot = first + self.length / 2, (self.length + _PLATE[0] + 0.08, 0.4)
        deep = Linear(shade(colors.board, -0.3), colors.board, (0, 0.17), (0, -0.05))
        painter.rect((middle, 0), slot, deep, radius=0.14)
        painter.rect((middle, 0), slot, faded(colors.outline, 0.8), radius=0.14, stroke=0.014)
        notches = [[(first + height * self.step, y) for y in (-0.05, 0.05)] for height in self.numbered]
        painter.lines(notches, colors.dead, 0.05)

    def _paint_plate(self, painter: Painter) -> None:
        metal = self.icons.brass
        painter.rect((0, -0.04), _PLATE, self.colors.shadow, radius=0.14, blur=0.03)
        painter.rect((0, 0), _PLATE, Linear(shade(metal, 0.5), shade(metal, -0.5)), radius=0.14)
        painter.rect((0, 0), (0.65, 0.68), Linear(shade(metal, 0.22), shade(metal, -0.2)), radius=0.11)
        for offset, color in (0.014, faded(WHITE, 0.4)), (0, faded(BLACK, 0.3)):
            grips = [[(-0.18, y - offset), (0.18, y - offset)] for y in (-0.27, -0.21, 0.21, 0.27)]
            painter.lines(grips, color, 0.024)
        painter.circle((0, 0), 0.16, Linear(shade(metal, -0.5), shade(metal, 0.4)))
