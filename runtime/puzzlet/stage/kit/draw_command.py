"""Drawing that is noted down instead of done, so that a board can repaint only what has changed."""

from collections.abc import Callable
from typing import NamedTuple

import arcade
import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from puzzlet.stage.kit.gpu_memory import ledger

Boxes = NDArray[np.float32]
"""Rows of left, bottom, right and top, from -1 to 1 across the board's rectangle."""
WHOLE: Boxes = np.array([(-1, -1, 1, 1)], np.float32)
NOTHING: Boxes = WHOLE[:0]
Pixels = tuple[int, int, int, int]
"""Two opposite corners."""


class Stroke(NamedTuple):
    owner: object
    covers: Boxes
    changed: Boxes
    """Where it differs from its owner's last stroke."""
    paint_upside_down: Callable[[], object]
    still: bool = False
    """Whether it changes seldom, or else lies under everything and is dear to draw."""
    kept: bool = False
    """Whether the picture so far is worth keeping, since much moves over it."""


def window_like(size: tuple[int, int], *, depth: bool = False) -> arcade.gl.Framebuffer:
    """A framebuffer with its bytes in a window's order. A software renderer copies one to the window at
    almost no cost if it is upside down, as windows are stored. Any other way costs most of a frame."""
    context = arcade.get_window().ctx
    image = context.texture(size, wrap_x=context.CLAMP_TO_EDGE, wrap_y=context.CLAMP_TO_EDGE)
    ledger.add(image, size[0] * size[1] * (8 if depth else 4))
    image.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return context.framebuffer(
        color_attachments=[image], depth_attachment=context.depth_texture(size) if depth else None
    )


def copy(source: arcade.gl.Framebuffer, area: Pixels, to: Pixels | None = None) -> None:
    """Into the active framebuffer, within its scissor box. Corners in the other order turn the picture over."""
    target = source.ctx.active_framebuffer
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*area, *(to or area), gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]


def viewport(*, upside_down: bool = False) -> Pixels:
    """The viewport in real pixels."""
    values = (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, values)
    left, bottom, width, height = values
    return (
        (left, bottom + height, left + width, bottom)
        if upside_down
        else (left, bottom, left + width, bottom + height)
    )
