"""Common slips in typed YAML, each turned into a message with the cause and the cure."""

import re

from puzzlet.faults import Fault
from puzzlet.source import Source

_BLOCK_HEADER = re.compile(r"(\s*(?:- +)*)[^#]*:\s*\|[-+]?\s*(#.*)?")
_ROW_STARTS_WITH_MARK = re.compile(r"(?:^\s*-\s+|[\[,]\s*)(\?)")
_FULL_WIDTH_KEY = re.compile(r"\s*(?:- +)*[\w-]+\s*(：)")
_ODD_BLANK_AFTER_KEY = re.compile(r"\s*(?:- +)*[\w-]+:([^\S \t])")
_ODD_BLANK = "This is a no-break or full-width space, which YAML reads as text. Type a plain space."
QUOTE_THE_ROW = (
    'YAML reads a `?` here as the mark of a key. Put the row in quotes, "? R B", or use a `|` block.'
)


def full_width_cure(line: str) -> str:
    """More to say about any fault on a line that has a full-width colon or comma."""
    for mark, name, plain in ("：", "colon", "`: `"), ("，", "comma", "`,`"), ("、", "comma", "`,`"):
        if mark in line:
            return f" This line has a full-width {name} ({mark}), which YAML reads as text. Type {plain}."
    return ""


def empty_value(source: Source, line: int, column: int, key: str) -> Fault:
    """For a key, starting at this line and column, that has nothing after it."""
    text = source.line(line)
    if mark := _ROW_STARTS_WITH_MARK.search(text):
        return Fault(QUOTE_THE_ROW, source.place(line, mark.start(1)))
    if text[column - 1 :].startswith(f"{{{key}}}") and ":" not in key:
        message = f'YAML reads these braces as a mapping. Put the text in quotes: "{{{key}}}".'
        return Fault(message, source.place(line, column - 1))
    message = f"`{key}` has nothing after it. Give it a value, or remove the line."
    if hidden := re.search(r":\s+(#\S+)", text[column:]):
        message = f'YAML reads `{hidden[1]}` as a comment, which leaves `{key}` empty. Write "{hidden[1]}".'
    elif re.search(r":\S", key):
        message = f"`{key}` has no value. Put a space after the colon."
    elif "{" in text:
        message = f"`{key}` has no value. Inside {{ }}, put quotes around any text that has a comma."
    return Fault(message, source.place(line, column))


def unreadable(source: Source, line: int, column: int, first_line: int, problem: str) -> Fault:
    """For a syntax error at this line and column, in something that began at `first_line`."""
    if fault := _overhanging_row(source, line):
        return fault
    for index in dict.fromkeys([line, line - 1, first_line]):
        text = source.line(index)
        indent = text[: len(text) - len(text.lstrip())]
        if odd := re.search("[^ ]", indent) if text.strip() or index == line else None:
            blank = "a tab" if odd.group() == "\t" else "a no-break or full-width space"
            return Fault(
                f"This line is indented with {blank}. Use plain spaces.", source.place(index, odd.start())
            )
        if found := _ODD_BLANK_AFTER_KEY.match(text):
            return Fault(_ODD_BLANK, source.place(index, found.start(1)))
        if text.startswith("```"):
            return Fault("This is a Markdown fence. Remove the ``` lines.", source.place(index, 0))
        if found := _FULL_WIDTH_KEY.match(text):
            return Fault(full_width_cure("：").strip(), source.place(index, found.start(1)))
        if found := _ROW_STARTS_WITH_MARK.search(text):
            return Fault(QUOTE_THE_ROW, source.place(index, found.start(1)))
        if found := re.search(r"\b(?:win|lose|if):\s*(!)", text):
            return Fault("Write `not` for `!`.", source.place(index, found.start(1)))
    if found := re.match(
        r"\s*(?:- +)*[\w-]+:(\S)", source.line(line - 1) if ": " in source.line(line) else ""
    ):
        return Fault("Put a space after this colon.", source.place(line - 1, found.start(1)))
    cure = "Check the indentation, and that each bracket and quote is closed."
    if "mapping values are not allowed" in problem:
        cure = "Check the indentation. Text that has `: ` in it needs quotes around it, or a `|` block."
    elif "expected ':'" in problem:
        line, column, cure = first_line, 0, "Write `key: value`, with a space after the colon."
    elif re.search(r""":\s+("[^"]*"|'[^']*')\s*[^\s,#}\]]""", source.line(line)):
        cure = (
            "A value that starts with a quote ends at the next one. Put the name first, or use a `|` block."
        )
    return Fault(f"This is not valid YAML: {problem}. {cure}", source.place(line, column))


def _overhanging_row(source: Source, line: int) -> Fault | None:
    """YAML takes a block's indentation from its first row, and ends it at any row that is indented less."""

    def indent(index: int) -> int:
        return len(source.line(index)) - len(source.line(index).lstrip(" "))

    for header in range(line - 1, -1, -1):
        if found := _BLOCK_HEADER.fullmatch(source.line(header)):
            rows = [index for index in range(header + 1, line + 1) if source.line(index).strip()]
            short = next((index for index in rows if indent(index) < indent(rows[0])), None)
            if short is not None and indent(short) > len(found[1]) and source.line(short).strip()[0] != "#":
                message = (
                    "The first row of this block is indented more than a later one, where YAML ends the "
                    "block. Start the first row furthest left: a row's leading blanks mean nothing."
                )
                return Fault(message, source.place(rows[0], indent(rows[0])))
            break
    return None
