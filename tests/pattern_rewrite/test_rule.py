import random
import re
from collections import Counter

import pytest

import puzzlet
from puzzlet_rules.pattern_rewrite import PatternRewrite
from tests.pattern_rewrite.boards import (
    STEPS,
    Sokoban,
    drawn,
    level,
    random_xsb,
    slid,
    sokoban,
    template,
    text_of,
)
from tests.support import puzzle, write


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("P _ -> _ P", "P+x x _", "x P+x _"),
        ("P+x _ -> _ P", "P+x _", "_ P"),
        ("P -W -> _ P", "P C", "_ P"),
        ("P -W -> _ P", "P W", None),
        ("P _-x -> _ P", "P x", None),
        ("P -_ -> P _", "P C+x", "P x"),
        ("P C|W -> C|W P", "P W", "W P"),
        ("P C|_ -> C|_ P", "P _", "_ P"),
        ("P any -> P -x", "P C+x", "P C"),
        ("P any... C -> P any... W", "P _ C A C _", "P _ C A W _"),
        ("P t... _ -> _ P t...", "P A B+x A _ _", "_ P A+x B A _"),
        ("P t... _ -> _ P t...", "P A B W", None),
        ("P _... -> _... P", "P _ x _ W _", "_ _ x P W _"),
        ("P _... _+x -> _ _... P+x", "P _ x _", "_ _ P+x _"),
        ("A... B... C -> B... A... C", "W A A B C", "W A B A C"),
        ("edge A... B... -> B... A...", "A A B", "B A A"),
        ("t edge -> _", "A B . D _", "A _ . D _"),
        ("edge t -> _", "A B", "_ B"),
        ("$t $t -> _ _", "A B B D", "A _ _ D"),
        ("$t -$t -> $t $t", "B A A", "B B A"),
        ("$t $t2 $t -> $t2 $t2 $t2", "A B A", "B B B"),
        ("$t $t... W -> _ _... W", "B A A W", "B A _ W"),
        ("P $any -> $any P", "P W", "W P"),
        ("everywhere t -> next(t)", "A B D", "B D A"),
        ("t _ -> _ t", "A _ B _", "A _ _ B"),
        ("everywhere t _ -> _ t", "A B _ D _", "A _ B _ D"),
        ("everywhere $t $t -> _ $t", "A A A B", "_ _ A B"),
        ("everywhere A A -> _ B", "A A A", "A _ B"),
        ("repeat t _ -> _ t", "A _ B _ _", "_ _ _ A B"),
        ("back P _ -> _ P", "_ P _", "P _ _"),
        ("down P _ -> _ P", "P _/_ _", "_ _/P _"),
        ("p   _→_   P  # a comment", "P _", "_ P"),
        ("joint _ -> _ joint", "J J _/J _ _", "_ J J/_ J _"),
        ("J _ -> _ J", "J J _/J W _", None),
        ("J _ -> _ J", "J _/J .", None),
        ("J _... -> _... J", "J _ _ _/J _ _ W", "_ _ J _/_ _ J W"),
        ("J _ _ -> _ _ J", "J _ _/J W _", None),
        ("J K _ -> _ J K", "J K _/J K _", "_ J K/_ J K"),
    ],
)
def test_a_rule_rewrites_what_it_matches(rule, before, after):
    game = level(before, rule).start()
    if after is None:
        assert game.status == "lost" or "go right" not in game.world.moves()
    else:
        game.play("go right")
        assert drawn(game) == after


def test_patterns_follow_the_lines_of_hexagons_and_go_round_a_board_that_wraps():
    game = level("P _ _/_ _ _/_ _ _", "P _... -> _... P", grid="hex").start()
    game.play("go down-right")
    assert drawn(game) == "_ _ _/_ _ _/_ P _"
    assert sorted(game.world.moves()) == ["go left", "go right", "go up-left", "go up-right"]
    ring = level("A B A D", "here t... t -> t t...", takes="both", grid="{wrap: true}").start()
    ring.play("go C1 right")
    assert drawn(ring) == "D A B A"


def test_a_move_runs_first_then_after_and_settle_in_that_order():
    first = {"first": ["W -> A", "C -> A", "P -> B"]}
    game = level(
        "P C _", "A -> B", move=first, takes="nothing", after=["B -> D"], settle=["right D _ -> _ D"]
    ).start()
    game.play("go")
    assert drawn(game) == "P _ D"
    assert (
        list(level("_ W", "W -> C", move={"first": ["P -> C"]}, takes="nothing").start().world.moves()) == []
    )


def test_a_far_move_is_one_move_from_any_cell_of_a_joined_piece():
    game = template("rush-hour", "X X _ _ _ out/A _ _ _ _ ./A _ _ _ _ .").start()
    assert sorted(game.world.moves()) == ["drive A1 right", *(f"drive A1 right {far}" for far in (2, 3, 4))]
    for move in "drive A2 right", "drive A1 right 5", "drive A1 right 0", "drive A1", "drive A1 sideways":
        with pytest.raises(puzzlet.IllegalMove):
            game.play(move)
    game.play("DRIVE b1 Right 4")
    assert (game.status, game.facts["moves"]) == ("won", 1)


def test_a_flood_lists_each_colour_once_and_spreads():
    game = template("flood", "R+f R B/G B B/B G R").start()
    assert (game.facts["count.f"], len(list(game.world.moves()))) == (2, 2)
    game.play("flood A3")
    assert drawn(game) == "f+B f+B f+B/G f+B f+B/B G R"


def test_blocks_fall_and_three_that_touch_all_vanish():
    game = template("pairs", "_ _ R/_ _ W/B _ W/R _ R/W B W").start()
    game.play("move C1 left")
    assert (drawn(game), game.status) == ("_ _ _/_ _ W/_ _ W/B _ _/W B W", "playing")


def test_signals_tell_the_cell_and_thing_and_scripts_can_put_things():
    scripts = """
vars: {seen: none}
connections:
  - {signal: arrived, if: cell == "B1" and thing == "p", do: 'put("W", "_")'}
  - {signal: arrived, do: [seen = cell, 'put("A1:B1", "x")']}
"""
    game = level(
        "P x W C", "P _ -> _ P", after=["P+x -> send arrived"], settle=["left C _ -> _ C"], more=scripts
    ).start()
    game.play("go right")
    assert (drawn(game), game.facts["seen"]) == ("x P+x C _", "B1")


def test_a_board_is_a_child_of_a_scene():
    child = text_of("P _ x", "P _ -> _ P send step", win="on.P.x == 1").replace("\n", "\n    ")
    scene = puzzlet.loads(
        f"children:\n  room:\n    {child}\n  lock:\n    enabled: false\n"
        "    rules: [{type: linked-move, start: [1]}]\n    win: aligned\n"
        "connections: [{signal: room.won, do: lock.enable()}]\nwin: lock.won"
    )
    assert puzzlet.solve(scene).moves == ["room.go right", "room.go right", "lock.down A1"]


def test_the_facts_count_things_groups_and_what_is_in_place():
    facts = level("A+x B/P+x .", "P _ -> _ P", goal=["A D", "P _"]).start().facts
    wanted = {"count.t": 2, "on.t.x": 1, "on.P.x": 1, "cells": 3, "placed": 2, "wanted": 3, "arranged": False}
    assert {name: facts[name] for name in wanted} == wanted and "on.x.P" not in facts


def test_a_map_may_leave_out_its_blanks():
    assert drawn(level("P_C/xW.", "P _ -> _ P").start()) == "P _ C/x W ."
    assert drawn(level("P+x/_", "P _ -> _ P").start()) == "P+x/_"


def test_trace_names_each_rule_that_fired_and_where(command, tmp_path):
    write(tmp_path, {"a.yaml": PatternRewrite.templates["pairs"]})
    out = command("run", "a.yaml", "--moves", "move C3 right", "--trace").out
    assert re.findall(r"  line \d+: (.*)", out)[:2] == [
        "block _ -> _ block (right) at C3 D3",
        "repeat down block _ -> _ block (down) at D3 D4",
    ]


def test_the_sketch_in_the_format_plays():
    level = puzzle("""
        rules:
          - type: pattern-rewrite
            things: {P: {name: Keeper}, C: {name: Crate}, x: {name: Goal, layer: floor}}
            board: P C _ x
            moves:
              go:
                first: |
                  P _   -> _ P
                  # Crates are pushed.
                  P C _ -> _ P C
        win: on.C.x == count.C
    """)
    assert puzzlet.solve(level).moves == ["go right", "go right"]


@pytest.mark.parametrize("seed", range(12))
def test_sokoban_plays_as_a_plain_model_does(seed):
    chance = random.Random(seed)
    xsb = random_xsb(chance, 8, 7, 4)
    game, model = sokoban(xsb).start(), Sokoban(xsb)
    position = model.start
    for _ in range(120):
        ways = [way for way in STEPS if model.after(position, way)]
        assert sorted(game.world.moves()) == sorted(f"go {way}" for way in ways)
        if game.status != "playing":
            break
        game.play(f"go {(way := chance.choice(ways))}")
        position = model.after(position, way)
        found = {
            (x, y): token[0]
            for y, row in enumerate(game.board)
            for x, token in enumerate(row)
            if token[0] in "PC"
        }
        assert found == dict.fromkeys(position[1], "C") | {position[0]: "P"}


def test_2048_plays_as_a_plain_model_does():
    def numbers(game):
        return [[0 if token == "_" else int(token) for token in row] for row in game.board]

    spawned = Counter()
    for seed in range(8):
        game, chance, score = template("2048").start(seed), random.Random(seed), 0
        assert game.facts["count.tile"] == 2
        while ways := [way for way in STEPS if slid(numbers(game), way)[0] != numbers(game)]:
            assert sorted(game.world.moves()) == sorted(f"slide {way}" for way in ways)
            expected, points = slid(numbers(game), way := chance.choice(ways))
            game.play(f"slide {way}")
            pairs = [
                pair for rows in zip(expected, numbers(game), strict=True) for pair in zip(*rows, strict=True)
            ]
            ((old, new),) = [(old, new) for old, new in pairs if old != new]
            spawned[old, new], score = spawned[old, new] + 1, score + points
        assert (game.status, game.facts["score"]) == ("lost", score)
    assert spawned.keys() == {(0, 2), (0, 4)} and 0.07 < spawned[0, 4] / spawned.total() < 0.13
