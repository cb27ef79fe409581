"""Background work in a lasting process, so that neither a solver nor a compiler can stall a frame."""

import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from puzzlet.analysis.job import Job, Result, WorkerError

__all__ = ["Job", "Worker", "WorkerError"]

_GRACE_SECONDS = 1.5


class Worker:
    """Runs jobs in turn. Its process starts with the first job."""

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Job[Any] | None] = queue.SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._feed, daemon=True, name="puzzlet-worker")
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Job[Result]:
        job = Job((function, args, kwargs))
        self._jobs.put(job)
        return job

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        if process := self._process:
            process.kill()
        self._thread.join(5)

    def _feed(self) -> None:
        while job := self._jobs.get():
            if self._closed:
                job.cancel()
            elif not job.done:
                try:
                    job.finish(self._run(job))
                except Exception as error:
                    job.fail(error)
                    self._stop()
        self._stop()

    def _run(self, job: Job[Any]) -> bytes:
        if self._process is None or self._process.poll() is not None:
            self._start()
        self._send(("job", pickle.dumps(job.call)))
        cancelled_at = None
        while not self._closed:
            with suppress(queue.Empty):
                kind, value = self._replies.get(timeout=0.01)
                if kind == "ended":
                    raise WorkerError("its process ended")
                if kind != "compiling":
                    return bytes(value)
                job.compiling = True
            if job.future.cancelled() and cancelled_at is None:
                cancelled_at = time.monotonic()
                self._send(("cancel", b""))
            # A compile is left to finish: the next job would only have to start it again.
            if cancelled_at and time.monotonic() - cancelled_at > _GRACE_SECONDS and not job.compiling:
                break
        raise WorkerError("it was stopped")

    def _start(self) -> None:
        self._stop()
        # -P keeps the current folder, which may be a stranger's game, off the import path.
        command = [sys.executable, "-P", "-m", "puzzlet.analysis.worker_main"]
        # A program without a console has no standard error to pass on.
        pipe, errors = subprocess.PIPE, None if sys.__stderr__ else subprocess.DEVNULL
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, start_new_session=True)
        self._process, self._replies = process, queue.SimpleQueue()
        threading.Thread(target=_listen, args=(process, self._replies), daemon=True).start()
        self._send(("path", pickle.dumps(sys.path)))

    def _send(self, message: tuple[str, bytes]) -> None:
        assert self._process and self._process.stdin
        pickle.dump(message, self._process.stdin)
        self._process.stdin.flush()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()


def _listen(process: "subprocess.Popen[bytes]", replies: "queue.SimpleQueue[tuple[str, Any]]") -> None:
    assert process.stdout
    with process.stdout, suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            replies.put(pickle.load(process.stdout))
    replies.put(("ended", None))
