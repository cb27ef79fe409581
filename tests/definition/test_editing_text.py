"""Changing one value in YAML text."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlet.definition.editing.maps import with_tokens
from puzzlet.definition.editing.spans import EditError, outline_of
from puzzlet.definition.editing.splice import assign, move_item, rename_key
from puzzlet.definition.editing.values import REMOVE, changed, get, plain
from puzzlet.plugin.brushes import Layer
from puzzlet_tools.editor.files.newlines import retyped, showable


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: 1  # one\nb: 2\n", ("a",), 5, "a: 5  # one\nb: 2\n"),
        ("a: 'x'\n", ("a",), "it's", "a: 'it''s'\n"),
        ('a: "x"\r\nb: 1\r\n', ("a",), "y", 'a: "y"\r\nb: 1\r\n'),
        ("a: 1\r\n", ("b",), [1, 2], "a: 1\r\nb: [1, 2]\r\n"),
        ("\ufeffa: 1", ("b",), "#f00", '\ufeffa: 1\nb: "#f00"'),
        ("a: [x,  y]  # two\n", ("a",), ["x", "y", "z"], "a: [x,  y, z]  # two\n"),
        ("a:\n- x  # first\n- y\n", ("a", 1), REMOVE, "a:\n- x  # first\n"),
        ("a: {k: 1}\n# of b\nb: 2\n", ("a",), REMOVE, "# of b\nb: 2\n"),
        (
            "a: |  # map\n    1 2\n    3 4\nb: 1\n",
            ("a",),
            "1 2\n3 5\n",
            "a: |  # map\n    1 2\n    3 5\nb: 1\n",
        ),
        ("a: &k {x: 1}\nb: *k\n", ("b", "x"), 2, "a: &k {x: 1}\nb: {x: 2}\n"),
        ("a: &k {x: 1}\nb: *k\n", ("a",), REMOVE, "b: {x: 1}\n"),
        ("a: [x]\n", ("a", 1), "min(a, b)", 'a: [x, "min(a, b)"]\n'),
        ("t: a\n", ("t",), "x: \x1b[31m", 't: "x: \\e[31m"\n'),
        ("g: {a: 1}  # c\n", ("g", "m"), "x.\n.x\n", "g:  # c\n  a: 1\n  m: |\n    x.\n    .x\n"),
        ("t: 舊\n", ("t",), "接電線", "t: 接電線\n"),
    ],
)
def test_only_the_value_changes(before, path, value, after):
    assert assign(before, path, value) == after


def test_a_moved_item_takes_its_comment():
    assert move_item("l:\n  - a  # first\n  - b\n", ("l",), 0, 1) == "l:\n  - b\n  - a  # first\n"


def test_a_key_is_not_renamed_to_one_that_is_there():
    assert rename_key("v: {a: 1, b: 2}\n", ("v", "a"), "c") == "v: {c: 1, b: 2}\n"
    with pytest.raises(EditError, match="already there"):
        rename_key("v: {a: 1, b: 2}\n", ("v", "a"), "b")


@pytest.mark.parametrize(
    ("before", "tokens", "after"),
    [
        ("0110\n1001\n", "0 1 1 1 1 0 0 1", "0111\n1001\n"),
        ("a  bb c d\ndd e  f g\n", "a b c d dd e f g", "a  b  c d\ndd e  f g\n"),
        ("a b c d\n e f g h\n", "a b c d e x g h", "a b c d\n e x g h\n"),
        ("a b c d\ne f g h\n", "a long c d e f g h", "a long c d\ne f    g h\n"),
        ("a b   c   d\ne f   g   h\n", "long b c d e f g h", "long b c d\ne    f g h\n"),
        ("a  b  c  d\n", "a b c d e f g h", "a  b  c  d\ne  f  g  h\n"),
        (["a b c d", "e f g h"], "a b c d e f g x", ["a b c d", "e f g x"]),
    ],
)
def test_a_map_keeps_its_notation(before, tokens, after):
    assert with_tokens(before, Layer(("map",), "o", compact=True), tokens.split(), 4) == after


def test_typing_keeps_the_line_ends_and_the_mark():
    old = "\ufeffa: 1\r\nb: 2\nc: 3\r\n"
    assert retyped(old, showable(old).replace("c: 3", "c: 4\nd: 5")) == "\ufeffa: 1\r\nb: 2\nc: 4\r\nd: 5\r\n"


SAMPLE = """\
# top
title: "A"  # after the title
grid: {type: hex, size: [3, 2]}
rules:
  # before the rule
  - type: x   # kind
    map: |
      a b
       c d
    list:
    - one
    - 'two'  # second

    flow: [
      p,  # pp
      q]
  - {type: y}
# before the end
last: end
"""


def paths_in(data, at=()):
    steps = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [path for step, each in steps for path in [(*at, step), *paths_in(each, (*at, step))]]


WORDS = st.text(st.characters(exclude_categories=["Cs"]), max_size=8) | st.sampled_from(
    ["- a", "a: b", "#", "null", "x\ny", " x", "[", "'", "*a", "?", "---"]
)
VALUES = st.recursive(
    WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS.filter(bool), inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=200)
@given(st.data(), st.sampled_from(["\n", "\r\n"]))
def test_any_value_can_be_written_anywhere(data, newline):
    text = SAMPLE.replace("\n", newline)
    for _ in range(3):
        old = outline_of(text).data()
        path = data.draw(st.sampled_from(paths_in(old)))
        value = data.draw(st.just(REMOVE) | VALUES)
        text = assign(text, path, value)
        assert plain(yaml.load(text, yaml.BaseLoader)) == plain(changed(old, path, value))
        assert "# top" in text
        assert "# before the end" in text
        assert get(outline_of(text).data(), path) is not None or value is REMOVE
