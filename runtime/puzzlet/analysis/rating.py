"""How hard a level is, from 0 to 100. It belongs to the level, and not to one deal of it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from puzzlet.analysis.budget import Allowance, Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.playtest import playtest
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.scale import GRADES, grade_of, rating_for_work
from puzzlet.analysis.scene_search import SceneSearch
from puzzlet.analysis.search import BreadthFirst
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.solver_api import Answer, Bots, Difficulty
from puzzlet.analysis.verdicts import Judgement, count_moves, judge
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import World

_DEALS, _CELLS_DEALT = 5, 2_000
_SECONDS_A_DEAL, _PROVING_SECONDS = 3, 1.5
_STEPS_TO_SHORTEN = 3_000
_MOVES_LOOKED_AT, _MOST_CHOICES = 200, 100
_FIRST_GAMES, _GAMES, _EFFORT_A_GAME = 100, 400, 60
_GREEDY_GAMES = (0, 1), (1, 3), (4, 16)
"""The first game and the size of each batch. Most hard levels are lost in the first."""
_GREEDY_MOVES, _GREEDY_EFFORT = 600, 30_000
# The logarithm of the odds on a win, and what it adds to the rating: 80% is the end of `easy` for a level of
# usual length, and 35% the start of `hard`.
_ODDS, _RATING_BY_ODDS = (-6.7, -3, -0.62, 1.39, 6.7), (88, 76, 59, 26, 0)
_RATING_BY_LENGTH, _USUAL_LENGTH = 12, 10


class Rating(NamedTuple):
    value: float
    played: Playtest | None = None
    """The `player` bot's games, for a level that is rated by them."""

    @property
    def grade(self) -> Difficulty:
        """The third of the scale that the value lies in."""
        return grade_of(self.value)

    @property
    def win_rate(self) -> float | None:
        """The share of `played` that was won."""
        return self.played.win_rate if self.played else None


_ratings: WeakKeyDictionary[Puzzle, Rating] = WeakKeyDictionary()


def rate(puzzle: Puzzle, known: Mapping[int, Judgement] | None = None) -> Rating | None:
    """None if the level has no `win`, or no win was found. `known` has verdicts at hand, by seed."""
    if puzzle not in _ratings and (rating := _rate(puzzle, known or {})) and not Budget.cancelled:
        _ratings[puzzle] = rating
    return _ratings.get(puzzle)


def _rate(puzzle: Puzzle, known: Mapping[int, Judgement]) -> Rating | None:
    seed = puzzle.seed if puzzle._fixed or isinstance(puzzle.spec.keys.seed, int) else None
    world = puzzle.start(seed or 0).world
    scene = world.scene
    if scene.root.spec.win is None:
        return None
    boards = [state.rules[0] for state in world.nodes if state.rules]
    is_unsure = scene.plays_with_chance or scene.is_timed
    # A board that is played by luck or by reflex has nothing to work out in advance.
    has_reasoning = not all(rule.plays_with_chance or rule.timed for rule in boards) or not boards
    answers = _wins(puzzle, world, seed is not None, known) if has_reasoning else []
    is_measured = any(answer.work is not None for _, answer in answers)
    only_by_play = not is_measured and _models_a_person(world)
    if not (answers or is_unsure or only_by_play):
        return None
    values = [] if only_by_play else sorted(_line_rating(start, answer) for start, answer in answers)
    value = values[len(values) // 2] if values else 0
    played = _rating_games(puzzle) if is_unsure or only_by_play else None
    if played:
        value = max(value, _rating_by_play(played))
    if grade_of(value) == "hard" and _greedy_always_wins(puzzle, answers):
        value = GRADES["medium"][1] - (100 - value) / 10
    return Rating(round(value, 1), played)


def player_games(puzzle: Puzzle, games: int, earlier: Playtest | None = None) -> Playtest:
    """Up to so many games of the `player` bot, fewer where they are slow, going on from `earlier` ones.

    For `seed: daily` they are those of one fixed day.
    """
    seed = 0 if puzzle.spec.keys.seed == "daily" and not puzzle._fixed else None
    done = earlier.games if earlier else 0
    more = playtest(
        puzzle, games - done, "player", seed=seed, effort=_EFFORT_A_GAME * (games - done), first_game=done
    )
    return replace(more, outcomes=[*earlier.outcomes, *more.outcomes]) if earlier else more


def _rating_games(puzzle: Puzzle) -> Playtest:
    """Where the first games are all won, more would tell little."""
    first = player_games(puzzle, _FIRST_GAMES)
    return (
        first
        if first.wins == first.games
        else player_games(puzzle, _GAMES - _FIRST_GAMES + first.games, first)
    )


def _models_a_person(world: World) -> bool:
    """Whether the puzzle is one board, whose component has a `player` bot of its own."""
    problems = list(problems_in(world, Budget(0), idle_too=True))
    return len(problems) == 1 and bool(
        ask(problems[0], "bots", lambda bots: type(bots).choose_as is not Bots.choose_as)
    )


def _wins(
    puzzle: Puzzle, first: World, has_seed: bool, known: Mapping[int, Judgement]
) -> list[tuple[World, Answer]]:
    """Wins of a few deals. A large board varies less from deal to deal, and takes longer, so it gets fewer."""
    cells = sum(state.deal.board.grid.count for state in first.nodes if state.deal)
    count = 1 if has_seed or not first.has_chance else min(_DEALS, 1 + 2 * (_CELLS_DEALT // (3 * cells + 1)))
    problem = next(problems_in(first, Budget(0)), None)
    has_own_solver = bool(problem and problem.is_plain and problem.rule.solver)
    found = []
    for world in first, *(puzzle.start(seed).world for seed in range(1, count)):
        at_hand = known.get(world.seed) if first.has_chance else next(iter(known.values()), None)
        answer = at_hand.answer if at_hand else None
        # Any other line depends on who asked for it and for how long, so it is sought afresh.
        if not (answer and has_own_solver and answer.optimal and answer.work is not None):
            fresh = judge(world, Budget(_SECONDS_A_DEAL), proving=_PROVING_SECONDS * has_own_solver).answer
            answer = fresh if fresh.verdict == "solvable" or answer is None else answer
        if answer.verdict == "solvable":
            found.append((world, answer))
    return found


def _line_rating(world: World, answer: Answer) -> float:
    if answer.work is not None:
        return rating_for_work(answer.work)
    graph = SearchGraph(world)
    # A small scene is won by the general search, but its boards' own solvers know better what they ask.
    has_solvers = all(state.rules[0].solver for state in world.nodes if state.rules)
    if has_solvers and (work := SceneSearch(graph, Budget(_SECONDS_A_DEAL)).win(world).work) is not None:
        return rating_for_work(work)
    shorter = BreadthFirst(world, graph, Allowance(_STEPS_TO_SHORTEN, _SECONDS_A_DEAL)).run(
        count_moves(answer.moves)
    )
    return rating_for_work(_estimated_work(world, graph, shorter.moves or answer.moves))


def _estimated_work(world: World, graph: SearchGraph, moves: Sequence[str]) -> float:
    """A move that comes nearer to the goal is obvious. Any other has to be picked out from among the rest."""
    distance, work = Distance(world), 0.0
    looked_at = moves[:_MOVES_LOOKED_AT]
    for move in looked_at:
        after = graph.play(world, move) or world
        if not is_wait(move):
            choices = sum(1 for _ in islice(world.moves(), _MOST_CHOICES))
            work += 1 if distance(after) < distance(world) else 1 + math.log2(max(choices, 1))
        world = after
    return work * len(moves) / max(len(looked_at), 1)


def _rating_by_play(played: Playtest) -> float:
    doubt = min(
        0.5, played.games / 200
    )  # Keeps the odds finite, and the same for any few games that are all won.
    odds = math.log((played.wins + doubt) / (played.games - played.wins + doubt))
    length = played.moves / max(played.games, 1)
    return float(np.interp(odds, _ODDS, _RATING_BY_ODDS)) + _RATING_BY_LENGTH * length / (
        length + _USUAL_LENGTH
    )


def _greedy_always_wins(puzzle: Puzzle, answers: list[tuple[World, Answer]]) -> bool:
    """A very long solution is not tried: the games would take longer than all the rest of the rating."""
    if any(len(answer.moves) * len(world.nodes) > _GREEDY_MOVES for world, answer in answers):
        return False
    batches = (
        playtest(puzzle, games, "greedy", effort=_GREEDY_EFFORT, first_game=first)
        for first, games in _GREEDY_GAMES
    )
    return all(batch.win_rate == 1 for batch in batches)
