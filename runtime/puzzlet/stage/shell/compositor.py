"""Putting a frame together at little cost to a software renderer, which pays for every pixel that it shades.

The part of the window that only the interface covers is kept as a picture, and only its changes are drawn.
That is the side panel while a board is live, and otherwise the whole window.
"""

from pathlib import Path

import arcade
from PIL import Image, ImageOps
from pyglet import gl

from puzzlet.stage.boards.damage_cache import Easel
from puzzlet.stage.kit import Rgba
from puzzlet.stage.shell.screen import Screen
from puzzlet.stage.widgets.quads import Quads
from puzzlet.stage.widgets.ui import Ui

_LARGEST_BACKDROP = 2040


def _clear(color: Rgba) -> None:
    """Not `Window.clear`, which also clears a depth buffer that nothing here uses."""
    gl.glClearColor(*(part / 255 for part in color))
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)


class Compositor:
    def __init__(self, window: arcade.Window, ui: Ui) -> None:
        self._window, self._ui = window, ui
        self._kept: Easel | None = None
        self._backdrop: Easel | None = None

    def forget(self) -> None:
        """What lies under the kept picture has changed."""
        self._kept = None

    def draw(self, screen: Screen, board_is_live: bool) -> None:
        ui, (width, height) = self._ui, self._ui.pixels
        panel = round(screen.open_area(ui).x * ui.scale)
        kept = panel if board_is_live and panel else width
        key = ui.look, ui.pixels, panel, kept
        self._window.ctx.screen.use()
        self._kept = self._kept if self._kept and self._kept.key == key else None
        if kept < width or not self._kept:
            self._draw_ground(0 if self._kept else panel)
            screen.draw()
        if kept < width:
            self._aim(kept, width)
            ui.quads.draw(ui.pixels)
        self._aim(0, kept)
        self._kept = self._kept or Easel((kept, height), key)
        self._kept.paint([ui.quads.stroke(ui.pixels)])
        self._kept.show()
        self._aim(0, width)

    def _aim(self, left: int, right: int) -> None:
        """Draw between two columns of pixels. arcade takes points, and rounds them down to pixels."""
        pixels, ratio = (left, 0, right - left, self._ui.pixels[1]), self._window.get_pixel_ratio()
        self._window.ctx.screen.viewport = tuple((each + 0.5) / ratio for each in pixels)

    def _draw_ground(self, panel: int) -> None:
        ui = self._ui
        self._aim(0, ui.pixels[0])
        _clear(ui.colors.background)
        if path := ui.look.theme.images.get("background"):
            if not self._backdrop or self._backdrop.key != (ui.look, ui.pixels):
                self._draw_image(path)
                self._backdrop = Easel(ui.pixels, (ui.look, ui.pixels))
                self._backdrop.paint([])
            self._backdrop.show()
        if panel:
            self._aim(0, panel)
            _clear(ui.colors.panel)
            self._aim(0, ui.pixels[0])

    def _draw_image(self, path: Path) -> None:
        pixels, quads = self._ui.pixels, Quads(self._window.ctx)
        width, height = (round(side * min(1, _LARGEST_BACKDROP / max(pixels))) for side in pixels)
        try:
            with Image.open(path) as image:
                cover = ImageOps.fit(image.convert("RGBA"), (width, height))
        except OSError:
            return  # It has changed since it was checked. The reload that follows says what is wrong.
        quads.add((0, 0, *pixels), (1, 1, 1, 1), quads.region(path, lambda: cover))
        quads.draw(pixels)
