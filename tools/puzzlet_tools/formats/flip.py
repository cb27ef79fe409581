"""A game ID of Flip, in Simon Tatham's collection: `3x3:d074191345d1644c17058,798`."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet import limits
from puzzlet.definition.grid_types import built_in_tiling
from puzzlet.grids import Grid
from puzzlet.plugin import write_map
from puzzlet_tools.formats import ExportBoard, ImportText

RULE = "linked-move"

_MOST_CELLS = math.isqrt(4 * limits.FILE_BYTES) - 1
"""The matrix has a bit for each pair of cells. With more cells than this, the ID could not be read back."""

Bits = NDArray[np.uint8]


def _read_bits(source: ImportText, start: int, end: int, count: int, what: str) -> Bits:
    digits, needed = source.only("0-9a-f", start, end, "a hex digit"), math.ceil(count / 4)
    if len(digits) != needed:
        raise source.fault(end, f"This size needs {needed:,} hex digits of {what}, not {len(digits):,}.")
    bits = np.unpackbits(np.frombuffer(bytes.fromhex(digits + "0" * (needed % 2)), np.uint8))
    if bits[count:].any():
        raise source.fault(end - 1, f"The last digit of {what} must be padded with zero bits.")
    return bits[:count]


def _hex(bits: Bits) -> str:
    return np.packbits(bits).tobytes().hex()[: math.ceil(bits.size / 4)]


def read(source: ImportText) -> dict[str, Any]:
    """The puzzle for a game ID."""
    columns, rows, _, start = source.game_id("3x3:d074191345d1644c17058,798")
    count, comma = columns * rows, source.text.find(",", start)
    if comma < 0:
        raise source.fault(source.end, "Expected a comma after the matrix, and then the lights.")
    matrix = _read_bits(source, start, comma, count * count, "the matrix").reshape(count, count)
    lights = _read_bits(source, comma + 1, source.end, count, "lights")
    if 2 * int(matrix.sum()) > limits.VALUES:
        raise source.fault(start, f"This matrix has too many links: at most {limits.VALUES // 2:,}.")
    rule = {
        "type": RULE,
        "look": "switches",
        "range": [0, 1],
        "limit": "wrap",
        "start": write_map([*map(str, lights)], columns),
        "links": _links(Grid(built_in_tiling("square"), columns, rows), matrix),
    }
    return {
        "title": f"Flip {columns}×{rows}",
        "description": "Turn every light off.",
        "grid": {"type": "square", "size": [columns, rows]},
        "rules": [rule],
        "win": "aligned",
    }


def _links(grid: Grid, matrix: Bits) -> str | dict[str, dict[str, int]]:
    flips = [set(np.flatnonzero(row).tolist()) for row in matrix]
    if all(flipped == {cell, *grid.beside(cell)} for cell, flipped in enumerate(flips)):
        return "neighbours"
    # A piece moves itself unless a link to itself says 0.
    return {
        grid.name(cell): {grid.name(other): int(other != cell) for other in sorted(flipped ^ {cell})}
        for cell, flipped in enumerate(flips)
        if flipped != {cell}
    }


def write(board: ExportBoard) -> str:
    """The game ID of a board of lights."""
    grid, rule, state = board.grid, board.rule, board.state
    board.need_grid(("square", "line"), wrap=True)
    board.need_goal("aligned")
    low, high = rule.settings.range
    if high - low != 1:
        board.refuse_setting("more than two positions", "range")
    if rule.settings.limit != "wrap":
        board.refuse_setting(f"`limit: {rule.settings.limit}`: a light always flips, as with `wrap`", "limit")
    if (target := rule.target) is None:  # type: ignore[attr-defined]
        board.refuse_setting("`target: same`", "target")
    if grid.count > _MOST_CELLS:
        board.refuse(f"more than {_MOST_CELLS:,} cells", "grid", "size")
    board.check()
    matrix = np.zeros((grid.count, grid.count), np.uint8)
    matrix[state.links.sources, state.links.cells] = state.links.amounts % 2
    matrix[list(state.locked)] = 0
    lights = np.frombuffer(state.heights, np.uint8) ^ target
    return f"{grid.columns}x{grid.rows}:{_hex(matrix)},{_hex(lights)}"
