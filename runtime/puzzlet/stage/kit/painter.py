"""Painting smooth shapes, from which textures are made."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from puzzlet.stage.kit.lettering import font_file, sized
from puzzlet.stage.kit.look import Rgba

Point = tuple[float, float]
Points = Sequence[Sequence[float]] | NDArray[Any]


class Linear(NamedTuple):
    """A gradient between two points. By default, from the picture's top to its bottom."""

    first: Rgba
    last: Rgba
    start: Point | None = None
    end: Point | None = None


class Radial(NamedTuple):
    inner: Rgba
    outer: Rgba
    radius: float
    centre: Point = (0, 0)


Fill = Rgba | Linear | Radial | None
"""None erases."""


def arc(centre: Point, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    """Points along a circle. Angles are degrees clockwise from straight up, as a sprite's are."""
    angles = np.radians(np.linspace(start, end, max(2, round(abs(end - start) / 5) + 1)))
    return [(centre[0] + radius * math.sin(each), centre[1] + radius * math.cos(each)) for each in angles]


def star(corners: int, radius: float, inner: float | None = None, turn: float = 0) -> list[Point]:
    """A regular polygon with a corner straight up or, with an `inner` radius, a star."""
    radii = [radius] * corners if inner is None else [radius, inner] * corners
    angles = (math.radians(turn + 360 * index / len(radii)) for index in range(len(radii)))
    return [
        (each * math.sin(angle), each * math.cos(angle)) for each, angle in zip(radii, angles, strict=True)
    ]


def inset(points: Points, by: float) -> NDArray[np.float64]:
    """A polygon with every side moved inward, or outward if `by` is negative."""
    corners = np.asarray(points, float)
    onward = np.roll(corners, -1, axis=0) - corners
    inward = math.copysign(1, float((corners[:, 0] * onward[:, 1] - corners[:, 1] * onward[:, 0]).sum()))
    normals = onward[:, ::-1] * (-inward, inward) / np.hypot(*onward.T)[:, None].clip(1e-9)
    before = np.roll(normals, 1, axis=0)
    return corners + by * (normals + before) / (1 + (normals * before).sum(axis=1))[:, None].clip(0.05)  # type: ignore[no-any-return]


def rounded(points: Points, radius: float) -> NDArray[np.float64]:
    """A polygon whose corners curve from `radius` along each side."""
    corners = np.asarray(points, float)
    ends = []
    for shift in 1, -1:
        side = np.roll(corners, shift, axis=0) - corners
        ends.append(corners + side * np.minimum(radius / np.hypot(*side.T).clip(1e-9), 0.5)[:, None])
    along = np.linspace(0, 1, 9)[:, None, None]
    curves = (1 - along) ** 2 * ends[0] + 2 * along * (1 - along) * corners + along**2 * ends[1]
    return curves.transpose(1, 0, 2).reshape(-1, 2)  # type: ignore[no-any-return]


class Painter:
    """Lengths are in the picture's own units, from its centre, with y upward. `blur` is a length too."""

    def __init__(self, size: Point, pixels: tuple[int, int], font: Path | None = None) -> None:
        self.size, self.pixels, self._font = size, pixels, font
        self.canvas = Image.new("RGBA", pixels)
        self._fine = 6 if max(pixels) <= 48 else 4 if max(pixels) <= 96 else 3 if max(pixels) <= 400 else 2
        self._scale = pixels[0] / size[0] * self._fine, pixels[1] / size[1] * self._fine
        self._clip: Image.Image | None = None

    def polygon(
        self, points: Points, fill: Fill, *, radius: float = 0, stroke: float = 0, blur: float = 0
    ) -> None:
        """`radius` rounds the corners. With `stroke`, only an outline of that width is drawn."""
        corners = rounded(points, radius) if radius else np.asarray(points, float)
        if stroke:
            self.line([*corners, corners[0]], fill, stroke, blur=blur)
            return
        with self._shape(fill, blur) as draw:
            draw.polygon(self._placed(corners), 255)

    def rect(
        self, centre: Point, size: Point, fill: Fill, *, radius: float = 0, stroke: float = 0, blur: float = 0
    ) -> None:
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * size / 2 + centre
        self.polygon(corners, fill, radius=radius, stroke=stroke, blur=blur)

    def circle(self, centre: Point, radius: float, fill: Fill, *, stroke: float = 0, blur: float = 0) -> None:
        with self._shape(fill, blur) as draw:
            self._disc(draw, self._placed([centre])[0], radius + stroke / 2, 255)
            if 0 < stroke < 2 * radius:
                self._disc(draw, self._placed([centre])[0], radius - stroke / 2, 0)

    def ellipse(self, centre: Point, size: Point, fill: Fill, *, stroke: float = 0, blur: float = 0) -> None:
        self.polygon(np.array(arc((0, 0), 0.5)[1:]) * size + centre, fill, stroke=stroke, blur=blur)

    def line(self, points: Points, fill: Fill, width: float, *, caps: bool = True, blur: float = 0) -> None:
        """Through the points, with round joints, and round ends unless `caps` is false."""
        self.lines([points], fill, width, caps=caps, blur=blur)

    def lines(
        self, paths: Iterable[Points], fill: Fill, width: float, *, caps: bool = True, blur: float = 0
    ) -> None:
        """Several lines as one shape, so that they are no darker where they overlap."""
        with self._shape(fill, blur) as draw:
            for path in map(self._placed, paths):
                for (ax, ay), (bx, by) in itertools.pairwise(path):
                    half = width / 2 * self._scale[0] / (math.hypot(bx - ax, by - ay) or 1)
                    x, y = (ay - by) * half, (bx - ax) * half
                    draw.polygon(
                        [(ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)], 255
                    )
                for point in path if caps else path[1:-1]:
                    self._disc(draw, point, width / 2, 255)

    def text(
        self, text: str, centre: Point, size: float, fill: Fill, *, stroke: float = 0, blur: float = 0
    ) -> None:
        """One line, centred. `stroke` thickens it: paint it dark and thick first, for an outline."""
        font = sized(font_file(text, self._font), size * self._scale[1])
        x, y = self._placed([centre])[0]
        baseline = y - font.getbbox("H", anchor="ls")[1] / 2
        with self._shape(fill, blur) as draw:
            draw.text((x, baseline), text, 255, font, "ms", stroke_width=round(stroke * self._scale[1]))

    def image(self, source: Path | Image.Image, centre: Point = (0, 0), size: Point | None = None) -> None:
        """A file or image, as large as fits in `size` or else in the whole picture."""
        width, height = np.multiply(size or self.size, self._scale) / self._fine
        with Image.open(source) if isinstance(source, Path) else source.copy() as opened:
            fit = min(width / opened.width, height / opened.height)
            fitted = opened.convert("RGBA").resize(
                (max(1, round(opened.width * fit)), max(1, round(opened.height * fit))),
                Image.Resampling.LANCZOS,
            )
        x, y = np.divide(self._placed([centre])[0], self._fine)
        self.canvas.alpha_composite(fitted, (round(x - fitted.width / 2), round(y - fitted.height / 2)))

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Within this, shapes show only over what is painted already: for highlights and inner shadows."""
        self._clip = self.canvas.getchannel("A")
        yield
        self._clip = None

    def finished(self) -> Image.Image:
        """The picture. Clear pixels take their neighbours' colour, or filtering would darken every edge."""
        spread = self.canvas.convert("RGBa").filter(ImageFilter.BoxBlur(1)).convert("RGBA")
        spread.putalpha(0)
        spread.paste(self.canvas, mask=self.canvas.getchannel("A").point([0] + [255] * 255))
        return spread

    def _placed(self, points: Points) -> list[Point]:
        placed = (np.asarray(points, float) * (1, -1) + np.divide(self.size, 2)) * self._scale
        return list(map(tuple, placed.tolist()))

    def _disc(self, draw: ImageDraw.ImageDraw, centre: Point, radius: float, value: int) -> None:
        (x, y), across, down = centre, abs(radius) * self._scale[0], abs(radius) * self._scale[1]
        draw.ellipse((x - across, y - down, x + across, y + down), value)

    @contextmanager
    def _shape(self, fill: Fill, blur: float) -> Iterator[ImageDraw.ImageDraw]:
        mask = Image.new("L", (self.pixels[0] * self._fine, self.pixels[1] * self._fine))
        yield ImageDraw.Draw(mask)
        if not (drawn := mask.getbbox()):
            return
        # The rest works only on the part that the shape reaches.
        fine, spread = self._fine, blur * self._scale[0] / self._fine
        reach = math.ceil(3 * spread) + 1
        left, top = (max(each // fine - reach, 0) for each in drawn[:2])
        right, bottom = (
            min(each // fine + reach, side) for each, side in zip(drawn[2:], self.pixels, strict=True)
        )
        box = left, top, right, bottom
        mask = mask.reduce(fine, (left * fine, top * fine, right * fine, bottom * fine))
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(spread))
        if self._clip:
            mask = ImageChops.multiply(mask, self._clip.crop(box))
        if fill is None:
            paint = self.canvas.crop(box)
            paint.putalpha(ImageChops.multiply(paint.getchannel("A"), ImageOps.invert(mask)))
            self.canvas.paste(paint, box)
            return
        paint = (
            self._gradient(fill, box)
            if isinstance(fill, Linear | Radial)
            else Image.new("RGBA", mask.size, tuple(fill))
        )
        paint.putalpha(ImageChops.multiply(paint.getchannel("A"), mask))
        self.canvas.alpha_composite(paint, (left, top))

    def _gradient(self, fill: Linear | Radial, box: tuple[int, int, int, int]) -> Image.Image:
        (width, height), (columns, rows), (left, top, right, bottom) = self.size, self.pixels, box
        x = ((np.arange(left, right, dtype=np.float32) + 0.5) / columns - 0.5)[None, :] * width
        y = (0.5 - (np.arange(top, bottom, dtype=np.float32) + 0.5) / rows)[:, None] * height
        if isinstance(fill, Radial):
            share = np.sqrt((x - fill.centre[0]) ** 2 + (y - fill.centre[1]) ** 2) / fill.radius
        else:
            (ax, ay), (bx, by) = fill.start or (0, height / 2), fill.end or (0, -height / 2)
            share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)
        ramp = np.linspace(fill[0], fill[1], 256).round().astype(np.uint8).view(np.uint32).ravel()
        colors = ramp[(share.clip(0, 1) * 255).astype(np.uint8)]
        return Image.frombytes("RGBA", (right - left, bottom - top), colors.tobytes())
