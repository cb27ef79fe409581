"""What must hold on every built-in tiling, at any size, wrapped or not."""

import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from puzzlet.definition.grid_types import built_in_tiling
from puzzlet.grids import NO_CELL, Grid, GridError
from puzzlet.grids.tiling import area

COMPASS = {
    "square": ["n e s w"],
    "line": ["n e s w"],
    "hex": ["ne e se sw w nw"] * 2,
    "hex-flat": ["n ne se s sw nw"] * 2,
    "triangle": ["ne s nw", "n se sw", "n se sw", "ne s nw"],
    "octagonal": ["n ne e se s sw w nw", "ne se sw nw"],
    "cube": ["ne e sw w", "ne se sw nw", "e se w nw"] * 2,
    "etrat": ["n e s w", "n se sw", "ne s nw"] * 2,
    "trihexagonal": ["n ne se s sw nw", "n se sw", "ne s nw", "n se sw", "ne s nw", "n ne se s sw nw"],
}
FLAT = [*(name for name in COMPASS if name != "line"), "snubsquare", "rhombitrihexagonal"]
every_tiling = pytest.mark.parametrize("name", FLAT)
quick = settings(max_examples=15, deadline=None)


def joins(grid):
    for cell, side in np.argwhere(grid.neighbours != NO_CELL):
        yield cell, side, grid.neighbours[cell, side], grid.facing[cell, side]


def gap(grid, cell, side, other, back):
    """The step that carries a neighbour's edge onto this cell's, which must be the same at both ends."""
    mine, theirs = grid.outline(cell), grid.outline(other)
    step = mine[side] - theirs[(back + 1) % len(theirs)]
    assert mine[(side + 1) % len(mine)] - theirs[back] == pytest.approx(step, abs=1e-3)
    return step


def assert_mutual(grid):
    for cell, side, other, back in joins(grid):
        assert (grid.neighbours[other, back], grid.facing[other, back]) == (cell, side)
        assert grid.seams[other, back] == grid.seams[cell, side]
        assert (np.hypot(*gap(grid, cell, side, other, back)) > 1e-3) == grid.seams[cell, side]


def bearings(shape):
    steps = np.roll(shape, -1, axis=0) - shape
    return [round(math.degrees(math.atan2(y, x))) % 360 for x, y in steps]


@pytest.mark.parametrize("name", COMPASS)
def test_sides_face_as_documented(name):
    points = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
    shapes = Grid(built_in_tiling(name), 1, 1).shapes
    assert [" ".join(points[round(each / 45)] for each in bearings(one)) for one in shapes] == COMPASS[name]


@every_tiling
def test_sides_run_clockwise_from_north(name):
    for shape in Grid(built_in_tiling(name), 1, 1).shapes:
        assert bearings(shape) == sorted(bearings(shape))


@every_tiling
def test_the_repeat_fills_the_plane_with_cells_of_about_unit_size(name):
    tiling = built_in_tiling(name)
    covered = sum(map(area, tiling.shapes))
    assert covered == pytest.approx(tiling.across[0] * tiling.down[1], rel=1e-4)
    assert 0.8 < covered / len(tiling.shapes) < 1.3
    assert all(all(sides) for sides in tiling.contacts)


@every_tiling
@quick
@given(st.integers(1, 9), st.integers(1, 9), st.randoms())
def test_neighbours_are_mutual_share_an_edge_and_are_never_holes(name, columns, rows, random):
    present = np.array([random.random() < 0.8 for _ in range(columns * rows)])
    grid = Grid(built_in_tiling(name), columns, rows, present=present)
    whole = Grid(built_in_tiling(name), columns, rows)
    assert_mutual(grid)
    assert not grid.seams.any()
    assert set(joins(grid)) == {join for join in joins(whole) if present[join[0]] and present[join[2]]}


@every_tiling
def test_a_board_of_any_size_is_one_piece(name):
    for columns, rows in np.ndindex(7, 7):
        grid = Grid(built_in_tiling(name), columns + 3, rows + 3)
        reached = [0]
        for cell in reached:
            reached += [other for other in grid.beside(cell) if other not in reached]
        assert len(reached) == grid.count, (columns + 3, rows + 3)


@every_tiling
@quick
@given(st.integers(3, 5), st.integers(3, 5))
def test_a_wrapped_board_has_no_edge(name, across, down):
    tiling = built_in_tiling(name)
    grid = Grid(tiling, across * tiling.repeat[0], down * tiling.repeat[1], wrap=True)
    assert_mutual(grid)
    assert ((grid.neighbours != NO_CELL).sum(axis=1) == grid.sides).all()


@every_tiling
@settings(max_examples=40, deadline=None)
@given(st.integers(3, 5), st.integers(3, 13), st.integers(-7, 7))
def test_a_skewed_wrap_is_refused_or_has_no_edge(name, across, rows, skew):
    tiling = built_in_tiling(name)
    try:
        grid = Grid(tiling, across * tiling.repeat[0], rows, wrap=True, skew=skew)
    except GridError as error:
        assert "do not fit" in str(error)
        assert rows % tiling.repeat[1] or skew % tiling.repeat[0]
    else:
        assert_mutual(grid)
        assert ((grid.neighbours != NO_CELL).sum(axis=1) == grid.sides).all()


@pytest.mark.parametrize(("rows", "skew", "above_a1"), [(4, 1, "B4"), (4, 0, "A4"), (5, 0, "B5")])
def test_skew_moves_the_join_of_a_hex_board(rows, skew, above_a1):
    grid = Grid(built_in_tiling("hex"), 4, rows, wrap=True, skew=skew)
    assert grid.name(grid.neighbours[0, 0]) == above_a1


def test_a_line_wraps_only_at_its_ends():
    grid = Grid(built_in_tiling("line"), 4, 1, wrap=True)
    assert grid.neighbours[0].tolist() == [NO_CELL, 1, NO_CELL, 3]


@every_tiling
@quick
@given(st.integers(0, 47), st.integers(0, 7), st.floats(0, 0.97), st.booleans())
def test_a_point_is_found_in_its_cell(name, cell, corner, outward, is_hole):
    present = np.ones(48, np.bool_)
    present[cell] = not is_hole
    grid = Grid(built_in_tiling(name), 8, 6, present=present)
    assume(corner < grid.sides[cell] or is_hole)
    toward = grid.outline(cell)[corner % grid.sides[cell]] - grid.centres[cell]
    point = grid.centres[cell] + outward * toward
    assert grid.cell_at(*point) == (None if is_hole else cell)
    assert grid.cell_at(*point, holes=True) == cell
    assert grid.cell_at(-5, -5) is None
