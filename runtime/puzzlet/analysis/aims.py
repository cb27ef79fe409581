"""Whether a level is what its `aim` asks for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.rating import player_games, rate
from puzzlet.engine.puzzle import Puzzle

if TYPE_CHECKING:
    from puzzlet.analysis.check import Check
    from puzzlet.analysis.solve import Solution

WIN_RATE_SLACK = 0.03
"""A true win rate this near to the aim meets it."""
_FIRST_GAMES, _GAMES = 400, 1000


def aimed_games(puzzle: Puzzle) -> Playtest | None:
    """The `player` bot's games, if the level aims at a win rate: more of them where it is a near thing."""
    aim = puzzle.spec.keys.aim
    if aim is None or aim.win_rate is None:
        return None
    rating = rate(puzzle)
    played = (rating and rating.played) or player_games(puzzle, _FIRST_GAMES)
    is_clear = abs(played.win_rate - aim.win_rate / 100) <= WIN_RATE_SLACK or misses_win_rate(
        played, aim.win_rate
    )
    return played if is_clear else player_games(puzzle, _GAMES, played)


def misses_win_rate(played: Playtest, percent: float) -> bool:
    """Whether the games are further from the aim than the slack and luck together explain."""
    low, high = played.interval
    return not low - WIN_RATE_SLACK <= percent / 100 <= high + WIN_RATE_SLACK


def misses(puzzle: Puzzle, found: "Check | Solution", played: Playtest | None = None) -> list[str]:
    """A sentence for each part of `aim` that the level misses. `played` saves playing `aimed_games` again."""
    return list(_misses(puzzle, found, played)) if found.par is not None else []


def _misses(puzzle: Puzzle, found: "Check | Solution", played: Playtest | None) -> Iterator[str]:
    if not (aim := puzzle.spec.keys.aim):
        return
    if aim.par is not None and found.par is not None:
        least, most = aim.par if isinstance(aim.par, tuple) else (aim.par, aim.par)
        if not least <= found.par <= most:
            wanted = least if least == most else f"{least} to {most}"
            which = "shortest win" if found.optimal else "shortest win that was found"
            yield f"It aims at a par of {wanted}, but the {which} takes {found.par}."
    if aim.unique is not None and found.unique is not aim.unique:
        has = {True: "it has only one", False: "it has more", None: "that could not be shown"}[found.unique]
        yield f"It aims at {'one solution' if aim.unique else 'several solutions'}, but {has}."
    if aim.difficulty and found.difficulty != aim.difficulty:
        yield f"It aims at `{aim.difficulty}`, but is `{found.difficulty}`."
    played = played or aimed_games(puzzle)
    if aim.win_rate is not None and played and misses_win_rate(played, aim.win_rate):
        won = f"{played.win_rate:.0%} of {played.games:,} games"
        yield f"It aims at a win rate of {aim.win_rate:g}%, but the `player` bot wins {won}."
