"""Finding a start that lies at an exact distance from the goal."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from puzzlet.plugin import Chance
from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.bfs import Marks, Space, searchable
from puzzlet_rules.linked_move.solver.effort import Effort, Press
from puzzlet_rules.linked_move.solver.model import Machine
from puzzlet_rules.linked_move.solver.shortest import nearest, shortest
from puzzlet_rules.linked_move.state import STOPPED

_BALL_MOVES = 1_500_000
_BALL_POSITIONS = 5**12
_WRAPPED_BALL_POSITIONS = 50_000
_COUNTED_POSITIONS = 5**9
_SAMPLES = 3
_PATIENCE = 12
_MOST_RESTARTS = 30


def scramble(
    machine: Machine, goals: Numbers, wanted: int, most: int, chance: Chance, effort: Effort
) -> tuple[Numbers, int]:
    """A start and the proved length of its shortest solution: from `wanted` to `most`, or the longest found."""
    if not machine.move_count:
        return goals[0], 0
    if searchable(machine, _WRAPPED_BALL_POSITIONS if machine.track.wraps else _BALL_POSITIONS):
        ball = _Ball(machine, goals, wanted, effort)
        if ball.radius == wanted or ball.is_everything:
            return ball.sample(chance), ball.radius
        return _climb(
            lambda: (ball.sample(chance), ball.radius),
            lambda start, steps: ball.walk(start, steps, chance),
            ball.measure,
            wanted,
            most,
            effort,
        )
    walker = _Walker(machine, goals, chance, effort)
    return _climb(walker.begin, walker.walk, walker.measure, wanted, most, effort)


def starts_at(machine: Machine, goals: Numbers, length: int, effort: Effort) -> tuple[Numbers, int] | None:
    """Every start whose shortest solution has this length or, if none is so long, the greatest, and that length.

    None if there are too many positions to tell.
    """
    if not machine.move_count or not searchable(machine, _COUNTED_POSITIONS):
        return None
    ball = _Ball(machine, goals, length, effort)
    return (ball.rim, ball.radius) if ball.radius == length or ball.is_everything else None


def _climb(
    begin: Callable[[], tuple[Numbers, int]],
    walk: Callable[[Numbers, int], Numbers],
    measure: Callable[[Numbers], int | None],
    wanted: int,
    most: int,
    effort: Effort,
) -> tuple[Numbers, int]:
    """Walk backward, keep the step if it has not come nearer, and begin again after too many that gain nothing."""
    best = start, length = begin()
    failures = restarts = 0
    while best[1] < wanted and restarts < _MOST_RESTARTS and not effort.expired:
        further = walk(start, max(1, (wanted - length) >> failures // 2))
        measured = measure(further)
        failures = 0 if measured is not None and length < measured <= most else failures + 1
        if measured is not None and length <= measured <= most:
            start, length = further, measured
            best = max(best, (start, length), key=lambda each: each[1])
        if failures > _PATIENCE + length:
            (start, length), failures, restarts = begin(), 0, restarts + 1
    return best


class _Ball:
    """Every position within `radius` moves of a goal, by a search backward from the goals."""

    def __init__(self, machine: Machine, goals: Numbers, radius: int, effort: Effort) -> None:
        self.space, self._goal, self._effort = Space(machine), goals[0], effort
        self._marks = Marks(self.space.total)
        self._rim, self.radius, self.is_everything = self.space.encode(goals), 0, False
        self._marks.add(self._rim)
        while (
            self.radius < radius and len(self._rim) * machine.move_count <= _BALL_MOVES and not effort.expired
        ):
            earlier = self._before(self._rim)
            earlier = _distinct(earlier[~self._marks.has(earlier)])
            if not len(earlier):
                self.is_everything = True
                break
            self._marks.add(earlier)
            self._rim, self.radius = earlier, self.radius + 1

    @cached_property
    def _inverses(self) -> list[tuple[int, int, Numbers, Numbers]]:
        """For each chunk: its place, its length, and its entries sorted by move and result, with offsets."""
        inverses, place = [], 1
        for table in self.space.tables:
            entry, move = np.nonzero(table >= 0)
            keys = move * len(table) + table[entry, move] // place
            offsets = np.concatenate([[0], np.cumsum(np.bincount(keys, minlength=table.size))])
            inverses.append((place, len(table), entry[np.argsort(keys, kind="stable")], offsets))
            place *= len(table)
        return inverses

    def _before(self, codes: Numbers) -> Numbers:
        """Every position from which one move leads to one of these. A clamped piece has several."""
        moves = self.space.machine.move_count
        later, move = np.repeat(codes, moves), np.tile(np.arange(moves), len(codes))
        earlier = np.zeros(len(later), np.int64)
        for place, length, entries, offsets in self._inverses:
            keys = move * length + later // place % length
            counts = offsets[keys + 1] - offsets[keys]
            rows = np.repeat(np.arange(len(keys)), counts)
            within = np.arange(len(rows)) + (offsets[keys] - np.cumsum(counts) + counts)[rows]
            later, move, earlier = later[rows], move[rows], earlier[rows] + entries[within] * place
            self._effort.spend(100 + (len(keys) + len(rows)) / 30)
        return earlier

    @property
    def rim(self) -> Numbers:
        """The positions that are `radius` moves from a goal."""
        return self.space.decode(self._rim)

    def sample(self, chance: Chance) -> Numbers:
        """Of a few on the rim, the one that looks most mixed."""
        starts = self.space.decode(self._rim[[chance.below(len(self._rim)) for _ in range(_SAMPLES)]])
        return starts[(starts != self._goal).sum(axis=1).argmax()]  # type: ignore[no-any-return]

    def walk(self, start: Numbers, steps: int, chance: Chance) -> Numbers:
        code = self.space.encode(start[None])
        for _ in range(steps):
            earlier = self._before(code)
            earlier = earlier[~self._marks.has(earlier)]
            if self._effort.expired or not len(earlier):
                break
            code = earlier[[chance.below(len(earlier))]]
        return self.space.decode(code)[0]  # type: ignore[no-any-return]

    def measure(self, start: Numbers) -> int | None:
        """Search forward until the ball is met, which is first on its rim."""
        level, seen, depth = self.space.encode(start[None]), Marks(self.space.total), 0
        while not self._marks.has(level).any():
            moves = len(level) * self.space.machine.move_count
            if not self._effort.spend(100 + moves / 25) or moves > 2 * _BALL_MOVES:
                return None
            seen.add(level)
            after = self.space.after(level).ravel()
            after = after[after >= 0]
            level, depth = _distinct(after[~seen.has(after)]), depth + 1
        return self.radius + depth


def _distinct(codes: Numbers) -> Numbers:
    codes = np.sort(codes)
    return codes[np.flatnonzero(np.diff(codes, prepend=-1))]


class _Walker:
    """For boards of any size: undo moves, and let the solver prove the length."""

    def __init__(self, machine: Machine, goals: Numbers, chance: Chance, effort: Effort) -> None:
        self._machine, self._goals, self._chance, self._effort = machine, goals, chance, effort
        self._goal: list[int] = []
        self._careful = False

    def begin(self) -> tuple[Numbers, int]:
        goal = self._goals[self._chance.below(len(self._goals))]
        self._goal = goal.tolist()
        return goal, 0

    def walk(self, start: Numbers, steps: int) -> Numbers:
        machine, heights, played = self._machine, start.tolist(), dict[Press, int]()
        track = machine.track
        most_repeats = track.size // len(machine.signs) - (len(machine.signs) == 1) if track.wraps else steps
        for _ in range(20 * steps + 50):
            if not steps or not self._effort.spend(10):
                break
            cell, sign = machine.press(self._chance.below(machine.move_count))
            if (
                (cell, -sign) not in played
                and played.get((cell, sign), 0) < most_repeats
                and self._suits(heights, cell, -sign)
            ):
                machine.play(heights, (cell, -sign))
                played[cell, sign] = played.get((cell, sign), 0) + 1
                steps -= 1
        return np.array(heights)

    def _suits(self, heights: list[int], cell: int, sign: int) -> bool:
        """A move that can be undone. Once a proof has failed: one that also takes every piece further away."""
        track = self._machine.track._replace(limit="wrap" if self._machine.track.wraps else "block")
        for piece, amount in self._machine.pulls[cell]:
            landed, away = track.land(heights[piece] + sign * amount), heights[piece] - self._goal[piece]
            if landed == STOPPED or (self._careful and (away if track.wraps else away * sign * amount < 0)):
                return False
        return True

    def measure(self, start: Numbers) -> int | None:
        found = nearest(shortest(self._machine, start, self._goals, self._effort))
        self._effort.spend(self._machine.count)
        self._careful |= not found.optimal
        return found.length if found.optimal else None
