"""Painting shapes and text into images, and reading image files. Lengths are pixels, with y downward."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Rgba = tuple[int, int, int, int]
Point = tuple[float, float]
Image = NDArray[np.uint8]
"""Rows from the top down, of red, green, blue and alpha, not premultiplied."""
Font = Path | Literal["regular", "bold", "mono"]
"""A file, or a built-in font. Letters that it lacks come from the system's fonts."""


class Linear(NamedTuple):
    """A gradient between two points. By default, from the picture's top to its bottom."""

    first: Rgba
    last: Rgba
    start: Point | None = None
    end: Point | None = None


class Radial(NamedTuple):
    """A gradient outward from a centre."""

    inner: Rgba
    outer: Rgba
    radius: float
    centre: Point = (0, 0)


Fill = Rgba | Linear | Radial | None
"""None erases."""


class Canvas(Protocol):
    """An image that starts clear. `blur` is a Gaussian's standard deviation."""

    def polygon(self, corners: NDArray[np.float64], fill: Fill, blur: float) -> None:
        """Fill a polygon."""

    def lines(
        self, paths: Sequence[NDArray[np.float64]], width: float, caps: bool, fill: Fill, blur: float
    ) -> None:
        """Draw lines with round joints as one shape. `caps` rounds their ends."""

    def ring(self, centre: Point, outer: Point, inner: Point, fill: Fill, blur: float) -> None:
        """Fill between two ellipses, given by their radii. The inner ones may be zero."""

    def text(
        self, text: str, at: Point, size: float, font: Font, stroke: float, fill: Fill, blur: float
    ) -> None:
        """Draw one line, centred by its capitals, and thickened by `stroke` on each side."""

    def paste(self, image: Image, left: int, top: int) -> None:
        """Lay an image over what is there."""

    def clip(self, to_painted: bool) -> None:
        """Let shapes show only over what has been painted so far, or everywhere again."""

    def image(self) -> Image:
        """What has been painted."""


class Painting(Protocol):
    def canvas(self, size: tuple[int, int]) -> Canvas:
        """A new canvas, on which edges are smooth."""

    def text_width(self, text: str, size: float, font: Font) -> float:
        """How far a line advances, at so many pixels to the em."""

    def lettering(self, text: str, size: int, font: Font, room: tuple[int, int], at: Point) -> Image:
        """A white line in an image of the size `room`, from `at` on its baseline, and fitted to the pixels."""

    def size_of(self, file: Path) -> tuple[int, int]:
        """The size of the image in a file. Raises `OSError` if it cannot be read."""

    def resized(self, source: Path | Image, size: tuple[int, int], *, crop: bool = False) -> Image:
        """An image or a file, stretched to this size or, with `crop`, cut evenly to its shape first."""
