"""Drawing pictures and rounded rectangles, many at a time. Sprites and widgets are both rows of this table."""

from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage import platform
from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.kit.draw_command import Boxes, upside_down
from puzzlet.stage.platform.gpu import Blend, Bounds, Shader, Texture
from puzzlet.stage.platform.painting import Rgba

Rows = NDArray[np.float32]
"""For each quad: its centre, and half its width and height (4 columns); its anticlockwise angle, and its edge's
radius, stroke and blur (4); its colour, from 0 to 255 (4); the part of it to draw, as two corners from -1 to 1
(4); and its bitmap's serial, or `FLAT`. A bitmap's first row lies toward lesser y."""
COLUMNS, COLOR = 17, slice(8, 12)
FLAT = 0
"""In place of a bitmap: a plain colour with hard edges, which is several times cheaper in software."""
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)

_VERTEX = """
uniform vec4 bounds; uniform vec3 texel;
in vec2 corner; in vec4 place, shape, tint, part, region;
noperspective out vec2 uv, local; flat out vec4 color; flat out vec2 extent; flat out vec3 edge;
void main() {
    vec2 share = mix(part.xy, part.zw, corner);
    local = share * place.zw;
    vec2 at = place.xy + local * cos(shape.x) + vec2(-local.y, local.x) * sin(shape.x);
    gl_Position = vec4((at - bounds.xy) / (bounds.zw - bounds.xy) * 2.0 - 1.0, 0.0, 1.0);
    uv = mix(region.xy + texel.z, region.zw - texel.z, 0.5 + 0.5 * share) * texel.xy;
    color = vec4(tint.rgb / 255.0, 1.0) * (tint.a / 255.0);
    extent = place.zw; edge = shape.yzw;
}"""
_ROUNDED = """
    float radius = edge.x, stroke = edge.y, blur = edge.z;
    vec2 beyond = abs(local) - extent + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    float cover = smoothstep(0.0, 1.0, 0.5 - outside / blur) * clamp(0.5 + outside + stroke, 0.0, 1.0);
    result = texture(image, uv) * color * cover;"""
_FLAT_SHADER, _PICTURE_SHADER, _ROUNDED_SHADER = (
    Shader(
        _VERTEX,
        "uniform sampler2D image; noperspective in vec2 uv, local;"
        "flat in vec4 color; flat in vec2 extent; flat in vec3 edge;"
        f"out vec4 result; void main() {{ {body} }}",
        "corner:2",
        "place:4 shape:4 tint:4 part:4 region:4",
    )
    for body in ("result = color;", "result = texture(image, uv) * color;", _ROUNDED)
)


def boxes_of(rows: Rows, bounds: Bounds) -> Boxes:
    """Where these quads are, if the viewport shows these bounds."""
    half, cos, sin = rows[:, 2:4], np.cos(rows[:, 4:5]), np.sin(rows[:, 4:5])
    middle, size = (
        (rows[:, 12:14] + rows[:, 14:16]) * half / 2,
        np.abs((rows[:, 14:16] - rows[:, 12:14]) * half),
    )
    origin, span = np.array([bounds[:2], (bounds[2] - bounds[0], bounds[3] - bounds[1])], np.float32)
    centre = rows[:, :2] + middle * cos + middle[:, ::-1] * sin * np.array((-1, 1), np.float32)
    centre, reach = (centre - origin) / span * 2 - 1, (size * abs(cos) + size[:, ::-1] * abs(sin)) / abs(span)
    return np.concatenate([centre - reach, centre + reach], axis=1)


class Quads:
    """Rows that are ready to draw. Only `rounded` ones have their edge's radius, stroke and blur heeded."""

    def __init__(self, rows: Rows, *, rounded: bool = False) -> None:
        self.rows, self._rounded = rows, rounded
        self._serials = rows[:, -1].tolist()
        self._bitmaps = {serial: Bitmap.by_serial[serial] for serial in set(self._serials) - {FLAT}}

    @cached_property
    def _placed(self) -> tuple[Rows, list[tuple[int, int, Texture | None]]]:
        """The instances, and the runs of them that share a texture."""
        places = {serial: bitmap.on_card() for serial, bitmap in sorted(self._bitmaps.items())}
        textures = [None, *(texture for texture, _ in places.values())]
        table = [(0, 0, 0, 0, 0), *((*region, textures.index(each)) for each, region in places.values())]
        found = np.array(table, np.float32)[np.searchsorted([FLAT, *places], self.rows[:, -1])]
        cuts = [0, *(np.flatnonzero(found[1:, 4] != found[:-1, 4]) + 1).tolist(), len(found)]
        runs = [(start, end, textures[int(found[start, 4])]) for start, end in pairwise(cuts) if end]
        return np.concatenate([self.rows[:, :-1], found[:, :4]], axis=1), runs

    def draw(
        self,
        bounds: Bounds,
        blend: Blend = "over",
        only: NDArray[np.bool_] | None = None,
        turned: bool = False,
    ) -> None:
        """Draw them, or `only` some, into a viewport that shows these bounds, upside down if `turned`."""
        (instances, runs), bounds = self._placed, upside_down(bounds) if turned else bounds
        for start, end, texture in runs:
            rows = instances[start:end] if only is None else instances[start:end][only[start:end]]
            if len(rows):
                shader = _ROUNDED_SHADER if self._rounded else _PICTURE_SHADER
                width, height = texture.size if texture else (1, 1)
                uniforms = {"bounds": bounds, "texel": (1 / width, 1 / height, 0 if self._rounded else 0.5)}
                platform.current.gpu.draw(
                    shader if texture else _FLAT_SHADER,
                    SQUARE,
                    rows,
                    uniforms,
                    image=texture,
                    blend=blend,
                    fan=True,
                )


def cover(content: Bitmap | Rgba, blend: Blend = "over") -> None:
    """Cover the viewport with a bitmap or a colour."""
    color, serial = ((255,) * 4, content.serial) if isinstance(content, Bitmap) else (content, FLAT)
    row = 0, 0, 1, -1, 0, 0, 0, 0, *color, -1, -1, 1, 1, serial
    Quads(np.array([row], np.float32)).draw((-1, -1, 1, 1), blend)
