"""Tools, brushes and settings, down to the bytes that they write."""

from difflib import SequenceMatcher
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from puzzlet.definition.editing import EditError, Spot, get, outline_of
from puzzlet.definition.grid_types import find_tiling
from puzzlet.plugin.brushes import Delete, Set
from puzzlet_tools.editor.model import grid_edits, par_edits, scene_edits
from tests.editor.bench import WIRES
from tests.support import CONTENT, EXAMPLES

PILLARS = """\
title: "Three"  # pillars
grid: line
rules:
  - type: linked-move
    # From left to right.
    start: [2, -1, 1]
    links:
      A: {B: -1}   # against
      B: {C: 2}
    fixed: [C]
win: aligned  # all on the line
"""
ORBS = """\
rules:
- type: match-cascade  # drag
  pieces: |
    RBG?
    GRB?
    BGR?
  # Nothing comes in.
  refill: none
win: 'combos >= 1'
"""


def resize(bench, columns, rows):
    bench.session.change(grid_edits.resized(bench.session.rule_editor, columns, rows), "Resize")


def test_a_stroke_changes_only_its_rows_and_keeps_compass_letters(bench):
    bench.open(WIRES)
    bench.stroke("Wire", "B2", "C2")
    assert bench.text == WIRES.replace(".  o  sw w", ".  e  sw w")


def test_a_fast_drag_skips_no_cell(bench):
    bench.open(
        "rules:\n  - type: rotate-connect\n    tiles: |\n      o o o o\n      o o o o\nwin: all_connected\n"
    )
    bench.stroke("Wire", "A1", "D1")
    assert bench.board[0] == ["2", "24", "24", "4"]


def test_undo_after_a_resize_gives_the_first_bytes(bench):
    bench.open(WIRES)
    resize(bench, 2, 1)
    assert bench.board == [["2", "13"]]
    assert "D2" not in bench.text
    resize(bench, 3, 3)
    assert bench.board == [["2", "13", "o"], ["o"] * 3, ["o"] * 3]
    bench.editor.step(back=True)
    bench.editor.step(back=True)
    assert bench.text == WIRES
    assert len(bench.board[0]) == 4


def test_a_resize_can_pass_through_a_size_that_is_a_fault(bench):
    session = bench.open(
        "grid: {type: hex, wrap: true}\nrules:\n- {type: rotate-connect, tiles: [1 o o, o o 2]}\nwin: all_lit\n"
    )
    resize(bench, 3, 3)
    assert session.revision.game is None
    assert grid_edits.size_of(session.rule_editor) == (3, 3)
    with pytest.raises(EditError, match="does not fit"):
        bench.stroke("Wire", "A1", "B1")
    bench.editor.paint_tool.cancel(session)
    resize(bench, 3, 4)
    assert bench.board == [["1", "o", "o"], ["o", "o", "2"], ["o"] * 3, ["o"] * 3]


def test_a_resize_drops_links_to_lost_pieces(bench):
    bench.open(PILLARS)
    resize(bench, 2, 1)
    assert bench.board == [["2", "-1"]]
    assert "      A: {B: -1}   # against\n" in bench.text


def test_a_change_of_settings_can_be_undone(bench):
    session = bench.open(PILLARS)
    session.edit([Set(("limit",), "wrap")], "Limit")
    assert session.rule_editor.draft.rule.settings.limit == "wrap"
    bench.editor.step(back=True)
    assert (bench.text, session.rule_editor.draft.rule.settings.limit) == (PILLARS, "clamp")
    bench.editor.step(back=False)
    assert session.rule_editor.draft.rule.settings.limit == "wrap"


def test_undoing_a_stroke_undoes_nothing_else(bench):
    session = bench.open(ORBS)
    session.edit([Set(("match",), 4)], "Match", gesture="typing")
    bench.stroke("Piece", "D1", "D2")
    first = bench.text
    bench.stroke("Piece", "A3", "B3", "C3")
    assert "    RRR?\n" in bench.text
    bench.editor.step(back=True)
    assert bench.text == first
    assert bench.board[2][:3] == ["B", "G", "R"]
    bench.editor.step(back=True)
    assert bench.text == ORBS.replace("none\n", "none\n  match: 4\n")


def test_escape_gives_up_a_stroke(bench):
    session = bench.open(ORBS)
    bench.press("Piece", "D1")
    bench.editor.paint_tool.cancel(session)
    assert (bench.text, session.document.undo_label) == (ORBS, None)


def test_fill_and_rectangle(bench):
    bench.open(ORBS)
    bench.stroke("Piece", "D2", tool="fill")
    assert "    RBGR\n    GRBR\n    BGRR\n" in bench.text
    bench.stroke("Piece", "B3", "A2", tool="rectangle", erase=True)
    assert "    RBGR\n    ??BR\n    ??RR\n" in bench.text


def test_copy_paste_pick_and_clear(bench):
    session, paint_tool = bench.open(ORBS), bench.editor.paint_tool
    bench.stroke(None, "A1", "B2", tool="select")
    paint_tool.copy(session)
    paint_tool.clear(session)
    bench.stroke(None, "C2", tool="stamp")
    assert "    ??G?\n    ??RB\n    BGGR\n" in bench.text
    bench.stroke(None, "A3", tool="pick")
    bench.stroke(None, "A1", "B1", tool=paint_tool.tool)
    assert "    BBG?\n" in bench.text


def test_cut_and_paste_take_lamps_and_links_along(bench):
    session, paint_tool = bench.open(WIRES), bench.editor.paint_tool
    bench.stroke(None, "D2", tool="select")
    paint_tool.copy(session)
    paint_tool.clear(session)
    bench.stroke(None, "B2", tool="stamp")
    assert bench.text == WIRES.replace("o  sw w", "w  sw o").replace("[D2]", "[B2]")
    session = bench.open(PILLARS.replace("    fixed: [C]\n", "").replace("1]", "1, 0, 0]"), "other.yaml")
    bench.stroke(None, "A1", "B1", tool="pick")
    bench.stroke(None, "D1", tool="stamp")
    assert bench.board == [["2", "-1", "1", "2", "-1"]]
    assert session.rule_editor.settings["links"] == {"A": {"B": "-1"}, "B": {"C": "2"}, "D": {"E": "-1"}}


def test_holes_are_cut_and_mended(bench):
    bench.open(WIRES)
    bench.stroke("Holes", "D2")
    assert bench.board[1] == [".", "o", "34", "."]
    assert "D2" not in bench.text
    bench.stroke("Holes", "A2")
    assert bench.board[1] == ["o", "o", "34", "."]


def test_a_hole_in_a_generated_board_goes_into_its_shape(bench):
    bench.open(
        "grid: {size: [3, 2]}\nrules:\n  - {type: rotate-connect, generate: {}, sources: [A1]}\nwin: all_connected\n"
    )
    bench.stroke("Holes", "C1")
    assert "generate" in bench.text
    assert bench.board[0][2] == "."


def test_painting_on_a_generated_board_writes_it_down_in_the_same_step(bench):
    first = (EXAMPLES / "wires-classic.yaml").read_text("utf-8")
    bench.open(first)
    dealt = bench.board
    bench.stroke("Erase", "C3")
    dealt[2][2] = "o"
    assert bench.board == dealt
    assert "generate" not in bench.text
    bench.editor.step(back=True)
    assert bench.text == first


def test_an_inherited_value_gets_an_override(bench):
    base = bench.write("_base.yaml", PILLARS)
    session = bench.open("extends: _base.yaml  # the same, but\n")
    session.edit([Set(("links", "A", "C"), 1), Delete(("fixed",)), Set(("start", 0), 0)], "Edit")
    assert outline_of(bench.text).data() == {
        "extends": "_base.yaml",
        "rules": [
            {"type": "linked-move", "links": {"A": {"C": "1"}}, "fixed": None, "start": ["0", "-1", "1"]}
        ],
    }
    assert bench.board == [["0", "-1", "1"]]
    assert base.read_text() == PILLARS


def test_an_edit_goes_to_the_variant_that_is_shown(bench):
    variants = "variants:\n  - rules: [{type: linked-move, start: [1, 1, 1]}]\n  - title: Other\n"
    session = bench.open(PILLARS + variants)
    session.show_variant(Spot(), 0)
    session.edit([Set(("start", 2), -2)], "Start")
    assert bench.text == PILLARS + variants.replace("1, 1]", "1, -2]")


def test_a_level_that_is_written_in_the_game_file(bench):
    bench.write("_base.yaml", PILLARS)
    game = "chapters:\n  - levels:\n      - {extends: _base.yaml, id: one}  # first\n"
    session = bench.open(game, "game.yaml")
    session.edit([Set(("title",), "One", "puzzle")], "Title")
    assert bench.text == game.replace("{extends", "{title: One, extends")
    assert session.revision.game.puzzle.title == "One"


def test_a_short_grid_stays_short_until_it_needs_more(bench):
    session = bench.open(PILLARS)
    session.edit([Set(("type",), "square", "grid")], "Grid")
    assert "grid: square\n" in bench.text
    session.edit([Set(("wrap",), True, "grid")], "Grid")
    assert "grid: {type: square, wrap: true}\n" in bench.text


def test_a_second_rule_follows_the_board(bench):
    bench.write("first-light.yaml", WIRES)
    session = bench.open((EXAMPLES / "geared-wires.yaml").read_text("utf-8"))
    resize(bench, 2, 1)
    assert len(bench.board[0]) == 2
    session.choose(Spot((), "linked-move"))
    session.change(scene_edits.removing_rule(session.rule_editor), "Remove")
    assert "linked-move" not in bench.text


def test_a_win_with_chance_is_kept_with_its_seed(bench):
    session = bench.open((EXAMPLES / "pillars-classic.yaml").read_text("utf-8"))
    game = session.revision.game.puzzle.start(7)
    game.play("wait 300," + ",".join(puzzlet.solve(game.puzzle, seed=7).moves))
    par_edits.keep_solution(session, game)
    assert "seed: 7\n" in bench.text
    assert "wait" not in bench.text
    assert puzzlet.check(session.revision.game.puzzle).passed


def test_broken_text_keeps_the_last_board_and_refuses_edits(bench):
    session = bench.open(WIRES)
    board = bench.board
    session.change(WIRES + "lose: [", "Typing")
    assert session.game.board == board
    assert session.faults[0].place.line >= 13
    session.edit([Set(("scramble",), True)], "Scramble")
    assert bench.text == WIRES + "lose: ["
    assert "Mend the text" in session.notices.current.text


def test_every_bundled_level_takes_an_edit_of_one_line(bench):
    for path in sorted(CONTENT.glob("*/[0-9]*.yaml")):
        text = path.read_text("utf-8")
        session = bench.open(text, f"{path.parent.name}-{path.name}")
        session.edit([Set(("title",), "Another", "puzzle")] * (not session.spot.node), "Title")
        assert sum(old != new for old, new in zip(text.split("\n"), bench.text.split("\n"), strict=True)) <= 1


_FILES = count()
_SETTINGS = {
    WIRES: [("directions", ["cw"]), ("fixed", ["B1"]), ("fixed", None)],
    PILLARS: [("limit", "wrap"), ("look", "dials"), ("limit", None), ("range", [-3, 3])],
    ORBS: [("match", 4), ("diagonal", True), ("refill", {"A": "RB"}), ("refill", None)],
}


def lines_by_key(text):
    """For each line that belongs to a key of the puzzle or of its rule, that key's path."""
    outline, keys = outline_of(text), {}
    for path in (), ("rules", 0):
        for child in outline.find(path).children:
            for line in range(outline.line_of(child.entry), outline.line_of(child.end) + 1):
                keys[line] = (*path, child.key)
    return keys


@given(st.sampled_from(list(_SETTINGS)), st.sampled_from(["\n", "\r\n"]), st.data())
def test_random_edits_load_touch_nothing_else_and_undo_to_the_first_bytes(bench, source, newline, data):
    first = source.replace("\n", newline).encode()
    session = bench.open(first, f"{next(_FILES)}.yaml")
    for _ in range(6):
        before, grid = bench.text, session.rule_editor.draft.grid
        kind = data.draw(st.sampled_from(["stroke", "stroke", "setting", "title", "grow"]))
        if kind == "stroke":
            brushes = [each.name for each in bench.editor.paint_tool.brushes(session.rule_editor)]
            brush = data.draw(st.sampled_from([name for name in brushes if name != "Holes"]))
            cells = data.draw(st.lists(st.sampled_from(grid.cells), min_size=1, max_size=3))
            bench.stroke(brush, *map(grid.name, cells), erase=data.draw(st.booleans()))
        elif kind == "setting":
            key, value = data.draw(st.sampled_from(_SETTINGS[source]))
            session.edit([Set((key,), value)], key)
        elif kind == "title":
            session.edit([Set(("title",), data.draw(st.text(max_size=9)), "puzzle")], "Title")
        else:
            resize(bench, grid.columns + 1, grid.rows)
        assert session.revision.game, session.faults
        old, new = outline_of(before).data(), outline_of(bench.text).data()
        keys = lines_by_key(before)
        for step, start, end, _, _ in SequenceMatcher(
            None, before.split("\n"), bench.text.split("\n")
        ).get_opcodes():
            for line in range(start, end) if step != "equal" else ():
                assert get(old, keys[line]) != get(new, keys[line])
        assert bench.text.count("\n") == bench.text.count(newline)
    while session.document.undo_label:
        bench.editor.step(back=True)
    assert session.document.encoded() == first


@pytest.mark.parametrize("name", ["hex", "triangle", "line"])
def test_another_type_of_grid_takes_the_wires_along(bench, name):
    session = bench.open(WIRES.replace("    sinks:", "    walls: [C1-C2, B1-B2]\n    sinks:"))
    before = bench.text
    tiling = find_tiling(name, session.project.workspace.registry)
    session.change(grid_edits.retyped(session.rule_editor, tiling), "Grid type")
    assert session.revision.game or name == "line", session.faults
    assert "square grids" not in str(session.faults)
    bench.editor.step(back=True)
    assert bench.text == before


def test_a_solved_board_is_still_solved_on_hexagons(bench):
    session = bench.open(WIRES.replace("ns ne .", "ew sw .").replace("o  sw w", "o  ne w"))
    session.change(
        grid_edits.retyped(session.rule_editor, find_tiling("hex", session.project.workspace.registry)),
        "Type",
    )
    assert session.revision.game.status == "won"


def test_a_type_replaces_a_custom_tiling(bench):
    tiling = "tiling: {across: [1, 0], down: [0, 1], polygons: [[[[0, 0], [1, 0], [1, 1], [0, 1]]]]}"
    session = bench.open(WIRES.replace("type: square", tiling))
    session.change(
        grid_edits.retyped(session.rule_editor, find_tiling("hex", session.project.workspace.registry)),
        "Type",
    )
    assert session.revision.game
    assert "grid: {type: hex}" in bench.text


def test_a_type_that_cannot_wrap_at_this_size_is_refused(bench):
    session = bench.open(WIRES.replace("type: square", "type: square, wrap: true"))
    with pytest.raises(EditError, match="turn off Wrap"):
        grid_edits.retyped(session.rule_editor, find_tiling("cube", session.project.workspace.registry))
