"""Setting and removing values in YAML text. Every result is read again, and refused if it is not as meant."""

import re
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from puzzlet.definition.editing import emit
from puzzlet.definition.editing.spans import LINE_BREAK, DataPath, EditError, Outline, Span, outline_of
from puzzlet.definition.editing.values import REMOVE, changed, get, plain
from puzzlet.faults import Message

_COMMENT_AFTER_HEADER = re.compile(r"(?:[ \t]*[|>][-+0-9]*)?([ \t]+#.*)")
_COMMA = re.compile(r"\s*,[ \t]*")
_REST_OF_A_LINE = re.compile(r"\s*,?\s*(#.*)?\s*")
_COMMENT_BELOW = re.compile(r"(?:[ \t]*\r?\n)*( *)#")


def assign(text: str, path: DataPath, value: Any, before: Sequence[str] = ()) -> str:
    """The text with the value at a path set, or with `REMOVE` removed. Only what differs is rewritten.

    A new key goes in front of the first of the keys `before` that is there, and otherwise last.
    """
    old = outline_of(text)
    if plain(get(old.data(), path, REMOVE)) == plain(value):
        return text
    result = _assign(text, path, value, before)
    # Aliases follow their anchors, so with them only the value itself can be checked.
    shares = old.root is not None and any(node.target for node in old.root.walk())
    checked = () if not shares else path[:-1] if value is REMOVE else path
    try:
        found = _without_nulls(plain(get(outline_of(result).data(), checked)))
    except EditError:
        found = REMOVE
    if found != _without_nulls(plain(get(changed(old.data(), path, value), checked))):
        raise EditError("This value is written in a way that cannot be changed safely here. Edit the YAML.")
    return result


def move_item(text: str, path: DataPath, source: int, target: int) -> str:
    """Move an item of a list to another index, as it is written and with the comment on its line."""
    outline = outline_of(text)
    items = list(get(outline.data(), path))
    items.insert(target, items.pop(source))
    node = outline.find(path)
    if node and node.kind == "list":
        spans = [
            (each.entry, each.end if each.in_flow else outline.line_end(each.end)) for each in node.children
        ]
        pieces = [text[start:end] for start, end in spans]
        pieces.insert(target, pieces.pop(source))
        for (start, end), piece in reversed(list(zip(spans, pieces, strict=True))):
            text = text[:start] + piece + text[end:]
    return assign(text, path, items)


def rename_key(text: str, path: DataPath, name: str) -> str:
    """The text with the last key of a path given another name."""
    outline = outline_of(text)
    node, parent = outline.find(path), get(outline.data(), path[:-1])
    if node is None or name in parent:
        raise EditError(
            Message("`{name}` is already there.", name=name)
            if node
            else "An inherited name cannot be changed."
        )
    colon = text.rindex(":", node.entry, node.lead)
    return text[: node.entry] + emit.scalar(name, node.in_flow) + text[colon:]


def _without_nulls(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_nulls(each) for key, each in data.items() if each is not None}
    return [*map(_without_nulls, data)] if isinstance(data, list) else data


def _assign(text: str, path: DataPath, value: Any, before: Sequence[str] = ()) -> str:
    outline = outline_of(text)
    node = outline.root
    if node is None:
        ending = outline.newline if outline.column(len(text)) else ""
        return text + ending + _joined(outline, emit.entries(changed({}, path, value), 0))
    if unfolded := _unfolded(outline, path, value):
        return unfolded
    for depth, step in enumerate(path):
        here, rest = path[:depth], path[depth + 1 :]
        if node.kind != ("list" if isinstance(step, int) else "mapping"):
            return _replace(text, here, changed(node.value, path[depth:], value))
        child = node.child(step)
        if child is None:
            # It may come from `<<`, and is then written out in full.
            new = changed(get(node.value, [step]), rest, value)
            if isinstance(step, int):
                return _insert(text, here, len(node.children), [new])
            later = (at for at, each in enumerate(node.children) if each.key in before and not rest)
            return _insert(
                text, here, next(later, len(node.children)), {step: None if new is REMOVE else new}
            )
        if value is REMOVE and not rest:
            index = node.children.index(child)
            text = _remove(text, here, index, index + 1)
            merged_in = isinstance(step, str) and get(outline_of(text).data(), path) is not None
            return _assign(text, path, None) if merged_in else text
        node = child
    return _update(text, path, node, value)


def _unfolded(outline: Outline, path: DataPath, value: Any) -> str | None:
    """A new map has no place within braces. One line of them that is to hold it becomes a block."""
    old = outline.find(path)
    if not (emit.fits_a_block(value) and "\n" in value) or (old and "\n" in old.text):
        return None
    text = outline.text
    for depth in range(1, len(path)):
        if (node := outline.find(path[:depth])) and node.style == "flow" and not node.in_flow:
            if re.search(r"[&*\r\n]", text[node.entry : node.end]):
                return None
            data, end = changed(node.value, path[depth:], value), outline.line_end(node.end)
            head, *rest = emit.block(data, outline.column(node.entry) + 2, isinstance(path[depth - 1], int))
            return text[: node.lead] + outline.newline.join([head + text[node.end : end], *rest]) + text[end:]
    return None


def _update(text: str, path: DataPath, node: Span, value: Any) -> str:
    old = node.value
    if plain(old) == plain(value):
        return text
    if node.kind == "mapping" and isinstance(value, Mapping) and node.children and value:
        for key, each in value.items():
            if plain(old.get(key, REMOVE)) != plain(each):
                text = _assign(text, (*path, key), each)
        for key in [key for key in old if key not in value]:
            text = _assign(text, (*path, key), REMOVE)
        return text
    if node.kind == "list" and isinstance(value, list | tuple) and node.children and value:
        return _update_list(text, path, old, value)
    return _replace(text, path, value)


def _update_list(text: str, path: DataPath, old: Sequence[Any], new: Sequence[Any]) -> str:
    olds, news = ([repr(plain(each)) for each in items] for items in (old, new))
    if len(old) == len(new):
        steps = [(at, at + 1, at, at + 1) for at in range(len(old)) if olds[at] != news[at]]
    else:
        steps = [each[1:] for each in SequenceMatcher(None, olds, news).get_opcodes() if each[0] != "equal"]
    if len(steps) > 20 and (node := outline_of(text).find(path)) and node.style == "flow":
        return _replace(text, path, new)
    for first, last, new_first, new_last in reversed(steps):
        both = min(last - first, new_last - new_first)
        if new_last - new_first > both:
            text = _insert(text, path, last, new[new_first + both : new_last])
        elif last - first > both:
            text = _remove(text, path, first + both, last)
        for at in range(both):
            text = _assign(text, (*path, first + at), new[new_first + at])
    return text


def _located(text: str, path: DataPath, doomed: slice = slice(0)) -> tuple[Outline, Span]:
    """The node at a path, after aliases to any of its `doomed` children have been written out."""
    while True:
        outline = outline_of(text)
        node = outline.find(path)
        assert node and outline.root
        lost = {each for child in node.children[doomed] for each in child.walk()}
        alias = next((each for each in outline.root.walk() if each.target in lost and each not in lost), None)
        if alias is None:
            return outline, node
        text = text[: alias.start] + emit.flow(alias.value) + text[alias.end :]


def _joined(outline: Outline, lines: Sequence[str]) -> str:
    return "".join(line + outline.newline for line in lines)


def _replace(text: str, path: DataPath, value: Any) -> str:
    outline, node = _located(text, path, slice(None))
    text = outline.text
    if not path:
        lines = emit.entries(value, 0) if node.is_block else [emit.flow(value)]
        return text[: node.start] + outline.newline.join(lines) + text[node.end :]
    if node.style == "|" and node.text.strip() and emit.fits_a_block(value):
        return _replace_rows(outline, node, value)
    is_collection = isinstance(value, Mapping | list | tuple)
    below = _COMMENT_BELOW.match(text, outline.next_line(node.end))
    # A comment that is indented as far as a block of text would become part of it.
    indent = max(outline.column(node.entry) + 2, len(below[1]) + 1 if below and not is_collection else 0)
    head, *rest = emit.block(value, indent, isinstance(path[-1], int))
    if node.in_flow or (not node.is_block and (not rest or (node.style == "flow" and node.children))):
        word = emit.flow(value) if is_collection else emit.scalar(value, node.in_flow, node.style)
        return text[: node.start] + " " * (node.start == node.lead > 0) + word + text[node.end :]
    end = outline.line_end(node.end)
    if node.is_block:
        found = _COMMENT_AFTER_HEADER.fullmatch(text, node.lead, outline.line_end(node.lead))
        comment = found[1] if found else ""
    else:
        comment = text[node.end : end]
    return text[: node.lead] + outline.newline.join([head + comment, *rest]) + text[end:]


def _replace_rows(outline: Outline, node: Span, value: str) -> str:
    """A block of text keeps its header and its indent, and rows that stay keep every byte."""
    start = outline.next_line(node.start)
    raw = LINE_BREAK.split(outline.text[start : node.end])
    breaks = LINE_BREAK.findall(outline.text[start : node.end])
    old, new = node.text.split("\n"), value.rstrip("\n").split("\n")
    indent = " " * next(len(line) - len(row) for line, row in zip(raw, old, strict=False) if row.strip())
    lines = [
        raw[at] if at < len(raw) and old[at : at + 1] == [row] else row and indent + row
        for at, row in enumerate(new)
    ]
    breaks += [outline.newline] * len(lines)
    body = "".join(line + ending for line, ending in zip(lines[:-1], breaks, strict=False)) + lines[-1]
    return outline.text[:start] + body + outline.text[node.end :]


def _insert(text: str, path: DataPath, index: int, added: Any) -> str:
    """Put entries, or items, in front of the child at an index."""
    outline, node = _located(text, path)
    children = node.children
    if not children:
        return _replace(text, path, added)
    if node.style == "flow":
        inner = emit.flow(added)[1:-1]
        if index == 0:
            return text[: children[0].entry] + inner + ", " + text[children[0].entry :]
        return text[: children[index - 1].end] + ", " + inner + text[children[index - 1].end :]
    indent = outline.column(children[0].entry)
    lines = _joined(outline, emit.entries(added, indent))
    if index == 0:
        return text[: children[0].entry] + lines[indent:] + " " * indent + text[children[0].entry :]
    at = outline.next_line(children[index - 1].end)
    while (below := _COMMENT_BELOW.match(text, at)) and len(below[1]) > indent:
        at = outline.next_line(below.end())
    if outline.column(at):
        lines = outline.newline + lines.removesuffix(outline.newline)
    return text[:at] + lines + text[at:]


def _remove(text: str, path: DataPath, first: int, last: int) -> str:
    outline, node = _located(text, path, slice(first, last))
    text, children = outline.text, node.children
    if last - first == len(children):
        return _replace(text, path, [] if node.kind == "list" else {})
    if node.style == "flow" and outline.line_of(node.start) == outline.line_of(node.end):
        if last < len(children):
            return text[: children[first].entry] + text[children[last].entry :]
        return text[: children[first - 1].end] + text[children[-1].end :]
    for child in reversed(children[first:last]):
        start, end = outline.line_start(child.entry), outline.next_line(child.end)
        ends_line = not child.in_flow or _REST_OF_A_LINE.fullmatch(outline.text, child.end, end)
        if child.in_flow and (text[start : child.entry].strip() or not ends_line):
            comma = _COMMA.match(text, child.end)
            start, end = child.entry, comma.end() if comma else child.end
        elif text[start : child.entry].strip():
            # It shares its line with a dash, which what comes next moves up to.
            start, end = child.entry, len(text) - len(text[end:].lstrip())
        text = text[:start] + text[end:]
    return text
