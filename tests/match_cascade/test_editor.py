"""The brushes for how pieces travel, by real mouse in the editor's window."""

import pytest

import puzzlet
from puzzlet_rules.match_cascade.brushes import BLANK
from tests.editor.conftest import designer  # noqa: F401

pytestmark = pytest.mark.window


def test_a_level_with_a_portal_a_belt_a_wall_and_drops_is_drawn(designer, tmp_path):  # noqa: F811
    (path := tmp_path / "level.yaml").write_text(BLANK, "utf-8")
    designer.open(path)
    strokes = {
        "Portal": "A7 G1",
        "Belt": "B4 E4",
        "Gravity": "B7 D7",
        "Drop": "C1",
        "Exit": "D7",
        "Blocker": "F6",
    }
    for brush, cells in strokes.items():
        designer.click(brush, nth=0)
        designer.paint(*cells.split())
    designer.click("Wall")
    (x, y), (_, below) = designer.at("B2"), designer.at("B3")
    designer.drag([(x, y + 0.35 * (below - y))])
    designer.settle()
    designer.look("match-travel")
    settings = puzzlet.loads(designer.text).start().world.nodes[0].rules[0].settings
    assert (settings.portals, settings.belts, settings.walls) == (
        {"A7": "G1"},
        [["B4", "C4", "D4", "E4"]],
        ["B2-B3"],
    )
    assert (settings.drops["key"].origin, settings.blockers["key"].exits) == (["C1"], ["D7"])
    assert settings.gravity.lines[-1].replace(" ", "") == "v>>>vvv"
