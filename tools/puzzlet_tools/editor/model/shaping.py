"""What can be done to any grid, whatever is on it: holes, size and areas."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress

import numpy as np

from puzzlet import limits
from puzzlet.grids import Grid, GridError, Point, Tiling
from puzzlet.plugin import HOLE
from puzzlet.plugin.brushes import Edit, Layer, Set
from puzzlet_tools.editor.model.easel import Easel
from puzzlet_tools.editor.model.sketch import rules_in
from puzzlet_tools.editor.text.maps import table_of, tokens_of, with_tokens
from puzzlet_tools.editor.text.outline import EditError
from puzzlet_tools.editor.text.values import get

_SHAPE = Layer(("shape",), "x", compact=True)


def _for_each_rule(easel: Easel, edits_of: Callable[[Easel], Iterator[Edit]]) -> str:
    """Rules that share a board must all follow its change. Each is edited in the text that the last left."""
    text = easel.sketch.text
    for rule in rules_in(easel.data):
        other = easel.beside(rule, text)
        text = other.edited(edits_of(other))
    return text


def with_holes(easel: Easel, cells: Collection[int], cut: bool) -> str:
    """The text with these cells cut out of the board, or put back."""
    assert easel.draft
    grid = easel.draft.grid
    cells = {cell for cell in cells if grid.present[cell] == cut}
    if not cells:
        return easel.sketch.text
    if cut and len(cells) == len(grid.cells):
        raise EditError("A board needs at least one cell.")
    has_map = bool(easel.layers and table_of(easel.value(easel.layers[0]), easel.layers[0], grid.rows == 1))

    def marked(value: object, layer: Layer) -> object:
        tokens = list(tokens_of(value, layer, grid))
        for cell in cells:
            tokens[cell] = HOLE if cut else layer.blank
        return with_tokens(value, layer, tokens, grid.columns)

    def edits(each: Easel) -> Iterator[Edit]:
        if cut and each.brushes:
            yield from each.brushes.forget(cells)
        for layer in each.layers:
            if table_of(each.value(layer), layer, grid.rows == 1):
                yield Set(layer.path, marked(each.value(layer), layer))
        shape = get(easel.data, ["grid", "shape"])
        if each.spot == easel.spot and (shape or not has_map):
            yield Set(("shape",), marked(shape, _SHAPE), "grid")

    return _for_each_rule(easel, edits)


def size_of(easel: Easel) -> tuple[int, int] | None:
    """As the text has it, which the canvas may not: a size on the way to another can be a fault."""
    if easel.draft is None or easel.draft.grid.tiling is None:
        return None
    grid = easel.draft.grid
    if easel.sketch.game is None:
        size = get(easel.data, ["grid", "size"])
        if isinstance(size, list) and len(size) == 2 and all(str(side).isdecimal() for side in size):
            return int(size[0]), int(size[1])
        for layer in easel.layers[:1]:
            if table := table_of(easel.value(layer), layer, grid.rows == 1):
                return table.columns, table.rows
    return grid.columns, grid.rows


def resized(easel: Easel, columns: int, rows: int) -> str:
    """The text with a board of this size. A1 stays where it is."""
    assert easel.draft and easel.draft.grid.tiling
    grid, one_row = easel.draft.grid, easel.draft.grid.tiling.one_row
    if min(columns, rows) < 1 or columns * rows > limits.CELLS:
        raise EditError(f"A board has from 1 to {limits.CELLS:,} cells.")
    removed = {cell for cell in grid.cells if cell % grid.columns >= columns or cell // grid.columns >= rows}
    maps = []

    def cropped(value: object, layer: Layer) -> object:
        table = table_of(value, layer, grid.rows == 1)
        if table is None:
            return value
        maps.append(layer)
        tokens = [layer.blank] * (columns * rows)
        kept = min(columns, table.columns)
        for row in range(min(rows, table.rows)):
            start = row * table.columns
            tokens[row * columns : row * columns + kept] = table.tokens[start : start + kept]
        if layer.uniform and isinstance(value, list) and table.rows == 1 and rows > 1:
            value = None  # A list of tokens can only be one row.
        return with_tokens(value, layer, tokens, columns)

    def edits(each: Easel) -> Iterator[Edit]:
        if removed and each.brushes:
            yield from each.brushes.forget(removed)
        yield from (Set(layer.path, cropped(each.value(layer), layer)) for layer in each.layers)
        if each.spot == easel.spot:
            yield Set(("shape",), cropped(get(easel.data, ["grid", "shape"]), _SHAPE), "grid")
            if get(easel.data, ["grid", "size"]) or not {_SHAPE, *each.layers[:1]} & set(maps):
                yield Set(("size",), columns if one_row else [columns, rows], "grid")

    return _for_each_rule(easel, edits)


def retyped(easel: Easel, tiling: Tiling) -> str:
    """The text with another type of grid. A board that becomes a line keeps its first row."""
    size, edits = size_of(easel), [Set(("type",), tiling.name, "grid")]
    if size and easel.draft and easel.draft.grid.tiling and tiling.one_row != easel.draft.grid.tiling.one_row:
        easel = _loaded_if_possible(easel, resized(easel, size[0], 1))
        if get(easel.data, ["grid", "size"]):
            edits.append(Set(("size",), size[0] if tiling.one_row else [size[0], 1], "grid"))
    if easel.draft and easel.sketch.game:
        old = easel.draft.grid
        try:
            new = Grid(tiling, old.columns, old.rows, present=old.present, wrap=old.wrap)
        except GridError as error:
            raise EditError(f"{error} Resize it or turn off Wrap first.") from None
        text = _for_each_rule(easel, lambda each: iter(each.brushes.regridded(new) if each.brushes else ()))
        easel = easel.beside(str(easel.spot.rule), text)
    return easel.edited([*edits, Set(("tiling",), None, "grid")])


def _loaded_if_possible(easel: Easel, text: str) -> Easel:
    with suppress(EditError):
        return easel.on(text)
    return easel.beside(str(easel.spot.rule), text)


def rectangle(grid: Grid, first: int, last: int) -> list[int]:
    """With its holes."""
    (top, bottom), (left, right) = map(
        sorted, zip(*(divmod(at, grid.columns) for at in (first, last)), strict=True)
    )
    return [
        row * grid.columns + column for row in range(top, bottom + 1) for column in range(left, right + 1)
    ]


def flood(grid: Grid, tokens: Sequence[str], start: int) -> list[int]:
    """The cells that have the token of `start`, and touch it through each other."""
    found, seen, neighbours = [start], {start, -1}, grid.neighbours.tolist()
    for cell in found:
        for other in neighbours[cell]:
            if other not in seen and tokens[other] == tokens[start]:
                seen.add(other)
                found.append(other)
    return found


def between(grid: Grid, first: int, last: int) -> list[int]:
    """A way from one cell to another, each step to a neighbour, without the first. It jumps only holes."""
    way, goal = [first], grid.centres[last]

    def distance(cell: int) -> float:
        return float(np.hypot(*(grid.centres[cell] - goal)))

    while way[-1] != last:
        onward = [int(cell) for cell in grid.neighbours[way[-1]][~grid.seams[way[-1]]] if cell >= 0]
        nearer = [cell for cell in onward if distance(cell) < distance(way[-1])]
        way.append(min(nearer, key=distance, default=last))
    return way[1:]


def nearest_side(grid: Grid, cell: int, point: Point) -> int:
    corners = grid.outline(cell)
    middles = (corners + np.roll(corners, -1, axis=0)) / 2
    return int(np.argmin(((middles - point) ** 2).sum(axis=1)))
