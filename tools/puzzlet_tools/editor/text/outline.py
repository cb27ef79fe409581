"""Where each value of a YAML text starts and ends."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from puzzlet import limits
from puzzlet.faults import PuzzletError
from puzzlet.source import Text

DataPath = tuple[str | int, ...]

LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
BOM = "\ufeff"
_DASH = re.compile(r"(?:\s|#[^\r\n]*)*-")
_COLON = re.compile(r"(?:\s|#[^\r\n]*)*:")
_PROPERTIES = re.compile(r"(?:[&!]\S*[ \t]*)*")


class EditError(PuzzletError):
    """An edit that cannot be made. It has changed nothing."""


@dataclass(eq=False)
class Node:
    """`start` is after any anchor, and `end` is before any comment. An empty value has no length."""

    kind: Literal["scalar", "mapping", "list", "alias"]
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
    children: list["Node"] = field(default_factory=list)
    target: "Node | None" = None
    size: int = 1

    @property
    def is_block(self) -> bool:
        return self.style in ("|", ">") or (self.kind in ("mapping", "list") and self.style != "flow")

    def child(self, step: str | int) -> "Node | None":
        if self.kind == "list" and isinstance(step, int):
            return self.children[step] if step < len(self.children) else None
        return next((each for each in self.children if each.key == step and self.kind == "mapping"), None)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def data(self) -> Any:
        """As the loader reads it: scalars are text, and aliases and `<<` are expanded."""
        if self.target:
            return self.target.data()
        if self.kind == "list":
            return [child.data() for child in self.children]
        if self.kind == "scalar":
            text = Text(self.text)
            text.style = self.style
            return None if not self.style and text in ("null", "~") else text
        entries = {child.key: child.data() for child in self.children}
        merged = entries.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            for key, value in other.items() if isinstance(other, dict) else ():
                entries.setdefault(key, value)
        return entries


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        breaks = list(LINE_BREAK.finditer(text))
        self.newline = breaks[0].group() if breaks and breaks[0].group() in "\r\n" else "\n"
        # The parser never sees a byte order mark, since the C and Python ones count it differently.
        self._starts = [int(text.startswith(BOM)), *(each.end() for each in breaks)]
        self._ends = [*(each.start() for each in breaks), len(text)]
        self._anchors: dict[str, Node] = {}
        self.root: Node | None = None
        try:
            self._events: Iterator[Any] = yaml.parse(text.removeprefix(BOM), yaml.CSafeLoader)
            roots = [self._node(each, False, 0) for each in self._events if isinstance(each, yaml.NodeEvent)]
        except (yaml.YAMLError, UnicodeError, KeyError):
            raise EditError("The YAML cannot be read. Mend the text first.") from None
        self.root = next((root for root in roots if root.end > root.start), None)

    def line_of(self, offset: int) -> int:
        return max(0, bisect_right(self._starts, offset) - 1)

    def line_start(self, offset: int) -> int:
        return self._starts[self.line_of(offset)]

    def line_end(self, offset: int) -> int:
        return self._ends[self.line_of(offset)]

    def next_line(self, offset: int) -> int:
        line = self.line_of(offset) + 1
        return self._starts[line] if line < len(self._starts) else len(self.text)

    def column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def find(self, path: Sequence[str | int]) -> Node | None:
        node = self.root
        for step in path:
            node = node and node.child(step)
        return node

    def data(self) -> Any:
        return self.root.data() if self.root else {}

    def _offset(self, mark: Any) -> int:
        return int(self._starts[mark.line] + mark.column) if mark.line < len(self._starts) else len(self.text)

    def _node(self, event: Any, in_flow: bool, depth: int) -> Node:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            target = self._anchors[str(event.anchor)]
            return Node("alias", start, end, in_flow=in_flow, entry=start, target=target, size=target.size)
        node = Node("scalar", start, end, in_flow=in_flow, entry=start)
        if (event.anchor or event.tag) and (found := _PROPERTIES.match(self.text, start, end)):
            node.start, node.lead = found.end(), start + len(found.group().rstrip())
        if isinstance(event, yaml.ScalarEvent):
            node.style, node.text = event.style or "", event.value
            if node.is_block:
                content = start + len(self.text[start:end].rstrip(" \t\r\n"))
                node.end = self.line_end(content)
        else:
            self._collect(node, event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collect(self, node: Node, opening: Any, depth: int) -> None:
        node.kind = "mapping" if isinstance(opening, yaml.MappingStartEvent) else "list"
        node.style = "flow" if opening.flow_style else ""
        after = node.start
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if depth > limits.NESTING or node.size > limits.VALUES:
                raise EditError("The YAML is too large or too deeply nested. Mend the text first.")
            child = self._node(event, bool(opening.flow_style), depth + 1)
            if node.kind == "mapping":
                key, child = child, self._node(next(self._events), bool(opening.flow_style), depth + 1)
                colon = _COLON.match(self.text, key.end)
                child.key, child.entry = (key.target or key).text, key.entry
                child.lead = child.lead or (colon.end() if colon else key.end)
            elif not opening.flow_style and (dash := _DASH.match(self.text, after)):
                child.entry, child.lead = dash.end() - 1, child.lead or dash.end()
            node.children.append(child)
            node.size += child.size
            after = child.end
        node.end = self._offset(event.end_mark) if opening.flow_style else after


@lru_cache(maxsize=8)
def outline_of(text: str) -> Outline:
    return Outline(text)
