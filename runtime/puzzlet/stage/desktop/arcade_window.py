"""An arcade window that draws only when there is something new. The game and the editor both use it."""

import sys
import time
from collections.abc import Callable
from typing import Any

import arcade
import pyglet

from puzzlet import built
from puzzlet.stage.desktop import cocoa
from puzzlet.stage.desktop.icon import icon_image
from puzzlet.stage.desktop.keyboard import Keyboard
from puzzlet.stage.platform import key
from puzzlet.stage.platform.window import LONGEST_STEP, Show

FRAME = 1 / 60
_IDLE = 1 / 25
_SHARE_OF_HEIGHT = 0.9
"""Of the screen's. The rest is for the title bar, and the task bar or the Dock."""
_WAKING = ("on_file_drop", "on_key_press", "on_mouse", "on_resize", "on_expose")


class ArcadeWindow(arcade.Window):
    touch, can_quit = False, True
    system: str = sys.platform
    _show: Show | None = None
    _idle = False
    _last = _due = 0.0

    def __init__(self, size: tuple[int, int], title: str, visible: bool) -> None:
        self._keyboard = Keyboard(self.system, lambda: cocoa.application().currentEvent().keyCode())
        # Multisampling makes a software frame much slower. Edges are smoothed as they are painted.
        super().__init__(*size, title, resizable=True, antialiasing=False, visible=visible)
        self.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon_image(built.icon(), 64).tobytes()))

    def _create(self) -> None:
        # arcade does not pass on pyglet's `file_drops`, which has to be set before the system's window is made.
        self._file_drops = True
        super()._create()

    def set_update_rate(self, rate: float) -> None:
        """This is where arcade starts a loop of its own, which would draw every frame, wanted or not."""

    def draw(self, dt: float) -> None:
        """pyglet calls this while Windows drags the window. It would show a frame that nothing has drawn."""

    def fit(self, size: tuple[int, int], least: tuple[int, int]) -> None:
        # Cocoa measures in points. X11 measures in pixels, and so does Windows, except in `set_size`.
        ratio = 1 if self.system == "darwin" else self.get_pixel_ratio()
        room = self.screen.width / ratio, _SHARE_OF_HEIGHT * self.screen.height / ratio
        width, height = map(min, size, room)
        self.set_minimum_size(int(min(least[0], width) * ratio), int(min(least[1], height) * ratio))
        ratio = 1 if self.system == "win32" else ratio
        self.set_size(int(width * ratio), int(height * ratio))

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
        # On an M1 Mac, pyglet's loop is a timer of this interval. With none it would fire every 0.1 ms.
        is_timer = type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"
        try:
            if self.system == "darwin":
                cocoa.remove_quit_item(cocoa.application())
            pyglet.app.run(FRAME / 2 if is_timer else None)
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
