"""Bots that all know where to drop, and differ in how well they time it."""

import math
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from puzzlet.analysis.kit import Bots, Budget, Outcome, Person, Problem, Skill, Streams, count_work
from puzzlet.plugin import Chance, Context, Move, PuzzleError
from puzzlet_rules.slice_stack.rule import SliceStack
from puzzlet_rules.slice_stack.solver.plan import Planner
from puzzlet_rules.slice_stack.solver.tolerance import roomiest
from puzzlet_rules.slice_stack.state import State
from puzzlet_rules.slice_stack.timing import Aim, delay, drop_after

TIMING_ERROR: dict[Skill, int] = {"random": 150, "greedy": 75, "expert": 30}
"""The standard deviation of each bot's timing, in milliseconds."""
_PLANNING_DROPS = 5000
_WORK_ON_A_DROP = 40

_plans: WeakKeyDictionary[SliceStack, Sequence[Aim]] = WeakKeyDictionary()


class StackBots(Bots[SliceStack]):
    def choose(self, problem: Problem[SliceStack], skill: Skill, chance: Chance) -> Sequence[str]:
        return drop_after(_wait(problem.rule, problem.state, _plan(problem), TIMING_ERROR[skill], chance))

    def choose_as(self, problem: Problem[SliceStack], person: Person, chance: Chance) -> Sequence[str]:
        return drop_after(_wait(problem.rule, problem.state, _plan(problem), _error_of(person), chance))

    def play_batch(
        self, problem: Problem[SliceStack], skill: Skill, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        return _games(problem, TIMING_ERROR[skill], streams, most_moves)

    def play_batch_as(
        self, problem: Problem[SliceStack], person: Person, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        return _games(problem, _error_of(person), streams, most_moves)


def _error_of(person: Person) -> float:
    """From that of `random` with no skill to that of `expert`, by equal factors."""
    return TIMING_ERROR["random"] * math.pow(TIMING_ERROR["expert"] / TIMING_ERROR["random"], person.skill)


def _wait(rule: SliceStack, state: State, aims: Sequence[Aim], error: float, chance: Chance) -> int:
    aim = aims[state.tower.height] if state.tower.height < len(aims) else Aim()
    # Three uniform draws are close to a bell curve, and the same on every platform.
    slip = error * 2 * (chance.fraction() + chance.fraction() + chance.fraction() - 1.5)
    return max(0, delay(rule, state, aim) + round(slip))


def _games(
    problem: Problem[SliceStack], error: float, streams: Streams, most_moves: int
) -> list[Outcome] | None:
    """Whole games by the rule alone. None where scripts or the clock have a part."""
    rule, win, lose, score = problem.rule, problem.win, problem.lose, problem.score
    read = {
        name for each in (win, lose, score, rule.settings.speed.expression) if each for name in each.names
    }
    if problem.connections or not read <= {"moves", *problem.vars, *rule.fact_info}:
        return None
    aims, own, drop = _plan(problem), {**problem.vars, "moves": 0}, Move("drop")
    context = Context(Chance(0), own)

    def outcome(chance: Chance) -> Outcome:
        state = problem.state
        for moves in range(1, most_moves + 1):
            count_work(_WORK_ON_A_DROP)
            own["moves"] = moves
            state = rule.wait(state, _wait(rule, state, aims, error, chance), context).state
            state = rule.apply(state, drop, context).state
            facts = {**rule.facts(state), **own}
            if (won := bool(win and win.evaluate(facts))) or state.missed or (lose and lose.evaluate(facts)):
                break
        return Outcome(won, moves, float(score.evaluate(facts)) if score else None)

    try:
        return [outcome(Chance(stream)) for stream in streams.bot.tolist()] if most_moves else None
    except PuzzleError:
        return None  # The engine refuses a drop that divides by zero, and plays on.


def _plan(problem: Problem[SliceStack]) -> Sequence[Aim]:
    """The solver's aims from the bare base, worked out once for all games on this board."""
    if problem.rule not in _plans and problem.has_own_win and problem.state.tower.height == 0:
        unhurried = problem.with_budget(Budget())
        planner = Planner(unhurried, _PLANNING_DROPS)
        line = planner.plan()
        _plans[problem.rule] = roomiest(planner, line).aims if line else []
    return _plans.get(problem.rule, [])
