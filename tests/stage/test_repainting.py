"""Repainting only what has changed must give the picture that repainting everything gives."""

import gc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlet.stage.boards import SceneView
from puzzlet.stage.boards.damage_cache import patches_over
from puzzlet.stage.kit import WHITE, Surface, faded
from puzzlet.stage.kit.quads import Quads
from tests.support.stage import difference

COUNTERS = "rules: [{type: counters, cells: [1 2 3, 4 5 6]}]\nwin: total == 0"
SIZE = 300, 200
places = st.tuples(st.floats(-1, 4), st.floats(-3, 1))
edits = st.one_of(
    st.tuples(st.just("position"), places),
    st.tuples(st.just("angle"), st.floats(0, 360)),
    st.tuples(st.just("grow"), st.floats(0.1, 3)),
    st.tuples(st.just("alpha"), st.sampled_from([0, 90, 255])),
    st.tuples(st.just("visible"), st.booleans()),
    st.tuples(st.sampled_from(["add", "kill", "raise", "fade", "hide", "swap", "zoom"]), places),
)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 9), edits), min_size=4, max_size=10))
def test_any_change_to_sprites_shows(staged, changes):
    stage = staged(COUNTERS, size=SIZE)
    board, view = stage.scene.boards[""], stage.view
    bar = view.art.picture("bar", (1.5, 0.5), lambda painter: painter.rect((0, 0), (1.4, 0.4), WHITE))
    layers = [*view.layers[:2], view.layer(kept=True), view.layer(glow=True)]
    stage.picture()
    for which, index, (name, value) in changes:
        layer = layers[which]
        with board.guarded():
            sprite = layer[index % len(layer)] if layer and name != "add" else layer.add(bar, (1, -1))
            match name:
                case "add":
                    sprite.position, sprite.color = value, faded(stage.look.palette[index % 8], 0.8)
                case "kill":
                    sprite.kill()
                case "raise":
                    layer.append(sprite)
                case "fade":
                    layer.alpha = 25 * index
                case "hide":
                    layer.visible = not layer.visible
                case "swap":
                    view.layers.reverse()
                case "zoom":
                    view.camera.zoom_by(1.2, view.camera.to_screen(*value))
                case _:
                    setattr(sprite, name, value)
        assert difference(stage.picture(), stage.picture(afresh=True)) < 8


@pytest.mark.parametrize("upside_down", [False, True])
def test_a_surface_can_be_changed_in_part_and_shifted(staged, upside_down):
    stage = staged(COUNTERS, size=SIZE)
    view, board = stage.view, stage.scene.boards[""]
    surface = Surface(view.camera, upside_down=upside_down)
    view.draw = lambda: surface.draw(opaque=upside_down)

    def fill(pixels, changes=None):
        with board.guarded(), surface.drawing(None, changes):
            stage.window.ctx.active_framebuffer.clear(color=WHITE, viewport=pixels)

    def white():
        picture = stage.picture()
        assert difference(picture, stage.picture(afresh=True)) == 0
        return picture.convert("L").point(lambda level: level == 255).getbbox()

    fill((10, 90, 20, 20))
    assert white() == (10, 90, 30, 110)
    fill((30, 90, 20, 20), (*view.camera.to_board(30, 90), *view.camera.to_board(50, 110)))
    assert white() == (10, 90, 50, 110)
    with board.guarded():
        surface.shift(5, 30)
    assert white() == (15, 60, 55, 80)


def test_a_board_at_rest_is_not_drawn_again_and_a_move_repaints_little(staged, monkeypatch):
    stage, scissors = staged(COUNTERS), []
    stage.picture()
    monkeypatch.setattr(
        Quads, "draw", lambda *_: scissors.append(stage.window.ctx.active_framebuffer.scissor)
    )
    stage.picture()
    assert scissors == []
    stage.scene.play("more A1")
    stage.picture()
    assert 0 < sum(width * height for _, _, width, height in scissors) < 1280 * 720 / 15


@given(st.lists(st.tuples(*[st.integers(0, 1000)] * 2, *[st.integers(1, 200)] * 2), max_size=30))
def test_patches_hold_every_area(rectangles):
    areas = np.array([(x, y, x + width, y + height) for x, y, width, height in rectangles], int).reshape(
        -1, 4
    )
    patches = np.array(list(patches_over(areas)))
    for area in areas:
        assert ((patches[:, :2] <= area[:2]) & (patches[:, 2:] >= area[2:])).all(axis=1).any()


def test_the_buffers_of_old_boards_do_not_pile_up(staged):
    stage = staged(COUNTERS)
    made, freed = stage.window.ctx.stats.texture
    gc.disable()
    try:
        for _ in range(25):
            stage.scene = SceneView(stage.game, stage.scene.rect, stage.look)
            stage.picture()
    finally:
        gc.enable()
    now_made, now_freed = stage.window.ctx.stats.texture
    assert now_made - made >= 75
    assert (now_made - now_freed) - (made - freed) < 30
