import pytest

from tests.support import faults, puzzle

SQUARE = "[[0, 0], [1, 0], [1, 1], [0, 1]]"


def board(grid):
    return f"grid: {grid}\nrules: [{{type: linked-move, start: 1}}]\nwin: aligned\n"


def tiled(polygons, across="[1, 0]", down="[0, 1]"):
    return board(f"{{size: [3, 3], tiling: {{across: {across}, down: {down}, polygons: {polygons}}}}}")


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ("{type: hex, size: [4, 3], wrap: true}", "needs an even number of rows, and this has 3"),
        ("{type: hex-flat, size: [3, 4], wrap: true}", "needs an even number of columns, and this has 3"),
        ("{type: triangle, size: [4, 3], wrap: true}", "needs an even number of rows"),
        ("{type: triangle, size: [3, 4], wrap: true}", "needs an even number of columns"),
        ("{type: cube, size: [4, 4], wrap: true}", "needs columns in multiples of 3"),
        ("{type: etrat, size: [4, 4], wrap: true}", "needs rows in multiples of 6"),
        ("{type: triangle, size: [4, 4], wrap: true, skew: 1}", "do not fit together"),
        ("{type: hex, size: [4, 4], skew: 1}", "`skew` needs `wrap: true`"),
        ("{type: octogonal, size: [4, 4]}", "Did you mean `octagonal`?"),
    ],
)
def test_a_grid_that_cannot_be_built(grid, message):
    (fault,) = faults(board(grid))
    assert fault.startswith("1:") and message in fault


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tiled("[[[[0, 0], [0, 1], [1, 1], [1, 0]]]]"), "must run clockwise"),
        (tiled("[[[[0, 0], [1, 0]]]]"), "3 to 9 different corners"),
        (tiled("[[[[0, 0], [1, 0], [1, 0], [0, 1]]]]"), "3 to 9 different corners"),
        (tiled(f"[[{SQUARE}]]", across="[0.5, 0]"), "overlap"),
        (tiled(f"[[{SQUARE}]]", across="[2, 0]", down="[0, 2]"), "share an edge"),
        (tiled(f"[[{SQUARE}], []]"), "as many in each row"),
        (tiled("[]"), "needs rows of polygons"),
        (tiled("[[]]"), "needs rows of polygons"),
        (tiled(f"[[{SQUARE}]]", across="[0, 0]"), "overlap"),
    ],
)
def test_a_tiling_that_cannot_work(text, message):
    (fault,) = faults(text)
    assert fault.startswith("1:") and message in fault


def test_bricks_have_six_neighbours():
    bricks = "[[[[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1]]]]"
    grid = puzzle(tiled(bricks, across="[2, 0]", down="[1, 1]")).spec.board.grid
    assert [grid.name(cell) for cell in grid.beside(grid.cell("B2"))] == ["B1", "C1", "C2", "B3", "A3", "A2"]


def test_a_tiling_in_pixels_is_brought_to_unit_cells():
    square = "[[[[0, 0], [80, 0], [80, 80], [0, 80]]]]"
    grid = puzzle(tiled(square, across="[80, 0]", down="[0, 80]")).spec.board.grid
    assert grid.bounds == pytest.approx((0, 0, 3, 3)) and grid.cell_at(1.5, 2.5) == grid.cell("B3")
