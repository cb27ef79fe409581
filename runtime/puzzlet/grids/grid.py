"""A board of a given size, cut from a tiling."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet import limits
from puzzlet.faults import quoted
from puzzlet.grids.cell_names import GridError, cell_name, column_name, parse_cell
from puzzlet.grids.tiling import Tiling
from puzzlet.grids.torus import Seams

NO_CELL = -1


class Grid:
    """A cell is a number, `row * columns + column`. Holes keep their numbers, and are not `present`.

    Sides count from 0 here, and from 1 in files. Geometry has y downward. The arrays are shared by every
    game on this grid: do not write to them. A plane has no tiling and no cells, only an `extent`.
    """

    def __init__(
        self,
        tiling: Tiling | None,
        columns: int = 0,
        rows: int = 0,
        *,
        present: NDArray[np.bool_] | None = None,
        wrap: bool = False,
        skew: int | None = None,
        extent: tuple[float, float] = (0.0, 0.0),
    ) -> None:
        if columns * rows > limits.CELLS:
            raise GridError(f"{columns}×{rows} is too large: a board has at most {limits.CELLS:,} cells.")
        self.tiling, self.columns, self.rows = tiling, columns, rows
        self.wrap, self.skew, self.extent = wrap, skew, extent
        self.count = columns * rows
        self.present: NDArray[np.bool_] = np.ones(self.count, np.bool_) if present is None else present
        most_sides = max(map(len, tiling.contacts)) if tiling else 0
        self.shape_of: NDArray[np.int32] = np.zeros(self.count, np.int32)
        """For each cell, its polygon's index in `tiling.shapes`."""
        self.sides: NDArray[np.int32] = np.zeros(self.count, np.int32)
        """For each cell, how many sides it has."""
        self.neighbours: NDArray[np.int32] = np.full((self.count, most_sides), NO_CELL, np.int32)
        """For each cell and side, the cell beyond, or `NO_CELL`. No cell is its own neighbour."""
        self.facing: NDArray[np.int32] = np.zeros((self.count, most_sides), np.int32)
        """For each cell and side, the neighbour's side that faces back."""
        self.seams: NDArray[np.bool_] = np.zeros((self.count, most_sides), np.bool_)
        """For each cell and side, whether the neighbour is reached by wrapping."""
        if tiling:
            self._connect(tiling)

    def _connect(self, tiling: Tiling) -> None:
        row, column = np.divmod(np.arange(self.count), self.columns)
        width, height = tiling.repeat
        self.shape_of[:] = row % height * width + column % width
        seams = Seams(tiling, self.columns, self.rows, self.skew) if self.wrap else None
        for shape, contacts in enumerate(tiling.contacts):
            cells = np.flatnonzero(self.shape_of == shape)
            self.sides[cells] = len(contacts)
            for side, contact in enumerate(contacts):
                if contact is None or (tiling.one_row and contact.rows):
                    continue
                to_column, to_row = column[cells] + contact.columns, row[cells] + contact.rows
                inside = (to_column >= 0) & (to_column < self.columns) & (to_row >= 0) & (to_row < self.rows)
                self.neighbours[cells[inside], side] = (to_row * self.columns + to_column)[inside]
                self.facing[cells, side] = contact.side
                if seams:
                    self.neighbours[cells[~inside], side] = seams.cells(to_column[~inside], to_row[~inside])
                    self.seams[cells[~inside], side] = True
        missing = ~self.present[self.neighbours] | ~self.present[:, None]
        self.neighbours[missing | (self.neighbours == np.arange(self.count)[:, None])] = NO_CELL
        self.seams &= self.neighbours != NO_CELL

    @property
    def type(self) -> str:
        return self.tiling.name if self.tiling else "plane"

    @cached_property
    def cells(self) -> list[int]:
        """The cells that are not holes, row by row."""
        return np.flatnonzero(self.present).tolist()

    @cached_property
    def names(self) -> list[str]:
        letters = [column_name(column) for column in range(self.columns)]
        return [letter + row for row in map(str, range(1, self.rows + 1)) for letter in letters]

    def name(self, cell: int) -> str:
        """A cell's name, such as `B2`."""
        return cell_name(cell % self.columns, cell // self.columns)

    def short_name(self, cell: int) -> str:
        """The name as designers write it: `C` on a line, and `C1` elsewhere."""
        return column_name(cell) if self.tiling and self.tiling.one_row else self.name(cell)

    def _position(self, name: str) -> tuple[int, int]:
        column, row = parse_cell(name, one_row=self.rows == 1)
        if column >= self.columns or not 0 <= row < self.rows:
            span = f"runs from A1 to {self.name(self.count - 1)}" if self.count else "has no cells"
            raise GridError(f"There is no cell {quoted(name)}: the board {span}.")
        return column, row

    def cell(self, name: str) -> int:
        """The cell of this name, in any letter case. Raises `GridError` if there is none."""
        column, row = self._position(name)
        if not self.present[row * self.columns + column]:
            raise GridError(f"There is no cell {quoted(name)}: that is a hole in the board.")
        return row * self.columns + column

    def region(self, name: str) -> list[int]:
        """One cell, or the cells of a rectangle such as `B2:D4`, without its holes."""
        first, colon, last = name.partition(":")
        if not colon:
            return [self.cell(name)]
        (left, right), (top, bottom) = map(
            sorted, zip(self._position(first), self._position(last), strict=True)
        )
        cells = (np.arange(top, bottom + 1)[:, None] * self.columns + np.arange(left, right + 1)).ravel()
        return cells[self.present[cells]].tolist()  # type: ignore[no-any-return]

    def beside(self, cell: int) -> list[int]:
        """The neighbours of a cell, each once."""
        return [other for other in dict.fromkeys(self.neighbours[cell].tolist()) if other != NO_CELL]

    @cached_property
    def shapes(self) -> list[NDArray[np.float64]]:
        """The corners of each polygon of the tiling, about its own centre."""
        tiling = self.tiling
        polygons = [np.array(shape, float) * tiling.scale for shape in tiling.shapes] if tiling else []
        return [polygon - polygon.mean(axis=0) for polygon in polygons]

    @cached_property
    def centres(self) -> NDArray[np.float64]:
        if self.tiling is None:
            return np.zeros((0, 2))
        row, column = np.divmod(np.arange(self.count), self.columns)
        width, height = self.tiling.repeat
        first = np.array([np.mean(shape, axis=0) for shape in self.tiling.shapes])
        repeats = np.outer(column // width, self.tiling.across) + np.outer(row // height, self.tiling.down)
        return (first[self.shape_of] + repeats) * self.tiling.scale  # type: ignore[no-any-return]

    def outline(self, cell: int) -> NDArray[np.float64]:
        """The corners of a cell. Side `n` goes from corner `n` to the next."""
        return self.shapes[self.shape_of[cell]] + self.centres[cell]  # type: ignore[no-any-return]

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of the cells that are present."""
        if not self.cells:
            return 0.0, 0.0, *self.extent
        low = np.array([shape.min(axis=0) for shape in self.shapes])[self.shape_of] + self.centres
        high = np.array([shape.max(axis=0) for shape in self.shapes])[self.shape_of] + self.centres
        (left, top), (right, bottom) = low[self.present].min(axis=0), high[self.present].max(axis=0)
        return float(left), float(top), float(right), float(bottom)

    def cell_at(self, x: float, y: float, *, holes: bool = False) -> int | None:
        """The cell that holds a point. With `holes`, a hole counts as a cell."""
        distances = (self.centres[:, 0] - x) ** 2 + (self.centres[:, 1] - y) ** 2
        nearest = np.argpartition(distances, 8)[:8] if self.count > 8 else np.arange(self.count)
        for cell in nearest.tolist():
            if (holes or self.present[cell]) and _contains(self.outline(cell).tolist(), x, y):
                return int(cell)
        return None


def _contains(corners: list[list[float]], x: float, y: float) -> bool:
    inside = False
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside
