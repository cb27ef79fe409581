"""People's results, from their report files, and the skill at which the `player` bot does as they did."""

import statistics
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from puzzlet.analysis.attempts import Attempt, level_version, read_report
from puzzlet.analysis.playtest import playtest
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.world import Status
from puzzlet.faults import Fault, Place, PuzzleError, PuzzletError, quoted

_SKILLS_TRIED = (0, 0.25, 0.5, 0.75, 1)
_GAMES, _WORK = 300, 0.5
_TELLING_RISE = 0.1
"""A level says something of skill only if the bot's win rate rises by this much from no skill to all."""
_WITHIN_95 = 1.92
"""Half the 95% point of chi-squared with one degree of freedom: the fall in log-likelihood at an interval's end."""


class Replayed(NamedTuple):
    attempt: Attempt
    moves: int
    """As the game counted them at the end."""
    first_ending: Status
    """How the game first ended, before any undo took that back."""

    @property
    def seconds(self) -> float:
        """From the start to the last action."""
        return self.attempt.actions[-1][0] / 1000


@dataclass
class People:
    """All attempts at one level."""

    attempts: list[Replayed] = field(default_factory=list)

    def count(self, status: Status) -> int:
        """How many ended so. `playing` counts those that were given up."""
        return sum(each.attempt.status == status for each in self.attempts)

    @property
    def win_rate(self) -> float:
        """From 0 to 1."""
        return self.count("won") / max(len(self.attempts), 1)

    def to_json(self) -> dict[str, Any]:
        """Counts, and the medians of moves and seconds."""

        def median(values: Iterable[float]) -> float | None:
            return statistics.median(listed) if (listed := list(values)) else None

        return {
            "attempts": len(self.attempts),
            "wins": self.count("won"),
            "win_rate": self.win_rate,
            "given_up": self.count("playing"),
            "given_up_at_move": median(
                each.moves for each in self.attempts if each.attempt.status == "playing"
            ),
            "moves": median(each.moves for each in self.attempts),
            "seconds": median(each.seconds for each in self.attempts),
            "undos": sum(each.attempt.count("undo") for each in self.attempts),
            "hints": sum(each.attempt.count("hint") for each in self.attempts),
        }


def read_people(
    paths: Iterable[Path], puzzles: Mapping[str, Puzzle], is_whole_game: bool = True
) -> tuple[dict[str, People], list[Fault]]:
    """Replay reports against levels, given by id. Returns the results by id, and a note on all that was left out."""
    people: dict[str, People] = {}
    left_out: dict[Fault, None] = {}
    earlier: set[str] = set()
    for path in paths:
        try:
            attempts = [each for each in read_report(path).attempts if each.count("move")]
        except PuzzleError as error:
            left_out |= dict.fromkeys(
                Fault(f"{each.message} It is left out.", each.place) for each in error.faults
            )
            continue
        texts = [each.model_dump_json() for each in attempts]
        for attempt, text in zip(attempts, texts, strict=True):
            # A player who saves a report again sends the old attempts again.
            if text in earlier or not (is_whole_game or attempt.level in puzzles):
                continue
            if isinstance(result := _replayed(attempt, puzzles.get(attempt.level)), str):
                left_out[
                    Fault(f"Attempts at {quoted(attempt.level)} are left out: {result}", Place(str(path)))
                ] = None
            else:
                people.setdefault(attempt.level, People()).attempts.append(result)
        earlier.update(texts)
    return people, list(left_out)


def _replayed(attempt: Attempt, puzzle: Puzzle | None) -> Replayed | str:
    if puzzle is None:
        return "the game has no such level."
    older = "they are from another version of the level."
    try:
        puzzle = puzzle if attempt.choices == puzzle.definition.chosen else puzzle.choose(attempt.choices)
    except PuzzleError:
        return older
    if attempt.version != level_version(puzzle):
        return older
    first: Status = "playing"
    try:
        for _, game in attempt.replay(puzzle):
            first = game.status if first == "playing" else first
    except PuzzletError:
        return "the report is damaged, for the level refuses its moves."
    if game.status != attempt.status:
        return "the report is damaged, for its moves do not end as it says."
    return Replayed(attempt, game.world.nodes[0].moves, first)


class Fit(NamedTuple):
    skill: float
    interval: tuple[float, float]
    """The skills that the attempts do not rule out, at 95%."""
    attempts: int


def fit_skill(people: Mapping[str, People], puzzles: Mapping[str, Puzzle]) -> Fit | None:
    """The skill that makes people's wins and losses most likely. None if no level tells skills apart.

    Bots get no hints and cannot undo, so attempts with hints are left out, and a game's first ending counts.
    """
    skills = np.linspace(0, 1, 101)
    likelihood, count = np.zeros(skills.size), 0
    for level, results in people.items():
        puzzle = puzzles[level]
        usual = [each for each in results.attempts if each.attempt.choices == puzzle.definition.chosen]
        endings = [each.first_ending for each in usual if not each.attempt.count("hint")]
        if not endings or puzzle.spec.win is None:
            continue
        reports = [playtest(puzzle, _GAMES, "player", skill=skill, work=_WORK) for skill in _SKILLS_TRIED]
        if reports[-1].win_rate - reports[0].win_rate < _TELLING_RISE:
            continue
        rates = np.interp(skills, _SKILLS_TRIED, [(each.wins + 0.5) / (each.games + 1) for each in reports])
        wins = endings.count("won")
        likelihood += wins * np.log(rates) + (len(endings) - wins) * np.log1p(-rates)
        count += len(endings)
    if not count:
        return None
    likely = skills[likelihood >= likelihood.max() - _WITHIN_95]
    return Fit(
        round(float(skills[likelihood.argmax()]), 2),
        (round(float(likely[0]), 2), round(float(likely[-1]), 2)),
        count,
    )
