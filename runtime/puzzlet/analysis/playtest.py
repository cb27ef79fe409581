"""Letting bots play a puzzle many times."""

from collections.abc import Callable
from dataclasses import replace
from operator import methodcaller
from typing import get_args

from puzzlet import limits
from puzzlet.analysis.bot_games import BotGames
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.move_limits import move_limit, with_more_moves, without_move_limit
from puzzlet.analysis.parallel import in_parallel
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.search_graph import cell_count
from puzzlet.analysis.solver_api import BotName, Outcome, Person, Skill
from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import PuzzletError, quoted, suggest

_CHUNK_SECONDS = 0.1
_LONGER_LIMIT = 5
_USUAL_MOST_MOVES = 300
_FIRST_SAMPLE = 10


def playtest(
    puzzle: Puzzle,
    games: int = 1000,
    bot: BotName = "greedy",
    *,
    skill: float = 0.5,
    pace: int | None = None,
    seed: int | None = None,
    wanted_rate: float | None = None,
    most_moves: int | None = None,
    work: float | None = None,
    first_game: int = 0,
    jobs: int | None = None,
    progress: Callable[[Playtest], None] | None = None,
) -> Playtest:
    """Game `n` has the seed `seed + n`, unless the puzzle fixes its seed. No result depends on `jobs`.

    `skill` is the `player` bot's, and `pace` the milliseconds that a move takes, by default a person's.
    With `wanted_rate`, the report has the limit on moves that would give it. With `work`, fewer games are
    played where they would take more seconds than that on a usual machine: the same number on any machine.
    Games are numbered from `first_game`, so that a later batch can have fresh ones.
    `progress` is called with the report so far.
    """
    style, clock = _style(bot, skill, pace, games), Budget()
    world = puzzle.start(seed).world
    limit = move_limit(world)
    allowed = int(limit.last(world.facts)) if limit else 0
    lengths = (ask(each, "bots", methodcaller("most_moves", each)) or 0 for each in problems_in(world, clock))
    most_moves = most_moves or max(_USUAL_MOST_MOVES, 3 * cell_count(world), allowed + 1, *lengths)
    batch = BotGames(puzzle, style, seed, most_moves, pace, first_game)

    def report(outcomes: list[Outcome]) -> Playtest:
        seconds, level = round(clock.spent, 6), skill if bot == "player" else None
        return Playtest(str(puzzle.path), bot, outcomes, seconds, batch.most_moves, wanted_rate, skill=level)

    if work is None:
        result = report(_run(batch, games, jobs, lambda sofar: progress(report(sofar)) if progress else None))
    else:
        result = report(_sample(batch, games, work))
    if (
        wanted_rate is None
        or limit is None
        or (limit.name == "moves" and limit.is_fixed and result.move_limit)
    ):
        return result
    longer = replace(batch, most_moves=max(allowed, 10) * _LONGER_LIMIT)
    if limit.is_fixed and limit.name == "moves":
        longer.puzzle = without_move_limit(puzzle)
        return replace(result, unlimited=_run(longer, result.games, jobs))
    return replace(result, limits_tried=_limits_tried(longer, allowed, result, jobs))


def _style(bot: BotName, skill: float, pace: int | None, games: int) -> Skill | Person:
    if bot not in get_args(BotName):
        raise PuzzletError(f"Unknown bot {quoted(bot)}.{suggest(bot, get_args(BotName))}")
    if games < 1:
        raise PuzzletError(f"A playtest needs at least one game, not {games}.")
    if not 0 <= skill <= 1:
        raise PuzzletError(f"A skill is from 0 to 1, not {skill}.")
    if not 0 <= (pace or 0) <= limits.WAIT_MS:
        raise PuzzletError(f"A pace is from 0 to {limits.WAIT_MS:,} milliseconds, not {pace}.")
    return Person(skill) if bot == "player" else bot


def _run(
    batch: BotGames,
    games: int,
    jobs: int | None,
    progress: Callable[[list[Outcome]], None] = lambda sofar: None,
) -> list[Outcome]:
    """Chunks double in size until one takes long enough to be worth sending to another process."""
    outcomes: list[Outcome] = []
    size = 1
    while len(outcomes) < games and not Budget.cancelled:
        clock = Budget(_CHUNK_SECONDS)
        outcomes += batch.play(range(len(outcomes), min(games, len(outcomes) + size)))
        progress(outcomes)
        if clock.expired:
            break
        size *= 8 if clock.spent < _CHUNK_SECONDS / 16 else 2
    chunks = [(range(first, min(games, first + size)),) for first in range(len(outcomes), games, size)]
    for chunk in in_parallel(batch.play, chunks, jobs):
        outcomes += chunk
        progress(outcomes)
    return outcomes


def _sample(batch: BotGames, games: int, work: float) -> list[Outcome]:
    """The first few games show how many the work allows."""
    meter = Budget()
    outcomes = batch.play(range(1))
    for most in min(games, _FIRST_SAMPLE), games:
        wanted = min(most, int(work * len(outcomes) / max(meter.work_spent, 1e-6)))
        if wanted > len(outcomes):
            outcomes += batch.play(range(len(outcomes), wanted))
    return outcomes


def _limits_tried(batch: BotGames, allowed: int, result: Playtest, jobs: int | None) -> dict[int, float]:
    """Win rates by first limit, where that cannot be read off games without one: scripts raise the limit, or it
    counts only one board's moves. It closes in on the wanted rate by halves."""
    assert result.wanted_rate is not None
    rates, puzzle = {allowed: result.win_rate}, batch.puzzle
    low, high = (0, allowed) if result.win_rate >= result.wanted_rate else (allowed, batch.most_moves + 1)
    while high - low > 1 and not Budget.cancelled:
        middle = min((low + high) // 2, 2 * low + 2) if high > batch.most_moves else (low + high) // 2
        shifted = replace(batch, puzzle=with_more_moves(puzzle, middle - allowed))
        rates[middle] = sum(each.won for each in _run(shifted, result.games, jobs)) / result.games
        low, high = (low, middle) if rates[middle] >= result.wanted_rate else (middle, high)
    return rates
