"""An arcade window that draws only when there is something new. The game and the editor both use it."""

import sys
import time
from collections.abc import Callable
from typing import Any

import arcade
import pyglet
from PIL import Image, ImageDraw

from puzzlet.stage.desktop.keyboard import Keyboard
from puzzlet.stage.platform import key
from puzzlet.stage.platform.window import LONGEST_STEP, Show

FRAME = 1 / 60
_IDLE = 1 / 25
_WAKING = ("on_key_press", "on_mouse", "on_resize", "on_expose")


def _icon() -> bytes:
    image = Image.new("RGBA", (256, 256))
    for index, color in enumerate(("#43d17f", "#459fff", "#ff5d62", "#ffd04a")):
        x, y = 12 + index % 2 * 124, 12 + index // 2 * 124
        ImageDraw.Draw(image).rounded_rectangle((x, y, x + 108, y + 108), 30, color)
    return image.reduce(4).tobytes()


class ArcadeWindow(arcade.Window):
    touch, can_quit = False, True
    _show: Show | None = None
    _idle = False
    _last = _due = 0.0

    def __init__(self, size: tuple[int, int], title: str, visible: bool) -> None:
        self._keyboard = Keyboard(sys.platform)
        # Multisampling makes a software frame much slower. Edges are smoothed as they are painted.
        super().__init__(*size, title, resizable=True, antialiasing=False, visible=visible)
        self.set_icon(pyglet.image.ImageData(64, 64, "RGBA", _icon()))

    def set_update_rate(self, rate: float) -> None:
        """This is where arcade starts a loop of its own, which would draw every frame, wanted or not."""

    def fit(self, size: tuple[int, int], least: tuple[int, int]) -> None:
        screen, ratio = self.screen, self.get_pixel_ratio()
        share = min(1, screen.width / size[0] / ratio, 0.9 * screen.height / size[1] / ratio)
        self.set_size(int(size[0] * share), int(size[1] * share))
        self.set_minimum_size(*least)

    def dispatch_event(self, *event: Any) -> None:
        if self._idle and event[0].startswith(_WAKING):
            # The time that was slept through belongs before this input, not to the motion that it starts.
            self._idle = False
            self._advance()
            pyglet.clock.unschedule(self._tick)
            pyglet.clock.schedule_once(self._tick, 0)
            self._due = self._last
        for each in self._keyboard.events(*event):
            super().dispatch_event(*each)
        if event[:2] == ("on_key_release", key.TAB):
            # On X11, if Shift came up first, pyglet would think Tab still down, and drop its next press.
            getattr(self, "pressed_keys", set()).discard(pyglet.window.key.user_key(23))

    def play(self, show: Show, then: Callable[[], object] = lambda: None) -> None:
        """Run at the frame rate while anything moves, and otherwise only look now and then for news."""
        self._show = show
        self._last = self._due = time.perf_counter()
        pyglet.clock.schedule_once(self._tick, 0)
        try:
            pyglet.app.run(None)
        finally:
            pyglet.clock.unschedule(self._tick)
            self._show, self._idle = None, False
            then()

    def quit(self) -> None:
        pyglet.app.exit()

    def _advance(self) -> bool:
        assert self._show
        before, self._last = self._last, time.perf_counter()
        return self._show.update(min(self._last - before, LONGEST_STEP))

    def _tick(self, _: float) -> None:
        if self.closed or not self._show:
            return
        self._idle = not self._advance()
        if not self._idle:
            self.switch_to()
            self._show.draw()
            self.flip()
        now = time.perf_counter()
        self._due = max(self._due + (_IDLE if self._idle else FRAME), now)
        pyglet.clock.schedule_once(self._tick, self._due - now)


ArcadeWindow.register_event_type("on_key_repeat")
