"""Drawing lit cuboids over a sky."""

import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import Surface
from puzzlet_rules.slice_stack.state import Pair
from puzzlet_rules.slice_stack.view import shaders
from puzzlet_rules.slice_stack.view.camera import RIGHT, TOWARD, UP, Shot, Spot

Tone = tuple[float, float, float]
"""Red, green and blue from 0 to 1."""
Boxes = NDArray[np.float32]
"""A row for each box, as `box` makes it."""

_QUAD = ((-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1))
_COLUMNS = 18
SIZE, COLOUR, HAZE, ROOF = slice(3, 6), slice(8, 11), slice(12, 14), slice(14, 18)
"""Columns. `ROOF` is the part of the top face that is drawn: its least x and z and its greatest, from -0.5 to 0.5."""


def box(
    centre: Spot, size: Spot, colour: Tone, *, spin: Pair = (0, 0), opacity: float = 1, haze: Pair = (0, 0)
) -> tuple[float, ...]:
    """`spin` is in the upright planes of x and z. `haze` is how far its top and bottom have faded into the sky."""
    return *centre, *size, *spin, *colour, opacity, *haze, -0.5, -0.5, 0.5, 0.5


def table(rows: Sequence[tuple[float, ...]]) -> Boxes:
    return np.array(rows, np.float32).reshape(-1, _COLUMNS)


def trim_roofs(pile: Boxes) -> None:
    """In boxes that each stand on the next, leave out the hidden tops, which would be most of the pixels.

    A slab is cut along one axis and on one side, so what shows of the top below it is a single strip.
    """
    centres, sizes = pile[:, [0, 2]], pile[:, [3, 5]]
    offset, half = (centres[:-1] - centres[1:]) / sizes[1:], sizes[:-1] / sizes[1:] / 2
    bare_low, bare_high = offset - half > -0.4999, offset + half < 0.4999
    roofs = np.hstack([np.where(bare_high, offset + half, -0.5), np.where(bare_low, offset - half, 0.5)])
    pile[1:, ROOF] = roofs * (bare_low | bare_high).any(axis=1, keepdims=True)


def _faces() -> NDArray[np.float32]:
    """A cube's triangles, clockwise from outside, as it is drawn upside down: each corner, and its normal."""
    rows = []
    for axis, sign in itertools.product(range(3), (1, -1)):
        normal, across, up = np.roll(np.eye(3), -axis, axis=0) * [[sign], [sign], [1]]
        rows += [[*(normal + u * across + v * up) / 2, *normal] for v, u in _QUAD]
    return np.array(rows, np.float32)


def _edges() -> NDArray[np.float32]:
    """A ribbon along each of a cube's edges: each corner, the normals that meet there, and its side."""
    rows = []
    for axis, one, other in itertools.product(range(3), (1, -1), (1, -1)):
        along, first, second = np.roll(np.eye(3), -axis, axis=0) * [[one * other], [one], [other]]
        rows += [[*(first + second + end * along) / 2, *first, *second, side] for side, end in _QUAD]
    return np.array(rows, np.float32)


class Sky(NamedTuple):
    low: Tone
    high: Tone


_FACES, _EDGES = _faces(), _edges()


class Renderer:
    """Draws on a surface that has a depth buffer. `highlight` is how much light the edges catch."""

    def __init__(
        self, surface: Surface, size: tuple[int, int], sky: Sky, shot: Shot, highlight: float
    ) -> None:
        scale = 2 * shot.scale(*size)
        self._triangles = surface.triangles
        self._uniforms: dict[str, Any] = {
            **sky._asdict(),
            "axes": (*RIGHT, *UP, *TOWARD),
            "eye": (shot.x, shot.y, shot.y * TOWARD[1] / UP[1]),
            "zoom": (scale / size[0], scale / size[1], -scale / max(size) / 8),
            "pixels": size,
            "highlight": highlight,
        }

    def draw(self, boxes: Boxes, *, solid: bool = True) -> None:
        """Solid boxes are quickest with the nearest first. Others may be seen through, and hide nothing."""
        if len(boxes):
            how: Any = {"blend": "replace", "depth": "solid"} if solid else {"depth": "test"}
            self._triangles(shaders.FACES, _FACES, boxes, self._uniforms, **how)
            self._triangles(shaders.EDGES, _EDGES, boxes, self._uniforms, depth="test")
