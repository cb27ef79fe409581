"""The optional extras with which a component outdoes the general search and the general bots."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.analysis.problem import Component, Problem
from puzzlet.faults import Fault
from puzzlet.plugin import Chance

Verdict = Literal["solvable", "unsolvable", "unknown"]
Difficulty = Literal["easy", "medium", "hard"]
Skill = Literal["random", "greedy", "expert"]
BotName = Literal["random", "greedy", "expert", "player"]
USUAL_PACE = 1500


@dataclass(frozen=True)
class Answer:
    """What a solver found. The runtime replays `moves`, and drops every proof unless the problem is plain.

    A proof is about all of `Problem.goals`. It may leave `lose` and the limit on moves out of account: the
    runtime weighs those, and calls a level unsolvable whose optimal solution, or `at_least`, is too long.
    """

    verdict: Verdict
    moves: Sequence[str] = ()
    optimal: bool | None = None
    unique: bool | None = None
    difficulty: Difficulty | None = None
    at_least: int = 0
    """A proved lower bound on the number of moves."""
    direct: bool = False
    """Whether it is proved that `moves` win no sooner than at their last. An optimal answer is so anyway."""
    rival: Sequence[str] = ()
    """Where `unique` is false: moves to another winning arrangement, to show it within `lose` and the limit."""
    reason: str = ""
    """A sentence on why it cannot be won, or why that is not known."""
    marked: Sequence[int] = ()
    """The cells that are ambiguous, or that make it impossible."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """Further figures, as JSON data, such as the narrowest timing window."""
    work: float | None = None
    """What a person must do to find and play the win, counted in obvious moves. The rating comes from it:
    3 is trivial, 15 medium, 60 hard and 1,000 extreme. `difficulty`, if given, picks the third of the scale,
    and `work` the place within it. Without it, the runtime estimates the work from `moves`."""
    follows_scripts: bool = False
    """Whether its search ran an exact `Program` after every move. Its proofs are then believed under scripts too."""


class Solver(Generic[Component]):
    """Named by `Rule.solver`. It chooses where to use `compiled`, and returns once its budget has expired."""

    def solve(self, problem: Problem[Component]) -> Answer | None:
        """None if this goal is not one that it covers. The position may be in mid-game: a hint."""
        return None

    def replay(self, problem: Problem[Component], moves: Sequence[str]) -> Any:
        """The state after a long list of moves, by the rule's own code but without settling after each.

        It is asked only of an optimal or direct answer to a plain problem. None means there is no short cut.
        """
        return None

    def easy_win(self, problem: Problem[Component]) -> Sequence[str]:
        """For a hint: a win whose moves are easy to make, where the shortest would be hard to. It is replayed."""
        return ()

    def warnings(self, problem: Problem[Component]) -> Iterable[str | Fault]:
        """What `check` should warn of. It is asked once for a level, at the start of its first deal."""
        return ()

    def usage(self, problem: Problem[Component]) -> Mapping[Fault, bool]:
        """For each thing that the settings declare: the warning to give if it is unused, and whether this
        level uses it. `check` warns of those that no level uses."""
        return {}

    def warm_up(self) -> None:
        """Run each of the component's kernels once, so that all are compiled and cached."""


class Streams(NamedTuple):
    """For each game of a batch, the states of its streams of chance."""

    deal: NDArray[np.int64]
    """What `Rule.start` would get."""
    play: NDArray[np.int64]
    """What `Rule.apply` would get. A bot must not look at it, or at anything drawn from it ahead of time."""
    bot: NDArray[np.int64]
    script: NDArray[np.int64]
    """What `random` in the node's connections would draw from."""


class Outcome(NamedTuple):
    won: bool
    moves: int
    score: float | None = None


class Person(NamedTuple):
    """Whom the `player` bot stands for."""

    skill: float = 0.5
    """From 0, who barely looks, to 1, who plays about as well as `expert`."""


class Bots(Generic[Component]):
    """Named by `Rule.bots`."""

    weighs_presses = False
    """Whether `choose` weighs the presses of its own node's buttons. If not, the runtime does."""

    def choose(self, problem: Problem[Component], skill: Skill, chance: Chance) -> Sequence[str] | None:
        """The next move, with any wait before it, or several moves. None leaves it to the general bot."""
        return None

    def play_batch(
        self, problem: Problem[Component], skill: Skill, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        """Whole games, each from its own deal, with exactly the outcomes that the engine would give.

        It is asked only where the problem `is_alone`. None means that these scripts are not covered.
        """
        return None

    def choose_as(self, problem: Problem[Component], person: Person, chance: Chance) -> Sequence[str] | None:
        """`choose`, for the `player` bot. None leaves it to a mix of the other three, weighted by skill."""
        return None

    def play_batch_as(
        self, problem: Problem[Component], person: Person, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        """`play_batch`, for the `player` bot."""
        return None

    def most_moves(self, problem: Problem[Component]) -> int:
        """For a game that is long by nature: the moves after which a playtest may give it up. 0 for the usual."""
        return 0

    def pace(self, problem: Problem[Component]) -> int:
        """The milliseconds that an average person takes to choose and make a move. The runtime adds the waits,
        unless the rule is `timed`, and turns a limit on time into the `most_moves` of a batch."""
        return USUAL_PACE
