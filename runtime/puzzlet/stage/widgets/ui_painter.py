"""Painting shapes, pictures and text, in units that grow with the window."""

import math
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from puzzlet.definition.theme import Colors
from puzzlet.file_watch import Stamp, stamp
from puzzlet.stage import platform
from puzzlet.stage.kit import WHITE, Look, Rgba, faded, mix
from puzzlet.stage.kit.atlas import Bitmap, BitmapCache
from puzzlet.stage.kit.text import lettering, overhang, shortened, width_of, wrapped
from puzzlet.stage.platform.painting import Font, Image
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.icons import draw_icon
from puzzlet.stage.widgets.shapes import Shapes

LEAST_TEXT = 14
"""No text is smaller, in units. A unit is at least a point in any window of 640 by 360 or more."""
LINE = 1.36
_PIXELS_KEPT = 5_000_000

Face = Literal["plain", "bold", "title", "code"]
Align = Literal["left", "centre", "right"]
_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Written(NamedTuple):
    """A line that was painted, for tests of the layout."""

    text: str
    box: Box
    was_cut: bool
    size: float


_Line = tuple[tuple[int, int, int, int], Bitmap, Written]


@lru_cache(64)
def _aspect(file: Path, version: Stamp) -> float:
    width, height = platform.current.painting.size_of(file)
    return width / height


class UiPainter:
    """Collects the shapes of one screen."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.shapes, self._bitmaps = Shapes(), BitmapCache(_PIXELS_KEPT)
        self._lines: dict[Hashable, _Line] = {}
        self.start((960, 680))

    def resize(self, pixels: tuple[int, int]) -> None:
        """Work out the units for a window of this size."""
        width, height = (side / self.look.pixel_ratio for side in pixels)
        grown = min(width / 480, height / 960) if height > width else min(width / 960, height / 680)
        least = min(1, min(width, height) / 360, max(width, height) / 640)
        self.pixels, self.scale = pixels, max(0.1, least, grown) * self.look.pixel_ratio
        """`scale` is the pixels in a unit."""
        self.area = Box(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.tall, self.short, self.narrow = height > width, self.area.height < 520, self.area.width < 600
        """Whether it is held upright, has little height, and has little width."""

    def start(self, pixels: tuple[int, int]) -> None:
        """Forget what was painted."""
        self.resize(pixels)
        self.opacity = 1.0
        self.written: list[Written] = []
        self._lines_before, self._lines = self._lines, {}
        self.shapes.begin()

    @property
    def colors(self) -> Colors:
        return self.look.colors

    def raised(self, amount: float = 1) -> Rgba:
        """The colour of something that lies on a panel."""
        return mix(self.colors.panel, self.colors.muted, 0.11 * amount)

    def in_pixels(self, box: Box) -> tuple[int, int, int, int]:
        """A box's left, top, width and height, on whole pixels."""
        (x, y, width, height), scale = box, self.scale
        left, top = round(x * scale), round(y * scale)
        return left, top, round((x + width) * scale) - left, round((y + height) * scale) - top

    def _tint(self, color: Rgba) -> tuple[float, float, float, float]:
        return color[0], color[1], color[2], color[3] * self.opacity

    def fill(self, box: Box, color: Rgba, radius: float = 0, *, blur: float = 0, angle: float = 0) -> None:
        """A filled box, with corners of this radius."""
        edge = max(1, blur * self.scale)
        self.shapes.add(
            self.in_pixels(box), self._tint(color), radius=radius * self.scale, blur=edge, angle=angle
        )

    def border(self, box: Box, color: Rgba, radius: float, width: float = 1) -> None:
        """A line just inside a box's edge."""
        stroke = max(1, round(width * self.scale))
        corner = radius * self.scale
        self.shapes.add(
            self.in_pixels(box),
            self._tint(color),
            radius=corner,
            stroke=stroke,
            rim=corner * 0.3 + stroke + 2,
        )

    def plate(self, box: Box, color: Rgba, radius: float = 12) -> None:
        """A filled shape, with an edge where the theme wants outlines."""
        self.fill(box, color, radius)
        if self.look.theme.outlines:
            self.border(box, self.colors.outline, radius, 1.5)

    def card(self, box: Box, radius: float = 20, color: Rgba | None = None) -> None:
        """A plate with a shadow."""
        shadow, edge = self._tint(faded(self.colors.shadow, 0.7)), 28 * self.scale
        self.shapes.add(self.in_pixels(box.moved(0, 7)), shadow, radius=edge, blur=edge, rim=edge * 0.6)
        self.plate(box, color or self.colors.panel, radius)
        self.border(box, faded(self.colors.text, 0.07), radius)

    def bar(self, box: Box, fraction: float, color: Rgba, ink: Rgba | None = None) -> None:
        """A bar that is filled to a fraction of its length."""
        self.fill(box, faded(ink or self.colors.text, 0.3 if self.look.theme.outlines else 0.16), box.height)
        if fraction > 0:
            self.fill(box._replace(width=max(box.height, box.width * fraction)), color, box.height)

    def picture(
        self, key: Hashable, make: Callable[[], Image], box: Box, radius: float = 0, angle: float = 0
    ) -> None:
        """The image that `make` gives. It is made once for each key."""
        self.bitmap(self._bitmaps.get(key, make), box, radius, angle)

    def file_picture(
        self, file: Path, box: Box, radius: float = 0, *, crop: bool = False, stands: bool = False
    ) -> None:
        """An image file, as large as fits in the box or, with `crop`, cut to fill it.

        One that `stands` is at the bottom of the box, not in its middle.
        """
        painting, version = platform.current.painting, stamp(file)
        # The file may have changed since it was checked. The reload that follows says what is wrong.
        with suppress(OSError):
            fitted = box if crop else box.fitted(_aspect(file, version))
            box = fitted._replace(y=box.bottom - fitted.height) if stands else fitted
            size = max(1, round(box.width * self.scale)), max(1, round(box.height * self.scale))
            self.picture((file, version, size), lambda: painting.resized(file, size, crop=crop), box, radius)

    def bitmap(self, bitmap: Bitmap, box: Box, radius: float = 0, angle: float = 0) -> None:
        """Stretched to the box."""
        self.shapes.add(
            self.in_pixels(box), self._tint(WHITE), bitmap, radius=radius * self.scale, angle=angle
        )

    def icon(self, name: str, centre: tuple[float, float], size: float, color: Rgba, zoom: float = 1) -> None:
        """One of `ICONS`, tinted."""
        pixels = round(size * self.scale)
        bitmap = self._bitmaps.get((name, pixels), lambda: draw_icon(name, pixels))
        left, top = (round(along * self.scale - pixels / 2) + pixels * (1 - zoom) / 2 for along in centre)
        self.shapes.add((left, top, pixels * zoom, pixels * zoom), self._tint(color), bitmap)

    def _font(self, face: Face) -> Font:
        fonts = self.look.theme.fonts
        if face == "code":
            return "mono"
        if face == "plain":
            return fonts.text or "regular"
        return (fonts.title if face == "title" else None) or self.look.font

    def width(self, text: str, size: float, face: Face = "plain") -> float:
        """How wide one line would be."""
        pixels, font = round(size * self.scale), self._font(face)
        return width_of(shortened(text, pixels, font, self.pixels[0]), pixels, font) / self.scale + 1

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        color: Rgba | None = None,
        face: Face = "plain",
        align: Align = "left",
    ) -> None:
        """One line, midway down the box. It shrinks a little to fit, and is cut after that."""
        if not text or box.width < size / 2:
            return
        # Most lines are where they were in the last frame.
        key = text, box, size, face, align, self.scale, self.look
        place, bitmap, written = self._lines[key] = self._lines_before.get(key) or self._line(*key[:5])
        self.shapes.add(place, self._tint(color or self.colors.text), bitmap)
        self.written.append(written)

    def _line(self, text: str, box: Box, size: float, face: Face, align: Align) -> _Line:
        squeeze = 1 if face == "code" else max(0.74, min(1, box.width / self.width(text, size, face)))
        pixels = round(size * self.scale) if squeeze > 0.995 else int(size * squeeze * self.scale)
        pixels, font = (
            max(pixels, math.ceil(LEAST_TEXT * min(self.scale, self.look.pixel_ratio))),
            self._font(face),
        )
        line = shortened(text, pixels, font, round(box.width * self.scale) + 1)
        bitmap = self._bitmaps.get((line, pixels, font), lambda: lettering(line, pixels, font))
        width = bitmap.width - 2 * overhang(pixels)
        left = round(box.x * self.scale + (box.width * self.scale - width) * _SHARE[align])
        top = round(box.centre[1] * self.scale - bitmap.height / 2)
        ink = Box(
            *(side / self.scale for side in (left, box.centre[1] * self.scale - pixels / 2, width, pixels))
        )
        written = Written(line, ink, line != text and line.endswith("…"), pixels / self.scale)
        return (left - overhang(pixels), top, bitmap.width, bitmap.height), bitmap, written

    def lines(
        self, text: str, width: float, size: float, face: Face = "plain", most: int = 12
    ) -> tuple[str, ...]:
        """The text, wrapped to a width."""
        return wrapped(text, round(size * self.scale), self._font(face), int((width - 1) * self.scale), most)

    def height(self, text: str, width: float, size: float, face: Face = "plain", most: int = 12) -> float:
        """How high a `paragraph` would be."""
        return len(self.lines(text, width, size, face, most)) * size * LINE

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float,
        color: Rgba | None = None,
        face: Face = "plain",
        align: Align = "left",
        most: int = 12,
    ) -> Box:
        """Wrapped text at the top of the box. Returns the rest of the box."""
        for line in self.lines(text, box.width, size, face, most):
            row, box = box.cut_top(size * LINE)
            self.text(line, row, size, color, face, align)
        return box
