"""Noticing that files have changed."""

import os
from collections.abc import Iterable
from pathlib import Path

from puzzlet import built

Stamp = tuple[int, ...]


def stamp(path: Path) -> Stamp:
    """A value that changes whenever the file does. It is empty if there is no such file."""
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class Watch:
    """Tells which of some files have changed."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._stamps = {path: stamp(path) for path in paths}

    def follow(self, paths: Iterable[Path]) -> None:
        """Watch just these. Those watched already keep their stamps, so no save is missed."""
        self._stamps = {path: self._stamps[path] if path in self._stamps else stamp(path) for path in paths}

    def include(self, paths: Iterable[Path]) -> None:
        """Watch these as well."""
        self.follow([*self._stamps, *paths])

    def changes(self) -> list[Path]:
        """Those that have changed since this was last asked."""
        if built.manifest():
            return []  # Nobody edits a built game, and a browser is slow to look.
        before, self._stamps = self._stamps, {path: stamp(path) for path in self._stamps}
        return [path for path in before if before[path] != self._stamps[path]]
