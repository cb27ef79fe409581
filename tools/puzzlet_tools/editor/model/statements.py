"""The lines of a connection's `do`, taken apart for a form and put together again."""

import json
import re
from typing import NamedTuple

from puzzlet.faults import PuzzleError
from puzzlet.plugin import CELL, Method, Signal
from puzzlet.script import Call, Constant, Value, parse_expression, parse_statement
from puzzlet_tools.editor.model.completions import Names

_ASSIGNMENT = re.compile(r"([\w.]+)\s*([-+]?=)\s*(.+)")


class Statement(NamedTuple):
    """An assignment or a call, with its values as they are typed."""

    target: str
    """A var or a method."""
    sign: str
    """`=`, `+=` or `-=`. A call has none."""
    values: tuple[str, ...]

    def __str__(self) -> str:
        return (
            f"{self.target} {self.sign} {self.values[0]}"
            if self.sign
            else f"{self.target}({', '.join(self.values)})"
        )


def lines_of(written: object) -> list[str]:
    """The statements of a `do`, which is a list or a text."""
    lines = written if isinstance(written, list) else str(written).splitlines()
    return [str(line) for line in lines if str(line).strip()]


def statement_of(line: str) -> Statement | None:
    """None for a line that cannot be read."""
    try:
        parsed = parse_statement(line)
    except PuzzleError:
        return None
    if isinstance(parsed, Call):
        return Statement(parsed.method.name, "", tuple(str(each.text) for each in parsed.arguments))
    found = _ASSIGNMENT.fullmatch(line.strip())
    return Statement(found[1], found[2], (found[3],)) if found else None


def changing(var: str, value: Value) -> Statement:
    """A first statement for a var. A number that starts above 0 is taken to be used up."""
    if isinstance(value, bool):
        return Statement(var, "=", (str(not value).lower(),))
    if isinstance(value, str):
        return Statement(var, "=", (quoted_text(value),))
    return Statement(var, "-=" if value > 0 else "+=", ("1",))


def calling(name: str, names: Names, signal: str) -> Statement:
    """A first call of a method, which loads as it is. An argument that the signal has a value for is given that."""
    method, sent = names.methods[name], names.signals[signal].arguments if signal in names.signals else {}

    def first(argument: str, kind: object) -> str:
        if kind in (int, float):
            return "1"
        if sent.get("cell") == CELL and (kind == CELL or argument == "where"):
            return "cell"
        words = names.words(name, kind)
        return argument if argument in sent else quoted_text(words[0].value if words else "")

    arguments = list(method.arguments.items())
    return Statement(name, "", tuple(first(*each) for each in arguments[: required_arguments(method)]))


def required_arguments(method: Signal | Method) -> int:
    """How many a call must give."""
    return len(method.arguments) - (method.optional if isinstance(method, Method) else 0)


def quoted_text(text: str) -> str:
    """Text as an expression."""
    return json.dumps(text, ensure_ascii=False)


def plain_text(expression: str) -> str | None:
    """What is between the quotes, if the expression is just a text."""
    try:
        root = parse_expression(expression).root
    except PuzzleError:
        return None
    return root.value if isinstance(root, Constant) and isinstance(root.value, str) else None
