"""Dear ImGui's side of an arcade window: its context, and the window's events."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

import arcade
from imgui_bundle import imgui, implot
from pyglet.window import key, mouse

from puzzlet.folders import user_folder, write_atomically

_NAMED_KEYS = {
    key.RETURN: "enter",
    key.NUM_ENTER: "keypad_enter",
    key.PAGEUP: "page_up",
    key.PAGEDOWN: "page_down",
    key.BRACKETLEFT: "left_bracket",
    key.BRACKETRIGHT: "right_bracket",
    **{getattr(key, name.upper()): f"{name}_arrow" for name in ("left", "right", "up", "down")},
}
_BUTTONS = {mouse.LEFT: 0, mouse.RIGHT: 1, mouse.MIDDLE: 2}
_MODIFIERS = {
    key.MOD_CTRL: (imgui.Key.mod_ctrl, (key.LCTRL, key.RCTRL)),
    key.MOD_SHIFT: (imgui.Key.mod_shift, (key.LSHIFT, key.RSHIFT)),
    key.MOD_ALT: (imgui.Key.mod_alt, (key.LALT, key.RALT)),
    key.MOD_COMMAND: (imgui.Key.mod_super, (key.LCOMMAND, key.RCOMMAND)),
}
_CURSORS: dict[int, str] = {
    imgui.MouseCursor_.text_input: arcade.Window.CURSOR_TEXT,
    imgui.MouseCursor_.resize_all: arcade.Window.CURSOR_SIZE,
    imgui.MouseCursor_.resize_ns: arcade.Window.CURSOR_SIZE_UP_DOWN,
    imgui.MouseCursor_.resize_ew: arcade.Window.CURSOR_SIZE_LEFT_RIGHT,
    imgui.MouseCursor_.hand: arcade.Window.CURSOR_HAND,
}


class Event(NamedTuple):
    """Positions are the window's, with y upward."""

    kind: Literal["move", "press", "release", "scroll", "key", "key up", "text", "drop"]
    x: float = 0
    y: float = 0
    code: int = 0
    """The button, the key or the character."""
    modifiers: int = 0
    scroll: tuple[float, float] = (0, 0)
    files: Sequence[str] = ()


class Backend:
    """Events wait in a queue, and a frame takes them up to the first button or key.

    So each click is judged where it happened, and no point of a drag is lost, however slow frames are.
    """

    def __init__(self, window: arcade.Window) -> None:
        self.window = window
        self.waiting: deque[Event] = deque()
        self.events: list[Event] = []
        """Those of this frame."""
        self._context, self._plots = imgui.create_context(), implot.create_context()
        self._cursor: str | None = None
        self._layout_file = user_folder("config") / "editor-panels.ini"
        self.io = io = imgui.get_io()
        io.set_ini_filename("")
        io.config_flags |= imgui.ConfigFlags_.docking_enable
        io.backend_flags |= imgui.BackendFlags_.has_mouse_cursors
        io.config_input_trickle_event_queue = io.config_input_text_cursor_blink = False
        io.config_error_recovery_enable_assert = io.config_error_recovery_enable_tooltip = False
        io.config_error_recovery_enable_debug_log = True
        self._context.debug_log_flags &= ~imgui.internal.DebugLogFlags_.output_to_tty.value
        io.config_windows_move_from_title_bar_only = True
        with suppress(OSError, ValueError):
            imgui.load_ini_settings_from_memory(self._layout_file.read_text("utf-8"))
        platform = imgui.get_platform_io()
        platform.platform_get_clipboard_text_fn = lambda _: window.get_clipboard_text()
        platform.platform_set_clipboard_text_fn = lambda _, text: window.set_clipboard_text(text)
        window.push_handlers(self)

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self.waiting.append(Event("move", x, y))

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.waiting.append(Event("press", x, y, button, modifiers))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.waiting.append(Event("release", x, y, button, modifiers))

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self.waiting.append(Event("scroll", x, y, scroll=(across, up)))

    def on_file_drop(self, x: float, y: float, paths: Sequence[str]) -> None:
        self.waiting.extend([Event("move", x, y), Event("drop", x, y, files=paths)])

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.waiting.append(Event("key", code=symbol, modifiers=modifiers))
        return True  # Otherwise pyglet closes the window on Escape.

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.waiting.append(Event("key up", code=symbol, modifiers=modifiers))

    def on_text(self, text: str) -> None:
        self.waiting.extend(Event("text", code=ord(letter)) for letter in text if letter.isprintable())

    def on_deactivate(self) -> None:
        self.io.clear_input_keys()

    def take_moves(self) -> list[Event]:
        """The events that wait, between two frames, if they are all moves of the mouse."""
        moves = list(self.waiting) if all(event.kind == "move" for event in self.waiting) else []
        for _ in moves:
            self._feed(self.waiting.popleft())
        return moves

    def new_frame(self, seconds: float, takes_key: Callable[[Event], bool]) -> None:
        """A key that `takes_key` has used reaches nothing else."""
        io, self.events = self.io, []
        while self.waiting:
            # A tab takes a click only if the pointer was on it in the frame before.
            if self.events and self.events[-1].kind != self.waiting[0].kind:
                break
            event = self.waiting.popleft()
            if not (event.kind == "key" and takes_key(event)):
                self.events.append(event)
                self._feed(event)
            if event.kind not in ("move", "text"):
                break
        ratio = self.window.get_pixel_ratio()
        io.display_size, io.display_framebuffer_scale = (
            imgui.ImVec2(*self.window.size),
            imgui.ImVec2(ratio, ratio),
        )
        io.delta_time = max(seconds, 1e-4)
        imgui.new_frame()

    def _feed(self, event: Event) -> None:
        io, is_down = self.io, event.kind in ("press", "key")
        if event.kind == "text":
            io.add_input_character(event.code)
        elif event.kind in ("key", "key up"):
            for bit, (modifier, symbols) in _MODIFIERS.items():
                io.add_key_event(modifier, is_down if event.code in symbols else bool(event.modifiers & bit))
            name = _NAMED_KEYS.get(event.code) or key.symbol_string(event.code).lower()
            if known := imgui.Key.__members__.get(name):
                io.add_key_event(known, is_down)
        else:
            io.add_mouse_pos_event(event.x, self.window.height - event.y)
            if event.kind == "scroll":
                io.add_mouse_wheel_event(*event.scroll)
            elif event.code in _BUTTONS:
                io.add_mouse_button_event(_BUTTONS[event.code], is_down)

    def show_cursor(self) -> None:
        if (cursor := _CURSORS.get(imgui.get_mouse_cursor())) != self._cursor:
            self._cursor = cursor
            self.window.set_mouse_cursor(self.window.get_system_mouse_cursor(cursor) if cursor else None)

    def close(self) -> None:
        with suppress(OSError):
            write_atomically(self._layout_file, imgui.save_ini_settings_to_memory().encode())
        self.window.remove_handlers(self)
        implot.destroy_context(self._plots)
        imgui.destroy_context(self._context)
