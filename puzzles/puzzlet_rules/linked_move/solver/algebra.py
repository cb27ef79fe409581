"""Sparse linear equations in whole numbers, modulo any number, prime or not."""

from math import gcd
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.effort import Effort

LARGEST_PRIME = 32_749
"""The largest that the tables of 16-bit numbers hold."""
_MOST_ENTRIES = 40_000_000
_MOST_SEEDS = 2_000

Terms = list[list[tuple[int, int]]]
"""For each equation, its unknowns with their coefficients."""


class Solutions(NamedTuple):
    """Each solution is one `particular` plus, in just one way, up to `order` times each row of `idle`."""

    solvable: NDArray[np.bool_]
    """For each right-hand side."""
    particular: NDArray[np.int16]
    idle: NDArray[np.int16]
    orders: list[int]


def solve_modular(
    equation: Numbers,
    unknown: Numbers,
    coefficient: Numbers,
    unknowns: int,
    sides: Numbers,
    modulus: int,
    effort: Effort,
) -> Solutions | None:
    """`sides` has a right-hand side in each row. None if it is too large, or the effort runs out.

    A few unknowns are taken as seeds, and the rest follow from them one at a time, as when the lights of
    Lights Out are chased down the board. Only the equations that are left over need elimination.
    """
    terms: Terms = [[] for _ in range(sides.shape[1])]
    for row, column, value in zip(
        equation.tolist(), unknown.tolist(), (coefficient % modulus).tolist(), strict=True
    ):
        if value:
            terms[row].append((column, value))
    seeds, chain = _chase(terms, unknowns, modulus)
    width = len(seeds) + len(sides)
    if len(seeds) > _MOST_SEEDS or max(unknowns, len(terms)) * width > _MOST_ENTRIES:
        return None
    # Each unknown as a sum of seeds, followed by a constant for each right-hand side.
    forms = np.zeros((unknowns, width), np.int16)
    forms[seeds, np.arange(len(seeds))] = 1

    def excess(row: int) -> Numbers:
        columns, values = [column for column, _ in terms[row]], [value for _, value in terms[row]]
        total: Numbers = np.array(values, np.int64) @ forms[columns]
        total[len(seeds) :] -= sides[:, row]
        return total

    for row, column, value in chain:
        if not effort.spend(12 + width / 30):
            return None
        forms[column] = excess(row) * -pow(value, -1, modulus) % modulus
    left_over = []
    for row in sorted(set(range(len(terms))) - {row for row, _, _ in chain}):
        if not effort.spend(12 + width / 30):
            return None
        if (form := excess(row) % modulus).any():
            left_over.append(form.astype(np.int16))
    core = _eliminate(np.array(left_over, np.int16).reshape(-1, width).T, len(seeds), modulus, effort)
    if core is None:
        return None
    weights = np.concatenate([core.particular, core.idle]).astype(np.float64)
    spread = np.empty((len(weights), unknowns), np.int16)
    for first in range(0, unknowns, 2048):
        block = forms[first : first + 2048].T.astype(np.float64)
        # These sums stay far below 2**53, so floating point is exact, and much faster.
        totals = weights @ block[: len(seeds)]
        totals[: len(sides)] += block[len(seeds) :]
        spread[:, first : first + 2048] = totals.astype(np.int64) % modulus
        if not effort.spend(totals.size * (1 + len(seeds) / 100) / 100):
            return None
    return core._replace(particular=spread[: len(sides)], idle=spread[len(sides) :])


def _chase(terms: Terms, unknowns: int, modulus: int) -> tuple[list[int], list[tuple[int, int, int]]]:
    """The seeds, and then in order each equation that gives one more unknown, with its coefficient."""
    used_in: list[list[int]] = [[] for _ in range(unknowns)]
    for row, own in enumerate(terms):
        for column, _ in own:
            used_in[column].append(row)
    open_count, known = list(map(len, terms)), [False] * unknowns
    ready = [row for row, count in enumerate(open_count) if count == 1]
    seeds, chain = [], []

    def learn(column: int) -> None:
        known[column] = True
        for row in used_in[column]:
            open_count[row] -= 1
            if open_count[row] == 1:
                ready.append(row)

    for lowest in range(unknowns):
        while ready:
            row = ready.pop()
            for column, value in terms[row]:
                if not known[column] and gcd(value, modulus) == 1:
                    chain.append((row, column, value))
                    learn(column)
        if not known[lowest]:
            seeds.append(lowest)
            learn(lowest)
    return seeds, chain


def _eliminate(forms: NDArray[np.int16], seeds: int, modulus: int, effort: Effort) -> Solutions | None:
    """Howell's normal form. `forms` has a row for each seed, then for each constant; columns must come to 0."""
    equations = forms.shape[1]
    rows = np.concatenate([forms, np.eye(len(forms), seeds, dtype=np.int16)], axis=1).astype(np.int32)
    solvable = np.ones(len(rows) - seeds, np.bool_)
    idle, orders = [], []
    for column in range(rows.shape[1]):
        live = np.flatnonzero(rows[: None if column < equations else seeds, column])
        if not effort.spend(25 + len(live) * rows.shape[1] / 150):
            return None
        candidates, divisor = live[live < seeds], modulus
        if len(candidates):
            first = _pivot(rows, candidates, column, modulus)
            pivot = rows[first].copy()
            divisor = gcd(int(pivot[column]), modulus)
            order = modulus // divisor
            times = rows[live, column] // divisor * pow(int(pivot[column]) // divisor, -1, order) % modulus
            rows[live, column:] = (rows[live, column:] - times[:, None] * pivot[column:]) % modulus
            # What is left of a pivot that is no unit still has a say in later columns.
            rows[first] = pivot * order % modulus
            if column >= equations:
                idle.append(pivot[equations:])
                orders.append(order)
        if column < equations:
            solvable &= rows[seeds:, column] == 0
    particular = rows[seeds:, equations:].astype(np.int16)
    return Solutions(solvable, particular, np.array(idle, np.int16).reshape(len(idle), seeds), orders)


def _pivot(rows: NDArray[np.int32], candidates: Numbers, column: int, modulus: int) -> int:
    """A row whose entry divides all the others', made by adding other rows to it if none does."""
    first = int(candidates[np.gcd(rows[candidates, column], modulus).argmin()])
    while len(awkward := candidates[rows[candidates, column] % gcd(int(rows[first, column]), modulus) != 0]):
        own, other = int(rows[first, column]), int(rows[awkward[0], column])
        times = next(
            each for each in range(modulus) if gcd(own + each * other, modulus) == gcd(own, other, modulus)
        )
        rows[first] = (rows[first] + times * rows[awkward[0]]) % modulus
    return first
