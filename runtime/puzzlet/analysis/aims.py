"""Whether a level is what its `aim` asks for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.rating import Rating, player_games
from puzzlet.engine.puzzle import Puzzle

if TYPE_CHECKING:
    from puzzlet.analysis.check import Check
    from puzzlet.analysis.solve import Solution

WIN_RATE_SLACK = 0.03
"""A true win rate this near to the aim meets it."""
_MOST_GAMES, _WORK = 1000, 2
_OUT_OF_TIME = "the time ran out before that was measured. Allow more --seconds"


def checked_games(puzzle: Puzzle, rating: Rating | None) -> Playtest | None:
    """The `player` bot's games: the rating's, and more for as long as they leave it open whether an aim is met."""
    aim, played = puzzle.spec.keys.aim, rating.played if rating else None
    if aim is None or (percent := aim.win_rate) is None:
        return played

    def is_clear(games: Playtest) -> bool:
        # Each look is one more chance for luck to pass as a miss, so only a wide one ends the games early.
        is_far = misses_win_rate(games, percent, 3 * WIN_RATE_SLACK)
        return is_far or abs(games.win_rate - percent / 100) <= WIN_RATE_SLACK

    return player_games(puzzle, _MOST_GAMES, _WORK, is_clear, played)


def misses_win_rate(played: Playtest, percent: float, slack: float = WIN_RATE_SLACK) -> bool:
    """Whether the games are further from the aim than the slack and luck together explain."""
    low, high = played.interval
    return not low - slack <= percent / 100 <= high + slack


def misses(puzzle: Puzzle, found: "Check | Solution", played: Playtest | None) -> Iterator[str]:
    """A sentence for each part of `aim` that a level which can be won misses. `played` is its `checked_games`."""
    if not (aim := puzzle.spec.keys.aim) or found.par is None:
        return
    if aim.par is not None:
        least, most = aim.par if isinstance(aim.par, tuple) else (aim.par, aim.par)
        if not least <= found.par <= most:
            wanted = least if least == most else f"{least} to {most}"
            which = "shortest win" if found.optimal else "shortest win that was found"
            yield f"It aims at a par of {wanted}, but the {which} takes {found.par}."
    if aim.unique is not None and found.unique is not aim.unique:
        has = {True: "it has only one", False: "it has more", None: "that could not be shown"}[found.unique]
        yield f"It aims at {'one solution' if aim.unique else 'several solutions'}, but {has}."
    if aim.difficulty and found.difficulty != aim.difficulty:
        grade = f"is `{found.difficulty}`" if found.difficulty else _OUT_OF_TIME
        yield f"It aims at `{aim.difficulty}`, but {grade}."
    if aim.win_rate is not None and not played:
        yield f"It aims at a win rate of {aim.win_rate:g}%, but {_OUT_OF_TIME}."
    elif aim.win_rate is not None and played and misses_win_rate(played, aim.win_rate):
        won = f"{played.win_rate:.0%} of {played.games:,} games"
        yield f"It aims at a win rate of {aim.win_rate:g}%, but the `player` bot wins {won}."
