"""Every bundled level, played by mouse through its own views."""

import arcade
import pytest

import puzzlet
from puzzlet.definition.addons import trust_game
from puzzlet.definition.catalogue import read_catalogue
from puzzlet.engine.step import is_wait
from tests.support import CONTENT
from tests.support.stage import Stage, difference, line_of

LEVELS = sorted(path for path in CONTENT.glob("*/[!_]*.yaml") if path.parent.name != "themes")


def test_these_are_all_the_levels():
    assert sorted(level.path for level in read_catalogue(CONTENT).levels) == LEVELS


@pytest.mark.parametrize("level", LEVELS, ids=[f"{path.parent.name}/{path.stem}" for path in LEVELS])
def test_a_level_is_played_to_its_win(window, level):
    trust_game(CONTENT)
    puzzle = puzzlet.load(level)
    moves, stage = line_of(puzzle), Stage(puzzle, size=(800, 500))
    start = stage.picture()
    assert difference(start, stage.picture(afresh=True)) < 16
    stage.scene.show_hint(moves)
    for move in moves:
        stage.perform([move])
        stage.scene.animate(0.05)
    stage.picture()
    stage.settle(step=0.1)

    expected = puzzle.start()
    expected.play("\n".join(moves))
    assert stage.refusals == []
    assert len(stage.moves) == sum(not is_wait(move) for move in moves)
    assert stage.game.facts == expected.facts
    assert stage.game.status == "won" or not puzzle.spec.win
    end = stage.picture()
    assert difference(end, start) > 50
    # Another backdrop has it all repainted. Drawn upright, an edge on a pixel's centre would fall the other way.
    assert difference(end, stage.picture(backdrop="another")) < 16


@pytest.mark.parametrize("size", [(1, 1), (30, 700), (900, 24)])
def test_every_kind_of_view_comes_back_from_a_tiny_rectangle(window, size):
    trust_game(CONTENT)
    stage = Stage(puzzlet.load(next(CONTENT.glob("workshop/*escape*"))), size=(900, 700))
    whole, before = stage.scene.rect, stage.picture()
    stage.scene.resize(arcade.LBWH(0, 0, *size))
    assert difference(stage.picture(), before) > 50
    stage.scene.resize(whole)
    assert difference(stage.picture(), before) < 16
