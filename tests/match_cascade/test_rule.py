"""Recorded games: one rule of play each."""

import pytest

import puzzlet
from tests.support.orbs import SPECIALS, level, played, rows, rule_of, state_of

STILL = "drag A1 B1 A1"


def signals(events, name):
    return [dict(each.arguments) for each in events if getattr(each, "signal", None) == name]


@pytest.mark.parametrize(
    ("pieces", "combos", "cleared"),
    [
        pytest.param("BRG/RRR/GRB", 1, 5, id="a cross clears its column too"),
        pytest.param("RBG/RGB/RRR", 1, 5, id="an L is counted once"),
        pytest.param("RRR/BRG/GRB", 1, 5, id="a T"),
        pytest.param("RRR/RRR/BGB", 1, 6, id="two runs side by side"),
        pytest.param("RRRBG/BGRGB/GBRRR", 1, 7, id="two runs joined by a third"),
        pytest.param("RRRRBG/BGBRGB/GBGLBG", 1, 4, id="a piece that only touches a run stays"),
        pytest.param(
            "RRRBGL/BGRRLB/GBLRBG/LGBRGL", 2, 6, id="two runs are not merged through a piece between"
        ),
        pytest.param("RRRBBB/GLGLGL", 2, 6, id="two kinds that touch"),
        pytest.param("RR.R/BGBG", 0, 0, id="no run goes through a hole"),
        pytest.param("BGRR/RLGB", 0, 0, id="no run goes round the edge"),
    ],
)
def test_combos(pieces, combos, cleared):
    game = level(pieces).start()
    first_round = [each for each in signals(game.play(STILL), "matched") if each["chain"] == 1]
    assert (len(first_round), sum(each["count"] for each in first_round)) == (combos, cleared)


def test_a_cascade_is_checked_again_and_scores_by_round():
    game = level("BGL/RLG/RGL/RBB").start()
    events = game.play(STILL)
    assert signals(events, "matched") == [
        {"kind": "R", "count": 3, "chain": 1, "cell": "A3", "shape": "line3"},
        {"kind": "B", "count": 3, "chain": 2, "cell": "B4", "shape": "row"},
    ]
    assert len(signals(events, "settled")) == 1
    assert [game.facts[name] for name in ("combos", "last_combos", "chain", "points")] == [2, 2, 2, 90]
    assert rows(game) == "___/_GL/_LG/_GL"


def test_a_drag_displaces_each_piece_and_counts_with_no_match():
    game = played("RBG/LDH", "drag A1 B1 C1 C2")
    assert (rows(game), game.facts["moves"], game.facts["chain"]) == ("BGH/LDR", 1, 0)


def test_nothing_clears_until_the_drag_is_let_go():
    assert played("RRBG/LDRH", "drag C2 C1 D1").facts["combos"] == 0


@pytest.mark.parametrize(
    ("settings", "move", "reason"),
    [
        ({}, "drag A1 B2", "A1 and B2 are not neighbours."),
        ({}, "drag A1", "`drag` takes a path of two cells or more."),
        ({"max_steps": 1}, "drag A1 B1 C1", "A drag may have at most 1 steps, and this has 2."),
        ({}, "swap A1 B1", "This board is played with `drag`, not `swap`."),
        ({"input": "swap"}, "swap A1 B1", "That swap matches nothing."),
        ({"input": "swap"}, "swap C1 D2", "C1 and D2 are not neighbours."),
        ({"input": "swap"}, "swap C1 C1", "C1 and C1 are not neighbours."),
        ({"input": "tap", "match": 2}, "tap C1", "The group at C1 has 1, and needs 2."),
        (
            {"covers": {"ice": {"layers": ["0010", "0000"], "holds": True}}},
            "drag B1 C1",
            "C1 is fixed in place.",
        ),
    ],
)
def test_a_refused_move_changes_and_scores_nothing(settings, move, reason):
    game = level("RRBG/LDRR", **settings).start()
    before = game.facts, game.board
    with pytest.raises(puzzlet.IllegalMove) as caught:
        game.play(move)
    assert str(caught.value) == reason
    assert (game.facts, game.board) == before


def test_diagonal_drags():
    assert rows(played("RB/GL", "drag A1 B2", diagonal=True)) == "LB/GR"


def test_a_tap_clears_a_group_and_nothing_cascades():
    game = played("BGL/RRG/RBB", "tap A2", input="tap")
    assert (rows(game), game.facts["combos"]) == ("__L/_GG/BBB", 1)


def test_pieces_fall_past_holes():
    assert rows(played("BGL/.L./GBD/RRR", STILL)) == "___/.G./BLL/GBD"


def test_drawn_gaps_and_matches_wait_for_the_first_move():
    game = level("BG_/_LD/RRR").start()
    assert rows(game) == "BG_/_LD/RRR"
    game.play(STILL)
    assert rows(game) == "___/_G_/BLD"


def test_the_first_of_a_queue_lands_lowest():
    game = played("RBG/RGB/RBG", STILL, refill={"A": "LD"})
    assert rows(game) == "_BG/DGB/LBG"
    assert rule_of(game).queue(state_of(game), 0) == []


def test_runs_on_hexagons_follow_all_three_lines():
    assert played("RBG/GRB/BLD", "drag A3 B3 A3", grid="hex-flat").facts["combos"] == 0
    assert played("RRG/GBR/BLD", "drag A3 B3 A3", grid="hex-flat").facts["cleared.R"] == 3
    assert played("BRR/RGB/GLD", "drag A3 B3 A3", grid="hex-flat").facts["cleared.R"] == 3


def test_a_board_of_one_kind_ends():
    game = played("RRR/RRR/RRR", STILL, kinds=["R"])
    assert (game.facts["combos"], game.status) == (1, "lost")


def test_refills_that_always_match_are_halted():
    game = level(
        "RBG/BGR/RRR", refill="random", kinds={"R": {}, "B": {"weight": 1e-9}, "G": {"weight": 0}}
    ).start()
    game.play(STILL)
    assert (game.facts["moves"], game.facts["chain"]) == (1, 1000)


def test_a_stuck_board_is_lost_or_shuffled():
    pieces = "BGLDB/LDBGL/RRHRG"
    assert played(pieces, "swap C3 D3", input="swap").status == "lost"
    game = played(pieces, "swap C3 D3", input="swap", when_stuck="shuffle")
    assert (game.status, game.facts["remaining.pieces"]) == ("playing", 12)
    assert list(game.world.moves())


def test_a_stuck_board_that_no_shuffle_can_help_is_lost():
    assert played("RRBR/GLDH", "swap C1 D1", input="swap", when_stuck="shuffle").status == "lost"


def test_weights_decide_what_is_dealt():
    kinds = {"R": {"weight": 6}, "B": {}, "G": {}, "L": {"weight": 0}}
    facts = level(grid={"size": [20, 20]}, input="tap", kinds=kinds).start().facts
    assert facts["remaining.L"] == 0
    assert 260 < facts["remaining.R"] < 340


@pytest.mark.parametrize(
    ("pieces", "move", "made"),
    [
        ("GLRD/RRBR", "swap C1 C2", "striped"),
        ("GLRDL/RRBRR", "swap C1 C2", "rainbow"),
        ("GLDL/RRBR/GLRD/LGRL", "swap D2 C2", "bomb"),
        ("RRGL/RBRD", "swap B2 C2", "fish"),
    ],
)
def test_a_larger_combo_leaves_its_special(pieces, move, made):
    game = played(pieces, move, input="swap", specials=SPECIALS)
    assert [token for row in game.board for token in row if ":" in token] == [f"R:{made}"]


def special_board(centre, beside="G"):
    return f"B G L B G / G L B D L / R R {centre} {beside} B / L B G L D / B G L B G"


@pytest.mark.parametrize(
    ("clears", "cleared"), [("row", 5), ("column", 7), ("cross", 9), ("area", 10), ("line", 5)]
)
def test_what_a_special_clears(clears, cleared):
    game = level(special_board("R:x"), specials={"x": {"clears": clears}}).start()
    effects = next(each.step.effects for each in game.play(STILL) if hasattr(each, "step"))
    assert next(effects.stages()).points == 10 * cleared
    assert game.facts["cleared.x"] == 1


def test_a_line_special_keeps_the_direction_of_its_run():
    game = played("RB/RG/BR/RL", "swap A3 B3", input="swap", specials=SPECIALS)
    rule = rule_of(game)
    assert rule.axes[rule.piece(state_of(game), 6).axis] == pytest.approx((0, 1))


def test_specials_set_each_other_off():
    specials = {"x": {"clears": "row"}, "y": {"clears": "column"}}
    game = played(special_board("R:x", "G:y"), STILL, specials=specials)
    assert (game.facts["cleared.x"], game.facts["cleared.y"]) == (1, 1)
    assert [row[3] for row in game.board] == ["_"] * 5


@pytest.mark.parametrize(
    ("first", "second", "cleared"),
    [
        ("R:striped", "B:striped", 13),
        ("R:striped", "B:bomb", 33),
        ("R:bomb", "B:bomb", 25),
        ("R:rainbow", "B:rainbow", 49),
        ("R:rainbow", "D", 16),
    ],
)
def test_two_specials_swapped_together_combine(first, second, cleared):
    cells = [["GLDH"[(column + 2 * row) % 4] for column in range(7)] for row in range(7)]
    cells[3][2:4] = first, second
    game = level("/".join(map(" ".join, cells)), input="swap", specials=SPECIALS).start()
    effects = next(each.step.effects for each in game.play("swap C4 D4") if hasattr(each, "step"))
    assert next(effects.stages()).points == 10 * cleared


def test_a_clear_wears_one_layer():
    game = played("BGL/RRR", STILL, covers={"jelly": {"layers": ["100", "210"]}})
    assert (game.facts["remaining.jelly"], game.facts["cleared.jelly"]) == (2, 2)


def test_a_held_piece_does_not_fall():
    covers = {"ice": {"layers": ["000", "001", "000"], "holds": True}}
    assert rows(played("BGL/GBD/RRR", STILL, covers=covers)) == "__L/BGD/GB_"


def test_a_blocker_takes_one_hit_a_round_and_pieces_rest_on_it():
    blockers = {"crate": {"hits": 2, "falls": False}}
    game = played("B G L / G crate D / R R R", STILL, blockers=blockers)
    assert rows(game) == "_ G _/B crate L/G _ D"
    assert rule_of(game).piece(state_of(game), 4).hits == 1
    game = played("B G L / R crate D / R R R / R B G", STILL, blockers=blockers)
    assert game.facts["remaining.crate"] == 1


def test_a_blocker_that_exits_takes_no_hits_and_is_collected_at_the_foot():
    blockers = {"key": {"exits": True}}
    assert played("B G key / R R R / G B L", STILL, blockers=blockers).facts["remaining.key"] == 1
    game = played("B G key / R R R / G B .", STILL, blockers=blockers)
    assert (game.facts["cleared.key"], game.facts["remaining.key"]) == (1, 0)


def test_converted_pieces_wait_for_the_next_move():
    keys = {"connections": [{"signal": "played", "do": 'convert("B", "r")'}]}
    game = played("GLD/RBR", STILL, keys=keys)
    assert (rows(game), game.facts["remaining.R"]) == ("GLD/RRR", 3)
    game.play(STILL)
    assert game.facts["cleared.R"] == 3


def test_shuffle_keeps_the_pieces():
    keys = {"connections": [{"signal": "played", "do": "shuffle()"}]}
    game = played("RBGL/GLRB/RBGL", STILL, keys=keys)
    assert rows(game) != "RBGL/GLRB/RBGL"
    assert sorted(rows(game)) == sorted("RBGL/GLRB/RBGL")
