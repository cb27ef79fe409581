"""Boards come in as their own tools mean them, and go out again unchanged."""

import json
import shutil
import subprocess

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlet
from puzzlet.grids import Grid
from puzzlet_tools.formats import export_level, import_level
from puzzlet_tools.formats.hexapipes_layouts import LAYOUTS
from tests.support import puzzle

ORBS = "RRRBBGGGLLLDDDHHHRBGLDHRBGLDHJ"


def imported(format, text):
    return puzzlet.loads(import_level(format, text))


def round_trip(format, text):
    return export_level(format, imported(format, text))


def hex_digits(bits):
    padded = "".join(map(str, bits)).ljust(-(-len(bits) // 4) * 4, "0")
    return "".join(f"{int(padded[at : at + 4], 2):x}" for at in range(0, len(padded), 4))


def test_a_net_board_solves_to_its_known_answer():
    level = imported("net", "3x3:489773h2v34")
    game, answer = level.start(), imported("net", "3x3:81cbd6234").start()
    assert (game.status, answer.status) == ("playing", "won")
    for row, column in np.ndindex(3, 3):
        while game.board[row][column] != answer.board[row][column]:
            game.play(f"cw {'ABC'[column]}{row + 1}")
    assert game.status == "won"
    assert list(level.data["rules"][0]["walls"]) == ["C2-C3", "A3-B3"]


@given(st.integers(3, 6), st.integers(3, 6), st.booleans(), st.randoms())
def test_a_net_id_comes_back_unchanged(columns, rows, wrap, random):
    tiles = (
        f"{random.randrange(16):x}"
        + "v" * (random.random() < 0.2 and (wrap or column < columns - 1))
        + "h" * (random.random() < 0.2 and (wrap or row < rows - 1))
        for row, column in np.ndindex(rows, columns)
    )
    text = f"{columns}x{rows}{'w' * wrap}:{''.join(tiles)}"
    assert round_trip("net", text) == text


@pytest.mark.parametrize(("format", "recipe"), [("net", "7x5#1"), ("net", "5x6wb0.5#2"), ("flip", "4x5r#3")])
def test_ids_from_the_games_themselves_come_back_unchanged(format, recipe):
    program = shutil.which(f"sgt-{format}") or shutil.which(f"/usr/games/sgt-{format}")
    if not program:
        pytest.skip("sgt-puzzles is not installed")
    made = subprocess.run([program, "--generate", "4", recipe], capture_output=True, text=True, check=True)
    ids = made.stdout.split()
    assert len(ids) == 4 and [round_trip(format, each) for each in ids] == ids


def test_net_ignores_case_blanks_and_what_only_steers_generation():
    assert round_trip("net", " 3x3B0.5a:489 773H\n2V34\n") == "3x3:489773h2v34"


def test_a_flip_board_takes_its_known_number_of_presses():
    result = puzzlet.solve(imported("flip", "3x3:d074191345d1644c17058,798"))
    assert (result.verdict, len(result.moves), result.optimal) == ("solvable", 3, True)


@given(st.integers(1, 4), st.integers(2, 4), st.randoms())
def test_a_flip_press_flips_its_row_of_the_matrix_and_the_id_comes_back(columns, rows, random):
    count = columns * rows
    matrix = [random.randrange(2) for _ in range(count * count)]
    lights = [1] + [random.randrange(2) for _ in range(count - 1)]
    matrix[1] = 1
    text = f"{columns}x{rows}:{hex_digits(matrix)},{hex_digits(lights)}"
    assert round_trip("flip", text) == text
    game = imported("flip", text).start()
    game.play("up A1")
    assert [int(each) for row in game.board for each in row] == list(np.bitwise_xor(lights, matrix[:count]))


@pytest.mark.parametrize("text", [ORBS, ORBS.lower(), f"https://example.com/?width=6&patt={ORBS}&height=5"])
def test_a_pad_board_is_one_drag_for_every_combo_that_its_counts_allow(text):
    level = imported("pad", text)
    assert (str(level.data["win"]), str(level.data["lose"])) == ("combos >= 6", "moves >= 1")
    assert level.start().board[0] == list("RRRBBG")
    assert export_level("pad", level) == ORBS


def test_every_letter_of_a_dawnglare_link_comes_back():
    letters = "RBGLDHJPMXZ" * 2 + "MMXXZZRB"
    assert round_trip("pad", f"https://example.com/?patt={letters}&showfill=1") == letters


def test_one_row_is_padded_to_the_two_that_hexapipes_needs():
    level = puzzle(
        "rules: [{type: rotate-connect, tiles: 2 24 4, sources: [A1], fixed: []}]\nwin: all_connected"
    )
    data = json.loads(export_level("hexapipes", level))
    assert (data["width"], data["height"], data["tiles"]) == (3, 2, [1, 5, 4, 0, 0, 0])


@pytest.mark.parametrize(("letters", "size"), [(20, (4, 5)), (30, (5, 6)), (42, (6, 7))])
def test_the_number_of_letters_gives_the_size(letters, size):
    assert np.shape(imported("pad", (ORBS * 2)[:letters]).start().board) == size


@pytest.mark.parametrize(
    ("keys", "board"),
    [
        ({"grid": "square", "tiles": [9, 4, 3, 4]}, [["23", "4"], ["12", "4"]]),
        ({"tiles": [33, 8, 4, 0]}, [["23", "5"], ["6", "."]]),
    ],
)
def test_hexapipes_bits_name_these_sides(keys, board):
    game = imported("hexapipes", json.dumps({"width": 2, "height": 2, **keys})).start()
    assert (game.board, game.status) == (board, "won")


@pytest.mark.parametrize("rows", [4, 5])
def test_leaving_the_top_of_a_hexapipes_board_adds_one_to_the_column(rows):
    text = json.dumps({"width": 4, "height": rows, "wrap": True, "tiles": [1] * 4 * rows})
    grid = imported("hexapipes", text).spec.board.grid
    assert grid.name(grid.neighbours[grid.cell("A1"), 0]) == f"B{rows}"


@pytest.mark.parametrize("name", LAYOUTS)
@settings(max_examples=6)
@given(st.integers(5, 9), st.integers(5, 9), st.randoms())
def test_a_wrapped_hexapipes_board_comes_back_unchanged(name, width, height, random):
    layout = LAYOUTS[name]
    members = layout.indices(*layout.units(width, height, True))[2]
    tiles = [sum(random.sample(layout.members[member][1], 2)) for member in members]
    text = json.dumps({"grid": name, "width": width, "height": height, "wrap": True, "tiles": tiles})
    assert json.loads(round_trip("hexapipes", text))["tiles"] == tiles


@pytest.mark.parametrize("name", LAYOUTS)
@settings(max_examples=6)
@given(st.integers(3, 8), st.integers(3, 8))
def test_any_tiling_keeps_its_connections_through_hexapipes(name, columns, rows):
    grid_type = LAYOUTS[name].grid_type
    grid = Grid(LAYOUTS[name].tiling, columns, rows)
    # Every end that has a neighbour, so that any tile out of place makes a leak.
    tokens = ["".join(str(side + 1) for side in np.flatnonzero(beside >= 0)) for beside in grid.neighbours]
    tiles = [" ".join(tokens[row * columns : (row + 1) * columns]) for row in range(rows)]
    level = puzzle(f"""
        grid: {grid_type}
        rules: [{{type: rotate-connect, tiles: {tiles}, sources: [A1], fixed: []}}]
        win: all_connected
    """)
    before, after = level.start().facts, imported("hexapipes", export_level("hexapipes", level)).start().facts
    assert (after["leaks"], after["powered"], after["loops"]) == (0, grid.count, before["loops"])
