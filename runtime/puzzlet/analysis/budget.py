"""Limits on time and on work.

Work is counted by those who do it, in the microseconds that it takes on a usual machine. So a limit on work gives
the same result on any machine, however busy.
"""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from puzzlet.plugin.kernels import Policy

Result = TypeVar("Result")

_A_STEP = 100
"""The work that is taken to lie between two looks at `expired`."""
_SLOWEST_MACHINE = 20
"""How many times as long as on a usual machine some work may take, before it is cut short after all."""


def _now() -> float:
    return time.monotonic() - Policy.seconds_preparing


class _Overdue(BaseException):
    """Ends the call that `within` makes. It is no `Exception`, which would be reported as a plugin's failure."""


class Budget:
    """Both limits are in seconds. Compiling does not count, so a first run gives the same verdict as later ones."""

    cancelled = False
    """Set in a worker process whose job is no longer wanted: every budget has then run out."""
    work_done = 0
    """All the work that this process has counted."""
    _deadline = _most_work = math.inf

    def __init__(self, seconds: float = math.inf, work: float = math.inf) -> None:
        self._start, self._work_start = _now(), Budget.work_done
        self._end, self._work = self._start + seconds, work * 1e6

    @classmethod
    def of_work(cls, work: float) -> "Budget":
        """A limit on work. Where no deadline would stop a solver that counts too little, it limits time too."""
        return cls(work * _SLOWEST_MACHINE if cls._deadline == math.inf else math.inf, work)

    @property
    def spent(self) -> float:
        """The seconds since it began."""
        return _now() - self._start

    @property
    def work_spent(self) -> float:
        """The seconds of work since it began."""
        return (Budget.work_done - self._work_start) / 1e6

    @property
    def time_left(self) -> float:
        """The seconds that remain by the clock."""
        return 0.0 if Budget.cancelled else max(0.0, self._end - _now())

    @property
    def _work_left(self) -> float:
        return max(0.0, self._work / 1e6 - self.work_spent)

    @property
    def left(self) -> float:
        """The seconds of time or of work that remain."""
        return min(self.time_left, self._work_left)

    def spend(self, microseconds: float) -> bool:
        """Count some work. Returns whether there is still time for more."""
        count_work(microseconds)
        return (
            not Budget.cancelled and Budget.work_done - self._work_start < self._work and _now() < self._end
        )

    @property
    def expired(self) -> bool:
        """Whether it is time to stop. Asking counts as a short step of work, unless there is no limit."""
        return not self.spend(0 if self._end == self._work == math.inf else _A_STEP)

    def share(self, fraction: float, most: float = math.inf, work: float = math.inf) -> "Budget":
        """A part of what is left: at most `most` seconds of whichever is limited, and `work` seconds of work."""
        if self._work < math.inf:
            return Budget(self.time_left * fraction, min(most, work, self._work_left * fraction))
        return Budget(min(most, self.time_left * fraction), work)


def count_work(microseconds: float) -> None:
    """Count work that no budget is at hand for."""
    Budget.work_done += int(microseconds)
    if Budget.work_done > Budget._most_work or (Budget._deadline < math.inf and _now() > Budget._deadline):
        raise _Overdue


def within(limit: Budget, call: Callable[[], Result]) -> Result | None:
    """What a call returns, or None if the limit comes first. It is then dropped, and not asked to make do."""
    outer = Budget._deadline, Budget._most_work
    Budget._deadline = min(outer[0], limit._end)
    Budget._most_work = min(outer[1], limit._work_start + limit._work)
    try:
        return call()
    except _Overdue:
        pass
    finally:
        Budget._deadline, Budget._most_work = outer
    count_work(0)  # The limit that came may be an outer one.
    return None
