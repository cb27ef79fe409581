import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from puzzlet.engine.events import Signalled
from puzzlet_rules.rotate_connect import RotateConnect
from puzzlet_rules.rotate_connect.tiles import parse_tile, write_tile
from tests.rotate_connect.boards import Reference, random_board, rule_and_state, wires
from tests.support import EXAMPLES

NEVER = "moves > 999"


def facts(tiles, *names, **settings):
    found = wires(tiles, NEVER, **settings).start().facts
    return tuple(found[name] for name in names)


@pytest.mark.parametrize("seed", range(0, 200, 20))
def test_facts_agree_with_the_reference_after_random_moves(seed):
    for each in range(seed, seed + 20):
        game, dice = random_board(each, NEVER, 20).start(), random.Random(each)
        reference = Reference(game)
        for _ in range(4 * (game.status == "playing")):
            game.play(dice.choice(list(game.world.moves())))
            rule, state = rule_and_state(game)
            expected = reference.facts([rule.tile(state, cell) for cell in rule.grid.cells])
            assert {name: game.facts[name] for name in expected} == expected


def test_the_first_example_is_won_by_its_solution():
    game = puzzlet.load(EXAMPLES / "first-light.yaml").start()
    game.play("cw B1, cw C1, cw C1, cw C2")
    assert (game.status, game.facts["lit"]) == ("playing", 0)
    game.play("CW c2")
    assert (game.status, game.facts["stars"]) == ("won", 2)
    assert game.board == [["2", "24", "34", "."], [".", "o", "12", "4"]]


def test_the_template_passes_check():
    assert puzzlet.check(puzzlet.loads(RotateConnect.template)).passed


@pytest.mark.parametrize("tiles", ["23 34|12 14", "ES sw|NE wn", "┌ ┐|└ ┘", "┌┐|└┘", "╭╮|┗╝"])
def test_every_notation_gives_the_same_tiles(tiles):
    assert wires(tiles, NEVER).start().board == [["23", "34"], ["12", "14"]]


@given(st.text("1234nesw:/-+│┌ored", max_size=12))
def test_a_token_is_refused_or_survives_being_written(token):
    try:
        tile = parse_tile(token, 4)
    except ValueError as error:
        assert str(error)
    else:
        assert all(parse_tile(write_tile(tile, style), 4) == tile for style in ("numbers", "compass", "box"))


@pytest.mark.parametrize(
    ("middle", "lit", "leaks"),
    [("ew:red", 0, 2), ("ew", 1, 0), ("ew:red+blue", 1, 0), ("w:red-e:blue", 1, 0), ("w:red/e:blue", 0, 0)],
)
def test_ends_connect_if_they_share_a_colour(middle, lit, leaks):
    assert facts(f"e:red {middle} w:blue", "lit", "leaks", sources="[A1]", sinks="[C1]") == (lit, leaks)


@pytest.mark.parametrize(("middle", "expected"), [("ns/ew", (2, 0)), ("nesw", (2, 1)), ("ne/sw", (0, 0))])
def test_crossing_wires_do_not_touch(middle, expected):
    terminals = {"sources": "{A2: red, B1: blue}", "sinks": "{C2: red, B3: blue}"}
    assert facts(f"o s o|e {middle} w|o n o", "lit", "shorts", **terminals) == expected


@pytest.mark.parametrize(
    ("source", "sink", "lit"), [("red", "blue", 0), ("any", "blue", 1), ("Red", "any", 1)]
)
def test_a_coloured_lamp_needs_its_colour_or_none(source, sink, lit):
    assert facts("e w ns", "lit", sources=f"{{A1: {source}}}", sinks=f"{{B1: {sink}}}") == (lit,)


def test_a_wall_parts_neighbours():
    assert facts("e ew w", "powered", "leaks", sources="[A1]", walls="[c1-B1]") == (2, 2)


def test_a_shaped_board_that_wraps_is_not_solved_too_early():
    wrapping = {"grid": "{wrap: true}", "sources": "[A1]"}
    assert facts("w . e|ew ew ew", "leaks", "all_connected", **wrapping) == (0, False)
    assert facts("sw . e|new ew ew", "powered", "loops", "all_connected", **wrapping) == (5, 1, False)
    assert facts("ew . e|o o o", "leaks", "all_connected", **wrapping) == (1, False)
    assert facts("sw . e|ne ew w", "all_connected", **wrapping) == (True,)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("cw A1", "A1 is fixed"),
        ("cw C1", "C1 has no wire"),
        ("cw D1", "hole"),
        ("cw Z9", "no cell"),
        ("cw", "takes one cell"),
        ("ccw B1", "only with `cw`"),
    ],
)
def test_a_refused_move_changes_nothing(move, message):
    game = wires("e ns o . w", NEVER, sources="[A1]", directions="[cw]").start()
    with pytest.raises(puzzlet.IllegalMove, match=message):
        game.play(move)
    assert (game.facts["moves"], game.board) == (0, [["2", "13", "o", ".", "4"]])


def test_signals_tell_of_turns_and_lamps():
    game = wires("e ns w", NEVER, sources="[A1]", sinks="[C1]").start()
    sent = [
        (each.signal, *each.arguments.values())
        for each in game.play("cw B1, ccw B1")
        if isinstance(each, Signalled)
    ]
    assert sent == [
        ("turned", "B1"),
        ("sink_lit", "C1"),
        ("played",),
        ("turned", "B1"),
        ("sink_darkened", "C1"),
        ("played",),
    ]


def test_scripts_lock_and_unlock_tiles():
    script = """connections:
      - {signal: sink_lit, do: 'lock("b1")'}
      - {signal: turned, if: 'cell == "D1"', do: 'unlock("B1")'}"""
    game = wires("e ns w ne", NEVER, top=script, sources="[A1]", sinks="[C1]").start()
    game.play("cw B1")
    with pytest.raises(puzzlet.IllegalMove, match="B1 is locked"):
        game.play("cw B1")
    game.play("cw D1, cw B1")
    assert game.facts["lit"] == 0


def test_a_scramble_is_never_solved_and_can_be_frozen():
    puzzle = wires("e ew:red ew/ns w", "all_lit", sources="[A1]", sinks="[D1]", scramble="true")
    for seed in range(10):
        frozen = puzzlet.loads(puzzle.fixed(seed).to_yaml())
        assert "scramble" not in frozen.to_yaml()
        assert "ns:red" in frozen.to_yaml()
        assert frozen.start().board == puzzle.start(seed).board


def test_what_the_view_draws():
    game = wires("e esw sw e w|o ne nw o ns", NEVER, sources="[A1]").start()
    rule, state = rule_and_state(game)
    power = rule.power(state)

    def cells(flags):
        return [rule.grid.name(cell) for cell in np.flatnonzero(flags.any(axis=1))]

    assert cells(power.looped) == ["B1", "C1", "B2", "C2"]
    assert cells(power.ends & ~power.joined) == ["E2"]
    assert {"D1", "E1"} <= set(cells(power.island)) and "E2" not in cells(power.island)
    assert power.distance.max(axis=1).tolist() == [0, 1, 2, -1, -1, -1, 2, 3, -1, -1]
    assert cells(rule.power(state, turning=[1]).live != 0) == ["A1"]


@pytest.mark.parametrize(
    ("tiles", "settings", "message"),
    [
        ("e 15", {}, '4:16: "15" is not a tile: this cell has no side "5"'),
        ("e nn", {}, "opens on side 1 twice"),
        ("e ns:", {}, "is not a whole tile"),
        ("1 ns", {"grid": "hex"}, "is for square grids"),
        ("e w", {"sources": "[C1]"}, "There is no cell"),
        ("e w", {"sources": "[A1]", "sinks": "[A1]"}, "both a source and a sink"),
        ("e w", {"sources": "{A1: dark red}"}, "is not a colour"),
        ("e ew w", {"walls": "[A1-C1]"}, "A wall goes between neighbours"),
        ("e w", {"walls": "[A1]"}, "is not a wall"),
        ("e w", {"generate": "{}"}, "not both"),
        (None, {"grid": "{size: [2, 2]}"}, "needs `tiles`"),
        (None, {"grid": "{size: [2, 2]}", "generate": "{}", "sinks": "[A1]"}, "needs `sources`"),
        (None, {"grid": "{size: [2, 2]}", "generate": "{decoys: 1}"}, "they need `sinks`"),
        (" ".join(f"n:c{each}" for each in range(31)), {}, "at most 30 colours"),
    ],
)
def test_a_setting_that_cannot_work_is_a_located_fault(tiles, settings, message):
    with pytest.raises(puzzlet.PuzzleError) as caught:
        wires(tiles, **settings)
    [fault] = caught.value.faults
    assert message.replace('"', "`") in f"{fault.place.line}:{fault.place.column}: {fault.message}".replace(
        '"', "`"
    )
