"""Writing files on a thread, which Python lets finish before it exits."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import platformdirs

from puzzlet.folders import write_atomically
from puzzlet.stage.platform.storage import Storage


class _Disk:
    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, "puzzlet-storage")

    def submit(self, change: Callable[[], object]) -> None:
        self._writer.submit(change)

    def flush(self) -> None:
        self._writer.submit(int).result()

    def export(self, name: str, data: bytes) -> Path:
        first = platformdirs.user_downloads_path() / name
        paths = (first.with_stem(f"{first.stem} ({number})") if number else first for number in count())
        write_atomically(path := next(each for each in paths if not each.exists()), data)
        return path


def service() -> Storage:
    return _Disk()
