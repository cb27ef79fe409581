"""Where the range wraps, order does not matter: a solution is how often each lever is pulled."""

import itertools
from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import Chance
from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.algebra import Solutions, solve_modular
from puzzlet_rules.linked_move.solver.bounds import fewest_by_weight
from puzzlet_rules.linked_move.solver.effort import IMPOSSIBLE, Effort, Found, Press
from puzzlet_rules.linked_move.solver.model import Machine

_SIDE = 1024
_MOST_ENTRIES = 2_000_000
_MOST_PRODUCTS = 2e11
_MOST_PRESSES = 2_000_000
_FRUITLESS_ROUNDS = 6


def counts_for(machine: Machine, gaps: Numbers, modulus: int, effort: Effort) -> Solutions | None:
    """How often to pull each lever to close each row of gaps."""
    return solve_modular(
        machine.piece, machine.lever, machine.amount, len(machine.levers), gaps, modulus, effort
    )


def presses(machine: Machine, counts: Numbers) -> list[Press]:
    """A negative count is so many times `down`."""
    used = np.flatnonzero(counts)
    pairs = zip(machine.levers[used].tolist(), counts[used].tolist(), strict=True)
    return [press for cell, count in pairs for press in [(cell, 1 if count > 0 else -1)] * abs(count)]


def solve_wrapped(machine: Machine, start: Numbers, goals: Numbers, effort: Effort) -> Sequence[Found]:
    """The fewest moves to each row of `goals`."""
    size = machine.track.size
    solutions = counts_for(machine, goals - start, size, effort)
    if solutions is None:
        return [Found()] * len(goals)
    turns = np.arange(size)
    ways = np.array([turns if sign > 0 else -(-turns % size) for sign in machine.signs])
    signed = ways[np.abs(ways).argmin(axis=0), turns]
    costs, room = np.abs(signed), _MOST_PRESSES
    found = [Found() if solvable else IMPOSSIBLE for solvable in solutions.solvable]
    # With `same` there is a goal for each height. Time and room may run out, so the likeliest go first.
    for goal in sorted(
        np.flatnonzero(solutions.solvable), key=lambda at: costs[solutions.particular[at]].sum()
    ):
        floor = fewest_by_weight(machine, goals[goal] - start) if solutions.orders else 0
        counts, proved = _Lightest(solutions, costs, effort).find(solutions.particular[goal], floor)
        length = int(costs[counts].sum())
        room -= length
        found[goal] = Found(
            presses(machine, signed[counts]) if room >= 0 else None, length if proved else floor
        )
        if effort.expired:
            break
    return found


class _Lightest:
    """The cheapest of all solutions. Sums of idle rows are split in two halves, and one product of matrices
    prices every pair."""

    def __init__(self, solutions: Solutions, costs: Numbers, effort: Effort) -> None:
        self._free = np.flatnonzero(solutions.idle.any(axis=0))
        self._idle, self._orders = solutions.idle[:, self._free], solutions.orders
        self._costs, self._size, self._effort = costs, len(costs), effort

    def find(self, counts: NDArray[Any], floor: int) -> tuple[NDArray[Any], bool]:
        """The best counts that it finds, and whether there are none better."""
        if not self._orders:
            return counts, True
        counts, best = counts.copy(), counts[self._free].astype(np.int32)
        floor -= self._cost(counts) - self._cost(best)
        products = prod(self._orders) * len(self._free) * (self._size - 1)
        if products <= min(_MOST_PRODUCTS, self._effort.work * 10_000):
            best, proved = self._try_all(best, floor)
        else:
            best, proved = self._descend(best, floor), False
        counts[self._free] = best
        return counts, proved or self._cost(best) <= floor

    def _cost(self, counts: NDArray[Any]) -> int:
        return int(self._costs[counts].sum())

    def _try_all(self, first: NDArray[Any], floor: int) -> tuple[NDArray[Any], bool]:
        left, right, rest = self._halves(list(range(len(self._orders))))
        best = first
        for times in itertools.product(*(range(self._orders[row]) for row in rest)):
            found = self._best_pair(first + np.array(times, np.int32) @ self._idle[rest] + left, right)
            if found is None:
                return best, False
            best = min(best, found, key=self._cost)
            if self._cost(best) <= floor:
                break
        return best, True

    def _descend(self, best: NDArray[Any], floor: int) -> NDArray[Any]:
        rows, chance, fruitless = list(range(len(self._orders))), Chance(0), 0
        while fruitless < _FRUITLESS_ROUNDS + len(rows) // 8 and self._cost(best) > floor:
            chance.shuffle(rows)
            left, right, _ = self._halves(rows)
            if (found := self._best_pair(best + left, right)) is None:
                break
            best, fruitless = found, 0 if self._cost(found) < self._cost(best) else fruitless + 1
        return best

    def _halves(self, rows: list[int]) -> tuple[NDArray[Any], NDArray[Any], list[int]]:
        """All sums of some of these idle rows, all sums of some others, and the rows that did not fit."""
        width = len(self._free)
        halves, rows = [np.zeros((1, width), np.int32)] * 2, rows.copy()
        while rows:
            halves.sort(key=len)
            order = self._orders[rows[-1]]
            if len(halves[0]) * order > min(_SIDE, _MOST_ENTRIES // width):
                break
            multiples = np.arange(order, dtype=np.int32)[:, None, None] * self._idle[rows.pop()]
            halves[0] = (multiples + halves[0]).reshape(-1, width) % self._size
        return halves[0], halves[1], rows

    def _best_pair(self, left: NDArray[Any], right: NDArray[Any]) -> NDArray[Any] | None:
        left, costs = left % self._size, self._costs.astype(np.float32)
        # No sum passes 65,536 levers times 255 pulls, which single precision holds exactly.
        totals = np.tile(costs[right].sum(axis=1), (len(left), 1))
        for turn in range(1, self._size):
            if not self._effort.spend(30 + (left.size + right.size) / 100 + left.size * len(right) / 10_000):
                return None
            totals += (left == turn).astype(np.float32) @ (np.roll(costs, -turn) - costs)[right].T
        one, other = divmod(int(totals.argmin()), len(right))
        return (left[one] + right[other]) % self._size  # type: ignore[no-any-return]
