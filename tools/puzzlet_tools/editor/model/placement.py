"""Where cells land when they are moved, flipped or rotated. It goes by their geometry, so any tiling will do."""

import cmath
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.grids import Grid

_ANGLES = (30, 45, 60, 90, 120, 180)
_TOLERANCE = 0.02
_PLACES_TRIED = 60


class Turn(NamedTuple):
    """A flip from top to bottom, if any, and then a rotation. Points are complex numbers, with y downward."""

    rotation: complex = 1
    flips: bool = False

    def of(self, points: NDArray[np.complex128]) -> NDArray[np.complex128]:
        return (points.conj() if self.flips else points) * self.rotation

    def then(self, other: "Turn") -> "Turn":
        """This turn, followed by another."""
        first = self.rotation.conjugate() if other.flips else self.rotation
        return Turn(first * other.rotation, self.flips != other.flips)


NONE, ACROSS, DOWN, HALF = Turn(), Turn(-1, True), Turn(1, True), Turn(-1)


class Landing(NamedTuple):
    """Where one cell lands."""

    cell: int
    sides: Sequence[int]
    """For each side of the cell that it came from, the side that this has become."""


Placement = dict[int, Landing]
"""By the cell that it comes from. Those that fall off the board are left out."""


def _points(pairs: NDArray[np.float64]) -> NDArray[np.complex128]:
    return pairs[..., 0] + 1j * pairs[..., 1]


@lru_cache(maxsize=256)
def _sides(source: Grid, shape: int, turn: Turn, target: Grid, other: int) -> list[int] | None:
    """How one polygon's sides lie on another's once it is turned. None if the two do not coincide."""
    old, new = (
        (corners + np.roll(corners, -1)) / 2
        for corners in (turn.of(_points(source.shapes[shape])), _points(target.shapes[other]))
    )
    gaps = abs(old[:, None] - new)
    return (
        gaps.argmin(axis=1).tolist() if len(old) == len(new) and gaps.min(axis=1).max() < _TOLERANCE else None
    )


def _landed(source: Grid, cells: Sequence[int], turn: Turn, target: Grid, shift: complex) -> Placement | None:
    """None if the cells would lie askew on the target's tiling."""
    tiling = target.tiling
    assert tiling
    points = (turn.of(_points(source.centres[list(cells)])) + shift) / tiling.scale
    to_repeats = np.linalg.inv(np.array([tiling.across, tiling.down], float))
    (width, height), placement, found = tiling.repeat, {}, 0
    for shape, polygon in enumerate(tiling.shapes):
        repeats = (np.stack([points.real, points.imag], 1) - np.mean(polygon, axis=0)) @ to_repeats
        whole = repeats.round()
        for at in np.flatnonzero(abs(repeats - whole).max(axis=1) < _TOLERANCE).tolist():
            if (sides := _sides(source, int(source.shape_of[cells[at]]), turn, target, shape)) is None:
                return None
            column, row = (
                int(whole[at, 0]) * width + shape % width,
                int(whole[at, 1]) * height + shape // width,
            )
            found += 1
            if 0 <= column < target.columns and 0 <= row < target.rows:
                placement[cells[at]] = Landing(row * target.columns + column, sides)
    return placement if found == len(cells) else None


def _placements(
    source: Grid, cells: Sequence[int], turn: Turn, target: Grid, shift: complex
) -> Iterator[Placement]:
    """Those that lie on the tiling, the nearest to this shift first."""
    turned = turn.of(_points(source.centres[list(cells)]))
    middle = turned[abs(turned - turned.mean()).argmin()]
    shifts = _points(target.centres) - middle
    for at in np.argsort(abs(shifts - shift).round(6), kind="stable")[:_PLACES_TRIED].tolist():
        if placement := _landed(source, cells, turn, target, shifts[at]):
            yield placement


def placed_at(source: Grid, cells: Sequence[int], turn: Turn, target: Grid, cell: int) -> Placement:
    """With the first cell of their top row on this cell of another board, or as near to it as they fit."""
    turned = turn.of(_points(source.centres[list(cells)]))
    shift = _points(target.centres)[cell] - turned[np.lexsort((turned.real, turned.imag.round(1)))[0]]
    exact = _landed(source, cells, turn, target, shift)
    return exact or next(_placements(source, cells, turn, target, shift), {})


def dragged(grid: Grid, cells: Sequence[int], start: int, end: int) -> Placement:
    """Moved as far as from one cell to another, or as nearly that as stays on the board."""
    centres = _points(grid.centres)
    whole = (
        each
        for each in _placements(grid, cells, NONE, grid, centres[end] - centres[start])
        if len(each) == len(cells)
    )
    return next(whole, {})


def turned_in_place(grid: Grid, cells: Sequence[int], turn: Turn, *, whole: bool = True) -> Placement:
    """About their middle. Empty if the tiling has no such symmetry or, with `whole`, the board no room."""
    points = _points(grid.centres[list(cells)])
    placements = _placements(grid, cells, turn, grid, points.mean() - turn.of(points).mean())
    return next((each for each in placements if len(each) == len(cells) or not whole), {})


@lru_cache(maxsize=8)
def mirrored(grid: Grid, turn: Turn) -> Placement:
    """The whole board's image."""
    return turned_in_place(grid, range(grid.count), turn, whole=False)


def smallest_rotation(grid: Grid) -> Turn:
    """The least clockwise turn that takes the tiling to itself: 90° for squares, and 60° for hexagons."""
    assert grid.tiling
    if grid.tiling.one_row:
        return HALF
    sample = Grid(grid.tiling, *(3 * side for side in grid.tiling.repeat))
    turns = (Turn(cmath.rect(1, np.radians(angle))) for angle in _ANGLES)
    return next((each for each in turns if mirrored(sample, each)), HALF)
