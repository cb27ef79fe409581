"""Painting on the browser's 2D canvas, which also reads image files and has the system's fonts."""

import asyncio
import json
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyodide.ffi import to_js

from puzzlet.stage.platform.painting import Fill, Font, Image, Painting, Point
from puzzlet.stage.web import IMAGE_SUFFIXES
from puzzlet.stage.web.glue import script

_FONTS = Path(__file__).with_name("fonts")
_FONT_SUFFIXES = ".ttf", ".otf", ".ttc", ".woff", ".woff2"
_BUILT_IN = {
    "regular": "{}px puzzlet, sans-serif",
    "bold": "bold {}px puzzlet, sans-serif",
    "mono": "{}px monospace",
}


async def load(files: Iterable[Path]) -> None:
    """Hand the images and fonts among these files to the browser, which cannot read one without a wait."""
    painting, loading = script("painting"), []
    for file in {*files, *_FONTS.iterdir()}:
        if file.suffix.lower() in IMAGE_SUFFIXES:
            loading.append(painting.loadImage(str(file.resolve()), to_js(file.read_bytes())))
        elif file.suffix.lower() in _FONT_SUFFIXES:
            is_built_in = file.parent == _FONTS
            weight = "bold" if is_built_in and "Bold" in file.name else "normal"
            family = "puzzlet" if is_built_in else _family(file)
            loading.append(painting.loadFont(family, to_js(file.read_bytes()), weight))
    # The system's fonts stand in for one that the browser refuses.
    await asyncio.gather(*loading, return_exceptions=True)


@cache
def _family(file: Path) -> str:
    return f"font{zlib.crc32(bytes(file.resolve()))}"


def _css(font: Font, size: float) -> str:
    pattern = f"{{}}px {_family(font)}, puzzlet, sans-serif" if isinstance(font, Path) else _BUILT_IN[font]
    return pattern.format(max(size, 1))


def _blank(size: tuple[int, int]) -> Image:
    return np.empty((size[1], size[0], 4), np.uint8)


class _Canvas:
    """Shapes are sent in batches."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size, self._canvas = size, script("painting").canvas(*size)
        self._steps: list[object] = []

    def polygon(self, corners: NDArray[np.float64], fill: Fill, blur: float) -> None:
        self._steps.append((("polygon", corners.round(2).tolist()), fill, blur))

    def lines(
        self, paths: Sequence[NDArray[np.float64]], width: float, caps: bool, fill: Fill, blur: float
    ) -> None:
        self._steps.append((("lines", [path.round(2).tolist() for path in paths], width, caps), fill, blur))

    def ring(self, centre: Point, outer: Point, inner: Point, fill: Fill, blur: float) -> None:
        self._steps.append((("ring", centre, outer, inner), fill, blur))

    def text(
        self, text: str, at: Point, size: float, font: Font, stroke: float, fill: Fill, blur: float
    ) -> None:
        self._steps.append((("text", text, at, _css(font, size), stroke), fill, blur))

    def paste(self, image: Image, left: int, top: int) -> None:
        self._painted().paste(np.ascontiguousarray(image), *image.shape[1::-1], left, top)

    def clip(self, to_painted: bool) -> None:
        self._painted().clip(to_painted)

    def image(self) -> Image:
        self._painted().read(image := _blank(self._size))
        return image

    def _painted(self) -> Any:
        steps, self._steps = self._steps, []
        return self._canvas.paint(json.dumps(steps, default=float))


class WebPainting:
    def canvas(self, size: tuple[int, int]) -> _Canvas:
        return _Canvas(size)

    def text_width(self, text: str, size: float, font: Font) -> float:
        return float(script("painting").textWidth(text, _css(font, size)))

    def lettering(self, text: str, size: int, font: Font, room: tuple[int, int], at: Point) -> Image:
        script("painting").lettering(image := _blank(room), *room, text, _css(font, size), *at)
        return image

    def size_of(self, file: Path) -> tuple[int, int]:
        if not (size := script("painting").sizeOf(str(file.resolve()))):
            raise OSError(f"This browser cannot read the image {file.name}.")
        return size[0], size[1]

    def resized(self, source: Path | Image, size: tuple[int, int], *, crop: bool = False) -> Image:
        width, height = self.size_of(source) if isinstance(source, Path) else source.shape[1::-1]
        across, down = (min(width, height * size[0] / size[1]), min(height, width * size[1] / size[0]))
        part = ((width - across) / 2, (height - down) / 2, across, down) if crop else (0, 0, width, height)
        whole = str(source.resolve()) if isinstance(source, Path) else np.ascontiguousarray(source)
        script("painting").resize(image := _blank(size), *size, whole, width, height, *part)
        return image


def service() -> Painting:
    return WebPainting()
