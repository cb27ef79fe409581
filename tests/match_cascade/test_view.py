import itertools
import math
import random

import arcade
import numpy as np
import pytest
from PIL import Image

import puzzlet
from puzzlet.stage.kit import Look
from puzzlet_rules.match_cascade.view import shapes
from tests.match_cascade.boards import CROWDED, board
from tests.match_cascade.mixes import mixed_level
from tests.support import EXAMPLES
from tests.support.stage import Stage
from tests.support.window import wait_for

pytestmark = pytest.mark.window

SMALL = 400, 360
LEFT = arcade.MOUSE_BUTTON_LEFT
DRAWN = {"pieces": ["RBGLD", "BGRHB", "GRLRR", "LDHBG"], "refill": "none"}
INPUTS = pytest.mark.parametrize("input", ["drag", "swap", "tap"])


def staged(grid="square", **settings):
    return Stage(board(grid, **settings), size=SMALL)


def assert_shows_the_game(stage):
    """Once at rest, the picture is that of a new view of the same game."""
    stage.scene.on_mouse_leave(0, 0)
    stage.scene.cancel()
    stage.view.cursor.visible = False
    stage.settle(wholly=True)
    fresh = Stage(stage.game.puzzle, size=stage.size, look=stage.look)
    fresh.scene.refresh(stage.game)
    assert len(stage.view.board.pieces) == len(fresh.view.board.pieces)
    # Neighbours overlap by a hair, in the order that their sprites were made.
    difference = np.abs(np.asarray(stage.picture(), int) - np.asarray(fresh.picture(), int)).max(axis=2)
    assert np.count_nonzero(difference > 40) < 40


@pytest.mark.parametrize("name", ["orbs-classic", "jelly"])
def test_a_game_is_won_with_a_real_mouse(name, window, desktop):
    puzzle = puzzlet.load(EXAMPLES / f"{name}.yaml")
    stage, moves = Stage(puzzle, size=window.size), puzzlet.solve(puzzle, seconds=80, proving=0).moves
    names = "on_mouse_press", "on_mouse_drag", "on_mouse_release", "on_mouse_motion"
    window.push_handlers(**{name: getattr(stage.scene, name) for name in names})
    try:
        desktop.show(window)
        for count, move in enumerate(moves, 1):
            desktop.drag(stage.gesture(move)[0])
            wait_for(lambda n=count: window.dispatch_events() or len(stage.moves) == n, move)
            stage.scene.update(0.3)
    finally:
        window.pop_handlers()
        window.set_visible(False)
    assert stage.game.status == "won"


@INPUTS
@pytest.mark.parametrize("grid", ["square", "hex-flat", "hex"])
def test_no_move_is_lost_during_a_cascade_and_the_picture_ends_right(grid, input):
    stage, chance, played = staged(grid, input=input, **CROWDED), random.Random(1), []
    for _ in range(12):
        played.append(chance.choice(list(stage.game.world.moves())))
        stage.perform(played[-1:])
        for _ in range(chance.choice([0, 2, 8, 40])):
            stage.scene.update(1 / 20)
    assert stage.moves == played
    assert_shows_the_game(stage)


@INPUTS
@pytest.mark.parametrize("seed", range(3))
def test_any_input_at_any_moment_leaves_the_picture_right(input, seed):
    script = [{"signal": "tick", "do": ["shuffle()", 'convert("R", "B")'][seed % 2]}][:seed]
    more = {"diagonal": True, "drag_seconds": 0.7, "max_steps": 6} if input == "drag" else {}
    level = board(puzzle={"connections": script}, input=input, **CROWDED, **more)
    stage, chance = Stage(level, seed, SMALL, look=Look(reduced_motion=seed == 2)), random.Random(seed)
    scene = stage.scene

    def point():
        return chance.uniform(-20, SMALL[0] + 20), chance.uniform(-20, SMALL[1] + 20)

    actions = [
        lambda: scene.on_mouse_press(*point(), LEFT, 0),
        lambda: scene.on_mouse_drag(*point(), 0, 0, LEFT, 0),
        lambda: scene.on_mouse_release(*point(), LEFT, 0),
        lambda: scene.update(chance.choice([0.02, 0.1, 0.25])),
        lambda: stage.keys(chance.choice(["space", "left", "up", "shift+right", "down", "backspace"])),
        lambda: scene.on_mouse_motion(*point(), 0, 0),
        lambda: stage.game.undo(skip_waits=True) and scene.refresh(),
        lambda: stage.perform(list(stage.game.world.moves())[-1:]),
    ]
    for _ in range(4):
        for action in chance.choices(actions, [10, 10, 10, 15, 10, 3, 1, 3], k=120):
            action()
        assert_shows_the_game(stage)
    assert stage.game.record()["moves"]


def test_a_fast_drag_passes_through_every_cell_between():
    stage = staged(**DRAWN)
    stage.drag([stage.where("A1"), stage.where("E1"), stage.where("E4")])
    assert stage.moves == ["drag A1 B1 C1 D1 E1 E2 E3 E4"]


@pytest.mark.parametrize(("diagonal", "steps"), [(True, 2), (False, 4)])
def test_a_slanting_drag_goes_diagonally_only_where_that_is_allowed(diagonal, steps):
    stage = staged(diagonal=diagonal, **DRAWN)
    (x, y), end = stage.where("A1"), stage.where("C3")
    stage.drag([(x + 6, y + 4), end])
    path = stage.moves[0].split()[1:]
    assert (path[-1], len(path) - 1) == ("C3", steps)


def test_a_drag_stops_at_its_limit_of_steps_and_a_step_back_gives_one_back():
    stage = staged(max_steps=3, **DRAWN)
    stage.drag([stage.where(cell) for cell in ("A1", "E1", "C1", "C4")])
    assert stage.moves == ["drag A1 B1 C1 C2"]


def test_a_drag_does_not_pass_what_is_fixed():
    stage = staged(pieces=["R B crate G", "G R B L"], blockers={"crate": {"falls": False}})
    stage.drag([stage.where("A1"), stage.where("D1")])
    assert stage.moves == ["drag A1 B1"]


@pytest.mark.parametrize("settings", [{"speed": 0.5}, {"speed": 2}, {"reduced_motion": True}])
def test_a_drag_is_let_go_when_its_time_is_up_at_any_animation_speed(settings):
    stage = Stage(board(drag_seconds=2, **DRAWN), size=SMALL, look=Look(**settings))
    stage.scene.on_mouse_press(*stage.where("A1"), LEFT, 0)
    stage.scene.on_mouse_drag(*stage.where("B1"), 0, 0, LEFT, 0)
    for frame in range(41):
        assert not stage.moves or frame == 40
        stage.scene.update(0.05)
    stage.scene.on_mouse_release(*stage.where("D1"), LEFT, 0)
    assert stage.moves == ["drag A1 B1"]


def test_picking_a_piece_up_and_putting_it_down_is_no_move():
    stage = staged(**DRAWN)
    stage.click("B2")
    stage.keys("space", "right", "down", "backspace")
    assert stage.moves == []
    assert_shows_the_game(stage)


def test_two_clicks_swap_and_a_swap_that_matches_nothing_swings_back():
    stage = staged(input="swap", **DRAWN)
    stage.click("A1")
    stage.click("B1")
    assert stage.refusals == ["That swap matches nothing."]
    assert stage.view.busy
    assert_shows_the_game(stage)
    stage.click("C2")
    stage.click("C3")
    assert stage.moves == ["swap C2 C3"]


@pytest.mark.parametrize(("grid", "diagonal"), [("square", True), ("hex-flat", False), ("hex", False)])
def test_the_keys_reach_every_neighbour(grid, diagonal):
    stage, reached = staged(grid, diagonal=diagonal, **DRAWN), set()
    middle = stage.view.grid.cell("C2")
    for key in [held + arrow for held in ("", "shift+") for arrow in ("left", "right", "up", "down")]:
        stage.view.cursor.place(middle)
        stage.keys("space", key)
        reached.add(stage.view.hand.held)
        stage.keys("backspace")
    assert reached - {middle} == set(stage.view.rule.steps_from(middle))


def test_the_keyboard_alone_plays_each_input():
    for input, keys, move in [
        ("drag", "space right down space", "drag C2 D2 D3"),
        ("swap", "space down", "swap C2 C3"),
        ("tap", "right down enter", "tap D3"),
    ]:
        stage = staged(input=input, match=2 if input == "tap" else 3, **DRAWN)
        stage.keys("down", "down", "right", "right", *keys.split())
        assert stage.moves == [move]


@pytest.mark.parametrize("rate", [20, 60, 240])
def test_combos_are_counted_one_by_one_and_pieces_bounce_into_their_cells(rate):
    stage = staged(pieces=["LDLH", "DHDL", "BBGB", "RRRG"], refill="none")
    sprite, floor = stage.view.board.sprite(0), stage.view.cells.centre(12)[1] + 1
    stage.perform(["drag D3 C3"])
    counts, heights = [], []
    while stage.view.busy:
        stage.scene.update(1 / rate)
        counts.append(stage.view.playback.rounds.combos)
        heights.append(sprite.center_y)
    assert counts.count(1) >= rate / 5
    assert (counts[-1], heights[-1], min(heights)) == (2, floor, floor)
    assert rate < 60 or np.diff(heights).max() > 0
    assert not stage.view.animating


def test_every_kind_has_a_shape_and_a_colour_of_its_own():
    letters = [chr(code) for code in range(ord("A"), ord("Z") + 1)]
    stage = staged({"size": [4, 4]}, kinds=letters)
    assert len(set(shapes.assign(letters).values())) == len(set(map(stage.view.colour_of, letters))) == 26


def test_a_kind_is_drawn_with_its_own_image_or_colour(tmp_path):
    Image.new("RGB", (20, 20), (1, 200, 3)).save(tmp_path / "own.png")
    stage = staged(
        kinds={"R": {"image": str(tmp_path / "own.png")}, "B": {"color": "#ff0000"}},
        pieces=["RB"],
        input="swap",
        refill="none",
    )
    image, colour = (
        stage.picture().getpixel((round(stage.where(cell)[0]), 190))[:3] for cell in ("A1", "B1")
    )
    assert image == (1, 200, 3)
    assert colour[0] > 200 > 60 > colour[2]


def test_a_clear_of_thousands_is_shown_without_a_body_for_each():
    stage = staged({"size": [40, 40]}, input="tap", kinds=["R"])
    stage.click("A1")
    while stage.view.busy:
        stage.scene.update(0.1)
        assert not stage.view.playback.falling.busy
    assert_shows_the_game(stage)


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_of_mechanics_and_scripts_ends_with_the_right_picture(seed):
    stage, chance = Stage(mixed_level(seed, most=5, scripted=seed % 2), seed, SMALL), random.Random(seed)
    for _ in range(4):
        if stage.game.status == "playing":
            stage.perform([chance.choice(list(stage.game.world.moves()))])
            stage.settle()
    assert_shows_the_game(stage)


def places_passed(stage, move, cell):
    """Where the piece from a cell is drawn in each frame of a move, with its size."""
    sprite, passed = stage.view.board.sprite(stage.view.grid.cell(cell)), []
    stage.perform([move])
    while stage.view.busy:
        stage.scene.update(1 / 60)
        passed.append((*sprite.position, sprite.grow))
    return passed


def centre(stage, cell):
    return stage.view.cells.centre(stage.view.grid.cell(cell))


def test_a_piece_is_seen_to_slide_round_a_blocker():
    blockers = {"stone": {"falls": False, "hit_by": "nothing"}}
    pieces = ["B stone", "G R", "L R", "G R"]
    stage = staged(input="tap", pieces=pieces, refill="none", slide=True, blockers=blockers)
    passed = [place[:2] for place in places_passed(stage, "tap B2", "A1")]
    assert sum(centre(stage, "A1")[0] < x < centre(stage, "B1")[0] for x, _ in passed) >= 8
    assert min(math.dist(place, centre(stage, "B2")) for place in passed) < 0.2
    assert passed[-1] == centre(stage, "B4")


def test_a_piece_shrinks_into_a_portal_and_is_never_seen_between_its_ends():
    stage = staged(input="tap", pieces=["L.R", "G.R", "B.R"], refill="none", portals={"A3": "C1"})
    passed = places_passed(stage, "tap C1", "A3")
    assert {x for x, _, _ in passed} == {centre(stage, "A1")[0], centre(stage, "C1")[0]}
    assert min(grow for _, _, grow in passed) < 0.4
    assert passed[-1] == (*centre(stage, "C3"), 1)


def test_pieces_that_slide_keep_out_of_each_others_way():
    blockers = {"stone": {"falls": False, "hit_by": "nothing"}}
    pieces = ["B stone G", *["R R R"] * 4]
    stage = staged(input="tap", pieces=pieces, slide=True, blockers=blockers)
    stage.perform(["tap B2"])
    while stage.view.busy:
        stage.scene.update(1 / 60)
        solid = [each.position for each in stage.view.board.pieces if each.alpha == 255 and each.grow == 1]
        assert all(math.dist(*pair) > 0.5 for pair in itertools.combinations(solid, 2))


def test_a_hidden_piece_looks_the_same_whatever_it_is():
    covers = {
        "fog": {"hides": True, "rides": True, "layers": ["10"]},
        "cloud": {"hides": True, "layers": ["01"]},
    }
    first, second = (staged(pieces=[row], refill="none", covers=covers).picture() for row in ("RB", "GL"))
    assert np.abs(np.asarray(first, int) - np.asarray(second, int)).max() < 12


def test_the_hand_of_a_hint_keeps_up_with_the_player():
    stage, path = staged(**DRAWN), "A1 B1 C1 D1 E1 E2 D2 C2 B2 A2".split()

    def ahead():
        return " ".join(map(stage.view.grid.name, stage.view.drag_hint.ahead))

    stage.scene.show_hint(["drag " + " ".join(path)])
    assert ahead() == "A1 B1 C1 D1 E1 E2"
    stage.scene.on_mouse_press(*stage.where("A1"), LEFT, 0)
    stage.scene.on_mouse_drag(*stage.where("D1"), 0, 0, LEFT, 0)
    assert ahead() == "D1 E1 E2 D2 C2 B2"
    stage.scene.on_mouse_drag(*stage.where("D3"), 0, 0, LEFT, 0)
    assert ahead() == "D3 D2 D1 E1 E2 D2"
    stage.scene.on_mouse_release(*stage.where("D3"), LEFT, 0)
    assert not stage.view.drag_hint.is_shown
    assert_shows_the_game(stage)


def test_a_hint_that_is_left_alone_comes_to_rest():
    stage = staged(**DRAWN)
    stage.scene.show_hint(["drag A1 B1 C1"])
    assert stage.view.animating
    stage.settle(wholly=True)
    assert stage.view.drag_hint.is_shown


def test_cleared_things_are_sent_to_the_goals_which_have_their_pictures():
    blockers, covers = {"crate": {}}, {"jelly": {"layers": ["1000"]}}
    stage = staged(input="tap", pieces=["R R R crate"], refill="none", blockers=blockers, covers=covers)
    sent = []
    stage.collected = lambda fact, at: sent.append(fact)
    stage.perform(["tap A1"])
    stage.settle()
    facts = ["cleared.R", "remaining.crate", "remaining.jelly"]
    assert [sent.count(fact) for fact in facts] == [3, 1, 1]
    assert len({stage.view.fact_picture(fact) for fact in facts} - {None}) == 3


@pytest.mark.parametrize(("keys", "words"), [({}, ["+30"]), ({"score": None, "win": "combos > 5"}, [])])
def test_points_pop_up_only_where_there_is_a_score(keys, words):
    stage, shown = staged(input="tap", pieces=["RRRBBB"], refill="none", puzzle=keys), []
    stage.view.particles.word = lambda text, *rest: shown.append(text)
    stage.perform(["tap A1"])
    stage.settle()
    assert shown == words
