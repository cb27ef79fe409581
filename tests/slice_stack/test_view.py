import numpy as np
import pytest

import puzzlet
from puzzlet_rules.slice_stack.view.offcuts import LIFETIME
from tests.slice_stack.test_rule import stack
from tests.support import EXAMPLES
from tests.support.stage import Stage
from tests.support.window import wait_for

pytestmark = pytest.mark.window

SMALL = 480, 360


def staged(settings="speed: 2", **more):
    return Stage(stack(settings, **more), size=SMALL)


def run(stage, seconds, rate=60):
    for _ in range(round(seconds * rate)):
        stage.scene.update(1 / rate)


def brightness(stage, spot):
    x, y = stage.view.pixel(spot)
    return max(stage.picture().getpixel((round(x), stage.size[1] - round(y)))[:3])


def test_the_classic_game_is_won_with_a_real_mouse(window, desktop):
    puzzle = puzzlet.load(EXAMPLES / "stack-classic.yaml")
    stage = Stage(puzzle, size=window.size)
    window.push_handlers(
        on_mouse_press=stage.scene.on_mouse_press, on_mouse_release=stage.scene.on_mouse_release
    )
    try:
        desktop.show(window)
        for height, wait in enumerate(puzzlet.solve(puzzle).moves[::2], 1):
            # The test turns the clock, so that a busy machine cannot make a drop late.
            stage.perform([wait])
            desktop.click(300, 200)
            wait_for(lambda n=height: window.dispatch_events() or len(stage.moves) == n, "the drop")
    finally:
        window.pop_handlers()
        window.set_visible(False)
    assert (stage.game.status, stage.game.facts["best_combo"]) == ("won", 20)


@pytest.mark.parametrize("rate", [10, 60, 250])
def test_the_keyboard_plays_the_same_game_at_any_frame_rate(rate):
    stage = staged()
    for seconds, key in ((1.7, "space"), (2, "enter"), (2.4, "space")):
        run(stage, seconds, rate)
        stage.keys(key)
    assert [stage.game.facts[name] for name in ("length", "width")] == pytest.approx([1.6, 3], abs=0.01)
    assert stage.sounds == ["cut", "snap", "cut"]


def test_the_slab_is_drawn_where_the_clock_has_it():
    stage, far_side = staged(), (4, 0.25, 0)
    assert brightness(stage, (-4, 0.25, 0)) > 200 > brightness(stage, far_side)
    run(stage, 4)
    assert stage.game.history == []
    assert brightness(stage, (-4, 0.25, 0)) < 200 < brightness(stage, far_side)


@pytest.mark.parametrize("size", [0.1, 3, 300])
def test_an_offcut_tumbles_off_its_own_side_even_from_a_ledge(size):
    stage = staged(
        f"axes: [x], speed: {size}, travel: {size}, tolerance: 0, thickness: {size / 10}",
        size=f"[{size}, {size}]",
    )
    stage.perform(["wait 1600", "drop", "wait 900", "drop"])
    offcut = stage.view.offcuts.falling[-1]
    run(stage, LIFETIME - 0.5)
    assert offcut.body.position.x < -0.5
    assert offcut.body.position.y < -0.3
    assert abs(offcut.body.angle) > 0.5
    run(stage, 1)
    assert stage.view.offcuts.falling == []


def test_the_camera_follows_the_tower_up_and_pulls_back_at_the_end():
    stage = staged()
    stage.perform(["wait 2000", "drop"] * 60)
    stage.settle()
    base, top = (1.5, 0, 1.5), (0, 15, 0)
    assert stage.view.pixel(base)[1] < 0 < stage.view.pixel(top)[1] < SMALL[1] * 0.6
    stage.perform(["wait 10", "drop"])
    stage.settle(wholly=True)
    assert 0 < stage.view.pixel(base)[1] < stage.view.pixel(top)[1] < SMALL[1]
    assert brightness(stage, top) > 200


def test_undo_leaves_no_trace_of_the_drop():
    stage = staged()
    before = np.asarray(stage.picture())
    stage.perform(["wait 1500", "drop"])
    assert not np.array_equal(stage.picture(), before)
    stage.game.restart()
    stage.scene.refresh()
    assert np.array_equal(stage.picture(), before)


def test_a_hint_marks_where_to_drop():
    stage = staged()
    before = stage.picture().tobytes()
    stage.scene.show_hint(["wait 1500", "drop"])
    assert stage.view.hinted == -1
    assert stage.picture().tobytes() != before


@pytest.mark.parametrize(("wait", "is_near"), [(1500, False), (2500, True)])
def test_a_falling_offcut_passes_in_front_of_the_tower_only_on_the_near_side(wait, is_near):
    stage = staged()
    stage.perform([f"wait {wait}", "drop"])
    offcut, inside_the_base = stage.view.offcuts.falling[0], (1.5, -2, 0) if is_near else (-0.5, -0.8, 1.5)
    offcut.body.position = (0.7, -0.52) if is_near else (-0.7, -0.7)
    x, y = stage.view.pixel(inside_the_base)
    at = round(x), stage.size[1] - round(y)
    with_it = stage.picture().getpixel(at)
    stage.view.offcuts.falling.clear()
    assert (with_it != stage.picture().getpixel(at)) == is_near
