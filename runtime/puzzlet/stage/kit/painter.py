"""Painting smooth shapes, from which textures are made."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage import platform
from puzzlet.stage.platform.painting import Fill as Fill
from puzzlet.stage.platform.painting import Font, Image, Linear, Radial
from puzzlet.stage.platform.painting import Point as Point

Points = Sequence[Sequence[float]] | NDArray[Any]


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

    def __init__(self, size: Point, pixels: tuple[int, int], font: Font = "bold") -> None:
        self.size, self.pixels, self._font = size, pixels, font
        self._canvas = platform.current.painting.canvas(pixels)
        self._across, self._down = pixels[0] / size[0], pixels[1] / size[1]

    def polygon(
        self, points: Points, fill: Fill, *, radius: float = 0, stroke: float = 0, blur: float = 0
    ) -> None:
        """`radius` rounds the corners. With `stroke`, only an outline of that width is drawn."""
        corners = rounded(points, radius) if radius else np.asarray(points, float)
        if stroke:
            self.line([*corners, corners[0]], fill, stroke, blur=blur)
            return
        self._canvas.polygon(self._placed(corners), *self._ink(fill, blur))

    def rect(
        self, centre: Point, size: Point, fill: Fill, *, radius: float = 0, stroke: float = 0, blur: float = 0
    ) -> None:
        """A rectangle, with the options of `polygon`."""
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * size / 2 + centre
        self.polygon(corners, fill, radius=radius, stroke=stroke, blur=blur)

    def circle(self, centre: Point, radius: float, fill: Fill, *, stroke: float = 0, blur: float = 0) -> None:
        """A disc or, with `stroke`, a ring of that width."""
        radii = abs(radius + stroke / 2), max(radius - stroke / 2, 0) if stroke > 0 else 0
        outer, inner = ((each * self._across, each * self._down) for each in radii)
        self._canvas.ring(self._at(centre), outer, inner, *self._ink(fill, blur))

    def ellipse(self, centre: Point, size: Point, fill: Fill, *, stroke: float = 0, blur: float = 0) -> None:
        """An ellipse of this width and height."""
        self.polygon(np.array(arc((0, 0), 0.5)[1:]) * size + centre, fill, stroke=stroke, blur=blur)

    def line(self, points: Points, fill: Fill, width: float, *, caps: bool = True, blur: float = 0) -> None:
        """Through the points, with round joints, and round ends unless `caps` is false."""
        self.lines([points], fill, width, caps=caps, blur=blur)

    def lines(
        self, paths: Iterable[Points], fill: Fill, width: float, *, caps: bool = True, blur: float = 0
    ) -> None:
        """Several lines as one shape, so that they are no darker where they overlap."""
        self._canvas.lines(list(map(self._placed, paths)), width * self._across, caps, *self._ink(fill, blur))

    def text(
        self, text: str, centre: Point, size: float, fill: Fill, *, stroke: float = 0, blur: float = 0
    ) -> None:
        """One line, centred. `stroke` thickens it: paint it dark and thick first, for an outline."""
        at, down = self._at(centre), self._down
        self._canvas.text(text, at, size * down, self._font, stroke * down, *self._ink(fill, blur))

    def image(self, source: Path | Image, centre: Point = (0, 0), size: Point | None = None) -> None:
        """A file or an array of RGBA bytes, as large as fits in `size` or else in the whole picture."""
        painting, room = platform.current.painting, size or self.size
        if hasattr(source, "convert"):  # One of Pillow's.
            source = np.asarray(source.convert("RGBA"))
        whole = painting.size_of(source) if isinstance(source, Path) else source.shape[1::-1]
        fit = min(room[0] * self._across / whole[0], room[1] * self._down / whole[1])
        width, height = (max(1, round(side * fit)) for side in whole)
        if isinstance(source, Path) or (width, height) != whole:
            source = painting.resized(source, (width, height))
        x, y = self._at(centre)
        self._canvas.paste(source, round(x - width / 2), round(y - height / 2))

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Within this, shapes show only over what is painted already: for highlights and inner shadows."""
        self._canvas.clip(True)
        yield
        self._canvas.clip(False)

    def finished(self) -> Image:
        """The picture, as rows of RGBA bytes from the top down."""
        return self._canvas.image()

    def _at(self, point: Point) -> Point:
        x, y = map(float, point)
        return (x + self.size[0] / 2) * self._across, (self.size[1] / 2 - y) * self._down

    def _placed(self, points: Points) -> NDArray[np.float64]:
        centred = np.asarray(points, float) * (1, -1) + (self.size[0] / 2, self.size[1] / 2)
        return np.asarray(centred * (self._across, self._down))

    def _ink(self, fill: Fill, blur: float) -> tuple[Fill, float]:
        """These, measured in pixels."""
        if isinstance(fill, Radial):
            fill = fill._replace(radius=fill.radius * self._across, centre=self._at(fill.centre))
        elif isinstance(fill, Linear):
            top = self.size[1] / 2
            fill = fill._replace(start=self._at(fill.start or (0, top)), end=self._at(fill.end or (0, -top)))
        return fill, blur * self._across
