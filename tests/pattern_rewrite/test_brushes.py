from puzzlet.plugin.brushes import Paint, Stroke
from puzzlet_rules.pattern_rewrite import PatternRewrite
from tests.pattern_rewrite.boards import text_of
from tests.support.brushing import rule_editor_for


def brushes_for(tmp_path, text):
    return rule_editor_for(tmp_path / "a.yaml", text, "pattern-rewrite").brushes


def painted(brushes, thing, cells, erase=False, brush=0):
    return list(brushes.brushes()[brush].stroke(Stroke(cells, options={"Thing": thing}, erase=erase)))


def test_a_thing_replaces_only_what_is_on_its_layer_and_the_keeper_is_moved(tmp_path):
    brushes = brushes_for(tmp_path, text_of("P+x W C+x _", move={"first": "P _ -> _ P"}))
    assert painted(brushes, "C", [0, 1, 3]) == [Paint(("board",), {0: "C+x", 1: "C", 3: "C"})]
    assert painted(brushes, "x", [1]) == [Paint(("board",), {1: "W+x"})]
    assert painted(brushes, "P", [2, 3]) == [Paint(("board",), {0: "x", 3: "P"})]
    assert painted(brushes, "W", [1, 2], erase=True) == [Paint(("board",), {1: "_", 2: "x"})]
    assert painted(brushes, "C", [3], brush=1) == [Paint(("goal",), {3: "C"})]


def test_the_goals_that_suit_a_board_are_offered(tmp_path):
    offered = {
        name: brushes_for(tmp_path, PatternRewrite.templates[name]).goals()
        for name in ("sokoban", "sixteen", "pairs")
    }
    assert (offered["sokoban"], offered["sixteen"]) == (["on.C.x >= count.C"], ["arranged"])
    assert "count.block == 0" in offered["pairs"]
