"""A call that is made in the background, and how it and its result travel there and back."""

import pickle
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, Generic, TypeVar

from puzzlet.faults import PuzzletError
from puzzlet.plugin.registry import describe_error

Result = TypeVar("Result")


class WorkerError(PuzzletError):
    """The worker ended, or a job failed for a reason that is not the puzzle's."""


class Job(Generic[Result]):
    """A function at the top level of a module, with arguments that pickle."""

    def __init__(self, call: tuple[Callable[..., Result], tuple[Any, ...], dict[str, Any]]) -> None:
        self.call = call
        self.future: Future[Result] = Future()
        self.compiling = False
        """Whether it has had to compile a kernel, which takes some seconds, once."""

    @property
    def done(self) -> bool:
        return self.future.done()

    def result(self, timeout: float | None = None) -> Result:
        """Wait for it. Raises what the job raised, or `CancelledError`. A browser cannot wait: ask `done`."""
        return self.future.result(timeout)

    def cancel(self) -> None:
        """Drop it. If it is running and does not end soon, its worker is started afresh."""
        self.future.cancel()

    def finish(self, reply: bytes) -> None:
        """Take what `run_call` returned."""
        returned, value = pickle.loads(reply)
        # The job may be cancelled at any moment, and then takes no result.
        with suppress(InvalidStateError):
            (self.future.set_result if returned else self.future.set_exception)(value)

    def fail(self, reason: object) -> None:
        """End it with a `WorkerError`."""
        self.finish(_failure(reason))


def run_call(call: bytes) -> bytes:
    """The worker's side: make a job's pickled call, and give the reply."""
    try:
        function, args, kwargs = pickle.loads(call)
        return pickle.dumps((True, function(*args, **kwargs)))
    except PuzzletError as error:
        return pickle.dumps((False, error))
    except Exception as error:
        return _failure(describe_error(error))


def _failure(reason: object) -> bytes:
    return pickle.dumps((False, WorkerError(f"Background work failed: {reason}")))
