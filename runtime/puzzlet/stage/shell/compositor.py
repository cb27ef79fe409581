"""Putting a frame together at little cost to a software renderer, which pays for every pixel that it shades.

The part of the window that only the interface covers is kept as a picture, and only its changes are drawn.
That is the side panel while a board is live, and otherwise the whole window.
"""

from contextlib import AbstractContextManager, suppress

from puzzlet.stage import platform
from puzzlet.stage.boards.damage_cache import DamageCache
from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.kit.quads import cover
from puzzlet.stage.shell.screen import Screen
from puzzlet.stage.widgets.ui import Ui

_LARGEST_BACKDROP = 2040


class Compositor:
    def __init__(self, ui: Ui) -> None:
        self._gpu, self._ui = platform.current.gpu, ui
        self._kept: DamageCache | None = None
        self._backdrop: DamageCache | None = None

    def forget(self) -> None:
        """What lies under the kept picture has changed."""
        self._kept = None

    def draw(self, screen: Screen, board_is_live: bool) -> None:
        ui, (width, height) = self._ui, self._ui.pixels
        panel = round(screen.open_area(ui).x * ui.scale)
        kept = panel if board_is_live and panel else width
        key = ui.look, ui.pixels, panel, kept
        self._kept = self._kept if self._kept and self._kept.key == key else None
        if kept < width or not self._kept:
            with self._columns(0, width):
                self._draw_ground(0 if self._kept else panel)
                screen.draw()
        if kept < width:
            with self._columns(kept, width):
                ui.shapes.draw(height)
        with self._columns(0, kept):
            self._kept = self._kept or DamageCache((kept, height), key)
            self._kept.paint([ui.shapes.command(height)])
            self._kept.show()

    def _columns(self, left: int, right: int) -> AbstractContextManager[None]:
        return self._gpu.drawing(viewport=(left, 0, right, self._ui.pixels[1]))

    def _draw_ground(self, panel: int) -> None:
        ui = self._ui
        self._gpu.clear(ui.colors.background)
        if path := ui.look.theme.images.get("background"):
            if not self._backdrop or self._backdrop.key != (ui.look, ui.pixels):
                width, height = (
                    round(side * min(1, _LARGEST_BACKDROP / max(ui.pixels))) for side in ui.pixels
                )
                # The file may have changed since it was checked. The reload that follows says what is wrong.
                with suppress(OSError):
                    cover(Bitmap(platform.current.painting.resized(path, (width, height), crop=True)))
                self._backdrop = DamageCache(ui.pixels, (ui.look, ui.pixels))
                self._backdrop.paint([])
            self._backdrop.show()
        if panel:
            with self._columns(0, panel):
                self._gpu.clear(ui.colors.panel)
