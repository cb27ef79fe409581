"""`puzzlet.solve`, and what it returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from puzzlet.analysis.budget import Budget, within
from puzzlet.analysis.rating import Rating, rate
from puzzlet.analysis.solver_api import Difficulty, Verdict
from puzzlet.analysis.verdicts import judge
from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import Fault


@dataclass(frozen=True)
class Solution:
    file: str
    verdict: Verdict
    moves: list[str]
    par: int | None
    """The number of moves that the game counts: all but waits and free presses."""
    optimal: bool | None
    unique: bool | None
    seconds: float
    reason: str = ""
    """Why it cannot be won, or why that is not known."""
    marked: list[str] = field(default_factory=list)
    """The cells that are ambiguous, or that make it impossible."""
    details: Mapping[str, Any] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()
    """Script faults that some line of play runs into."""
    _rate: Callable[[], Rating | None] | None = field(default=None, repr=False, compare=False)

    @cached_property
    def _rating(self) -> Rating | None:
        return self._rate() if self._rate and self.verdict == "solvable" else None

    @property
    def rating(self) -> float | None:
        """The level's, from 0 to 100. It may take other deals or bots' games, so it is worked out on first use."""
        return self._rating and self._rating.value

    @property
    def difficulty(self) -> Difficulty | None:
        """The grade that `rating` lies in."""
        return self._rating and self._rating.grade

    def without_rating(self) -> "Solution":
        """The verdict alone, which another process can be sent at once."""
        return replace(self, _rate=None)

    def rated_within(self, seconds: float) -> "Solution":
        """The verdict with its rating, or without if that takes longer."""
        return self if within(Budget(seconds), lambda: self._rating) else self.without_rating()

    def __getstate__(self) -> dict[str, Any]:
        """The rating is worked out by the process that has the puzzle."""
        return vars(self) | {"_rating": self._rating, "_rate": None}

    def to_json(self) -> dict[str, Any]:
        """What `solve --json` prints."""
        names = "file verdict moves optimal unique difficulty rating par seconds reason marked details"
        return {name: getattr(self, name) for name in names.split()}


def solve(
    puzzle: Puzzle, seconds: float = 10, seed: int | None = None, *, proving: float | None = None
) -> Solution:
    """`proving` limits the seconds that go into shortening a win, or showing it shortest, once it is found."""
    budget = Budget(seconds)
    world = puzzle.start(seed).world
    judgement = judge(world, budget, world.scene.root.spec.solution, proving)
    answer = judgement.answer
    return Solution(
        str(puzzle.path),
        answer.verdict,
        list(answer.moves),
        judgement.par,
        answer.optimal,
        answer.unique,
        round(budget.spent, 6),
        answer.reason,
        judgement.marked(world),
        answer.details,
        judgement.faults,
        partial(rate, puzzle, {world.seed: judgement}),
    )
