"""Evaluating a tree, and asking about its form."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from puzzlet import limits
from puzzlet.faults import PuzzleError, quoted
from puzzlet.script.tree import ARITHMETIC, COMPARISONS, Apply, Constant, Name, Term, Value, shown, walk
from puzzlet.source import Text

Facts = Mapping[str, Value]
Dice = Callable[[int, int], int]
_Evaluator = Callable[[Facts, Dice | None], Any]

_MIRRORED = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(frozen=True)
class Expression:
    root: Term

    def __reduce__(self) -> tuple[Any, ...]:
        return Expression, (self.root,)

    def __str__(self) -> str:
        return str(self.root.text)

    @property
    def text(self) -> Text:
        return self.root.text

    @cached_property
    def _evaluator(self) -> _Evaluator:
        return _build(self.root)

    def evaluate(self, facts: Facts, dice: Dice | None = None) -> Value:
        """Raises a located `PuzzleError` on a division by zero, or a number past the limit."""
        return self._evaluator(facts, dice)  # type: ignore[no-any-return]

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(term.name for term in walk(self.root) if isinstance(term, Name))

    @cached_property
    def is_random(self) -> bool:
        return any(isinstance(term, Apply) and term.operator == "random" for term in walk(self.root))

    def terms(self, joiner: str = "and") -> list["Expression"]:
        """The top-level terms that `and`, or `or`, joins."""
        if isinstance(self.root, Apply) and self.root.operator == joiner:
            return [term for operand in self.root.operands for term in Expression(operand).terms(joiner)]
        return [self]

    def comparison(self) -> tuple[str, str, Value] | None:
        """This as `(name, operator, constant)`, if it has that form or its mirror image.

        A bare name is `(name, "!=", False)`, and `not name` is `(name, "==", False)`.
        """
        match self.root:
            case Name(name):
                return name, "!=", False
            case Apply("not", (Name(name),)):
                return name, "==", False
            case Apply(operator, (left, right)) if operator in COMPARISONS:
                for named, other, sign in (left, right, operator), (right, left, _MIRRORED[operator]):
                    bound = Expression(other)
                    if isinstance(named, Name) and not bound.names and not bound.is_random:
                        return named.name, sign, bound.evaluate({})
        return None

    def substituted(self, change: Callable[[Name], Term]) -> "Expression":
        """A copy in which each name is replaced by what `change` returns for it."""

        def rewrite(term: Term) -> Term:
            if isinstance(term, Apply):
                return replace(term, operands=tuple(map(rewrite, term.operands)))
            return change(term) if isinstance(term, Name) else term

        return Expression(rewrite(self.root))


def _build(term: Term) -> _Evaluator:
    if isinstance(term, Constant):
        value = term.value
        return lambda facts, dice: value
    if isinstance(term, Name):
        name = term.name
        return lambda facts, dice: facts[name]
    operands = [_build(operand) for operand in term.operands]
    first, last = operands[0], operands[-1]
    match term.operator:
        case "and":
            return lambda facts, dice: all(operand(facts, dice) for operand in operands)
        case "or":
            return lambda facts, dice: any(operand(facts, dice) for operand in operands)
        case "not":
            return lambda facts, dice: not first(facts, dice)
        case "if":
            return lambda facts, dice: (operands[1] if first(facts, dice) else last)(facts, dice)
        case "text":
            return lambda facts, dice: "".join(shown(operand(facts, dice)) for operand in operands)
        case "random":
            return lambda facts, dice: _roll(term, first(facts, dice), last(facts, dice), dice)
        case operator if operator in COMPARISONS:
            compare = COMPARISONS[operator]
            return lambda facts, dice: compare(first(facts, dice), last(facts, dice))
    calculate = ARITHMETIC[term.operator]

    def arithmetic(facts: Facts, dice: Dice | None) -> Any:
        try:
            result = calculate(*[operand(facts, dice) for operand in operands])
        except ZeroDivisionError:
            raise PuzzleError.at(term.text.place, f"{quoted(term.text)} divides by zero.") from None
        except ValueError:
            raise PuzzleError.at(term.text.place, f"{quoted(term.text)} is a power with no value.") from None
        except OverflowError:
            result = math.inf
        if abs(result) > limits.NUMBER:
            message = f"{quoted(term.text)} is too large: a number may be at most {limits.NUMBER:,}."
            raise PuzzleError.at(term.text.place, message)
        return result

    return arithmetic


def _roll(term: Term, low: float, high: float, dice: Dice | None) -> int:
    if dice is None or low > high or low % 1 or high % 1:
        message = f"`random` needs two whole numbers, the smaller first, and got {low} and {high}."
        raise PuzzleError.at(term.text.place, message)
    return dice(int(low), int(high))
