"""The next move to suggest to a player."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from puzzlet.analysis.attempts import level_version
from puzzlet.analysis.bots import Bot, first_moves
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.solver_api import Answer, Verdict
from puzzlet.analysis.verdicts import judge
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import World
from puzzlet.plugin import Chance


class Hint(NamedTuple):
    verdict: Verdict
    """Whether the game can still be won from here. Unless it is `solvable`, the move is a bot's guess."""
    moves: list[str]
    """One move, after any waits that go before it. None if the game cannot be won from here."""
    reason: str = ""


_REPLAY_SECONDS, _GUESSING_SECONDS = 1, 2
_last_win: dict[tuple[str, int], list[str]] = {}
"""By level and seed: the moves, from the start, of the win that the last hint led to. Wins that are found
afresh at each move need not get shorter, so hints keep to one while the player follows it."""


def hint(puzzle: Puzzle, record: Mapping[str, Any], seconds: float = 3) -> Hint:
    """For the game that `Game.record` wrote down."""
    game = puzzle.resume(record)
    world, played = game.world, [move for move in game.history if not is_wait(move)]
    deal = level_version(puzzle), game.seed
    line = _last_win.get(deal, [])
    rest = line[len(played) :] if line[: len(played)] == played else []
    if played and rest and SearchGraph(world).follow(world, rest, Budget(seconds / 3))[0].status == "won":
        return Hint("solvable", rest[:1])
    budget = Budget(seconds)
    answer = _easy_win(world, budget.share(0.3)) or judge(world, budget, proving=0.3).answer
    verdict, moves = answer.verdict if world.scene.root.spec.win else "unknown", answer.moves
    _last_win.clear()
    _last_win[deal] = [] if any(map(is_wait, moves)) else [*played, *moves]
    if verdict == "unknown" and world.status == "playing":
        chance = Chance.named("hint", len(record["moves"]))
        moves = Bot(world, "expert", chance, budget=Budget(_GUESSING_SECONDS)).choose(world)
    return Hint(verdict, list(first_moves(moves, 1)), answer.reason if verdict == "unsolvable" else "")


def _easy_win(world: World, budget: Budget) -> Answer | None:
    problem = next(problems_in(world, budget), None)
    moves = problem and problem.is_alone and ask(problem, "solver", lambda solver: solver.easy_win(problem))
    if not moves:
        return None
    end, played = SearchGraph(world).follow(world, list(moves), Budget(_REPLAY_SECONDS))
    return Answer("solvable", played) if end.status == "won" else None
