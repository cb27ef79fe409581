import random
from itertools import pairwise

import pytest

from puzzlet_rules.pattern_rewrite import PatternRewrite
from tests.pattern_rewrite.boards import drawn, level, template
from tests.support import ROOT, write
from tests.support.stage import Stage, difference

SIZE = (420, 420)


def sprite_at(stage, cell):
    return stage.view.pieces.at[stage.view.grid.cell(cell), stage.view.rule.things.main_layer].sprite


@pytest.mark.parametrize("name", PatternRewrite.templates)
def test_after_random_play_the_picture_is_that_of_the_state(window, name):
    stage, chance = Stage(template(name), seed=1, size=SIZE), random.Random(name)
    for _ in range(14):
        if stage.game.status == "playing":
            stage.perform([chance.choice(list(stage.game.world.moves()))])
            stage.scene.animate(chance.choice([0, 0.03, 0.1, 0.4]))
    stage.settle(wholly=True)
    assert stage.refusals == [] and len(stage.moves) > 1
    played = stage.picture()
    if stage.game.status != "won":
        stage.scene.refresh()
        assert difference(played, stage.picture(afresh=True)) < 40


def test_keys_steer_and_a_wall_only_nudges(window):
    stage = Stage(template("sokoban"), size=SIZE)
    stage.keys("left", "right", "w")
    assert (stage.moves, stage.refusals, stage.sounds[0]) == (["go right", "go up"], [], "refuse")


def test_shift_gives_the_other_diagonal_on_hexagons(window):
    stage = Stage(level("_ _ _/_ _ _/_ P _", "P _ -> _ P", grid="hex"), size=SIZE)
    stage.keys("up", "shift+up", "down", "shift+down")
    assert stage.moves == ["go up-right", "go up-left", "go down-left", "go down-right"]


def test_a_click_walks_round_a_crate_and_a_click_on_it_pushes(window):
    stage = Stage(template("sokoban", "P C _/_ _ x/_ _ _"), size=SIZE)
    stage.click("C1")
    stage.settle(wholly=True)
    stage.click("B1")
    assert (drawn(stage.game), len(stage.moves)) == ("C P _/_ _ x/_ _ _", 5)


def test_a_car_follows_the_pointer_and_stops_at_the_next(window):
    stage = Stage(template("rush-hour", "X X _ _ A _ out/_ _ _ _ A _ ./_ _ _ _ _ _ ."), size=SIZE)
    car, (x, y) = sprite_at(stage, "A1"), stage.where("F1")
    start = car.center_x
    stage.scene.on_mouse_press(*stage.where("B1"), 1, 0)
    stage.scene.on_mouse_drag(x, y, 0, 0, 1, 0)
    assert (car.center_x - start, stage.moves) == (pytest.approx(2), [])
    stage.scene.on_mouse_release(x, y, 1, 0)
    assert stage.moves == ["drive B1 right 2"]


def test_a_piece_is_picked_by_click_or_by_keys(window):
    stage = Stage(template("pegs", "o o _ o _ o"), size=SIZE)
    stage.click("A1")
    stage.click("C1")
    stage.keys("space", "right")
    assert stage.moves == ["jump A1 right", "jump C1 right"]
    cars = Stage(template("rush-hour", "X X _ _ _ out"), size=SIZE)
    cars.keys("space", "right", "right", "right", "left", "space")
    assert cars.moves == ["drive A1 right 2"]


def test_a_block_glides_and_then_falls_ever_faster(window):
    stage = Stage(template("pairs", "R _ R/W _ W/W _ W/W _ W/W _ W"), size=SIZE)
    sprite, places = sprite_at(stage, "A1"), []
    stage.perform(["move A1 right"])
    while stage.view.busy:
        stage.scene.animate(0.04)
        places.append(sprite.position)
    drops = [before[1] - after[1] for before, after in pairwise(places) if before[1] > after[1]]
    assert drops[0] < drops[1] < drops[2] and "land" in stage.sounds
    assert sprite.position == pytest.approx(stage.view.cells.centre(stage.view.grid.cell("B5")))


def test_buttons_choose_between_moves_and_play_those_that_take_nothing(window):
    moves = {
        "push": {"first": "P C _ -> _ P C"},
        "pull": {"first": "P _ -> C P"},
        "rest": {"takes": "nothing", "then": "C -> A"},
    }
    stage = Stage(level("P C _ _/_ _ _ _", moves=moves), size=SIZE)
    stage.keys("right", "2", "down")
    stage.drag([stage.view.camera.to_screen(*stage.view.bar.buttons[2].at)])
    assert stage.moves == ["push right", "pull down", "rest"]


def test_a_swatch_floods_with_its_colour(window):
    stage = Stage(template("flood", "R+f G/B Y"), size=SIZE)
    stage.keys("2")
    assert drawn(stage.game) == "f+B G/f+B Y"


def test_a_themes_image_replaces_a_thing_and_goals_have_pictures(window, tmp_path):
    image = (ROOT / "content" / "orbs" / "honey.png").as_posix()
    theme = write(tmp_path, {"theme.yaml": f"images: {{thing-C: '{image}'}}"}) / "theme.yaml"
    plain, themed = (Stage(template("sokoban"), size=SIZE, theme=each) for each in ("dark", str(theme)))
    assert difference(plain.picture(), themed.picture()) > 50
    assert plain.view.fact_picture("on.C.x") is sprite_at(plain, "C3").picture
