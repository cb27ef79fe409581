"""Drawing off the screen: for a depth buffer, or to keep what seldom changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

import arcade
from arcade.gl import Framebuffer, Geometry, Program, geometry

from puzzlet.stage.kit.camera import Camera
from puzzlet.stage.kit.look import Rgba

_VERTEX = """#version 330
in vec2 in_vert;
in vec2 in_uv;
out vec2 uv;
void main() { uv = in_uv; gl_Position = vec4(in_vert, 0.0, 1.0); }
"""
_FRAGMENT = """#version 330
uniform sampler2D image;
in vec2 uv;
out vec4 color;
void main() { color = texture(image, uv); }
"""


@cache
def _copier(context: arcade.ArcadeContext) -> tuple[Geometry, Program]:
    return geometry.quad_2d_fs(), context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)


class Surface:
    """An image of the size of the board's rectangle. `samples` of 2 draws it twice as fine, to smooth it."""

    def __init__(self, camera: Camera, *, depth: bool = False, samples: float = 1) -> None:
        self._camera, self._depth, self._samples = camera, depth, samples
        self._buffer: Framebuffer | None = None
        self._shows: object = None

    @contextmanager
    def drawing(self, background: Rgba | None = (0, 0, 0, 0)) -> Iterator[None]:
        """Send all drawing to it. It is cleared first, unless `background` is None and its size is the same."""
        context = arcade.get_window().ctx
        width, height = (round(side * self._samples) for side in self._camera.pixels)
        if self._buffer is None or self._buffer.size != (width, height):
            smoothing = context.NEAREST if self._samples == 1 else context.LINEAR
            edge = context.CLAMP_TO_EDGE
            image = context.texture((width, height), filter=(smoothing, smoothing), wrap_x=edge, wrap_y=edge)
            depth = context.depth_texture((width, height)) if self._depth else None
            self._buffer = context.framebuffer(color_attachments=[image], depth_attachment=depth)
            background = background or (0, 0, 0, 0)
        with self._buffer.activate():
            if background:
                self._buffer.clear(color=background)
            yield

    def draw(self, *, opaque: bool = False) -> None:
        """Lay it over the board's rectangle. `opaque` replaces what is there, which is quicker."""
        if self._buffer:
            context = self._buffer.ctx
            quad, program = _copier(context)
            self._buffer.color_attachments[0].use(0)
            context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
            with context.enabled_only(*(() if opaque else (context.BLEND,))):
                quad.render(program)
            context.blend_func = context.BLEND_DEFAULT

    def keep(self, draw: Callable[[], object], version: object = None) -> None:
        """Show what `draw` draws, calling it again only once the camera has moved or `version` differs."""
        shows = self._camera.visible, self._camera.pixels, version
        if shows != self._shows:
            self._shows = shows
            with self.drawing():
                draw()
        self.draw()
