"""Pieces that each stay in their cell of any grid."""

from abc import abstractmethod
from collections.abc import Callable

from puzzlet.stage.kit import Bounds, Picture, Point, Sprite, View
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import Shift, State
from puzzlet_rules.linked_move.view.skin import Skin

_MOST_SEAMS_NUMBERED = 120
_MOST_PAINTED_AHEAD = 16


class Tiles(Skin):
    """Everything is drawn within the circle that fits the cell, and `unit` is that circle's radius."""

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self.is_line = self.grid.type == "line"
        self.keys = {"up": 1, "down": -1} if self.is_line else {}
        self._padlocks: dict[int, Sprite] = {}
        self.faces, self.parts, self.front = view.layer(still=True), view.layer(), view.layer()

    def shape(self, cell: int) -> int:
        return int(self.grid.shape_of[cell])

    def unit(self, cell: int) -> float:
        return self.cells.inner_radii[self.shape(cell)]

    def near(self, cell: int, across: float, up: float) -> Point:
        (x, y), unit = self.cells.centre(cell), self.unit(cell)
        return x + across * unit, y + up * unit

    def bounds(self) -> Bounds:
        return self.cells.bounds(0.45 if self.grid.wrap or self.is_line else 0.2)

    @property
    def smallest_target(self) -> float:
        return self.cells.least_width

    def cell_at(self, x: float, y: float) -> int | None:
        return self.cells.at(x, y)

    def spot(self, cell: int, height: float) -> Point:
        return self.cells.centre(cell)

    def badge_place(self, shift: Shift) -> tuple[Point, float] | None:
        return self.near(shift.cell, 0.6, 0.66), self.unit(shift.cell) * 0.54

    def button(self, cell: int, sign: int, lit: bool) -> Picture:
        return self.icons.button((self.unit(cell) * 0.42,) * 2, (sign, 0), lit)

    @abstractmethod
    def build_cell(self, cell: int) -> None: ...

    def build(self) -> None:
        for cell in self.grid.cells:
            self.build_cell(cell)
            if self.is_line:
                label = self.art.text(self.grid.short_name(cell), self.unit(cell) * 0.42, self.colors.muted)
                self.front.add(label, self.label_place(cell))
        self._build_seams()

    def paint_ahead(self, face: Callable[[int, int], Picture]) -> None:
        """Painting a piece at a height takes most of a frame, so those that play will need are painted now."""
        kinds = {(self.shape(cell), self.target(cell)): cell for cell in self.grid.cells}
        for cell in kinds.values() if len(kinds) * self.size <= _MOST_PAINTED_AHEAD else ():
            for height in range(self.size):
                face(cell, height).bitmap(self.view.camera.detail())

    def add_buttons(self, cell: int) -> None:
        for sign in self.signs:
            self.buttons[cell, sign] = self.front.add(
                self.button(cell, sign, False), self.control(cell, sign)
            )

    def _build_seams(self) -> None:
        """The two ends of each join across the board get tabs of one colour and number."""
        grid, joins, palette = self.grid, dict[frozenset[tuple[int, int]], int](), self.view.look.palette
        ends = list(zip(*(each.tolist() for each in grid.seams.nonzero()), strict=True))
        for cell, side in ends:
            other = int(grid.neighbours[cell, side]), int(grid.facing[cell, side])
            index = joins.setdefault(frozenset([(cell, side), other]), len(joins))
            corners = self.cells.shapes[self.shape(cell)]
            middle = (corners[side] + corners[(side + 1) % len(corners)]) / 2
            x, y = self.cells.centres[cell] + middle * (1 + 0.17 / abs(complex(*middle)))
            text = str(index + 1) if len(ends) <= _MOST_SEAMS_NUMBERED else "·"
            self.front.add(self.icons.badge(text, palette[index % len(palette)], 0.26), (x, y))

    def label_place(self, cell: int) -> Point:
        return self.near(cell, 0, 1.26)

    def padlock_place(self, cell: int) -> Point:
        return self.near(cell, -0.55, -0.55)

    def mark(self, cell: int, placed: bool, locked: bool) -> None:
        if locked and cell not in self._padlocks:
            picture = self.icons.padlock(self.unit(cell) * 0.4)
            self._padlocks[cell] = self.front.add(picture, self.padlock_place(cell))
        elif not locked and cell in self._padlocks:
            self._padlocks.pop(cell).kill()
        for sign in self.signs:
            if button := self.buttons.get((cell, sign)):
                button.visible = not locked


class Faces(Tiles):
    """A piece is one picture for each height, and one fades into the next."""

    slides = False

    def __init__(self, view: View[LinkedMove, State]) -> None:
        super().__init__(view)
        self._sprites: dict[int, Sprite] = {}

    @abstractmethod
    def face(self, cell: int, height: int) -> Picture: ...

    def build(self) -> None:
        super().build()
        self.paint_ahead(self.face)

    def build_cell(self, cell: int) -> None:
        picture = self.face(cell, self.view.state.heights[cell])
        self._sprites[cell] = self.faces.add(picture, self.cells.centre(cell))

    def pose(self, cell: int, height: float) -> None:
        self._sprites[cell].picture = self.face(cell, round(height))

    def move(self, shift: Shift, delay: float) -> float:
        self.pose(shift.cell, shift.after)
        old = self.parts.add(self.face(shift.cell, shift.before), self.cells.centre(shift.cell))
        self.view.tweens.to(old, 0.25, delay=delay, alpha=0, then=old.kill)
        return delay + 0.1

    def halt(self) -> list[int]:
        self.parts.empty()
        return []

    def strain(self, shift: Shift) -> None:
        cell = shift.cell
        flash = self.parts.add(self.cells.frame(cell), self.cells.centre(cell), color=self.colors.bad)
        self.view.tweens.to(flash, 0.4, alpha=0, then=flash.kill)
