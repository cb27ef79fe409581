"""The colours of the tower, and what lies behind it: a sky, far towers that sink away, and drifting cubes."""

import colorsys
import math
import random

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import Look
from puzzlet_rules.slice_stack.view.boxes import Boxes, Sky, Tone, box, table
from puzzlet_rules.slice_stack.view.camera import RIGHT, TOWARD, UP, Shot

Image = NDArray[np.uint32]
"""Rows of pixels from the top down, each as the bytes blue, green, red and alpha."""

_FAR_TOWERS = 15
_CUBES = 16
_CORNER_RADIUS = 16
_LIGHT_ON_FACES = (0.7, 0.35, 1.0)
"""Left, right and top."""


def _packed(tones: NDArray[np.float64]) -> Image:
    return np.asarray(np.rint(tones * 255) @ (1 << 16, 1 << 8, 1) + 0xFF000000, np.uint32)


class Scenery:
    """`key` picks the first hue and the skyline, so that each level has its own."""

    def __init__(self, look: Look, key: str) -> None:
        self._look, between = look, random.Random(key).uniform
        self._hue = between(0, 360)
        places = [(index + between(0.2, 0.8)) / _FAR_TOWERS for index in range(_FAR_TOWERS)]
        self._towers = sorted(
            (between(0, 1), x, between(0.72, 0.9) - 0.64 * abs(x - 0.5), between(0.035, 0.06)) for x in places
        )
        """How near each is, and its middle, top and half its width, as shares of the picture."""
        cubes = [(between(-1, 1), between(0, 1), between(0.005, 0.014), between(0, 1)) for _ in range(_CUBES)]
        self._cubes = np.array(cubes).T
        self._painted: tuple[object, Image] | None = None

    def _tone(self, level: float, turn: float, saturation: float, value: float) -> Tone:
        hue = self._hue + level * self._look.theme.hue_step + turn
        return colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value)

    def slab(self, level: float) -> Tone:
        return self._tone(level, 0, 0.52 if self._look.dark else 0.6, 0.96 if self._look.dark else 0.92)

    def base(self) -> Tone:
        return self._tone(-2, 0, 0.5, 0.78)

    def _background(self) -> Tone:
        red, green, blue = (channel / 255 for channel in self._look.colors.background[:3])
        return red, green, blue

    def sky(self, level: float) -> Sky:
        if self._look.theme.outlines:
            return Sky(self._background(), self._background())
        if not self._look.dark:
            return Sky(self._tone(level, 140, 0.08, 1.0), self._tone(level, 180, 0.24, 0.96))
        # Dark yellows are mud, so a dark sky swings to and fro between teal and plum.
        hue = 0.68 + 0.17 * math.sin(math.radians(self._hue + level * self._look.theme.hue_step + 150))
        return Sky(colorsys.hsv_to_rgb(hue, 0.58, 0.46), colorsys.hsv_to_rgb(hue * 0.5 + 0.32, 0.68, 0.17))

    def _far_tone(self, level: float) -> NDArray[np.float64]:
        return (
            np.array(self.sky(level).low) ** 0.4
            if self._look.dark
            else np.array(self._tone(level, 180, 0.4, 0.7))
        )

    def backdrop(self, size: tuple[int, int], level: float, climbed: float) -> Image:
        """The sky and the far towers. `climbed` is in heights of the picture.

        Each is the same colour all along a row, so numpy fills them many times quicker than a software renderer.
        """
        key = size, round(level, 1), round(climbed * size[1] / 4)
        if self._painted is None or self._painted[0] != key:
            (width, height), sky = size, self.sky(level)
            rows = np.linspace(sky.high, sky.low, height)
            image = np.repeat(_packed(rows)[:, None], width, axis=1)
            if not self._look.theme.outlines:
                self._add_towers(image, rows, self._far_tone(level), climbed)
            self._round_corners(image)
            self._painted = key, image
        return self._painted[1]

    def _add_towers(
        self, image: Image, rows: NDArray[np.float64], tone: NDArray[np.float64], climbed: float
    ) -> None:
        height, width = image.shape
        clearness = np.clip(np.linspace(2.2, 0, height), 0, 1)[:, None]
        shown = np.multiply.outer([0.08 + 0.15 * each[0] for each in self._towers], _LIGHT_ON_FACES)
        colours = _packed(rows + shown[..., None, None] * ((tone - rows) * clearness))[..., None]
        for (near, across, down, half), (left, right, top) in zip(self._towers, colours, strict=True):
            x, y, reach = (
                round(across * width),
                round((down + climbed * (0.1 + 0.12 * near)) * height),
                round(half * height),
            )
            low, high = max(x - reach, 0), min(x + reach, width)
            image[y:, low:x], image[y:, x:high] = left[y:], right[y:]
            first, last = min(max(y - reach // 2, 0), height), min(y + reach // 2, height)
            roof = (
                np.abs(np.arange(low, high) - x + 0.5) + 2 * np.abs(np.arange(first, last) - y + 0.5)[:, None]
                < reach
            )
            np.copyto(image[first:last, low:high], top[first:last], where=roof)

    def _round_corners(self, image: Image) -> None:
        radius = min(round(_CORNER_RADIUS * self._look.pixel_ratio), min(image.shape) // 2)
        steps = np.arange(radius, 0, -1) - 0.5
        outside = np.clip(np.hypot(steps, steps[:, None]) - radius + 0.5, 0, 1)[..., None]
        for side in (image, image[::-1]):
            inner = side[0, side.shape[1] // 2] >> np.array([16, 8, 0], np.uint32) & 255
            corner = _packed(inner / 255 * (1 - outside) + outside * self._background())
            for end in (side, side[:, ::-1]):
                np.copyto(end[:radius, :radius], corner, where=outside[..., 0] > 0)

    def cubes(self, shot: Shot, aspect: float, level: float, climbed: float, seconds: float) -> Boxes:
        """They drift upward as the seconds pass, well behind the tower."""
        if self._look.theme.outlines:
            return table([])
        (x, y, size, near), height = self._cubes, max(shot.height, shot.width / aspect)
        y = (y - climbed * (0.3 + 0.4 * near) + seconds * 0.012 * (0.4 + near)) % 1 * 1.1 - 0.55
        places = np.outer(x * aspect * 0.47, RIGHT) + np.outer(y, UP) - np.multiply(2, TOWARD)
        places = places * height + np.multiply(shot.x, RIGHT) + np.array([0, shot.y / UP[1], 0])
        red, green, blue = self._far_tone(level).tolist()
        return table(
            [
                box(
                    at,
                    (side,) * 3,
                    (red, green, blue),
                    spin=(seconds * (each - 0.5), 0),
                    haze=(0.7 - 0.3 * each,) * 2,
                )
                for at, side, each in zip(
                    places.tolist(), (size * height).tolist(), near.tolist(), strict=True
                )
            ]
        )
