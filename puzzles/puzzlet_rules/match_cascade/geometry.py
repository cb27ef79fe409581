"""Lines, columns and corners, from the grid's own neighbours and outlines."""

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import NO_CELL, Grid


def why_unplayable(grid: Grid) -> str | None:
    """Runs need straight lines through every cell, and falling needs each cell to stand on the next."""
    assert grid.tiling
    if grid.wrap:
        return "Pieces fall to the foot of the board, so `match-cascade` cannot play with `wrap`."
    first = grid.shapes[0]
    sides = len(first)
    for shape, contacts in zip(grid.shapes, grid.tiling.contacts, strict=True):
        alike = shape.shape == first.shape and np.allclose(shape, first, atol=grid.tiling.precision)
        straight = all(each and each.side == (at + sides / 2) % sides for at, each in enumerate(contacts))
        if not (alike and straight and any(each and each[:2] == (0, 1) for each in contacts)):
            return (
                f"`match-cascade` cannot play on `{grid.type}`: it needs cells that are all alike and lie in "
                "straight lines, as on `square`, `hex-flat` and `hex`."
            )
    return None


def side_steps(grid: Grid) -> tuple[list[int], NDArray[np.float64]]:
    """The sides, clockwise from the first that points right or below that, and the step across each."""
    corners = grid.shapes[0]
    steps = corners + np.roll(corners, -1, axis=0)
    order = np.argsort((np.arctan2(steps[:, 1], steps[:, 0]) + 0.01) % (2 * np.pi))
    return order.tolist(), steps[order]


def cells_around(grid: Grid) -> NDArray[np.int64]:
    """`Layout.around`. Off the board is the cell just past the last, which leads only to itself."""
    whole = grid if grid.present.all() else Grid(grid.tiling, grid.columns, grid.rows)
    order, _ = side_steps(grid)
    beyond = np.where(whole.neighbours == NO_CELL, grid.count, whole.neighbours)
    rows = [np.append(beyond[:, side], grid.count) for side in order]
    # Where four cells meet at a point, two of them touch only there.
    if len(order) == 4:
        rows += [rows[(side + 1) % 4][rows[side]] for side in range(4)]
    return np.array(rows, np.int64)
