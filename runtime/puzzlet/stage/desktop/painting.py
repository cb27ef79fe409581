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
        with self._shape(fill, blur) as draw:
            draw.polygon((corners * self._fine).ravel().tolist(), 255)

    def lines(
        self, paths: Sequence[NDArray[np.float64]], width: float, caps: bool, fill: Fill, blur: float
    ) -> None:
        with self._shape(fill, blur) as draw:
            for path in paths:
                for (ax, ay), (bx, by) in pairwise((path * self._fine).tolist()):
                    half = width / 2 * self._fine / (math.hypot(bx - ax, by - ay) or 1)
                    x, y = (ay - by) * half, (bx - ax) * half
                    draw.polygon(
                        [(ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)], 255
                    )
                for point in (path if caps else path[1:-1]).tolist():
                    self._ellipse(draw, point, (width / 2, width / 2), 255)

    def ring(self, centre: Point, outer: Point, inner: Point, fill: Fill, blur: float) -> None:
        with self._shape(fill, blur) as draw:
            self._ellipse(draw, centre, outer, 255)
            if any(inner):
                self._ellipse(draw, centre, inner, 0)

    def text(
        self, text: str, at: Point, size: float, font: Font, stroke: float, fill: Fill, blur: float
    ) -> None:
        face, fine = font_for(text, size * self._fine, font), self._fine
        baseline = at[1] * fine - face.getbbox("H", anchor="ls")[1] / 2
        with self._shape(fill, blur) as draw:
            draw.text((at[0] * fine, baseline), text, 255, face, "ms", stroke_width=round(stroke * fine))

    def paste(self, image: Image, left: int, top: int) -> None:
        self._image.alpha_composite(PIL.Image.fromarray(image), (left, top))

    def clip(self, to_painted: bool) -> None:
        self._clip = self._image.getchannel("A") if to_painted else None

    def image(self) -> Image:
        return np.asarray(self._image)

    def _ellipse(self, draw: ImageDraw.ImageDraw, centre: Point, radii: Point, value: int) -> None:
        x, y, across, down = (each * self._fine for each in (*centre, *map(abs, radii)))
        draw.ellipse((x - across, y - down, x + across, y + down), value)

    @contextmanager
    def _shape(self, fill: Fill, blur: float) -> Iterator[ImageDraw.ImageDraw]:
        fine, size = self._fine, self._image.size
        mask = PIL.Image.new("L", (size[0] * fine, size[1] * fine))
        yield ImageDraw.Draw(mask)
        if not (drawn := mask.getbbox()):
            return
        # The rest works only on the part that the shape reaches.
        reach = math.ceil(3 * blur) + 1
        left, top = (max(each // fine - reach, 0) for each in drawn[:2])
        right, bottom = (min(each // fine + reach, side) for each, side in zip(drawn[2:], size, strict=True))
        box = left, top, right, bottom
        mask = mask.reduce(fine, (left * fine, top * fine, right * fine, bottom * fine))
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur))
        if self._clip:
            mask = ImageChops.multiply(mask, self._clip.crop(box))
        if fill is None:
            paint = self._image.crop(box)
            paint.putalpha(ImageChops.multiply(paint.getchannel("A"), ImageOps.invert(mask)))
            self._image.paste(paint, box)
            return
        is_gradient = isinstance(fill, Linear | Radial)
        paint = _gradient(fill, box) if is_gradient else PIL.Image.new("RGBA", mask.size, tuple(fill))  # type: ignore[arg-type]
        paint.putalpha(ImageChops.multiply(paint.getchannel("A"), mask))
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
            image = ImageOps.exif_transpose(opened).convert("RGBA")
        return np.asarray(
            ImageOps.fit(image, size) if crop else image.resize(size, PIL.Image.Resampling.LANCZOS)
        )


def service() -> Painting:
    return DesktopPainting()
