"""A limit on time."""

import time

from puzzlet.plugin.kernels import Policy


def _now() -> float:
    return time.monotonic() - Policy.seconds_preparing


class Budget:
    """Compiling does not count, so a first run gives the same verdict as later ones."""

    cancelled = False
    """Set in a worker process whose job is no longer wanted: every budget has then run out."""

    def __init__(self, seconds: float) -> None:
        self._start = _now()
        self._end = self._start + seconds

    @property
    def spent(self) -> float:
        """The seconds since it began."""
        return _now() - self._start

    @property
    def left(self) -> float:
        """The seconds that remain."""
        return 0.0 if Budget.cancelled else max(0.0, self._end - _now())

    @property
    def expired(self) -> bool:
        """Whether it is time to stop."""
        return Budget.cancelled or _now() >= self._end

    def share(self, fraction: float, most: float = float("inf")) -> "Budget":
        """A part of what is left."""
        return Budget(min(most, self.left * fraction))


class Allowance(Budget):
    """A limit on work, which gives the same result on any machine: it expires once it has been asked so often."""

    def __init__(self, steps: float, seconds: float) -> None:
        super().__init__(seconds)
        self._steps = steps

    @property
    def expired(self) -> bool:
        """Each time that it is asked counts as a step."""
        self._steps -= 1
        return self._steps < 0 or super().expired
