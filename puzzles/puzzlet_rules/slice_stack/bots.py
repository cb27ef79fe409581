"""Bots that all know where to drop, and differ in how well they time it."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from puzzlet.analysis.kit import Bots, Budget, Problem, Skill
from puzzlet.plugin import Chance
from puzzlet_rules.slice_stack.rule import SliceStack
from puzzlet_rules.slice_stack.solver.plan import Planner
from puzzlet_rules.slice_stack.solver.tolerance import roomiest
from puzzlet_rules.slice_stack.timing import Aim, delay, drop_after

TIMING_ERROR: dict[Skill, int] = {"random": 150, "greedy": 75, "expert": 30}
"""The standard deviation of each bot's timing, in milliseconds."""
_PLANNING_DROPS = 5000

_plans: WeakKeyDictionary[SliceStack, Sequence[Aim]] = WeakKeyDictionary()


class StackBots(Bots[SliceStack]):
    def choose(self, problem: Problem[SliceStack], skill: Skill, chance: Chance) -> Sequence[str]:
        aims, height = _plan(problem), problem.state.tower.height
        aim = aims[height] if height < len(aims) else Aim()
        # Three uniform draws are close to a bell curve, and the same on every platform.
        error = TIMING_ERROR[skill] * 2 * (sum(chance.fraction() for _ in range(3)) - 1.5)
        return drop_after(delay(problem.rule, problem.state, aim) + round(error))


def _plan(problem: Problem[SliceStack]) -> Sequence[Aim]:
    """The solver's aims from the bare base, worked out once for all games on this board."""
    if problem.rule not in _plans and problem.has_own_win and problem.state.tower.height == 0:
        unhurried = problem.with_budget(Budget(float("inf")))
        planner = Planner(unhurried, _PLANNING_DROPS)
        line = planner.plan()
        _plans[problem.rule] = roomiest(planner, line).aims if line else []
    return _plans.get(problem.rule, [])
