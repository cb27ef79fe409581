"""Boards that do not wrap and have too many positions to search: bound the length, and try to meet the bound."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import Chance
from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.algebra import LARGEST_PRIME
from puzzlet_rules.linked_move.solver.bounds import fewest_by_cover
from puzzlet_rules.linked_move.solver.effort import IMPOSSIBLE, Effort, Found, Press
from puzzlet_rules.linked_move.solver.model import Machine
from puzzlet_rules.linked_move.solver.modular import counts_for, presses
from puzzlet_rules.linked_move.state import STOPPED

SMALL_MODULI = (2, 3, 4, 5, 7)
_ORDERS_TRIED = 12
_LONGEST_PLAN = 200_000
_BEAM_PIECES = 400
_BEAM_ENTRIES = 3_000_000


def reckon(machine: Machine, start: Numbers, goal: Numbers, effort: Effort) -> Found:
    """Work out which moves are needed, and then look for an order in which they can be played."""
    bound, moves = fewest_by_cover(machine, goal - start, effort)
    found = Found(moves and _in_order(machine, start, goal, moves, effort), bound)
    return found if found.settled else found.merged(by_algebra(machine, start, goal, effort))


def by_algebra(machine: Machine, start: Numbers, goal: Numbers, effort: Effort) -> Found:
    """Count the moves as if the range had no ends."""
    gaps, found = goal - start, Found()
    if (solutions := counts_for(machine, gaps[None], LARGEST_PRIME, effort)) is None:
        return found
    # Unless pieces are clamped, the moves of any win add up to the gaps exactly.
    exact, sole = machine.track.stops, not solutions.orders
    if not solutions.solvable[0]:
        return IMPOSSIBLE if exact else found
    half = LARGEST_PRIME // 2
    counts = (solutions.particular[0].astype(np.int64) + half) % LARGEST_PRIME - half
    if (np.bincount(machine.piece, machine.amount * counts[machine.lever], machine.count) == gaps).all():
        length = int(np.abs(counts).sum())
        if length <= _LONGEST_PLAN and set(np.sign(counts).tolist()) <= {0, *machine.signs}:
            found = found.merged(Found(_in_order(machine, start, goal, presses(machine, counts), effort)))
        # Any other whole solution is the same modulo the prime, and so no shorter.
        return found.merged(Found(None, length)) if exact and sole else found
    for modulus in SMALL_MODULI if exact else ():
        if (solutions := counts_for(machine, gaps[None], modulus, effort)) and not solutions.solvable[0]:
            return IMPOSSIBLE
    return found


def _in_order(
    machine: Machine, start: Numbers, goal: Numbers, moves: Sequence[Press], effort: Effort
) -> list[Press] | None:
    """Play whatever stays within the range, and what does not only when nothing else is left."""
    chance, size, moves = Chance(0), machine.track.size, list(moves)
    for _ in range(_ORDERS_TRIED):
        heights, waiting, plan = start.tolist(), moves, list[Press]()
        while waiting and effort.spend(5 * len(waiting) + machine.count / 50):
            later = []
            for cell, sign in waiting:
                if all(0 <= heights[piece] + sign * amount < size for piece, amount in machine.pulls[cell]):
                    machine.play(heights, (cell, sign))
                    plan.append((cell, sign))
                else:
                    later.append((cell, sign))
            if len(later) == len(waiting):
                if not machine.play(heights, later[0]):
                    break
                plan.append(later.pop(0))
            waiting = later
        if heights == goal.tolist():
            return plan
        if effort.expired:
            break
        chance.shuffle(moves)
    return None


def beam(machine: Machine, start: Numbers, goal: Numbers, effort: Effort) -> Found:
    """Follow the most promising positions, more of them each time. It finds wins, and proves nothing."""
    if max(machine.count, len(machine.levers)) > _BEAM_PIECES or not machine.move_count:
        return Found()
    effects = machine.effects.astype(np.int16)
    # How often each lever would have to be pulled if the range had no ends.
    inverse = np.linalg.pinv(effects[:: len(machine.signs)].astype(np.float64)).astype(np.float32)
    width = max(1, min(64, _BEAM_ENTRIES // effects.size))
    while width * effects.size <= _BEAM_ENTRIES and not effort.expired:
        for guide in inverse, inverse[:, :0]:
            if (moves := _follow(machine, effects, guide, start, goal, width, effort)) is not None:
                return Found(list(map(machine.press, moves)))
        width *= 4
    return Found()


def _follow(
    machine: Machine,
    effects: NDArray[Any],
    guide: NDArray[Any],
    start: Numbers,
    goal: Numbers,
    width: int,
    effort: Effort,
) -> list[int] | None:
    rows, seen, trail = start.astype(np.int16)[None], set[bytes](), list[list[int]]()
    deepest = min(
        2 * int(np.abs(goal - start).sum()) + 20, 20 * _BEAM_ENTRIES // (width * (machine.count + 100))
    )
    while len(rows) and len(trail) < deepest and effort.spend(len(rows) * effects.size / 50):
        after = machine.track.land(rows[:, None] + effects).reshape(-1, machine.count).astype(np.int16)
        gaps = (after - goal).astype(np.float32)
        scores = np.abs(gaps).sum(axis=1) + 2 * np.abs(gaps @ guide).sum(axis=1)
        playable, kept = np.flatnonzero((after != STOPPED).all(axis=1)), []
        for index in playable[np.argsort(scores[playable], kind="stable")].tolist():
            if (key := after[index].tobytes()) not in seen:
                seen.add(key)
                kept.append(index)
                if len(kept) == width:
                    break
        rows = after[kept]
        trail.append(kept)
        if kept and scores[kept[0]] == 0:
            moves, place = [], 0
            for level in reversed(trail):
                place, move = divmod(level[place], len(effects))
                moves.append(move)
            return moves[::-1]
    return None
