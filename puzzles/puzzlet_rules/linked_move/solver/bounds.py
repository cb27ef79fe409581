"""Lower bounds that need no search of positions: each piece must get enough pull toward its target."""

from math import ceil

import numpy as np

from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.effort import NEVER, Effort, Press
from puzzlet_rules.linked_move.solver.model import Machine, connected

_DEEPEST = 120
_STEPS = 4_000
_SLACK = 1e-6


def _help(machine: Machine, gaps: Numbers) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """For each piece, the steps that it needs. Then each move that helps, the piece, and by how many steps."""
    needs, ways = machine.track.steps(gaps), len(machine.signs)
    pull = machine.amount[:, None] * np.array(machine.signs)
    pull = np.abs(pull) if machine.track.wraps else pull * np.sign(gaps[machine.piece])[:, None]
    pull = np.minimum(pull, needs[machine.piece][:, None])
    link, way = np.nonzero(pull > 0)
    return needs, machine.lever[link] * ways + way, machine.piece[link], pull[link, way]


def _rates(count: int, move: Numbers, piece: Numbers, steps: Numbers) -> Numbers:
    """For each piece, the most steps in all that any move which helps it gives."""
    rates = np.zeros(count, np.int64)
    np.maximum.at(rates, piece, np.bincount(move, steps).astype(np.int64)[move])
    return rates


def fewest_by_weight(machine: Machine, gaps: Numbers) -> int:
    needs, *links = _help(machine, gaps)
    rates = _rates(machine.count, *links)[needs > 0]
    return ceil((needs[needs > 0] / rates).sum() - _SLACK) if rates.all() else NEVER


def fewest_by_cover(machine: Machine, gaps: Numbers, effort: Effort) -> tuple[int, list[Press] | None]:
    """The fewest moves that give each piece its pull, if none did harm, and those moves if they were found."""
    needs, move, piece, steps = _help(machine, gaps)
    rates = _rates(machine.count, move, piece, steps)
    if not rates[needs > 0].all():
        return NEVER, None
    label = connected(machine.count + machine.move_count, piece, machine.count + move).tolist()
    cover = _Cover(rates.tolist(), effort)
    for one, other, amount in zip(move.tolist(), piece.tolist(), steps.tolist(), strict=True):
        cover.gives.setdefault(one, []).append((other, amount))
        cover.helpers.setdefault(other, []).append(one)
    clusters: dict[int, dict[int, int]] = {}
    for other in sorted(cover.helpers, key=lambda each: len(cover.helpers[each])):
        clusters.setdefault(label[other], {})[other] = int(needs[other])
    results = [cover.fewest(cluster) for cluster in clusters.values()]
    complete = all(len(moves) == bound for bound, moves in results)
    plan = [machine.press(one) for _, moves in results for one in moves] if complete else None
    return sum(bound for bound, _ in results), plan


class _TooLong(Exception):
    pass


class _Cover:
    """Iterative deepening: some move must help the first piece that is still in need."""

    def __init__(self, rates: list[int], effort: Effort) -> None:
        self._rates, self._effort, self._steps = rates, effort, 0
        self.gives: dict[int, list[tuple[int, int]]] = {}
        self.helpers: dict[int, list[int]] = {}

    def fewest(self, needs: dict[int, int]) -> tuple[int, list[int]]:
        bound, self._steps = self._weight(needs), 0
        try:
            while bound <= _DEEPEST:
                if (moves := self._within(needs, bound, frozenset())) is not None:
                    return bound, moves
                bound += 1
        except _TooLong:
            pass
        return bound, []

    def _weight(self, needs: dict[int, int]) -> int:
        return ceil(sum(need / self._rates[piece] for piece, need in needs.items()) - _SLACK)

    def _within(self, needs: dict[int, int], most: int, barred: frozenset[int]) -> list[int] | None:
        self._steps += 1
        if self._steps > _STEPS or not self._effort.spend(8 + len(needs) / 4):
            raise _TooLong
        if not needs or self._weight(needs) > most:
            return None if needs else []

        def gain(move: int) -> int:
            return sum(min(amount, needs.get(piece, 0)) for piece, amount in self.gives[move])

        for move in sorted(
            set(self.helpers[next(iter(needs))]) - barred, key=lambda each: (-gain(each), each)
        ):
            rest = needs.copy()
            for piece, amount in self.gives[move]:
                if rest.get(piece, 0) > amount:
                    rest[piece] -= amount
                else:
                    rest.pop(piece, None)
            if (moves := self._within(rest, most - 1, barred)) is not None:
                return [move, *moves]
            barred |= {move}
        return None
