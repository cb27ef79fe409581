"""Whole games by one bot: in a component's batch where it has one, and otherwise through the engine."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import methodcaller
from typing import Any

import numpy as np

from puzzlet.analysis.bots import Bot, Plans, first_moves
from puzzlet.analysis.budget import Budget, count_work
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.solver_api import USUAL_PACE, Outcome, Person, Skill, Streams
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import World
from puzzlet.plugin import Chance

_A_DEAL = 1_000
"""The work of starting a game through the engine."""
_A_MOVE_IN_A_BATCH = 10
"""Added to the work that a component counts itself, which may be none."""
_MOST_REFUSALS = 20
_MOST_FREE_PRESSES = 10
"""For each move that a game may last."""
EXPERT_TEMPO = 0.5
"""The share of an average person's time that the expert takes for a move."""
_TEMPERS = (1, 0.78, 1.28, 0.9, 1.11)
"""People differ in speed, so the `player` takes these multiples of its time in turn, game by game."""


@dataclass
class BotGames:
    """Game `n` has the seed `seed + n`, unless the puzzle fixes its seed."""

    puzzle: Puzzle
    style: Skill | Person
    seed: int | None
    most_moves: int
    pace: int | None = None
    """The milliseconds that every move takes. Default: the component's pace, for this bot."""
    first_game: int = 0
    """What is added to the number of each game."""
    _plans: Plans = field(default_factory=dict)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_plans": {}}

    def seed_of(self, game: int) -> int:
        """The seed that a game is played with."""
        if self.puzzle.seed is None:
            return (self.seed or 0) + game
        return self.puzzle.seed if self.seed is None else self.seed

    def play(self, games: range) -> list[Outcome]:
        """The outcomes of these games. None depends on which others are played with it."""
        if Budget.cancelled:
            return []
        games = range(games.start + self.first_game, games.stop + self.first_game)
        world = self.puzzle.start(self.seed_of(games[0])).world
        fast = self._batched(world, games)
        # A deal that is won at the start is one that the engine would have made again.
        return [fast[game] if game in fast and fast[game].moves else self._one(world, game) for game in games]

    def _one(self, first: World, game: int) -> Outcome:
        count_work(_A_DEAL)
        is_same = self.seed_of(game) == first.seed or not first.has_chance
        world = first if is_same else self.puzzle.start(self.seed_of(game)).world
        boards = problems_in(world, Budget(0), idle_too=True) if _feels_time(world) else ()
        paces = {each.prefix: 0 if each.rule.timed else self._pace_of(each, game) for each in boards}
        chance = Chance.named(self.seed, game, "bot")
        return play_game(world, Bot(world, self.style, chance, self._plans), self.most_moves, paces)

    def _pace_of(self, problem: Problem[Any], game: int) -> int:
        if self.pace is not None:
            return self.pace
        tempo = EXPERT_TEMPO if self.style == "expert" else 1
        if isinstance(self.style, Person):
            tempo = (1.4 - 0.8 * self.style.skill) * _TEMPERS[game % len(_TEMPERS)]
        return round(usual_pace(problem) * tempo)

    def _batched(self, world: World, games: range) -> dict[int, Outcome]:
        problem = next(problems_in(world, Budget()), None)
        if not (problem and problem.is_alone) or world.scene.has_variants or world.settled:
            return {}
        if world.scene.has_buttons and not ask(problem, "bots", lambda bots: bots.weighs_presses):
            return {}
        reads_time = (*problem.goals, *problem.hazards, *filter(None, [problem.score]))
        if not problem.rule.timed and any("seconds" in each.names for each in reads_time):
            return {}
        by_length: dict[int, list[int]] = {}
        for game in games:
            by_length.setdefault(self._moves_in_time(problem, game), []).append(game)
        outcomes: dict[int, Outcome] = {}
        method = "play_batch_as" if isinstance(self.style, Person) else "play_batch"
        for most, some in by_length.items():
            batch = methodcaller(method, problem, self.style, self._streams(problem, some), most)
            outcomes |= zip(some, ask(problem, "bots", batch) or (), strict=False)
        count_work(_A_MOVE_IN_A_BATCH * sum(each.moves + 1 for each in outcomes.values()))
        return outcomes

    def _moves_in_time(self, problem: Problem[Any], game: int) -> int:
        seconds = problem.seconds_left
        if seconds is None or problem.rule.timed or not (pace := self._pace_of(problem, game)):
            return self.most_moves
        return max(0, min(self.most_moves, math.ceil(seconds * 1000 / pace) - 1))

    def _streams(self, problem: Problem[Any], games: list[int]) -> Streams:
        seeds, kind = list(map(self.seed_of, games)), problem.rule.type
        return Streams(
            np.array([Chance.state_for(seed, "", kind, "deal", 0) for seed in seeds], np.int64),
            np.array([Chance.state_for(seed, "", kind, "play") for seed in seeds], np.int64),
            np.array([Chance.state_for(self.seed, game, "bot") for game in games], np.int64),
            np.array([Chance.state_for(seed, "", "", "play") for seed in seeds], np.int64),
        )


def usual_pace(problem: Problem[Any]) -> int:
    """The milliseconds that an average person takes for a move on this board."""
    pace: int | None = ask(problem, "bots", methodcaller("pace", problem))
    return USUAL_PACE if pace is None else pace


def _feels_time(world: World) -> bool:
    scene, score = world.scene, world.scene.root.spec.score
    scored = scene.with_scores(score).names if score else ()
    return scene.is_timed or any(scene.locate(name)[1] == "seconds" for name in scored)


def play_game(world: World, bot: Bot, most_moves: int, paces: dict[str, int] | None = None) -> Outcome:
    """`paces` has, for each board's prefix, the milliseconds that pass before a move on it."""
    idle = 0.0
    for _ in range(most_moves * _MOST_FREE_PRESSES + 1_000):
        before = world.nodes[0].moves
        if world.status != "playing" or before >= most_moves or idle > _MOST_REFUSALS or Budget.cancelled:
            break
        plan = first_moves(bot.choose(world), most_moves - before)
        world, played = bot.graph.follow(world, _paced(plan, paces) if paces else plan)
        # Waiting for a timer may take many turns. Being refused again and again leads nowhere.
        idle = 0 if world.nodes[0].moves > before else idle + (0.01 if played else 1)
    score = world.scene.root.spec.score
    return Outcome(
        world.status == "won", world.nodes[0].moves, float(score.evaluate(world.facts)) if score else None
    )


def _paced(plan: Sequence[str], paces: dict[str, int]) -> list[str]:
    """A plan with a wait before each move that has none."""
    paced: list[str] = []
    for move in plan:
        path, dot, _ = move.partition(" ")[0].rpartition(".")
        pace = paces.get(path + dot, max(paces.values()))
        if pace and not is_wait(move) and not (paced and is_wait(paced[-1])):
            paced.append(f"wait {pace}")
        paced.append(move)
    return paced
