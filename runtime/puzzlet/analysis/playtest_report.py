"""What a batch of bots' games adds up to."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzlet.analysis.solver_api import Outcome, Skill

_Z_95 = 1.959964
_PERCENTILES = {"least": 0, "p10": 0.1, "median": 0.5, "p90": 0.9, "most": 1}


def spread(values: Sequence[float]) -> dict[str, float] | None:
    ordered = sorted(values)
    if not ordered:
        return None
    return {name: ordered[round(share * (len(ordered) - 1))] for name, share in _PERCENTILES.items()}


@dataclass(frozen=True)
class Playtest:
    file: str
    bot: Skill
    outcomes: Sequence[Outcome]
    seconds: float
    most_moves: int
    """A game that is still going after this many moves is given up, and is not a win."""
    wanted_rate: float | None = None
    unlimited: Sequence[Outcome] | None = None
    """The same games with no limit on moves, where those were needed to find the limit for `wanted_rate`."""

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @cached_property
    def wins(self) -> int:
        return sum(outcome.won for outcome in self.outcomes)

    @cached_property
    def moves(self) -> int:
        """In all games together."""
        return sum(outcome.moves for outcome in self.outcomes)

    @property
    def win_rate(self) -> float:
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
        return sum(not outcome.won and outcome.moves >= self.most_moves for outcome in self.outcomes)

    @property
    def winning_moves(self) -> list[int]:
        return [outcome.moves for outcome in self.outcomes if outcome.won]

    @property
    def scores(self) -> list[float]:
        return [outcome.score for outcome in self.outcomes if outcome.score is not None]

    @cached_property
    def win_curve(self) -> list[tuple[int, float]]:
        """For each limit on moves at which the win rate rises, the rate that it gives."""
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
        return None if self.wanted_rate is None else self.move_limit_for(self.wanted_rate)

    def to_json(self) -> dict[str, Any]:
        plain = ("file", "bot", "games", "wins", "moves", "seconds", "win_rate", "interval", "given_up")
        return {name: getattr(self, name) for name in plain} | {
            "moves_spread": spread([outcome.moves for outcome in self.outcomes]),
            "winning_moves_spread": spread(self.winning_moves),
            "score_spread": spread(self.scores),
            "wanted_rate": self.wanted_rate,
            "move_limit": self.move_limit,
        }
