"""Changes to a `layout`: a map of names, in which each name covers one rectangle."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from puzzlet.definition.editing import get
from puzzlet.definition.editing.level_text import names_in, rules_in
from puzzlet.definition.screen import GAPS, OWN_BOARD
from puzzlet.plugin import write_map
from puzzlet.plugin.brushes import Edit, Set

Cells = list[list[str]]
Side = Literal["left", "right", "top", "bottom"]
Shape = Literal["wide", "tall"]

_BOARD_ROWS, _PICTURE_ROWS = 6, 3


def items_in(data: Mapping[str, Any]) -> dict[str, str]:
    """All that a node shows, each with the key that it is under: `parts`, `children`, or none for its board."""
    own = {OWN_BOARD: ""} if rules_in(data) else {}
    return {name: key for key in ("parts", "children") for name in names_in(data, key)} | own


def cells_in(data: Mapping[str, Any], shape: Shape) -> Cells:
    """A node's layout for one shape of screen. Without one: a row for each part, over the boards."""
    if written := _written(data, shape):
        return [
            line.split()
            for line in (written if isinstance(written, list) else str(written).split("\n"))
            if line.strip()
        ]
    items = {name: key for name, key in items_in(data).items() if get(data, [key, name, "at"]) is None}
    boards = [name for name, key in items.items() if key != "parts"]
    columns = [[name] for name in boards] if shape == "tall" else [boards] * bool(boards)
    width = len(columns[0]) if columns else 1
    parts = [
        [name] * width for name, key in items.items() if key == "parts" for _ in range(rows_for(data, name))
    ]
    return parts + [list(row) for row in columns for _ in range(_BOARD_ROWS)]


def rows_for(data: Mapping[str, Any], name: str) -> int:
    """How many rows something new is given."""
    part = get(data, ["parts", name])
    return _BOARD_ROWS if part is None else _PICTURE_ROWS if part.keys() <= {"type", "image", "at"} else 1


def _written(data: Mapping[str, Any], shape: Shape) -> Any:
    layout = data.get("layout")
    return (
        layout.get(shape) or next(filter(None, layout.values()), None) if isinstance(layout, dict) else layout
    )


def _text(cells: Cells) -> str | None:
    return write_map([name for row in cells for name in row], len(cells[0])) if cells else None


def writing(data: Mapping[str, Any], shape: Shape, cells: Cells) -> list[Edit]:
    """The edits that give one shape of screen this layout. One map serves both until the tall one is changed."""
    if shape == "wide" and not isinstance(data.get("layout"), dict):
        return [Set(("layout",), _text(cells), "puzzle")]
    maps = {each: _text(cells if each == shape else cells_in(data, each)) for each in ("wide", "tall")}
    return [Set(("layout",), maps if cells else None, "puzzle")]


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
