"""Goals that counting shows to be out of reach."""

import math
from collections import Counter

from puzzlet.analysis.kit import Problem
from puzzlet.plugin import quoted
from puzzlet.script import Range, truth_range
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.rule import MatchCascade


def why_impossible(problem: Problem[MatchCascade]) -> str | None:
    """For a plain problem."""
    ranges = fact_ranges(problem)

    def bounds(name: str) -> Range:
        if name in problem.vars:
            return problem.fact(name), problem.fact(name)
        return ranges.get(name, (0, math.inf))

    for goal in problem.goals:
        if not truth_range(goal.root, bounds)[1]:
            limits = " and ".join(
                _in_words(name, *ranges[name]) for name in sorted(goal.names & ranges.keys())
            )
            return f"{quoted(goal.text)} can never hold" + (
                f": with these pieces {limits}." if limits else "."
            )
    return None


def _in_words(name: str, low: float, high: float) -> str:
    if low == high:
        return f"`{name}` stays at {low}"
    if high == math.inf:
        return f"`{name}` is at least {low}"
    return f"`{name}` is at most {high}" if low == 0 else f"`{name}` is from {low} to {high}"


def fact_ranges(problem: Problem[MatchCascade]) -> dict[str, tuple[float, float]]:
    """The least and the most that each fact can ever be from now on."""
    rule, state = problem.rule, problem.state
    layout, tally, queues = rule.layout, state.tally, rule.layout.queues
    coming = [
        code
        for column in range(layout.columns)
        for code in queues[queues[column] + state.taken[column] : queues[column + 1]]
    ]
    queued, shares = Counter(code % t.CODES for code in coming), layout.traits[t.SHARE]
    by_chance = math.inf if layout.refill == t.RANDOM_REFILL else queued[t.RANDOM]
    has_specials = layout.first_special < layout.things
    redeals = layout.shuffles and layout.refill == t.RANDOM_REFILL
    # A combo that makes a special gives one of its pieces back, to be cleared again.
    gives_back = any(layout.traits[t.MAKES])
    least = min(layout.match, 4) if layout.squares else layout.match

    slots: dict[int, tuple[float, float]] = {}
    combos: float = 0
    pieces: float = 0
    stranded = 0
    for thing in range(1, layout.things):
        cleared, left = tally[t.CLEARED + 2 * thing : t.CLEARED + 2 * thing + 2]
        supply = left + queued[thing] if thing < layout.first_special else math.inf
        clearable, fewest = supply, 0
        if thing <= layout.kinds:
            supply += by_chance if shares[thing] > shares[thing - 1] else 0
            clearable = math.inf if gives_back and supply else supply
            if supply < least and not (has_specials or redeals):
                clearable, fewest = 0, left
            combos += supply if gives_back or supply == math.inf else supply // least
            pieces, stranded = pieces + clearable, stranded + fewest
        slots[t.CLEARED + 2 * thing] = cleared, cleared + clearable
        slots[t.REMAINING + 2 * thing] = fewest, supply
    slots[t.CLEARED] = tally[t.CLEARED], tally[t.CLEARED] + pieces
    slots[t.REMAINING] = stranded, layout.cells
    slots[t.COMBOS] = tally[t.COMBOS], tally[t.COMBOS] + combos
    slots[t.LAST_COMBOS] = 0, max(combos, tally[t.LAST_COMBOS])
    slots[t.CHAIN] = 0, math.inf if has_specials else max(combos, tally[t.CHAIN])
    slots[t.POINTS] = tally[t.POINTS], math.inf
    return {name: slots[slot] for name, slot in rule.fact_slots.items()}
