"""Background work: a process on the desktop, and a Web Worker in a browser."""

from collections.abc import Callable
from typing import Any, Protocol

from puzzlet.analysis.job import Job, Result


class Worker(Protocol):
    """Runs jobs in turn, sharing no memory with the window. It starts with its first job."""

    def submit(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Job[Result]:
        """Queue a call, and return at once."""

    def close(self) -> None:
        """Stop, and cancel what is left."""


Jobs = Callable[[], Worker]
"""Makes a worker. Work that must not wait behind other work needs its own."""
