"""Joining a board's opposite edges."""

import numpy as np
from numpy.typing import NDArray

from puzzlet.grids.cell_names import GridError
from puzzlet.grids.tiling import Tiling

Indices = NDArray[np.int64]


class Seams:
    """Finds the cell that a position beyond the edge comes round to.

    With a `skew`, the board repeats below itself that many columns to the right. The join then need not
    fall between repeats of the tiling, so long as the shift carries the tiling onto itself.
    """

    def __init__(self, tiling: Tiling, columns: int, rows: int, skew: int | None) -> None:
        self.tiling, self.columns, self.rows = tiling, columns, rows
        width, height = tiling.repeat
        uneven = [("columns", columns, width)] + ([("rows", rows, height)] if skew is None else [])
        for what, number, step in uneven:
            if number % step:
                need = f"an even number of {what}" if step == 2 else f"{what} in multiples of {step}"
                raise GridError(f"`wrap` on a {tiling.name} grid needs {need}, and this has {number}.")
        self.skew = skew or 0
        # Where each cell of the repeat lands when the board is shifted down by its whole height.
        self.shift = self._shifts(width, height)

    def _shifts(self, width: int, height: int) -> Indices:
        tiling = self.tiling
        step = np.subtract(tiling.polygon(self.skew, self.rows)[0], tiling.polygon(0, 0)[0])
        # Rounding in `down` adds up over the rows.
        slack = tiling.precision * self.rows**0.5
        shifts = np.zeros((height, width), np.int64)
        for row, column in np.ndindex(height, width):
            wanted = np.add(tiling.polygon(column, row), step)
            # A1 moves by exactly `skew`. The others may lie in another order in the row that they land on.
            reach = width if row or column else 0
            for shift in range(self.skew - reach, self.skew + reach + 1):
                there = np.array(tiling.polygon(column + shift, row + self.rows))
                if there.shape == wanted.shape and np.abs(there - wanted).max() < slack:
                    shifts[row, column] = shift
                    break
            else:
                raise GridError(f"With `skew: {self.skew}`, the top and bottom edges do not fit together.")
        return shifts

    def cells(self, column: Indices, row: Indices) -> Indices:
        width, height = self.tiling.repeat
        column, row = column.copy(), row.copy()
        while (above := row < 0).any():
            column[above] += self.shift[row[above] % height, column[above] % width]
            row[above] += self.rows
        while (below := row >= self.rows).any():
            row[below] -= self.rows
            # Undo the shift: of the repeat's columns, exactly one lands on this one.
            shifts = self.shift[row[below] % height]
            fits = (column[below, None] - shifts) % width == np.arange(width)
            column[below] -= shifts[np.arange(len(shifts)), fits.argmax(axis=1)]
        return row * self.columns + column % self.columns
