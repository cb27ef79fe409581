"""The user's folders in a browser: files in memory, of which the page keeps a copy in IndexedDB.

Only files that this tab changed are sent, so it never removes what another tab has saved.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import puzzlet_page
from pyodide.ffi import to_js

from puzzlet.stage.platform.storage import Storage


def _stamps() -> dict[str, tuple[int, int]]:
    paths = (f"{folder}/{name}" for folder, _, names in os.walk(puzzlet_page.keptFolder) for name in names)
    return {path: ((status := os.stat(path)).st_ino, status.st_mtime_ns) for path in paths}


class _Browser:
    def __init__(self) -> None:
        self._kept = _stamps()

    def submit(self, change: Callable[[], object]) -> None:
        with suppress(OSError):
            change()
        before, self._kept = self._kept, _stamps()
        written = [
            [path, Path(path).read_bytes()] for path in self._kept if self._kept[path] != before.get(path)
        ]
        if changes := [*written, *([path] for path in before.keys() - self._kept)]:
            puzzlet_page.keep(to_js(changes))

    def flush(self) -> None:
        pass

    def export(self, name: str, data: bytes) -> None:
        puzzlet_page.download(name, to_js(data))


def service() -> Storage:
    return _Browser()
