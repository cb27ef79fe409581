"""Whatever is typed, the only exceptions are Puzzlet's own, and no built-in component fails."""

import re
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlet
from tests.support import EXAMPLES

FILES = sorted(EXAMPLES.glob("*.yaml"))
ODD = """0 -1 1 2 3 0.5 1e9 nan inf 99 A1 Z9 A1:B2 B2-C2 x . _ ? o ns 13 R crate null ~ true [] {} [[]] [0] {a:b}
{A:1} *a &a !x | > - : , # " ' \\ / moves 1/0 "x" hex line plane triangle same １ 一 \x00""".split()
ODD += ["", " ", "\n", "\t", "\n  ", "\u2028", "{A: {A: 1}}", "[1, 2, 3]", "{type: null}", "moves % 0"]
WORDS = st.sampled_from(ODD) | st.text(max_size=3)
SYMBOLS = """moves seconds aligned at.A at.Z n s + - * / // % ( ) , == < >= = += and or not if else min max abs
round random say reset lock 0 1 0.5 -3 1e15 "a" 'A' . ** [ ] lambda : None ; \\ # é""".split()
SCRIPTS = st.lists(st.sampled_from(SYMBOLS), min_size=1, max_size=7).map(" ".join) | st.text(max_size=8)


@contextmanager
def only_puzzlets_own_exceptions():
    try:
        yield
    except puzzlet.PuzzletError as error:
        assert not re.search("The plugin .* failed", str(error))
        assert all(fault.place for fault in getattr(error, "faults", ()))


def play_a_little(game):
    for _ in range(2):
        game.play(next(game.world.moves(), "wait 1"))
        game.play("wait 1200")
        assert game.facts["moves"] >= 0


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
@settings(max_examples=100)
@given(st.lists(st.tuples(st.integers(0, 9999), WORDS), min_size=1, max_size=2))
def test_a_file_with_words_replaced(file, changes):
    parts = re.split(r"([\w.?]+)", file.read_text("utf-8"))
    for index, word in changes:
        parts[index % len(parts)] = word
    with only_puzzlets_own_exceptions():
        play_a_little(puzzlet.loads("".join(parts), file.with_name("changed.yaml")).start())


@pytest.mark.parametrize("key", ["win", "score", "do"])
@settings(max_examples=300)
@given(SCRIPTS)
def test_any_script(key, script):
    head = "rules: [{type: linked-move, start: [1, 2]}]\nvars: {n: 0, s: a}\nlose: moves > 9\n"
    line = "connections:\n- signal: moved\n  do" if key == "do" else key
    with only_puzzlets_own_exceptions():
        play_a_little(puzzlet.loads(f"{head}{line}: |\n    {script}\n").start())


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_any_move_is_played_or_changes_nothing(file):
    game = puzzlet.load(file).start()
    verbs = st.sampled_from("cw ccw up down drop drag swap tap wait lock.up power.cw . lock. x".split())

    @settings(max_examples=100)
    @given(verbs, st.lists(st.sampled_from(["A1", "b1", "B2", "C"]) | WORDS, max_size=3))
    def check(verb, arguments):
        game.restart()
        before = game.world
        try:
            game.play(" ".join([verb, *arguments]))
        except puzzlet.IllegalMove:
            assert game.world is before
        else:
            assert game.history

    check()
