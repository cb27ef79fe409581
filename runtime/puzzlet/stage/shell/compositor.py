"""Putting a frame together at little cost to a software renderer, which pays for every pixel that it shades.

The part of the window that only the interface covers is kept as a picture, and only its changes are drawn.
That is the panel while a board is live, and otherwise the whole window.
"""

from puzzlet.stage import platform
from puzzlet.stage.boards.damage_cache import DamageCache
from puzzlet.stage.boards.ground import Ground
from puzzlet.stage.shell.screen import Screen
from puzzlet.stage.widgets.ui import Ui


class Compositor:
    """Draws the ground, the screen's boards and the interface, in that order."""

    def __init__(self, ui: Ui) -> None:
        self._gpu, self._ui = platform.current.gpu, ui
        self._kept: DamageCache | None = None
        self._ground = Ground()

    def forget(self) -> None:
        """What lies under the kept picture has changed."""
        self._kept = None

    def draw(self, screen: Screen, is_live: bool, is_hidden: bool) -> None:
        """`is_live` says that the screen's boards may move, and `is_hidden` that only its backdrop shows."""
        ui, (width, height) = self._ui, self._ui.pixels
        whole = kept = rest = 0, 0, width, height
        panel = None
        if (box := screen.panel(ui)) and not is_hidden:
            _, _, across, down = ui.in_pixels(box)
            panel = 0, height - down, across, height
            if is_live:
                kept, rest = (
                    panel,
                    (across, 0, width, height) if across < width else (0, 0, width, height - down),
                )
        backdrop = screen.backdrop
        key = ui.look, ui.pixels, panel, kept, backdrop
        self._kept = self._kept if self._kept and self._kept.key == key else None
        if kept != whole or not self._kept:
            with self._gpu.drawing(viewport=whole):
                if not self._ground.draw(ui.look, ui.pixels, backdrop, under_boards=bool(panel)):
                    self._gpu.clear(ui.colors.background)
                if panel and not self._kept:
                    with self._gpu.drawing(viewport=panel):
                        self._gpu.clear(ui.colors.panel)
                if not is_hidden:
                    screen.draw()
        if kept != whole:
            with self._gpu.drawing(viewport=rest):
                ui.shapes.draw(height)
        with self._gpu.drawing(viewport=kept):
            self._kept = self._kept or DamageCache((kept[2], kept[3] - kept[1]), key)
            self._kept.paint([ui.shapes.command(height)])
            self._kept.show()
