"""Telling the designer what has happened, and what has gone wrong."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from puzzlet.faults import Message, PuzzleError, PuzzletError
from puzzlet.plugin.registry import describe_error

_SHORT_SECONDS, _LONG_SECONDS = 2.5, 8


class Notice(NamedTuple):
    text: str
    is_bad: bool
    until: float


class Notices:
    """One line at a time, at the bottom of the window."""

    def __init__(self) -> None:
        self._last: Notice | None = None
        self.crash: Exception | None = None
        """The last exception that was not meant to be raised."""

    @property
    def current(self) -> Notice | None:
        return self._last if self._last and time.monotonic() < self._last.until else None

    def say(self, text: str, is_bad: bool = False, *, lingers: bool = False) -> None:
        """Show a line for a while. Bad news, and one that `lingers`, stay longer."""
        if self.current is None or self.current.text != text:
            seconds = _LONG_SECONDS if is_bad or lingers else _SHORT_SECONDS
            self._last = Notice(text, is_bad, time.monotonic() + seconds)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Whatever goes wrong within, a plugin's mistake too, is reported and takes nothing else down."""
        try:
            yield
        except PuzzleError as error:
            self.say(error.faults[0].message, True)
        except PuzzletError as error:
            self.say(error.args[0] if error.args and isinstance(error.args[0], str) else str(error), True)
        except Exception as error:
            self.crash = error
            self.say(
                Message("That failed, and your draft is as it was. {error}", error=describe_error(error)),
                True,
            )
