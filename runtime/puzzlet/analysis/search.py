"""The general search. It knows only `step`, so it serves any component, plugin or scene."""

import heapq
import itertools
from collections import deque
from collections.abc import Sequence
from typing import Any

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.solver_api import Answer, Difficulty
from puzzlet.engine.node_tree import Node
from puzzlet.engine.step import step
from puzzlet.engine.world import World

_MOST_POSITIONS = 300_000
_MOST_CELLS_KEPT = 30_000_000
_DEPTH_WEIGHT = 0.02
EASY_POSITIONS = 300
_HARD = 10_000
_GUIDANCE = 10
"""In a grade, one position of the guided search stands for this many."""

Trail = tuple[str, Any] | None
"""The last move and the trail before it."""


def _moves_of(trail: Trail) -> list[str]:
    moves = []
    while trail:
        move, trail = trail
        moves.append(move)
    return moves[::-1]


def _room(world: World) -> int:
    """How many positions may be kept, so that memory stays bounded however long the search may run."""
    cells = sum(state.deal.board.grid.count for state in world.nodes if state.deal)
    return min(_MOST_POSITIONS, _MOST_CELLS_KEPT // max(cells, 1))


def grade(positions: int) -> Difficulty:
    """By how many positions lie nearer to the start than the win does."""
    return "easy" if positions < EASY_POSITIONS else "medium" if positions < _HARD else "hard"


def grade_of_line(world: World, moves: Sequence[str]) -> Difficulty:
    """For a win that no search found: as if the guided search had gone straight along it."""
    positions = 0
    for move in moves:
        positions += sum(1 for _ in itertools.islice(world.moves(), _HARD))
        if positions * _GUIDANCE >= _HARD:
            break
        world = step(world, move)[0]
    return grade(positions * _GUIDANCE)


def search(
    world: World,
    budget: Budget,
    positions: SearchGraph | None = None,
    known: int | None = None,
    most: int = _MOST_POSITIONS,
) -> Answer:
    """Breadth first. If a win in `known` moves is at hand, it stops once it has shown that none is shorter."""
    positions = positions or SearchGraph(world)
    if world.status == "won":
        return Answer("solvable", optimal=True, difficulty="easy")
    seen, room = {positions.key(world)}, min(most, _room(world))
    waiting: deque[tuple[World, Trail, int]] = deque([(world, None, 0)] if world.status == "playing" else [])
    while waiting:
        here, trail, depth = waiting.popleft()
        proved = depth + 1 if positions.is_complete else 0
        if known is not None and depth + 1 >= known:
            return Answer("unknown", at_least=proved, difficulty=grade(len(seen)))
        for move, after in positions.successors(here, seen=seen):
            if after and after.status == "won":
                optimal = positions.is_complete or None
                return Answer("solvable", _moves_of((move, trail)), optimal, difficulty=grade(len(seen)))
            if budget.expired or len(seen) > room:
                reason = f"The search stopped after {len(seen):,} positions."
                return Answer("unknown", at_least=proved, reason=reason)
            if after and after.status == "playing" and (key := positions.key(after)) not in seen:
                seen.add(key)
                waiting.append((after, (move, trail), depth + 1))
    if positions.is_complete:
        return Answer(
            "unsolvable", reason=f"None of the {len(seen):,} positions that play can reach is a win."
        )
    return Answer("unknown", reason="No win was found, but not every move or timing could be tried.")


def guided_search(world: World, budget: Budget, positions: SearchGraph, node: Node) -> Answer:
    """Nearest to the win of `node` first, with that node's moves. It goes deep, and proves nothing."""
    distance = Distance(world, node)
    seen, room, order = {positions.key(world)}, _room(world), itertools.count(1)
    waiting: list[tuple[float, int, int, World, Trail]] = [(0.0, 0, 0, world, None)]
    while waiting:
        _, _, depth, here, trail = heapq.heappop(waiting)
        for move, after in positions.successors(here, node, seen):
            if after and _has_won(node, here, after):
                return Answer("solvable", _moves_of((move, trail)), difficulty=grade(len(seen) * _GUIDANCE))
            if budget.expired or len(seen) > room:
                return Answer("unknown")
            if after and after.is_active(node) and (key := positions.key(after)) not in seen:
                seen.add(key)
                priority = distance(after) + _DEPTH_WEIGHT * depth
                heapq.heappush(waiting, (priority, next(order), depth + 1, after, (move, trail)))
    return Answer("unknown")


def _has_won(node: Node, before: World, after: World) -> bool:
    """A parent that answers a child's win with a new board leaves no other sign of that win."""
    redealt = node.parent is not None and before.nodes[node.index].deal is not after.nodes[node.index].deal
    return redealt or "won" in (after.status, after.nodes[node.index].status)
