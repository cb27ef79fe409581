import pytest

import puzzlet
from puzzlet.plugin.brushes import Handle, Pixel
from tests.support.brushing import rule_editor_for
from tests.support.stage import Stage

LEVEL = "grid: {type: plane, size: [3, 3]}\nrules:\n  - type: slice-stack\n    speed: %s\nscore: height\n"


@pytest.fixture
def brushes(tmp_path):
    return lambda speed: rule_editor_for(tmp_path / "level.yaml", LEVEL % speed, "slice-stack").brushes


def test_the_plots_show_the_window_at_each_height(brushes):
    snapping, landing = brushes("2 + height").plots()
    assert snapping.lines["On time"][:3] == [(0, 100), (1, pytest.approx(200 / 3)), (2, 50)]
    assert landing.lines["On time"][2] == (2, 1500)
    assert landing.lines["75 ms late"][2] == (2, pytest.approx(1425))


def test_the_preview_is_a_legal_game_with_snaps_and_cuts(brushes):
    game = puzzlet.loads(LEVEL % "2 + moves / 4").start()
    game.play(", ".join(brushes("2 + moves / 4").preview()))
    assert (game.facts["height"], game.facts["perfects"]) == (8, 5)


@pytest.mark.window
@pytest.mark.parametrize(
    ("label", "to", "written"),
    [
        ("Length 3", (2.25, 0, 0), "[4.5, 3]"),
        ("Width 3", (0, 0, 1), "[3, 2]"),
        ("Travel 4", (-5, 0.25, 0), "travel: 5\n"),
    ],
)
def test_a_handle_sets_the_value_that_it_is_dragged_to(tmp_path, label, to, written):
    view = Stage(puzzlet.loads(LEVEL % 2)).view
    rule_editor = rule_editor_for(tmp_path / "level.yaml", LEVEL % 2, "slice-stack", view)
    handles = {
        each.label: each for each in rule_editor.brushes.overlays(None, None) if isinstance(each, Handle)
    }
    assert written in rule_editor.edited(handles[label].drag(handles[label].at, Pixel(*view.pixel(to))))


def test_speed_has_plain_fields(tmp_path):
    editor = rule_editor_for(tmp_path / "level.yaml", LEVEL % "2 + height / 10", "slice-stack")
    start, gain = editor.brushes.numbers()
    assert (start.value, gain.value) == (2, 0.1)
    assert "speed: 3 + height * 0.1\n" in editor.edited(start.edits(3))
    assert "speed: 2\n" in editor.edited(gain.edits(0))
