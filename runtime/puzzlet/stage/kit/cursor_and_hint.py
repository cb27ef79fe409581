"""What is drawn over any board: the keyboard's cursor, and a hint."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from puzzlet.stage.kit.camera import Camera
from puzzlet.stage.kit.cells import Cells
from puzzlet.stage.kit.layer import Layer
from puzzlet.stage.kit.look import WHITE, Look, ink_on
from puzzlet.stage.kit.painter import Painter, Point
from puzzlet.stage.kit.sprites import Art
from puzzlet.stage.kit.tweens import Tweens, linear

_PULSES = 3


class Cursor:
    """It shows once a key is pressed, and hides when the mouse is used."""

    def __init__(self, look: Look, camera: Camera, cells: Cells) -> None:
        self._look, self._camera, self._cells = look, camera, cells
        self._layer = Layer(camera)
        self.cell: int | None = next(iter(cells.grid.cells), None)
        self.visible = False

    def step(self, direction: str) -> None:
        """Move as an arrow key does. The first press only shows where it is."""
        if self.cell is not None:
            self.place(self._cells.toward(self.cell, direction) if self.visible else self.cell)

    def place(self, cell: int) -> None:
        """Show it on a cell, and bring that into sight."""
        self.cell, self.visible = cell, True
        self._camera.reveal(*self._cells.centre(cell))

    def draw(self) -> None:
        """Draw it, if it is visible."""
        if self.visible and self.cell is not None:
            picture = self._cells.frame(self.cell)
            sprite = (
                self._layer[0] if self._layer else self._layer.add(picture, color=self._look.colors.cursor)
            )
            sprite.picture, sprite.position = picture, self._cells.centre(self.cell)
            self._layer.draw()


class Highlight:
    """Marks that pulse a few times and then stay, until the board changes."""

    def __init__(self, look: Look, camera: Camera, cells: Cells) -> None:
        self._look, self._camera, self._cells = look, camera, cells
        self._art, self._tweens = Art(look, Highlight), Tweens()
        self.layer = Layer(camera)
        """Add sprites of your own here, and they pulse and go with the rest."""

    @property
    def busy(self) -> bool:
        return self._tweens.busy

    def cells(self, cells: Sequence[int]) -> None:
        """Outline the first cell, and show the way through the others."""
        if cells:
            self.layer.add(
                self._cells.frame(cells[0], 0.06), self._cells.centre(cells[0]), color=self._look.colors.hint
            )
            self.path([self._cells.centre(cell) for cell in cells])

    def ring(self, at: Point, radius: float = 0.4) -> None:
        """Circle a place, and bring it into sight."""
        picture = self._art.picture(
            ("ring", radius),
            radius * 2 + 0.2,
            lambda painter: painter.circle((0, 0), radius, WHITE, stroke=0.07),
        )
        self.layer.add(picture, at, color=self._look.colors.hint)
        self._camera.reveal(*at)

    def path(self, points: Sequence[Point]) -> None:
        """A numbered arrow for each step. Steps between the same places lie side by side."""
        self._camera.reveal(*points[0])
        steps, hint = list(pairwise(points)), self._look.colors.hint
        lanes, taken = Counter(map(frozenset, steps)), Counter[frozenset[Point]]()
        for number, (start, end) in enumerate(steps, 1):
            way = frozenset((start, end))
            aside = (
                (taken[way] - (lanes[way] - 1) / 2) * min(0.27, 0.8 / lanes[way]) * (1 if start < end else -1)
            )
            taken[way] += 1
            heading = math.atan2(end[0] - start[0], end[1] - start[1])
            at = (
                (start[0] + end[0]) / 2 + aside * math.cos(heading),
                (start[1] + end[1]) / 2 - aside * math.sin(heading),
            )
            self.layer.add(
                self._art.picture("arrow", (0.34, 0.8), self._arrow), at, angle=math.degrees(heading)
            )
            if len(steps) > 2:
                self.layer.add(self._art.picture("disc", 0.28, self._disc), at)
                self.layer.add(self._art.text(str(number), 0.135, ink_on(hint)), at)

    def _arrow(self, painter: Painter) -> None:
        half = [(0.032, -0.34), (0.032, 0.18), (0.12, 0.18)]
        corners = [*half, (0, 0.37), *((-x, y) for x, y in reversed(half))]
        painter.polygon(corners, ink_on(self._look.colors.hint), radius=0.025, stroke=0.04)
        painter.polygon(corners, self._look.colors.hint, radius=0.025)

    def _disc(self, painter: Painter) -> None:
        painter.circle((0, 0), 0.125, ink_on(self._look.colors.hint))
        painter.circle((0, 0), 0.107, self._look.colors.hint)

    def pulse(self) -> None:
        """Start the pulsing."""

        def fade(share: float) -> None:
            self.layer.alpha = 255 * (0.7 + 0.3 * math.cos(share * math.tau * _PULSES))

        if not self._look.reduced_motion:
            self._tweens.run(0.7 * _PULSES, fade, ease=linear)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._tweens.update(seconds)

    def clear(self) -> None:
        """Take every mark away."""
        self._tweens.finish()
        self.layer.empty()
