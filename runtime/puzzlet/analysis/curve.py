"""A game's curve of difficulty: a row for each level."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from puzzlet.analysis.aims import checked_games, misses_win_rate
from puzzlet.analysis.playtest import playtest
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.rating import rate
from puzzlet.analysis.solver_api import BotName, Difficulty, Person
from puzzlet.definition.catalogue import Level
from puzzlet.engine.puzzle import Puzzle, load
from puzzlet.faults import Fault, PuzzleError

_MOST_GAMES, _WORK = 1000, 0.3
_SPIKE = 18
"""How far above both its neighbours a level's rating must be, to be a spike."""


@dataclass(frozen=True)
class Row:
    file: str
    id: str = ""
    title: str = ""
    played: Playtest | None = None
    """None if the level has faults."""
    has_win: bool = False
    rating: float | None = None
    difficulty: Difficulty | None = None
    aimed_rate: float | None = None
    """The win rate that the level aims at, from 0 to 1."""
    aimed_difficulty: Difficulty | None = None
    misses_aim: bool = False
    faults: tuple[Fault, ...] = ()

    @property
    def win_rate(self) -> float | None:
        """None for a level that has faults, or is played only for a score."""
        return self.played.win_rate if self.played and self.has_win else None

    def to_json(self) -> dict[str, Any]:
        """The playtest's figures, with the level's."""
        own = {
            name: value for name, value in vars(self).items() if name not in ("played", "has_win", "faults")
        }
        return (self.played.to_json() if self.played else {}) | own


def playtest_level(
    source: Puzzle | Level, games: int | None = None, bot: BotName = "player", **options: Any
) -> Row:
    """Without `games`, as many are played as take a moment. `options` go to `playtest`. Faults are returned."""
    try:
        puzzle = source if isinstance(source, Puzzle) else load(source)
        rating = rate(puzzle)
        is_usual = bot == "player" and options.get("skill", Person().skill) == Person().skill
        is_usual &= options.get("pace") is None
        is_as_checked = (
            is_usual and not games and all(value is None for key, value in options.items() if key != "skill")
        )
        played = checked_games(puzzle, rating) if is_as_checked else None
        played = played or playtest(
            puzzle, games or _MOST_GAMES, bot, work=None if games else _WORK, jobs=1, **options
        )
    except PuzzleError as error:
        return Row(os.fspath(source.path), faults=error.faults)
    aim = puzzle.spec.keys.aim
    percent, grade = (aim.win_rate, aim.difficulty) if aim else (None, None)
    misses = is_usual and percent is not None and misses_win_rate(played, percent)
    return Row(
        os.fspath(puzzle.path),
        puzzle.id,
        puzzle.title,
        played,
        puzzle.spec.win is not None,
        rating.value if rating else None,
        rating.grade if rating else None,
        None if percent is None else percent / 100,
        grade,
        misses or bool(grade and rating and rating.grade != grade),
    )


def spikes(ratings: Sequence[float | None]) -> set[int]:
    """The places of those levels of a chapter that are much harder than both the one before and the one after."""
    rated = [(index, rating) for index, rating in enumerate(ratings) if rating is not None]
    return {
        index
        for at, (index, rating) in enumerate(rated[:-1])
        if all(rating - other >= _SPIKE for place, other in rated[max(at - 1, 0) : at + 2] if place != index)
    }
