"""How exact the timings of a plan have to be."""

from collections.abc import Callable, Collection, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from puzzlet_rules.slice_stack.solver.plan import Line, Planner
from puzzlet_rules.slice_stack.timing import Aim, window

_WIDEST_ERROR = 1024
_FEW_CUTS = 6
_SHORTEST_STRIDE = 8


class Margins(NamedTuple):
    """Every drop may be this many milliseconds early, or this many late, and the aims still win."""

    aims: Sequence[Aim]
    early: int
    late: int

    @property
    def window(self) -> int:
        return self.early + self.late + 1


def roomiest(planner: Planner, line: Line) -> Margins:
    """A search stops at the first cuts that will do, which leave no room on one side. So move them to the
    middle of their room: all together, and then, if they are few, one by one."""
    stride = _stride(line)
    best = _measure(planner, [step.aim for step in line.steps()], stride)
    cuts = [index for index, aim in enumerate(best.aims) if aim.keep is not None]
    singly = [[cut] for cut in cuts] if 1 < len(cuts) <= _FEW_CUTS else []
    for group in [cuts, *singly] if cuts else []:
        aims = _centred(planner, best.aims, group, stride)
        if replay(planner, aims):
            best = max(_measure(planner, aims, stride), best, key=lambda each: min(each.early, each.late))
    return best


def _stride(line: Line) -> int:
    """The longest step between the errors that are tried. Where a plan cuts on purpose, a snap may spoil it,
    so no step may jump over the time in which a slab snaps."""
    steps = line.steps()
    if not any(step.aim.offset for step in steps):
        return _WIDEST_ERROR
    fastest = max(step.before.position.state.speed for step in steps if step.before)
    return max(_SHORTEST_STRIDE, int(window(line.position.rule.settings.tolerance, fastest)))


def _centred(planner: Planner, aims: Sequence[Aim], group: Collection[int], stride: int) -> list[Aim]:
    def moved(by: int) -> list[Aim]:
        return [aim._replace(bias=aim.bias + by) if at in group else aim for at, aim in enumerate(aims)]

    early, late = _room(lambda by: replay(planner, moved(by)), stride)
    return moved((late - early) // 2)


def replay(planner: Planner, aims: Sequence[Aim], error: int = 0) -> list[str]:
    """The moves with which these aims win if every drop is off by `error`. None if they do not."""
    position, moves = planner.problem, []
    # A script may let further drops make up for poor ones.
    for aim in chain(aims, repeat(Aim(), 0 if position.is_plain else 2 * len(aims))):
        if planner.exhausted or not (outcome := planner.dropped(position, aim, error)):
            break
        position = outcome[0]
        moves += outcome[1]
        if planner.has_arrived(position):
            return moves
    return []


def _measure(planner: Planner, aims: Sequence[Aim], stride: int) -> Margins:
    return Margins(aims, *_room(lambda error: replay(planner, aims, error), stride))


def _room(wins: Callable[[int], object], stride: int) -> tuple[int, int]:
    """How far below 0, and how far above, the milliseconds can go before the test first fails."""

    def margin(direction: int) -> int:
        good, bad = 0, min(64, stride)
        while good < _WIDEST_ERROR and wins(direction * bad):
            good, bad = bad, min(2 * bad, bad + stride, _WIDEST_ERROR)
        while bad - good > 1:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if wins(direction * middle) else (good, middle)
        return good

    return margin(-1), margin(1)
