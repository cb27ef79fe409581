"""`win` and `lose` as code for the search, with a guide to how near a position is."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from puzzlet.plugin import Text
from puzzlet.script import Apply, Constant, Expression, Name, Term, Value
from puzzlet.script.assembler import STOP, Assembler
from puzzlet_rules.pattern_rewrite.core.tables import PLACES
from puzzlet_rules.pattern_rewrite.facts import BoardFacts, FactTable
from puzzlet_rules.pattern_rewrite.solver.changes import Changes, Masks

DEAD = float(1 << 38)
"""The weight of a thing in a place from which the goal is proved out of reach. No other sum comes near it."""
_HEAVIEST = 1 << 20
# The first slots of `Goal.memory`. Each tally has one of those that follow.
WON, LOST, GAP, WEIGHT, PLACED, HIGHEST, GAP_CODE, TALLIES = range(8)
_COMPARISONS = ("==", "<", "<=", ">", ">=")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Goal(NamedTuple):
    code: Any
    """From its start, it fills `WON`, `LOST` and the `facts`. From the place in `GAP_CODE`, it fills `GAP`."""
    memory: Any
    tallies: Any
    """Rows of two masks: it counts the cells that hold a thing of each."""
    wanted: Any
    """For each cell, what `goal` asks of it."""
    weights: Any
    """At `cell * PLACES + bit % PLACES`, how far from a win that thing is on that cell. Whole numbers."""
    facts: Any
    """The slots of the facts that scripts read."""
    values: Any
    """At `bit % PLACES`, a thing's number. Empty unless `highest` is read."""
    neighbours: Any
    """Where numbers must merge: each pair of cells that touch. Unlike numbers there are in each other's way."""


def goal_for(
    table: FactTable,
    changes: Changes,
    centres: Any,
    cells: Masks,
    facts: Sequence[str],
    terms: tuple[Sequence[Expression], Sequence[Expression]],
    constants: Mapping[str, Value],
) -> Goal | None:
    """For the terms of `win` and of `lose`. Its memory describes a board with only the fixed things.

    None if they cannot be lowered exactly.
    """
    fixed, counted = cells & ~changes.loose, dict[str, tuple[int, int]]()
    goals, hazards = ([_tallied(term, table, constants, counted) for term in each] for each in terms)
    text = Text("")
    read = [_tallied(Expression(Name(name, text)), table, {}, counted) for name in facts]
    wanted = np.zeros(len(cells), np.int64)
    for cell, things in table.goal:
        wanted[cell] = things
    assembler = Assembler(lambda name: 0)
    for name in [*map(str, range(PLACED)), "placed", "highest", "code", *counted]:
        assembler.slot(name)
    slots = np.array([assembler.reserve() for _ in read], np.int64)
    for slot, fact in zip(slots.tolist(), read, strict=True):
        assembler.copy(slot, assembler.value(fact))
    assembler.copy(WON, assembler.value(Apply("and", tuple(goals), text)))
    with assembler.when(assembler.apply("not", WON)):
        assembler.copy(LOST, assembler.value(Apply("or", tuple(hazards), text)))
    assembler.emit(STOP)
    gap_code = len(assembler.code)
    assembler.copy(GAP, assembler.value(_gap(Apply("and", tuple(goals), text))))
    assembler.emit(STOP)
    memory = np.array(assembler.memory(), np.float64)
    memory[GAP_CODE], memory[PLACED] = gap_code, np.count_nonzero((wanted != 0) & (fixed & wanted == wanted))
    for slot, (upper, lower) in enumerate(counted.values(), TALLIES):
        memory[slot] = np.count_nonzero((fixed & upper != 0) & (fixed & lower != 0))
    tallies = np.array([*counted.values()], np.int64).reshape(-1, 2)
    guide = _Guide(table, changes, centres, cells, constants)
    for term in terms[0]:
        guide.add(term)
    weights = np.where(guide.weights >= DEAD / 2, DEAD, guide.weights.clip(-_HEAVIEST, _HEAVIEST).round())
    names = {name for each in terms for term in each for name in term.names}.union(facts) - constants.keys()
    values = np.zeros(PLACES * ("highest" in names), np.int64)
    for thing in table.things.all if len(values) else ():
        values[thing.bit % PLACES] = thing.value
    steps = changes.book.directions.steps.tolist() if guide.merges else []
    pairs = [(cell, other) for row in steps for cell, other in enumerate(row) if cell < other]
    code, neighbours = np.array(assembler.code, np.int64), np.array(pairs, np.int64).reshape(-1, 2)
    goal = Goal(code, memory, tallies, wanted, weights.ravel(), slots, values, neighbours)
    return goal if assembler.is_exact else None


def _tallied(
    term: Expression, table: FactTable, constants: Mapping[str, Value], counted: dict[str, tuple[int, int]]
) -> Term:
    """The term with no names but `placed`, `highest` and those that it adds to `counted`."""

    def lowered(name: Name) -> Term:
        text, known = name.text, {**table.constants, **constants}
        if name.name in known:
            return Constant(known[name.name], text)
        if name.name == "arranged":
            return Apply("==", (Name("placed", text), Constant(len(table.goal), text)), text)
        if tally := table.tallies.get(name.name):
            counted[name.name] = tally.upper, tally.lower
        return name

    return term.substituted(lowered).root


def _gap(term: Term) -> Term:
    """0 where a condition holds, and more the further it is from that."""
    zero, unmet = Constant(0, term.text), Constant(1, term.text)
    match term:
        case Apply("and" | "or" as joiner, operands):
            first, *others = [*map(_gap, operands)] or [zero]
            return Apply("+" if joiner == "and" else "min", (first, *others), term.text) if others else first
        case Apply(sign, (_, _) as sides) if sign in _COMPARISONS:
            distance = Apply("abs", (Apply("-", sides, term.text),), term.text)
            return Apply("if", (term, zero, Apply("max", (distance, unmet), term.text)), term.text)
    return Apply("if", (term, zero, unmet), term.text)


class _Guide:
    """Weighs each thing on each cell by the forms of goal that it knows. Only `DEAD` is part of a proof."""

    def __init__(
        self, table: FactTable, changes: Changes, centres: Any, cells: Masks, constants: Mapping[str, Value]
    ) -> None:
        self.table, self.changes, self.centres, self.cells = table, changes, centres, cells
        self.constants = constants
        self.now: dict[str, Any] = {**BoardFacts(table, cells.tolist()), **constants}
        self.weights = np.zeros((len(cells), PLACES), np.float64)
        self.merges = False

    def add(self, term: Expression) -> None:
        match term.root:
            case Name("arranged"):
                self._arrange()
            case Apply(sign, (left, right)) if sign in _COMPARISONS:
                for named, other, facing in (left, right, sign), (right, left, _MIRRORED.get(sign, sign)):
                    if isinstance(named, Name) and named.name not in self.constants:
                        self._compare(named.name, facing, other)

    def _compare(self, name: str, sign: str, other: Term) -> None:
        if isinstance(other, Apply):
            return
        bound = self.now[other.name] if isinstance(other, Name) else other.value
        if isinstance(bound, str):
            return
        rises = sign in (">", ">=") or (sign == "==" and bound >= max(self.now[name], 1))
        tally = self.table.tallies.get(name)
        if name == "placed" and rises:
            self._arrange()
        elif name == "highest" and rises:
            # A great number is worth more than its parts.
            self.merges = True
            for thing in (thing for thing in self.table.things.all if thing.value):
                self._weigh(thing.bit, -min(thing.value, _HEAVIEST) * math.log2(thing.value))
        elif tally and tally.upper != tally.lower and rises:
            needed = (math.floor(bound) + 1 if sign == ">" else bound) if self._is_constant(other) else 0
            self._bring(tally.upper, tally.lower, needed)
            self._bring(tally.lower, tally.upper, needed)
        elif tally and tally.upper & self.changes.lost and not rises:
            # Things that take each other must stay together.
            middle = self.centres[self.changes.book.directions.orders[0]].mean(axis=0)
            self._weigh(tally.upper & self.changes.carried, ((self.centres - middle) ** 2).sum(axis=1))

    def _is_constant(self, term: Term) -> bool:
        if not isinstance(term, Name) or term.name in (*self.constants, *self.table.constants):
            return True
        tally, changes = self.table.tallies.get(term.name), self.changes
        if tally is None or tally.upper != tally.lower:
            return False
        is_on_one_layer = changes.things.layers_of(tally.upper) in changes.things.layers
        return is_on_one_layer and not tally.upper & (changes.made | changes.lost)

    def _weigh(self, things: int, weights: Any) -> None:
        for thing in self.table.things.within(things):
            self.weights[:, thing.bit % PLACES] += weights

    def _bring(self, movers: int, onto: int, needed: float) -> None:
        changes, cells = self.changes, self.cells
        if not movers & changes.carried or onto & (changes.loose | changes.made):
            return
        steps, is_exact = changes.steps_to(movers, np.flatnonzero(cells & onto).tolist(), cells)
        count = sum(np.count_nonzero(cells & thing.bit) for thing in changes.things.within(movers))
        all_must_arrive = is_exact and needed >= count and not movers & changes.made
        self._weigh(movers, np.where(np.isinf(steps), DEAD if all_must_arrive else _far(steps), steps))

    def _arrange(self) -> None:
        for thing in self.table.things.within(self.changes.carried):
            if targets := [cell for cell, wanted in self.table.goal if wanted & thing.bit]:
                steps = self.changes.steps_to(thing.bit, targets, self.cells)[0]
                self._weigh(thing.bit, np.where(np.isinf(steps), _far(steps), steps))


def _far(steps: Any) -> float:
    return float(steps[np.isfinite(steps)].max(initial=0)) + 1
