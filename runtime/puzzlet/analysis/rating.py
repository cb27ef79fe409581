"""How hard a level is, from 0 to 100. It belongs to the level, and not to one deal of it."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import islice, starmap
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from puzzlet.analysis.budget import Budget, within
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.playtest import playtest
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.scale import GRADES, grade_of, rating_for_work
from puzzlet.analysis.scene_search import SceneSearch
from puzzlet.analysis.search import BreadthFirst
from puzzlet.analysis.search_graph import SearchGraph, cell_count
from puzzlet.analysis.solver_api import Answer, Bots, Difficulty
from puzzlet.analysis.verdicts import Judgement, count_moves, judge
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import World

_DEALS, _CELLS_DEALT = 5, 2_000
_MOST_SECONDS = 60
# In seconds of work, so that a rating is the same on any machine.
_WORK_A_DEAL, _PROVING_WORK, _SHORTENING_WORK, _GAMES_WORK = 2, 0.5, 0.3, 1
_GREEDY_WORK, _FIRST_GREEDY_WORK = 1, 0.12
_MOVES_LOOKED_AT, _MOST_CHOICES = 200, 100
_FIRST_GAMES, _MOST_GAMES = 100, 400
_GREEDY_GAMES = (0, 1), (1, 3), (4, 16)
"""The first game and the size of each batch. Most hard levels are lost in the first."""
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
    """None if the level has no `win`, no win was found, or a minute passed. `known` has verdicts at hand, by seed."""
    if puzzle not in _ratings:
        rating = within(Budget(_MOST_SECONDS), lambda: _rate(puzzle, known or {}))
        if rating and not Budget.cancelled:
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
    played = (
        player_games(puzzle, _MOST_GAMES, _GAMES_WORK, _settles_the_grade)
        if is_unsure or only_by_play
        else None
    )
    if played:
        value = max(value, _rating_by_play(played, played.win_rate))
    if grade_of(value) == "hard" and _greedy_always_wins(puzzle):
        value = GRADES["medium"][1] - (100 - value) / 10
    return Rating(round(value, 1), played)


def player_games(
    puzzle: Puzzle,
    most: int,
    work: float,
    is_clear: Callable[[Playtest], bool],
    played: Playtest | None = None,
) -> Playtest:
    """Games of the `player` bot, going on from `played`, until they are clear, are so many, or took so much work.

    For `seed: daily` they are those of one fixed day.
    """
    seed, meter = 0 if puzzle.spec.keys.seed == "daily" and not puzzle._fixed else None, Budget()

    def more(done: int) -> Playtest:
        games = min(max(done, _FIRST_GAMES), most - done)
        return playtest(puzzle, games, "player", seed=seed, work=work - meter.work_spent, first_game=done)

    played = played or more(0)
    while played.games < most and meter.work_spent < work * 0.8 and not Budget.cancelled:
        if played.games >= _FIRST_GAMES and is_clear(played):
            break
        played = played.plus(more(played.games))
    return played


def _settles_the_grade(played: Playtest) -> bool:
    return len({grade_of(_rating_by_play(played, rate)) for rate in played.interval}) == 1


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
    is_one_deal = has_seed or not first.has_chance
    count = 1 if is_one_deal else min(_DEALS, 1 + 2 * (_CELLS_DEALT // (3 * cell_count(first) + 1)))
    found = []
    for world in first, *(puzzle.start(seed).world for seed in range(1, count)):
        at_hand = known.get(world.seed) if first.has_chance else next(iter(known.values()), None)
        answer = _win(world, at_hand, count == 1)
        if answer.verdict == "solvable":
            found.append((world, answer))
    return found


def _win(world: World, at_hand: Judgement | None, is_only_deal: bool) -> Answer:
    """A line that does not depend on who asked for it, or for how long."""
    problem = next(problems_in(world, Budget(0)), None)
    proving = _PROVING_WORK if problem and problem.is_plain and problem.rule.solver else 0
    if (
        at_hand
        and at_hand.answer.optimal
        and at_hand.answer.work is not None
        and at_hand.work_spent < proving
    ):
        return at_hand.answer
    answer = judge(world, Budget.of_work(_WORK_A_DEAL), proving=proving).answer
    if answer.verdict == "unknown" and (recorded := world.scene.root.spec.solution):
        answer = judge(world, Budget.of_work(0), recorded).answer
    if answer.verdict == "unknown" and is_only_deal and at_hand and at_hand.end:
        answer = judge(world, Budget.of_work(_MOST_SECONDS), proving=proving).answer
    return answer


def _line_rating(world: World, answer: Answer) -> float:
    if answer.work is not None:
        return rating_for_work(answer.work)
    graph = SearchGraph(world)
    # A small scene is won by the general search, but its boards' own solvers know better what they ask.
    has_solvers = all(state.rules[0].solver for state in world.nodes if state.rules)
    if has_solvers and (work := SceneSearch(graph, Budget.of_work(_WORK_A_DEAL)).win(world).work) is not None:
        return rating_for_work(work)
    shorter = BreadthFirst(world, graph, Budget.of_work(_SHORTENING_WORK)).run(count_moves(answer.moves))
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


def _rating_by_play(played: Playtest, rate: float) -> float:
    # This keeps the odds finite, and the same for any few games that are all won.
    doubt = min(0.005, 0.5 / max(played.games, 1))
    odds, length = math.log((rate + doubt) / (1 - rate + doubt)), played.moves / max(played.games, 1)
    by_length = _RATING_BY_LENGTH * length / (length + _USUAL_LENGTH)
    return float(np.interp(odds, _ODDS, _RATING_BY_ODDS)) + by_length


def _greedy_always_wins(puzzle: Puzzle) -> bool:
    """False too where not even one game ends within the work that is allowed."""

    def wins(first: int, games: int) -> bool:
        return playtest(puzzle, games, "greedy", work=_GREEDY_WORK, first_game=first).win_rate == 1

    first, *others = _GREEDY_GAMES
    return bool(within(Budget(work=_FIRST_GREEDY_WORK), lambda: wins(*first))) and all(starmap(wins, others))
