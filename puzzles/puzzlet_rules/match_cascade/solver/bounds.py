"""Goals that counting shows to be out of reach."""

import math
from collections import Counter, defaultdict

from puzzlet.analysis.kit import Problem
from puzzlet.plugin import quoted
from puzzlet.script import Range, truth_range
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.rule import MatchCascade

COUNTED = frozenset(
    """
    input kinds pieces match refill when_stuck max_steps diagonal drag_seconds specials covers blockers
    min_group gravity slide spawn portals walls belts drops
    kinds.name kinds.color kinds.image kinds.weight drops.origin drops.every drops.at_once drops.total
    specials.origin specials.clears specials.fuse covers.layers covers.holds covers.hides covers.rides covers.locks
    blockers.hits blockers.falls blockers.exits blockers.hit_by blockers.size blockers.image
    """.split()
)
"""The traits under which the counting below holds. With any other nothing is claimed, so a new mechanic can
weaken a proof but never make one false."""


def why_impossible(problem: Problem[MatchCascade]) -> str | None:
    """For a plain problem."""
    if not COUNTED.issuperset(problem.rule.settings.traits()):
        return None
    ranges = fact_ranges(problem)

    def bounds(name: str) -> Range:
        if name in problem.vars:
            return problem.fact(name), problem.fact(name)
        return ranges.get(name, (0, math.inf))

    for goal in problem.goals:
        if (
            not any(name.startswith("piece.") for name in goal.names)
            and not truth_range(goal.root, bounds)[1]
        ):
            limits = " and ".join(
                _in_words(name, *ranges[name]) for name in sorted(goal.names & ranges.keys())
            )
            what = "these pieces and drops" if problem.rule.settings.drops else "these pieces"
            return f"{quoted(goal.text)} can never hold" + (f": with {what} {limits}." if limits else ".")
    return None


def _in_words(name: str, low: float, high: float) -> str:
    if low == high:
        return f"`{name}` stays at {low}"
    if high == math.inf:
        return f"`{name}` is at least {low}"
    return f"`{name}` is at most {high}" if low == 0 else f"`{name}` is from {low} to {high}"


def _coming(problem: Problem[MatchCascade]) -> dict[int, float]:
    """By kind or blocker, and for `RANDOM`: the most that can still come in."""
    layout, state, left = problem.rule.layout, problem.state, problem.moves_left
    queued = (
        token % t.CODES
        for queue, taken in zip(layout.queues, state.taken, strict=True)
        for token in queue[taken:]
    )
    coming: dict[int, float] = defaultdict(int, Counter(queued))
    coming[t.RANDOM] += math.inf if layout.refills_at_random else 0
    for at, token in enumerate(layout.drop_tokens):
        # A move counts the wait down before anything drops.
        in_time = (
            math.inf
            if left is None
            else max(0, (left - max(state.drop_wait[at], 1)) // layout.drop_every[at] + 1)
        )
        coming[token % t.CODES] += min(in_time, (layout.drop_total[at] or math.inf) - state.dropped[at])
    return coming


def fact_ranges(problem: Problem[MatchCascade]) -> dict[str, tuple[float, float]]:
    """The least and the most that each fact can ever be from now on."""
    rule, state, layout, coming = problem.rule, problem.state, problem.rule.layout, _coming(problem)
    has_specials = layout.first_special < layout.kindless
    redeals = layout.refills_at_random
    # A combo that makes a special gives one of its pieces back, to be cleared again.
    gives_back = any(layout.made_from)
    least = min(layout.match, 4) if layout.made_from[t.SQUARE] else layout.match

    found: dict[tuple[str, int | None], tuple[float, float]] = {}
    combos: float = 0
    pieces: float = 0
    stranded = 0
    for thing in range(1, layout.kindless):
        cleared, left = state.cleared[thing], state.remaining[thing]
        supply = left + coming[thing] if thing < layout.first_special else math.inf
        clearable, fewest = supply, 0
        if thing <= layout.kinds:
            supply += coming[t.RANDOM] if layout.shares[thing] > layout.shares[thing - 1] else 0
            clearable = math.inf if gives_back and supply else supply
            if supply < least and not (has_specials or redeals):
                clearable, fewest = 0, left
            combos += supply if gives_back or supply == math.inf else supply // least
            pieces, stranded = pieces + clearable, stranded + fewest
        found["cleared", thing] = cleared, cleared + clearable
        found["remaining", thing] = fewest, supply
    found["cleared", 0] = state.cleared[0], state.cleared[0] + pieces
    found["remaining", 0] = stranded, layout.cells
    found["combos", None] = state.combos, state.combos + combos
    found["last_combos", None] = 0, max(combos, state.last_combos)
    found["chain", None] = 0, math.inf if has_specials else max(combos, state.chain)
    found["points", None] = state.points, math.inf
    return {name: found[source] for name, source in rule.fact_sources.items() if source in found}
