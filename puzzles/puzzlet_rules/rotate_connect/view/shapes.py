"""The geometry of tiles and wires, in board units about a cell's centre."""

import math
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import Bounds, Cells

Floats = NDArray[np.float64]

GAP = 0.03
"""Between a tile's face and its cell's edge."""
_OVERRUN = 0.15
"""A joined end runs past the edge, where it is cut off square."""
NO_WIRE = (50.0, 50.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)


class Shape:
    """One polygon of a tiling."""

    def __init__(self, corners: Floats, width: float) -> None:
        self.corners, self.width, self.sides = corners, width, len(corners)
        self.edges = np.roll(corners, -1, axis=0) - corners
        self.middles = corners + self.edges / 2
        self.lengths = np.hypot(*self.middles.T)
        self.directions = self.middles / self.lengths[:, None]
        self.radius, self.reach = float(self.lengths.min()), float(np.hypot(*corners.T).max())
        self.end_lengths = -min(GAP + width * 1.4, self.radius * 0.45), _OVERRUN
        self.rounding = min(self.radius * 0.2, float(np.hypot(*self.edges.T).min()) * 0.1)
        # An arc would meet its neighbour at a kink unless each side is square to the way from the centre.
        self._curves = bool(np.abs((self.directions * self.edges).sum(axis=1)).max() < 0.01)
        self.strand = cache(self._strand)

    @cached_property
    def walls(self) -> Floats:
        """The outward normal and the distance of each side that has the whole polygon behind it."""
        normals = self.edges[:, ::-1] * (-1, 1) / np.hypot(*self.edges.T)[:, None]
        distances = (normals * self.middles).sum(axis=1)
        outer = (normals @ self.corners.T).max(axis=1) < distances + 0.01
        in_line = (normals * np.roll(normals, 1, axis=0)).sum(axis=1) > 0.999
        return np.column_stack([normals, distances])[outer & ~in_line]  # type: ignore[no-any-return]

    @cached_property
    def skewed(self) -> Floats:
        """The linear map that best carries a regular polygon to this one, so that a rhombus can turn too."""
        angles = -math.tau / self.sides * np.arange(self.sides)
        regular = np.column_stack([np.cos(angles), np.sin(angles)])
        return np.linalg.lstsq(regular, self.middles, rcond=None)[0].T  # type: ignore[no-any-return]

    def _can_curve(self, sides: list[int]) -> bool:
        if len(sides) != 2 or not self._curves or np.ptp(self.lengths[sides]) > 0.02:
            return False
        # A tighter arc would be a sliver in the tile's corner, hard to read and to tell from the next tile's.
        return bool(self.directions[sides[0]] @ self.directions[sides[1]] < 0.3)

    def _strand(self, ends: int, joined: int, centred: bool, alone: bool) -> tuple[float, ...]:
        """A wire's `hub`, `bend` and `spokes`, as a row has them. `ends` and `joined` have a bit for each side.

        Two ends make an arc. Others, and a `centred` wire, are spokes that meet in the middle.
        """
        sides = [side for side in range(self.sides) if ends >> side & 1]
        extra = [self.end_lengths[joined >> side & 1] for side in sides]
        if not sides:
            return NO_WIRE
        if len(sides) == 1 and not centred:
            # Stubs that share a tile stop short of each other.
            start, knob = (0, 1.9) if alone else (self.lengths[sides[0]] * 0.45, 1.2)
            toward, length = self.directions[sides[0]], self.lengths[sides[0]] - start + extra[0]
            return *toward * start, *toward, 0, 0, max(length, 0), self.width * knob, 0, 0
        if centred or not self._can_curve(sides):
            return 0, 0, 1, 0, 0, 0, 0, self.width * 1.6 * (len(sides) > 2), ends, joined
        (first, second), length = self.directions[sides], float(self.lengths[sides[0]])
        if first[0] * second[1] - first[1] * second[0] > 0:
            first, second, extra = second, first, extra[::-1]
        between, along = first + second, (second - first) / math.dist(first, second)
        half = math.acos(min(math.hypot(*between) / 2, 1))
        if half > math.pi / 2 - 0.01:
            return 0, 0, *along, 0, length + extra[0], length + extra[1], 0, 0, 0
        radius = length * math.tan(half)
        hub = between / math.hypot(*between) * (length / math.cos(half) - radius)
        back, onward = (max(radius * (math.pi / 2 - half) + each, 0) for each in extra)
        return *hub, *along, 1 / radius, back, onward, 0, 0, 0


class Shapes:
    """Every polygon of a board, and where the copies go that show what lies beyond a seam."""

    def __init__(self, cells: Cells) -> None:
        grid, radii = cells.grid, cells.inner_radii
        self.unit = min(radii) + sum(radii) / len(radii)
        """The breadth of a usual cell."""
        self.width = self.unit * 0.088
        """Half a wire's."""
        self.each = [Shape(corners, self.width) for corners in cells.shapes]
        self.middles = np.zeros((len(self.each), grid.neighbours.shape[1], 2))
        """By shape and side."""
        for index, shape in enumerate(self.each):
            self.middles[index, : shape.sides] = shape.middles
        near, side = np.nonzero(grid.seams)
        far, back = grid.neighbours[near, side], grid.facing[near, side]
        edge = cells.centres[near] + self.middles[grid.shape_of[near], side]
        places = edge - self.middles[grid.shape_of[far], back]
        # A cell can lie beyond several edges of one seam, and is shown there once.
        shift = ((places - cells.centres[far]) / self.unit * 4 + 0.123).round()
        first = np.unique(np.column_stack([far, shift]), axis=0, return_index=True)[1]
        self.ghost_cells, self.ghost_centres = far[first], places[first]
        self.slot_cells = np.concatenate([grid.cells, self.ghost_cells]).astype(np.intp)
        """A slot is a place where a cell is shown: first its own, then those beyond seams."""
        self.slot_centres = np.concatenate([cells.centres[grid.cells], self.ghost_centres])
        spans = np.array([[*each.min(axis=0), *each.max(axis=0)] for each in cells.shapes])
        self.slot_boxes = spans[grid.shape_of[self.slot_cells]] + np.tile(self.slot_centres, 2)
        low, high = self.slot_boxes.min(axis=0).tolist(), self.slot_boxes.max(axis=0).tolist()
        self.extent: Bounds = low[0], low[1], high[2], high[3]
