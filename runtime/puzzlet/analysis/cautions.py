"""`check`'s warnings: what makes a level that can be won a bad one for a person."""

import statistics
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from puzzlet.analysis.bot_games import EXPERT_TEMPO, usual_pace
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.limit_terms import Limit, limit_in, limits_of
from puzzlet.analysis.move_limits import move_limit
from puzzlet.analysis.playtest import playtest
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.solver_api import Solver
from puzzlet.analysis.verdicts import Judgement
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.world import World
from puzzlet.faults import Fault, Place
from puzzlet.source import place_of

_HOPELESS, _HOPELESS_FOR_EXPERTS = 0.05, 0.1
"""A level is out of people's reach if the `player` bot and the `expert` win less than this."""
_FEWEST_GAMES, _EXPERT_GAMES, _EXPERT_WORK = 8, 100, 1
_FEW_DEALS, _SPREADS = 3, 3


def place_of_key(world: World, key: str) -> Place | None:
    """Where a key of the top node is written, or else the puzzle."""
    data = world.scene.root.spec.data
    return place_of(data.get(key)) or place_of(data)


def from_components(world: World, budget: Budget) -> tuple[list[Fault], dict[Fault, bool]]:
    """Their `warnings`, and their `usage`."""
    warnings: list[Fault] = []
    usage: dict[Fault, bool] = {}
    for problem in problems_in(world, budget, idle_too=True):
        spec = problem._node.spec.board_spec
        place = place_of(spec.rules[problem.index].data.get("type")) if spec else None
        given, used = ask(problem, "solver", partial(_findings, problem)) or ([], {})
        warnings += (each if isinstance(each, Fault) else Fault(each, place) for each in given)
        usage |= {thing: is_used or usage.get(thing, False) for thing, is_used in used.items()}
    return warnings, usage


def _findings(problem: Problem[Any], solver: Solver[Any]) -> tuple[list[str | Fault], Mapping[Fault, bool]]:
    return list(solver.warnings(problem)), solver.usage(problem)


def near_the_limit(wins: Sequence[tuple[World, Judgement]]) -> Iterator[Fault]:
    """Where deals differ so much that, among many, some will need every move that is allowed, or more."""
    limits = [move_limit(world) for world, _ in wins]
    if (
        len(wins) < _FEW_DEALS
        or wins[0][0].scene.plays_with_chance
        or not all(each and each.is_fixed for each in limits)
    ):
        return
    pars = [found.par or 0 for _, found in wins]
    lefts = [limit.left(world.facts) for limit, (world, _) in zip(limits, wins, strict=True) if limit]
    spare = [left - par for left, par in zip(lefts, pars, strict=True)]
    is_dealt = any(state.deal and state.deal.used_chance for state in wins[0][0].nodes)
    if limits[0] and is_dealt and statistics.fmean(spare) < _SPREADS * statistics.pstdev(spare):
        yield Fault(
            f"Some deals come near the limit of {lefts[0]:.0f} moves: {len(wins)} of them took from {min(pars)} to "
            f"{max(pars)}, and a rarer one may take more. A limit such as `moves >= par + 4` suits every deal.",
            limits[0].term.text.place,
        )


def out_of_human_reach(puzzle: Puzzle, world: World, played: Playtest | None) -> Iterator[Fault]:
    """Where the solver wins, but only by knowing what chance will bring, or by taking no time."""
    scene = world.scene
    if played is None or played.win_rate >= _HOPELESS or not (scene.plays_with_chance or scene.is_timed):
        return
    expert = playtest(puzzle, _EXPERT_GAMES, "expert", work=_EXPERT_WORK)
    # One long game can use up the work, and one loss shows nothing.
    while not expert.wins and expert.games < _FEWEST_GAMES and not Budget.cancelled:
        expert = expert.plus(playtest(puzzle, 1, "expert", first_game=expert.games))
    if expert.win_rate >= _HOPELESS_FOR_EXPERTS:
        return
    evidence = f"the `expert` bot won {expert.wins} of {expert.games} games"
    clock = next((each for each in limits_of(scene, scene.root) if each.fact == "seconds"), None)
    if any(rule.timed for state in world.nodes for rule in state.rules):
        message = f"Only inhuman timing can win this level: {evidence}."
    elif scene.is_timed and playtest(puzzle, _FEW_DEALS, "expert", pace=0, work=_EXPERT_WORK).wins:
        message = f"Only inhuman speed can win this level: at a quick person's pace, {evidence}."
        yield Fault(message, clock.term.text.place if clock else place_of_key(world, "win"))
        return
    else:
        message = f"Only foresight or luck can win this level: the solver knows what chance will bring, but {evidence}."
    yield Fault(message, place_of_key(world, "win"))


def about_the_win(world: World, found: Judgement) -> Iterator[Fault]:
    """A win that needs no move, and stars that allow less time than the moves take."""
    if found.answer.moves and all(move.startswith("wait ") for move in found.answer.moves):
        yield Fault("This level is won by waiting, with no move.", place_of_key(world, "win"))
    boards = list(problems_in(world, Budget(0), idle_too=True))
    if world.scene.plays_with_chance or not boards or any(each.rule.timed for each in boards):
        return
    needed = found.answer.at_least * min(map(usual_pace, boards)) * EXPERT_TEMPO / 1000
    for term in (term for star in world.scene.root.spec.stars for term in star.terms()):
        limit: Limit | None = limit_in(term, world.scene, loses=False)
        if limit and limit.name == "seconds" and limit.is_fixed and limit.last(world.facts) < needed / 2:
            message = (
                f"Only inhuman speed can earn this star: a quick person takes {needed:.0f} s for the moves."
            )
            yield Fault(message, term.text.place)
