"""Drawing lit cuboids over a sky."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import Surface
from puzzlet_rules.slice_stack.state import Pair
from puzzlet_rules.slice_stack.view.camera import RIGHT, TOWARD, UP, Shot, Spot
from puzzlet_rules.slice_stack.view.shaders import FACES

Tone = tuple[float, float, float]
"""Red, green and blue from 0 to 1."""
Boxes = NDArray[np.float32]
"""A row for each box, as `box` makes it."""

_QUAD = (0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)
_CORNERS = np.array(
    [(*at, *axis, *np.roll(axis, 1)) for axis in np.eye(3)[[0, 2, 1]] for at in _QUAD], np.float32
)
"""The triangles of the three faces that can be seen at once."""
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


class Sky(NamedTuple):
    low: Tone
    high: Tone


def draw_boxes(
    surface: Surface, boxes: Boxes, pixels: tuple[int, int], sky: Sky, shot: Shot, highlight: float
) -> None:
    """Each is drawn over those before it. `highlight` is how much light the edges catch."""
    uniforms = {
        **sky._asdict(),
        "axes": (*RIGHT, *UP, *TOWARD),
        "eye": (shot.x, shot.y),
        "scale": shot.scale(*pixels),
        "pixels": pixels,
        "highlight": highlight,
    }
    surface.triangles(FACES, _CORNERS, boxes, uniforms)
