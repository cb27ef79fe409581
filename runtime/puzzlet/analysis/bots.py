"""Bots that play any puzzle through the engine. They plan on a world whose chance is not the game's."""

from collections.abc import Sequence
from itertools import islice
from operator import methodcaller
from typing import Any

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.scene_search import compose, next_board
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.solver_api import Outcome, Skill
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import World
from puzzlet.plugin import Chance
from puzzlet.script import Expression, truth_range

_THINKING_SECONDS = 2.0
_MOST_MOVES_WEIGHED = 200
_MOST_REFUSALS = 20


class Bot:
    def __init__(self, world: World, skill: Skill, chance: Chance) -> None:
        self.skill, self.chance = skill, chance
        self.positions, self.distance = SearchGraph(world), Distance(world)
        self._visited: set[object] = set()
        self._planning_failed = False

    def choose(self, world: World) -> Sequence[str]:
        """The next moves to play, or none if it sees no way on."""
        imagined = world.reseeded(self.chance.below(1 << 31))
        budget = Budget(_THINKING_SECONDS)
        problems = [
            each for each in problems_in(imagined, budget, self.distance) if each.rule.can_move(each.state)
        ]
        if self.skill == "random":
            self.chance.shuffle(problems)
        elif problems[1:]:
            problems.sort(key=_is_awaited, reverse=True)
        for problem in problems[:1]:
            if moves := ask(problem, "bots", methodcaller("choose", problem, self.skill, self.chance)):
                return list(map(problem.in_full, moves))
        if self.skill == "expert" and not self._planning_failed and (plan := self._plan(imagined, budget)):
            return plan
        moves = list(imagined.moves())
        if not moves:
            return [self.positions.next_wait(imagined)] if self.positions.waiting_matters else []
        return [self.chance.pick(moves) if self.skill == "random" else self._best(imagined, moves)]

    def _plan(self, world: World, budget: Budget) -> Sequence[str]:
        if world.scene.root.spec.win:
            plan = compose(world, budget, self.positions).moves
        else:
            plan = next_board(world, budget, self.positions) if world.scene.root.children else ()
        self._planning_failed = not plan
        # Where chance has a part, only the first move of a plan is sure to be as it was imagined.
        return plan[:1] if world.scene.plays_with_chance else plan

    def _best(self, world: World, moves: list[str]) -> str:
        """The move that comes nearest to a win, by way of positions that it has not been in before."""
        self._visited.add(self._key(world))
        self.chance.shuffle(moves)

        def cost(move: str) -> tuple[bool, bool, float]:
            after = self.positions.play(world, move)
            if after is None or after.status == "lost":
                return True, True, 0
            return False, self._key(after) in self._visited, self.distance(after)

        return min(moves[:_MOST_MOVES_WEIGHED], key=cost)

    @staticmethod
    def _key(world: World) -> object:
        return tuple(
            rule.key(value)
            for state in world.nodes
            for rule, value in zip(state.rules, state.states, strict=True)
        )


def _is_awaited(problem: Problem[Any]) -> bool:
    """Whether a part of the game's `win` that does not hold yet is about this board."""
    scene, facts = problem.world.scene, problem.world.facts
    terms = scene.root.spec.win.terms() if scene.root.spec.win else []

    def is_met(term: Expression) -> bool:
        return truth_range(term.root, lambda name: (facts[name], facts[name]))[0]

    names = (name for term in terms if not is_met(term) for name in term.names)
    return any(
        node in problem.node.lineage
        if fact == "won"
        else node is problem.node and problem.rule.describe(fact)
        for node, fact in map(scene.locate, names)
    )


def _first_moves(plan: Sequence[str], most: int) -> Sequence[str]:
    """The plan up to its move of that number. Waits do not count."""
    ends = (end for end, move in enumerate(plan, 1) if not is_wait(move))
    return plan[: next(islice(ends, most - 1, None), None)]


def play_game(world: World, skill: Skill, chance: Chance, most_moves: int) -> Outcome:
    bot, idle = Bot(world, skill, chance), 0.0
    while world.status == "playing" and world.nodes[0].moves < most_moves and not Budget.cancelled:
        before = world.nodes[0].moves
        world, played = bot.positions.follow(world, _first_moves(bot.choose(world), most_moves - before))
        # Waiting for a timer may take many turns. Being refused again and again leads nowhere.
        idle = 0 if world.nodes[0].moves > before else idle + (0.01 if played else 1)
        if idle > _MOST_REFUSALS:
            break
    score = world.scene.root.spec.score
    return Outcome(
        world.status == "won", world.nodes[0].moves, float(score.evaluate(world.facts)) if score else None
    )
