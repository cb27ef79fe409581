"""A game ID of Net, in Simon Tatham's collection: `3x3:489773h2v34`."""

import re
from collections.abc import Iterator
from typing import Any

from puzzlet.definition.grid_types import built_in_tiling
from puzzlet.grids import NO_CELL, Grid
from puzzlet_tools.formats import ExportBoard, ImportText, wires

RULE = wires.RULE

_WALLED_SIDES = {"v": 1, "h": 2}
_TILE = re.compile(r"([0-9a-f])([vh\s]*)", re.IGNORECASE)


def _middle(grid: Grid) -> int:
    return grid.rows // 2 * grid.columns + grid.columns // 2


def read(source: ImportText) -> dict[str, Any]:
    """The puzzle for a game ID."""
    columns, rows, parameters, start = source.game_id("3x3:489773h2v34")
    grid = Grid(built_in_tiling("square"), columns, rows, wrap="w" in parameters)
    body = source.only("0-9a-fvh", start, source.end, "a hex digit, `v` or `h`")
    if body.startswith(("v", "h")):
        raise source.fault(start, "A wall comes after its tile's digit.")
    if (count := len(body) - body.count("v") - body.count("h")) != grid.count:
        raise source.fault(source.end, f"A {columns}×{rows} board has {grid.count:,} tiles, not {count:,}.")
    tiles = list(_TILE.finditer(source.text, start))
    tokens = [wires.token(int(tile[1], 16), wires.SQUARE_BITS) for tile in tiles]
    settings = {"sources": [grid.name(_middle(grid))]}
    if walls := list(dict.fromkeys(_walls(source, grid, tiles))):
        settings["walls"] = [f"{grid.name(cell)}-{grid.name(other)}" for cell, other in walls]
    keys = {"type": "square", **({"wrap": True} if grid.wrap else {})}
    return wires.level(f"Net {columns}×{rows}", keys, tokens, columns, **settings)


def _walls(source: ImportText, grid: Grid, tiles: list[re.Match[str]]) -> Iterator[tuple[int, int]]:
    for cell, tile in enumerate(tiles):
        for letter, side in _WALLED_SIDES.items():
            if letter not in tile[2].lower():
                continue
            other = int(grid.neighbours[cell, side])
            # On a wrapped board one or two cells across, a pair of cells does not single out an edge.
            meet_twice = other != NO_CELL and grid.neighbours[other, side] == cell
            if grid.wrap and (other == NO_CELL or (meet_twice and letter not in tiles[other][2].lower())):
                message = "A wall parts two cells wherever they meet. This board wraps too tightly for that."
                raise source.fault(tile.start(2), message)
            if other != NO_CELL:
                yield (min(cell, other), max(cell, other)) if meet_twice else (cell, other)


def write(board: ExportBoard) -> str:
    """The game ID of a board of wires."""
    grid = board.grid
    board.need_grid(("square", "line"), holes=False, wrap=True)
    wires.need_plain_wires(board)
    if grid.skew:
        board.refuse("`skew`", "grid", "skew")
    if len(sources := list(board.settings.cells("sources"))) == 1 and sources != [_middle(grid)]:
        board.refuse_setting(f"this source: it always has it at {grid.name(_middle(grid))}", "sources")
    board.check()
    walls = {frozenset(map(grid.cell, wall.split("-"))) for wall in board.settings.get("walls", default=())}
    tiles = (
        f"{wires.number(token, wires.SQUARE_BITS):x}"
        + "".join(mark for mark, side in _WALLED_SIDES.items() if frozenset((cell, beside[side])) in walls)
        for cell, (token, beside) in enumerate(zip(board.tokens, grid.neighbours.tolist(), strict=True))
    )
    return f"{grid.columns}x{grid.rows}{'w' * grid.wrap}:{''.join(tiles)}"
