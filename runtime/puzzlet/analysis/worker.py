"""Background work in one lasting process, so that neither a solver nor a compiler can stall a frame."""

import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, Generic, Self, TypeVar

from puzzlet.faults import PuzzletError

Result = TypeVar("Result")

_GRACE_SECONDS = 1.5


class WorkerError(PuzzletError):
    """The worker process ended, or a job failed for a reason that is not the puzzle's."""


class Job(Generic[Result]):
    def __init__(self, call: tuple[Callable[..., Result], tuple[Any, ...], dict[str, Any]]) -> None:
        self.call = call
        self.future: Future[Result] = Future()
        self.compiling = False
        """Whether it has had to compile a kernel, which takes some seconds, once."""

    @property
    def done(self) -> bool:
        return self.future.done()

    def result(self, timeout: float | None = None) -> Result:
        """Waits for it. Raises what the job raised, or `CancelledError`."""
        return self.future.result(timeout)

    def cancel(self) -> None:
        """A job that is running is asked to stop, and killed if it does not."""
        self.future.cancel()


class Worker:
    """Runs jobs in turn. A job is a function at the top level of a module, with arguments that pickle."""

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
                    kind, value = self._run(job)
                except Exception as error:
                    kind, value = "raised", WorkerError(f"Background work failed: {error}")
                    self._stop()
                # The job may be cancelled at any moment, and then takes no result.
                with suppress(InvalidStateError):
                    (job.future.set_result if kind == "returned" else job.future.set_exception)(value)
        self._stop()

    def _run(self, job: Job[Any]) -> tuple[str, Any]:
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
                    return kind, pickle.loads(value)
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
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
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
