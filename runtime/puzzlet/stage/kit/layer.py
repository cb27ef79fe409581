"""A list of sprites that follows the zoom, and knows what has changed in it."""

from contextlib import nullcontext
from functools import cache, partial
from typing import NamedTuple

import arcade
import numpy as np
from arcade import gl
from numpy.typing import NDArray

from puzzlet.stage.kit.camera import Bounds, Camera, projected
from puzzlet.stage.kit.draw_command import NOTHING, Boxes, Stroke
from puzzlet.stage.kit.look import WHITE, Rgba
from puzzlet.stage.kit.painter import Point
from puzzlet.stage.kit.sprites import Picture, Sprite

# Alpha is blended apart, so that what is drawn on a clear `Surface` can be laid over anything.
_OVER = gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA
_GLOW = gl.SRC_ALPHA, gl.ONE, gl.ZERO, gl.ONE


@cache
def _atlas(context: arcade.ArcadeContext) -> arcade.DefaultTextureAtlas:
    """Large from the start: growing would copy it in the middle of an animation."""
    return arcade.DefaultTextureAtlas((2048, 2048), ctx=context)


class _Snapshot(NamedTuple):
    setting: object
    slots: NDArray[np.float32]
    """For each slot of the buffers: x, y, depth, angle, width, height, texture and colour, or else zeros."""
    order: NDArray[np.int32]
    boxes: Boxes
    covers: Boxes


class Layer(arcade.SpriteList[Sprite]):
    """Sprites that are drawn in one call, in the order added. With `screen`, they are placed and sized in
    points from the centre of the board's rectangle. With `glow`, they add light. The lowest layers, if
    they are `still`, are painted once and copied under whatever moves over them. So is the picture up to a
    layer that is `kept`, at the cost of one more copy whenever that changes."""

    def __init__(
        self,
        camera: Camera,
        *,
        screen: bool = False,
        glow: bool = False,
        still: bool = False,
        kept: bool = False,
    ) -> None:
        super().__init__(lazy=True, atlas=_atlas(arcade.get_window().ctx))
        self._camera, self._screen, self._glow, self._still = camera, screen, glow, still
        self._kept, self._detail = kept, camera.detail(screen)
        self._noted: _Snapshot | None = None
        self._edited = True

    def add(
        self, picture: Picture, at: Point = (0, 0), *, color: Rgba = WHITE, angle: float = 0, grow: float = 1
    ) -> Sprite:
        """A new sprite. `color` tints it. `sprite.kill()` takes it away."""
        sprite = Sprite(picture, self._detail, float(at[0]), float(at[1]), angle)
        if color != WHITE:
            sprite.color = color
        if grow != 1:
            sprite.grow = grow
        self.append(sprite)
        return sprite

    def empty(self) -> None:
        """Take every sprite away. Unlike `clear`, this keeps the buffers on the graphics card."""
        while self:
            self.pop()

    def draw(self, **options: object) -> None:
        if not self or not self.visible:
            return
        if (detail := self._camera.detail(self._screen)) != self._detail:
            self._detail = detail
            for sprite in self:
                sprite.repaint(detail)
        self._edited |= (
            self._sprite_pos_angle_changed
            or self._sprite_size_changed
            or self._sprite_color_changed
            or self._sprite_texture_changed
            or self._sprite_index_changed
        )
        if self._camera.strokes is not None:
            self._camera.strokes.append(self._stroke())
        else:
            with self._camera.on_screen() if self._screen else nullcontext():
                self._render()

    def _render(self) -> None:
        super().draw(blend_function=_GLOW if self._glow else _OVER)

    def _render_upside_down(self, bounds: Bounds) -> None:
        left, bottom, right, top = bounds
        with projected((left, top, right, bottom)):
            self._render()

    def _stroke(self) -> Stroke:
        bounds = self._camera.in_points if self._screen else self._camera.visible
        old, setting, changed = self._noted, (bounds, self.color), NOTHING
        new = old
        if old is None or self._edited or old.setting != setting:
            new = self._noted = self._snapshot(bounds, setting)
            changed, self._edited = _differences(old, new) if old else new.covers, False
        assert new
        return Stroke(
            self, new.covers, changed, partial(self._render_upside_down, bounds), self._still, self._kept
        )

    def _snapshot(self, bounds: Bounds, setting: object) -> _Snapshot:
        """Read from arcade's own buffers, which is far quicker than asking each sprite."""
        self.initialize()
        count = self._buf_capacity
        buffers = (
            self._sprite_pos_angle_data,
            self._sprite_size_data,
            self._sprite_texture_data,
            self._sprite_color_data,
        )
        every = np.hstack([np.array(each, np.float32).reshape(count, -1) for each in buffers])
        order = np.array(self._sprite_index_data[: len(self)], np.int32)
        order = order[every[order, -1] > 0]
        slots = np.zeros_like(every)
        slots[order] = every[order]
        angle, size = np.radians(slots[:, 3:4]), np.abs(slots[:, 4:6])
        reach = (size * np.abs(np.cos(angle)) + size[:, ::-1] * np.abs(np.sin(angle))) / 2
        left, bottom, right, top = bounds
        corners = np.hstack([slots[:, :2] - reach, slots[:, :2] + reach])
        boxes = ((corners - (left, bottom) * 2) / ((right - left, top - bottom) * 2) * 2 - 1).astype(
            np.float32
        )
        return _Snapshot(setting, slots, order, boxes, boxes[order])


def _differences(old: _Snapshot, new: _Snapshot) -> Boxes:
    if old.setting != new.setting or old.slots.shape != new.slots.shape:
        return np.concatenate([old.covers, new.covers])
    differs = (old.slots != new.slots).any(axis=1)
    before, after = old.order[~differs[old.order]], new.order[~differs[new.order]]
    differs[after[before != after]] = True
    return np.concatenate([old.covers[differs[old.order]], new.covers[differs[new.order]]])
