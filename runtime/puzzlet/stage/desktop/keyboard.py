"""Making the key events of X11, Windows and Cocoa the same."""

from collections.abc import Callable, Iterator
from typing import Any

from puzzlet.stage.platform import key

_ARROWS = key.LEFT, key.RIGHT, key.UP, key.DOWN
_USER_KEY_SHIFT = 32
"""pyglet gives a key that it has no name for as the system's own code, shifted up by so many bits."""
_X11_PLACES = {
    23: key.TAB,  # With Shift, it has a name that pyglet does not know.
    **dict(enumerate(b"qwertyuiop", 24)),
    **dict(enumerate(b"asdfghjkl", 38)),
    **dict(enumerate(b"zxcvbnm", 52)),
}
_COCOA_CODES = 0, 11, 8, 2, 14, 3, 5, 4, 34, 38, 40, 37, 46, 45, 31, 35, 12, 15, 1, 17, 32, 9, 13, 7, 16, 6
_COCOA_PLACES = {code: letter for letter, code in enumerate(_COCOA_CODES, key.A)}
_ALT_GR = key.MOD_CTRL | key.MOD_ALT

Event = tuple[Any, ...]


class Keyboard:
    """`system` is `sys.platform`. On Cocoa, `key_code` gives the code of the key that is being handled."""

    def __init__(self, system: str, key_code: Callable[[], int]) -> None:
        self._system, self._key_code = system, key_code
        self._held: dict[int, int] = {}
        """The arrows that are down, each with the count of text motions that belong to its press."""

    def events(self, name: str, *arguments: Any) -> Iterator[Event]:
        """What to send in place of one of pyglet's events."""
        if name in ("on_key_press", "on_key_release"):
            yield from self._key(name, *arguments)
            return
        yield name, *arguments
        if name == "on_deactivate":
            self._held.clear()
        elif name == "on_text_motion" and (symbol := arguments[0]) in self._held:
            self._held[symbol] -= 1
            if self._held[symbol] < 0:
                yield "on_key_repeat", symbol

    def _key(self, name: str, symbol: int | None, modifiers: int) -> Iterator[Event]:
        # In a layout with no Latin letters, a key is known by its place. Windows does that itself.
        if symbol is None:
            symbol = _COCOA_PLACES.get(self._key_code())
        elif self._system == "linux":
            symbol = _X11_PLACES.get(symbol >> _USER_KEY_SHIFT, symbol)
        if symbol is None:
            return
        if (
            self._system == "darwin"
            and (name, symbol) == ("on_key_press", key.Q)
            and modifiers & key.MOD_COMMAND
        ):
            yield ("on_close",)
            return
        if self._system == "win32" and modifiers & _ALT_GR == _ALT_GR:
            # AltGr is typing a character, which comes as text. It must not set off a shortcut.
            modifiers &= ~_ALT_GR
            if name == "on_key_press" and symbol < key.BACKSPACE:
                return
        if name == "on_key_release":
            self._held.pop(symbol, None)
        elif symbol in _ARROWS:
            # Cocoa sends a press's text motion before the press, and the others send it after.
            self._held[symbol] = int(self._system != "darwin")
        yield name, symbol, modifiers
