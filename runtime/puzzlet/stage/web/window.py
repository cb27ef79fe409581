"""The page's canvas, `#stage`, as a window. It tells the page `puzzlet-frame` once, or `puzzlet-failed`."""

from collections.abc import Callable
from typing import Any, cast

from pyodide.ffi import create_proxy

from puzzlet.stage import platform
from puzzlet.stage.platform import key
from puzzlet.stage.platform.window import LONGEST_STEP, NoWindow, OpenWindow, Show
from puzzlet.stage.web.glue import script
from puzzlet.stage.web.gpu import WebGpu
from puzzlet.stage.web.touch import Touches

_MOST_PIXELS_IN_A_POINT = 2
"""A phone's third costs twice the painting and the memory, and can hardly be seen."""
_IDLE = 1 / 25
_BUTTONS = {1: key.MOUSE_LEFT, 2: key.MOUSE_RIGHT, 4: key.MOUSE_MIDDLE}
_MODIFIERS = key.MOD_SHIFT, key.MOD_CTRL, key.MOD_ALT, key.MOD_COMMAND
_SYMBOLS = {name: symbol for symbol, name in sorted(key.NAMES.items(), reverse=True)}
_LEFT_TO_THE_BROWSER = {f"f{number}" for number in range(2, 13)}


def _modifiers(held: tuple[bool, ...]) -> int:
    return sum(bit for bit, is_held in zip(_MODIFIERS, held, strict=True) if is_held)


def _symbol(typed: str, code: str) -> int | None:
    """A key is known by what it types or else, as in a layout with no Latin letters, by its place."""
    name = typed.lower().removeprefix("arrow")
    if len(name) == 1 and name.isascii():
        return ord(name)
    if name in _LEFT_TO_THE_BROWSER:
        return None
    return _SYMBOLS.get(name) or _SYMBOLS.get(code.removeprefix("Key").removeprefix("Digit").lower())


class PageWindow:
    can_quit = False

    def __init__(self, size: tuple[int, int], title: str, *, visible: bool = True) -> None:
        self._page = script("window")(create_proxy(lambda name, *event: getattr(self, name)(*event)))
        try:
            self._gpu = cast(WebGpu, platform.current.gpu)
        except NoWindow:
            self._page.fail("webgl")
            raise
        self.touch = bool(self._page.hasFingers)
        self._handlers: list[Any] = []
        self._touches = Touches(self.send)
        self._mouse, self._buttons = (0.0, 0.0), 0
        self._now = self._updated = 0.0
        self._idle = False
        self._resize(self._page.canvas.clientWidth, self._page.canvas.clientHeight, self._page.ratio)
        self.set_caption(title)

    def _resize(self, width: int, height: int, ratio: float) -> None:
        self._measures, self._ratio = (width, height, ratio), min(ratio, _MOST_PIXELS_IN_A_POINT)
        self.size = self.width, self.height = max(width, 1), max(height, 1)
        self._page.canvas.width, self._page.canvas.height = self.get_framebuffer_size()
        self._gpu.aim_at_canvas(self.get_framebuffer_size())

    @property
    def fullscreen(self) -> bool:
        return bool(getattr(self._page.document, "fullscreenElement", None))

    def get_framebuffer_size(self) -> tuple[int, int]:
        return max(round(self.width * self._ratio), 1), max(round(self.height * self._ratio), 1)

    def get_pixel_ratio(self) -> float:
        return self._ratio

    def fit(self, size: tuple[int, int], least: tuple[int, int]) -> None:
        """The page decides."""

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._page.fullscreen(fullscreen)

    def set_caption(self, caption: str) -> None:
        self._page.document.title = caption

    def push_handlers(self, handler: Any) -> None:
        self._handlers.insert(0, handler)

    def remove_handlers(self, handler: Any) -> None:
        self._handlers.remove(handler)

    def play(self, show: Show, then: Callable[[], object]) -> None:
        # A page never quits. `then` is kept only so that what it would close is not collected.
        self._show, self._then = show, then
        self._page.start()

    def quit(self) -> None:
        self.set_fullscreen(False)

    close = quit

    # The page calls these.

    def send(self, name: str, *arguments: float) -> Any:
        """Call the handlers, until one gives an answer."""
        if self._idle:
            # The time that was slept through belongs before this input, not to the motion that it starts.
            self._idle = False
            self._advance()
        answers = (getattr(each, name)(*arguments) for each in self._handlers if hasattr(each, name))
        return next(filter(None, answers), None)

    def _advance(self) -> bool:
        before, self._updated = self._updated or self._now, self._now
        return self._show.update(min(self._now - before, LONGEST_STEP))

    def frame(self, now: float, width: int, height: int, ratio: float) -> bool:
        """Returns whether it drew."""
        before, self._now = self._now, now
        self._touches.tick(min(now - before, _IDLE * 2))
        if (width, height, ratio) != self._measures:
            self._resize(width, height, ratio)
            self.send("on_resize", *self.size)
            self.send("on_expose")
        if self._idle and now - self._updated < _IDLE:
            return False
        self._idle = not self._advance()
        if not self._idle:
            # Chromium clears the canvas at a frame's first drawing, which would wipe out any copy before that.
            self._gpu.clear((0, 0, 0, 255))
            self._show.draw()
        return not self._idle

    def pointer(self, action: str, finger: int, x: float, down: float, buttons: int, *held: bool) -> None:
        y = self.height - down
        if action == "down":
            self.touch = finger >= 0
        if finger < 0:
            self._use_mouse(action, x, y, buttons, _modifiers(held))
        elif action == "down":
            self._touches.down(finger, x, y)
        elif action == "move":
            self._touches.move(finger, x, y)
        else:
            self._touches.up(finger, cancelled=action != "up")

    def _use_mouse(self, action: str, x: float, y: float, buttons: int, modifiers: int) -> None:
        dx, dy, self._mouse = x - self._mouse[0], y - self._mouse[1], (x, y)
        changed, self._buttons = buttons ^ self._buttons, buttons
        # A second button is reported as a move.
        for bit, button in _BUTTONS.items():
            if changed & bit:
                self.send("on_mouse_press" if buttons & bit else "on_mouse_release", x, y, button, modifiers)
        if action == "leave":
            self.send("on_mouse_leave", x, y)
        elif buttons and not changed:
            down = sum(button for bit, button in _BUTTONS.items() if buttons & bit)
            self.send("on_mouse_drag", x, y, dx, dy, down, modifiers)
        elif not changed:
            self.send("on_mouse_motion", x, y, dx, dy)

    def wheel(self, x: float, down: float, across: float, by: float, unit: int, is_pinch: bool) -> None:
        # A notch is 100 pixels, 3 lines or a page. A touchpad's pinch comes as a wheel with Ctrl, in small steps.
        notch = 25 if is_pinch and abs(by) < 50 and not unit else (100, 3, 1)[unit]
        self.send("on_mouse_scroll", x, self.height - down, across / notch, -by / notch)

    def key_down(self, typed: str, code: str, is_repeat: bool, *held: bool) -> bool:
        """Returns whether the browser should do nothing more with it."""
        symbol, modifiers = _symbol(typed, code), _modifiers(held)
        if symbol is None or (modifiers & ~key.MOD_SHIFT and symbol not in (key.Z, key.Y)):
            return False
        if not is_repeat:
            self.send("on_key_press", symbol, modifiers)
        elif key.LEFT <= symbol <= key.DOWN:
            self.send("on_key_repeat", symbol)
        return True

    def away(self) -> None:
        self.send("on_deactivate")


def service() -> OpenWindow:
    return PageWindow
