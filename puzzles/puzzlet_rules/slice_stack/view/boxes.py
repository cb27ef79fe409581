"""Drawing lit cuboids over a sky."""

import itertools
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import arcade
import numpy as np
from arcade.gl import BufferDescription
from numpy.typing import NDArray
from pyglet import gl

from puzzlet_rules.slice_stack.state import Pair
from puzzlet_rules.slice_stack.view import shaders
from puzzlet_rules.slice_stack.view.camera import RIGHT, TOWARD, UP, Shot, Spot

Tone = tuple[float, float, float]
"""Red, green and blue from 0 to 1."""
Boxes = NDArray[np.float32]
"""A row for each box, as `box` makes it."""

_QUAD = ((-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1))
_EACH_BOX = "3f 3f 2f 4f 2f 4f", ["centre", "size", "spin", "colour", "haze", "roof"]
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
        along, first, second = np.roll(np.eye(3), -axis, axis=0) * [[1], [one], [other]]
        rows += [[*(first + second + end * along) / 2, *first, *second, side] for end, side in _QUAD]
    return np.array(rows, np.float32)


class Sky(NamedTuple):
    low: Tone
    high: Tone


class Renderer:
    """Draws into the active framebuffer, which needs a depth buffer. Colours come out premultiplied."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._face = context.program(vertex_shader=shaders.FACE_VERTEX, fragment_shader=shaders.FACE_FRAGMENT)
        self._edge = context.program(vertex_shader=shaders.EDGE_VERTEX, fragment_shader=shaders.EDGE_FRAGMENT)
        self._boxes = context.buffer(reserve=4 * _COLUMNS, usage="stream")
        self._faces, self._edges = (
            context.geometry(
                [
                    BufferDescription(context.buffer(data=mesh.tobytes()), formats, names),
                    BufferDescription(self._boxes, *_EACH_BOX, instanced=True),
                ]
            )
            for mesh, formats, names in (
                (_faces(), "3f 3f", ["corner", "normal"]),
                (_edges(), "3f 3f 3f 1f", ["corner", "first", "second", "side"]),
            )
        )

    def begin(self, backdrop: NDArray[np.uint32], sky: Sky, shot: Shot, highlight: float) -> None:
        """Start from a picture of the framebuffer's size. `highlight` is how much light the edges catch."""
        height, width = backdrop.shape
        self._context.active_framebuffer.color_attachments[0].use(0)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, 0, 0, width, height, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, backdrop.ctypes.data
        )
        scale = 2 * shot.scale(width, height)
        for program in (self._face, self._edge):
            program["low"], program["high"] = sky
            program["axes"] = *RIGHT, *UP, *TOWARD
            program["eye"] = shot.x, shot.y, shot.y * TOWARD[1] / UP[1]
            program["zoom"] = scale / width, scale / height, -scale / max(width, height) / 8
        self._edge["pixels"], self._edge["highlight"] = (width, height), highlight

    def draw(self, boxes: Boxes, *, solid: bool = True) -> None:
        """Solid boxes are quickest with the nearest first. Others may be seen through, and hide nothing."""
        if not len(boxes):
            return
        context, target = self._context, self._context.active_framebuffer
        self._boxes.orphan(boxes.nbytes)
        self._boxes.write(boxes.tobytes())
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        target.depth_mask = solid
        with context.enabled_only(context.DEPTH_TEST, context.CULL_FACE, *[context.BLEND] * (not solid)):
            self._faces.render(self._face, instances=len(boxes))
        target.depth_mask = False
        with context.enabled_only(context.DEPTH_TEST, context.BLEND):
            self._edges.render(self._edge, instances=len(boxes))
        target.depth_mask, context.blend_func = True, context.BLEND_DEFAULT


renderer_for = cache(Renderer)
