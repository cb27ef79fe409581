import pytest

import puzzlet
from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Stroke
from puzzlet_rules.match_cascade.brushes import MatchBrushes
from puzzlet_rules.match_cascade.stock import STOCK
from tests.support.brushing import rule_editor_for


class Level:
    def __init__(self, path, text=MatchBrushes.blank):
        self.rule_editor = rule_editor_for(path / "level.yaml", text, "match-cascade")

    def apply(self, edits):
        self.rule_editor = self.rule_editor.on(self.rule_editor.edited(edits))

    def paint(self, name, cells, erase=False, sides=(), **chosen):
        brush = next(each for each in self.rule_editor.brushes.brushes() if each.name == name)
        options = {
            each.label: each.choices[0].value if each.choices else each.default for each in brush.options
        }
        self.apply(
            brush.stroke(
                Stroke(
                    [cell for each in cells.split() for cell in self.rule_editor.draft.region(each)],
                    sides,
                    options=options | chosen,
                    erase=erase,
                )
            )
        )

    @property
    def game(self):
        return self.rule_editor.game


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
    assert "G:striped:2" in level.rule_editor.revision.text


def test_the_other_button_takes_away_only_what_the_brush_paints(level):
    level.paint("Piece", "A1", Kind="R")
    level.paint("Special", "A1", Special="bomb")
    level.paint("Blocker", "B1", Blocker="rock")
    level.paint("Blocker", "A1:B1", erase=True)
    level.paint("Special", "A1:B1", erase=True)
    assert level.rule_editor.draft.tokens(level.rule_editor.layers[0])[:2] == ["R", "?"]


def test_a_special_on_a_random_cell_takes_the_kind_that_is_shown(level):
    shown = level.game.board[3][3]
    level.paint("Special", "D4", Special="bomb")
    assert level.game.board[3][3] == f"{shown}:bomb"


def test_a_stock_special_does_not_take_a_shape_that_makes_another(tmp_path):
    level = Level(
        tmp_path,
        MatchBrushes.blank.replace("striped:", "zap:"),
    )
    level.paint("Special", "A1", Special="striped")
    assert level.rule_editor.settings["specials"]["striped"] == {"clears": "line"}


def test_a_compact_map_can_take_a_blocker(tmp_path):
    text = "rules:\n  - type: match-cascade\n    pieces: |\n      RGB\n      BRG\nscore: points\n"
    level = Level(tmp_path, text)
    level.paint("Piece", "A1", Kind="H")
    assert "HGB" in level.rule_editor.revision.text
    level.paint("Blocker", "B2")
    assert level.game.board == [["H", "G", "B"], ["B", "crate", "G"]]


def test_queues_grow_and_shrink_a_piece_at_a_time(level):
    for kind in "RB?":
        level.paint("Queue", "B1:C2", Kind=kind)
    level.paint("Queue", "C1", erase=True)
    assert level.rule_editor.settings["refill"] == {"B": "RB?", "C": "RB"}
    assert [row[1].text for row in level.rule_editor.brushes.sheets()[0].rows[:3]] == ["", "RB?", "RB"]
    level.apply(level.rule_editor.brushes.forget(level.rule_editor.draft.region("B1:B7")))
    assert level.rule_editor.settings["refill"] == {"C": "RB"}


def test_keeping_a_deal_writes_down_what_is_shown(level):
    board = level.game.board
    assert len(list(level.rule_editor.brushes.overlays("Piece", None))) == 49
    level.apply(level.rule_editor.brushes.actions()[0].run(Chance(0)))
    assert level.game.puzzle.start(5).board == board
    assert list(level.rule_editor.brushes.overlays("Piece", None)) == []


def rule_in(level):
    """The rule of the level as it is written now, which must load."""
    return puzzlet.loads(level.rule_editor.revision.text).start().world.nodes[0].rules[0]


def test_every_stock_thing_can_be_painted_and_erased(level):
    for family, brush in ("specials", "Special"), ("covers", "Cover"), ("blockers", "Blocker"):
        for name in STOCK[family]:
            level.paint(brush, "C3", **{brush: name})
            rule = rule_in(level)
            assert name in [
                *rule.piece(rule.drawn, 16),
                *rule.covers(rule.drawn, 16),
                *rule.piece(rule.drawn, 16).riders,
            ]
            level.paint(brush, "D4" if name == "cake" else "C3", erase=True, **{brush: name})
            rule = rule_in(level)
            assert not (rule.drawn.extra[16] or rule.covers(rule.drawn, 16))


def test_gravity_is_a_word_until_the_board_has_several_ways(level):
    level.paint("Gravity", "A1:G7", Way="<")
    assert level.rule_editor.settings["gravity"] == "left"
    level.paint("Gravity", "G1 G2 G3 F3")
    assert rule_in(level).flow.ahead[6:14:7] == [13, 20]
    level.paint("Gravity", "A1:G7", erase=True)
    assert "gravity" not in level.rule_editor.settings


def test_portals_walls_and_belts_are_drawn_and_erased(level):
    right = list(level.rule_editor.draft.grid.neighbours[0]).index(1)
    strokes = [("Portal", "A7 B6 C1", ()), ("Wall", "A1 A2", [right, 0]), ("Belt", "C4 D4 D5", ())]
    for brush, cells, sides in strokes:
        level.paint(brush, cells, sides=sides)
    written = [level.rule_editor.settings[name] for name in ("portals", "walls", "belts")]
    assert written == [{"A7": "C1"}, ["A1-B1", "A2-B2"], [["C4", "D4", "D5"]]]
    assert rule_in(level).flow.portals == {42: 2}
    for brush, cells, sides in strokes:
        level.paint(brush, cells, erase=True, sides=sides)
    assert not {"portals", "walls", "belts"} & level.rule_editor.settings.keys()


def test_spawn_cells_drops_and_exits_suggest_their_goal(level):
    level.paint("Spawn", "A1:E1", erase=True)
    level.paint("Drop", "F4", Drop="key")
    level.paint("Drop", "G1", Drop="time_bomb", Every=5)
    level.paint("Exit", "B7:C7")
    level.paint("Cover", "A1", Cover="jam")
    settings = level.rule_editor.settings
    assert (settings["spawn"], settings["blockers"]["key"]["exits"]) == (["F1", "G1"], ["B7", "C7"])
    assert settings["drops"] == {
        "key": {"from": ["F1"], "every": "3"},
        "?:time_bomb": {"from": ["G1"], "every": "5"},
    }
    assert level.rule_editor.brushes.goals() == ["bare.jam == 0", "cleared.key >= 3"]
    assert rule_in(level).layout.drop_every == [3, 5]


def test_a_queue_can_go_on_at_random(level):
    for kind in "R", "...", "B":
        level.paint("Queue", "A1", Kind=kind)
    assert level.rule_editor.settings["refill"] == {"A": "RB..."}
    level.paint("Queue", "A1", erase=True)
    assert level.rule_editor.settings["refill"] == {"A": "RB"}


def test_stripes_and_gravity_turn_with_the_board(level):
    level.paint("Gravity", "A1", Way=">")
    brushes, quarter = level.rule_editor.brushes, [1, 2, 3, 0]
    pieces, gravity = brushes.layers()
    turned = [brushes.turned(pieces, token, quarter) for token in ("R:striped", "R:striped:2", "R:bomb", "?")]
    assert turned == ["R:striped:2", "R:striped", "R:bomb", "?"]
    assert "".join(brushes.turned(gravity, arrow, quarter) for arrow in "^>v<") == ">v<^"
