"""A periodic tiling: the polygons of one repeat. Neighbours are derived from shared edges."""

import itertools
import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from puzzlet import limits
from puzzlet.grids.cell_names import GridError

Point = tuple[float, float]
Polygon = tuple[Point, ...]

_REACH = range(-2, 3)


class Contact(NamedTuple):
    """What lies across one side: the step to it in map columns and rows, and its side that faces back."""

    columns: int
    rows: int
    side: int


def edges(polygon: Polygon) -> list[tuple[Point, Point]]:
    """Each side of a polygon, as its two ends."""
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def area(polygon: Polygon) -> float:
    """Positive if the corners run clockwise, y being downward."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(polygon)) / 2


@dataclass(frozen=True)
class Tiling:
    """A grid type. A plugin adds one by holding it in its module.

    `polygons` holds one repeat as rows of a map. Corners run clockwise with y downward, and side 1 goes
    from the first corner to the second. `across` and `down` carry a repeat to the next in the map.
    """

    name: str
    across: Point
    down: Point
    polygons: tuple[tuple[Polygon, ...], ...]
    one_row: bool = field(default=False, kw_only=True)

    @property
    def repeat(self) -> tuple[int, int]:
        """The columns and rows that one repeat takes in a map."""
        return len(self.polygons[0]), len(self.polygons)

    @cached_property
    def shapes(self) -> tuple[Polygon, ...]:
        return tuple(itertools.chain.from_iterable(self.polygons))

    @cached_property
    def precision(self) -> float:
        """Corners this close are one corner, so that coordinates typed to three decimals still meet."""
        return min(math.dist(a, b) for shape in self.shapes for a, b in edges(shape)) / 50

    @cached_property
    def scale(self) -> float:
        """Views are drawn for cells of about unit area. This brings coordinates in other units to that."""
        usual = sum(map(area, self.shapes)) / len(self.shapes)
        return 1.0 if 0.5 <= usual <= 2 else float(usual**-0.5)

    def polygon(self, column: int, row: int) -> Polygon:
        """The outline at any column and row, on the board or beyond it."""
        (right, inner_column), (lower, inner_row) = (
            divmod(column, self.repeat[0]),
            divmod(row, self.repeat[1]),
        )
        dx = right * self.across[0] + lower * self.down[0]
        dy = right * self.across[1] + lower * self.down[1]
        return tuple((x + dx, y + dy) for x, y in self.polygons[inner_row][inner_column])

    @cached_property
    def contacts(self) -> tuple[tuple[Contact | None, ...], ...]:
        """For each polygon of the repeat and each of its sides, what shares that edge."""
        self._check()
        columns, rows = self.repeat
        nearby = [
            (column, row, side, edge)
            for right, lower in itertools.product(_REACH, _REACH)
            for row in range(lower * rows, (lower + 1) * rows)
            for column in range(right * columns, (right + 1) * columns)
            for side, edge in enumerate(edges(self.polygon(column, row)))
        ]

        def contact(column: int, row: int, start: Point, end: Point) -> Contact | None:
            for other_column, other_row, side, (a, b) in nearby:
                if math.dist(a, end) < self.precision and math.dist(b, start) < self.precision:
                    return Contact(other_column - column, other_row - row, side)
            return None

        found = tuple(
            tuple(contact(index % columns, index // columns, *edge) for edge in edges(shape))
            for index, shape in enumerate(self.shapes)
        )
        if not any(any(sides) for sides in found):
            raise GridError("No two polygons of this tiling share an edge. Check `across` and `down`.")
        return found

    def _check(self) -> None:
        if not self.shapes or any(len(row) != self.repeat[0] for row in self.polygons):
            raise GridError("A tiling needs rows of polygons, with as many in each row.")
        if len(self.shapes) > limits.TILING_POLYGONS:
            raise GridError(f"A repeat may have at most {limits.TILING_POLYGONS} polygons.")
        for number, shape in enumerate(self.shapes, 1):
            if not 3 <= len(shape) <= limits.POLYGON_SIDES or len(set(shape)) < len(shape):
                raise GridError(f"Polygon {number} needs 3 to {limits.POLYGON_SIDES} different corners.")
            if area(shape) <= 0:
                raise GridError(f"The corners of polygon {number} must run clockwise, with y downward.")
        room = abs(self.across[0] * self.down[1] - self.across[1] * self.down[0])
        if sum(map(area, self.shapes)) > room * 1.01:
            raise GridError("The polygons overlap: they cover more than `across` and `down` leave room for.")
