"""Where each value of a YAML text starts and ends."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Any, Literal

import yaml

from puzzlet.definition.report import Report
from puzzlet.definition.yaml_reader import Builder
from puzzlet.faults import PuzzleError, PuzzletError
from puzzlet.source import Source

DataPath = tuple[str | int, ...]
Kind = Literal["scalar", "mapping", "list", "alias"]

LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
BOM = "\ufeff"
_DASH = re.compile(r"(?:\s|#[^\r\n]*)*-")
_COLON = re.compile(r"(?:\s|#[^\r\n]*)*:")
_PROPERTIES = re.compile(r"(?:[&!]\S*[ \t]*)*")
_KINDS: dict[type, Kind] = {
    yaml.ScalarEvent: "scalar",
    yaml.MappingStartEvent: "mapping",
    yaml.SequenceStartEvent: "list",
    yaml.AliasEvent: "alias",
}


class EditError(PuzzletError):
    """An edit that cannot be made. It has changed nothing."""


@dataclass(eq=False)
class Span:
    """`start` is after any anchor, and `end` is before any comment. An empty value has no length."""

    kind: Kind
    start: int
    end: int
    style: str = ""
    """A scalar's quote, `|` or `>`. For a collection in brackets, `flow`."""
    text: str = ""
    in_flow: bool = False
    entry: int = 0
    """Where its key or its dash starts."""
    lead: int = 0
    """Just after its colon or its dash, and after its anchor."""
    key: str = ""
    children: list["Span"] = field(default_factory=list)
    target: "Span | None" = None
    value: Any = None
    """As the loader reads it. It is shared, so do not change it."""

    @property
    def is_block(self) -> bool:
        return self.style in ("|", ">") or (self.kind in ("mapping", "list") and self.style != "flow")

    def child(self, step: str | int) -> "Span | None":
        """The span under a key or at an index."""
        if self.kind == "list" and isinstance(step, int):
            return self.children[step] if step < len(self.children) else None
        return next((each for each in self.children if each.key == step and self.kind == "mapping"), None)

    def walk(self) -> Iterator["Span"]:
        """This span and all within it."""
        yield self
        for child in self.children:
            yield from child.walk()


class Outline:
    """A text's spans and lines. Raises `EditError` if it is not a YAML mapping."""

    def __init__(self, text: str) -> None:
        self.text = text
        breaks = list(LINE_BREAK.finditer(text))
        self.newline = breaks[0].group() if breaks and breaks[0].group() in "\r\n" else "\n"
        # The parser never sees a byte order mark, since the C and Python ones count it differently.
        self._starts = [int(text.startswith(BOM)), *(each.end() for each in breaks)]
        self._ends = [*(each.start() for each in breaks), len(text)]
        try:
            self.root = _SpanBuilder(self).root()
        except (yaml.YAMLError, UnicodeError, PuzzleError):
            raise EditError("The YAML cannot be read. Mend the text first.") from None

    def line_of(self, offset: int) -> int:
        """The line that an offset is on, counted from 0."""
        return max(0, bisect_right(self._starts, offset) - 1)

    def line_start(self, offset: int) -> int:
        return self._starts[self.line_of(offset)]

    def line_end(self, offset: int) -> int:
        """Where an offset's line ends, before its line break."""
        return self._ends[self.line_of(offset)]

    def next_line(self, offset: int) -> int:
        """Where the line after an offset's starts."""
        line = self.line_of(offset) + 1
        return self._starts[line] if line < len(self._starts) else len(self.text)

    def column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def find(self, path: Sequence[str | int]) -> Span | None:
        """The span at a path. Aliases are not followed."""
        node = self.root
        for step in path:
            node = node and node.child(step)
        return node

    def data(self) -> Any:
        """The whole text as the loader reads it. It is shared, so do not change it."""
        return self.root.value if self.root else {}

    def offset(self, mark: Any) -> int:
        """The offset of one of the parser's marks."""
        return int(self._starts[mark.line] + mark.column) if mark.line < len(self._starts) else len(self.text)


class _SpanBuilder(Builder):
    """The loader's own builder, which here also notes where each value lies."""

    def __init__(self, outline: Outline) -> None:
        super().__init__(Source("", outline.text.removeprefix(BOM), Path()), Report())
        self.outline, self.events = outline, self._noting(self.events)
        self._open = [Span("list", 0, 0)]
        self._anchored: dict[str, Span] = {}

    def _noting(self, events: Iterator[Any]) -> Iterator[Any]:
        for event in events:
            self._last_event = event
            yield event

    def root(self) -> Span | None:
        """None for a text with no value in it."""
        try:
            self.document()
        except PuzzleError:
            if self.values:
                raise
        return next(iter(self._open[0].children), None)

    def value(self, event: Any, depth: int) -> Any:
        outline, parent = self.outline, self._open[-1]
        start, end = outline.offset(event.start_mark), outline.offset(event.end_mark)
        span = Span(_KINDS[type(event)], start, end, in_flow=parent.style == "flow", entry=start)
        if span.kind in ("mapping", "list") and event.flow_style:
            span.style = "flow"
        self._open.append(span)
        span.value = super().value(event, depth)
        self._open.pop()
        parent.children.append(span)
        if span.kind == "alias":
            span.target = self._anchored[event.anchor]
            return span.value
        if (event.anchor or event.tag) and (found := _PROPERTIES.match(outline.text, start, end)):
            span.start, span.lead = found.end(), start + len(found.group().rstrip())
        if span.kind == "scalar":
            span.style, span.text = event.style or "", event.value
            if span.is_block:
                span.end = outline.line_end(start + len(outline.text[start:end].rstrip(" \t\r\n")))
        else:
            self._close(span)
        if event.anchor:
            self._anchored[event.anchor] = span
        return span.value

    def _close(self, span: Span) -> None:
        """Give each child its key or its dash. A mapping's children have come as key, value, key, value."""
        text, after = self.outline.text, span.start
        keys = span.children[::2] if span.kind == "mapping" else []
        span.children = span.children[1::2] if keys else span.children
        for key, child in zip_longest(keys, span.children):
            if key:
                colon = _COLON.match(text, key.end)
                child.key, child.entry = (key.target or key).text, key.entry
                child.lead = child.lead or (colon.end() if colon else key.end)
            elif span.is_block and (dash := _DASH.match(text, after)):
                child.entry, child.lead = dash.end() - 1, child.lead or dash.end()
            after = child.end
        span.end = after if span.is_block else self.outline.offset(self._last_event.end_mark)


@lru_cache(maxsize=8)
def outline_of(text: str) -> Outline:
    """The outline of a text, remembered for the last few texts."""
    return Outline(text)
