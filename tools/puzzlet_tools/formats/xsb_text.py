"""Finding the boards in a Sokoban file, and the titles and notes that go with each."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from puzzlet.faults import quoted
from puzzlet_rules.pattern_rewrite.rule import MOST_CELLS
from puzzlet_tools.formats import ImportText

MOST_LEVELS = 5_000
_SPELLINGS = str.maketrans("-_\xa0pPbB", "   @+$*")
_SIGNS = r"-_\xa0 #@+$*.pPbB"
_ROW = re.compile(rf"[{_SIGNS}0-9()|]*[{_SIGNS})|]")
_NOTE = re.compile(r"[;\s]*(title|collection|author|comment)\s*:(.*)", re.IGNORECASE)
_COMMENT_BLOCK = re.compile(
    r"^comment:[ \t]*$(?=\s)(?:(?!^comment:).){0,20000}?^comment[-_]end:?",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


class _Line(NamedTuple):
    offset: int
    text: str
    is_row: bool


@dataclass
class Drawing:
    """One board, with `#`, `@`, `+`, `$`, `*`, `.` and blanks alone."""

    rows: list[str] = field(default_factory=list)
    starts: list[tuple[int, int]] = field(default_factory=list)
    """For each row, its offset in the text and how long it is there."""
    notes: dict[str, str] = field(default_factory=dict)

    def offset(self, x: int, y: int) -> int:
        """About where a cell is written."""
        return self.starts[y][0] + min(x, self.starts[y][1] - 1)


def split(source: ImportText) -> tuple[list[Drawing], dict[str, str]]:
    """The boards, and the notes about them all."""
    drawings: list[Drawing] = []
    between: list[list[str]] = [[]]
    for is_row, group in groupby(_lines(source), lambda line: line.is_row):
        lines = list(group)
        if not is_row:
            between[-1] += [line.text for line in lines]
        elif any(sign in line.text for line in lines for sign in "@+$*.pPbB"):
            if len(drawings) == MOST_LEVELS:
                raise source.fault(lines[0].offset, f"A collection may have at most {MOST_LEVELS:,} levels.")
            drawings.append(_drawing(source, lines))
            between.append([])
    if not drawings:
        raise source.fault(0, "There is no Sokoban board here. Its rows look like `#@$.#`.")
    return drawings, _share_notes(drawings, between)


def _lines(source: ImportText) -> list[_Line]:
    text = re.sub("\r(?!\n)", "\n", source.text).replace("\r", " ")
    # A block of comment may draw boards of its own. It becomes one line, of the same length.
    text = _COMMENT_BLOCK.sub(
        lambda block: re.sub(r"(?i)\n|comment[-_]end:?$", lambda part: " " * len(part[0]), block[0]), text
    )
    lines = []
    for found in re.finditer(r"(?m)^.*$", text):
        row = found[0].partition(";")[0].rstrip()
        is_row = bool(_ROW.fullmatch(row.lstrip("\t")) and "#" in row) and not re.match(
            r"#\d+[ .)]", row.lstrip()
        )
        lines.append(_Line(found.start(), row if is_row else found[0], is_row))
    for index, line in enumerate(lines):
        beside = any(each.is_row for each in lines[max(index - 1, 0) : index + 2])
        if not line.is_row and beside and re.fullmatch(r"[-_\s]*#.*#\s*", line.text):
            wrong = re.compile(rf"[^{_SIGNS}]").search(line.text, len(line.text) - len(line.text.lstrip()))
            sign = "a tab" if wrong and wrong[0] == "\t" else quoted(wrong[0] if wrong else line.text)
            message = f"A row has only `#@+$*.`, and blanks or `-` for floor, not {sign}."
            raise source.fault(line.offset + (wrong.start() if wrong else 0), message)
    return lines


def _drawing(source: ImportText, lines: list[_Line]) -> Drawing:
    drawing, cells = Drawing(), 0
    indents = {len(line.text) - len(line.text.lstrip("\t")) for line in lines}
    if len(indents) > 1:
        raise source.fault(
            lines[0].offset, "Tabs leave it unclear how these rows line up. Write blanks or `-`."
        )
    for line in lines:
        for row in _expanded(source, line).strip("|").split("|"):
            drawing.rows.append(row.translate(_SPELLINGS).rstrip())
            drawing.starts.append((line.offset, len(line.text)))
            cells = max(cells, len(row.strip()))
            if cells * len(drawing.rows) > MOST_CELLS:
                raise source.fault(line.offset, f"This level is too large: at most {MOST_CELLS:,} cells.")
    return drawing


def _expanded(source: ImportText, line: _Line) -> str:
    """A row with its run lengths written out: `3#` is `###`, and `2(#-)` is `#-#-`."""
    groups, counts = [""], []
    for found in re.finditer(r"([0-9]*)([^0-9\t])", line.text):
        count = int(found[1][:6] or 1)
        if found[2] == "(":
            groups.append("")
            counts.append(count)
            continue
        if found[2] == ")" and not counts:
            raise source.fault(line.offset + found.start(), "This `)` closes no `(`.")
        part, count = (groups.pop(), counts.pop()) if found[2] == ")" else (found[2], count)
        if len(groups[-1]) + len(part) * count > 2 * MOST_CELLS or len(groups) > 9:
            raise source.fault(
                line.offset + found.start(), f"This level is too large: at most {MOST_CELLS:,} cells."
            )
        groups[-1] += part * count
    if counts:
        raise source.fault(line.offset + line.text.rindex("("), "This `(` is never closed.")
    return groups[0]


def _keyed(lines: list[str]) -> dict[str, str]:
    """The values of lines such as `Title: …`. The last of a key counts."""
    found = (note for line in lines if (note := _NOTE.match(line)))
    return {note[1].lower(): " ".join(note[2].split()) for note in found if note[2].strip()}


def _plain(lines: list[str]) -> list[str]:
    """The lines that could be a title."""
    stripped = (line.strip().lstrip(";").strip().strip("'\"") for line in lines)
    return [line for line in stripped if re.search(r"\w", line) and not re.match(r"[\w -]+:(\s|$)|```", line)]


def _share_notes(drawings: list[Drawing], between: list[list[str]]) -> dict[str, str]:
    """Some files write notes over each board and some under it. The ends of the file tell which."""
    keyed, plain = [*map(_keyed, between)], [*map(_plain, between)]
    keys_follow = bool(keyed[-1])
    titles_follow = bool(plain[-1]) and not plain[0]
    for number, drawing in enumerate(drawings):
        titles = plain[number + 1][:1] if titles_follow else plain[number][-1:]
        # Words over the first board alone are about the collection.
        if titles and (number or titles_follow or len(drawings) == 1 or plain[1]):
            drawing.notes["title"] = f"Level {titles[0]}" if titles[0].isdecimal() else titles[0]
        is_header = not number and not keys_follow and len(drawings) > 1 and not keyed[1]
        drawing.notes |= {} if is_header else keyed[number + keys_follow]
    is_first_levels = not keys_follow and len(drawings) > 1 and keyed[1]
    about = {} if is_first_levels else keyed[0]
    header = plain[0][:-1] if len(drawings) == 1 or plain[1] else plain[0]
    name = keyed[0].get("collection") or about.get("title") or next(iter(header), "")
    if len(drawings) == 1:
        drawings[0].notes = about | drawings[0].notes
    return about | {"title": name}
