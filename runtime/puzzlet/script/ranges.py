"""Bounds on an expression whose names lie within bounds: interval arithmetic.

It finds the moment in a wait at which a condition comes true, and lets a solver prove that one never can.
"""

import math
from collections.abc import Callable

from puzzlet.script.tree import ARITHMETIC, Apply, Constant, Name, Term, Value

Range = tuple[Value, Value]
"""The least and greatest value, both included. A truth that may go either way is `(False, True)`."""
_Numbers = tuple[float, float]

_ANYTHING = (-math.inf, math.inf)


def value_range(term: Term, bounds: Callable[[str], Range]) -> Range:
    """Never too narrow, and exact where every name has a single value and nothing divides by zero."""
    if isinstance(term, Constant):
        return term.value, term.value
    if isinstance(term, Name):
        return bounds(term.name)
    operands: list[_Numbers] = [value_range(operand, bounds) for operand in term.operands]  # type: ignore[misc]
    return _logic(term, operands) or _arithmetic(term.operator, operands)


def truth_range(term: Term, bounds: Callable[[str], Range]) -> tuple[bool, bool]:
    """Whether a condition must hold, and whether it may."""
    return _truth(value_range(term, bounds))  # type: ignore[arg-type]


def _truth(value: _Numbers) -> tuple[bool, bool]:
    return value[0] > 0 or value[1] < 0, value != (0, 0)


def _logic(term: Apply, operands: list[_Numbers]) -> _Numbers | None:
    (low, high), (other_low, other_high) = operands[0], operands[-1]
    match term.operator:
        case "and" | "or":
            must, may = zip(*map(_truth, operands), strict=True)
            join = all if term.operator == "and" else any
            return join(must), join(may)
        case "not":
            return not _truth(operands[0])[1], not _truth(operands[0])[0]
        case "if":
            holds, can_hold = _truth(operands[0])
            branches = operands[1:2] * can_hold + operands[2:] * (not holds)
            return min(each[0] for each in branches), max(each[1] for each in branches)
        case "==" | "!=":
            same, overlap = low == high == other_low == other_high, low <= other_high and other_low <= high
            return (same, overlap) if term.operator == "==" else (not overlap, not same)
        case "<":
            return high < other_low, low < other_high
        case "<=":
            return high <= other_low, low <= other_high
        case ">":
            return low > other_high, high > other_low
        case ">=":
            return low >= other_high, high >= other_low
    return None


def _arithmetic(operator: str, operands: list[_Numbers]) -> _Numbers:
    (low, high), (other_low, other_high) = operands[0], operands[-1]
    if operator == "random":
        return low, other_high
    if operator == "**":
        return _power(*operands)
    calculate = ARITHMETIC[operator]
    if operator in ("min", "max"):
        return calculate(each[0] for each in operands), calculate(each[1] for each in operands)
    if operator == "abs":
        return max(low, -high, 0), max(-low, high)
    if operator in ("/", "//", "%") and other_low <= 0 <= other_high:
        return _ANYTHING
    if operator == "%" and not (other_low == other_high and low // other_low == high // other_low):
        return min(other_low, 0), max(other_high, 0)
    if operator == "round" and (math.isinf(high - low) or (len(operands) == 2 and other_low != other_high)):
        return _ANYTHING
    if len(operands) == 1:
        corners = [calculate(low), calculate(high)]
    else:
        corners = [calculate(a, b) for a in (low, high) for b in (other_low, other_high)]
    return _ANYTHING if any(map(math.isnan, corners)) else (min(corners), max(corners))


def _power(base: _Numbers, exponent: _Numbers) -> _Numbers:
    if base[0] < 0 and not (base[0] == base[1] and exponent[0] == exponent[1]):
        return _ANYTHING
    try:
        corners = [math.pow(a, b) for a in base for b in exponent]
    except (ValueError, OverflowError):
        return _ANYTHING
    return min(corners), max(corners)
