"""Putting a frame together at little cost to a software renderer, which pays for every pixel that it shades.

The part of the window that only the interface covers is kept as a picture, and only its changes are drawn.
That is the panel while a board is live, and otherwise the whole window.
"""

from contextlib import suppress
from pathlib import Path

from puzzlet.stage import platform
from puzzlet.stage.boards.damage_cache import DamageCache
from puzzlet.stage.kit import Image, faded
from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.kit.quads import cover
from puzzlet.stage.shell.screen import Screen
from puzzlet.stage.widgets.ui import Ui

_LARGEST_BACKDROP = 2040


class Compositor:
    """Draws the ground, the screen's boards and the interface, in that order."""

    def __init__(self, ui: Ui) -> None:
        self._gpu, self._ui = platform.current.gpu, ui
        self._kept: DamageCache | None = None
        self._ground: DamageCache | None = None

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
                self._draw_ground(backdrop, under_boards=bool(panel))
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

    def _draw_ground(self, backdrop: Path | None, under_boards: bool) -> None:
        """Under boards, a backdrop is toned down to suit the theme. A theme's own background never is."""
        ui, look = self._ui, self._ui.look
        backdrop = None if look.theme.outlines else backdrop
        path = backdrop or look.theme.images.get("background")
        if path and self._ground and self._ground.key == (look, ui.pixels, path, under_boards):
            self._ground.show()
            return
        self._gpu.clear(ui.colors.background)
        if path:
            width, height = (round(side * min(1, _LARGEST_BACKDROP / max(ui.pixels))) for side in ui.pixels)
            # The file may have changed since it was checked. The reload that follows says what is wrong.
            with suppress(OSError):
                image = platform.current.painting.resized(path, (width, height), crop=True)
                cover(Bitmap(image))
                if backdrop and under_boards:
                    cover(faded(ui.colors.background, _veil(image, look.dark)))
            self._ground = DamageCache(ui.pixels, (look, ui.pixels, path, under_boards))


def _veil(image: Image, is_dark: bool) -> float:
    """How much of the theme's background must lie over a picture for the theme's words to be read on it."""
    brightness = float(image[::16, ::16, :3].mean()) / 255
    distance = brightness if is_dark else 1 - brightness
    return max(0.2, 1 - (0.3 if is_dark else 0.2) / max(distance, 0.01))
