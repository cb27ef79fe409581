"""Rounded rectangles and pictures in one buffer, drawn with a few calls."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription
from numpy.typing import NDArray
from PIL import Image

from puzzlet.stage.kit.draw_command import NOTHING, WHOLE, Stroke, viewport

_VERTEX = """#version 330
uniform vec4 area; uniform float upward;
in vec2 at; in vec2 local; in vec2 uv; in vec4 color; in vec2 extent; in vec3 edge;
out vec2 v_local; out vec2 v_uv; flat out vec4 v_color; flat out vec2 v_extent; flat out vec3 v_edge;
void main() {
    gl_Position = vec4(((at - area.xy) / area.zw * 2.0 - 1.0) * vec2(1.0, -upward), 0.0, 1.0);
    v_local = local; v_uv = uv; v_color = color; v_extent = extent; v_edge = edge;
}"""
_FRAGMENT = """#version 330
uniform sampler2D atlas;
in vec2 v_local; in vec2 v_uv; flat in vec4 v_color; flat in vec2 v_extent; flat in vec3 v_edge;
out vec4 result;
void main() {
    float radius = v_edge.x, stroke = v_edge.y, blur = v_edge.z;
    vec2 corner = abs(v_local) - v_extent + radius;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
    float cover = smoothstep(0.0, 1.0, 0.5 - outside / blur) * clamp(0.5 + outside + stroke, 0.0, 1.0);
    result = texture(atlas, v_uv) * v_color;
    result.a *= cover;
}"""
_FLAT = """#version 330
flat in vec4 v_color;
out vec4 result;
void main() { result = v_color; }"""
_WORTH_A_CALL = 50_000
"""The middle of a plain shape with so many pixels is drawn apart, by a shader that is several times cheaper."""
_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)], bool)
_SOLID = 1e6

Rgba = tuple[float, float, float, float]
Row = tuple[float, ...]


class Region(NamedTuple):
    """Where a picture is in the atlas, in pixels."""

    x: int
    y: int
    width: int
    height: int


class AtlasFull(Exception):
    """Call `Quads.empty_atlas`, and paint again."""


class Quads:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._flat = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FLAT)
        self._buffer = ctx.buffer(reserve=6 * 60, usage="dynamic")
        layout = BufferDescription(
            self._buffer, "2f 2f 2f 4f 2f 3f", ["at", "local", "uv", "color", "extent", "edge"]
        )
        self._geometry = ctx.geometry([layout])
        self._rows: list[Row] = []
        self._flat_rows: list[int] = []
        self._vertices: NDArray[np.float32] | None = None
        self._atlas = ctx.texture((2048, 2048))
        self.empty_atlas()

    def empty_atlas(self, grow: bool = False) -> None:
        if grow:
            self._atlas = self._ctx.texture((self._atlas.width * 2, self._atlas.height * 2))
        self._regions: dict[Hashable, Region] = {}
        self._shelves: list[list[int]] = []
        self._stroked: set[Row] | None = None
        white = self.region("white", lambda: Image.new("RGBA", (4, 4), "white"))
        self._white = Region(white.x + 2, white.y + 2, 0, 0)

    def region(self, key: Hashable, make: Callable[[], Image.Image]) -> Region:
        """`make` gives an RGBA picture, or in mode L the shape of a white one."""
        if key not in self._regions:
            picture = make()
            # The border keeps a neighbour from bleeding in when the picture is scaled or turned.
            framed = Image.new("RGBA", (picture.width + 2, picture.height + 2), (255, 255, 255, 0))
            if picture.mode == "L":
                framed.putalpha(picture.crop((-1, -1, picture.width + 1, picture.height + 1)))
            else:
                framed.paste(picture.resize(framed.size, Image.Resampling.NEAREST))
                framed.paste(picture, (1, 1))
            x, y = self._allot(*framed.size)
            self._atlas.write(framed.tobytes(), viewport=(x, y, *framed.size))
            self._regions[key] = Region(x + 1, y + 1, *picture.size)
        return self._regions[key]

    def _allot(self, width: int, height: int) -> tuple[int, int]:
        side, top = self._atlas.width, 0
        for shelf in self._shelves:
            tall, used = shelf
            if height <= tall <= height * 1.3 and used + width <= side:
                shelf[1] += width
                return used, top
            top += tall
        if top + height > side or width > side:
            raise AtlasFull
        self._shelves.append([height, width])
        return 0, top

    def begin(self) -> None:
        self._rows, self._flat_rows = [], []
        self._vertices = None

    def add(
        self,
        box: tuple[float, float, float, float],
        color: Rgba,
        region: Region | None = None,
        radius: float = 0,
        stroke: float = 0,
        blur: float = 1,
        angle: float = 0,
        rim: float = 0,
    ) -> None:
        """In pixels from the top left. `stroke` draws only a border, and `angle` is in radians.

        `rim` says that nothing further than this from the edge is seen, so the middle need not be drawn.
        """
        radius = min(radius, box[2] / 2, box[3] / 2)
        row = (*box, *color, *(region or self._white), radius, stroke or _SOLID, blur, angle)
        x, y = (box[2] + blur) / 2, (box[3] + blur) / 2
        is_flat = not (region or rim) and box[2] * box[3] > _WORTH_A_CALL
        rim = radius * 0.3 + blur if is_flat else rim
        inner_x, inner_y = box[2] / 2 - rim, box[3] / 2 - rim
        parts = [(-x, -y, x, y)]
        if rim and min(inner_x, inner_y) > 0:
            parts = [(-x, -y, x, -inner_y), (-x, inner_y, x, y)]
            parts += [(-x, -inner_y, -inner_x, inner_y), (inner_x, -inner_y, x, inner_y)]
            if is_flat:
                self._flat_rows.append(len(self._rows))
                parts.insert(0, (-inner_x, -inner_y, inner_x, inner_y))
        self._rows += [(*row, *part) for part in parts]

    def draw(self, screen: tuple[int, int]) -> None:
        """The part of them that lies in the viewport."""
        self._render(self._shown(screen), 1)

    def stroke(self, screen: tuple[int, int]) -> Stroke:
        """The same for an `Easel`, with the places that differ from the last time that this was asked."""
        area, rows = self._shown(screen), set(self._rows)
        changed = WHOLE if self._stroked is None else NOTHING
        if self._stroked is not None and (differing := rows ^ self._stroked):
            corners = (_vertices(list(differing), 1)[..., :2] - area[:2]) / area[2:] * (2, -2) + (-1, 1)
            changed = np.concatenate([corners.min(axis=1), corners.max(axis=1)], axis=1, dtype=np.float32)
        self._stroked = rows
        return Stroke(self, WHOLE, changed, partial(self._render, area, -1))

    def _shown(self, screen: tuple[int, int]) -> tuple[int, int, int, int]:
        left, bottom, right, top = viewport()
        return left, screen[1] - top, right - left, top - bottom

    def _render(self, area: tuple[int, int, int, int], upward: int) -> None:
        if not self._rows:
            return
        if self._vertices is None:
            self._vertices = _vertices(self._rows, self._atlas.width)
            self._buffer.orphan(self._vertices.nbytes)
            self._buffer.write(self._vertices.tobytes())
        for program in self._program, self._flat:
            program["area"], program["upward"] = area, upward
        self._atlas.use(0)
        with self._ctx.enabled_only(self._ctx.BLEND):
            blend = self._ctx.blend_func
            self._ctx.blend_func = (*self._ctx.BLEND_DEFAULT, self._ctx.ONE, self._ctx.ONE_MINUS_SRC_ALPHA)
            for flat, following in pairwise([-1, *self._flat_rows, len(self._rows)]):
                if flat >= 0:
                    self._geometry.render(self._flat, first=6 * flat, vertices=6)
                if count := following - flat - 1:
                    self._geometry.render(self._program, first=6 * (flat + 1), vertices=6 * count)
            self._ctx.blend_func = blend


def _vertices(quads: list[Row], atlas_side: int) -> NDArray[np.float32]:
    """Six for each."""
    rows = np.array(quads, np.float32)[:, None, :].repeat(6, axis=1)
    corner, size, color, start, span, edge, angle, low, high = np.split(
        rows, (2, 4, 8, 10, 12, 15, 16, 18), 2
    )
    local = np.where(_CORNERS, high, low)
    at = corner + size / 2 + local * np.cos(angle) + local[..., ::-1] * np.sin(angle) * (-1, 1)
    uv = (start + span * (0.5 + local / np.maximum(size, 1e-3))) / atlas_side
    return np.concatenate([at, local, uv, color, size / 2, edge], axis=2, dtype=np.float32)
