"""Background work in Web Workers, which the page starts and shares out."""

import pickle
from collections import deque
from collections.abc import Callable
from typing import Any

import puzzlet_page
from pyodide.ffi import to_js

from puzzlet.analysis.job import Job, Result
from puzzlet.stage.platform.jobs import Jobs


class _Worker:
    def __init__(self) -> None:
        self._jobs: deque[Job[Any]] = deque()
        """The first is running."""

    def submit(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Job[Result]:
        job = Job((function, args, kwargs))
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._start(job)
        return job

    def close(self) -> None:
        for job in list(self._jobs):
            job.cancel()

    def _start(self, job: Job[Any]) -> None:
        try:
            call = puzzlet_page.call(to_js(pickle.dumps(job.call)))
        except Exception as error:
            job.fail(error)
            self._go_on()
            return
        job.future.add_done_callback(lambda _: call.cancel())
        call.reply.then(lambda reply: job.finish(reply.to_bytes())).catch(job.fail).finally_(self._go_on)

    def _go_on(self) -> None:
        self._jobs.popleft()
        while self._jobs and self._jobs[0].done:
            self._jobs.popleft()
        if self._jobs:
            self._start(self._jobs[0])


def service() -> Jobs:
    return _Worker
