"""Puzzlet's own exceptions, and the located messages that they carry."""

import difflib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from puzzlet import limits

_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTE_WIDTH = 120
FIELD = re.compile(r"\{(\w+)\}")


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot steer a terminal."""
    return _CONTROL_CHARACTERS.sub(lambda found: ascii(found.group())[1:-1], text)


def quoted(text: object) -> str:
    """A user's word as it should stand in a message: on one line, and not too long."""
    word = str(text).strip().replace("\n", " ")
    return f"`{word if len(word) <= 60 else word[:59] + '…'}`"


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or else a short list of all."""
    by_fold = {name.casefold(): name for name in known}
    if nearest := difflib.get_close_matches(word[:60].casefold(), by_fold, n=1):
        return f" Did you mean `{by_fold[nearest[0]]}`?"
    if 0 < len(by_fold) <= 12:
        return f" Use one of: {', '.join(by_fold.values())}."
    return ""


def fill(template: str, fields: Mapping[str, object]) -> str:
    """Replace each `{name}` that is one of the fields. All other braces stay as they are."""
    # Not str.format: a template may be a designer's text, and must not reach into objects.
    return FIELD.sub(lambda field: str(fields.get(field[1], field[0])), template) if fields else template


class Message(str):
    """English text for a player, which remembers its template and fields so that it can be translated.

    A field is shown as it is, unless it is itself a `Message`.
    """

    template: str
    fields: Mapping[str, object]

    def __new__(cls, template: str, /, **fields: object) -> "Message":
        if isinstance(template, cls) and not fields:
            return template
        message = super().__new__(cls, fill(template, fields))
        message.template, message.fields = template, fields
        return message


@dataclass(frozen=True, order=True)
class Place:
    """A position in a file, counted from 1, with the text of its line."""

    file: str
    line: int = 1
    column: int = 1
    line_text: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def quote(self) -> str:
        """The line, cut to a width around the column, over a caret."""
        start = max(0, self.column - _QUOTE_WIDTH * 2 // 3)
        line = self.line_text.replace("\t", " ")
        before = printable(line[start : self.column - 1])
        gap = "".join("\u3000" if letter >= "\u2e80" else " " for letter in before)
        return f"    {line[start : start + _QUOTE_WIDTH]}\n    {gap}^"


@dataclass(frozen=True)
class Fault:
    """One mistake. `cell` names the board cell that it concerns, if there is one."""

    message: str
    place: Place | None = None
    cell: str | None = None

    def __str__(self) -> str:
        if self.place is None:
            return printable(self.message)
        quote = f"\n{self.place.quote()}" if self.place.line_text.strip() else ""
        return printable(f"{self.place}: {self.message}{quote}")


class PuzzletError(Exception):
    """The base of every exception that Puzzlet raises for bad input."""


class PuzzleError(PuzzletError):
    """Faults in a definition, found when it is loaded or when one of its scripts runs."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    @classmethod
    def at(cls, place: Place | None, message: str) -> "PuzzleError":
        """An error of one fault."""
        return cls(Fault(message, place))

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults[: limits.FAULTS_SHOWN]]
        if len(self.faults) > limits.FAULTS_SHOWN:
            lines.append(f"… and more. Only the first {limits.FAULTS_SHOWN} faults are shown.")
        return "\n".join(lines)


class IllegalMove(PuzzletError):
    """A move that cannot be read, or that the rules refuse. It has changed nothing."""

    def __init__(self, template: str = "", /, **fields: object) -> None:
        self.message = Message(template if isinstance(template, str) else str(template), **fields)
        super().__init__(self.message)
