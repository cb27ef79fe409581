"""New values as YAML, written as a designer would write them."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from puzzlet.definition.editing.values import spelled
from puzzlet.source import Text

_UNPRINTABLE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff"
_NEEDS_ESCAPES = re.compile(f"[\t\n{_UNPRINTABLE}]")
_NOT_A_BLOCK = re.compile(rf"\A\s|[{_UNPRINTABLE}]")
_NEEDS_QUOTES = re.compile(
    r"""^(|null|~|<<)$|^[\s,\[\]{}#&*!|>'"%@`]|^[-?:](\s|$)|^(---|\.\.\.)|:\s|\s#|[\s:]$"""
)
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?]|^:")
_WIDEST_FLOW_MAPPING = 70


def scalar(value: Any, in_flow: bool = False, style: str = "") -> str:
    """On one line, in the quotes that `style` names if they can hold it."""
    if value is None:
        return "null"
    text = str(spelled(value))
    style = style or (value.style if isinstance(value, Text) else "")
    if style == "'" and not _NEEDS_ESCAPES.search(text):
        return "'" + text.replace("'", "''") + "'"
    unsafe = _NEEDS_ESCAPES.search(text) or _NEEDS_QUOTES.search(text)
    if style in ("'", '"') or unsafe or (in_flow and _NEEDS_QUOTES_IN_FLOW.search(text)):
        return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=1 << 30).rstrip("\n")
    return text


def flow(value: Any) -> str:
    """A value on one line, in brackets."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{scalar(key, True)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    return scalar(value, True)


def fits_a_block(value: Any) -> bool:
    """Whether a value is text that can be written after `|`."""
    return isinstance(value, str) and bool(value) and not _NOT_A_BLOCK.search(value)


def _is_word(value: Any) -> bool:
    return not isinstance(value, Mapping | list | tuple) and not re.search(r"[\s,]", spelled(value))


def _is_short(value: Any) -> bool:
    if isinstance(value, Mapping):
        parts = value.values()
        words = all(_is_short(each) and not isinstance(each, Mapping) for each in parts)
        return words and len(flow(value)) <= _WIDEST_FLOW_MAPPING
    return all(map(_is_word, value)) if isinstance(value, list | tuple) else _is_word(value)


def block(value: Any, indent: int, is_item: bool = False) -> list[str]:
    """What follows a colon or a dash on its line, and then the further lines, which start at `indent`."""
    if fits_a_block(value) and "\n" in value:
        return [" |", *(" " * indent + row if row else "" for row in value.rstrip("\n").split("\n"))]
    if not isinstance(value, Mapping | list | tuple):
        return [" " + scalar(value)]
    if not value or (_is_short(value) and not (is_item and isinstance(value, Mapping))):
        return [" " + flow(value)]
    lines = entries(value, indent)
    return [" " + lines[0].lstrip(" "), *lines[1:]] if is_item else ["", *lines]


def entries(value: Any, indent: int) -> list[str]:
    """The lines of a mapping's keys or of a list's items."""
    lines = []
    is_list = not isinstance(value, Mapping)
    for key, each in enumerate(value) if is_list else value.items():
        head, *rest = block(each, indent + 2, is_list)
        lines += [" " * indent + ("-" if is_list else scalar(key) + ":") + head, *rest]
    return lines
