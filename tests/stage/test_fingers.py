"""The built-in boards, played on a phone's screen with the events that fingers give."""

import pytest

import puzzlet
from puzzlet.engine.step import is_wait
from puzzlet.stage.web.touch import HOLD_SECONDS
from tests.support import CONTENT
from tests.support.stage import Stage, fingers_on

pytestmark = pytest.mark.window

LEVELS = [
    f"pillars/*-{name}.yaml"
    for name in ("five-pillars", "lock-plates", "combination", "pyramid", "lights-out")
]
LEVELS += ["wires/05-*", "stack/01-*"]


@pytest.mark.parametrize("pattern", LEVELS)
def test_a_level_is_won_by_tapping_and_holding(pattern):
    puzzle = puzzlet.load(next(CONTENT.glob(pattern)))
    stage = Stage(puzzle, size=(360, 520))
    fingers = fingers_on(stage.scene)
    for move in puzzlet.solve(puzzle).moves:
        if is_wait(move):
            stage.perform([move])
            continue
        [point], is_held = stage.gesture(move)
        fingers.down(1, *point)
        fingers.tick(HOLD_SECONDS if is_held else 0.05)
        fingers.up(1)
    assert stage.game.status == "won"


@pytest.mark.parametrize(
    ("pattern", "fact"), [("wires/01-*", "lit"), ("pillars/01-*", "aligned"), ("stack/01-*", "height")]
)
def test_a_goal_has_a_picture(pattern, fact):
    view = Stage(puzzlet.load(next(CONTENT.glob(pattern)))).view
    assert view.fact_picture(fact).bitmap(view.camera.detail()) is not None
