"""Fitting a board into its rectangle, with zoom and pan."""

import math
from contextlib import AbstractContextManager

from puzzlet.stage import platform
from puzzlet.stage.kit.draw_command import DrawCommand
from puzzlet.stage.kit.look import Look
from puzzlet.stage.kit.painter import Point
from puzzlet.stage.kit.rect import Rect
from puzzlet.stage.platform.gpu import Bounds as Bounds

_LARGEST_UNIT = 170
"""In points: a board of a few cells does not fill the window, and zooming stops here."""


def projected(
    bounds: Bounds, rect: Rect | None = None, pixel_ratio: float = 1
) -> AbstractContextManager[None]:
    """Draw these bounds into a rectangle of the current target, or into its present viewport."""
    if rect is None:
        return platform.current.gpu.drawing(bounds=bounds)
    x, y, width, height = (int(each * pixel_ratio) for each in (rect.left, rect.bottom, *rect.size))
    return platform.current.gpu.drawing(viewport=(x, y, x + max(width, 1), y + max(height, 1)), bounds=bounds)


class Camera:
    """Board units have y upward. Screen positions are the window's points."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self.rect = Rect(0, 0, 1, 1)
        self.bounds: Bounds = 0, 0, 1, 1
        self.zoom = 1.0
        self.centre: Point = 0.5, 0.5
        self._fit = 1.0
        self.commands: list[DrawCommand] | None = None
        """While this is a list, layers and surfaces note themselves in it instead of drawing."""

    def frame(self, rect: Rect, bounds: Bounds) -> None:
        """Fit these bounds into this rectangle. The zoom and the place stay as far as they can."""
        left, bottom, right, top = self.bounds = bounds
        self.rect = Rect(
            round(rect.left), round(rect.bottom), max(round(rect.width), 1), max(round(rect.height), 1)
        )
        fit = min(self.rect.width / max(right - left, 1e-6), self.rect.height / max(top - bottom, 1e-6))
        self._fit = min(fit, max(_LARGEST_UNIT, min(self.rect.size) / 4))
        self.zoom_by(1)

    @property
    def scale(self) -> float:
        """Points in a board unit."""
        return self._fit * self.zoom

    @property
    def pixels(self) -> tuple[int, int]:
        """The rectangle's size in real pixels."""
        ratio = self._look.pixel_ratio
        return max(1, int(self.rect.width * ratio)), max(1, int(self.rect.height * ratio))

    @property
    def visible(self) -> Bounds:
        """What the rectangle shows, in board units."""
        (x, y), across, up = self.centre, self.rect.width / self.scale / 2, self.rect.height / self.scale / 2
        return x - across, y - up, x + across, y + up

    @property
    def in_points(self) -> Bounds:
        """The rectangle, from its own centre."""
        return -self.rect.width / 2, -self.rect.height / 2, self.rect.width / 2, self.rect.height / 2

    def to_board(self, x: float, y: float) -> Point:
        """The place on the board that is under a point of the screen."""
        centre, scale = self.centre, self.scale
        return centre[0] + (x - self.rect.x) / scale, centre[1] + (y - self.rect.y) / scale

    def to_screen(self, x: float, y: float) -> Point:
        """The point of the screen at which a place on the board is shown."""
        centre, scale = self.centre, self.scale
        return self.rect.x + (x - centre[0]) * scale, self.rect.y + (y - centre[1]) * scale

    def zoom_by(self, factor: float, about: Point | None = None) -> None:
        """`about` is a screen position that stays over the same place. A factor of 0 shows it all."""
        about = about or (self.rect.x, self.rect.y)
        held = self.to_board(*about)
        self.zoom = min(max(self.zoom * factor, 1), max(_LARGEST_UNIT / self._fit, 1))
        now = self.to_screen(*held)
        self.pan(about[0] - now[0], about[1] - now[1])

    def pan(self, dx: float, dy: float) -> None:
        """Move the board by so many points, but never out of sight."""

        def kept(centre: float, low: float, high: float, points: float) -> float:
            reach = points / self.scale / 2
            return (
                (low + high) / 2 if 2 * reach >= high - low else min(max(centre, low + reach), high - reach)
            )

        left, bottom, right, top = self.bounds
        self.centre = (
            kept(self.centre[0] - dx / self.scale, left, right, self.rect.width),
            kept(self.centre[1] - dy / self.scale, bottom, top, self.rect.height),
        )

    def reveal(self, x: float, y: float, margin: float = 1.5) -> None:
        """Pan no further than it takes to show a place."""
        left, bottom, right, top = self.visible
        margin = min(margin, (right - left) / 2, (top - bottom) / 2)
        dx = max(left + margin - x, 0) + min(right - margin - x, 0)
        dy = max(bottom + margin - y, 0) + min(top - margin - y, 0)
        self.pan(dx * self.scale, dy * self.scale)

    def detail(self, screen: bool = False) -> float:
        """Pixels in a unit to paint pictures at. It goes in steps, so that zooming seldom repaints."""
        ratio = self._look.pixel_ratio
        return ratio if screen else float(2 ** (math.ceil(math.log2(self.scale * ratio) * 3) / 3))

    def active(self) -> AbstractContextManager[None]:
        """Draw in board units, within the rectangle."""
        return projected(self.visible, self.rect, self._look.pixel_ratio)
