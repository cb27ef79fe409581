"""The next move to suggest to a player."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from puzzlet.analysis.bots import Bot
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.solve import solve_from
from puzzlet.analysis.solver_api import Verdict
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.step import is_wait
from puzzlet.plugin import Chance


class Hint(NamedTuple):
    verdict: Verdict
    """Whether the game can still be won from here. Unless it is `solvable`, the move is a bot's guess."""
    moves: list[str]
    """One move, after any waits that go before it. None if the game cannot be won from here."""
    reason: str = ""


def hint(puzzle: Puzzle, record: Mapping[str, Any], seconds: float = 3) -> Hint:
    """For the game that `Game.record` wrote down."""
    world = puzzle.resume(record).world
    solution = solve_from(world, Budget(seconds), proving=0.3)
    verdict = solution.verdict if world.scene.root.spec.win else "unknown"
    moves = solution.moves
    if verdict == "unknown" and world.status == "playing":
        moves = list(Bot(world, "expert", Chance.named("hint", len(record["moves"]))).choose(world))
    first = next((index for index, move in enumerate(moves) if not is_wait(move)), len(moves))
    return Hint(verdict, moves[: first + 1], solution.reason if verdict == "unsolvable" else "")
