"""Bots that play any puzzle through the engine. They plan on a world whose chance is not the game's."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from operator import attrgetter, methodcaller
from typing import Any

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.scene_search import SceneSearch
from puzzlet.analysis.search_graph import SearchGraph, is_free, next_wait
from puzzlet.analysis.solver_api import Person, Skill
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import World
from puzzlet.plugin import Chance
from puzzlet.script import Expression, truth_range

_THINKING_WORK = 1.0
_MOST_MOVES_WEIGHED, _MOST_PRESSES_WEIGHED = 200, 24
_MOST_BOARDS_WEIGHED = 4
_LONG_PLAN, _MOST_MOVES_BACK = 40, 7
_MOST_PLANS_KEPT = 2_000
# For the `player` with no skill at all: how often a move is the obvious one, or any one, and not the right one.
_OBVIOUS_MOVES, _BLUNDERS = 0.55, 0.2

Plans = dict[Hashable, Sequence[str]]
"""The expert's plan from each position that it has thought about. Games of one level may share them."""


class Bot:
    """One game's player. `style` is a bot's name or, for the `player` bot, a `Person`.

    It thinks about a move for a fixed amount of work, so that its games are the same on any machine, or else
    for as long as `budget` allows.
    """

    def __init__(
        self,
        world: World,
        style: Skill | Person,
        chance: Chance,
        plans: Plans | None = None,
        budget: Budget | None = None,
    ) -> None:
        self._style, self._chance, self._budget = style, chance, budget
        self.graph, self._distance = SearchGraph(world), Distance(world)
        self._plans: Plans = {} if plans is None else plans
        self._visited: set[Hashable] = set()
        self._reads_moves = any(world.scene.locate(name)[1] == "moves" for name in world.scene.reads)
        self._planning_failed = False
        self._plan_left: list[str] = []

    def choose(self, world: World) -> Sequence[str]:
        """The next moves to play, or none if it sees no way on."""
        imagined = world.reseeded(self._chance.below(1 << 31))
        if isinstance(self._style, Person):
            return self._as_person(imagined, self._style)
        return self._with_skill(imagined, self._style)

    def _thinking(self) -> Budget:
        return self._budget or Budget.of_work(_THINKING_WORK)

    def _problems(self, world: World) -> list[Problem[Any]]:
        """The boards that have a move, with those first that the game is waiting for."""
        problems = problems_in(world, self._thinking(), self._distance)
        found = [each for each in problems if each.rule.can_move(each.state)]
        return sorted(found, key=_is_awaited, reverse=True) if found[1:] else found

    def _proposal(self, problem: Problem[Any], style: Skill | Person) -> list[str]:
        """What the component's own bot would play on its board, if it has one."""
        method = "choose_as" if isinstance(style, Person) else "choose"
        moves = ask(problem, "bots", methodcaller(method, problem, style, self._chance))
        return list(map(problem.in_full, moves or ()))

    def _with_skill(self, world: World, skill: Skill) -> Sequence[str]:
        problems = self._problems(world)
        if skill == "random":
            return self._at_random(world, problems)
        leads = problems and (skill == "greedy" or _has_own_aim(problems[0]))
        line = self._proposal(problems[0], skill) if leads else []
        if not line and skill == "expert" and (plan := self._plan(world)):
            return plan
        return self._weighed(world, line, problems, skill)

    def _as_person(self, world: World, person: Person) -> Sequence[str]:
        """The component's model of a person or, failing that, the expert's plan with slips."""
        problems = self._problems(world)
        if problems and _has_own_aim(problems[0]) and (line := self._proposal(problems[0], person)):
            self._plan_left = []
            return self._weighed(world, line, problems, person)
        lack, luck = 1 - person.skill, self._chance.fraction()
        if luck < _BLUNDERS * lack**2:
            return self._slip(world, "random")
        if luck < _BLUNDERS * lack**2 + _OBVIOUS_MOVES * lack and len(self._plan_left) < _LONG_PLAN:
            return self._slip(world, "greedy")
        # The order of a plan may matter, so one that a slip has reordered may be refused, or may lose.
        after = self._plan_left and self.graph.follow(world, first_moves(self._plan_left, 1))
        if not after or not after[1] or after[0].status == "lost":
            self._plan_left = list(self._with_skill(world, "expert"))
        moves = first_moves(self._plan_left, 1)
        del self._plan_left[: len(moves)]
        return moves

    def _slip(self, world: World, skill: Skill) -> Sequence[str]:
        """Another bot's move. The plan is kept if the move is part of it, or can be taken back."""
        slip = first_moves(self._with_skill(world, skill), 1)
        if slip and slip[-1] in self._plan_left:
            self._plan_left.remove(slip[-1])
        else:
            back = self._way_back(world, slip) if slip and len(self._plan_left) >= _LONG_PLAN else None
            self._plan_left = [] if back is None else [*back, *self._plan_left]
        return slip

    def _way_back(self, world: World, slip: Sequence[str]) -> list[str] | None:
        """Moves on the same cell that undo a slip. Looking for them is quicker than a new plan for a large board."""
        before, (slipped, _) = self._key(world), self.graph.follow(world, slip)
        verb, _, cell = slip[-1].partition(" ")
        node = world.scene.locate(verb)[0]
        verbs = [node.spec.prefix + each for rule in world.nodes[node.index].rules for each in rule.verbs]
        lines = ([f"{each} {cell}"] * count for count in range(_MOST_MOVES_BACK + 1) for each in verbs)
        return next(
            (line for line in lines if self._key(self.graph.follow(slipped, line)[0]) == before), None
        )

    def _at_random(self, world: World, problems: list[Problem[Any]]) -> Sequence[str]:
        self._chance.shuffle(problems)
        presses = self._presses(world, problems)
        if presses and self._chance.below(len(problems) + 1) == 0:
            return [self._chance.pick(presses)]
        if problems and (line := self._proposal(problems[0], "random")):
            return line
        moves = list(world.moves())
        return [self._chance.pick(moves)] if moves else self._waiting(world)

    def _presses(self, world: World, problems: list[Problem[Any]]) -> list[str]:
        """Those that no component's bot weighs for itself."""
        if not world.scene.has_buttons:
            return []
        covered = {each._node for each in problems if ask(each, "bots", attrgetter("weighs_presses"))}
        return [move for node in world.scene.nodes if node not in covered for move in world.presses(node)]

    def _waiting(self, world: World) -> list[str]:
        return [next_wait(world)] if self.graph.waiting_matters else []

    def _plan(self, world: World) -> Sequence[str]:
        scene = world.scene
        if self._planning_failed:
            return ()
        key = (
            None if scene.plays_with_chance else (self._key(world), world.nodes[0].moves * self._reads_moves)
        )
        if key is None or self.graph.waiting_matters or (plan := self._plans.get(key)) is None:
            search = SceneSearch(self.graph, self._thinking())
            plan = search.win(world).moves if scene.root.spec.win else search.next_board(world)
            if key is not None and len(self._plans) < _MOST_PLANS_KEPT:
                self._plans[key] = plan
        self._planning_failed = not plan
        # Where chance has a part, only the first move of a plan is sure to be as it was imagined.
        return first_moves(plan, 1) if scene.plays_with_chance else plan

    def _weighed(
        self, world: World, line: list[str], problems: list[Problem[Any]], style: Skill | Person
    ) -> Sequence[str]:
        """The first board's `line`, unless something else comes nearer to a win. With no line, the best move."""
        presses = self._presses(world, problems)
        if line and not problems[1:] and not presses:
            return line
        self._visited.add(self._key(world))
        others = problems[1:]
        self._chance.shuffle(others)
        options = list(self._other_lines(others[:_MOST_BOARDS_WEIGHED], style))
        options += ([move] for problem in ([] if line else problems[:1]) for move in problem.listed_moves())
        self._chance.shuffle(options)
        self._chance.shuffle(presses)
        options[_MOST_MOVES_WEIGHED:] = ([press] for press in presses[:_MOST_PRESSES_WEIGHED])
        costs = [(self._cost(world, each), index) for index, each in enumerate(options)]
        if not costs:
            return line or self._waiting(world)
        cost, best = min(costs)
        now = False, False, self._distance(world)
        if not line or cost < min(self._cost(world, line), now):
            return options[best]
        # A skill that changes the board for nothing is taken to be meant as a help.
        skills = (
            options[index] for cost, index in costs if cost <= now and self._is_skill(world, options[index])
        )
        return next(skills, line)

    def _is_skill(self, world: World, line: Sequence[str]) -> bool:
        if line[1:] or line[0].count(" ") != 1 or not is_free(world.scene, line[0]):
            return False
        after = self.graph.follow(world, line)[0]
        return any(old.states is not new.states for old, new in zip(world.nodes, after.nodes, strict=True))

    def _other_lines(self, problems: list[Problem[Any]], style: Skill | Person) -> Iterator[list[str]]:
        for problem in problems:
            line = self._proposal(problem, style)
            yield from [line] if line else ([move] for move in problem.listed_moves())

    def _cost(self, world: World, line: Sequence[str]) -> tuple[bool, bool, float]:
        """Lower for a line that does not lose, then for one that leads somewhere new, then for a nearer one."""
        after, played = self.graph.follow(world, line)
        if not played or after.status == "lost":
            return True, True, 0
        return False, after.status != "won" and self._key(after) in self._visited, self._distance(after)

    def _key(self, world: World) -> Hashable:
        return tuple(
            (
                state.deal,
                state.enabled,
                state.status,
                *(rule.key(each) for rule, each in zip(state.rules, state.states, strict=True)),
                *state.vars.values(),
            )
            for state in world.nodes
        )


def _has_own_aim(problem: Problem[Any]) -> bool:
    """Whether a board's own bot can tell what to do. For a dial that only a button reads, it takes a plan."""
    rule, scene = problem.rule, problem._world.scene
    is_all = problem.is_alone and not scene.has_buttons
    return (
        is_all or problem.win is not None or rule.plays_with_chance or rule.timed or not scene.root.spec.win
    )


def _is_awaited(problem: Problem[Any]) -> bool:
    """Whether a part of the game's `win` that does not hold yet is about this board."""
    scene, facts, own = problem._world.scene, problem.facts, problem._node
    terms = scene.root.spec.win.terms() if scene.root.spec.win else []

    def is_met(term: Expression) -> bool:
        return truth_range(term.root, lambda name: (facts[name], facts[name]))[0]

    names = (name for term in terms if not is_met(term) for name in term.names)
    return any(
        node in own.lineage if fact == "won" else node is own and problem.rule.describe(fact)
        for node, fact in map(scene.locate, names)
    )


def first_moves(plan: Sequence[str], most: int) -> Sequence[str]:
    """The plan up to its move of that number. Waits do not count."""
    ends = (end for end, move in enumerate(plan, 1) if not is_wait(move))
    return plan[: next(islice(ends, most - 1, None), None)]
