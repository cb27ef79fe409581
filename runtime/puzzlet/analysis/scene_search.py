"""Solving a scene a board at a time, each with its own solver. It finds wins, and proves nothing."""

import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from puzzlet.analysis.board_alone import board_alone, own_terms, required_terms
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import problems_in, solver_answer
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.scale import work_of
from puzzlet.analysis.search import best_first, guided_search
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.solver_api import Answer
from puzzlet.definition.spec import NODE_METHODS, Statement
from puzzlet.engine.node_tree import Node
from puzzlet.engine.turn import Turn
from puzzlet.engine.world import World, ready_buttons
from puzzlet.faults import PuzzleError
from puzzlet.script import Expression, Name
from puzzlet.source import Text

_FIRST_WORK = 0.1
_MOST_PRESSED = 50_000
_MOST_GUESSES = 12
"""How many pairs of a goal and a starting state are tried for one board."""


class _Progress(NamedTuple):
    world: World
    moves: list[str]
    work: float | None
    met: frozenset[Hashable] = frozenset()
    """What has been `_on_offer` along the way, and has nothing left to do."""


def follow_loosely(
    graph: SearchGraph, world: World, moves: Sequence[str], budget: Budget
) -> tuple[World, list[str]]:
    """Play what can be played of these moves, putting each off for as long as it is refused or loses."""
    played: list[str] = []
    while True:
        later = []
        for move in moves:
            if world.status != "playing" or budget.expired:
                return world, played
            if (after := graph.play(world, move)) and after.status != "lost":
                world = after
                played.append(move)
            else:
                later.append(move)
        if len(later) == len(moves):
            return world, played
        moves = later


class SceneSearch:
    """With `skip_solvers`, the components' solvers have been asked already, and are not asked again."""

    def __init__(self, graph: SearchGraph, budget: Budget, skip_solvers: bool = False) -> None:
        self._graph, self._budget, self._skip_solvers = graph, budget, skip_solvers
        self._work = math.inf

    def win(self, world: World) -> Answer:
        """Depth first over the order in which the boards are solved.

        A dead end is likelier a wrong order than a hard search, so a first round gives the searches little room.
        """
        whole = self._budget
        for self._budget, self._work in (whole.share(0.5), _FIRST_WORK), (whole, math.inf):
            if (found := self._depth_first(world)).verdict == "solvable":
                break
        return found

    def _depth_first(self, world: World) -> Answer:
        seen = {self._graph.key(world)}
        trail = [self._onward(_Progress(world, [], None))]
        while trail and not self._budget.expired:
            progress = next(trail[-1], None)
            if progress is None:
                trail.pop()
            elif progress.world.status == "won":
                return Answer("solvable", progress.moves, work=progress.work)
            elif progress.world.status == "playing" and (key := self._graph.key(progress.world)) not in seen:
                seen.add(key)
                trail.append(self._onward(progress))
        return Answer("unknown")

    def next_board(self, world: World) -> list[str]:
        """Moves that win some child: all that can be planned where the scene itself has no `win`."""
        progress = next(self._onward(_Progress(world, [], None)), None)
        return progress.moves if progress else []

    def _after(self, sofar: _Progress, moves: Sequence[str], work: float | None = None) -> _Progress:
        world, played = follow_loosely(self._graph, sofar.world, moves, self._budget)
        total = (
            None
            if work is None and sofar.work is None
            else (sofar.work or len(sofar.moves)) + (work or len(played))
        )
        return _Progress(world, sofar.moves + played, total, sofar.met)

    def _onward(self, sofar: _Progress) -> Iterator[_Progress]:
        problems = list(problems_in(sofar.world, self._budget))
        distance, detours = Distance(sofar.world), []
        offers = _on_offer(sofar.world)
        earlier, sofar = sofar.met, sofar._replace(met=sofar.met.union(offers))
        for problem, answer in () if self._skip_solvers else self._plans(sofar.world, problems):
            progress = self._after(sofar, list(map(problem.in_full, answer.moves)), work_of(answer))
            # A board that is dealt again at each win would otherwise be solved for ever, and no other.
            if distance(progress.world) < distance(sofar.world):
                yield progress
            elif progress.moves != sofar.moves:
                detours.append((problem._node, progress))
        unfinished = {node for node, _ in detours}
        leaving = sofar._replace(
            met=earlier.union(each for each, node in offers.items() if node not in unfinished)
        )
        yield from (self._after(leaving, moves) for moves in self._presses(sofar, distance))
        yield from (progress for _, progress in detours)
        # What no solver has dealt with: a plugin's board, or the last few moves of the whole.
        children = (problem._node for problem in problems if problem.is_child)
        for node in dict.fromkeys([*children, sofar.world.scene.root]):
            budget = self._budget.share(0.3, work=self._work)
            if node.spec.win and (moves := guided_search(sofar.world, self._graph, budget, node)):
                yield self._after(sofar, moves)

    def _presses(self, sofar: _Progress, distance: Distance) -> Iterator[list[str]]:
        """The shortest runs of presses that come nearer to a win, or bring a board or button that is new."""
        world, graph = sofar.world, self._graph
        if not world.scene.has_buttons:
            return iter(())
        now = distance(world)

        def presses(here: World) -> Iterator[str]:
            return (move for node in here.scene.nodes for move in here.presses(node) if move.count(" ") == 1)

        def leads_on(before: World, after: World) -> bool:
            return after.status != "lost" and (
                distance(after) < now or not _on_offer(after).keys() <= sofar.met
            )

        expand, budget = graph.expander(presses, leads_on), self._budget.share(0.5, work=self._work * 10)
        return best_first(world, graph.key(world), expand, lambda _, depth: depth, budget, _MOST_PRESSED)

    def _plans(self, world: World, problems: list[Problem[Any]]) -> Iterator[tuple[Problem[Any], Answer]]:
        """First each solver's answer in the real scene. Then its answers to guesses at what scripts want."""
        for problem in problems:
            if (answer := solver_answer(problem, self._budget.share(0.3))) and answer.moves:
                yield problem, answer
        for problem in (
            each
            for each in problems
            if each.rule.solver and (world.scene.listeners or world.scene.has_visible)
        ):
            for _, alone in zip(range(_MOST_GUESSES), _guesses(world, problem._node), strict=False):
                guess = Problem[Any](alone, alone.scene.root, problem.index, self._budget)
                if (answer := solver_answer(guess, self._budget.share(0.1))) and answer.moves:
                    yield problem, answer


def _on_offer(world: World) -> dict[Hashable, Node | None]:
    """The boards that take moves, each in its state and with its node, and the buttons that can be pressed."""
    offers: dict[Hashable, Node | None] = {}
    for node, state in zip(world.scene.nodes, world.nodes, strict=True):
        if world.scene.has_buttons and world.is_active(node):
            offers[node, *(rule.key(each) for rule, each in zip(state.rules, state.states, strict=True))] = (
                node
            )
            offers |= dict.fromkeys(node.spec.prefix + name for name in ready_buttons(node, world.facts))
    return offers


def _guesses(world: World, node: Node) -> Iterator[World]:
    """The board alone, for each goal that the scene may have for it, and as each script might leave it."""
    states = list(_states_after_scripts(world, node))
    for goals in _likely_goals(world, node):
        for each in states:
            with suppress(PuzzleError):
                if (alone := board_alone(world, node, list(goals), each)) and alone.status == "playing":
                    yield alone


def _likely_goals(world: World, node: Node) -> list[tuple[Expression, ...]]:
    """What `win` needs of a board, and what any condition asks of it. Failing those, what its rule calls done."""
    scene = world.scene
    found = [tuple(own_terms(scene, node, (term for _, term in required_terms(world))))]
    for spec in (other.spec for other in scene.nodes):
        for condition in filter(
            None, (spec.win, *spec.gates(), *(each.condition for each in spec.connections))
        ):
            found.append(tuple(own_terms(scene, node, scene.with_scores(condition).terms())))
    facts = (each for rule in world.nodes[node.index].rules for each in rule.fact_info.items())
    usual = [
        (Expression(Name(node.spec.prefix + name, Text(name))),) for name, fact in facts if fact.progress
    ]
    return list(dict.fromkeys(filter(None, found))) or list(usual)


def _states_after_scripts(world: World, node: Node) -> Iterator[tuple[Any, ...]]:
    """A board's states now, and after each connection's calls on it: a tile that a script will unlock can be
    planned with, and turned last."""
    scene, now = world.scene, world.nodes[node.index].states
    yield now

    def is_call_on_board(statement: Statement) -> bool:
        owner, method = scene.locate(statement.target.name)
        is_certain = not any(value.names or value.is_random for value in statement.values)
        return (
            statement.is_call
            and not statement.only_shows
            and owner is node
            and method not in NODE_METHODS
            and is_certain
        )

    later = (
        each
        for signal, found in scene.listeners.items()
        if not signal.endswith("started")
        for _, each in found
    )
    groups = list(filter(None, (list(filter(is_call_on_board, each.statements)) for each in later)))
    for statements in [[each for group in groups for each in group], *groups] if groups[1:] else groups:
        turn = Turn(world)
        with suppress(PuzzleError):
            for statement in statements:
                turn.run(node, statement, world.facts)
            if turn.states[node.index].states != now:
                yield turn.states[node.index].states
