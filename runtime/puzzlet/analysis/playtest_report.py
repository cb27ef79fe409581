"""What a batch of bots' games adds up to."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from puzzlet.analysis.solver_api import BotName, Outcome

_Z_95 = 1.959964
_PERCENTILES = {"least": 0, "p10": 0.1, "median": 0.5, "p90": 0.9, "most": 1}


def spread(values: Sequence[float]) -> dict[str, float] | None:
    """The least, the greatest and three percentiles. None if there are no values."""
    ordered = sorted(values)
    if not ordered:
        return None
    return {name: ordered[round(share * (len(ordered) - 1))] for name, share in _PERCENTILES.items()}


@dataclass(frozen=True)
class Playtest:
    file: str
    bot: BotName
    outcomes: Sequence[Outcome]
    seconds: float
    most_moves: int
    """A game that is still going after this many moves is given up, and is not a win."""
    wanted_rate: float | None = None
    unlimited: Sequence[Outcome] | None = None
    """The same games with no limit on moves, where those were needed to find the limit for `wanted_rate`."""
    limits_tried: Mapping[int, float] | None = None
    """In their place, where scripts change the limit or it counts one board's moves: the rate by first limit."""
    skill: float | None = None
    """The `player` bot's."""

    def plus(self, later: "Playtest") -> "Playtest":
        """These games and those."""
        return replace(self, outcomes=[*self.outcomes, *later.outcomes], seconds=self.seconds + later.seconds)

    @property
    def games(self) -> int:
        """How many were played."""
        return len(self.outcomes)

    @cached_property
    def wins(self) -> int:
        """How many were won."""
        return sum(outcome.won for outcome in self.outcomes)

    @cached_property
    def moves(self) -> int:
        """In all games together."""
        return sum(outcome.moves for outcome in self.outcomes)

    @property
    def win_rate(self) -> float:
        """From 0 to 1."""
        return self.wins / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the win rate."""
        games, squared = self.games, _Z_95**2
        centre = (self.wins + squared / 2) / (games + squared)
        half = _Z_95 * math.sqrt(self.wins * (1 - self.win_rate) + squared / 4) / (games + squared)
        return max(0.0, centre - half), min(1.0, centre + half)

    @property
    def given_up(self) -> int:
        """How many were still going after `most_moves`."""
        return sum(not outcome.won and outcome.moves >= self.most_moves for outcome in self.outcomes)

    @property
    def winning_moves(self) -> list[int]:
        """The length of each win."""
        return [outcome.moves for outcome in self.outcomes if outcome.won]

    @property
    def scores(self) -> list[float]:
        """Each game's, if the level has a `score`."""
        return [outcome.score for outcome in self.outcomes if outcome.score is not None]

    @cached_property
    def win_curve(self) -> list[tuple[int, float]]:
        """For each limit on moves at which the win rate rises, the rate that it gives."""
        if self.limits_tried:
            return sorted(self.limits_tried.items())
        outcomes = self.unlimited or self.outcomes
        curve, wins = [], 0
        for moves, count in sorted(Counter(outcome.moves for outcome in outcomes if outcome.won).items()):
            wins += count
            curve.append((moves, wins / len(outcomes)))
        return curve

    def move_limit_for(self, rate: float) -> int | None:
        """The least N for which `lose: moves >= N` gives this win rate, if these games show one."""
        return next((moves for moves, reached in self.win_curve if reached >= rate), None)

    @property
    def move_limit(self) -> int | None:
        """The limit for `wanted_rate`."""
        return None if self.wanted_rate is None else self.move_limit_for(self.wanted_rate)

    def to_json(self) -> dict[str, Any]:
        """What `playtest --json` prints."""
        plain = "file bot skill games wins moves seconds win_rate interval given_up"
        return {name: getattr(self, name) for name in plain.split()} | {
            "moves_spread": spread([outcome.moves for outcome in self.outcomes]),
            "winning_moves_spread": spread(self.winning_moves),
            "score_spread": spread(self.scores),
            "wanted_rate": self.wanted_rate,
            "move_limit": self.move_limit,
        }
