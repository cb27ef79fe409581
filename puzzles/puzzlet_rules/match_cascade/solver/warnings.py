"""What `check` warns of on a match board."""

from collections.abc import Iterator

import numpy as np

from puzzlet.analysis.kit import Fault, Problem
from puzzlet.plugin import Chance, compiled
from puzzlet_rules.match_cascade.core.layout import LIVELY_ROUNDS
from puzzlet_rules.match_cascade.routes import never_refilled
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver import kernels as k
from puzzlet_rules.match_cascade.solver.batch import Arena, OutOfTime
from puzzlet_rules.match_cascade.solver.program import Program

_MOST_DAMPED = 0.05
_GAMES, _MOVES, _WORK = 40, 5, 20_000
_CELLS_NAMED = 6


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
