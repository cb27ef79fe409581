"""Expressions and statements: a small, safe part of Python's syntax, kept as a tree of our own."""

from puzzlet.script.expression import Expression
from puzzlet.script.parser import parse_expression, parse_statement, parse_wording
from puzzlet.script.ranges import Range, truth_range, value_range
from puzzlet.script.tree import Apply, Assignment, Call, Constant, Name, Term, Value, walk
from puzzlet.script.typecheck import Scope, Type, Vocabulary, check

__all__ = [
    "Apply",
    "Assignment",
    "Call",
    "Constant",
    "Expression",
    "Name",
    "Range",
    "Scope",
    "Term",
    "Type",
    "Value",
    "Vocabulary",
    "check",
    "parse_expression",
    "parse_statement",
    "parse_wording",
    "truth_range",
    "value_range",
    "walk",
]
