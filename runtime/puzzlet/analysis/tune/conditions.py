"""The numbers in `win`, `lose` and `stars`: limits and amounts, as knobs and as edits."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzlet.analysis.edits_api import Change, GoalAmounts, Knob, MoveLimit
from puzzlet.analysis.limit_terms import Limit, limit_in
from puzzlet.analysis.tune.version import Reword, reworded
from puzzlet.engine.world import World
from puzzlet.plugin.brushes import Set
from puzzlet.plugin.rule import SettingPath
from puzzlet.script import Apply, Constant, Expression, Name, Term

_SMALLEST_SCALED = 8
"""A smaller amount, such as two keys, is a part of the design."""
_SCALE_STEP = 1.02
_LONGEST_NEW_LIMIT, _USUAL_LIMIT = 60, 25
_GENTLE = 0.6, 1.5
"""A limit that goes further than these times its own makes another kind of level, so that is tried last."""


@dataclass(frozen=True)
class Bound:
    """What a term of the top node's conditions compares with: a number, a var, or something plus a number."""

    world: World
    path: SettingPath
    term: Expression
    value: Term

    @property
    def is_written(self) -> bool:
        """Whether it is a number or a var, and so does not follow the board by itself."""
        return isinstance(self.value, Constant) or self._var is not None

    @property
    def _var(self) -> str | None:
        is_var = isinstance(self.value, Name) and self.value.name in self.world.scene.root.spec.vars
        return self.value.name if isinstance(self.value, Name) and is_var else None

    def shifted(self, by: float) -> list[Any]:
        """The edits that add to it, and to the same number in its line of `goals`. None may be possible."""
        spec, value = self.world.scene.root.spec, self.value
        if self._var:
            return [Set(("vars", self._var), float(spec.vars[self._var]) + by, "puzzle")]
        if isinstance(value, Apply) and value.operator == "+":
            value = next((each for each in value.operands[::-1] if isinstance(each, Constant)), value)
        if not isinstance(value, Constant) or float(value.value) + by < 0:
            return []
        old, new, text = str(value.text), f"{float(value.value) + by:.10g}", str(self.term)
        edits = [Reword(self.path, text, reworded(text, old, new))]
        if self.path == ("win",) and spec.win and spec.keys.goals:
            edits.append(Reword(("goals", [*map(str, spec.win.terms())].index(text)), old, new))
        return edits


def limits_in(world: World, fact: str) -> list[tuple[Limit, Bound]]:
    """The top node's limits on `moves` or `seconds`, the tightest first."""
    spec, found = world.scene.root.spec, []
    for key, condition, joiner in ("win", spec.win, "and"), ("lose", spec.lose, "or"):
        for term in condition.terms(joiner) if condition else ():
            if (limit := limit_in(term, world.scene, loses=key == "lose")) and limit.fact == fact:
                found.append((limit, Bound(world, (key,), term, limit.bound.root)))
    return sorted(
        (each for each in found if each[0].last(world.facts) < math.inf),
        key=lambda each: each[0].last(world.facts),
    )


def amounts_in(
    world: World, path: SettingPath, condition: Expression | None
) -> Iterator[tuple[str, str, float, Bound]]:
    """Each `and` term that compares a name with a number or a var: the name, the sign, the amount and its bound."""
    for term in condition.terms() if condition else ():
        match term.root:
            case Apply("<" | "<=" | ">" | ">=" as sign, (Name(name), value)):
                if (bound := Bound(world, path, term, value)).is_written:
                    amount = Expression(value).evaluate(world.facts)
                    yield from [] if isinstance(amount, str) else [(name, sign, float(amount), bound)]


def limit_knobs(world: World, bounds: MoveLimit, is_gentle: bool) -> Iterator[Knob]:
    """For the limit on moves, and for one on time. A level that cannot be lost is offered a limit."""
    moves, seconds = limits_in(world, "moves"), limits_in(world, "seconds")
    for limit, bound in moves[:1]:
        now = int(limit.last(world.facts))
        least, most = bounds.least or max(1, now // 2), bounds.most or 2 * now
        if is_gentle:
            least, most = (
                max(least, round(now * _GENTLE[0])),
                min(most, max(round(now * _GENTLE[1]), _USUAL_LIMIT)),
            )
        yield _shifts(bound, now, least, most)
    for limit, bound in seconds[:1]:
        now = int(limit.last(world.facts))
        yield _shifts(bound, now, max(1, now // 2), 2 * now)
    if world.scene.root.spec.lose is None and not moves and not seconds:
        limits = range(bounds.most or _LONGEST_NEW_LIMIT, (bounds.least or 1) - 1, -1)
        yield Knob([], [Change([Set(("lose",), f"moves >= {each}", "puzzle")]) for each in limits])


def _shifts(bound: Bound, now: int, least: int, most: int) -> Knob:
    stride = 1 + now // 200
    ways = range(stride, most - now + 1, stride), range(-stride, least - now - 1, -stride)
    easier, harder = ([Change(edits) for by in way if (edits := bound.shifted(by))] for way in ways)
    return Knob(easier, harder)


def goal_knob(world: World, bounds: GoalAmounts) -> Knob:
    """For the amounts that `win` asks to reach, all in proportion."""
    goals = [
        (amount, bound)
        for _, sign, amount, bound in amounts_in(world, ("win",), world.scene.root.spec.win)
        if sign[0] == ">" and amount >= _SMALLEST_SCALED
    ]

    def scaled(end: float) -> list[Change]:
        factors = _factors(end)
        shifts = dict.fromkeys(tuple(tidy(amount * each) - amount for amount, _ in goals) for each in factors)
        return [
            Change([edit for by, (_, bound) in zip(each, goals, strict=True) for edit in bound.shifted(by)])
            for each in shifts
            if any(each)
        ]

    return Knob(scaled(bounds.least), scaled(bounds.most))


def var_knobs(world: World, bounds: GoalAmounts) -> Iterator[Knob]:
    """For each var that `win` or `lose` waits to see run down, such as a monster's life or the player's."""
    spec = world.scene.root.spec
    for condition, joiner in (spec.win, "and"), (spec.lose, "or"):
        for name, sign, end in filter(
            None, (term.comparison() for term in (condition.terms(joiner) if condition else ()))
        ):
            first = spec.vars.get(name, "")
            if (
                sign in ("<", "<=", "==")
                and end in (0, 1)
                and not isinstance(first, str)
                and first >= _SMALLEST_SCALED
            ):
                lower, higher = (_var_steps(world, name, first, factor) for factor in bounds)
                yield Knob(lower, higher) if joiner == "and" else Knob(higher, lower)


def _var_steps(world: World, name: str, first: float, end: float) -> list[Change]:
    """A twin such as `full_life` goes with it. It cannot rise past a cap that a script spells out as a number."""
    spec = world.scene.root.spec
    twins = [each for each, value in spec.vars.items() if name in each and value == first]
    scripts = (
        each.text
        for connection in spec.connections
        for each in connection.statements
        if each.target.name == name
    )
    if end > 1 and any(reworded(text, f"{first:g}", "") != text for text in scripts):
        return []
    values = dict.fromkeys(tidy(first * factor) for factor in _factors(end))
    return [
        Change([Set(("vars", each), value, "puzzle") for each in twins]) for value in values if value != first
    ]


def _factors(end: float) -> list[float]:
    count = round(abs(math.log(end, _SCALE_STEP)))
    return [end ** (step / count) for step in range(1, count + 1)]


def tidy(amount: float) -> int:
    """A whole number such as a designer would pick: 37, 125 or 4,350."""
    unit = 1 if amount < 100 else 5 * 10 ** (int(math.log10(amount)) - 2)
    return int(round(amount / unit) * unit)
