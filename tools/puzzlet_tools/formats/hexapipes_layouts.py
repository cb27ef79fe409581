"""Where hexapipes' tiles lie on Puzzlet's tilings.

Hexapipes lists a board as rows of units, a unit being a few tiles of different shapes. How many units a
board has follows from its `width` and `height`, by a formula for each grid.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet.definition.grid_types import built_in_tiling
from puzzlet.grids import Tiling
from puzzlet_tools.formats.wires import SQUARE_BITS

Size = tuple[int, int]
Indices = NDArray[np.int64]


def _scaled(length: int, scale: float) -> int:
    return math.floor(length * scale + 0.5)


def _by(scale: float, wrapped: float | None = None, margin: int = 0) -> Callable[[int, int, bool], Size]:
    def units(width: int, height: int, wrap: bool) -> Size:
        factor, extra = (wrapped or scale, 0) if wrap else (scale, margin)
        return _scaled(width, factor) + extra, _scaled(height, factor) + extra

    return units


def _rhombitrihexagonal_units(width: int, height: int, wrap: bool) -> Size:
    if wrap:
        return _by(6**-0.5)(width, height, wrap)
    border = (width + height) / (4 * width * height)
    scale = border + math.sqrt(1 / 6 + border * border)
    return math.ceil(width * scale), math.ceil(height * scale)


@dataclass(frozen=True)
class Layout:
    grid_type: str
    members: tuple[tuple[Size, tuple[int, ...]], ...]
    """For each tile of the first unit: its column and row in the tiling, and the bit of each of its sides."""
    rows: int = 1
    """The map rows that a row of units takes."""
    units: Callable[[int, int, bool], Size] = lambda width, height, wrap: (width, height)
    stagger: tuple[float, ...] | float = 0
    """How far right odd rows lie, in units: for all members, or for each."""
    seam: Callable[[int], float] = lambda rows: 0
    """How far right, in units, a wrapped board of this many rows repeats below itself."""
    leans: bool = False
    """Whether, on a wrapped board, every row starts half a unit right of the last."""
    by_member: bool = False
    """Whether tiles are listed a member at a time, rather than a unit at a time."""

    @property
    def tiling(self) -> Tiling:
        return built_in_tiling(self.grid_type)

    @property
    def columns(self) -> int:
        """The map columns that a unit takes."""
        return len(self.members) // self.rows

    @cached_property
    def _pitch(self) -> NDArray[np.float64]:
        tiling = self.tiling
        return np.array([tiling.across[0], tiling.down[1] * self.rows / tiling.repeat[1]])

    def _centre(self, column: int, row: int) -> NDArray[np.float64]:
        return np.mean(self.tiling.polygon(column, row), axis=0)  # type: ignore[no-any-return]

    def _locate(self, points: NDArray[np.float64]) -> Indices:
        """The column and row of the polygons that have these centres."""
        tiling, found = self.tiling, np.zeros(points.shape, np.int64)
        for place in np.ndindex(*tiling.repeat):
            repeats = (points - self._centre(*place)) / (tiling.across[0], tiling.down[1])
            here = np.abs(repeats - repeats.round()).max(axis=1) < 0.01
            found[here] = repeats[here].round() * tiling.repeat + place
        return found

    def indices(self, across: int, down: int) -> tuple[Indices, Indices, Indices]:
        """For each tile in the file's order: its unit's column and row, and which member it is."""
        if self.by_member:
            member, row, column = np.indices((len(self.members), down, across)).reshape(3, -1)
        else:
            row, column, member = np.indices((down, across, len(self.members))).reshape(3, -1)
        return column, row, member

    def places(self, across: int, down: int, wrap: bool) -> Indices:
        """For each tile in the file's order, its column and row in the tiling. Some lie beyond the map."""
        column, row, member = self.indices(across, down)
        stagger = np.broadcast_to(self.stagger, len(self.members))[member]
        right = column + stagger * (row if wrap and self.leans else row % 2)
        first = np.array([self._centre(*place) for place, _ in self.members])
        return self._locate(first[member] + np.column_stack([right, row]) * self._pitch)

    def skew(self, across: int, down: int) -> int:
        """The `skew` of a wrapped board: the nearest to 0 of those that give the same joins."""
        right = down / 2 if self.leans else self.seam(down)
        skew = int(self._locate(self._centre(0, 0) + np.array([[right, down]]) * self._pitch)[0, 0])
        columns = across * self.columns
        return (skew + (columns - 1) // 2) % columns - (columns - 1) // 2


def _hex_seam(rows: int) -> float:
    return 0.5 if rows % 2 else 1


_UP, _DOWN, _DIAMOND = (1, 8, 4), (2, 1, 4), (2, 128, 32, 8)

LAYOUTS = {
    "square": Layout("square", (((0, 0), SQUARE_BITS),)),
    "hexagonal": Layout("hex", (((0, 0), (2, 1, 32, 16, 8, 4)),), stagger=0.5, seam=_hex_seam),
    "octagonal": Layout(
        "octagonal", (((0, 0), (4, 2, 1, 128, 64, 32, 16, 8)), ((1, 0), _DIAMOND)), by_member=True
    ),
    "triangular": Layout(
        "triangle", (((0, 0), _UP), ((-1, 0), _DOWN)), units=_by(2**-0.5, margin=1), stagger=0.5, leans=True
    ),
    "cube": Layout(
        "cube",
        (((2, 0), (8, 4, 2, 1)), ((1, 0), (4, 2, 1, 8)), ((0, 0), (2, 1, 8, 4))),
        units=_by(0.67, wrapped=0.58),
        stagger=0.5,
        seam=_hex_seam,
    ),
    "etrat": Layout(
        "etrat",
        (((0, -1), _UP), ((0, 0), SQUARE_BITS), ((0, 1), _DOWN)),
        rows=3,
        units=lambda width, height, wrap: (width, height // 2 + 1),
        stagger=0.5,
        seam=_hex_seam,
    ),
    "trihexagonal": Layout(
        "trihexagonal",
        (((0, 0), (2, 1, 32, 16, 8, 4)), ((1, 0), (2, 32, 8)), ((2, 0), (1, 16, 4))),
        units=_by(3**-0.5),
        stagger=(0.5, -0.5, -0.5),
        seam=lambda rows: -0.5 if rows % 2 else 0,
    ),
    "snubsquare": Layout(
        "snubsquare",
        (
            ((0, 0), (1, 8, 4, 2)),
            ((1, 0), _DOWN),
            ((2, 0), _UP),
            ((2, 1), SQUARE_BITS),
            ((1, 1), (1, 4, 2)),
            ((0, 1), _UP),
        ),
        rows=2,
        units=_by(6**-0.5),
    ),
    "rhombitrihexagonal": Layout(
        "rhombitrihexagonal",
        (
            ((0, 0), (2, 1, 128, 32, 16, 8)),
            ((1, 0), (4, 1, 64, 16)),
            ((2, -1), (2, 64, 8)),
            ((1, -1), _DIAMOND),
            ((1, -2), (4, 128, 32)),
            ((0, -1), _DIAMOND),
        ),
        rows=2,
        units=_rhombitrihexagonal_units,
        stagger=0.5,
        leans=True,
    ),
}
