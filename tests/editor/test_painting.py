"""Mirrors, moving, flipping and rotating, edges and layers, on every kind of grid."""

import numpy as np
import pytest

from puzzlet.definition.addons import registry_for
from puzzlet.definition.grid_types import find_tiling
from puzzlet.grids import Grid
from puzzlet_tools.editor.model import grid_edits, placement
from puzzlet_tools.editor.model.pins import Pins, pins_under
from tests.editor.bench import WIRES

ORBS = "rules:\n- type: match-cascade\n  pieces: |\n    RB???\n    G????\n    ?????\nwin: combos >= 1\n"
JELLY = ORBS.replace(
    "win:", "  covers:\n    jelly:\n      layers: |\n        10000\n        00000\n        00000\nwin:"
)


def pieces(bench):
    return bench.session.rule_editor.settings["pieces"].split()


@pytest.mark.parametrize(
    ("mirror", "rows"),
    [
        ("Mirror left and right", ["RR?RR", "G????", "?????"]),
        ("Mirror top and bottom", ["RR???", "G????", "RR???"]),
        ("Mirror both ways", ["RR?RR", "G????", "RR?RR"]),
        ("Mirror through the middle", ["RR???", "G????", "???RR"]),
    ],
)
def test_a_mirrored_stroke_is_one_step(bench, mirror, rows):
    bench.open(ORBS)
    bench.editor.paint_tool.mirror = mirror
    bench.stroke("Piece", "A1", "B1")
    assert pieces(bench) == rows
    bench.editor.step(back=True)
    assert bench.text == ORBS


def test_a_mirrored_wire_bends_the_other_way(bench):
    bench.open("rules:\n- type: rotate-connect\n  tiles: [o o o o, o o o o]\nwin: all_connected\n")
    bench.editor.paint_tool.mirror = "Mirror left and right"
    bench.stroke("Wire", "A1", "B1", "B2")
    assert bench.board == [["2", "34", "23", "4"], ["o", "1", "1", "o"]]


def test_a_selection_is_moved_flipped_and_rotated(bench):
    session, tool = bench.open(ORBS), bench.editor.paint_tool
    bench.stroke(None, "A1", "B2", tool="select")
    bench.stroke(None, "A1", "B1", "C2", tool="select")
    assert pieces(bench) == ["?????", "??RB?", "??G??"]
    tool.turn(session, placement.ACROSS)
    assert pieces(bench) == ["?????", "??BR?", "???G?"]
    tool.turn(session, None)
    assert pieces(bench) == ["?????", "???B?", "??GR?"]


def test_a_flipped_board_takes_its_holes_wires_and_lamps_along(bench):
    session = bench.open(WIRES.replace("ns ne .", "ew sw .").replace("o  sw w", "o  ne w"))
    bench.editor.paint_tool.turn(session, placement.ACROSS)
    assert bench.board == [[".", "23", "24", "4"], ["2", "14", "o", "."]]
    assert (session.rule_editor.settings["sinks"], session.game.status) == (["A2"], "won")


@pytest.mark.parametrize("name", ["square", "hex", "triangle", "octagonal", "cube"])
def test_what_is_stamped_or_rotated_keeps_its_shape(name):
    grid = Grid(find_tiling(name, registry_for(None)), 12, 12)
    cells = grid_edits.rectangle(grid, grid.cell("B1"), grid.cell("C2"))

    def distances(some):
        return np.linalg.norm(grid.centres[some][:, None] - grid.centres[some], axis=2)

    for turn in placement.NONE, placement.smallest_rotation(grid), placement.ACROSS:
        for corner in "E4", "F5", "F4":
            placed = placement.placed_at(grid, cells, turn, grid, grid.cell(corner))
            assert np.allclose(distances([placed[cell].cell for cell in cells]), distances(cells), atol=0.01)


@pytest.mark.parametrize("edge", ["left", "top", "right", "bottom"])
def test_a_board_grows_at_any_edge_and_shrinks_back(bench, edge):
    session = bench.open(WIRES)
    board = bench.board
    session.change(grid_edits.resized_at(session.rule_editor, edge, 1), "Resize")
    assert session.rule_editor.settings["sinks"] == [{"left": "E2", "top": "D3"}.get(edge, "D2")]
    assert bench.board[edge == "top"][edge == "left"] == "2"
    session.change(grid_edits.resized_at(session.rule_editor, edge, -1), "Resize")
    assert (bench.board, session.rule_editor.settings["sources"]) == (board, ["A1"])


def test_a_hidden_layer_is_not_drawn_and_a_locked_one_does_not_change(bench):
    session, jelly = bench.open(JELLY), ("covers", "jelly", "layers")
    session.locked, session.hidden = {jelly}, {jelly}
    session.reload()
    assert (session.game.facts["remaining.jelly"], session.revision.game.facts["remaining.jelly"]) == (0, 1)
    bench.stroke("Cover", "C3")
    assert bench.text == JELLY
    bench.editor.paint_tool.turn(session, placement.ACROSS)
    assert (pieces(bench)[0], "10000" in bench.text) == ("???BR", True)


def test_pins_are_mirrored_and_outlast_the_editor_but_stay_out_of_the_game(bench):
    bench.open(WIRES)
    bench.editor.paint_tool.mirror = "Mirror left and right"
    bench.stroke("Pin", "B1")
    pins = Pins(bench.folder).of(bench.editor.project.id_of(bench.session.listed))
    assert pins == {"B1", "C1"} and bench.text == WIRES and len(list(bench.folder.iterdir())) == 1
    assert pins_under((), [*pins, "Z9"], bench.session.game) == ["B1", "C1"]
