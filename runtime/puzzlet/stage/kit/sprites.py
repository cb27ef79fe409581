"""Pictures that are painted at whatever size they are seen, and the sprites that show them."""

import itertools
import math
from collections.abc import Callable, Hashable

import arcade
from arcade.hitbox import algo_bounding_box

from puzzlet.stage.kit.lettering import one_line, text_width
from puzzlet.stage.kit.look import WHITE, Look, Rgba
from puzzlet.stage.kit.painter import Painter, Point

Paint = Callable[[Painter], object]

_LARGEST_SIDE = 1536
_PIXELS_KEPT = 1_500_000
_TEXTURES_KEPT = 600
_SIZED_IN_POINTS = 6
"""Words so large are for the screen. They get even sides, so that they can lie on whole pixels."""
_serial = itertools.count()


class Picture:
    def __init__(self, look: Look, key: Hashable, size: Point, paint: Paint) -> None:
        self._look, self._key, self.size, self._paint = look, key, size, paint
        self._last: tuple[float, arcade.Texture] | None = None

    def texture(self, detail: float) -> arcade.Texture:
        """At so many pixels a unit."""
        if self._last is None or self._last[0] != detail:
            self._last = detail, self._painted(min(detail, _LARGEST_SIDE / max(self.size)))
        return self._last[1]

    def _painted(self, detail: float) -> arcade.Texture:
        pixels = max(2, math.ceil(self.size[0] * detail)), max(2, math.ceil(self.size[1] * detail))
        kept, key = self._look.textures, (self._key, self.size, pixels)
        if key in kept:
            kept.move_to_end(key)
            return kept[key]
        painter = Painter(self.size, pixels, self._look.theme.fonts.text)
        self._paint(painter)
        name = f"picture-{next(_serial)}"
        texture = kept[key] = arcade.Texture(
            painter.finished(), hit_box_algorithm=algo_bounding_box, hash=name
        )
        total = sum(each.width * each.height for each in kept.values())
        while total > _PIXELS_KEPT or len(kept) > _TEXTURES_KEPT:
            oldest = kept.popitem(last=False)[1]
            total -= oldest.width * oldest.height
        return texture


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
        line, font = one_line(text), self._look.theme.fonts.text
        while len(line) > 1 and text_width(line, size, font) > room:
            line = line[:-2] + "…"

        def paint(painter: Painter) -> None:
            if outline:
                painter.text(line, (0, 0), size, outline, stroke=size * 0.09)
            painter.text(line, (0, 0), size, color)

        width, height = text_width(line, size, font) + size * 0.4, size * 1.5
        if size >= _SIZED_IN_POINTS:
            width, height = math.ceil(width / 2) * 2, math.ceil(height / 2) * 2
        return Picture(self._look, ("text", line, size, color, outline), (width, height), paint)


class Sprite(arcade.Sprite):
    """Set `position`, `angle` (degrees clockwise), `color`, `alpha`, `visible`, `picture`, `grow` and
    `stretch`. Leave `texture`, `scale` and `size` alone: they follow the zoom."""

    def __init__(self, picture: Picture, detail: float, x: float, y: float, angle: float) -> None:
        texture = picture.texture(detail)
        scale = picture.size[0] / texture.width, picture.size[1] / texture.height
        super().__init__(texture, scale, x, y, angle)
        self._picture, self._detail = picture, detail
        self._grow, self._stretch = 1.0, (1.0, 1.0)

    @property
    def picture(self) -> Picture:
        return self._picture

    @picture.setter
    def picture(self, picture: Picture) -> None:
        if picture is not self._picture:
            self._picture = picture
            self.repaint(self._detail)

    @property
    def grow(self) -> float:
        """Its size, as a multiple of its picture's."""
        return self._grow

    @grow.setter
    def grow(self, grow: float) -> None:
        self._grow = grow
        self._resize()

    @property
    def stretch(self) -> Point:
        """Further multiples of its width and its height."""
        return self._stretch

    @stretch.setter
    def stretch(self, stretch: Point) -> None:
        self._stretch = stretch
        self._resize()

    def repaint(self, detail: float) -> None:
        self._detail = detail
        self.texture = self._picture.texture(detail)
        self._resize()

    def _resize(self) -> None:
        (width, height), (across, up) = self._picture.size, self._stretch
        self.size = width * across * self._grow, height * up * self._grow
