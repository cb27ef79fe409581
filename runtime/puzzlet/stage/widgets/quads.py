"""Rounded rectangles and pictures in one buffer, drawn with one call.

The buffer is filled only when the interface changes, so over a moving board it costs almost nothing.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription
from PIL import Image

_VERTEX = """#version 330
uniform vec2 screen;
in vec2 at; in vec2 local; in vec2 uv; in vec4 color; in vec2 extent; in vec3 edge;
out vec2 v_local; out vec2 v_uv; flat out vec4 v_color; flat out vec2 v_extent; flat out vec3 v_edge;
void main() {
    gl_Position = vec4(at / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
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
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)], np.float32)
_SOLID = 1e6

Rgba = tuple[float, float, float, float]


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
        self._buffer = ctx.buffer(reserve=6 * 60, usage="dynamic")
        layout = BufferDescription(
            self._buffer, "2f 2f 2f 4f 2f 3f", ["at", "local", "uv", "color", "extent", "edge"]
        )
        self._geometry = ctx.geometry([layout])
        self._rows: list[tuple[float, ...]] = []
        self._uploaded = 0
        self._atlas = ctx.texture((2048, 2048))
        self.empty_atlas()

    def empty_atlas(self, grow: bool = False) -> None:
        if grow:
            self._atlas = self._ctx.texture((self._atlas.width * 2, self._atlas.height * 2))
        self._regions: dict[Hashable, Region] = {}
        self._shelves: list[list[int]] = []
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
        self._rows = []
        self._uploaded = 0

    def add(
        self,
        box: tuple[float, float, float, float],
        color: Rgba,
        region: Region | None = None,
        radius: float = 0,
        stroke: float = 0,
        blur: float = 1,
        angle: float = 0,
    ) -> None:
        """In pixels from the top left. `stroke` draws only a border, and `angle` is in radians."""
        radius = min(radius, box[2] / 2, box[3] / 2)
        self._rows.append((*box, *color, *(region or self._white), radius, stroke or _SOLID, blur, angle))

    def draw(self, screen: tuple[int, int]) -> None:
        if not self._rows:
            return
        if self._uploaded != len(self._rows):
            data = self._vertices().tobytes()
            self._buffer.orphan(len(data))
            self._buffer.write(data)
            self._uploaded = len(self._rows)
        self._program["screen"] = screen
        self._atlas.use(0)
        with self._ctx.enabled_only(self._ctx.BLEND):
            blend = self._ctx.blend_func
            self._ctx.blend_func = (*self._ctx.BLEND_DEFAULT, self._ctx.ONE, self._ctx.ONE_MINUS_SRC_ALPHA)
            self._geometry.render(self._program, vertices=6 * len(self._rows))
            self._ctx.blend_func = blend

    def _vertices(self) -> np.ndarray:
        rows = np.array(self._rows, np.float32)[:, None, :].repeat(6, axis=1)
        extent = rows[..., 2:4] / 2
        local = _CORNERS * (extent + rows[..., 14:15] / 2)
        cos, sin = np.cos(rows[..., 15:16]), np.sin(rows[..., 15:16])
        at = rows[..., 0:2] + extent + local * cos + local[..., ::-1] * sin * np.array([-1, 1], np.float32)
        uv = (
            rows[..., 8:10] + rows[..., 10:12] * (0.5 + local / np.maximum(2 * extent, 1e-3))
        ) / self._atlas.width
        return np.concatenate(
            [at, local, uv, rows[..., 4:8], extent, rows[..., 12:15]], axis=2, dtype=np.float32
        )
