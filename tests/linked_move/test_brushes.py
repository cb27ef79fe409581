import pytest

import puzzlet
from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Arrow, Entry, Handle, Pixel, Stroke
from puzzlet_rules.linked_move.brushes import LinkedBrushes
from tests.linked_move.boards import positions
from tests.support import EXAMPLES
from tests.support.brushing import rule_editor_for
from tests.support.stage import Stage

LINE = """\
grid: line
rules:
  - type: linked-move
    start: [1, 0, -1]  # as drawn
    links:
      a1: {B: -1}
win: aligned
"""


def lights(links):
    return f"rules:\n  - type: linked-move\n    start: [1 0 0, 0 0 0]\n    links: {links}\nwin: aligned\n"


@pytest.fixture
def rule_editor(tmp_path):
    return lambda text, view=None: rule_editor_for(tmp_path / "level.yaml", text, "linked-move", view)


def stroked(rule_editor, name, cells, pixels=(), erase=False, **options):
    brush = next(each for each in rule_editor.brushes.brushes() if each.name == name)
    return rule_editor.edited(brush.stroke(Stroke(cells, (), pixels, options, erase)))


def links_of(text, source):
    return puzzlet.loads(text).start().world.nodes[0].states[-1].links.written(source)


def test_the_blank_level_loads():
    assert positions(puzzlet.loads(LinkedBrushes.blank).start()) == [0] * 5


def test_painting_a_start_changes_only_that_number(rule_editor):
    assert stroked(rule_editor(LINE), "Start", [1], Position=2) == LINE.replace("[1, 0, -1]", "[1, 2, -1]")


@pytest.mark.parametrize("target", ["", "    target: same\n", "    target: 0\n"])
def test_painting_a_target(rule_editor, target):
    text = stroked(rule_editor(LINE.replace("    links:", target + "    links:")), "Target", [2], Position=-2)
    assert puzzlet.loads(text).start().world.nodes[0].rules[0].target.tolist() == [2, 2, 0]


def test_a_link_goes_under_the_name_as_it_was_typed_and_unlinking_tidies_up(rule_editor):
    linked = stroked(rule_editor(LINE), "Link", [0, 1, 2], Amount=2)
    assert linked == LINE.replace("{B: -1}", "{B: -1, C: 2}")
    assert stroked(rule_editor(linked), "Link", [0, 1, 2], erase=True) == LINE
    assert "links" not in stroked(rule_editor(LINE), "Link", [0, 1], erase=True)


@pytest.mark.parametrize("links", ["neighbours", "{A1: neighbours, B1: neighbours}", "{A1:C2: neighbours}"])
def test_one_link_among_neighbours_is_changed_and_the_rest_stay(rule_editor, links):
    linked = stroked(rule_editor(lights(links)), "Link", [0, 1, 2], Amount=-1)
    unlinked = stroked(rule_editor(linked), "Link", [0, 1], erase=True)
    assert [links_of(text, 0) for text in (linked, unlinked)] == [{1: 1, 2: -1, 3: 1}, {2: -1, 3: 1}]
    assert links_of(unlinked, 1) == {0: 1, 2: 1, 4: 1}


def test_fixing_and_freeing(rule_editor):
    fixed = stroked(rule_editor(LINE), "Fixed", [1, 2])
    assert "fixed: [B, C]" in fixed
    assert stroked(rule_editor(fixed), "Fixed", [1, 2], erase=True) == LINE


def test_links_show_as_labelled_arrows_and_as_a_table(rule_editor):
    brushes = rule_editor(LINE).brushes
    assert [each[:3] for each in brushes.overlays("Link", None) if isinstance(each, Arrow)] == [(0, 1, "-1")]
    [sheet] = brushes.sheets()
    assert sheet.rows[0][:3] == ["A", Entry(("links", "a1", "A"), ""), Entry(("links", "a1", "B"), "-1")]


def test_scrambling_keeps_the_links_and_can_be_won(rule_editor):
    impossible = rule_editor(LINE.replace("links:", "fixed: [B]\n    limit: block\n    links:"))
    text = impossible.edited(impossible.brushes.actions()[0].run(Chance(1)))
    assert puzzlet.solve(puzzlet.loads(text)).par >= 3
    assert links_of(text, 0) == {1: -1}


def test_gears_are_linked_with_the_same_brush(rule_editor):
    gears = rule_editor(
        (EXAMPLES / "first-light.yaml")
        .read_text()
        .replace("win:", "  - {type: linked-move, drives: turn}\nwin:")
    )
    assert [brush.name for brush in gears.brushes.brushes()] == ["Link"]
    assert links_of(stroked(gears, "Link", [1, 2], Amount=-1), 1) == {2: -1}


@pytest.mark.window
@pytest.mark.parametrize("look", ["pillars", "sliders", "dials"])
def test_a_piece_follows_the_pointer(rule_editor, look):
    text = LINE.replace("    links:", f"    look: {look}\n    links:")
    view = Stage(puzzlet.loads(text), size=(480, 360)).view
    shown, to = rule_editor(text, view), Pixel(*view.skin.spot(1, 0))
    handle = [each for each in shown.brushes.overlays("Start", None) if isinstance(each, Handle)][1]
    dragged = text.replace("[1, 0, -1]", "[1, -2, -1]")
    assert shown.edited(handle.drag(handle.at, to)) == dragged
    assert stroked(shown, "Start", [1], [handle.at, to]) == dragged
