"""Breadth-first search, which may keep only the most promising positions at each depth."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from puzzlet.analysis.kit import Budget, Problem, count_work
from puzzlet.script import Expression, Value
from puzzlet_rules.pattern_rewrite.core import tables as t
from puzzlet_rules.pattern_rewrite.core.machine import Action
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.solver import kernels as k
from puzzlet_rules.pattern_rewrite.solver.changes import Changes
from puzzlet_rules.pattern_rewrite.solver.goal import Goal, goal_for
from puzzlet_rules.pattern_rewrite.solver.packing import Packing, pack, packing_for
from puzzlet_rules.pattern_rewrite.solver.scripts import NO_SCRIPTS, Script, Scripts, scripts_of

_MOST_BYTES = {True: 700 << 20, False: 100 << 20}
"""For a search that is compiled, and for one that is not."""
_EFFORT_A_CALL = {True: 4_000_000, False: 200_000}
_EFFORT_A_MICROSECOND = 400
_BYTES_BESIDE_KEY = 28
"""For each position: its parent, move and distance, and its share of the hash table and of the frontier."""


class Space(NamedTuple):
    """All that a search needs for the positions that can follow one. Searches only read it."""

    rule: PatternRewrite
    packing: Packing
    fixed: Sequence[int]
    is_compiled: bool
    tables: tuple[Any, Packing, Goal]
    """The kernels' `rules`, `packing` and `goal`."""
    script: Script = NO_SCRIPTS.script
    follows_scripts: bool = False
    """Whether a search runs them after each move, because they decide the game. A whole game always does."""

    @property
    def merges_numbers(self) -> bool:
        """Whether the goal is a great number, which looking two moves ahead is enough for."""
        return len(self.tables[2].neighbours) > 0 and not self.follows_scripts


def space_for(
    problem: Problem[PatternRewrite], cells: Sequence[int] | None = None, scripts: Scripts | None = None
) -> Space | None:
    """None if `win` reads more than the board and constants, and the kernels cannot run the scripts.

    Terms of `lose` that do so are then left out. `scripts` are for playing whole games.
    """
    rule, variables = problem.rule, problem.vars
    own = rule.fact_table.names.keys() - variables.keys()
    steady = own | (variables.keys() if problem.is_plain else set())
    goals = tuple(term for term in problem.goals if term.names <= steady)
    hazards = tuple(term for term in problem.hazards if term.names <= own)
    is_covered = len(goals) == len(problem.goals) and any(term.names & own for term in goals)
    scripts_decide = not is_covered or len(hazards) < len(problem.hazards)
    scripts = scripts or (scripts_of(problem) if scripts_decide and problem.goals else None)
    if not (is_covered or scripts):
        return None
    facts, script = scripts or NO_SCRIPTS
    names = {name for term in goals for name in term.names}
    constants = tuple((name, variables[name]) for name in sorted(names - own))
    board = _Board(rule, problem.state.cells if cells is None else cells)
    space = _space(rule, board, facts, (goals, hazards), constants, k.expand.runs_compiled)
    return space and space._replace(script=script, follows_scripts=bool(scripts) and scripts_decide)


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
    facts: tuple[str, ...],
    terms: tuple[tuple[Expression, ...], tuple[Expression, ...]],
    constants: tuple[tuple[str, Value], ...],
    is_compiled: bool,
) -> Space | None:
    changes, machine = changes_of(rule), rule.machine
    goal = goal_for(rule.fact_table, changes, rule.grid.centres, board.cells, facts, terms, dict(constants))
    if goal is None:
        return None
    packing = packing_for(changes, board.cells, rule.grid.cells)
    tables: tuple[Any, Packing, Goal] = (*machine.arrays, machine.longest_line), packing, goal
    if not is_compiled:
        # Python reads lists several times as fast as arrays.
        tables = (
            (machine.table, machine.lines, machine.candidates, machine.longest_line),
            Packing(*(each.tolist() for each in packing)),
            Goal(memoryview(goal.code), *(each.tolist() for each in goal[1:])),
        )
    return Space(rule, packing, board.fixed.tolist(), is_compiled, tables)


class Found(NamedTuple):
    """`moves` win if `won`. Otherwise they lead to the most promising position that was seen."""

    won: bool
    moves: list[str]
    positions: int
    no_win_within: float
    """It is proved that no win has this many moves or fewer."""


class Habits(NamedTuple):
    """How a bot plays in `Search.play`."""

    futures: int
    """How often it imagines each move with the best reply. With 0 it is greedy."""
    slips: int = 0
    """How many moves in 1,000 it makes at random."""


class Search:
    """One search from one position. `stream` is the state of the rule's chance."""

    def __init__(self, space: Space, cells: Sequence[int], stream: int, *, seeks_win: bool = True) -> None:
        self.space, rule, script = space, space.rule, space.script
        words = pack(space.packing, np.array(cells, np.int64)).tolist()
        words += [stream] * (rule.plays_with_chance or space.follows_scripts)
        if space.follows_scripts:
            words += [script.dice[0], *script.before[script.deciding].view(np.int64)]
        key, self.words = np.array(words, np.int64), len(words)
        self.most = _MOST_BYTES[space.is_compiled] // (8 * self.words + _BYTES_BESIDE_KEY)
        self._work = rule.machine.work(space.fixed, as_matrix=space.is_compiled)
        self.script = script._replace(before=script.before.copy(), dice=script.dice.copy())
        rules, packing, goal = space.tables
        goal = goal._replace(memory=goal.memory.copy())
        self._arguments = rules, self._work, packing, goal, Script(*self._views(*self.script))
        counters = np.zeros(k.UNSURE + 1, np.int64)
        counters[[k.SIZE, k.SEEKS_WIN, k.FOLLOWS_SCRIPTS]] = 1, seeks_win, space.follows_scripts
        numbers = np.zeros(1, np.int32), np.zeros(1, np.int64), np.zeros(1, np.float32), np.zeros(1, np.int32)
        scratch = np.zeros((2, self.words), np.int64)
        self.store = k.Store(key, *numbers, counters, *scratch, *scratch.view(np.float64))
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
    def is_unsure(self) -> bool:
        """Whether some move's scripts did what only the engine can judge, such as dividing by zero."""
        return bool(self.store.counters[k.UNSURE])

    def _count_work(self) -> None:
        registers = self._work[t.REGISTERS]
        count_work(registers[t.SPENT] / _EFFORT_A_MICROSECOND)
        registers[t.SPENT] = 0

    def _views(self, *arrays: Any) -> list[Any]:
        return [*arrays] if self.space.is_compiled else [memoryview(each) for each in arrays]

    def _grow(self, least: int = 512) -> bool:
        store = self.store
        capacity = min(max(2 * len(store.parents), least), self.most)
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

    def _expand(self, frontier: Any, most: float, budget: Budget) -> bool:
        """Whether it has got through the frontier, or to a win."""
        counters, effort = self.store.counters, _EFFORT_A_CALL[self.space.is_compiled]
        counters[k.AT] = counters[k.MOVE] = 0
        while True:
            k.expand(*self._arguments, k.Store(*self._views(*self.store)), self._views(frontier)[0], effort)
            self._count_work()
            if counters[k.WINNER] or counters[k.AT] == len(frontier):
                return True
            if (
                budget.expired
                or self.size > most
                or (self.size == len(self.store.parents) and not self._grow())
            ):
                return False

    def run(
        self,
        budget: Budget,
        *,
        width: int | None = None,
        deepest: float = math.inf,
        most: float = math.inf,
        gives_up: bool = False,
    ) -> Found:
        """Search to a depth, or to about `most` positions. With `gives_up`, it stops as soon as its growth
        shows that it will never get to that depth."""
        frontier, depth, proved, is_complete = np.zeros(1, np.int32), 0, 0.0, True
        best, lowest, improved, patience = 0, k.LOSS, 0, 20 + len(self.space.rule.grid.cells)
        while depth < deepest and self.size <= most:
            first, before = self.size, len(frontier)
            is_done = self._expand(frontier, most, budget)
            is_complete &= not self.is_unsure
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
                or budget.expired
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
        """The move that led to a position or, after `play`, the move of that number."""
        rule, (number, steps) = self.space.rule, divmod(int(self.store.moves[index]), k.MOST_STEPS)
        return str(rule.move_for(Action(*rule.machine.candidates[number], steps)))

    def play(self, habits: Habits, stream: int, own_stream: int, most: int) -> tuple[bool, int]:
        """Play a game as a bot. Returns whether it won, and in how many moves."""
        is_compiled, streams = self.space.is_compiled, np.array([[stream], [own_stream]], np.int64)
        self._grow(4 * most)
        self.store.slots[:] = 0
        store, chances = k.Store(*self._views(*self.store)), streams if is_compiled else streams.tolist()
        terms, is_over = (*habits, min(most, len(self.store.moves)), _EFFORT_A_CALL[is_compiled]), False
        while not is_over and not Budget.cancelled:
            is_over = k.play_game(*self._arguments, store, chances, terms)
            self._count_work()
        return bool(self.store.counters[k.WINNER]), int(self.store.counters[k.AT])
