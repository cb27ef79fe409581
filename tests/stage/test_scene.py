import arcade
import pytest

from puzzlet.stage.kit import Look
from tests.support.stage import difference

ONE = "rules: [{type: watched, cells: [1 2, 3 4]}]\n"
SCENE = """
    children:
      a: &board
        rules: [{type: watched, cells: [1 2]}]
        win: total == 4
      b: {<<: *board, enabled: false}
      c: *board
    connections: [{signal: a.won, do: [b.enable(), 'sound("unlock")']}]
    win: b.won and c.won
"""


def test_a_disabled_board_takes_no_input_until_it_is_enabled(staged):
    stage = staged(SCENE)
    stage.click("A1", board="b")
    assert (stage.moves, stage.scene.focus.name, stage.scene.boards["b"].veil > 0) == ([], "a", True)
    stage.click("A1", board="a")
    stage.click("B1", board="b")
    stage.settle(wholly=True)
    assert (stage.moves, stage.scene.boards["b"].veil) == (["a.more A1", "b.more B1"], 0)
    assert stage.sounds == ["refuse", "unlock"]


def test_the_focus_skips_shut_boards_and_leaves_won_ones(staged):
    stage = staged(SCENE)
    stage.keys("tab", "space", "space", "space")
    assert (stage.moves, stage.game.status) == (["c.more A1", "a.more A1", "b.more A1"], "won")


def test_input_is_not_lost_during_an_animation(staged):
    stage = staged(ONE + "win: total == 13")
    for _ in range(3):
        stage.click("A1")
    assert stage.game.status == "won" and stage.scene.busy


def test_the_flourish_waits_for_the_animation_and_comes_once(staged):
    stage = staged(SCENE)
    stage.perform(["a.more A1", "b.more A1", "c.more A1"])
    stage.settle(wholly=True)
    for board in stage.scene.boards.values():
        assert [call for call in board.view.calls if call in ("shown", "won")] == ["shown", "won"]


ENDLESS = """
    children:
      a: {rules: [{type: watched, cells: [1 2]}], win: total == 4}
    connections: [{signal: a.won, do: a.reset()}]
    score: moves
"""


def test_a_board_is_seen_to_be_won_before_it_is_dealt_again(staged):
    stage = staged(ENDLESS)
    stage.click("A1")
    assert stage.view.state == ("2", "2")
    stage.settle()
    assert stage.view.state == ("1", "2")
    assert stage.view.calls[-4:] == ["shown", "won", "cancel", "show"]


def test_a_click_does_not_wait_for_the_new_deal(staged):
    stage = staged(ENDLESS)
    stage.click("A1")
    stage.click("B1")
    assert stage.moves == ["a.more A1", "a.more B1"]


@pytest.mark.parametrize("rate", [7, 30, 60, 144])
def test_time_is_written_before_moves_and_at_deadlines_at_any_frame_rate(staged, rate):
    stage = staged(ONE + "win: total == 0\nlose: seconds >= 2.5")
    for frame in range(4 * rate):
        if frame == rate:
            stage.click("A1")
        stage.scene.update(1 / rate)
    first, move, last = stage.game.history
    assert first in ("wait 999", "wait 1000") and move == "more A1" and last.startswith("wait")
    assert (stage.game.status, stage.scene.milliseconds) == ("lost", 2500)


def test_a_refused_move_and_a_pause_keep_what_can_be_redone(staged):
    stage = staged(ONE + "win: total == 0")
    stage.click("A1")
    stage.game.undo()
    stage.scene.refresh()
    stage.scene.update(2)
    assert not stage.scene.play("more Z9")
    stage.scene.record_time()
    assert stage.game.redo() and stage.game.history == ["more A1"]


def test_a_script_that_fails_on_a_tick_is_reported_once(staged):
    text = ONE + "win: total == 0\nvars: {n: 0}\nconnections: [{signal: tick, do: n = 1 // n}]"
    stage = staged(text, faults=[])
    for _ in range(5):
        stage.scene.update(1)
    assert len(stage.faults) == 1 and stage.game.history == []


@pytest.mark.parametrize("method", ["init", "build", "show", "draw", "animate", "activate", "shown"])
def test_a_view_that_raises_is_named_and_the_game_goes_on(staged, method):
    stage = staged(
        f"rules: [{{type: watched, cells: [1 2], fails_in: {method}}}]\nwin: total == 0", faults=[]
    )
    stage.click("A1")
    stage.settle()
    stage.picture()
    stage.click("B1")
    [fault] = stage.faults
    assert f"The plugin `watched` failed: ValueError: {method} went wrong" in fault
    assert stage.moves[-1] == "more B1"


def test_a_gesture_ends_with_no_move_when_its_release_is_lost(staged):
    stage = staged(ONE + "win: total == 0")
    stage.scene.on_mouse_press(*stage.where("A1"), arcade.MOUSE_BUTTON_LEFT, 0)
    stage.click("B1")
    assert stage.view.calls[3:] == ["activate", "animate", "cancel", "activate", "animate", "release"]


def test_speed_and_reduced_motion_shorten_animations(staged):
    def frames(look):
        stage, count = staged(ONE + "win: total == 0", look=look), 0
        stage.click("A1")
        while stage.scene.animating:
            stage.scene.update(1 / 64)
            count += 1
        return count

    assert [frames(look) for look in (Look(), Look(speed=2), Look(reduced_motion=True))] == [64, 32, 22]


def test_zoom_and_pan_outlast_another_game_and_clicks_follow_them(staged, toy):
    text = f"rules: [{{type: counters, cells: {['1 ' * 20] * 20}}}]\nwin: total == 0"
    stage = staged(text)
    stage.keys("plus", "plus", "plus")
    stage.scene.on_mouse_press(640, 360, arcade.MOUSE_BUTTON_MIDDLE, 0)
    stage.scene.on_mouse_drag(640, 260, 0, -100, arcade.MOUSE_BUTTON_MIDDLE, 0)
    stage.scene.on_mouse_release(640, 260, arcade.MOUSE_BUTTON_MIDDLE, 0)
    place = stage.where("J5")
    stage.game = toy(text.replace("1", "2")).start()
    stage.scene.refresh(stage.game)
    assert stage.where("J5") == place != staged(text).where("J5")
    stage.click("J5")
    assert stage.moves == ["more J5"]


def test_editing_plays_nothing_and_keeps_still_while_holes_are_cut(staged, toy):
    stage = staged("rules: [{type: counters, cells: [1 2 3 4 5 6 7 8 9]}]\nwin: total == 0", editing=True)
    place = stage.where("C1")
    stage.click("C1")
    stage.scene.update(5)
    assert (stage.game.history, stage.scene.milliseconds) == ([], 0)
    stage.scene.refresh(toy("rules: [{type: counters, cells: [. . 3 4 5 6 7 8 9]}]\nwin: total == 0").start())
    assert stage.where("C1") == pytest.approx(place)


def test_only_shows_one_node(staged):
    assert list(staged(SCENE, only="b").scene.boards) == ["b"]


def test_two_rules_with_moves_on_one_board_each_get_a_view(staged):
    stage = staged("rules: [{type: counters, cells: [1 1 1]}, {type: digits, cells: [_ _ _]}]\nscore: moves")
    stage.perform(["more B1", "write A1 2"])
    assert stage.moves == ["more B1", "write A1 2"]


def test_notes_go_to_the_board_that_they_came_from(staged):
    first, second, loaded = staged(SCENE), staged(SCENE), []
    first.scene.boards["c"].view.save_notes = lambda: "A1"
    second.scene.boards["c"].view.load_notes = loaded.append
    second.scene.notes = first.scene.notes | {"gone": "B2"}
    assert (first.scene.notes, loaded) == ({"c": "A1"}, ["A1"])


def test_a_click_brings_a_small_board_forward_and_plays_nothing(staged):
    children = "".join(
        f"  b{number}: {{rules: [{{type: counters, cells: [1 2]}}]}}\n" for number in range(20)
    )
    stage = staged(f"children:\n{children}score: moves", size=(600, 400))
    stage.click("A1", board="b7")
    assert (stage.moves, stage.scene.boards["b7"].rect.width > 300) == ([], True)
    stage.click("A1", board="b7")
    assert stage.moves == ["b7.more A1"]


def test_a_veil_fades_over_the_kept_picture(staged):
    stage = staged(SCENE, size=(480, 360))
    stage.picture()
    stage.click("A1", board="a")
    while stage.scene.animating:
        stage.scene.animate(0.1)
        assert difference(stage.picture(), stage.picture(afresh=True)) < 8


def test_the_headers_of_boards_grow_with_the_window(staged):
    def header(size):
        return size[1] - staged(SCENE, size=size).scene.boards["a"].rect.top

    assert header((1455, 1050)) == 1.5 * header((970, 700))
