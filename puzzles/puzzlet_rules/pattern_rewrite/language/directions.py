"""The straight lines of a grid, along which patterns run."""

import math

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import NO_CELL, Grid, quoted, suggest

NAMES = ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")


class Directions:
    """A grid's directions, numbered clockwise. Raises `ValueError` if its cells lie in no straight lines."""

    def __init__(self, grid: Grid) -> None:
        normals = [_normals(shape) for shape in grid.shapes]
        angles = sorted({angle for shape in normals for angle in shape})
        if grid.tiling and grid.tiling.one_row:
            angles = [angle for angle in angles if angle % 180]
        self.names = [NAMES[round(angle / 45) % 8] for angle in angles]
        crooked = any(
            len(set(shape)) < len(shape) or {(angle + 180) % 360 for angle in shape} != set(shape)
            for shape in normals
        )
        if crooked or len(set(self.names)) < len(angles):
            raise ValueError(
                f"Patterns run along straight lines of cells, and a `{grid.type}` grid has none. "
                "Use `square`, `hex`, `hex-flat`, `line`, `octagonal` or `cube`."
            )
        radians = np.radians(angles)
        self.vectors: NDArray[np.float64] = np.column_stack([np.sin(radians), -np.cos(radians)])
        """A unit step in each direction, with y downward."""
        self.steps: NDArray[np.int64] = np.full((len(angles), grid.count), NO_CELL, np.int64)
        """For each direction and cell, the next cell."""
        for number, shape in enumerate(normals):
            cells = grid.shape_of == number
            for side, angle in enumerate(shape):
                if angle in angles:
                    self.steps[angles.index(angle), cells] = grid.neighbours[cells, side]
        present = np.array(grid.cells, np.int64)
        ahead = (grid.centres[present] @ self.vectors.T).round(3).T
        self.orders: NDArray[np.int64] = present[np.argsort(-ahead, axis=1, kind="stable")]
        """For each direction, the cells with the furthest ahead first."""

    def number(self, name: str) -> int:
        """Raises `ValueError` with the grid's own directions."""
        if name.lower() not in self.names:
            advice = (
                f" It has {', '.join(self.names)}." if name.lower() in NAMES else suggest(name, self.names)
            )
            raise ValueError(f"This grid has no direction {quoted(name)}.{advice}")
        return self.names.index(name.lower())


def _normals(corners: NDArray[np.float64]) -> list[int]:
    """The way that each side faces, in whole degrees clockwise from up."""
    edges = np.roll(corners, -1, axis=0) - corners
    return [round(math.degrees(math.atan2(y, x))) % 360 for x, y in edges.tolist()]
