"""Each mechanic on a small board whose result can be worked out by hand."""

import pytest

import puzzlet
from tests.support.orbs import level, played, rows, rule_of, state_of

CRATE = {"crate": {"falls": False, "hit_by": "nothing"}}
STRIPED = {"striped": {"from": "line4", "clears": "line"}}


def tapped(pieces, cell, **settings):
    return played(pieces, f"tap {cell}", **{"input": "tap", "match": 2, **settings})


def heard(signal, arguments, pieces, moves, **settings):
    """The arguments of each such signal that the moves send."""
    game = level(pieces, **settings).start()
    sent = [
        event
        for move in moves.split(",")
        for event in game.play(move)
        if getattr(event, "signal", "") == signal
    ]
    return [tuple(event.arguments[name] for name in arguments.split()) for event in sent]


def scripted(pieces, *do, **settings):
    """The game once these lines have run at its start."""
    keys = {"connections": [{"signal": "started", "do": list(do)}]}
    return level(pieces, keys=keys, **settings).start()


# Where pieces go


@pytest.mark.parametrize(
    ("gravity", "after"),
    [
        ("down", "G__/D_L/HBG"),
        ("up", "GBL/D_G/H__"),
        ("left", "GBL/D__/HG_"),
        ("right", "GBL/__D/_HG"),
        ([">>v", "v<<", ">>>"], "___/LBG/DHG"),
    ],
)
def test_gravity(gravity, after):
    assert rows(tapped("GBL/DRR/HRG", "B2", gravity=gravity)) == after


def test_lines_of_fall_that_join_take_turns():
    game = tapped("BBRGG/..R../..R../..R..", "C2", gravity=[">>v<<", "..v..", "..v..", "..v.."])
    assert "".join(row[2] for row in game.board) in ("BGBG", "GBGB")


def test_pieces_slide_round_what_is_in_the_way_only_with_slide():
    pieces = "B crate . / G R . / L R ."
    assert rows(tapped(pieces, "B2", blockers=CRATE)) == "B crate ./G _ ./L _ ."
    assert rows(tapped(pieces, "B2", blockers=CRATE, slide=True)) == "_ crate ./G _ ./L B ."


def test_straight_falls_come_before_slides():
    assert rows(tapped("BGL/DRH/HRD", "B2", slide=True, refill={"B": "LB"})) == "BBL/DLH/HGD"


def test_new_pieces_come_in_only_at_spawn_cells():
    game = tapped("RRR/RRR/RRR", "A1", spawn=["A1", "C2"], refill={"A": "BGL", "C": "DHB"})
    assert rows(game) == "L__/G_H/B_D"


def test_a_spawn_cell_may_have_a_queue_of_its_own():
    assert rows(tapped("RR/RR", "A1", gravity="right", refill={"A1": "BG", "A2": "LD"})) == "GB/DL"


def test_a_portal_carries_a_fall_on():
    game = tapped("B.R/G.R/L.D", "C1", portals={"A3": "C1"}, refill={"A": "HD"})
    assert rows(game) == "D.G/H.L/B.D"


def test_walls_stop_falls_and_moves_but_not_runs():
    assert rows(tapped("BG/RR", "A2", walls=["A1-A2"])) == "B_/_G"
    game = level("RRB/GLR/BGL", input="swap", walls=["A1-B1", "B2-C2"]).start()
    with pytest.raises(puzzlet.IllegalMove, match="A wall parts B2 and C2"):
        game.play("swap B2 C2")
    game.play("swap C1 C2")
    assert game.facts["cleared.R"] == 3


def test_a_belt_moves_after_the_move_and_the_board_settles_again():
    pieces = "LGB/DHL/GLD/BGB/RRR"
    game = played(pieces, "drag A1 B1 A1", belts=[["A4:C4"]])
    assert rows(game) == "___/LGB/DHL/DGL/BGB"
    game = played("GLD/RBG/LRD/HRB", "drag B1 C1", belts=["A2", "B2", "C2"])
    assert (game.facts["cleared.R"], game.facts["last_combos"]) == (3, 1)


def test_a_belt_passes_what_cannot_move():
    game = played("R crate B G / L D H L", "drag A2 B2", belts=[["A1:D1"]], blockers=CRATE)
    assert rows(game).startswith("G crate R B")


# What comes in


def test_a_queue_may_go_on_at_random():
    game = tapped("RRR/RRR/RRR", "A1", refill={"A": "BG...", "B": "random", "C": "L"}, when_stuck="lose")
    assert [row[0] for row in game.board][1:] == ["G", "B"]
    assert [row.count("_") for row in game.board] == [1, 1, 0]


def test_drops_keep_to_their_cells_their_pace_and_their_total():
    drops = {"rock": {"from": ["B1"], "every": 2, "total": 3}}
    blockers = {"rock": {"hit_by": "nothing"}}
    game = level(
        "RRR/" * 5 + "RRR", input="tap", kinds=["R"], refill="random", drops=drops, blockers=blockers
    ).start()
    counts = []
    for _ in range(8):
        game.play("tap A1")
        counts.append(game.facts["remaining.rock"])
    assert counts == [1, 1, 2, 2, 3, 3, 3, 3]
    assert [row[1] for row in game.board].count("rock") == 3


def test_no_drop_comes_while_enough_are_on_the_board():
    drops, blockers = {"rock": {"at_once": 2}}, {"rock": {"hit_by": "nothing"}}
    game = level(
        "RRRR/RRRR/RRRR", input="tap", kinds=["R"], refill="random", drops=drops, blockers=blockers
    ).start()
    for _ in range(5):
        game.play(next(game.world.moves()))
    assert game.facts["remaining.rock"] == 2


def test_min_group():
    pieces = "RRRB/GLDR/BDGL"
    assert played(pieces, "drag A3 B3", min_group=4).facts["combos"] == 0
    assert played(pieces, "drag D2 D1", min_group=4).facts["cleared.R"] == 4
    assert list(level("RRBL/GLRD/BDGH/RRLB/GDRR", input="swap", min_group=4).start().world.moves()) == []


# Blockers


@pytest.mark.parametrize(
    ("hit_by", "beside", "blasted"),
    [("any", 1, 1), ("blast", 0, 1), ("nothing", 0, 0), (["R"], 1, 0), (["B"], 0, 0), (["B", "blast"], 0, 1)],
)
def test_hit_by(hit_by, beside, blasted):
    settings = {"blockers": {"box": {"hit_by": hit_by}}, "specials": STRIPED}
    assert tapped("R R box", "A1", **settings).facts["cleared.box"] == beside
    assert tapped("R:striped G box", "A1", **settings).facts["cleared.box"] == blasted


def test_a_blocker_spreads_after_a_move_that_broke_none():
    blockers = {"choc": {"falls": False, "spreads": True}}
    game = played("R B G L / B G L D / choc . . .", "drag C1 D1", blockers=blockers)
    assert (game.board[1][0], game.facts["remaining.choc"], game.facts["cleared.total"]) == ("choc", 2, 0)
    assert tapped("B G L / R R D / choc . choc", "A2", blockers=blockers).facts["remaining.choc"] == 1


def test_a_blocker_makes_and_leaves():
    blockers = {"hive": {"hits": 2, "falls": False, "makes": "H", "leaves": "B:striped"}}
    game = tapped("R R . / G hive . ", "A1", blockers=blockers, specials=STRIPED)
    assert rows(game) == "_ H ./G hive ."
    game = tapped("R R shell", "A1", blockers={"shell": {"leaves": "B:striped"}}, specials=STRIPED)
    assert rows(game) == "_ _ B:striped"


@pytest.mark.parametrize("pieces", ["R R R / cake cake R / cake cake R", "R R R / cake _ R / _ _ R"])
def test_a_large_blocker_takes_one_hit_a_round_and_goes_whole(pieces):
    game = tapped(
        pieces, "A1", blockers={"cake": {"size": [2, 2], "hits": 2}}, refill=dict.fromkeys("ABC", "BBB")
    )
    assert (rows(game), game.facts["remaining.cake"]) == ("B B B/cake cake B/cake cake B", 1)
    game.play("tap A1")
    assert (game.facts["cleared.cake"], game.facts["remaining.cake"], "cake" in rows(game)) == (1, 0, False)


def test_a_key_is_collected_as_it_passes_its_exit_and_nowhere_else():
    game = played("key key / R R / R R / R R", "drag A2 B2", blockers={"key": {"exits": ["A3"]}})
    assert (game.facts["cleared.key"], game.board[3]) == (1, ["_", "key"])


# Covers


def test_a_cover_spreads_over_a_clear_that_takes_it_in_and_never_wears():
    covers = {"jam": {"spreads": True, "layers": ["1000", "0000"]}}
    game = tapped("R R:striped B B / G G L D", "A2", covers=covers, specials=STRIPED)
    assert game.facts["bare.jam"] == 7
    game = tapped("R R:striped B B / G G L D", "A1", covers=covers, specials=STRIPED)
    assert (game.facts["bare.jam"], game.facts["remaining.jam"], game.facts["cleared.jam"]) == (4, 4, 0)


def test_a_cover_rides_with_its_piece_and_goes_with_it():
    covers = {"lock": {"rides": True, "layers": ["100", "000"]}}
    game = played("RBG/GRR", "drag A1 B1", covers=covers)
    assert [rule_of(game).piece(state_of(game), cell).riders for cell in (0, 1)] == [(), ("lock",)]
    game.play("drag B1 A1 A2")
    assert (game.facts["cleared.lock"], game.facts["remaining.lock"]) == (1, 0)


def test_a_locked_piece_is_not_changed_by_scripts():
    covers = {"lock": {"rides": True, "locks": True, "layers": ["100"]}}
    assert rows(scripted("RRG", "convert(R, B)", 'put("A1", "L")', covers=covers)) == "RBG"


# Specials


@pytest.mark.parametrize(
    ("win", "struck"), [("remaining.box == 0", "cleared.box"), ("cleared.L > 0", "cleared.L")]
)
def test_a_homing_special_strikes_what_the_goal_is_about(win, struck):
    settings = {
        "specials": {"fish": {"clears": "homing"}},
        "blockers": {"box": {}, "rock": {"hit_by": "blast"}},
    }
    game = tapped("R:fish G . rock . box . L B", "A1", win=win, **settings)
    assert (game.facts[struck], game.facts["cleared.rock"]) == (1, 0)


def test_a_homing_special_carries_its_partner():
    specials = {"fish": {"clears": "homing"}, "pillar": {"clears": "column"}}
    pieces = "R:fish B:pillar G box / G L D H"
    game = played(pieces, "swap A1 B1", input="swap", specials=specials, blockers={"box": {}})
    assert (game.facts["cleared.box"], game.facts["cleared.H"], game.facts["cleared.L"]) == (1, 1, 0)


def test_a_kindless_special_matches_nothing_and_goes_off_when_it_is_played():
    specials = {"rainbow": {"from": "line4", "clears": "kind", "kindless": True}}
    game = played("BGRBL/RRBRG", "swap C1 C2", input="swap", specials=specials)
    assert rows(game) == "_ _ B _ L/B G rainbow B G"
    game.play("swap C2 D2")
    assert (game.facts["remaining.B"], game.facts["cleared.rainbow"]) == (0, 1)


def test_a_special_goes_off_again_from_where_it_has_fallen_to():
    specials = {"bomb": {"clears": "area", "times": 2}}
    game = tapped("G R:bomb G / B L B / D H D / G L B", "B1", specials=specials)
    assert (rows(game), game.facts["chain"], game.facts["cleared.bomb"]) == ("___/___/___/GLB", 2, 1)
    assert (game.facts["cleared.R"], game.facts["cleared.total"]) == (1, 9)


def test_a_fuse_counts_moves_follows_its_piece_and_ends_once():
    specials = {"bomb": {"clears": "nothing", "fuse": 2}}
    moves = "drag A1 B1,drag B1 C1,drag A1 B1"
    assert heard("fuse_ended", "cell", "R:bomb B G", moves, specials=specials) == [("C1",)]
    assert played("R:bomb B G", "drag A1 B1", specials=specials).facts["fuses_ended"] == 0
    assert played("R:bomb B G", moves, specials=specials).facts["fuses_ended"] == 1


def test_a_fuse_that_is_cleared_on_its_last_move_does_not_end():
    specials = {"bomb": {"clears": "nothing", "fuse": 1}}
    assert tapped("R:bomb R G G", "A1", specials=specials).facts["fuses_ended"] == 0


# Scripts


@pytest.mark.parametrize(
    ("shape", "combo"),
    [
        ("row", "RRRRRR"),
        ("column", "R/R/R/R/R"),
        ("cross", "_R/RRR/_R"),
        ("line5", "RRRRR"),
        ("corner", "RRR/R/R"),
        ("corner", "_R/RRRR/_R"),
        ("line4", "RRRR"),
        ("square", "RRR/RRR"),
        ("line3", "RRR"),
        ("other", "RR/_R"),
    ],
)
def test_the_shape_of_a_combo(shape, combo):
    lines = [*combo.split("/"), *[""] * 5][:5]
    pieces = "/".join(line.ljust(6, "_") for line in lines)
    assert heard("matched", "shape", pieces, "tap A1" if combo[0] == "R" else "tap B1", input="tap") == [
        (shape,)
    ]


def test_a_combo_is_where_it_was_played_or_else_in_its_middle():
    assert heard("matched", "kind cell", "BBBL/RRGR", "drag D2 C2") == [("B", "B1"), ("R", "C2")]


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ('put("B1", "L")', "R L G/B:striped crate R"),
        ('put("A1:B2", "L")', "L L G/L crate R"),
        ('put("R", "?:striped")', "R:striped B G/B:striped crate R:striped"),
        ('put("crate", "L")', "R B G/B:striped L R"),
        ('put("striped", "crate")', "R B G/crate crate R"),
        ('put("pieces", "L", 0)', "R B G/B:striped crate R"),
        ('put("R", "L", 9)', "L B G/B:striped crate L"),
        ('clear("C2")', "R B _/B:striped crate G"),
        ('clear("striped")', "_ B _/R crate G"),
        ('put("A1", piece.c1)', "G B G/B:striped crate R"),
    ],
)
def test_methods(line, after):
    assert rows(scripted("R B G / B:striped crate R", line, blockers=CRATE, specials=STRIPED)) == after


def test_a_count_picks_that_many_by_chance_of_those_that_would_change():
    keys = {"connections": [{"signal": "started", "do": 'put("pieces", "H", 3)'}]}
    puzzle = level("HHRB/GLDH", keys=keys, refill="random")
    boards = {rows(puzzle.start(seed)) for seed in range(20)}
    assert {board.count("H") for board in boards} == {6}
    assert len(boards) > 3


def test_cover_sets_layers():
    game = scripted(
        "RBG/GRR", 'cover("R", "ice", 2)', 'cover("A1", "ice", 0)', covers={"ice": {"holds": True}}
    )
    assert game.facts["remaining.ice"] == 4
    with pytest.raises(puzzlet.IllegalMove, match="B2 is fixed"):
        game.play("drag B1 B2")


def test_an_end_bonus_is_played_out_on_the_board_and_counts_for_stars():
    bonus = [{"signal": "won", "do": ['put("pieces", "?:striped", 5 - moves)', 'clear("striped")']}]
    keys = {"connections": bonus, "stars": ["points > 100"]}
    game = level(
        "??????/" * 5 + "??????", input="swap", refill="random", specials=STRIPED, win="combos > 0", keys=keys
    )
    game = game.start(1)
    game.play(next(game.world.moves()))
    assert (game.status, game.facts["stars"], game.facts["moves"]) == ("won", 2, 1)
    assert game.facts["cleared.striped"] >= 4


def test_a_var_hides_a_newer_name():
    keys = {"vars": {"cell": 1, "shape": 2, "piece": 3, "fuses_ended": 4, "sum": 0}}
    keys["connections"] = [{"signal": "matched", "do": "sum = cell + shape + piece + fuses_ended"}]
    assert tapped("RR", "A1", keys=keys).facts["sum"] == 10


def test_a_cascade_that_will_not_die_down_is_halted():
    game = level(
        grid={"type": "hex", "size": [12, 12]}, input="swap", kinds=list("RBG"), refill="random"
    ).start(0)
    game.play("swap B1 B2")
    assert (game.status, game.facts["chain"], state_of(game).waiting) == ("playing", 1000, 0)
