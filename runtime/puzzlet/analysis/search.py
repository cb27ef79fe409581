"""The general search. It knows only moves and positions, so it serves any component, plugin or scene."""

import heapq
import itertools
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.rule_graph import RuleGraph
from puzzlet.analysis.search_graph import Expand, SearchGraph, cell_count
from puzzlet.analysis.solver_api import Answer
from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import World

_MOST_WORLDS, _MOST_STATES = 300_000, 600_000
_MOST_CELLS_KEPT = 30_000_000
_AN_EDGE = 8
"""The work of trying one move, besides that of the engine."""
_DEPTH_WEIGHT = 0.02
"""What a move costs beside `Distance`, which is about 1 for a whole goal."""
_TRUST_IN_ESTIMATE = 3
"""How many moves made weigh as much as one that a rule estimates to be left. More is quicker, less is shorter."""

Trail = tuple[object, Any] | None
"""The last move and the trail before it."""
Layer = list[tuple[Any, Trail]]


def _moves_of(trail: Trail) -> list[str]:
    moves = []
    while trail:
        move, trail = trail
        moves.append(str(move))
    return moves[::-1]


def _room(world: World, most: int) -> int:
    """How many positions may be kept, so that memory stays bounded however long the search may run."""
    return min(most, _MOST_CELLS_KEPT // max(cell_count(world), 1))


def _guarded(world: World, bare: RuleGraph | None) -> AbstractContextManager[None]:
    """A `RuleGraph` calls the rule directly, and a plugin that fails must be named all the same."""
    spec = world.scene.root.spec.board_spec
    return spec.rules[0].guarded() if bare and spec else nullcontext()


class BreadthFirst:
    """Finds a shortest win, or shows that there is none, where the graph is complete."""

    def __init__(self, world: World, graph: SearchGraph, budget: Budget, most: int = _MOST_STATES) -> None:
        self._world, self._graph, self._budget = world, graph, budget
        bare = self._bare = RuleGraph.of(world, graph)
        self._room = min(most, _room(world, _MOST_STATES if bare else _MOST_WORLDS))
        self._first = bare.start if bare else world
        self._counted = bare.expand if bare else graph.expander(graph.counted_moves)
        self._seen = {bare.key(bare.start) if bare else graph.key(world)}
        self._win: Trail = None
        self.expanded = 0
        """How many positions have had their moves tried."""

    def run(self, known: int | None = None) -> Answer:
        """If a win in `known` moves is at hand, it stops once it has shown that none is shorter."""
        is_complete = self._graph.is_complete
        layer: Layer = [(self._first, None)]
        depth = proved = 0
        free = self._graph.expander(self._graph.free_moves) if self._graph.has_free_moves else None
        with _guarded(self._world, self._bare):
            while layer:
                # Free presses lead to positions of the same depth, so they come first, and the layer grows.
                if free and not self._spread(layer, depth, free, layer):
                    break
                proved = depth + 1 if is_complete else 0
                if known is not None and depth + 1 >= known:
                    return Answer("unknown", at_least=proved)
                onward: Layer = []
                if not self._spread(layer, depth, self._counted, onward):
                    break
                layer, depth = onward, depth + 1
        if self._win:
            return Answer("solvable", _moves_of(self._win), is_complete or None)
        count = len(self._seen)
        if layer:
            return Answer("unknown", at_least=proved, reason=f"The search stopped after {count:,} positions.")
        if is_complete:
            return Answer(
                "unsolvable", reason=f"None of the {count:,} positions that play can reach is a win."
            )
        return Answer("unknown", reason="No win was found, but not every move or timing could be tried.")

    def _spread(self, layer: Layer, depth: int, expand: Expand, onward: Layer) -> bool:
        """Add to `onward` the new positions that a move leads to. False if the search is over before that."""
        seen, budget, room = self._seen, self._budget, self._room
        for here, trail in layer:
            self.expanded += 1
            for edge in expand(here, depth, seen):
                if edge:
                    if edge[2]:
                        self._win = edge[0], trail
                        return False
                    onward.append((edge[1], (edge[0], trail)))
                if not budget.spend(_AN_EDGE) or len(seen) > room:
                    return False
        return True


def search(world: World, budget: Budget) -> Answer:
    """A breadth-first search of all the puzzle, with no help from any component's solver."""
    if world.status != "playing":
        return Answer("solvable", optimal=True) if world.status == "won" else Answer("unsolvable")
    return BreadthFirst(world, SearchGraph(world), budget).run()


def best_first(
    first: Any, key: Hashable, expand: Expand, cost: Callable[[Any, int], float], budget: Budget, room: int
) -> Iterator[list[str]]:
    """The moves to each goal that it comes to, going on from the position whose `cost` at its depth is least."""
    seen, order = {key}, itertools.count(1)
    waiting: list[tuple[float, int, int, Any, Trail]] = [(0.0, 0, 0, first, None)]
    while waiting:
        _, _, depth, here, trail = heapq.heappop(waiting)
        for edge in expand(here, depth, seen):
            if edge and edge[2]:
                yield _moves_of((edge[0], trail))
            elif edge:
                heapq.heappush(
                    waiting, (cost(edge[1], depth + 1), next(order), depth + 1, edge[1], (edge[0], trail))
                )
            if not budget.spend(_AN_EDGE) or len(seen) > room:
                return


def guided_search(world: World, graph: SearchGraph, budget: Budget, node: Node) -> list[str]:
    """Moves of `node` that win it, trying first what looks nearest. It goes deep, and proves nothing."""
    distance, bare, state = Distance(world, node), RuleGraph.of(world, graph), world.nodes[node.index]
    has_estimate = bool(state.rules) and state.rules[0].estimate(state.states[0]) is not None

    def cost(position: Any, depth: int) -> float:
        if has_estimate:
            own = position if bare else position.nodes[node.index].states[0]
            return _TRUST_IN_ESTIMATE * (state.rules[0].estimate(own) or 0) + depth
        return distance(bare.world_of(position) if bare else position) + _DEPTH_WEIGHT * depth

    def moves(here: World) -> Iterator[str]:
        return graph.moves(here, node) if here.is_active(node) else iter(())

    def has_won(before: World, after: World) -> bool:
        # A parent that answers a child's win with a new board leaves no other sign of that win.
        redealt = (
            node.parent is not None and before.nodes[node.index].deal is not after.nodes[node.index].deal
        )
        return redealt or "won" in (after.status, after.nodes[node.index].status)

    if bare:
        lines = best_first(
            bare.start, bare.key(bare.start), bare.expand, cost, budget, _room(world, _MOST_STATES)
        )
    else:
        expand = graph.expander(moves, has_won)
        lines = best_first(world, graph.key(world), expand, cost, budget, _room(world, _MOST_WORLDS))
    with _guarded(world, bare):
        return next(lines, [])
