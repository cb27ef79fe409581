"""The colours of the tower and its sky, and the far towers that sink away as it rises."""

import colorsys
import math
import random

import numpy as np

from puzzlet.stage.kit import Look
from puzzlet_rules.slice_stack.view.boxes import Boxes, Sky, Tone, box, table
from puzzlet_rules.slice_stack.view.camera import RIGHT, TOWARD, UP, Shot

_FAR_TOWERS = 14
_CUBES = 16


class Scenery:
    """`key` picks the first hue and the skyline, so that each level has its own."""

    def __init__(self, look: Look, key: str) -> None:
        self._look, between = look, random.Random(key).uniform
        self._hue = between(0, 360)
        places = [(index + between(0.2, 0.8)) / _FAR_TOWERS * 2 - 1 for index in range(_FAR_TOWERS)]
        towers = [
            (x, between(-0.36, -0.2) + 0.34 * abs(x), between(0.05, 0.09), between(0, 1)) for x in places
        ]
        cubes = [(between(-1, 1), between(0, 1), between(0.005, 0.014), between(0, 1)) for _ in range(_CUBES)]
        self._towers, self._cubes = np.array(towers).T, np.array(cubes).T

    def _tone(self, level: float, turn: float, saturation: float, value: float) -> Tone:
        hue = self._hue + level * self._look.theme.hue_step + turn
        return colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value)

    def slab(self, level: float) -> Tone:
        return self._tone(level, 0, 0.56 if self._look.dark else 0.62, 0.96 if self._look.dark else 0.92)

    def base(self) -> Tone:
        return self._tone(-2, 0, 0.5, 0.74)

    def sky(self, level: float) -> Sky:
        red, green, blue = (channel / 255 for channel in self._look.colors.background[:3])
        if self._look.theme.outlines:
            return Sky((red, green, blue), (red, green, blue))
        if not self._look.dark:
            return Sky(self._tone(level, 20, 0.1, 1.0), self._tone(level, 70, 0.26, 0.95))
        # Dark yellows are mud, so a dark sky swings to and fro between teal and plum.
        hue = 0.68 + 0.17 * math.sin(math.radians(self._hue + level * self._look.theme.hue_step + 150))
        return Sky(colorsys.hsv_to_rgb(hue, 0.58, 0.46), colorsys.hsv_to_rgb(hue * 0.5 + 0.32, 0.68, 0.17))

    def far(self, shot: Shot, aspect: float, level: float, climbed: float, seconds: float) -> Boxes:
        """`climbed` is in heights of the picture, and `seconds` moves the cubes that drift in the air."""
        if self._look.theme.outlines:
            return table([])
        height = max(shot.height, shot.width / aspect)
        x, top, width, near = self._towers
        tall = np.ones_like(x)
        towers = self._rows(
            x * aspect / 2, top - climbed * (0.1 + 0.12 * near) - UP[1] / 2, width, tall, near
        )
        x, y, width, near = self._cubes
        drift = (y - climbed * (0.3 + 0.4 * near) + seconds * 0.012 * (0.4 + near)) % 1
        cubes = self._rows(x * aspect / 2, drift * 1.1 - 0.55, width, width, near + 1.2)
        cubes[:, 6] = seconds * (near - 0.5)
        rows = np.concatenate([cubes, towers])
        rows[:, :6] *= height
        rows[:, :3] += np.add(np.multiply(shot.x, RIGHT), (0, shot.y / UP[1], 0))
        rows[:, 8:11] = (
            np.array(self.sky(level).low) ** 0.35 if self._look.dark else self._tone(level, 40, 0.4, 0.8)
        )
        return rows

    @staticmethod
    def _rows(x: Boxes, y: Boxes, width: Boxes, height: Boxes, near: Boxes) -> Boxes:
        rows = table([box((0, 0, 0), (0, 0, 0), (0, 0, 0))] * len(x))
        rows[:, :3] = np.outer(x, RIGHT) + np.outer(y, UP) + np.outer(near * 0.5 - 2.6, TOWARD)
        rows[:, 3:6] = np.column_stack([width, height, width])
        rows[:, 12] = 0.93 - 0.11 * near
        return rows
