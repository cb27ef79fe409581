"""Turning a place to drop a slab into a time to wait."""

import math
from typing import NamedTuple

from puzzlet import limits
from puzzlet_rules.slice_stack.rule import SliceStack
from puzzlet_rules.slice_stack.state import State

_MOST_PASSES = 40
_MOST_WAITS = 24


class Aim(NamedTuple):
    """Where a drop is meant to be. Unlike a time, it still makes sense after earlier drops have gone astray."""

    offset: float = 0.0
    passes: int = 0
    """How many times the slab is let go by first."""
    keep: float | None = None
    """For a cut that is made on purpose: the size that it should leave."""
    bias: int = 0
    """Milliseconds to add."""


def delay(rule: SliceStack, state: State, aim: Aim) -> int:
    """The whole milliseconds from now after which the slab is nearest to the aim."""
    travel, offset = rule.settings.travel, aim.offset
    if aim.keep is not None:
        least = min(abs(offset), 2 * rule.settings.tolerance)
        offset = math.copysign(max(state.tower.top.size[rule.axis(state)] - aim.keep, least), offset)
    offset = max(-travel, min(travel, offset))
    covered = state.speed * (state.elapsed - 0.5) / 1000
    ahead = sorted((mark - covered) % (4 * travel) for mark in (travel + offset, 3 * travel - offset))
    laps, which = divmod(aim.passes, 2)
    return int((ahead[which] + 4 * travel * laps) / state.speed * 1000) + aim.bias


def snapping(rule: SliceStack, state: State) -> Aim:
    """The centre, on the first pass that has a whole millisecond within the tolerance."""
    aims = (Aim(passes=passes) for passes in range(_MOST_PASSES))
    return next((aim for aim in aims if rule.snaps(rule.offset(state, delay(rule, state, aim)))), Aim())


def drop_after(milliseconds: int) -> list[str]:
    """The moves. A slab that would take more than a day to arrive is dropped when the day is up."""
    hours, rest = divmod(max(0, min(milliseconds, _MOST_WAITS * limits.WAIT_MS)), limits.WAIT_MS)
    return [f"wait {each}" for each in [limits.WAIT_MS] * hours + [rest] if each] + ["drop"]


def window(distance: float, speed: float) -> float:
    """The milliseconds for which a slab is within this distance of the centre, on one pass."""
    return 2000 * distance / speed
