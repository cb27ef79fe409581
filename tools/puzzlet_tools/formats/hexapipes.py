"""A hexapipes board, as JSON: `{"grid", "width", "height", "wrap", "tiles"}`."""

import json
import re
from typing import Any

import numpy as np

from puzzlet import limits
from puzzlet.faults import quoted, suggest
from puzzlet.grids import NO_CELL, Grid
from puzzlet.grids.torus import Seams
from puzzlet.plugin import HOLE
from puzzlet_tools.formats import ExportBoard, ImportText, wires
from puzzlet_tools.formats.hexapipes_layouts import LAYOUTS, Indices, Layout, Size

RULE = wires.RULE

_LEAST_SIDE = 2
"""Hexapipes refuses a file with a smaller `width` or `height`."""
_NAMES = {"line": "square"} | {layout.grid_type: name for name, layout in LAYOUTS.items()}


def _offset(source: ImportText, key: str, item: int = 0) -> int:
    """Where a key's value starts or, in a list of numbers, one of its items."""
    found = re.search(rf'"{key}"\s*:[\s\[]*', source.text)
    start = found.end() if found else 0
    return start + sum(len(each) + 1 for each in source.text[start:].split(",", item)[:item])


def _parse(source: ImportText) -> dict[str, Any]:
    try:
        data = json.loads(source.text)
    except json.JSONDecodeError as error:
        raise source.fault(error.pos, f"This is not JSON: {error.msg.lower()}.") from None
    except (RecursionError, ValueError):
        raise source.fault(0, "This JSON is nested too deeply, or has too long a number.") from None
    if not isinstance(data, dict):
        raise source.fault(0, 'Expected an object with "width", "height" and "tiles".')
    defaults: dict[str, Any] = {"grid": "hexagonal", "wrap": False}
    data = defaults | {key: each for key, each in data.items() if each is not None}
    size = int, f"a whole number from 1 to {limits.CELLS:,}"
    expected = {"grid": (str, "a name"), "width": size, "height": size, "wrap": (bool, "true or false")}
    for key, (kind, wanted) in (expected | {"tiles": (list, "a list of numbers")}).items():
        if type(data.get(key)) is not kind or (kind is int and not 0 < data[key] <= limits.CELLS):
            raise source.fault(_offset(source, key), f"`{key}` must be {wanted}.")
    if (name := data["grid"].lower()) not in LAYOUTS:
        raise source.fault(_offset(source, "grid"), f"Unknown grid {quoted(name)}.{suggest(name, LAYOUTS)}")
    return data | {"grid": name}


def _wrapped_cells(layout: Layout, units: Size) -> Indices:
    """For each tile of a wrapped board, its cell."""
    seams = Seams(layout.tiling, units[0] * layout.columns, units[1] * layout.rows, layout.skew(*units))
    return seams.cells(*layout.places(*units, wrap=True).T)


def read(source: ImportText) -> dict[str, Any]:
    """The puzzle for a JSON file."""
    data = _parse(source)
    layout, tiles, wrap = LAYOUTS[data["grid"]], data["tiles"], data["wrap"]
    units = layout.units(data["width"], data["height"], wrap)
    columns, rows = units[0] * layout.columns, units[1] * layout.rows
    source.check_size(_offset(source, "width"), columns, rows)
    title = f"Pipes {data['width']}×{data['height']}"
    if len(tiles) != columns * rows:
        message = f"At this size a {data['grid']} grid has {columns * rows:,} tiles, not {len(tiles):,}."
        raise source.fault(_offset(source, "tiles"), message)
    bits = [layout.members[member][1] for member in layout.indices(*units)[2].tolist()]
    for index, tile in enumerate(tiles):
        if type(tile) is not int or tile & ~sum(bits[index]):
            sides = ", ".join(map(str, sorted(bits[index])))
            message = f"Tile {index + 1:,} must be 0 or a sum of {sides}, not {quoted(json.dumps(tile))}."
            raise source.fault(_offset(source, "tiles", index), message)
    if not len(kept := np.flatnonzero(tiles)):
        raise source.fault(_offset(source, "tiles"), "This board has no wires: every tile is 0.")

    keys: dict[str, Any] = {"type": layout.grid_type}
    if wrap:
        cells, skew = _wrapped_cells(layout, units), layout.skew(*units)
        keys |= {"wrap": True} | ({"skew": skew} if skew or rows % layout.tiling.repeat[1] else {})
    else:
        places = layout.places(*units, wrap=False)
        if len(layout.members) > 1:
            # Units and repeats have different edges: take the smallest map that holds every wire.
            places -= places[kept].min(axis=0) // layout.tiling.repeat * layout.tiling.repeat
            columns, rows = (places[kept].max(axis=0) + 1).tolist()
            source.check_size(_offset(source, "width"), columns, rows)
        cells = places[:, 1] * columns + places[:, 0]
    tokens = [HOLE] * (columns * rows)
    for index in kept.tolist():
        tokens[cells[index]] = wires.token(tiles[index], bits[index])
    grid = Grid(layout.tiling, columns, rows)
    centres = grid.centres[cells[kept]]
    middle = cells[kept][np.hypot(*(centres - centres.mean(axis=0)).T).argmin()]
    return wires.level(title, keys, tokens, columns, sources=[grid.name(int(middle))])


def write(board: ExportBoard) -> str:
    """The JSON file for a board of wires."""
    board.need_grid(_NAMES, holes=True, wrap=True)
    wires.need_plain_wires(board)
    if board.settings.get("walls"):
        board.refuse_setting("walls", "walls")
    board.check()
    grid, name = board.grid, _NAMES[board.grid.type]
    layout = LAYOUTS[name]
    size, cells = _fit_wrapped(board, layout) if grid.wrap else _fit(grid, layout)
    members = layout.indices(*layout.units(*size, grid.wrap))[2]
    tiles = [
        0 if cell == NO_CELL else wires.number(board.tokens[cell], layout.members[member][1])
        for cell, member in zip(cells.tolist(), members.tolist(), strict=True)
    ]
    data = {"grid": name, "width": size[0], "height": size[1], "wrap": grid.wrap, "tiles": tiles}
    return json.dumps(data, separators=(",", ":"))


def _size_for(layout: Layout, units: Size, wrap: bool) -> Size:
    """A `width` and `height` that give at least this many units, and no more if that can be."""
    width = height = _LEAST_SIDE
    while (has := layout.units(width, height, wrap))[0] < units[0] or has[1] < units[1]:
        width, height = width + (has[0] < units[0]), height + (has[1] < units[1])
    # On etrat an even height has as many tiles as the next, but leaves a row of them out of play.
    return width, height + (layout.grid_type == "etrat" and height % 2 == 0)


def _fit_wrapped(board: ExportBoard, layout: Layout) -> tuple[Size, Indices]:
    grid = board.grid
    units = grid.columns // layout.columns, grid.rows // layout.rows
    needed = layout.skew(*units)
    if grid.rows % layout.rows or ((grid.skew or 0) - needed) % grid.columns:
        board.refuse(f"this wrap: at this size its edges join as with `skew: {needed}`", "grid", "wrap")
    size = _size_for(layout, units, wrap=True)
    if layout.units(*size, True) != units:
        board.refuse(f"so small a board with `wrap`: its sides are at least {_LEAST_SIDE}", "grid", "wrap")
    board.check()
    return size, _wrapped_cells(layout, units)


def _fit(grid: Grid, layout: Layout) -> tuple[Size, Indices]:
    """The smallest board that holds every cell, and for each of its tiles the cell, or `NO_CELL`."""
    repeat = np.array(layout.tiling.repeat)

    def cells_of(units: Size, margin: Indices) -> Indices:
        column, row = (layout.places(*units, wrap=False) - margin * repeat).T
        inside = (column >= 0) & (column < grid.columns) & (row >= 0) & (row < grid.rows)
        return np.where(inside, row * grid.columns + column, NO_CELL)

    # Lay the map on a board with room to spare, and see which units it takes.
    roomy = grid.columns // layout.columns + 4, grid.rows // layout.rows + 6
    margin = np.array([1, 1])
    cells = cells_of(roomy, margin)
    used = (cells != NO_CELL) & (grid.present[cells] | (len(layout.members) == 1))
    column, row, member = (each[used] for each in layout.indices(*roomy))
    # Etrat never plays the triangles along its top and bottom.
    reach = member - 1 if layout.grid_type == "etrat" else 0
    rows_a_repeat = int(repeat[1]) // layout.rows
    spare = np.array([column.min(), np.minimum(row, row + reach).min() // rows_a_repeat])
    needed = int(column.max() + 1 - spare[0]), int((row + reach).max() + 1 - spare[1] * rows_a_repeat)
    size = _size_for(layout, needed, wrap=False)
    return size, cells_of(layout.units(*size, False), margin - spare)
