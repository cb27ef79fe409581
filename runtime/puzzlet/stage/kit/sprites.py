"""Pictures that are painted at whatever size they are seen, and the sprites that show them."""

import math
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.kit.look import WHITE, Look, Rgba
from puzzlet.stage.kit.painter import Painter, Point
from puzzlet.stage.kit.text import one_line, width_of
from puzzlet.stage.platform.painting import Image

if TYPE_CHECKING:
    from puzzlet.stage.kit.layer import Layer

Paint = Callable[[Painter], object]

_LARGEST_SIDE = 1536
_MEASURED_AT = 256
_SIZED_IN_POINTS = 6
"""Words so large are for the screen. They get even sides, so that they can lie on whole pixels."""


class Picture:
    """Something to show, of a size in board units. It is painted when it is first seen at each size."""

    def __init__(self, look: Look, key: Hashable, size: Point, paint: Paint) -> None:
        self._look, self._key, self.size, self._paint = look, key, size, paint
        self._last: tuple[float, Bitmap] | None = None

    def bitmap(self, detail: float) -> Bitmap:
        """The picture at so many pixels a unit."""
        if self._last is None or self._last[0] != detail:
            scale = min(detail, _LARGEST_SIDE / max(self.size))
            pixels = max(2, math.ceil(self.size[0] * scale)), max(2, math.ceil(self.size[1] * scale))
            key = self._key, self.size, pixels
            self._last = detail, self._look.bitmaps.get(key, lambda: self._painted(pixels))
        return self._last[1]

    def pixels(self, detail: float) -> Image:
        """The same as an array."""
        return self.bitmap(detail).image

    def _painted(self, pixels: tuple[int, int]) -> Image:
        painter = Painter(self.size, pixels, self._look.font)
        self._paint(painter)
        return painter.finished()


class Art:
    """A view's pictures."""

    def __init__(self, look: Look, owner: Hashable) -> None:
        self._look, self._owner = look, hash(owner)
        self._pictures: dict[Hashable, Picture] = {}

    def picture(self, key: Hashable, size: float | Point, paint: Paint, image: str | None = None) -> Picture:
        """The picture of this key, which must hold all that `paint` depends on but the look and the tiling:
        other boards share it. If the theme has an image of the name `image`, that is shown instead."""
        if key not in self._pictures:
            sides = (float(size[0]), float(size[1])) if isinstance(size, tuple) else (float(size),) * 2
            file = self._look.theme.images.get(image or "")
            painting: Paint = (lambda painter: painter.image(file)) if file else paint
            self._pictures[key] = Picture(self._look, (self._owner, key), sides, painting)
        return self._pictures[key]

    def text(
        self,
        text: str,
        size: float,
        color: Rgba = WHITE,
        outline: Rgba | None = None,
        *,
        room: float = math.inf,
    ) -> Picture:
        """One line of words, `size` units to the em, cut short if it is wider than `room`."""
        # With a little to spare: hinting makes a line wider at some sizes than at others.
        line, font, scale = one_line(text), self._look.font, size / _MEASURED_AT * 1.02
        while len(line) > 1 and width_of(line, _MEASURED_AT, font) * scale > room:
            line = line[:-2] + "…"

        def paint(painter: Painter) -> None:
            if outline:
                painter.text(line, (0, 0), size, outline, stroke=size * 0.09)
            painter.text(line, (0, 0), size, color)

        width, height = width_of(line, _MEASURED_AT, font) * scale + size * 0.4, size * 1.5
        if size >= _SIZED_IN_POINTS:
            width, height = math.ceil(width / 2) * 2, math.ceil(height / 2) * 2
        return Picture(self._look, ("text", line, size, color, outline), (width, height), paint)


class Sprite:
    """A picture in a layer. Set any of these, and the layer follows."""

    picture: Picture
    center_x: float
    center_y: float
    angle: float
    """Degrees clockwise."""
    rgb: tuple[int, ...]
    alpha: int
    visible: bool
    grow: float
    """Its size, as a multiple of its picture's."""
    stretch: Point
    """Further multiples of its width and its height."""
    layer: "Layer | None"

    def __init__(self, picture: Picture, at: Point, color: Rgba, angle: float, grow: float) -> None:
        vars(self).update(
            picture=picture, center_x=float(at[0]), center_y=float(at[1]), angle=angle, grow=grow
        )
        vars(self).update(rgb=color[:3], alpha=(*color, 255)[3], visible=True, stretch=(1, 1), layer=None)

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)
        if self.layer is not None:
            self.layer.edited.add(self)

    @property
    def position(self) -> Point:
        return self.center_x, self.center_y

    @position.setter
    def position(self, position: Point) -> None:
        vars(self).update(center_x=float(position[0]), center_y=float(position[1]))

    @property
    def color(self) -> Rgba:
        """The tint, with `alpha`. Setting one of three parts leaves that as it is."""
        return self.rgb[0], self.rgb[1], self.rgb[2], self.alpha

    @color.setter
    def color(self, color: Rgba) -> None:
        vars(self).update(rgb=color[:3], alpha=(*color, self.alpha)[3])

    @property
    def size(self) -> Point:
        (width, height), (across, up) = self.picture.size, self.stretch
        return width * across * self.grow, height * up * self.grow

    def kill(self) -> None:
        """Take it out of its layer, if it is in one."""
        if self.layer is not None:
            self.layer.remove(self)

    remove_from_sprite_lists = kill

    def row(self, detail: float) -> tuple[float, ...]:
        """It as a quad. One that cannot be seen has no size, so that it costs nothing."""
        # It is held here, since the picture may be asked for another size before this is drawn.
        bitmap = vars(self)["_bitmap"] = self.picture.bitmap(detail)
        width, height = self.size if self.visible and self.alpha > 0 else (0, 0)
        place = self.center_x, self.center_y, width / 2, -height / 2, -math.radians(self.angle)
        return *place, 0, 0, 0, *self.rgb, self.alpha, *bitmap.painted_part, bitmap.serial
