"""A wrong level gets one fault, at its place and with its cure."""

import random

import pytest

import puzzlet
from puzzlet_rules.pattern_rewrite.core import tables
from tests.pattern_rewrite.boards import THINGS, level, text_of


def fault_of(text):
    with pytest.raises(puzzlet.PuzzleError) as caught:
        puzzlet.loads(text)
    (fault,) = caught.value.faults
    return fault.message, fault.place.line_text[fault.place.column - 1 :]


@pytest.mark.parametrize(
    ("rule", "at", "message"),
    [
        ("P _ _ P", "P _ _", "needs `->`"),
        ("P _ -> _ P -> P _", "-> P _", "two rules in one"),
        ("P _ ->", "P _", "cells on both sides"),
        ("P C _ -> _ P", "_ P", "The left has 3 cells and the right has 2"),
        ("P Q -> _ P", "Q", "Unknown thing `Q`. Use one of"),
        ("repaet P _ -> _ P", "repaet", "Did you mean `repeat`?"),
        ("P !W -> _ P", "!W", "Write `-W`"),
        ("P C* _ -> _ P C*", "*", "Write `C...`"),
        ("[ P | _ ] -> [ _ | P ]", "[", "only blanks between"),
        ("P . -> _ P", ".", "`edge` for the rim"),
        ("P C... _ -> _ P C", "_ P C", "Write each run on both sides"),
        ("P _ -> _ t", "t", "write `random(t)`"),
        ("t t _ -> t t t", 't"', "Name the one with a variable"),
        ("P $colour -> _ P", "$colour", "named after a group"),
        ("P _ -> _ $t", "$t", "Write it alike on the left"),
        ("-$t _ -> _ P", "$t", "in an earlier cell"),
        ("$t... _ -> _ $t...", "$t", "Write `$t $t...`"),
        ("P+C _ -> _ P", "P+C", "No cell can be"),
        ("P _ -> _ P+C", "P+C", "two things on one layer"),
        ("P C -> P C", "P C", "changes nothing"),
        ("P next(t) -> _ P", "t)", "goes on the right"),
        ("P C -> _ next(C)", "C)", "takes a group"),
        ("P edge _ -> _ _ P", "edge", "first or the last"),
        ("P down _ -> _ _ P", "down", "goes before the first cell"),
        ("repeat everywhere P _ -> _ P", "everywhere", "Keep one"),
        ("here P _ -> _ P", "here", "`takes: cell`"),
        ("P _ -> _ $picked", "$picked", "takes a cell"),
        ("up-left P _ -> _ P", "up-left", "It has up, right, down, left"),
        ("P _ -> _ P send", "send", "the signal's name"),
        ("P _ -> _ P send won", "won", "cannot be a signal's name"),
        (" ".join(["P"] * 33) + " -> P", "P P", "at most 32 cells"),
        ("P... C... W... A... B... -> C... P... W... A... B...", "P...", "at most 4 runs"),
    ],
)
def test_a_wrong_rule(rule, at, message):
    text, rest = fault_of(text_of("P _", rule))
    assert message in text and rest.startswith(at)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"board": "P Q"}, "Unknown thing `Q`"),
        ({"board": "P t"}, "`t` is a group"),
        ({"board": "P+C _"}, "two things of one layer"),
        ({"board": "/".join(["_" * 101] * 100)}, "at most 10,000 cells"),
        ({"things": THINGS | {"up": "Up"}}, "already has a meaning"),
        ({"things": THINGS | {"a+b": "Sum"}}, "cannot stand for a thing"),
        ({"things": THINGS | {"p": "Twin"}}, "declared twice"),
        ({"things": THINGS | {"y": {"layer": "flor"}}}, "Did you mean `floor`?"),
        ({"things": THINGS | {"all": {"kinds": ["t"]}}}, "List its things here"),
        ({"things": THINGS | {"n": {"kinds": list(range(60))}}}, "at most 60 things"),
        ({"layers": ["floor"]}, "must include `main`"),
        ({"grid": "triangle"}, "straight lines"),
        ({"move": {"directions": ["lft"]}}, "Did you mean `left`?"),
        ({"move": {"far": True}, "takes": "cell"}, "`far` needs"),
        ({"moves": {"wait": {"then": "P _ -> _ P"}}}, "cannot be a move's name"),
        ({"moves": {"go": {"takes": "cell"}}}, "has no rules"),
        ({"after": ["P -> C"] * 300}, "at most 200 rules"),
        ({"more": "connections: [{signal: nothing, do: 'say(1)'}]".replace("1", '"a"')}, "Unknown signal"),
        ({"more": """connections: [{signal: played, do: 'put("A1", "Q")'}]"""}, "Unknown thing `Q`"),
    ],
)
def test_a_wrong_setting(keys, message):
    keys = dict(keys)
    assert message in fault_of(text_of(keys.pop("board", "P _"), "P _ -> _ P", **keys))[0]


def test_a_fault_in_a_rule_does_not_make_its_signal_unknown():
    more = """connections: [{signal: hop, do: 'say("a")'}]"""
    assert "Unknown thing" in fault_of(text_of("P _", "Q _ -> _ Q send hop", more=more))[0]


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"after": ["repeat A _ -> _ A"]}, "repeat A _ -> _ A"),
        ({"settle": ["A -> B", "B -> A"]}, "B -> A"),
    ],
)
def test_a_rule_that_never_settles_is_stopped_and_named(keys, named):
    puzzle = level("P _/_ _", "P -> A", takes="nothing", win="count.D == 1", **keys)
    game = puzzle.start()
    with pytest.raises(puzzlet.PuzzleError, match=f"The rule `{named}` never settles") as caught:
        game.play("go")
    place = caught.value.faults[0].place
    assert place.line_text[place.column - 1 :].startswith(named) and game.history == []
    assert puzzlet.solve(puzzle).verdict == "unsolvable"


def test_a_rule_that_is_too_much_work_is_named_and_not_taken_for_a_lost_game(monkeypatch):
    monkeypatch.setattr(tables, "MOST_EFFORT", 2_000)
    game = level("_ " * 30 + "W", "any... any... any... P -> any... any... any... C").start()
    with pytest.raises(puzzlet.PuzzleError, match="never settles"):
        game.play("go right")


WORDS = "P C t $t $t2 joint _ any x -x C+x A|_ -_ t... _... any... edge next(t) random(t) $picked here repeat down"


def test_any_rule_is_a_located_fault_or_plays_each_move_that_it_lists():
    played = 0
    for chance in map(random.Random, range(700)):
        left = chance.choices(WORDS.split(), k=chance.randint(1, 3))
        right = [chance.choice([*left, chance.choice(WORDS.split())]) for _ in left]
        try:
            puzzle = level("P A A+x/J J _", f"{' '.join(left)} -> {' '.join(right)}", takes="both")
            for move in list(puzzle.start().world.moves())[:2]:
                puzzle.start().play(move)
                played += 1
        except puzzlet.PuzzleError as error:
            assert "failed" not in str(error) and error.faults[0].place
    assert played > 50
