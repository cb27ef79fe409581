"""The mirrors and turns that carry a board's cells onto themselves."""

import numpy as np

from puzzlet.grids import Grid

# Each takes (x, y) about the board's centre to (ax + by, cx + dy). The mirror that designers use most is first.
_TRANSFORMS = (
    (-1, 0, 0, 1),
    (1, 0, 0, -1),
    (-1, 0, 0, -1),
    (0, 1, 1, 0),
    (0, -1, -1, 0),
    (0, -1, 1, 0),
    (0, 1, -1, 0),
)


def symmetries_of(grid: Grid) -> list[list[int]]:
    """For each, the image of every cell. A hole is its own."""
    if not grid.cells:
        return []
    centres = grid.centres[grid.present] - grid.centres[grid.present].mean(axis=0)

    def spots(points: np.ndarray) -> list[tuple[int, ...]]:
        # The odd offset keeps round coordinates away from the steps of the rounding.
        return list(map(tuple, np.floor(points * 20 + 0.377).astype(np.int64).tolist()))

    cell_at, found = dict(zip(spots(centres), grid.cells, strict=True)), [list(range(grid.count))]
    for transform in _TRANSFORMS:
        moved = [cell_at.get(spot, -1) for spot in spots(centres @ np.reshape(transform, (2, 2)).T)]
        images = np.arange(grid.count)
        images[grid.present] = moved
        if -1 not in moved and (grid.sides[images] == grid.sides).all() and images.tolist() not in found:
            found.append(images.tolist())
    return found[1:]
