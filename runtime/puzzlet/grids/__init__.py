"""Cells, neighbours and outlines. Every grid with cells is a periodic tiling, declared as data."""

from puzzlet.grids.cell_names import GridError, cell_name, parse_cell
from puzzlet.grids.grid import NO_CELL, Grid
from puzzlet.grids.tiling import Point, Tiling

__all__ = ["NO_CELL", "Grid", "GridError", "Point", "Tiling", "cell_name", "parse_cell"]
