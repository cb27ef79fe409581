"""OpenGL through the current arcade window, so that `arcade.draw_*` can be mixed with the kit's drawing."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import arcade
import numpy as np
import PIL.Image
from arcade.gl import BufferDescription, Framebuffer
from numpy.typing import NDArray
from pyglet import gl
from pyglet.math import Mat4

from puzzlet.stage.platform.gpu import BLEND_FACTORS, Area, Blend, Bounds, Depth, Gpu, Shader, Uniforms
from puzzlet.stage.platform.painting import Image, Rgba

_IDENTITY = Mat4()


@cache
class _Pipeline:
    """A compiled shader, with the buffers that feed it."""

    def __init__(self, context: arcade.ArcadeContext, shader: Shader) -> None:
        self.program = context.program(
            vertex_shader=f"#version 330\n{shader.vertex}", fragment_shader=f"#version 330\n{shader.fragment}"
        )
        self.buffers, self.uniforms = [], dict[str, object]()
        layouts = []
        for instanced, inputs in enumerate(filter(None, shader.inputs())):
            names, sizes = zip(*inputs, strict=True)
            self.buffers.append(context.buffer(reserve=4 * sum(sizes), usage="stream"))
            formats = " ".join(f"{size}f" for size in sizes)
            layouts.append(BufferDescription(self.buffers[-1], formats, names, instanced=bool(instanced)))
        self.geometry = context.geometry(layouts)


def _asked(name: int) -> Area:
    values = (gl.GLint * 4)()
    gl.glGetIntegerv(name, values)
    left, bottom, width, height = values
    return left, bottom, left + width, bottom + height


class DesktopGpu:
    bounds: Bounds = -1, -1, 1, 1

    @property
    def context(self) -> arcade.ArcadeContext:
        return arcade.get_window().ctx

    @property
    def is_software(self) -> bool:
        return any(
            name in self.context.info.RENDERER
            for name in ("llvmpipe", "softpipe", "Basic Render", "Software")
        )

    @property
    def viewport(self) -> Area:
        return _asked(gl.GL_VIEWPORT)

    def texture(self, size: tuple[int, int]) -> Any:
        return self.context.texture(size, wrap_x=gl.GL_CLAMP_TO_EDGE, wrap_y=gl.GL_CLAMP_TO_EDGE)

    def write(self, texture: Any, image: Image, x: int, y: int) -> None:
        premultiplied = PIL.Image.fromarray(image).convert("RGBa")
        texture.write(premultiplied.tobytes(), viewport=(x, y, *premultiplied.size))

    def target(self, size: tuple[int, int], *, depth: bool = False) -> Framebuffer:
        """Its bytes are in a window's order. A software renderer copies such a one to the window at almost
        no cost if it is upside down, as windows are stored. Any other way costs most of a frame."""
        context, image = self.context, self.texture(size)
        image.filter = gl.GL_NEAREST, gl.GL_NEAREST
        image.use(0)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        return context.framebuffer(
            color_attachments=[image], depth_attachment=context.depth_texture(size) if depth else None
        )

    def _aim(self, viewport: Area, clip: Area) -> None:
        target: Any = self.context.active_framebuffer
        # For the window's own framebuffer arcade takes points, and rounds them down to pixels.
        ratio = self.context.window.get_pixel_ratio() if target.is_default else 1
        shown, clipped = (
            tuple(each if ratio == 1 else (each + 0.5) / ratio for each in (x, y, right - x, top - y))
            for x, y, right, top in (viewport, clip)
        )
        target.viewport, target.scissor = shown, None if clip == viewport else clipped

    @contextmanager
    def drawing(
        self,
        target: Any = None,
        *,
        viewport: Area | None = None,
        clip: Area | None = None,
        bounds: Bounds | None = None,
    ) -> Iterator[None]:
        context = self.context
        old_target, old_areas = context.active_framebuffer, (self.viewport, _asked(gl.GL_SCISSOR_BOX))
        old_bounds = self.bounds, context.projection_matrix, context.view_matrix
        if target:
            target.use()
            viewport = viewport or (0, 0, target.width, target.height)
        self._aim(viewport or old_areas[0], clip or viewport or old_areas[1])
        if bounds:
            left, bottom, right, top = self.bounds = bounds
            context.projection_matrix = Mat4.orthogonal_projection(left, right, bottom, top, -100, 100)
            context.view_matrix = _IDENTITY
        try:
            yield
        finally:
            old_target.use()
            self._aim(*old_areas)
            if bounds:
                self.bounds, context.projection_matrix, context.view_matrix = old_bounds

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
        context = self.context
        pipeline = _Pipeline(context, shader)
        for name, value in uniforms.items():
            if pipeline.uniforms.get(name) != value:
                pipeline.uniforms[name] = value
                pipeline.program.set_uniform_safe(name, value)
        for buffer, rows in zip(pipeline.buffers, (vertices, instances), strict=False):
            assert rows is not None
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
            gl.glBufferData(gl.GL_ARRAY_BUFFER, rows.nbytes, rows.tobytes(), gl.GL_STREAM_DRAW)
        if image:
            (image.color_attachments[0] if isinstance(image, Framebuffer) else image).use(0)
        flags = [gl.GL_DEPTH_TEST, gl.GL_CULL_FACE] * (depth != "ignore")
        if blend != "replace":
            flags.append(gl.GL_BLEND)
            gl.glBlendFuncSeparate(*BLEND_FACTORS[blend])
        gl.glDepthMask(depth != "test")
        with context.enabled_only(*flags):
            pipeline.geometry.render(
                pipeline.program,
                mode=gl.GL_TRIANGLE_FAN if fan else gl.GL_TRIANGLES,
                vertices=len(vertices),
                instances=1 if instances is None else len(instances),
            )
        gl.glDepthMask(True)
        context.blend_func = context.BLEND_DEFAULT

    def clear(self, color: Rgba) -> None:
        gl.glClearColor(*(part / 255 for part in color))
        # The window has a depth buffer too, which nothing uses.
        is_window = self.context.active_framebuffer.is_default
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | (0 if is_window else gl.GL_DEPTH_BUFFER_BIT))

    def copy(self, source: Any, area: Area, to: Area, target: Any = None) -> None:
        active: Any = self.context.active_framebuffer
        if target:
            with self.drawing(target):
                return self.copy(source or active, area, to)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, (source or active).glo)
        gl.glBlitFramebuffer(*area, *to, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, active.glo)
        return None

    def read(self) -> Image:
        left, bottom, right, top = self.viewport
        pixels = np.empty((top - bottom, right - left, 4), np.uint8)
        gl.glReadPixels(
            left, bottom, right - left, top - bottom, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data
        )
        return pixels

    def collect(self) -> None:
        self.context.gc()


def service() -> Gpu:
    return DesktopGpu()
