"""The parts of the browser's platform that are plain Python: fingers, and falls."""

from types import SimpleNamespace

import pytest

from puzzlet import loads
from puzzlet.stage import platform
from puzzlet.stage.desktop import physics as desktop_physics
from puzzlet.stage.kit import Falling, Tumbling
from puzzlet.stage.web import physics as web_physics
from puzzlet.stage.web.touch import HOLD_SECONDS
from tests.support.stage import Stage, fingers_on

WIRES = (
    "grid: {size: [15, 15]}\nrules: [{type: rotate-connect, generate: {}, sources: [A1]}]\nwin: all_connected"
)
BESIDE = -50, 300


@pytest.fixture
def wires():
    stage = Stage(loads(WIRES), seed=1)
    return stage, fingers_on(stage.scene)


@pytest.mark.parametrize(("seconds", "move"), [(0.1, "cw C3"), (HOLD_SECONDS, "ccw C3")])
def test_a_tap_is_a_click_and_a_hold_is_the_other_button(wires, seconds, move):
    stage, fingers = wires
    x, y = stage.where("C3")
    fingers.down(1, x, y)
    fingers.move(1, x + 3, y)
    fingers.tick(seconds)
    fingers.up(1)
    assert stage.moves == [move]


def test_a_finger_zooms_in_on_small_cells_before_it_plays():
    stage = Stage(loads(WIRES.replace("15, 15", "40, 40")), seed=1)
    fingers = fingers_on(stage.scene)
    for moves in [], ["cw T20"]:
        fingers.down(1, *stage.where("T20"))
        fingers.up(1)
        stage.settle()
        assert (stage.moves, stage.view.camera.scale) == (moves, pytest.approx(44))


def test_a_finger_beside_the_board_is_ctrl(wires):
    stage, fingers = wires
    fingers.down(1, *BESIDE)
    fingers.tick(2)
    fingers.down(2, *stage.where("C3"))
    fingers.up(2)
    fingers.up(1)
    assert (stage.moves, stage.view.notes.pinned) == ([], {stage.view.grid.cell("C3")})


def test_two_fingers_zoom_and_pan_with_no_move(wires):
    stage, fingers = wires
    camera = stage.view.camera
    held = camera.to_board(640, 360)
    fingers.down(1, 600, 360)
    fingers.down(2, 680, 360)
    for step in range(1, 21):
        fingers.move(1, 600 - 4 * step, 360 + 2 * step)
        fingers.move(2, 680 + 4 * step, 360 + 2 * step)
    fingers.tick(2)
    fingers.up(2)
    fingers.move(1, 300, 300)
    fingers.up(1)
    assert (stage.moves, camera.zoom) == ([], pytest.approx(3, rel=0.01))
    assert camera.to_screen(*held) == pytest.approx((640, 400), abs=6)


def test_a_touch_that_the_browser_takes_back_plays_nothing(wires):
    stage, fingers = wires
    fingers.down(1, *stage.where("C3"))
    fingers.up(1, cancelled=True)
    fingers.tick(2)
    assert stage.moves == []


def test_a_timed_board_is_pressed_as_the_finger_lands():
    stage = Stage(loads("rules: [{type: slice-stack}]\nwin: height >= 5"))
    fingers_on(stage.scene).down(1, 640, 360)
    assert stage.moves == ["drop"]


def test_help_names_gestures_and_leaves_out_keys(wires):
    gestures = dict(wires[0].scene.touch_controls)
    assert (gestures["Touch and hold"], gestures["Pinch"]) == ("Turn it the other way", "Zoom")
    assert "Move the cursor" not in gestures.values()


class Piece(SimpleNamespace):
    __hash__ = object.__hash__


def on_both(monkeypatch, run):
    results = []
    for module in desktop_physics, web_physics:
        monkeypatch.setattr(platform.current, "physics", module.service())
        results.append(run())
    return results


@pytest.mark.parametrize("height", [1, 7])
def test_a_piece_falls_as_it_does_in_pymunk(monkeypatch, height):
    def heights():
        falling, piece = Falling(), Piece(center_y=height)
        falling.drop(piece, 0)
        found = [falling.update(1 / 60) or piece.center_y for _ in range(60)]
        assert not falling.busy
        return found

    pymunk, plain = on_both(monkeypatch, heights)
    assert plain == pytest.approx(pymunk, abs=0.15)


@pytest.mark.parametrize(("x", "stays"), [(0, True), (1.1, False)])
def test_a_box_rests_on_a_ledge_or_tips_off_it(monkeypatch, x, stays):
    def place():
        tumbling = Tumbling()
        tumbling.solid((-1, -100, 1, 0))
        body = tumbling.throw((x, 0.3), (0.6, 0.2))
        tumbling.update(2)
        return tuple(body.position)

    for across, height in on_both(monkeypatch, place):
        assert height == pytest.approx(0.1, abs=0.02) if stays else (height < -5 and across > 1)
