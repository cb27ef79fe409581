"""WebGL 2. A call into JavaScript is dear, so each drawing is one, and unchanged state is not sent again."""

import json
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.platform.gpu import BLEND_FACTORS, Area, Blend, Bounds, Depth, Gpu, Shader, Uniforms
from puzzlet.stage.platform.painting import Image, Rgba
from puzzlet.stage.platform.window import NoWindow
from puzzlet.stage.web.glue import script

_HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
_DEPTHS = {"ignore": 0, "test": 1, "solid": 2}
_CANVAS = 0


class _Texture:
    def __init__(self, size: tuple[int, int], is_target: bool, depth: bool) -> None:
        self.size, self.name = size, script("gpu").texture(*size, is_target, depth)
        weakref.finalize(self, script("gpu").free, self.name)


class WebGpu:
    context, is_software = "page", False
    bounds: Bounds = -1, -1, 1, 1

    def __init__(self) -> None:
        self._gl = script("gpu")
        if not self._gl:
            raise NoWindow("This browser has no WebGL 2.")
        self._send_aim, self._send_draw, self._send_copy = self._gl.aim, self._gl.draw, self._gl.copy
        self._programs: dict[Shader, tuple[int, dict[str, object]]] = {}
        self._shared = bytearray()
        self._sent: object = None
        self.aim_at_canvas((1, 1))

    def aim_at_canvas(self, size: tuple[int, int]) -> None:
        """Draw on all of the canvas, which has this size now."""
        self._target = _CANVAS
        self.viewport: Area = 0, 0, *size
        self._clip = self.viewport

    def _aim(self) -> None:
        if (wanted := (self._target, *self.viewport, *self._clip)) != self._sent:
            self._sent = wanted
            self._send_aim(*wanted)

    def texture(self, size: tuple[int, int]) -> _Texture:
        return _Texture(size, False, False)

    def write(self, texture: Any, image: Image, x: int, y: int) -> None:
        self._gl.write(texture.name, np.ascontiguousarray(image), x, y, *image.shape[1::-1])

    def target(self, size: tuple[int, int], *, depth: bool = False) -> _Texture:
        return _Texture(size, True, depth)

    @contextmanager
    def drawing(
        self,
        target: Any = None,
        *,
        viewport: Area | None = None,
        clip: Area | None = None,
        bounds: Bounds | None = None,
    ) -> Iterator[None]:
        before = self._target, self.viewport, self._clip, self.bounds
        if target:
            self._target, viewport = target.name, viewport or (0, 0, target.size[0], target.size[1])
        self.viewport, self._clip = viewport or self.viewport, clip or viewport or self._clip
        self.bounds = bounds or self.bounds
        try:
            yield
        finally:
            self._target, self.viewport, self._clip, self.bounds = before

    def draw(
        self,
        shader: Shader,
        vertices: NDArray[Any],
        instances: NDArray[Any] | None,
        uniforms: Uniforms,
        *,
        image: Any = None,
        blend: Blend = "over",
        depth: Depth = "ignore",
        fan: bool = False,
    ) -> None:
        if shader not in self._programs:
            # It only spares a software renderer some work, and WebGL lacks it.
            sources = (_HEADER + source.replace("noperspective ", "") for source in shader[:2])
            self._programs[shader] = self._gl.program(*sources, json.dumps(shader.inputs())), {}
        name, known = self._programs[shader]
        changed = {uniform: value for uniform, value in uniforms.items() if known.get(uniform) != value}
        known.update(changed)
        data = vertices.tobytes() + (b"" if instances is None else instances.tobytes())
        if len(data) > len(self._shared):
            self._shared = bytearray(2 * len(data))
            self._gl.share(self._shared)
        self._shared[: len(data)] = data
        self._aim()
        self._send_draw(
            *(name, json.dumps(changed, default=float) if changed else "", image.name if image else _CANVAS),
            *(fan, _DEPTHS[depth], len(vertices), vertices.nbytes),
            *(1 if instances is None else len(instances), len(data) - vertices.nbytes),
            *BLEND_FACTORS.get(blend, ()),
        )

    def clear(self, color: Rgba) -> None:
        self._aim()
        self._gl.clear(*(part / 255 for part in color))

    def copy(self, source: Any, area: Area, to: Area, target: Any = None) -> None:
        name = source.name if source else self._target
        with self.drawing(target):
            self._aim()
            self._send_copy(name, *area, *to)

    def read(self) -> Image:
        left, bottom, right, top = self.viewport
        pixels = np.empty((top - bottom, right - left, 4), np.uint8)
        self._aim()
        self._gl.read(pixels, left, bottom, right - left, top - bottom)
        return pixels

    def collect(self) -> None:
        """A texture is freed as soon as its object is."""


def service() -> Gpu:
    return WebGpu()
