"""Keeping the files in the user's folders from one run to the next. They are read as ordinary files."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol


class Storage(Protocol):
    def submit(self, change: Callable[[], object]) -> None:
        """Call a function that writes or removes files, after those before it, without waiting for a disk."""

    def flush(self) -> None:
        """Return once every change can be read."""

    def export(self, name: str, data: bytes) -> Path | None:
        """Hand the player a file. Returns where it is, or None if a browser decides. Raises `OSError`."""
