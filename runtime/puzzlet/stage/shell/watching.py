"""Noticing that files have changed."""

import os
from collections.abc import Iterable
from pathlib import Path


def stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watch:
    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._stamps = {path: stamp(path) for path in paths}

    def follow(self, paths: Iterable[Path]) -> None:
        """Files that were watched already keep their stamps, so a save made while they were read is seen."""
        self._stamps = {path: self._stamps[path] if path in self._stamps else stamp(path) for path in paths}

    def include(self, paths: Iterable[Path]) -> None:
        self.follow([*self._stamps, *paths])

    def changes(self) -> list[Path]:
        """Those that have changed since this was last asked."""
        before, self._stamps = self._stamps, {path: stamp(path) for path in self._stamps}
        return [path for path in before if before[path] != self._stamps[path]]
