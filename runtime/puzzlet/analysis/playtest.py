"""Letting bots play a puzzle many times."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import methodcaller
from typing import get_args

import numpy as np

from puzzlet.analysis.bots import play_game
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.limit_terms import limit_in, limits_of
from puzzlet.analysis.parallel import in_parallel
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.solver_api import Outcome, Skill, Streams
from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import PuzzletError, quoted, suggest
from puzzlet.plugin import Chance
from puzzlet.script import Apply, Constant, Expression

_CHUNK_SECONDS = 0.1
_LONGER_LIMIT = 5
_USUAL_MOST_MOVES = 300


def playtest(
    puzzle: Puzzle,
    games: int = 1000,
    bot: Skill = "greedy",
    *,
    seed: int | None = None,
    wanted_rate: float | None = None,
    most_moves: int | None = None,
    jobs: int | None = None,
    progress: Callable[[Playtest], None] | None = None,
) -> Playtest:
    """Game `n` has the seed `seed + n`, unless the puzzle fixes its seed. No result depends on `jobs`.

    With `wanted_rate`, the report has the limit on moves that would give it. `progress` is called with the
    report so far.
    """
    if bot not in get_args(Skill):
        raise PuzzletError(f"Unknown bot {quoted(bot)}.{suggest(bot, get_args(Skill))}")
    if games < 1:
        raise PuzzletError(f"A playtest needs at least one game, not {games}.")
    clock = Budget(0)
    world = puzzle.start(seed).world
    lasts = (
        each.last(world.facts) for each in limits_of(world.scene, world.scene.root) if each.fact == "moves"
    )
    limit = min((int(last) for last in lasts if last < float("inf")), default=None)
    cells = puzzle.spec.board.grid.count if puzzle.spec.board else 0
    batch = _Batch(puzzle, bot, seed, most_moves or max(_USUAL_MOST_MOVES, 3 * cells, (limit or 0) + 1))

    def report(outcomes: list[Outcome]) -> Playtest:
        return Playtest(str(puzzle.path), bot, outcomes, round(clock.spent, 6), batch.most_moves, wanted_rate)

    result = report(batch.run(games, jobs, lambda sofar: progress(report(sofar)) if progress else None))
    if wanted_rate is not None and result.move_limit is None and limit is not None:
        longer = replace(batch, most_moves=max(limit, 10) * _LONGER_LIMIT, unlimited=True)
        return replace(result, unlimited=longer.run(games, jobs, lambda sofar: None))
    return result


@dataclass
class _Batch:
    puzzle: Puzzle
    bot: Skill
    seed: int | None
    most_moves: int
    unlimited: bool = False

    def run(self, games: int, jobs: int | None, progress: Callable[[list[Outcome]], None]) -> list[Outcome]:
        """Chunks double in size until one takes long enough to be worth sending to another process."""
        outcomes: list[Outcome] = []
        size = 1
        while len(outcomes) < games and not Budget.cancelled:
            clock = Budget(_CHUNK_SECONDS)
            outcomes += self.play(range(len(outcomes), min(games, len(outcomes) + size)))
            progress(outcomes)
            if clock.expired:
                break
            size *= 8 if clock.spent < _CHUNK_SECONDS / 16 else 2
        chunks = [(range(first, min(games, first + size)),) for first in range(len(outcomes), games, size)]
        for chunk in in_parallel(self.play, chunks, jobs):
            outcomes += chunk
            progress(outcomes)
        return outcomes

    def seed_of(self, game: int) -> int:
        if self.puzzle.seed is None:
            return (self.seed or 0) + game
        return self.puzzle.seed if self.seed is None else self.seed

    def play(self, games: range) -> list[Outcome]:
        if Budget.cancelled:
            return []
        puzzle = _without_move_limit(self.puzzle) if self.unlimited else self.puzzle
        seeds = [self.seed_of(game) for game in games]
        bots = [Chance.state_for(self.seed, game, "bot") for game in games]
        world = puzzle.start(seeds[0]).world
        problem = next(problems_in(world, Budget(float("inf"))), None)
        fast = None
        if problem and problem.is_alone and not world.scene.has_variants and not world.settled:
            streams = Streams(
                np.array(
                    [Chance.state_for(seed, "", problem.rule.type, "deal", 0) for seed in seeds], np.int64
                ),
                np.array([Chance.state_for(seed, "", problem.rule.type, "play") for seed in seeds], np.int64),
                np.array(bots, np.int64),
                np.array([Chance.state_for(seed, "", "", "play") for seed in seeds], np.int64),
            )
            fast = ask(
                problem, "bots", methodcaller("play_batch", problem, self.bot, streams, self.most_moves)
            )
        # A deal that is won at the start is one that the engine would have made again.
        return [
            fast[at]
            if fast and fast[at].moves
            else play_game(
                world if seed == world.seed else puzzle.start(seed).world,
                self.bot,
                Chance(bots[at]),
                self.most_moves,
            )
            for at, seed in enumerate(seeds)
        ]


def _without_move_limit(puzzle: Puzzle) -> Puzzle:
    def relaxed(condition: Expression | None, joiner: str) -> Expression | None:
        if condition is None:
            return None
        loses = joiner == "or"
        kept = [
            term.root
            for term in condition.terms(joiner)
            if not ((limit := limit_in(term, puzzle.scene(0), loses=loses)) and limit.fact == "moves")
        ]
        if not kept:
            return None if loses else Expression(Constant(True, condition.text))
        return Expression(Apply(joiner, tuple(kept), condition.text) if kept[1:] else kept[0])

    variants = tuple(
        replace(spec, win=relaxed(spec.win, "and"), lose=relaxed(spec.lose, "or"))
        for spec in puzzle.definition.variants
    )
    return Puzzle(replace(puzzle.definition, variants=variants))
