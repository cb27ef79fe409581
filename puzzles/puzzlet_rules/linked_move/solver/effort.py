"""What a search may spend, and what it brings back."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlet.analysis.kit import Budget

NEVER = 1 << 60
Press = tuple[int, int]
"""A cell, and 1 for `up` or -1 for `down`."""


class Effort:
    """A solver stops by its budget. A generator stops by `work`, so that a seed gives the same on any machine.

    Work is counted in rough microseconds. Only a solver may use compiled kernels.
    """

    def __init__(self, work: float = float("inf"), budget: Budget | None = None) -> None:
        self.work, self._budget = work, budget

    @property
    def may_compile(self) -> bool:
        return self._budget is not None

    @property
    def expired(self) -> bool:
        return not self.spend(0)

    def spend(self, work: float) -> bool:
        """Whether there is any left."""
        self.work -= work
        return self.work > 0 and (self._budget is None or self._budget.spend(work))


class Found(NamedTuple):
    """A way to one goal, if one was found, and a proved lower bound on its length."""

    plan: Sequence[Press] | None = None
    at_least: int = 0

    @property
    def impossible(self) -> bool:
        return self.at_least >= NEVER

    @property
    def optimal(self) -> bool:
        return self.plan is not None and len(self.plan) == self.at_least

    @property
    def settled(self) -> bool:
        return self.impossible or self.optimal

    @property
    def length(self) -> int:
        return NEVER if self.plan is None else len(self.plan)

    def merged(self, other: "Found") -> "Found":
        """The shorter plan and the higher bound of the two."""
        return Found(
            self.plan if self.length <= other.length else other.plan, max(self.at_least, other.at_least)
        )


IMPOSSIBLE = Found(None, NEVER)
