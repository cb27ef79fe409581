"""The parts of an expression or statement. Each keeps the text that it was read from."""

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from puzzlet import limits
from puzzlet.source import Text

Value = int | float | bool | str


def _power(base: float, exponent: float) -> float:
    # Floats first, since Python would work out a huge whole power digit by digit.
    result = math.pow(base, exponent)
    return base**exponent if exponent >= 0 and abs(result) <= limits.NUMBER else result


def shown(value: Value) -> str:
    """A value as it stands in a text: a number has at most two decimals."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"{round(value, 2) + 0:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": _power,
    "negate": operator.neg,
    "min": min,
    "max": max,
    "abs": abs,
    "round": lambda number, digits=None: round(number, digits and max(-20, min(20, int(digits)))),
}
FUNCTION_ARGUMENTS = {"min": (2, 99), "max": (2, 99), "abs": (1, 1), "round": (1, 2), "random": (2, 2)}


@dataclass(frozen=True)
class Constant:
    value: Value
    text: Text = field(compare=False, repr=False)


@dataclass(frozen=True)
class Name:
    """Once checked, `name` is a key of the game's facts (`lock.aligned`), or `$` and a signal's argument."""

    name: str
    text: Text = field(compare=False, repr=False)


@dataclass(frozen=True)
class Apply:
    """`operator` is in `COMPARISONS` or `ARITHMETIC`, or is `and`, `or`, `not`, `random`, `if` or `text`.

    The operands of `if` are the test, the value if it holds, and the value if not. `text` joins its
    operands into words for the player.
    """

    operator: str
    operands: tuple["Term", ...]
    text: Text = field(compare=False, repr=False)


Term = Constant | Name | Apply


@dataclass(frozen=True)
class Assignment:
    """`a += b` is read as `a = a + b`."""

    target: Name
    value: Term


@dataclass(frozen=True)
class Call:
    method: Name
    arguments: tuple[Term, ...]


def walk(term: Term) -> Iterator[Term]:
    """A term and all those within it."""
    yield term
    if isinstance(term, Apply):
        for operand in term.operands:
            yield from walk(operand)
