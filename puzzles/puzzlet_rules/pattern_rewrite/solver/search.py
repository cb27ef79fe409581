"""Breadth-first search, which may keep only the most promising positions at each depth."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from puzzlet.analysis.kit import Budget, Problem
from puzzlet.script import Expression, Value
from puzzlet_rules.pattern_rewrite.core import tables as t
from puzzlet_rules.pattern_rewrite.core.machine import Action
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.solver import kernels as k
from puzzlet_rules.pattern_rewrite.solver.changes import Changes
from puzzlet_rules.pattern_rewrite.solver.goal import Goal, goal_for
from puzzlet_rules.pattern_rewrite.solver.packing import Packing, pack, packing_for

_MOST_BYTES = {True: 700 << 20, False: 100 << 20}
"""For a search that is compiled, and for one that is not."""
_EFFORT_A_CALL = {True: 20_000_000, False: 200_000}
_BYTES_BESIDE_KEY = 28
"""For each position: its parent, move and distance, and its share of the hash table and of the frontier."""


class Space:
    """All that a search needs for the positions that can follow one. Searches only read it."""

    def __init__(self, rule: PatternRewrite, packing: Packing, goal: Goal, fixed: Sequence[int]) -> None:
        self.rule, self.packing, self.fixed, machine = rule, packing, fixed, rule.machine
        self.is_compiled = k.expand.runs_compiled
        self.longest = machine.longest_line if any(verb.far for verb in rule.book.verbs) else 1
        self.rules: tuple[Any, Any, Any, int] = (*machine.arrays, self.longest)
        self.tables: tuple[Packing, Goal] = packing, goal
        if not self.is_compiled:
            # Python reads lists several times as fast as arrays.
            self.rules = machine.table, machine.lines, machine.candidates, self.longest
            listed = Goal(memoryview(goal.code), *(each.tolist() for each in goal[1:]))
            self.tables = Packing(*(each.tolist() for each in packing)), listed


def space_for(problem: Problem[PatternRewrite], cells: Sequence[int] | None = None) -> Space | None:
    """None if the goal reads anything but the board and constants. Terms of `lose` that do are left out."""
    rule, variables = problem.rule, problem.vars
    own = rule.fact_table.names.keys() - variables.keys()
    names = {name for term in problem.goals for name in term.names}
    if not names & own or not names - own <= (variables.keys() if problem.is_plain else set()):
        return None
    hazards = tuple(term for term in problem.hazards if term.names <= own)
    constants = tuple((name, variables[name]) for name in sorted(names - own))
    board = _Board(rule, problem.state.cells if cells is None else cells)
    return _space(rule, board, tuple(problem.goals), hazards, constants, k.expand.runs_compiled)


@lru_cache(8)
def changes_of(rule: PatternRewrite) -> Changes:
    """What this rule's patterns can do."""
    return Changes(rule.book)


class _Board:
    """Boards are equal if one `Space` serves both, so that a bot does not make another for each move."""

    def __init__(self, rule: PatternRewrite, cells: Sequence[int]) -> None:
        changes, self.cells = changes_of(rule), np.array(cells, np.int64)
        self.fixed = self.cells & ~changes.loose
        kept = rule.things.within(changes.loose & ~changes.made)
        counts = [int(np.count_nonzero(self.cells & thing.bit)) for thing in kept]
        self._key = self.fixed.tobytes(), *counts

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Board) and self._key == other._key


@lru_cache(8)
def _space(
    rule: PatternRewrite,
    board: _Board,
    goals: tuple[Expression, ...],
    hazards: tuple[Expression, ...],
    constants: tuple[tuple[str, Value], ...],
    is_compiled: bool,
) -> Space | None:
    changes = changes_of(rule)
    goal = goal_for(
        rule.fact_table, changes, rule.grid.centres, board.cells, (goals, hazards), dict(constants)
    )
    return goal and Space(
        rule, packing_for(changes, board.cells, rule.grid.cells), goal, board.fixed.tolist()
    )


class Found(NamedTuple):
    """`moves` win if `won`. Otherwise they lead to the most promising position that was seen."""

    won: bool
    moves: list[str]
    positions: int
    no_win_within: float
    """It is proved that no win has this many moves or fewer."""


class Search:
    """One search from one position. `stream` is the state of the rule's chance."""

    def __init__(self, space: Space, cells: Sequence[int], stream: int, *, seeks_win: bool = True) -> None:
        self.space, rule = space, space.rule
        words = pack(space.packing, np.array(cells, np.int64)).tolist() + [stream] * rule.plays_with_chance
        key, self.words = np.array(words, np.int64), len(words)
        self.most = _MOST_BYTES[space.is_compiled] // (8 * self.words + _BYTES_BESIDE_KEY)
        self._work = rule.machine.work(space.fixed, as_matrix=space.is_compiled)
        self._packing, goal = space.tables
        self._goal = goal._replace(memory=goal.memory.copy())
        counters = np.zeros(6, np.int64)
        counters[k.SIZE], counters[k.SEEKS_WIN] = 1, seeks_win
        numbers = np.zeros(1, np.int32), np.zeros(1, np.int64), np.zeros(1, np.float32), np.zeros(1, np.int32)
        self.store = k.Store(key, *numbers, counters, np.zeros_like(key), np.zeros_like(key))
        self._grow()

    @property
    def size(self) -> int:
        """How many positions it holds."""
        return int(self.store.counters[k.SIZE])

    @property
    def stuck(self) -> int:
        """The row of a rule that did not settle after some move, or 0."""
        return int(self.store.counters[k.STUCK])

    @property
    def fired(self) -> list[bool]:
        """For each rule, whether it has applied."""
        return [bool(each) for each in self._work[t.FIRED][: len(self.space.rule.book.patterns)]]

    @property
    def _is_out_of_time(self) -> bool:
        return self.size > self._least and self._budget.expired

    def _views(self, *arrays: Any) -> list[Any]:
        return [*arrays] if self.space.is_compiled else [memoryview(each) for each in arrays]

    def _grow(self, least: int = 512) -> bool:
        store = self.store
        capacity = min(max(2 * len(store.parents), least, 4 * self.space.longest), self.most)
        if capacity <= len(store.parents):
            return False
        # In place, so that the old and the new are never held together.
        store.keys.resize(capacity * self.words, refcheck=False)
        for column in store.parents, store.moves, store.distances:
            column.resize(capacity, refcheck=False)
        store.slots.resize(1 << (capacity * 4 // 3).bit_length(), refcheck=False)
        store.slots[:] = 0
        keys, slots = self._views(store.keys, store.slots)
        (k.rehash if self.space.is_compiled else k.rehash.python)(keys, self.words, self.size, slots)
        return True

    def _expand(self, frontier: Any, most: float) -> bool:
        """Whether it has got through the frontier, or to a win."""
        counters, space = self.store.counters, self.space
        counters[k.AT] = counters[k.MOVE] = 0
        while True:
            store, effort = k.Store(*self._views(*self.store)), _EFFORT_A_CALL[space.is_compiled]
            k.expand(
                space.rules, self._work, self._packing, self._goal, store, self._views(frontier)[0], effort
            )
            del store
            if counters[k.WINNER] or counters[k.AT] == len(frontier):
                return True
            is_full = self.size + space.longest > len(self.store.parents)
            if self._is_out_of_time or self.size > most or (is_full and not self._grow()):
                return False

    def run(
        self,
        budget: Budget,
        *,
        width: int | None = None,
        deepest: float = math.inf,
        most: float = math.inf,
        gives_up: bool = False,
        least: int = 0,
    ) -> Found:
        """Search to a depth, or to about `most` positions. With `gives_up`, it stops as soon as its growth
        shows that it will never get to that depth. The budget binds only past `least` positions."""
        self._budget, self._least = budget, least
        frontier, depth, proved, is_complete = np.zeros(1, np.int32), 0, 0.0, True
        best, lowest, improved, patience = 0, k.LOSS, 0, 20 + len(self.space.rule.grid.cells)
        while depth < deepest and self.size <= most:
            first, before = self.size, len(frontier)
            is_done = self._expand(frontier, most)
            if winner := int(self.store.counters[k.WINNER]):
                return Found(True, self._moves_to(winner), self.size, proved)
            depth, count = depth + 1, self.size - first
            proved = (depth if count else math.inf) if is_complete and is_done else proved
            if not count:
                break
            nearest = first + int(self.store.distances[first : self.size].argmin())
            if self.store.distances[nearest] < lowest:
                best, lowest, improved = nearest, float(self.store.distances[nearest]), depth
            is_hopeless = gives_up and self.size > 100_000 and self._outgrows(count / before, deepest - depth)
            if (
                not is_done
                or self._is_out_of_time
                or is_hopeless
                or (not is_complete and depth > improved + patience)
            ):
                break
            frontier = np.arange(first, self.size, dtype=np.int32)
            if width and count > width:
                order = np.argsort(self.store.distances[first : self.size], kind="stable")
                frontier, is_complete = frontier[np.sort(order[:width])], False
        return Found(False, self._moves_to(best), self.size, proved)

    def _outgrows(self, growth: float, depths: float) -> bool:
        # Growth slows as a space runs out, so only a third of the depths that are left are counted.
        return growth > 1 and math.log(growth) * depths / 3 > math.log(10 * self.most / self.size)

    def _moves_to(self, position: int) -> list[str]:
        moves = []
        while position:
            moves.append(self.move_at(position))
            position = int(self.store.parents[position])
        return moves[::-1]

    def move_at(self, index: int) -> str:
        """The move that led to a position or, after `play_simply`, the move of that number."""
        rule, (number, steps) = self.space.rule, divmod(int(self.store.moves[index]), k.MOST_STEPS)
        return str(rule.move_for(Action(*rule.machine.candidates[number], steps)))

    def play_simply(self, is_greedy: bool, stream: int, own_stream: int, most: int) -> tuple[bool, int]:
        """Play as the `greedy` or the `random` bot. Returns whether it won, and in how many moves."""
        space, streams = self.space, np.array([[stream], [own_stream]], np.int64)
        self._grow(4 * most)
        self.store.slots[:] = 0
        store, most = k.Store(*self._views(*self.store)), min(most, len(self.store.moves))
        chances = streams if space.is_compiled else streams.tolist()
        made = k.play_simply(
            space.rules, self._work, self._packing, self._goal, store, chances, is_greedy, most
        )
        return bool(self.store.counters[k.WINNER]), made
