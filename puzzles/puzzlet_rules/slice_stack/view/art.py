"""The colours of the tower, and what lies behind it: a sky, far towers that sink away, and drifting cubes."""

import colorsys
import math
import random

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import WHITE, Look, Painter, Surface, shade, star
from puzzlet_rules.slice_stack.view.boxes import Boxes, Sky, Tone, box, table
from puzzlet_rules.slice_stack.view.camera import RIGHT, TOWARD, UP, Shot
from puzzlet_rules.slice_stack.view.shaders import SKY

_FAR_TOWERS = 15
_CUBES = 16
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
_LIGHT_ON_FACES = (0.7, 0.35, 1.0)
"""Left, right and top."""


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

    def _tone(self, level: float, turn: float, saturation: float, value: float) -> Tone:
        hue = self._hue + level * self._look.theme.hue_step + turn
        return colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value)

    def slab(self, level: float) -> Tone:
        """Every other slab is deeper, since a step of hue alone does not tell one from the next."""
        saturation, value = (0.44, 1.0) if self._look.dark else (0.5, 0.97)
        deep = (1 - math.cos(math.pi * level)) / 2
        return self._tone(level, 0, saturation + 0.13 * deep, value - 0.1 * deep)

    def paint_slabs(self, painter: Painter, count: int, is_perfect: bool) -> None:
        """For a goal: a little tower, one unit wide."""
        for level in range(count):
            red, green, blue = (round(255 * channel) for channel in self.slab(3 * level))
            y = 0.17 * (level - (count - 1) / 2) + 0.08
            left, near, right = (-0.46, y), (0, y - 0.23), (0.46, y)
            for side, light in (left, -0.18), (right, -0.36):
                face = [side, near, (0, near[1] - 0.17), (side[0], y - 0.17)]
                painter.polygon(face, shade((red, green, blue, 255), light))
            painter.polygon([left, (0, y + 0.23), right, near], (red, green, blue, 255))
        if is_perfect:
            painter.polygon(np.array(star(4, 0.3, 0.09)) + np.array((0, 0.16)), WHITE)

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

    def draw_sky(self, surface: Surface, size: tuple[int, int], level: float, climbed: float) -> None:
        """The sky and the far towers. `climbed` is in heights of the picture."""
        (width, height), rows = size, [(0.0, 0.0, float(size[0]), float(size[1]), 0.0, 0.0)]
        for near, across, down, half in () if self._look.theme.outlines else self._towers:
            x, y = (
                round(across * width),
                min(round((down + climbed * (0.1 + 0.12 * near)) * height), 2 * height),
            )
            reach = round(half * height)
            left, right, top = ((0.08 + 0.15 * near) * light for light in _LIGHT_ON_FACES)
            if y < height:
                rows += (x - reach, y, x, height, left, 0), (x, y, x + reach, height, right, 0)
            rows.append((x - reach, y - reach / 2, x + reach, y + reach / 2, top, 1))
        parts = (np.array(rows) / (*size, *size, 1, 1)).astype(np.float32)
        uniforms = {**self.sky(level)._asdict(), "tone": self._far_tone(level).tolist()}
        surface.triangles(SKY, _SQUARE, parts, uniforms, blend="replace", fan=True)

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
