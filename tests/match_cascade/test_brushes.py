import pytest

from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Stroke
from puzzlet_rules.match_cascade.brushes import MatchBrushes
from tests.support.brushing import easel_for


class Level:
    def __init__(self, path, text=MatchBrushes.blank):
        self.easel = easel_for(path / "level.yaml", text, "match-cascade")

    def apply(self, edits):
        self.easel = self.easel.on(self.easel.edited(edits))

    def paint(self, name, cells, erase=False, **chosen):
        brush = next(each for each in self.easel.brushes.brushes() if each.name == name)
        options = {
            each.label: each.choices[0].value if each.choices else each.default for each in brush.options
        }
        self.apply(
            brush.stroke(Stroke(self.easel.draft.region(cells), options=options | chosen, erase=erase))
        )

    @property
    def game(self):
        return self.easel.game


@pytest.fixture
def level(tmp_path):
    return Level(tmp_path)


def test_every_brush_paints_on_a_blank_level_and_declares_what_it_needs(level):
    level.paint("Piece", "A1:B1", Kind="G")
    level.paint("Special", "B1", Special="striped", Direction=2)
    level.paint("Blocker", "C1", Blocker="crate")
    level.paint("Cover", "A2:B3", Cover="ice", Layers=2)
    level.paint("Cover", "A2", Cover="ice", erase=True)
    assert level.game.board[0][:3] == ["G", "G:striped", "crate"]
    assert level.game.facts["remaining.ice"] == 6
    assert "G:striped:2" in level.easel.revision.text


def test_the_other_button_takes_away_only_what_the_brush_paints(level):
    level.paint("Piece", "A1", Kind="R")
    level.paint("Special", "A1", Special="bomb")
    level.paint("Blocker", "B1", Blocker="rock")
    level.paint("Blocker", "A1:B1", erase=True)
    level.paint("Special", "A1:B1", erase=True)
    assert level.easel.draft.tokens(level.easel.layers[0])[:2] == ["R", "?"]


def test_a_special_on_a_random_cell_takes_the_kind_that_is_shown(level):
    shown = level.game.board[3][3]
    level.paint("Special", "D4", Special="rainbow")
    assert level.game.board[3][3] == f"{shown}:rainbow"


def test_a_stock_special_does_not_take_a_shape_that_makes_another(tmp_path):
    level = Level(
        tmp_path,
        MatchBrushes.blank.replace("    kinds", "    specials: {zap: {from: line4, clears: row}}\n    kinds"),
    )
    level.paint("Special", "A1", Special="striped")
    assert level.easel.settings["specials"]["striped"] == {"clears": "line"}


def test_a_compact_map_can_take_a_blocker(tmp_path):
    text = "rules:\n  - type: match-cascade\n    pieces: |\n      RGB\n      BRG\nscore: points\n"
    level = Level(tmp_path, text)
    level.paint("Piece", "A1", Kind="H")
    assert "HGB" in level.easel.revision.text
    level.paint("Blocker", "B2")
    assert level.game.board == [["H", "G", "B"], ["B", "crate", "G"]]


def test_queues_grow_and_shrink_a_piece_at_a_time(level):
    for kind in "RB?":
        level.paint("Queue", "B1:C2", Kind=kind)
    level.paint("Queue", "C1", erase=True)
    assert level.easel.settings["refill"] == {"B": "RB?", "C": "RB"}
    assert [row[1].text for row in level.easel.brushes.sheets()[0].rows[:3]] == ["", "RB?", "RB"]
    level.apply(level.easel.brushes.forget(level.easel.draft.region("B1:B7")))
    assert level.easel.settings["refill"] == {"C": "RB"}


def test_keeping_a_deal_writes_down_what_is_shown(level):
    board = level.game.board
    assert len(list(level.easel.brushes.overlays("Piece", None))) == 49
    level.apply(level.easel.brushes.actions()[0].run(Chance(0)))
    assert level.game.puzzle.start(5).board == board
    assert list(level.easel.brushes.overlays("Piece", None)) == []
