"""The search graph of a puzzle that is one rule and no scripts. Its positions are that rule's states, so a
move costs little more than the rule's own `apply`."""

from collections import ChainMap
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Any

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.search_graph import Edge, SearchGraph
from puzzlet.engine.world import World
from puzzlet.faults import IllegalMove, PuzzleError
from puzzlet.plugin import Move, Rule
from puzzlet.script import Expression


class RuleGraph:
    def __init__(self, world: World, graph: SearchGraph) -> None:
        self._world, self._graph = world, graph
        problem: Problem[Rule[Any, Any]] = Problem(world, world.scene.root, 0, Budget(0))
        self.rule, self.start = problem.rule, problem.state
        self._context, self._vars = problem.context(), problem.vars
        self._goals, self._hazards = problem.goals, problem.hazards
        self._moves_left = float("inf") if problem.moves_left is None else problem.moves_left

    @classmethod
    def of(cls, world: World, graph: SearchGraph) -> "RuleGraph | None":
        """None unless the rule's state is all that there is to a position."""
        scene, spec, rules = world.scene, world.scene.root.spec, world.nodes[0].rules
        if len(scene.nodes) > 1 or len(rules) != 1 or scene.listeners or scene.plays_with_chance:
            return None
        if scene.has_buttons or scene.has_visible:
            return None
        if (
            graph.star
            or graph.waiting_matters
            or "moves" in graph.read
            or any(each.names for each in spec.formulas)
        ):
            return None
        found = cls(world, graph)
        known = {*found._vars, *found.rule.facts(found.start)}
        conditions: list[Expression] = [*found._goals, *found._hazards]
        return found if all(each.names <= known for each in conditions) else None

    def key(self, state: Any) -> Hashable:
        """Equal for states that are one position."""
        return self.rule.search_key(state, self._graph.read)

    def world_of(self, state: Any) -> World:
        """The first world with this state in it."""
        return replace(self._world, nodes=(self._world.nodes[0]._replace(states=(state,)),))

    def expand(self, state: Any, depth: int, seen: set[Hashable]) -> Iterator[Edge]:
        """See `Expand`."""
        if depth >= self._moves_left:
            return
        rule, context, read = self.rule, self._context, self._graph.read
        for move in rule.moves(state):
            try:
                after = rule.apply(state, move, context).state
                if (key := rule.search_key(after, read)) in seen:
                    yield None
                    continue
                seen.add(key)
                yield self._edge(move, after)
            except IllegalMove:
                yield None
            except PuzzleError as error:
                self._graph.faults.update(dict.fromkeys(error.faults))
                yield None

    def _edge(self, move: Move, after: Any) -> Edge:
        facts = self.rule.facts(after)
        if self._vars:
            facts = ChainMap(self._vars, facts)  # type: ignore[arg-type]
        for goal in self._goals:
            if not goal.evaluate(facts):
                break
        else:
            return move, after, True
        for hazard in self._hazards:
            if hazard.evaluate(facts):
                return None
        return None if self.rule.has_lost(after) else (move, after, False)
