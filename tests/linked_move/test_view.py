import pytest
from PIL import ImageChops

import puzzlet
from puzzlet.plugin import Chance
from tests.linked_move.boards import LIMITS, level
from tests.shell.driving import Player
from tests.support import EXAMPLES
from tests.support.stage import Stage
from tests.support.window import wait_for

pytestmark = pytest.mark.window

SMALL = 480, 360
LOOKS = pytest.mark.parametrize("look", ["pillars", "sliders", "dials", "switches"])
GRIDS = pytest.mark.parametrize(
    "grid", [{"type": "line", "size": 4}, {"type": "triangle", "size": [3, 2]}], ids=["line", "grid"]
)


def differences(first, second):
    """Where two pictures differ by more than the rounding of a texture lookup."""
    return ImageChops.difference(first, second).convert("L").point(lambda level: level > 7).getbbox()


@LOOKS
@GRIDS
def test_every_look_is_won_by_mouse(look, grid):
    puzzle = level(grid, look=look, generate={"moves": 5})
    stage, moves = Stage(puzzle, size=SMALL), puzzlet.solve(puzzle).moves
    stage.perform(moves)
    assert (stage.moves, stage.game.status) == (moves, "won")


@LOOKS
@GRIDS
@pytest.mark.parametrize("limit", LIMITS[::2] + LIMITS[3:])
def test_after_quick_moves_and_an_undo_the_picture_is_that_of_the_position(look, grid, limit):
    puzzle = level(grid, "moves < 0", look=look, limit=limit, generate={"moves": 3})
    stage, still, chance = Stage(puzzle, size=SMALL), Stage(puzzle, size=SMALL), Chance(1)

    def play():
        for _ in range(12):
            stage.scene.play(chance.pick(list(stage.game.world.moves())))
            stage.scene.animate(chance.pick([0, 0.02, 0.1]))

    def assert_settles_on_the_position():
        stage.settle(wholly=True)
        still.game.restart()
        still.game.play(", ".join(stage.moves))
        still.scene.refresh()
        still.view.load_notes(stage.view.save_notes())
        assert not differences(stage.picture(), still.picture())

    play()
    assert_settles_on_the_position()
    play()
    stage.game.undo()
    stage.scene.refresh()
    assert_settles_on_the_position()


def test_pointing_at_a_control_marks_the_pieces_that_it_moves_and_no_others():
    stage = Stage(level(start=[0, 0, 1], links={"A": {"C": -2}}), size=SMALL)
    before = stage.picture()
    stage.scene.on_mouse_motion(*stage.gesture("up A")[0][0], 0, 0)
    changed = ImageChops.difference(before, stage.picture())
    lanes = [round(stage.where(name)[0]) for name in "ABC"]
    assert [bool(changed.crop((x - 5, 0, x + 5, SMALL[1])).getbbox()) for x in lanes] == [True, False, True]
    stage.scene.on_mouse_leave(0, 0)
    assert not differences(before, stage.picture())


@pytest.mark.parametrize(
    ("settings", "keys", "moves"),
    [
        ({}, "up right down space", ["up A", "down B", "up B"]),
        ({"look": "sliders"}, "left down right", ["down A", "up B"]),
        ({"look": "dials", "directions": ["down"]}, "space right space", ["down A", "down B"]),
        ({"grid": {"size": [2, 2]}}, "space down right shift+space", ["up A1", "down B2"]),
    ],
)
def test_the_keyboard(settings, keys, moves):
    stage = Stage(level(**{"grid": {"type": "line", "size": 3}, "start": 1, **settings}), size=SMALL)
    stage.keys(*keys.split())
    assert stage.moves == moves


@pytest.mark.parametrize(
    ("look", "way", "moves"),
    [
        ("pillars", (0, 40), ["up B"]),
        ("pillars", (0, -40), ["down B"]),
        ("sliders", (-40, 0), ["down B"]),
        ("dials", (40, 0), ["up B"]),
        ("pillars", (400, 0), []),
        ("switches", (0, 400), []),
    ],
)
def test_a_piece_is_dragged_one_step_and_a_press_that_slides_off_plays_nothing(look, way, moves):
    stage = Stage(level(look=look, start=[1, 0, 1]), size=SMALL)
    x, y = stage.gesture("up B")[0][0]
    stage.drag([(x, y), (x + way[0], y + way[1])])
    assert stage.moves == moves


def test_a_click_turns_off_a_switch_that_does_not_wrap():
    stage = Stage(level(look="switches", range=[0, 1], start=[1, 1]), size=SMALL)
    stage.click("B")
    assert stage.moves == ["down B"]


@pytest.mark.parametrize(("limit", "sounds", "refusals"), [("jam", ["jam"], 0), ("block", [], 1)])
def test_a_move_that_is_stopped_shakes_and_comes_to_rest(limit, sounds, refusals):
    stage = Stage(level(start=[0, 2], links={"A": {"B": 1}}, limit=limit), size=SMALL)
    stage.view.load_notes("A1")
    before = stage.picture()
    stage.perform(["up A"])
    stage.scene.on_mouse_leave(0, 0)
    stage.scene.animate(0.03)
    assert differences(before, stage.picture())
    stage.settle(wholly=True)
    assert not differences(before, stage.picture())
    assert ([each for each in stage.sounds if each != "refuse"], len(stage.refusals)) == (sounds, refusals)


def test_a_large_board_is_drawn_again_after_a_move():
    stage = Stage(level({"size": [30, 30]}, look="switches", range=[0, 1], limit="wrap", start=1), size=SMALL)
    before = stage.picture()
    stage.scene.play("up C3")
    stage.settle(wholly=True)
    left, top, right, bottom = differences(before, stage.picture())
    x, y = stage.where("C3")
    assert left < x < right < left + 20
    assert top < SMALL[1] - y < bottom


def test_the_classic_game_is_won_with_a_real_mouse(desktop):
    player = Player(EXAMPLES / "pillars-classic.yaml", seed=3)
    moves = puzzlet.solve(player.game.puzzle, seconds=60, seed=3).moves
    try:
        desktop.show(player.window)
        for move in moves:
            desktop.click(*player.gesture(move)[0][0])
        wait_for(lambda: player.window.dispatch_events() or player.game.status == "won", "the win")
        player.finish()
    finally:
        player.close()
        player.window.set_visible(False)
    assert player.moves == moves
    assert {"slide", "win"} <= set(player.heard)


@pytest.mark.parametrize(
    ("edit", "is_adopted"), [({"start": [2, 0], "fixed": ["B"]}, True), ({"target": 1}, False)]
)
def test_an_edited_level_looks_as_if_it_were_opened_afresh(edit, is_adopted):
    stage, edited = Stage(level(start=[1, 0]), size=SMALL), level(**{"start": [1, 0], **edit})
    view = stage.view
    stage.picture()
    stage.scene.refresh(edited.start())
    assert (stage.view is view) == is_adopted
    assert not differences(stage.picture(), Stage(edited, size=SMALL).picture())


def test_a_pillar_on_a_grid_slides_to_its_height():
    puzzle = level({"type": "square", "size": [2, 2]}, "moves < 0", range=[0, 1], start=0)
    stage, tops = Stage(puzzle, size=SMALL), set()
    stage.scene.play("up A1")
    while stage.scene.busy:
        stage.scene.animate(0.03)
        x, y = map(round, stage.where("A1"))
        picture = stage.picture()
        tops.add(next(row for row in range(SMALL[1] - y) if picture.getpixel((x, row))[1] > 120))
    assert len(tops) > 4


@LOOKS
@GRIDS
def test_a_link_that_was_tried_stays_on_show_after_an_undo(look, grid):
    puzzle = level(grid, look=look, start=1, links={"A1": {"C1": -1}, "B1": {"C1": 1}})
    stage, resumed = Stage(puzzle, size=SMALL), Stage(puzzle, size=SMALL)
    untried = stage.picture()
    stage.scene.play("down A1")
    stage.game.undo()
    stage.scene.refresh()
    stage.settle(wholly=True)
    assert differences(stage.picture(), untried) and stage.view.save_notes() == "A1"
    resumed.view.load_notes("A1 Z99 ?")
    assert not differences(stage.picture(), resumed.picture())


@pytest.mark.parametrize("look", ["pillars", "sliders", "dials"])
def test_a_target_that_win_never_reads_is_not_marked(look):
    def picture(win, **target):
        return Stage(level(win=win, look=look, range=[0, 3], start=[0, 1, 2], **target), size=SMALL).picture()

    safe = picture("at.A == 3")
    assert differences(safe, picture("aligned"))
    assert not differences(picture("at.A == 3", target=0), picture("aligned"))
    assert not differences(safe, picture("at.B == 0 and jams == 0"))
