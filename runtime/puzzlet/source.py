"""Plain data that remembers where it was written: a str, a list and a dict, each with a place."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from puzzlet.faults import Place

_YAML_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_paths_named: ContextVar["list[Text] | None"] = ContextVar("paths_named", default=None)


@dataclass(eq=False)
class Source:
    """The text of one file. `name` is its path as messages show it."""

    name: str
    text: str
    path: Path

    @cached_property
    def lines(self) -> list[str]:
        return _YAML_LINE_BREAK.split(self.text)

    def line(self, index: int) -> str:
        """A line's text, counted from 0, or nothing past the end."""
        return self.lines[index] if 0 <= index < len(self.lines) else ""

    def place(self, line: int, column: int) -> Place:
        """The place of a line and column that are counted from 0."""
        return Place(self.name, line + 1, column + 1, self.line(line))


class Positioned:
    """Where a value starts, counted from 0. `source` is None for a value that no file holds."""

    source: Source | None = None
    line = 0
    column = 0

    def written_at(self, source: Source | None, line: int, column: int) -> Self:
        """Set where it was written, and return it."""
        self.source, self.line, self.column = source, line, column
        return self

    def placed_like(self, other: object) -> Self:
        """Give it the place of another value, if that has one, and return it."""
        if isinstance(other, Positioned):
            self.written_at(other.source, other.line, other.column)
        return self

    @property
    def place(self) -> Place | None:
        return self.source.place(self.line, self.column) if self.source else None


class Text(Positioned, str):
    """A scalar, exactly as typed. The setting that it fills gives it a type."""

    style = ""
    """YAML's mark for how it is written: a quote, `|` or `>`, and nothing if it is plain."""
    folded = False
    """Whether YAML has joined several lines into it."""
    names_file = False
    """Whether it is a path, which must be rewritten when the definition is saved in another folder."""

    def part(self, start: int, end: int | None = None) -> "Text":
        """A slice that knows its own place."""
        line, column = self.line, self.column
        if self.source and self.style == "|":
            line += 1 + self.count("\n", 0, start)
            row_end = self.find("\n", start)
            column = len(self.source.line(line)) - ((len(self) if row_end < 0 else row_end) - start)
        elif not self.folded:
            column += start + (1 if self.style else 0)
        piece = Text(self[start:end]).written_at(self.source, line, max(column, 0))
        piece.folded = self.folded
        return piece

    def rows(self) -> list["Text"]:
        """The lines that are not blank, each without the blanks around it."""
        rows = []
        for index, row in enumerate(self.split("\n")):
            content = row.strip()
            if not content:
                continue
            if self.source and self.style == "|":
                line = self.line + 1 + index
                column = len(self.source.line(line)) - len(row.lstrip())
                rows.append(Text(content).written_at(self.source, line, max(column, 0)))
            elif index == 0:
                rows.append(self.part(len(row) - len(row.lstrip()), len(row.rstrip())))
            else:
                rows.append(Text(content).placed_like(self))
        return rows

    def as_path(self) -> Path:
        """The file that this text names, relative to the file in which it is written."""
        self.names_file = True
        if (named := _paths_named.get()) is not None:
            named.append(self)
        return (self.source.path.parent if self.source else Path()) / self.replace("\\", "/")


class Items(Positioned, list[Any]):
    """A sequence."""


class Entries(Positioned, dict[str, Any]):
    """A mapping. Its keys are `Text`, and have places too."""


@contextmanager
def noting_paths() -> Iterator[list[Text]]:
    """Gives a list of each text that is taken as a file's path within this block."""
    token = _paths_named.set(named := list[Text]())
    try:
        yield named
    finally:
        _paths_named.reset(token)


def as_text(value: object) -> Text:
    """`value` if it came from a file, and otherwise its spelling, with no place."""
    if isinstance(value, Text):
        return value
    return Text(str(value).lower() if isinstance(value, bool) else value)


def place_of(value: object) -> Place | None:
    """Where a value was written, or None if no file holds it."""
    return value.place if isinstance(value, Positioned) else None


def key_in(mapping: dict[str, Any], name: str) -> str:
    """The key object itself, which knows where it was written."""
    return next((key for key in mapping if key == name), name)
