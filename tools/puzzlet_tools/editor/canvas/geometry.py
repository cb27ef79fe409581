"""Between a board's cells and the window's pixels."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from imgui_bundle import imgui

from puzzlet.grids import Point
from puzzlet.plugin.brushes import Anchor, Brushes, Pixel
from puzzlet.stage.kit import View
from puzzlet_tools.editor.model.paint_tools import PaintPointer


def flipped(x: float, y: float) -> Point:
    """The views count from the bottom of the window, and Dear ImGui from the top."""
    return x, imgui.get_io().display_size.y - y


class Geometry:
    """For one frame. All that it returns is in Dear ImGui's coordinates."""

    def __init__(self, brushes: Brushes, view: View[Any, Any]) -> None:
        self.brushes, self.grid, self.camera = brushes, brushes.grid, view.camera
        self._has_units = not view.fills

    @cached_property
    def is_laid_out(self) -> bool:
        """Whether the view has its own places for cells."""
        return bool(self.grid.cells) and self.brushes.outline(self.grid.cells[0]) is not None

    def point(self, x: float, y: float) -> Point:
        """Where a point of the grid's geometry is drawn."""
        return flipped(*self.camera.to_screen(x, -y))

    def _pixel(self, pixel: Pixel) -> Point:
        return flipped(*(self.camera.to_screen(*pixel) if self._has_units else pixel))

    def outline(self, cell: int) -> list[Point]:
        return self.outlines([cell])[0]

    def outlines(self, cells: list[int]) -> list[list[Point]]:
        """The corners of each of these cells."""
        if self.is_laid_out:
            return [[self._pixel(corner) for corner in self.brushes.outline(cell) or ()] for cell in cells]
        grid, scale, (left, top) = self.grid, self.camera.scale, self.point(0, 0)
        shapes = [(shape * scale + (left, top)).tolist() for shape in grid.shapes]
        places = zip(grid.shape_of[cells].tolist(), (grid.centres[cells] * scale).tolist(), strict=True)
        return [[(x + across, y + down) for across, down in shapes[shape]] for shape, (x, y) in places]

    def place(self, anchor: Anchor) -> Point:
        """Where an overlay's anchor is drawn."""
        if isinstance(anchor, Pixel):
            return self._pixel(anchor)
        if isinstance(anchor, tuple):
            return self.point(*anchor)
        if not self.is_laid_out:
            return self.point(*self.grid.centres[anchor].tolist())
        x, y = np.mean(self.outline(anchor) or [(0, 0)], axis=0).tolist()
        return x, y

    def visible(self, cells: Iterable[int], most: int = 1500) -> list[int]:
        """Those of the cells that are in sight, up to a number."""
        chosen = np.fromiter(cells, np.intp)
        if not self.is_laid_out:
            left, bottom, right, top = self.camera.visible
            x, y = (self.grid.centres[chosen] * (1, -1)).T
            chosen = chosen[(x > left - 1) & (x < right + 1) & (y > bottom - 1) & (y < top + 1)]
        return chosen[:most].tolist()  # type: ignore[no-any-return]

    def pointer(self, x: float, y: float) -> PaintPointer:
        """From the window's own coordinates."""
        across, up = self.camera.to_board(x, y)
        pixel = Pixel(across, up) if self._has_units else Pixel(x, y)
        if self.is_laid_out:
            inside = (
                cell
                for cell in range(self.grid.count)
                if _holds([*(self.brushes.outline(cell) or ())], pixel)
            )
            return PaintPointer(pixel, next(inside, None))
        cell = self.grid.cell_at(across, -up, holes=True) if self.grid.count else None
        return PaintPointer(pixel, cell, (across, -up))


def _holds(corners: list[Point], point: Point) -> bool:
    """For a convex polygon: the point is on the same side of every edge."""
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    sides = {(bx - ax) * (point[1] - ay) > (by - ay) * (point[0] - ax) for (ax, ay), (bx, by) in edges}
    return len(sides) == 1
