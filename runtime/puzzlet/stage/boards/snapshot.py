"""Drawing a scene into an image."""

from collections.abc import Callable

import arcade
from PIL import Image

from puzzlet.engine.game import Game
from puzzlet.stage.boards.scene_view import Arrangement
from puzzlet.stage.kit import Look, Rgba


class Canvas:
    """A framebuffer that can be read back."""

    def __init__(self, pixels: tuple[int, int]) -> None:
        context = arcade.get_window().ctx
        self._buffer = context.framebuffer(color_attachments=[context.texture(pixels)])

    def capture(self, draw: Callable[[], object], background: Rgba = (0, 0, 0, 0)) -> Image.Image:
        """An RGB image on a solid background, and otherwise an RGBA one."""
        with self._buffer.activate():
            self._buffer.clear(color=background)
            draw()
        data, size = self._buffer.read(components=4), self._buffer.size
        mode, stored = ("RGB", "RGBX") if background[3] == 255 else ("RGBA", "RGBa")
        return Image.frombytes(mode, size, data, "raw", stored, 0, -1)


def thumbnail(game: Game, pixels: tuple[int, int], look: Look) -> Image.Image:
    """The game as it is, on a clear ground."""
    scene = Arrangement(game, arcade.LBWH(0, 0, *(side / look.pixel_ratio for side in pixels)), look)
    return Canvas(pixels).capture(scene.draw)
