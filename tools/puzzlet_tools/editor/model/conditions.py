"""Conditions as rows: a name, a comparison and an amount. What no row can show stays as its text."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from puzzlet.faults import PuzzleError
from puzzlet.script import Apply, Name, Term, parse_expression
from puzzlet.script.tree import COMPARISONS

Joiner = Literal["and", "or"]
Purpose = Literal["win", "lose", "stars", "allow"]
"""`allow` is for a condition under which something is shown, can be pressed or happens."""

_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()]|[\w.]+""")


class Row(NamedTuple):
    """One term. `name` is empty where it can only be shown as `text`."""

    text: str
    name: str = ""
    sign: str = ""
    """A comparison or, for a truth, nothing or `not`."""
    amount: str = ""

    def changed(self, **parts: str) -> "Row":
        """With other parts, and the text that says so."""
        _, name, sign, amount = self._replace(**parts)
        text = f"{name} {sign} {amount}" if sign in COMPARISONS else f"{sign} {name}".strip()
        return Row(text, name, sign, amount if sign in COMPARISONS else "")


def rows_of(condition: object, joiner: Joiner) -> list[Row]:
    """The terms that a condition joins, each exactly as it is typed."""
    text = "" if condition is None else str(condition).strip()
    root = _parsed(text)
    if not (isinstance(root, Apply) and root.operator == joiner):
        return [row_of(text)] if text else []
    rows, depth, start = [], 0, 0
    for token in _TOKEN.finditer(text):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if token[0] == joiner and depth == 0:
            rows.append(row_of(text[start : token.start()].strip()))
            start = token.end()
    return [*rows, row_of(text[start:].strip())]


def row_of(text: str) -> Row:
    """One term as a row."""
    match _parsed(text):
        case Name(name):
            return Row(text, name)
        case Apply("not", (Name(name),)):
            return Row(text, name, "not")
        case Apply(sign, (Name(name), _)) if sign in COMPARISONS:
            # Brackets around the amount are no part of its own text, so it is cut from the whole.
            if found := re.fullmatch(rf"{re.escape(name)}\s*{sign}\s*(.+)", text):
                return Row(text, name, sign, found[1])
    return Row(text)


def joined(rows: Sequence[Row], joiner: Joiner) -> str | None:
    """The condition for these rows. None if there are none."""

    def bracketed(text: str) -> str:
        is_loose = len(rows) > 1 and (
            (joiner == "and" and len(rows_of(text, "or")) > 1)
            or re.fullmatch(r"[^(].*\bif\b.*\belse\b.*", text)
        )
        return f"({text})" if is_loose else text

    return f" {joiner} ".join(bracketed(row.text) for row in rows) or None


def _parsed(text: str) -> Term | None:
    try:
        return parse_expression(text).root if text else None
    except PuzzleError:
        return None


def first_row(name: str, value: object, purpose: Purpose) -> Row:
    """What a designer most likely means by picking a name that starts at this value."""
    row, fact = Row("", name), name.rpartition(".")[2]
    if isinstance(value, bool):
        return row.changed(sign="not" if value else "")
    if not isinstance(value, int | float):
        return row.changed(sign="==", amount=f'"{value}"')
    if fact in ("moves", "seconds"):
        return row.changed(
            sign="<=" if purpose == "stars" else ">=", amount="60" if fact == "seconds" else "20"
        )
    if value <= 0:
        return row.changed(sign=">=", amount="10")
    # What starts above 0, such as jelly or health, is there to be used up.
    return row.changed(sign=">" if purpose == "allow" else "<=", amount="0")
