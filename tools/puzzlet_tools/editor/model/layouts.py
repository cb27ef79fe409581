"""Changes to a `layout`: a map of names, in which each name covers one rectangle."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeVar

from puzzlet.definition.editing import get
from puzzlet.definition.editing.level_text import names_in, rules_in
from puzzlet.definition.screen import GAPS, OWN_BOARD
from puzzlet.plugin import write_map
from puzzlet.plugin.brushes import Edit, Set
from puzzlet.stage.kit import Rect

Cells = list[list[str]]
Side = Literal["left", "right", "top", "bottom"]
Shape = Literal["wide", "tall"]

Item = TypeVar("Item")

_BOARD_ROWS, _PICTURE_ROWS = 6, 3
_TRACED_COLUMNS, _TRACED_ROWS = 5, 9


def items_in(data: Mapping[str, Any]) -> dict[str, str]:
    """All that a node shows, each with the key that it is under: `parts`, `children`, or none for its board."""
    own = {OWN_BOARD: ""} if rules_in(data) else {}
    return {name: key for key in ("parts", "children") for name in names_in(data, key)} | own


def cells_in(data: Mapping[str, Any], shape: Shape) -> Cells:
    """A node's layout for one shape of screen. It is empty if the node has none."""
    layout = data.get("layout")
    written = (
        layout.get(shape) or next(filter(None, layout.values()), "") if isinstance(layout, dict) else layout
    )
    return [
        line.split()
        for line in (written if isinstance(written, list) else str(written or "").split("\n"))
        if line.strip()
    ]


def traced(rects: Mapping[str, Rect], columns: int = _TRACED_COLUMNS, rows: int = _TRACED_ROWS) -> Cells:
    """A layout of about this size that looks like things as they lie now."""
    groups, is_across = _groups(rects, across=True), True
    if len(groups) < 2:
        groups, is_across = _groups(rects, across=False), False
    if len(groups) < 2:
        return [[name] for name in rects]
    spans = [[_span(rect, is_across) for rect in group.values()] for group in groups]
    sizes = [max(end for _, end in each) - min(start for start, _ in each) for each in spans]
    shares = [max(1, round((columns if is_across else rows) * size / sum(sizes))) for size in sizes]
    inner = [
        _transposed(traced(group, share, rows)) if is_across else traced(group, columns, share)
        for group, share in zip(groups, shares, strict=True)
    ]
    width = max(len(cells[0]) for cells in inner)
    lines = [
        _spread(line, width)
        for cells, share in zip(inner, shares, strict=True)
        for line in _spread(cells, max(len(cells), share))
    ]
    return _transposed(lines) if is_across else lines


def _span(rect: Rect, across: bool) -> tuple[float, float]:
    return (rect.left, rect.right) if across else (-rect.top, -rect.bottom)


def _groups(rects: Mapping[str, Rect], *, across: bool) -> list[dict[str, Rect]]:
    """The things, parted wherever a straight line passes between them."""
    groups: list[dict[str, Rect]] = []
    reach = -math.inf
    for name, rect in sorted(rects.items(), key=lambda item: _span(item[1], across)):
        start, end = _span(rect, across)
        groups += [{}] * (start >= reach - 1)
        groups[-1][name], reach = rect, max(reach, end)
    return groups


def _spread(items: Sequence[Item], count: int) -> list[Item]:
    return [items[at * len(items) // count] for at in range(count)]


def rows_for(data: Mapping[str, Any], name: str) -> int:
    """How many rows something new is given."""
    part = get(data, ["parts", name])
    return _BOARD_ROWS if part is None else _PICTURE_ROWS if part.keys() <= {"type", "image", "at"} else 1


def _text(cells: Cells) -> str | None:
    return write_map([name for row in cells for name in row], len(cells[0])) if cells else None


def writing(wide: Cells, tall: Cells) -> Edit:
    """The edit that gives a node these layouts: one map if they are alike."""
    return Set(
        ("layout",), _text(wide) if wide == tall else {"wide": _text(wide), "tall": _text(tall)}, "puzzle"
    )


def changing_all(data: Mapping[str, Any], change: Callable[[Cells], Cells]) -> list[Edit]:
    """The edits that make one change to every layout that a node has."""
    layout = data.get("layout")
    if not isinstance(layout, dict):
        return [Set(("layout",), _text(change(cells_in(data, "wide"))), "puzzle")] if layout else []
    maps = {shape: _text(change(cells_in(data, shape))) for shape in layout}
    return [Set(("layout",), maps if all(maps.values()) else None, "puzzle")]


def _transposed(cells: Sequence[Sequence[str]]) -> Cells:
    return [list(column) for column in zip(*cells, strict=False)]


def _rows_of(cells: Cells, name: str) -> list[int]:
    return [at for at, row in enumerate(cells) if name in row]


def swapped(one: str, other: str, cells: Cells) -> Cells:
    """With two names in each other's places."""
    return [[{one: other, other: one}.get(name, name) for name in row] for row in cells]


def without(name: str, cells: Cells) -> Cells:
    """Lines that were there only for it go. Elsewhere it leaves a gap."""
    for _ in range(2):
        kept: Cells = []
        for at, row in enumerate(cells):
            others = set(row) - {name, *GAPS}
            rest = [*kept, *cells[at + 1 :]]
            stretches = all(any(other in each and name not in each for each in rest) for other in others)
            kept += [] if name in row and stretches else [row]
        cells = _transposed(kept)
    return [[GAPS[0] if each == name else each for each in row] for row in cells]


def inserted(name: str, target: str | None, side: Side, lines: int, cells: Cells) -> Cells:
    """With a name on some new lines along one side of another, or with None of the whole layout."""
    if not cells:
        return [[name]]
    if side in ("left", "right"):
        return _transposed(
            inserted(name, target, "top" if side == "left" else "bottom", lines, _transposed(cells))
        )
    rows = _rows_of(cells, target or "") or range(len(cells))
    edge = rows[0] if side == "top" else rows[-1]
    new = [name if each == target or target not in cells[edge] else each for each in cells[edge]]
    at = edge + (side == "bottom")
    return [*cells[:at], *[new] * lines, *cells[at:]]


def span(name: str, cells: Cells, *, across: bool) -> int:
    """How many columns, or rows, a name covers."""
    return len(_rows_of(_transposed(cells) if across else cells, name))


def stretched(name: str, step: int, cells: Cells, *, across: bool) -> Cells:
    """With one line more for a name or, for a step of -1, a smaller share of them."""
    if across:
        return _transposed(stretched(name, step, _transposed(cells), across=False))
    rows = _rows_of(cells, name)
    if step > 0 and rows:
        return [*cells[: rows[-1]], cells[rows[-1]], *cells[rows[-1] :]]
    spare = next(
        (at for at in rows if all(len(_rows_of(cells, each)) > 1 for each in set(cells[at]) - {*GAPS})), None
    )
    if spare is not None:
        return [*cells[:spare], *cells[spare + 1 :]]
    return (
        [row for at, row in enumerate(cells) for _ in range(1 if at in rows else 2)]
        if len(cells) < 24
        else cells
    )
