"""A grid as a view sees it, with y upward, and the usual pictures of its cells."""

from functools import cached_property

import numpy as np

from puzzlet.grids import Grid, GridError
from puzzlet.stage.kit.camera import Bounds
from puzzlet.stage.kit.layer import Layer
from puzzlet.stage.kit.look import WHITE, Look, Rgba, faded, mix, shade
from puzzlet.stage.kit.painter import Painter, Point, inset
from puzzlet.stage.kit.sprites import Art, Picture
from puzzlet.stage.platform.painting import Linear

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class Cells:
    """Where a grid's cells are, in board units."""

    def __init__(self, grid: Grid, look: Look) -> None:
        self.grid, self._look = grid, look
        self.centres = grid.centres * (1, -1)
        """Where each cell is. A view that lays its cells out in another way may replace this."""
        self.shapes = [shape * (1, -1) for shape in grid.shapes]
        """The corners of each of the tiling's polygons about its centre, in the grid's order."""
        self.tiling_key = tuple(shape.tobytes() for shape in self.shapes)
        self._named: dict[str, int] = {}
        self._art = Art(look, (Cells, self.tiling_key))

    def centre(self, cell: int) -> Point:
        """The middle of a cell."""
        x, y = self.centres[cell].tolist()
        return x, y

    def at(self, x: float, y: float) -> int | None:
        """The cell under a place, if there is one."""
        return self.grid.cell_at(x, -y) if self.grid.count else None

    def named(self, word: str) -> int | None:
        """The cell that a word such as `B2` names, if there is one."""
        if word not in self._named:
            try:
                self._named[word] = self.grid.cell(word)
            except GridError:
                return None
        return self._named[word]

    def bounds(self, margin: float = 0) -> Bounds:
        """What holds every cell, with a margin around it."""
        left, top, right, bottom = self.grid.bounds
        return left - margin, -bottom - margin, right + margin, margin - top

    @cached_property
    def inner_radii(self) -> list[float]:
        """For each polygon, the distance from its centre to the middle of its nearest side."""
        return [float(np.hypot(*((each + np.roll(each, 1, axis=0)) / 2).T).min()) for each in self.shapes]

    @cached_property
    def least_width(self) -> float:
        """That of the largest disc that fits round the centre of every cell."""
        sides = [(a, b) for each in self.shapes for a, b in zip(each, np.roll(each, 1, axis=0), strict=True)]
        along = ((a, b - a, np.clip(a @ (a - b) / ((b - a) @ (b - a)), 0, 1)) for a, b in sides)
        return 2 * min((float(np.hypot(*(a + side * share))) for a, side, share in along), default=np.inf)

    def toward(self, cell: int, direction: str) -> int:
        """The cell that an arrow key leads to, or the same one at the edge. Every cell can be reached."""
        columns, cells = self.grid.columns, np.array(self.grid.cells)
        dx, dy = DIRECTIONS[direction]
        across, down = cells % columns - cell % columns, cells // columns - cell // columns
        if dx:
            onward, cost = (down == 0) & (across * dx > 0), np.abs(across)
        else:
            sideways = np.abs(self.centres[cells, 0] - self.centres[cell, 0])
            onward, cost = down * dy < 0, np.abs(down) * 1e6 + sideways + np.abs(across) * 1e-3
        return int(cells[onward][cost[onward].argmin()]) if onward.any() else cell

    def size(self, cell: int, margin: float = 0) -> Point:
        """The size of a picture that holds this cell."""
        width, height = 2 * (np.abs(self.shapes[self.grid.shape_of[cell]]).max(axis=0) + margin)
        return float(width), float(height)

    def tile(self, cell: int, color: Rgba | None = None) -> Picture:
        """A rounded tile of the cell's shape. A theme's image `cell` replaces the one with no `color`."""
        index, colors = int(self.grid.shape_of[cell]), self._look.colors
        face, radius = color or colors.cell, self.inner_radii[index]

        def paint(painter: Painter) -> None:
            corners = inset(self.shapes[index], 0.035)
            painter.polygon(corners, Linear(shade(face, 0.035), shade(face, -0.05)), radius=radius * 0.26)
            edge = colors.outline if self._look.theme.outlines else faded(mix(face, colors.outline, 0.6), 0.8)
            painter.polygon(inset(corners, 0.006), edge, radius=radius * 0.26, stroke=0.014)

        return self._art.picture(("tile", index, color), self.size(cell), paint, None if color else "cell")

    def frame(self, cell: int, width: float = 0.05) -> Picture:
        """A white outline of the cell, to tint."""
        index = int(self.grid.shape_of[cell])

        def paint(painter: Painter) -> None:
            corners, radius = inset(self.shapes[index], 0.03), self.inner_radii[index] * 0.28
            painter.polygon(corners, faded(WHITE, 0.55), radius=radius, stroke=width, blur=0.03)
            painter.polygon(corners, WHITE, radius=radius, stroke=width)

        return self._art.picture(("frame", index, width), self.size(cell, 0.14), paint)

    def plate(self, layer: Layer) -> None:
        """Add a plate of the board's shape, to go under the tiles."""
        colors = self._look.colors
        for color, reach in (mix(colors.board, colors.outline, 0.6), 0.135), (colors.board, 0.12):
            for cell in self.grid.cells:
                index = int(self.grid.shape_of[cell])

                def paint(painter: Painter, index: int = index, reach: float = reach) -> None:
                    painter.polygon(self.shapes[index], WHITE)
                    painter.polygon(self.shapes[index], WHITE, stroke=2 * reach)

                if color is colors.board or (self.grid.seams[cell] | (self.grid.neighbours[cell] < 0)).any():
                    picture = self._art.picture(("plate", index, reach), self.size(cell, 0.16), paint)
                    layer.add(picture, self.centre(cell), color=color)

    def lay(self, layer: Layer) -> None:
        """Add a tile for every cell."""
        tiles = {int(self.grid.shape_of[cell]): cell for cell in self.grid.cells}
        pictures = {shape: self.tile(cell) for shape, cell in tiles.items()}
        for cell in self.grid.cells:
            layer.add(pictures[int(self.grid.shape_of[cell])], self.centre(cell))
