"""What `puzzlet check` says of each of a game's levels, found out in the background."""

import time
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from puzzlet.analysis.check import Check
from puzzlet.analysis.worker import Job, Worker
from puzzlet.faults import Fault, PuzzletError
from puzzlet_tools.editor.files.workspace import Key, Listed
from puzzlet_tools.editor.model import jobs

Result = TypeVar("Result")

_COUNTING_SECONDS = 0.4


class Surveyed(NamedTuple):
    """A check, and the version of the level that it is about."""

    version: Hashable
    check: Check
    is_glance: bool


class Survey:
    """It has its own process, so it delays no verdict. Jobs that the designer waits for go before it there."""

    def __init__(self) -> None:
        self.worker = Worker()
        self.count = 0
        """Of the results so far. It catches up a few times a second, since the whole game's figures follow it."""
        self._results, self._counted_at = 0, 0.0
        self._checks: dict[Key, Surveyed] = {}
        self._running: tuple[Listed, Hashable, bool, Job[Check]] | None = None
        self._urgent: list[Job[Any]] = []

    def of(self, listed: Listed, version: Hashable) -> Surveyed | None:
        """None unless it is about this version of the level."""
        known = self._checks.get(listed.key)
        return known if known and known.version == version else None

    def submit(self, function: Callable[..., Result], *arguments: Any) -> Job[Result]:
        """Run a job ahead of all checks."""
        self.stop()
        self._urgent.append(job := self.worker.submit(function, *arguments))
        return job

    def work_on(self, listed: Listed, version: Hashable, is_glance: bool, texts: jobs.Texts) -> None:
        """Check this level, in place of any other that is being checked."""
        self._urgent = [job for job in self._urgent if not job.done]
        is_running = self._running and (self._running[0].key, *self._running[1:3]) == (
            listed.key,
            version,
            is_glance,
        )
        if not is_running and not self._urgent:
            self.stop()
            self._running = (
                listed,
                version,
                is_glance,
                self.worker.submit(jobs.check, listed.level, texts, is_glance),
            )

    def forget(self) -> None:
        """Give up every result, as when addons have been trusted."""
        self.stop()
        self._checks.clear()

    def stop(self) -> None:
        """Cancel the check that is running."""
        if self._running:
            self._running[3].cancel()
        self._running = None

    def poll(self) -> bool:
        """Whether there is news."""
        has_come = self._take_result()
        if self.count == self._results or time.monotonic() < self._counted_at + _COUNTING_SECONDS:
            return has_come
        self.count, self._counted_at = self._results, time.monotonic()
        return True

    def _take_result(self) -> bool:
        if self._running is None or not self._running[3].done:
            return False
        (listed, version, is_glance, job), self._running = self._running, None
        try:
            check = job.result()
        except PuzzletError as error:
            check = Check(str(listed.path), faults=[Fault(str(error))])
        self._checks[listed.key] = Surveyed(version, check, is_glance)
        self._results += 1
        return True
