"""What a wire board shows, and what the mouse and keys do on it."""

import numpy as np
import pytest

import puzzlet
from tests.rotate_connect.boards import GRIDS
from tests.support import EXAMPLES, puzzle
from tests.support.stage import Stage, difference

pytestmark = pytest.mark.window

SHIFT, CTRL = 1, 2
SIZE = 480, 360


def drawn(*rows, grid="square", more="sources: [A1]", win="moves < 0", **options):
    rule = f"{{type: rotate-connect, tiles: {list(rows)}, {more}}}"
    return Stage(puzzle(f"grid: {grid}\nrules: [{rule}]\nwin: {win}"), size=SIZE, **options)


def generated(grid):
    rule = "{type: rotate-connect, generate: {}, sources: [C3], sinks: [A1]}"
    return Stage(puzzle(f"grid: {grid}\nrules: [{rule}]\nwin: all_connected"), seed=1, size=SIZE)


def colour_at(stage, cell, offset=(0, 0)):
    view = stage.view
    x, y = view.camera.to_screen(*np.add(view.cells.centre(view.grid.cell(cell)), offset))
    return stage.picture().getpixel((round(x), SIZE[1] - round(y)))


def glows(stage, cell, offset=(0, 0)):
    red, _, blue = colour_at(stage, cell, offset)
    return red > 200 and red > blue


def is_flushed(stage, cell):
    red, green, _ = colour_at(stage, cell, (-0.38, 0.38))
    return red > green + 15


def drawn_afresh(stage):
    """The same position in a view that has seen no other."""
    other = Stage(stage.game.puzzle, seed=stage.game.seed, size=SIZE)
    for move in stage.moves:
        other.game.play(move)
    other.scene.refresh()
    other.view.camera.zoom, other.view.camera.centre = stage.view.camera.zoom, stage.view.camera.centre
    return other.picture()


def assert_alike(first, second):
    """But for rounding, and a stray pixel where two cells overlap."""
    apart = np.abs(np.asarray(first, int) - np.asarray(second, int)).max(axis=2)
    assert np.count_nonzero(apart > 24) < 30


def test_the_buttons_turn_opposite_ways_and_no_click_is_lost_in_mid_turn():
    stage = drawn("e ne o")
    for secondary in False, False, True, False:
        stage.click("B1", secondary)
        stage.scene.animate(0.02)
    stage.click("C1")
    assert stage.moves == ["cw B1", "cw B1", "ccw B1", "cw B1"]
    assert not stage.refusals


def test_either_button_turns_a_one_way_tile():
    stage = drawn("e ne", more="sources: [A1], directions: [ccw]")
    stage.click("B1")
    stage.click("B1", secondary=True)
    assert stage.moves == ["ccw B1"] * 2


def test_a_fixed_tile_refuses():
    stage = drawn("e ne")
    stage.click("A1")
    assert (stage.moves, stage.refusals) == ([], ["A1 is fixed, and does not turn."])


def test_a_turning_tile_conducts_nothing():
    stage = drawn("e nesw ew w")
    assert glows(stage, "C1")
    stage.click("B1")
    stage.scene.animate(0.08)
    assert not glows(stage, "C1")
    stage.settle(wholly=True)
    assert glows(stage, "C1")


def test_power_flows_outward_and_the_lamp_waits_for_it():
    stage = drawn("e ns ew ew ew ew w", more="sources: [A1], sinks: [G1]", win="all_lit")
    stage.click("B1")
    assert stage.game.status == "won"
    seen = []
    while stage.scene.busy:
        stage.scene.animate(0.04)
        seen.append((glows(stage, "C1"), glows(stage, "F1"), "power" in stage.sounds))
    assert list(dict.fromkeys(seen))[:2] == [(False, False, False), (True, False, False)]
    assert seen[-1] == (True, True, True)


def test_with_reduced_motion_the_board_changes_at_once():
    stage = drawn("e ns ew w")
    stage.look.reduced_motion = True
    stage.click("B1")
    assert glows(stage, "C1") and not stage.scene.animating


def test_wires_that_cross_keep_their_own_power():
    stage = drawn("e ns/ew w")
    assert glows(stage, "B1", (0.3, 0)) and not glows(stage, "B1", (0, 0.3))


def test_loops_and_closed_islands_are_marked_until_they_are_opened():
    stage = drawn("e esw sw e w", "o ne nw e o")
    assert [is_flushed(stage, cell) for cell in ("C2", "D1", "D2")] == [True, True, False]
    stage.click("C1")
    stage.click("E1")
    stage.settle(wholly=True)
    assert not is_flushed(stage, "C2") and not is_flushed(stage, "D1")


def test_a_fast_drag_locks_every_tile_on_its_way_and_undo_keeps_them():
    stage = drawn("e ne ne ne ne")
    stage.click("E1")
    stage.drag([stage.where("B1"), stage.where("D1")], modifiers=CTRL)
    stage.click("C1")
    assert stage.moves == ["cw E1"]
    stage.game.undo()
    stage.scene.refresh()
    assert stage.view.notes.pinned == {1, 2, 3}
    stage.drag([stage.where("C1"), stage.where("E1")], modifiers=CTRL)
    assert stage.view.notes.pinned == {1}


def test_an_edge_is_marked_closed_then_open_then_not_from_either_side():
    stage = drawn("e ne ne")
    (left, y), (right, _) = stage.where("B1"), stage.where("C1")
    marks = []
    for share in 0.4, 0.6, 0.4:
        stage.drag([(left + (right - left) * share, y)], modifiers=SHIFT)
        marks.append(dict(stage.view.notes.marks))
    assert marks == [{(1, 1): False}, {(1, 1): True}, {}]
    assert not stage.moves


def test_keys_turn_lock_and_mark():
    stage = drawn("e ne ne")
    stage.keys("right", "right", "space", "shift+space", "l", "space", "2", "1", "9", "right", "enter")
    assert stage.moves == ["cw B1", "ccw B1", "cw C1"]
    assert (stage.view.notes.pinned, stage.view.notes.marks) == ({1}, {(1, 1): False})


def test_what_lies_beyond_a_seam_is_shown_and_can_be_clicked():
    stage = drawn("o o o", "w o ew", "o o o", grid="{type: square, wrap: true}", more="sources: [A2]")
    red, _, blue = colour_at(stage, "A2", (-1, 0))
    assert 60 < red < 160 and red > blue
    stage.drag([stage.view.camera.to_screen(*np.add(stage.view.cells.centre(3), (-1, 0)))])
    assert stage.moves == ["cw C2"]


def draw_until_still(stage):
    stage.picture()
    while stage.scene.animating:
        stage.scene.animate(0.02)
        stage.picture()


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_large_board_is_stretched_by_a_zoom_and_then_sharpened(grid):
    stage = generated(f"{{type: {grid}, size: [24, 24]}}")
    stage.picture()
    for notches in 4, -2, -2:
        stage.scene.on_mouse_scroll(200, 150, 0, notches)
        rough, exact = stage.picture(), drawn_afresh(stage)
        assert stage.scene.animating and not stage.scene.busy
        assert difference(rough.reduce(40), exact.reduce(40)) < 14
        stage.view.camera.pan(7, -30)
        draw_until_still(stage)
        assert_alike(stage.picture(), drawn_afresh(stage))


def test_on_a_zoomed_board_a_drag_pans_and_a_click_turns():
    stage = generated("{type: square, size: [30, 30]}")
    stage.scene.on_mouse_scroll(240, 180, 0, 6)
    draw_until_still(stage)
    x, y = stage.where("O15")
    for dx, dy in (40, 25), (-65, -31):
        stage.drag([(x, y), (x + dx / 2, y), (x + dx, y + dy)])
        assert stage.where("O15") == pytest.approx((x + dx, y + dy)) and not stage.moves
        x, y = stage.where("O15")
        stage.scene.on_mouse_leave(0, 0)
        assert_alike(stage.picture(), drawn_afresh(stage))
    stage.click("O15")
    assert stage.moves == ["cw O15"]


def test_pointing_at_a_geared_tile_lights_those_that_turn_with_it():
    stage = Stage(puzzlet.load(EXAMPLES / "geared-wires.yaml"), size=SIZE)
    before = {cell: colour_at(stage, cell, (0.4, -0.4)) for cell in ("B1", "C1", "C2")}
    stage.scene.on_mouse_motion(*stage.where("B1"), 0, 0)
    assert [cell for cell in before if colour_at(stage, cell, (0.4, -0.4)) != before[cell]] == ["B1", "C2"]


@pytest.mark.parametrize("name", GRIDS)
def test_the_picture_that_is_patched_in_play_is_the_one_drawn_afresh(name):
    stage = generated(f"{{type: {name}, size: [6, 12], wrap: true}}")
    start = stage.picture()
    for move in puzzlet.solve(stage.game.puzzle, seed=1, seconds=60).moves[:-1]:
        stage.perform([move])
        stage.scene.animate(0.06)
        if len(stage.moves) % 8 == 0:
            stage.picture()
    stage.scene.on_mouse_leave(0, 0)
    stage.settle(wholly=True)
    assert_alike(stage.picture(), drawn_afresh(stage))
    assert stage.picture() != start


def test_notes_come_back_from_their_text_and_what_does_not_fit_is_dropped():
    stage, other = drawn("e ne ne"), drawn("e ne ne")
    stage.keys("right", "right", "l", "2", "4", "4")
    assert stage.view.save_notes() == "B1 B1-2 A1+2"
    other.view.load_notes("B1 Z9 B1-2 B1-7 ?? A1+2")
    assert other.view.save_notes() == "B1 B1-2 A1+2"


def test_an_undo_that_turns_a_locked_tile_unlocks_it():
    stage = drawn("e ne ne")
    stage.click("B1")
    stage.drag([stage.where("B1"), stage.where("C1")], modifiers=CTRL)
    stage.game.undo()
    stage.scene.refresh()
    assert stage.view.notes.pinned == {2}


@pytest.mark.parametrize("notches", [0, 9])
def test_a_hint_on_a_large_board_is_brought_into_sight_and_under_the_cursor(notches):
    stage = generated("{type: square, size: [40, 40]}")
    stage.scene.on_mouse_scroll(240, 180, 0, notches)
    stage.scene.show_hint(["cw B38"])
    assert stage.scene.rect.point_in_rect(stage.where("B38")) and stage.view.camera.scale > 20
    stage.keys("space")
    assert stage.moves == ["cw B38"]
