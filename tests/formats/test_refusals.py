"""Bad text gets a located fault, and what a format cannot hold is never dropped in silence."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlet
from puzzlet_tools.formats import export_level, import_level, installed
from tests.support import EXAMPLES, puzzle

GOOD = {
    "net": "3x3w:489773h2v34",
    "flip": "3x3:d074191345d1644c17058,798",
    "pad": "https://example.com/?width=5&patt=RRRBBGGGLLLDDDHHHRJP",
    "xsb": "; 1\n5#\n#@$.#\n#-*-#\n#####\nTitle: One",
    "hexapipes": '{"grid": "cube", "width": 2, "height": 2, "wrap": true, "tiles": [1, 2, 4]}',
}


@pytest.mark.parametrize(
    ("format", "text", "column", "message"),
    [
        ("net", "5x5#12345", 4, "a recipe for a board"),
        ("net", "", 1, "A game ID is a size"),
        ("net", "2x2:12z4", 7, "Expected a hex digit"),
        ("net", "2x2:123", 8, "has 4 tiles, not 3"),
        ("net", "2x2:v1234", 5, "A wall comes after"),
        ("net", "999x999:1", 1, "from 1 to 65,536 cells"),
        ("flip", "2x2:8421", 9, "Expected a comma"),
        ("flip", "2x2:842,1", 8, "needs 4 hex digits"),
        ("flip", "3x1:888,f", 9, "padded with zero bits"),
        ("pad", "RGB", 1, "20, 30 or 42 letters, not 3"),
        ("pad", "RGBQ", 4, "not `Q`"),
        ("pad", "https://example.com/", 1, "no `patt=`"),
        ("pad", "?width=6&patt=" + "RGBL" * 5, 8, "`width` is 5"),
        ("hexapipes", '{"width": x}', 11, "not JSON"),
        ("hexapipes", "[" * 100_000, 1, "nested too deeply"),
        ("hexapipes", '{"width": true}', 11, "`width` must be a whole number"),
        ("hexapipes", '{"width":2,"height":1,"tiles":[1,64]}', 34, "Tile 2 must be 0 or a sum"),
        ("hexapipes", '{"width":2,"height":1,"tiles":[0,0]}', 32, "no wires"),
        ("hexapipes", '{"grid":"cub","width":1,"height":1,"tiles":[]}', 9, "Did you mean `cube`?"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_text_is_a_located_fault(format, text, column, message):
    with pytest.raises(puzzlet.PuzzleError) as caught:
        import_level(format, text)
    (fault,) = caught.value.faults
    assert message in fault.message
    assert (fault.place.line, fault.place.column) == (1, column)


@pytest.mark.parametrize("format", installed())
@settings(max_examples=150)
@given(st.data())
def test_damaged_text_gives_a_puzzle_or_a_fault(format, data):
    text = GOOD[format]
    for _ in range(data.draw(st.integers(0, 3))):
        at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 3))
        text = (
            text[:at]
            + data.draw(st.text('0129afvhwx:,.-"[]\n', max_size=2) | st.text(max_size=2))
            + text[at + cut :]
        )
    level = None
    with contextlib.suppress(puzzlet.PuzzleError):
        level = import_level(format, text)
    assert level or text != GOOD[format]
    assert level is None or puzzlet.loads(level).start().board


def wires(grid="square", win="all_connected", **changes):
    rule = {"tiles": "['2 24 4', '2 24 4']", "sources": "[B2]", "fixed": "[]"} | changes
    keys = "".join(f"    {key}: {value}\n" for key, value in rule.items())
    return puzzle(f"grid: {grid}\nwin: {win}\nrules:\n  - type: rotate-connect\n{keys}")


@pytest.mark.parametrize(
    ("format", "changes", "line", "message"),
    [
        ("net", {"grid": "hex"}, 1, "a hex grid"),
        ("net", {"win": "leaks == 0"}, 2, "this goal"),
        ("net", {"tiles": "['2 24 .', '2 24 4']"}, 1, "holes, such as C1"),
        ("net", {"tiles": "['2 13/24 4', '2 24 4']"}, 5, "crossings, such as B1"),
        ("net", {"tiles": "['2 24:red 4', '2 24 4']"}, 5, "coloured wires"),
        ("net", {"sources": "[A1]"}, 6, "always has it at B2"),
        ("net", {"sources": "[A1, B2]"}, 6, "2 sources"),
        ("net", {"fixed": "[C1]"}, 7, "fixed tiles, such as C1"),
        ("net", {"sinks": "[C1]"}, 8, "sinks"),
        ("net", {"directions": "[cw]"}, 8, "only one way"),
        ("hexapipes", {"walls": "[A1-A2]"}, 8, "walls"),
        ("hexapipes", {"grid": "hex-flat"}, 1, "a hex-flat grid"),
        ("hexapipes", {"grid": "{type: hex, wrap: true}"}, 1, "as with `skew: 1`"),
        (
            "hexapipes",
            {"grid": "{type: line, wrap: true}", "tiles": "2 24 4", "sources": "[B]"},
            1,
            "so small a board",
        ),
        ("flip", {}, 3, "it has `linked-move` and no other"),
    ],
)
def test_what_a_format_cannot_hold_is_a_fault_at_its_line(format, changes, line, message):
    with pytest.raises(puzzlet.PuzzleError) as caught:
        export_level(format, wires(**changes))
    (fault,) = caught.value.faults
    assert message in fault.message and fault.place.line == line


@pytest.mark.parametrize(
    ("format", "name", "message"),
    [
        ("flip", "pillars-classic", "more than two positions"),
        ("pad", "jelly", "`covers`"),
        ("net", "vault", "a scene"),
    ],
)
def test_other_kinds_of_level_are_refused(format, name, message):
    with pytest.raises(puzzlet.PuzzleError, match=message):
        export_level(format, puzzlet.load(EXAMPLES / f"{name}.yaml"))


def test_a_generated_board_is_exported_as_its_seed_deals_it():
    level = puzzlet.load(EXAMPLES / "net.yaml")
    back = puzzlet.loads(import_level("net", export_level("net", level, seed=5)))
    assert back.start().board == level.start(5).board != level.start(6).board
