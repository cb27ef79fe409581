"""Writing files on a thread, which Python lets finish before it exits."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from puzzlet.stage.platform.storage import Storage


class _Disk:
    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, "puzzlet-storage")

    def submit(self, change: Callable[[], object]) -> None:
        self._writer.submit(change)

    def flush(self) -> None:
        self._writer.submit(int).result()


def service() -> Storage:
    return _Disk()
