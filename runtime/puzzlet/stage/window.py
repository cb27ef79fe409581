"""Opening a window, or saying what is missing; and a loop that draws only when there is something new."""

import time
from typing import TYPE_CHECKING, Protocol

from puzzlet.faults import PuzzletError, printable
from puzzlet.plugin.kernels import Policy

if TYPE_CHECKING:
    import arcade

FRAME = 1 / 60
_IDLE = 1 / 25
_LONGEST_STEP = 0.5


class NoWindow(PuzzletError):
    """This machine cannot show a window."""


def open_window(size: tuple[int, int], title: str, *, visible: bool = True) -> "arcade.Window":
    """Call this before importing anything that imports arcade, which fails if OpenGL is not installed."""
    Policy.may_compile = False
    without = "`puzzlet run`, `check` and `solve` work without a window."
    import pyglet

    # Otherwise each OpenGL call is followed by another that asks for errors.
    pyglet.options.debug_gl = False
    try:
        import arcade
    except ImportError as error:
        message = "Puzzlet needs OpenGL 3.3, and its libraries are missing. On Debian, install libgl1 and libglu1-mesa."
        raise NoWindow(f"{message} ({error})\n{without}") from None
    try:
        pyglet.display.get_display()
    except Exception as error:  # Each platform has its own kind.
        message = "There is no display to open a window on. Run this on a desktop, or set DISPLAY."
        raise NoWindow(f"{message} ({error})\n{without}") from None
    try:
        # Multisampling makes a software frame much slower. Edges are smoothed as they are painted.
        window = arcade.Window(*size, printable(title), resizable=True, antialiasing=False, visible=visible)
    except (
        arcade.application.NoOpenGLException,
        pyglet.window.WindowException,
        pyglet.gl.ContextException,
        pyglet.gl.ConfigException,
    ) as error:
        message = "Puzzlet needs OpenGL 3.3, which this display lacks. Update its driver, or install Mesa."
        raise NoWindow(f"{message} ({error})\n{without}") from None
    window.set_icon(pyglet.image.ImageData(64, 64, "RGBA", _icon()))
    return window


def _icon() -> bytes:
    from PIL import Image, ImageDraw

    image = Image.new("RGBA", (256, 256))
    for index, color in enumerate(("#43d17f", "#459fff", "#ff5d62", "#ffd04a")):
        x, y = 12 + index % 2 * 124, 12 + index // 2 * 124
        ImageDraw.Draw(image).rounded_rectangle((x, y, x + 108, y + 108), 30, color)
    return image.reduce(4).tobytes()


class Show(Protocol):
    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is something new to draw."""

    def draw(self) -> None: ...


class Loop:
    """Runs at the frame rate while anything moves, and otherwise only looks now and then for news."""

    def __init__(self, window: "arcade.Window", show: Show) -> None:
        import pyglet

        self._window, self._show, self._clock = window, show, pyglet.clock.get_default()
        self._last = self._due = time.perf_counter()
        self._idle = False
        # arcade's own loop would draw every frame, wanted or not.
        self._clock.unschedule(window._dispatch_frame)
        events = ("on_key_press", "on_mouse_press", "on_mouse_release", "on_mouse_motion", "on_mouse_drag")
        window.push_handlers(
            **dict.fromkeys((*events, "on_mouse_scroll", "on_resize", "on_expose"), self._wake)
        )

    def run(self) -> None:
        import pyglet

        self._clock.schedule_once(self._tick, 0)
        pyglet.app.run(None)
        self._clock.unschedule(self._tick)

    def _advance(self) -> bool:
        before, self._last = self._last, time.perf_counter()
        # After a stall or a sleep, a timed game must not leap ahead.
        return self._show.update(min(self._last - before, _LONGEST_STEP))

    def _wake(self, *_: object) -> None:
        if self._idle:
            # The time that was slept through belongs before this input, not to the motion that it starts.
            self._idle = False
            self._advance()
            self._clock.unschedule(self._tick)
            self._clock.schedule_once(self._tick, 0)
            self._due = self._last

    def _tick(self, _: float) -> None:
        if self._window.closed:
            return
        self._idle = not self._advance()
        if not self._idle:
            self._window.switch_to()
            self._show.draw()
            self._window.flip()
        now = time.perf_counter()
        self._due = max(self._due + (_IDLE if self._idle else FRAME), now)
        self._clock.schedule_once(self._tick, self._due - now)
