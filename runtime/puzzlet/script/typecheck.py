"""Checking names and types at load, so that a script cannot fail on them in play."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Protocol

from puzzlet.faults import Fault, PuzzleError, quoted
from puzzlet.script.tree import ARITHMETIC, COMPARISONS, Apply, Constant, Name, Term


class Type(Enum):
    NUMBER = "a number"
    TRUTH = "true or false"
    TEXT = "text"
    UNKNOWN = "anything"
    """The type of something that is already reported as a fault."""

    @classmethod
    def of(cls, kind: type) -> "Type":
        """The type that values of a Python class have in expressions."""
        return cls.TRUTH if kind is bool else cls.TEXT if issubclass(kind, str) else cls.NUMBER


@dataclass(frozen=True)
class Vocabulary:
    """Text from a closed set, such as the cells of a board. `spell` gives the one spelling of a word, and
    raises `ValueError` with a message for anything else."""

    spell: Callable[[str], str]


class Scope(Protocol):
    def resolve(self, name: Name) -> tuple[str, Type | Vocabulary]:
        """The full name and its type. Raises `PuzzleError` if it is unknown."""


def check(
    term: Term, scope: Scope, wanted: Type | Vocabulary, faults: list[Fault], *, random: bool = False
) -> Term:
    """The term with full names and with words in their one spelling. Mistakes are added to `faults`.

    A number may stand for a truth and a truth for a number, as in Python. Text stands for neither.
    """
    return _Checker(scope, faults, random).expect(term, wanted)


class _Checker:
    def __init__(self, scope: Scope, faults: list[Fault], random: bool) -> None:
        self.scope, self.faults, self.random = scope, faults, random

    def fault(self, term: Term, message: str) -> None:
        self.faults.append(Fault(message, term.text.place))

    def expect(self, term: Term, wanted: Type | Vocabulary) -> Term:
        if isinstance(wanted, Vocabulary) and (word := self.word(term, wanted)):
            return word
        checked, found = self.infer(term, is_test=wanted in (Type.TRUTH, Type.UNKNOWN))
        if Type.UNKNOWN not in (found, wanted) and _is_text(found) != _is_text(wanted):
            self.fault(term, f"Expected {_describe(wanted)}, but {quoted(term.text)} is {_describe(found)}.")
        return checked

    def word(self, term: Term, vocabulary: Vocabulary) -> Constant | None:
        """A word of the vocabulary, in quotes or, where no fact has that name, without."""
        if isinstance(term, Constant) and isinstance(term.value, str):
            try:
                return replace(term, value=vocabulary.spell(term.value))
            except ValueError as error:
                self.fault(term, str(error))
                return term
        if isinstance(term, Name):
            try:
                self.scope.resolve(term)
            except PuzzleError:
                try:
                    return Constant(vocabulary.spell(term.name), term.text)
                except ValueError:
                    return None
        return None

    def infer(self, term: Term, is_test: bool = False) -> tuple[Term, Type | Vocabulary]:
        if isinstance(term, Constant):
            return term, Type.of(type(term.value))
        if isinstance(term, Name):
            try:
                name, found = self.scope.resolve(term)
            except PuzzleError as error:
                self.faults.extend(error.faults)
                return term, Type.UNKNOWN
            return replace(term, name=name), found
        if term.operator in ("==", "!="):
            return self.equality(term), Type.TRUTH
        if term.operator == "text":
            return replace(term, operands=tuple(self.infer(each)[0] for each in term.operands)), Type.TEXT
        if term.operator == "if":
            test, body, otherwise = term.operands
            body, found = self.infer(body, is_test)
            found = Type.TEXT if _is_text(found) else found
            other = Type.TRUTH if is_test and found is Type.NUMBER else found
            operands = (self.expect(test, Type.TRUTH), body, self.expect(otherwise, other))
            return replace(term, operands=operands), found
        if term.operator == "random" and not self.random:
            self.fault(term, "`random` may only be used in `do`. Keep its result in a var.")
        logical = term.operator in ("and", "or", "not")
        if term.operator in ("and", "or") and not is_test and any(map(self.is_number, term.operands)):
            # In Python it would be one of the numbers, and here it would silently be 0 or 1.
            self.fault(
                term, f"`{term.operator}` gives true or false. To pick a number, write `a if c else b`."
            )
        wanted = Type.TRUTH if logical else Type.NUMBER
        checked = replace(term, operands=tuple(self.expect(operand, wanted) for operand in term.operands))
        return checked, Type.TRUTH if logical or term.operator in COMPARISONS else Type.NUMBER

    def is_number(self, term: Term) -> bool:
        if isinstance(term, Apply):
            return term.operator in ARITHMETIC
        return _Checker(self.scope, [], self.random).infer(term)[1] is Type.NUMBER

    def equality(self, term: Apply) -> Apply:
        left, right = term.operands
        if isinstance(left, Constant):
            right, found = self.infer(right)
            return replace(term, operands=(self.expect(left, found), right))
        left, found = self.infer(left)
        return replace(term, operands=(left, self.expect(right, found)))


def _is_text(kind: Type | Vocabulary) -> bool:
    return kind is Type.TEXT or isinstance(kind, Vocabulary)


def _describe(kind: Type | Vocabulary) -> str:
    return "text" if isinstance(kind, Vocabulary) else str(kind.value)
