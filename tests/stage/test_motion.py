"""Tweens, physics, the camera and the layout: all that needs no window."""

from itertools import combinations
from types import SimpleNamespace

import arcade
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlet.definition.grid_types import find_tiling
from puzzlet.grids import Grid
from puzzlet.plugin.registry import Registry
from puzzlet.stage.boards.layout import arrange
from puzzlet.stage.kit import (
    DIRECTIONS,
    Camera,
    Cells,
    Falling,
    Look,
    Rect,
    Tumbling,
    Tweens,
    linear,
    overshoot,
)


def test_a_tween_waits_then_moves_then_ends_exactly():
    tweens, thing, ended = Tweens(), SimpleNamespace(x=0.1, at=(0, 0)), []
    tweens.to(thing, 1, ease=linear, delay=1, x=0.7, at=(2, 4), then=lambda: ended.append(thing.x))
    tweens.update(0.5)
    assert thing.at == (0, 0)
    tweens.update(1)
    assert thing.at == (1, 2)
    tweens.update(5)
    assert (ended, tweens.busy) == ([0.7], False)


def test_a_later_tween_takes_over_only_its_own_attributes():
    tweens, thing = Tweens(), SimpleNamespace(x=0, y=0)
    tweens.to(thing, 10, x=5, y=5)
    tweens.update(1)
    tweens.to(thing, 1, x=-1)
    tweens.finish()
    assert (thing.x, thing.y) == (-1, 5)


def test_an_overshoot_keeps_colours_in_range():
    tweens, thing = Tweens(), SimpleNamespace(alpha=0)
    tweens.to(thing, 1, ease=overshoot, alpha=255)
    tweens.update(0.7)
    assert thing.alpha == 255


def test_finish_runs_a_chain_in_order():
    tweens, order = Tweens(), []
    tweens.after(0.3, lambda: order.append("last"))
    tweens.after(0.1, lambda: tweens.after(0.1, lambda: order.append("chained")))
    tweens.finish()
    assert order == ["chained", "last"]


class Piece:
    def __init__(self, y):
        self.center_y = y


@given(st.lists(st.floats(0, 40), min_size=1, max_size=9), st.sampled_from([7, 30, 60, 240]))
def test_falling_pieces_land_once_and_rest_exactly_in_their_cells(heights, rate):
    falling, landed = Falling(), []
    pieces = [Piece(row + height) for row, height in enumerate(heights)]
    for row, piece in enumerate(pieces):
        falling.drop(piece, row, landed=lambda row=row: landed.append(row))
    for _ in range(3 * rate):
        falling.update(1 / rate)
        assert all(piece.center_y >= row for row, piece in enumerate(pieces))
    assert not falling.busy
    assert [piece.center_y for piece in pieces] == sorted(landed) == list(range(len(pieces)))


def test_a_falling_piece_bounces():
    falling, piece, heights = Falling(), Piece(5), []
    falling.drop(piece, 0)
    while falling.busy:
        falling.update(1 / 60)
        heights.append(piece.center_y)
    lowest = next(index for index, height in enumerate(heights) if height < heights[index + 1])
    assert 0.1 < max(heights[lowest:]) < 0.5


def test_a_box_over_an_edge_tumbles_off_and_one_on_top_stays():
    world = Tumbling()
    world.solid((-1, -5, 1, 0))
    over, on = world.throw((1.2, 0.15), (1, 0.25)), world.throw((-0.4, 0.15), (1, 0.25))
    world.update(1.5)
    assert over.position.y < -3 and over.angle < -0.5
    assert on.position.y == pytest.approx(0.125, abs=0.02)


@pytest.fixture
def camera():
    camera = Camera(Look())
    camera.frame(arcade.LBWH(100, 50, 800, 400), (0, -100, 100, 0))
    return camera


def test_the_camera_fits_and_centres_the_board(camera):
    assert camera.to_screen(50, 0) == (500, 450)
    assert camera.to_board(300, 50) == (0, -100)


def test_zooming_keeps_the_place_under_the_pointer(camera):
    before = camera.to_board(520, 300)
    camera.zoom_by(8, (520, 300))
    assert camera.scale == 32
    assert camera.to_board(520, 300) == pytest.approx(before)
    camera.zoom_by(0)
    assert (camera.zoom, camera.centre) == (1, (50, -50))


def test_panning_stops_at_the_edge_and_reveal_comes_back(camera):
    camera.zoom_by(8)
    camera.pan(1e6, 1e6)
    assert camera.visible[:2] == pytest.approx((0, -100))
    camera.reveal(90, -5)
    assert camera.rect.point_in_rect(camera.to_screen(90, -5))


@given(st.lists(st.floats(0.01, 100), min_size=1, max_size=30), st.integers(60, 1920), st.integers(60, 1080))
def test_boards_stay_inside_the_scene_and_apart(aspects, width, height):
    panels = arrange(aspects, Rect(10, 20, width, height), len(aspects) // 2)
    assert len(panels) == len(aspects)
    for each in panels:
        assert 9.99 <= each.left < each.right <= width + 10.01
        assert 19.99 <= each.bottom < each.top <= height + 20.01
    assert not any(
        arcade.LBWH(*first).overlaps(arcade.LBWH(*second)) for first, second in combinations(panels, 2)
    )


def test_among_many_boards_the_one_in_play_is_large():
    assert arrange([1] * 30, Rect(0, 0, 800, 500), 7)[7].size == (512, 500)


@pytest.mark.parametrize("name", ["square", "hex", "hex-flat", "triangle", "octagonal", "snubsquare"])
@given(present=st.lists(st.booleans(), min_size=36, max_size=36).filter(any))
def test_the_arrow_keys_reach_every_cell_whatever_the_holes(name, present):
    grid = Grid(find_tiling(name, Registry()), 6, 6, present=np.array(present))
    cells, reached = Cells(grid, Look()), [grid.cells[-1]]
    for cell in reached:
        reached += {cells.toward(cell, direction) for direction in DIRECTIONS} - set(reached)
    assert sorted(reached) == grid.cells
