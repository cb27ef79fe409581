"""Between a file's text and a text box, which knows only one kind of line end and no byte order mark."""

import re

from puzzlet.definition.editing.spans import BOM

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_UNSHOWABLE = re.compile("[\0\ud800-\udfff]")


def showable(text: str) -> str:
    """A file's text as a text box can hold it."""
    return _UNSHOWABLE.sub("\ufffd", text.removeprefix(BOM)).replace("\r\n", "\n").replace("\r", "\n")


def retyped(old: str, typed: str) -> str:
    """`old`, with only the lines changed that differ in `typed`, which began as `showable(old)`."""
    lines, new = _LINE.findall(old.removeprefix(BOM)), _LINE.findall(typed)
    newline = next((ending for line in lines if (ending := line[len(line.rstrip("\r\n")) :])), "\n")
    same = min(len(lines), len(new))
    head = next((at for at in range(same) if showable(lines[at]) != new[at]), same)
    tail = next((at for at in range(same - head) if showable(lines[~at]) != new[~at]), same - head)
    raw = {showable(line): line for line in lines[head : len(lines) - tail]}
    middle = [raw.get(line) or line.replace("\n", newline) for line in new[head : len(new) - tail]]
    return BOM * old.startswith(BOM) + "".join([*lines[:head], *middle, *lines[len(lines) - tail :]])
