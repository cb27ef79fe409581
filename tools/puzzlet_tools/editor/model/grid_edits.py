"""What can be done to any grid, whatever is on it: holes, size and areas."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from typing import Literal

import numpy as np

from puzzlet import limits
from puzzlet.definition.editing import EditError, get
from puzzlet.definition.editing.level_text import rules_in
from puzzlet.definition.editing.maps import table_of, tokens_of, with_tokens
from puzzlet.faults import Message
from puzzlet.grids import NO_CELL, Grid, GridError, Point, Tiling
from puzzlet.plugin import HOLE
from puzzlet.plugin.brushes import Brushes, Edit, Layer, Set
from puzzlet.plugin.rule import SettingPath
from puzzlet_tools.editor.model.placement import Landing, Placement
from puzzlet_tools.editor.model.rule_editor import RuleEditor

Edge = Literal["left", "right", "top", "bottom"]

_SHAPE = Layer(("shape",), "x", compact=True)


def _for_each_rule(rule_editor: RuleEditor, edits_of: Callable[[RuleEditor], Iterator[Edit]]) -> str:
    """Rules that share a board must all follow its change. Each is edited in the text that the last left."""
    text = rule_editor.revision.text
    for rule in rules_in(rule_editor.data):
        other = rule_editor.beside(rule, text)
        text = other.edited(edits_of(other))
    return text


def with_holes(rule_editor: RuleEditor, cells: Collection[int], cut: bool) -> str:
    """The text with these cells cut out of the board, or put back."""
    assert rule_editor.draft
    grid = rule_editor.draft.grid
    cells = {cell for cell in cells if grid.present[cell] == cut}
    if not cells:
        return rule_editor.revision.text
    if cut and len(cells) == len(grid.cells):
        raise EditError("A board needs at least one cell.")
    has_map = bool(
        rule_editor.layers
        and table_of(rule_editor.value(rule_editor.layers[0]), rule_editor.layers[0], grid.rows == 1)
    )

    def marked(value: object, layer: Layer) -> object:
        tokens = list(tokens_of(value, layer, grid))
        for cell in cells:
            tokens[cell] = HOLE if cut else layer.blank
        return with_tokens(value, layer, tokens, grid.columns)

    def edits(each: RuleEditor) -> Iterator[Edit]:
        if cut and each.brushes:
            yield from each.brushes.forget(cells)
        for layer in each.layers:
            if table_of(each.value(layer), layer, grid.rows == 1):
                yield Set(layer.path, marked(each.value(layer), layer))
        shape = get(rule_editor.data, ["grid", "shape"])
        if each.spot == rule_editor.spot and (shape or not has_map):
            yield Set(("shape",), marked(shape, _SHAPE), "grid")

    return _for_each_rule(rule_editor, edits)


def size_of(rule_editor: RuleEditor) -> tuple[int, int] | None:
    """As the text has it, which the canvas may not: a size on the way to another can be a fault."""
    if rule_editor.draft is None or rule_editor.draft.grid.tiling is None:
        return None
    grid = rule_editor.draft.grid
    if rule_editor.revision.game is None:
        size = get(rule_editor.data, ["grid", "size"])
        if isinstance(size, list) and len(size) == 2 and all(str(side).isdecimal() for side in size):
            return int(size[0]), int(size[1])
        for layer in rule_editor.layers[:1]:
            if table := table_of(rule_editor.value(layer), layer, grid.rows == 1):
                return table.columns, table.rows
    return grid.columns, grid.rows


def resized(rule_editor: RuleEditor, columns: int, rows: int) -> str:
    """The text with a board of this size. A1 stays where it is."""
    assert rule_editor.draft and rule_editor.draft.grid.tiling
    grid = rule_editor.draft.grid
    if min(columns, rows) < 1 or columns * rows > limits.CELLS:
        raise EditError(Message("A board has from 1 to {most} cells.", most=f"{limits.CELLS:,}"))
    removed = {cell for cell in grid.cells if cell % grid.columns >= columns or cell // grid.columns >= rows}

    def cropped(value: object, layer: Layer) -> object:
        table = table_of(value, layer, grid.rows == 1)
        if table is None:
            return value
        tokens = [layer.blank] * (columns * rows)
        kept = min(columns, table.columns)
        for row in range(min(rows, table.rows)):
            start = row * table.columns
            tokens[row * columns : row * columns + kept] = table.tokens[start : start + kept]
        if layer.uniform and isinstance(value, list) and table.rows == 1 and rows > 1:
            value = None  # A list of tokens can only be one row.
        return with_tokens(value, layer, tokens, columns)

    def edits(each: RuleEditor) -> Iterator[Edit]:
        if removed and each.brushes:
            yield from each.brushes.forget(removed)
        yield from (Set(layer.path, cropped(each.value(layer), layer)) for layer in each.layers)
        if each.spot == rule_editor.spot:
            yield Set(("shape",), cropped(get(rule_editor.data, ["grid", "shape"]), _SHAPE), "grid")
            yield from _sized(each, columns, rows)

    return _for_each_rule(rule_editor, edits)


def resized_at(rule_editor: RuleEditor, edge: Edge, step: int) -> str:
    """The text with a line of cells added at an edge or, for a step of -1, taken off."""
    size = size_of(rule_editor)
    assert size and rule_editor.draft and rule_editor.draft.grid.tiling
    grid, is_across = rule_editor.draft.grid, edge in ("left", "right")
    if edge in ("left", "top"):
        # Less than a whole repeat, such as one row of hexagons, would change who is next to whom.
        step *= rule_editor.draft.grid.tiling.repeat[not is_across]
    across, down = (step, 0) if is_across else (0, step)
    columns, rows = size[0] + across, size[1] + down
    if edge in ("right", "bottom") or min(columns, rows) < 1:
        return resized(rule_editor, columns, rows)
    places = ((cell, cell % grid.columns + across, cell // grid.columns + down) for cell in range(grid.count))
    placement = {
        cell: Landing(row * columns + column, ()) for cell, column, row in places if min(column, row) >= 0
    }
    return _rearranged(rule_editor, placement, (columns, rows), ())


def with_cells_moved(rule_editor: RuleEditor, placement: Placement, locked: Collection[SettingPath]) -> str:
    """The text with some cells moved over others, holes too. Where they were is blank. Locked layers stay."""
    assert rule_editor.draft
    grid, covered = rule_editor.draft.grid, {each.cell for each in placement.values()}
    staying = {cell: Landing(cell, ()) for cell in range(grid.count) if cell not in covered}
    return _rearranged(rule_editor, staying | placement, (grid.columns, grid.rows), locked)


def _rearranged(
    rule_editor: RuleEditor, placement: Placement, size: tuple[int, int], locked: Collection[SettingPath]
) -> str:
    assert rule_editor.draft and rule_editor.draft.grid.tiling
    old, (columns, rows) = rule_editor.draft.grid, size
    places = [placement[cell].cell if cell in placement else NO_CELL for cell in range(old.count)]
    present = np.ones(columns * rows, np.bool_)
    present[[each.cell for each in placement.values()]] = old.present[list(placement)]
    try:
        grid = Grid(old.tiling, columns, rows, present=present, wrap=old.wrap, skew=old.skew)
    except GridError as error:
        raise EditError(str(error)) from None

    def laid_out(value: object, layer: Layer, brushes: Brushes | None) -> object:
        if table_of(value, layer, old.rows == 1) is None:
            return value
        before, tokens = tokens_of(value, layer, old), [layer.blank] * grid.count
        for cell, to in placement.items():
            is_turned = brushes and to.sides and before[cell] != HOLE
            tokens[to.cell] = (
                brushes.turned(layer, before[cell], to.sides) if brushes and is_turned else before[cell]
            )
        if layer.path in locked:
            tokens = [layer.blank if token == HOLE else token for token in before]
        tokens = [token if here else HOLE for token, here in zip(tokens, present.tolist(), strict=True)]
        return with_tokens(
            None if isinstance(value, list) and old.rows < rows else value, layer, tokens, columns
        )

    def edits(each: RuleEditor) -> Iterator[Edit]:
        yield from each.brushes.moved(places, grid) if each.brushes else ()
        yield from (
            Set(layer.path, laid_out(each.value(layer), layer, each.brushes)) for layer in each.layers
        )
        if each.spot == rule_editor.spot:
            shape = get(rule_editor.data, ["grid", "shape"])
            yield Set(("shape",), laid_out(shape, _SHAPE, None), "grid")
            yield from _sized(each, columns, rows) if size != (old.columns, old.rows) else ()

    return _for_each_rule(rule_editor, edits)


def _sized(rule_editor: RuleEditor, columns: int, rows: int) -> Iterator[Edit]:
    """`size` is written where it already is, and where no map shows it."""
    assert rule_editor.draft and rule_editor.draft.grid.tiling
    grid, written = rule_editor.draft.grid, rule_editor.data.get("grid", {})
    has_map = any(table_of(rule_editor.value(each), each, grid.rows == 1) for each in rule_editor.layers[:1])
    if written.get("size") or not (has_map or written.get("shape")):
        yield Set(("size",), columns if rule_editor.draft.grid.tiling.one_row else [columns, rows], "grid")


def retyped(rule_editor: RuleEditor, tiling: Tiling) -> str:
    """The text with another type of grid. A board that becomes a line keeps its first row."""
    size, edits = size_of(rule_editor), [Set(("type",), tiling.name, "grid")]
    if (
        size
        and rule_editor.draft
        and rule_editor.draft.grid.tiling
        and tiling.one_row != rule_editor.draft.grid.tiling.one_row
    ):
        rule_editor = _loaded_if_possible(rule_editor, resized(rule_editor, size[0], 1))
        if get(rule_editor.data, ["grid", "size"]):
            edits.append(Set(("size",), size[0] if tiling.one_row else [size[0], 1], "grid"))
    if rule_editor.draft and rule_editor.revision.game:
        old = rule_editor.draft.grid
        try:
            new = Grid(tiling, old.columns, old.rows, present=old.present, wrap=old.wrap)
        except GridError as error:
            raise EditError(Message("{fault} Resize it or turn off Wrap first.", fault=error)) from None
        text = _for_each_rule(
            rule_editor, lambda each: iter(each.brushes.regridded(new) if each.brushes else ())
        )
        rule_editor = rule_editor.beside(str(rule_editor.spot.rule), text)
    return rule_editor.edited([*edits, Set(("tiling",), None, "grid")])


def _loaded_if_possible(rule_editor: RuleEditor, text: str) -> RuleEditor:
    with suppress(EditError):
        return rule_editor.on(text)
    return rule_editor.beside(str(rule_editor.spot.rule), text)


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
    """The side of a cell whose middle is nearest to a point."""
    corners = grid.outline(cell)
    middles = (corners + np.roll(corners, -1, axis=0)) / 2
    return int(np.argmin(((middles - point) ** 2).sum(axis=1)))
