"""Writing tokens into a map, in the layout that it already has."""

import re
from collections.abc import Sequence
from typing import Any

from puzzlet.definition.editing.spans import EditError
from puzzlet.faults import Message, PuzzleError
from puzzlet.grids import Grid
from puzzlet.plugin import HOLE, Table, write_map
from puzzlet.plugin.brushes import Layer

_TOKEN = re.compile(r"\S+")


def table_of(value: Any, layer: Layer, one_row: bool) -> Table | None:
    """A setting's map, of whatever size it has. None if it is left out, or is one token for all cells."""
    try:
        return layer.table(value, one_row)
    except (PuzzleError, ValueError):
        raise EditError(
            Message("The map `{name}` cannot be read. Mend it in the YAML first.", name=layer.path[-1])
        ) from None


def tokens_of(value: Any, layer: Layer, grid: Grid) -> list[str]:
    """A token for each cell, for a change to be made to. A map that does not fit is never painted over."""
    table = table_of(value, layer, grid.rows == 1)
    if table is None:
        return [str(value or layer.blank) if present else HOLE for present in grid.present.tolist()]
    if (table.columns, table.rows) != (grid.columns, grid.rows):
        raise EditError(
            Message("The map `{name}` does not fit the board. Mend the problems first.", name=layer.path[-1])
        )
    return table.tokens


def with_tokens(value: Any, layer: Layer, tokens: Sequence[str], columns: int) -> Any:
    """The setting `value`, changed to hold these tokens. The size may be another."""
    rows = [list(tokens[start : start + columns]) for start in range(0, len(tokens), columns)]
    if layer.is_one_for_all(value):
        if set(tokens) - {HOLE} == {value}:
            return value
        value = None
    is_row_of_items = isinstance(value, list) and (len(value) > 1 or columns == 1)
    if layer.uniform and len(rows) == 1 and (value is None or is_row_of_items):
        return rows[0]
    if not isinstance(value, str | list) or not value:
        return write_map(tokens, columns)
    lines = value.rstrip("\n").split("\n") if isinstance(value, str) else [str(each) for each in value]
    places = [at for at, line in enumerate(lines) if line.strip()]
    written = _rows([lines[at] for at in places], rows, layer.compact)
    for at, line in zip(places, written, strict=False):
        lines[at] = line
    lines = lines[: places[len(rows)]] if len(rows) < len(places) else lines + written[len(places) :]
    if isinstance(value, list):
        return lines
    return "\n".join(lines) + "\n" * (value.endswith("\n") or len(lines) > 1)


def _rows(old: list[str], rows: list[list[str]], compact: bool) -> list[str]:
    # Rows of hexagons are often indented in turn, so new rows follow the one two above.
    indents = [line[: len(line) - len(line.lstrip())] for line in old] or [""]
    while len(indents) < len(rows):
        indents.append(indents[-2:][0])
    bare = [line.strip() for line in old]
    by_character = compact and bool(bare) and not any(len(line.split(None, 1)) > 1 for line in bare)
    by_character = by_character and all(len(token) == 1 for row in rows for token in row)
    differs = [
        at >= len(old) or (list(bare[at]) if by_character else bare[at].split()) != row
        for at, row in enumerate(rows)
    ]
    if by_character:
        return [indents[at] + "".join(row) if differs[at] else old[at] for at, row in enumerate(rows)]
    if old and len(old[0].split()) == len(rows[0]):
        # A row that has not changed is touched only to keep columns in line that were.
        models = list(old)
        while len(models) < len(rows):
            models.append(models[-2:][0])
        kept = [_in_place(models[at], row) if differs[at] else old[at] for at, row in enumerate(rows)]
        stays_in_line = all(
            _starts(kept[at]) == _starts(models[at]) for at in range(len(rows)) if differs[at]
        )
        if stays_in_line or len(set(map(_starts, old))) > 1:
            return kept
    lined_up = write_map([token for row in rows for token in row], len(rows[0])).splitlines()
    return [indent + line for indent, line in zip(indents, lined_up, strict=False)]


def _starts(line: str) -> tuple[int, ...]:
    return tuple(token.start() for token in _TOKEN.finditer(line.strip()))


def _in_place(line: str, row: list[str]) -> str:
    """Each token where the old one was, as far as the one before leaves room."""
    found = list(_TOKEN.finditer(line))
    if len(found) != len(row):
        return " ".join(row)
    result, end = "", 0
    for old, token in zip(found, row, strict=True):
        gap = line[end : old.start()]
        result += gap if gap.strip(" ") or not end else " " * max(1, old.start() - len(result))
        result, end = result + token, old.end()
    return result + line[end:]
