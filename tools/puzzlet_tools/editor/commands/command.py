"""One line of a menu."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pyglet.window import key

from puzzlet.faults import Message
from puzzlet_tools.editor.ui.backend import Event

_KEY_NAMES = {"+": "EQUAL", "-": "MINUS", "0": "_0", "Del": "DELETE", "Esc": "ESCAPE"}
_COMMAND = key.MOD_CTRL | key.MOD_COMMAND


class Command(NamedTuple):
    """`keys` holds its shortcuts, with blanks between them."""

    name: str
    act: Callable[[], object]
    keys: str = ""
    can: Callable[[], object] = lambda: True
    icon: str = ""
    is_on: Callable[[], bool] = lambda: False

    @property
    def shortcut(self) -> str:
        """The one that is shown."""
        return self.keys.partition(" ")[0]

    @property
    def works_while_typing(self) -> bool:
        """Whether a text box has no use for its keys."""
        return bool(re.fullmatch(r"F\d|Ctrl\+(Shift\+)?[^ACVX]", self.shortcut))

    def tooltip(self, words: str = "") -> str:
        """These words, or its name, with its shortcut."""
        words = words or self.name
        return Message("{words} ({keys})", words=Message(words), keys=self.shortcut) if self.keys else words

    def is_pressed_by(self, event: Event) -> bool:
        held = bool(event.modifiers & _COMMAND), bool(event.modifiers & key.MOD_SHIFT)
        for chord in self.keys.split():
            name = chord.removeprefix("Ctrl+").removeprefix("Shift+")
            symbol = getattr(key, _KEY_NAMES.get(name, name.upper()))
            if (event.code, *held) == (symbol, "Ctrl+" in chord, "Shift+" in chord):
                return True
        return False


Menu = list[Command | None]
"""None is a dividing line."""
