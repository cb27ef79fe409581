"""What `check` warns of on a match board."""

import contextlib
from collections.abc import Iterator

import numpy as np

from puzzlet.analysis.kit import Fault, Problem
from puzzlet.plugin import Chance, compiled
from puzzlet_rules.match_cascade.bots import STEPS_A_SECOND, steps_in_time
from puzzlet_rules.match_cascade.core.layout import DRAG, LIVELY_ROUNDS
from puzzlet_rules.match_cascade.routes import never_refilled
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver import kernels as k
from puzzlet_rules.match_cascade.solver.batch import Arena, OutOfTime
from puzzlet_rules.match_cascade.solver.program import Program
from puzzlet_rules.match_cascade.solver.search import proposed, search

_MOST_DAMPED = 0.05
_GAMES, _MOVES, _WORK = 40, 5, 20_000
_CELLS_NAMED = 6
_QUICK_WIDTH, _WIDE_WIDTH, _MOST_DRAGS = 256, 4_000, 30


def dry_cells(rule: MatchCascade) -> Iterator[Fault]:
    """On a board with random refill, cells that stay empty for good once they are cleared."""
    settings = rule.settings
    if not (rule.layout.refills_at_random and (dry := never_refilled(rule.level, settings.slide))):
        return
    names = ", ".join(map(rule.grid.name, dry[:_CELLS_NAMED])) + (" and more" if dry[_CELLS_NAMED:] else "")
    cure = "Add a cell to `spawn` or `portals`"
    if not settings.slide:
        helps = len(never_refilled(rule.level, True)) < len(dry)
        cure = (
            "Write `slide: true`, so that pieces slide in from the side"
            if helps
            else f"`slide` cannot help. {cure}"
        )
    place = rule.level.pieces.place(dry[0]) if rule.level.pieces else None
    yield Fault(f"{names} can never be refilled. {cure}.", place, rule.grid.name(dry[0]))


def damped_moves(problem: Problem[MatchCascade]) -> Iterator[str]:
    """Where random moves often start a cascade that has to be damped."""
    if not problem.rule.layout.refills_at_random:
        return
    arena, chance, damped, played = Arena(problem, Program(problem)), Chance(0), 0, 0
    with compiled():
        count = max(2, min(_GAMES, _WORK // arena.layout.cells))
        games = arena.position().take([0] * count)
        games.streams.flat[:] = [chance.below(1 << 60) for _ in range(games.streams.size)]
        try:
            for _ in range(_MOVES):
                moves = arena.moves(games, np.arange(count), k.ONE_AT_RANDOM)
                moves = moves.take(np.flatnonzero(moves.paths[:, 0] > 0))
                arena.play(games, moves)
                damped += int((games.boards[moves.games, arena.at.chain] > LIVELY_ROUNDS).sum())
                played += len(moves.games)
        except OutOfTime:
            pass
    if damped > _MOST_DAMPED * played:
        yield (
            f"{damped / played:.0%} of moves set off a cascade of over {LIVELY_ROUNDS} rounds, which has to be "
            "damped: the board plays itself. Add a kind, or make the board smaller."
        )


def hurried_drags(problem: Problem[MatchCascade]) -> Iterator[str]:
    """Where a quick search wins with the drags that `max_steps` allows, and a wider one fails with those in time."""
    rule, arena = problem.rule, Arena(problem, Program(problem))
    most, depth = steps_in_time(rule), min(problem.moves_left or _MOST_DRAGS, _MOST_DRAGS)
    if rule.layout.input != DRAG or most >= rule.settings.max_steps or not arena.program.goals:
        return

    def wins(width: int, steps: int) -> bool:
        return search(arena, arena.position(), proposed(arena, width, steps), 1, depth).won

    with compiled(), contextlib.suppress(OutOfTime):
        if (
            not wins(_QUICK_WIDTH, most)
            and wins(_QUICK_WIDTH, rule.settings.max_steps)
            and not wins(_WIDE_WIDTH, most)
        ):
            yield (
                f"Only inhuman speed can win this level: at {STEPS_A_SECOND} steps a second, `drag_seconds` allows "
                f"{most} steps, and only longer drags were found to win."
            )
