"""Smooth, lit pictures from distance fields, at any size in pixels."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import Image, Painter
from puzzlet_rules.match_cascade.view.shapes import Outline

Field = NDArray[np.floating[Any]]
"""A number for each pixel. As a distance, it is negative inside a shape."""
Paint = tuple[float, ...] | Field
"""Red, green and blue from 0 to 1: one colour, or a field for each of the three."""

WHITE, BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)


def _planes(paint: Paint) -> Field:
    """The channels come first, since numpy is slow along a short last axis."""
    return np.array(paint, np.float32).reshape(3, 1, 1) if isinstance(paint, tuple) else paint


def mixed(first: Paint, second: Paint, share: float | Field) -> Field:
    """This share of the way from one paint to another."""
    start = _planes(first)
    return np.asarray(start + (_planes(second) - start) * np.asarray(share, np.float32))


def ramp(field: Field, zero: float, one: float) -> Field:
    """From 0 to 1, smoothly, as the field goes from one value to the other."""
    share = np.clip((field - zero) / (one - zero), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


class Relief:
    """A square from -`reach` to `reach`, with y downward. With a `rim`, every body has an outline of that colour."""

    def __init__(self, size: int, reach: float, rim: tuple[float, ...] | None = None) -> None:
        self.size, self.pixel, self.rim = size, 2 * reach / size, rim
        steps = ((np.arange(size) + 0.5) * self.pixel - reach).astype(np.float32)
        self.x: Field
        self.y: Field
        self.x, self.y = np.meshgrid(steps, steps)
        self._colour: Field = np.zeros((3, size, size), np.float32)
        self._alpha = np.zeros((size, size), np.float32)

    def disc(self, radius: float, x: float = 0, y: float = 0) -> Field:
        return np.asarray(np.sqrt((self.x[:1] - float(x)) ** 2 + (self.y[:, :1] - float(y)) ** 2) - radius)

    def box(self, half_width: float, half_height: float, radius: float) -> Field:
        across, down = np.abs(self.x) - half_width + radius, np.abs(self.y) - half_height + radius
        outside = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
        return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - radius)

    def line(self, *points: tuple[float, float]) -> Field:
        """The distance from a path."""
        path = np.array(points, np.float32)
        return self._from_edges(path[:-1], path[1:])

    def polygon(self, outline: Outline) -> Field:
        starts = outline.astype(np.float32)
        ends = np.roll(starts, -1, axis=0)
        (ax, ay), (bx, by), ys = starts.T[:, :, None], ends.T[:, :, None], self.y[:, 0]
        spans = (ay > ys) != (by > ys)
        crossings = np.where(spans, ax + (ys - ay) * (bx - ax) / np.where(spans, by - ay, 1), -np.inf)
        inside = np.logical_xor.reduce(self.x < crossings[:, :, None])
        distance = self._from_edges(starts, ends)
        return np.where(inside, -distance, distance)

    def _from_edges(self, starts: Field, ends: Field) -> Field:
        (ax, ay), (dx, dy) = starts.T[:, :, None, None], (ends - starts).T[:, :, None, None]
        px, py = self.x[:1] - ax, self.y[:, :1] - ay
        squared = dx * dx + dy * dy + 1e-12
        share = np.clip(px * (dx / squared) + py * (dy / squared), 0, 1)
        return np.asarray(np.sqrt(((px - share * dx) ** 2 + (py - share * dy) ** 2).min(axis=0)))

    def inside(self, distance: Field) -> Field:
        """How much of each pixel a shape covers."""
        return np.asarray(np.clip(0.5 - distance / self.pixel, 0, 1))

    def lowered(self, field: Field, by: float) -> Field:
        return field[np.clip(np.arange(self.size) - round(by / self.pixel), 0, self.size - 1)]

    def tint(self, cover: Field, paint: Paint) -> None:
        self._colour = mixed(self._colour, paint, cover)
        self._alpha += cover * (1 - self._alpha)

    def fill(self, distance: Field, paint: Paint, opacity: float | Field = 1.0) -> None:
        self.tint(self.inside(distance) * opacity, paint)

    def shadow(self, distance: Field, drop: float = 0.05, blur: float = 0.06, opacity: float = 0.4) -> None:
        self.tint(ramp(self.lowered(distance, drop), blur, -blur) * opacity, BLACK)

    def solid(self, distance: Field, colour: Paint, bevel: float, gloss: float = 1.0) -> None:
        """A rounded body that is lit from the top left, with a dark rim and light that shines through its foot."""
        slope = 1 - np.clip(-distance / bevel, 0, 1)
        height = _blurred(bevel * (1 - slope**2) * 0.62, self.size // 40)
        down, across = np.gradient(height, self.pixel)
        length = np.sqrt(across * across + down * down + 1)
        facing = (0.42 * across + 0.78 * down) / length
        deep = _planes(colour) ** 1.7 * 0.6
        paint = mixed(colour, deep, np.clip(-facing * 0.95 + self.y * 0.14, 0, 1))
        paint = mixed(paint, _planes(colour) ** 0.4, np.clip(facing * 0.85, 0, 1))
        through = ramp(facing, -0.3, -0.7) * ramp(distance, -0.2, -0.05)
        paint = mixed(paint, _planes(colour) ** 0.8, through * 0.55 * gloss)
        glint = np.clip((0.3 * across + 0.5 * down + 0.812) / length, 0, 1) ** 70
        paint = mixed(paint, WHITE, glint * 0.75 * gloss)
        self.fill(distance, self.rim or deep * 0.62)
        self.fill(distance + (0.06 if self.rim else 0.035), paint)

    def paste(self, file: Path, width: float) -> None:
        """An image in the middle, as large as fits into this width."""
        painter = Painter((self.size * self.pixel,) * 2, (self.size, self.size))
        painter.image(file, size=(width, width))
        pixels = painter.finished().astype(np.float32) / 255
        self.tint(pixels[..., 3], np.moveaxis(pixels[..., :3], 2, 0))

    def image(self) -> Image:
        colour = self._colour / np.maximum(self._alpha, 1e-4)
        return np.asarray(np.clip(np.dstack([*colour, self._alpha]), 0, 1) * 255 + 0.5, np.uint8)


def _blurred(field: Field, rounds: int) -> Field:
    for _ in range(rounds):
        for axis in (0, 1):
            field = (np.roll(field, 1, axis) + field + np.roll(field, -1, axis)) / 3
    return field
