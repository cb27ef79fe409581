"""Painting with Pillow. It draws hard edges, so each shape is drawn larger and then reduced."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import numpy as np
import PIL.Image
from numpy.typing import NDArray
from PIL import ExifTags, ImageChops, ImageDraw, ImageFilter, ImageOps

from puzzlet.stage.desktop.fonts import font_for
from puzzlet.stage.platform.painting import Fill, Font, Image, Linear, Painting, Point, Radial


class _Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self._image = PIL.Image.new("RGBA", size)
        self._fine = 6 if max(size) <= 48 else 4 if max(size) <= 96 else 3 if max(size) <= 400 else 2
        self._clip: PIL.Image.Image | None = None

    def polygon(self, corners: NDArray[np.float64], fill: Fill, blur: float) -> None:
        with self._shape(corners, 0, fill, blur) as (draw, origin):
            draw.polygon(((corners - origin) * self._fine).ravel().tolist(), 255)

    def lines(
        self, paths: Sequence[NDArray[np.float64]], width: float, caps: bool, fill: Fill, blur: float
    ) -> None:
        points, radius = np.concatenate([np.zeros((0, 2)), *paths]), abs(width) / 2 * self._fine
        with self._shape(points, abs(width) / 2, fill, blur) as (draw, origin):
            for path in (((each - origin) * self._fine).tolist() for each in paths):
                for (ax, ay), (bx, by) in pairwise(path):
                    half = radius / (math.hypot(bx - ax, by - ay) or 1)
                    x, y = (ay - by) * half, (bx - ax) * half
                    draw.polygon(
                        [(ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)], 255
                    )
                for x, y in path if caps else path[1:-1]:
                    draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)

    def ring(self, centre: Point, outer: Point, inner: Point, fill: Fill, blur: float) -> None:
        disc, hole = (np.abs(radii) * [[-1], [1]] + centre for radii in (outer, inner))
        with self._shape(disc, 0, fill, blur) as (draw, origin):
            draw.ellipse(((disc - origin) * self._fine).ravel().tolist(), 255)
            if any(inner):
                draw.ellipse(((hole - origin) * self._fine).ravel().tolist(), 0)

    def text(
        self, text: str, at: Point, size: float, font: Font, stroke: float, fill: Fill, blur: float
    ) -> None:
        face, fine = font_for(text, size * self._fine, font), self._fine
        baseline = at[1] * fine - face.getbbox("H", anchor="ls")[1] / 2
        with self._shape(np.array([(0, 0), self._image.size]), 0, fill, blur) as (draw, _):
            draw.text((at[0] * fine, baseline), text, 255, face, "ms", stroke_width=round(stroke * fine))

    def paste(self, image: Image, left: int, top: int) -> None:
        self._image.alpha_composite(PIL.Image.fromarray(image), (left, top))

    def clip(self, to_painted: bool) -> None:
        self._clip = self._image.getchannel("A") if to_painted else None

    def image(self) -> Image:
        return np.asarray(self._image)

    @contextmanager
    def _shape(
        self, points: NDArray[np.float64], reach: float, fill: Fill, blur: float
    ) -> Iterator[tuple[ImageDraw.ImageDraw, Point]]:
        """Gives an enlarged mask of all that is within reach of the points, and where its corner lies."""
        reach, fine, (width, height) = reach + 3 * blur + 2, self._fine, self._image.size
        left, top = (
            int(max(each - reach, 0)) for each in points.min(axis=0, initial=width + height).tolist()
        )
        right, bottom = (int(each + reach) for each in points.max(axis=0, initial=0).tolist())
        box = left, top, max(min(right, width), left + 1), max(min(bottom, height), top + 1)
        mask = PIL.Image.new("L", ((box[2] - left) * fine, (box[3] - top) * fine))
        yield ImageDraw.Draw(mask), (left, top)
        mask = mask.reduce(fine)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur))
        if self._clip:
            mask = ImageChops.multiply(mask, self._clip.crop(box))
        if fill is None:
            paint = self._image.crop(box)
            paint.putalpha(ImageChops.multiply(paint.getchannel("A"), ImageOps.invert(mask)))
            self._image.paste(paint, box)
            return
        if isinstance(fill, Linear | Radial):
            paint, is_opaque = _gradient(fill, box), fill[0][3] == fill[1][3] == 255
        else:
            paint, is_opaque = PIL.Image.new("RGBA", mask.size, tuple(fill)), fill[3:] == (255,)
        paint.putalpha(mask if is_opaque else ImageChops.multiply(paint.getchannel("A"), mask))
        self._image.alpha_composite(paint, (left, top))


def _gradient(fill: Linear | Radial, box: tuple[int, int, int, int]) -> PIL.Image.Image:
    left, top, right, bottom = box
    x = np.arange(left, right, dtype=np.float32)[None, :] + 0.5
    y = np.arange(top, bottom, dtype=np.float32)[:, None] + 0.5
    if isinstance(fill, Radial):
        share = np.sqrt((x - fill.centre[0]) ** 2 + (y - fill.centre[1]) ** 2) / fill.radius
    else:
        assert fill.start and fill.end
        (ax, ay), (bx, by) = fill.start, fill.end
        share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)
    ramp = np.linspace(fill[0], fill[1], 256).round().astype(np.uint8).view(np.uint32).ravel()
    colors = ramp[(share.clip(0, 1) * 255).astype(np.uint8)]
    return PIL.Image.frombytes("RGBA", (right - left, bottom - top), colors.tobytes())


class DesktopPainting:
    def canvas(self, size: tuple[int, int]) -> _Canvas:
        return _Canvas(size)

    def text_width(self, text: str, size: float, font: Font) -> float:
        return font_for(text, size, font).getlength(text)

    def lettering(self, text: str, size: int, font: Font, room: tuple[int, int], at: Point) -> Image:
        image = PIL.Image.new("RGBA", room, (255, 255, 255, 0))
        ImageDraw.Draw(image).text(at, text, "white", font_for(text, size, font), anchor="ls")
        return np.asarray(image)

    def size_of(self, file: Path) -> tuple[int, int]:
        with PIL.Image.open(file) as image:
            is_on_its_side = image.getexif().get(ExifTags.Base.Orientation, 1) > 4
            return (image.height, image.width) if is_on_its_side else (image.width, image.height)

    def resized(self, source: Path | Image, size: tuple[int, int], *, crop: bool = False) -> Image:
        with PIL.Image.open(source) if isinstance(source, Path) else PIL.Image.fromarray(source) as opened:
            # Without an alpha channel, resizing takes half as long.
            image = ImageOps.exif_transpose(opened).convert("RGBA" if opened.has_transparency_data else "RGB")
        image = ImageOps.fit(image, size) if crop else image.resize(size, PIL.Image.Resampling.LANCZOS)
        return np.asarray(image.convert("RGBA"))


def service() -> Painting:
    return DesktopPainting()
