"""Slips that designers really make. Each gets one located message that names the cause and the cure."""

import pytest

import puzzlet
from tests.support import faults

WIRES = "rules:\n  - type: rotate-connect\n    tiles: e ns w\n    sources: [A1]\n    sinks: [C1]\n"
PILLARS = "rules:\n  - type: linked-move\n    start: [1, 0]\n"
ORBS = "rules:\n  - type: match-cascade\n"
STACK = "rules:\n  - type: slice-stack\n"


def on_played(*lines):
    return WIRES + "win: all_lit\nvars: {n: 0}\nconnections:\n  - signal: played\n" + "\n".join(lines) + "\n"


SLIPS = {
    "empty file": ("", "1:1", "This file is empty"),
    "only comments": ("# to do\n---\n", "1:1", "This file is empty"),
    "not a mapping": ("- a\n", "1:1", "Expected lines of `key: value`"),
    "two documents": (WIRES + "win: all_lit\n---\ntitle: x\n", "8:1", "Remove the `---`"),
    "tab as indentation": ("rules:\n\t- type: linked-move\n", "2:1", "indented with a tab"),
    "no-break indentation": ("rules:\n  - type: linked-move\n\u00a0\u00a0\u00a0\u00a0start: 1\n", "3:1", "no-break"),
    "no-break space after a key": ("title:\u00a0x\n" + WIRES + "win: all_lit\n", "1:7", "no-break"),
    "no-break space after the last key": (WIRES + "win:\u00a0all_lit\n", "6:5", "no-break"),
    "pasted from Markdown": ("```yaml\n" + WIRES + "win: all_lit\n```\n", "1:1", "Markdown fence"),
    "full-width colon": ("title：你好\n" + WIRES + "win: all_lit\n", "1:6", "full-width colon"),
    "full-width colon at the end": (WIRES + "win：all_lit\n", "6:4", "full-width colon"),
    "full-width comma": ("grid: {size: [3，1]}\n" + WIRES + "win: all_lit\n", "1:16", "full-width"),
    "full-width comma between cells": (
        WIRES.replace("[A1]", "[A1，B1]") + "win: all_lit\n",
        "4:15",
        "full-width comma",
    ),
    "curly quotes": (on_played("    do: say(“hi”)"), "10:13", "Curly quotes"),
    "map without a bar": (
        "rules:\n  - type: rotate-connect\n    tiles:\n      e w\n      e w\nwin: all_lit\n",
        "4:7",
        "Write `|`",
    ),
    "map after a >": (
        "rules:\n  - type: rotate-connect\n    tiles: >\n      e w\n      e w\nwin: all_lit\n",
        "3:12",
        "Write `|`",
    ),
    "first row indented more": (
        "rules:\n  - type: rotate-connect\n    tiles: |\n        e w\n      e w\nwin: all_lit\n",
        "4:9",
        "The first row of this block is indented more",
    ),
    "first row indented more, last in the file": (
        "win: all_lit\nrules:\n  - type: rotate-connect\n    tiles: |\n        e w\n      e w\n",
        "5:9",
        "The first row of this block is indented more",
    ),
    "colour as a comment": (
        "grid: {size: [4, 4]}\n" + ORBS + "    kinds:\n      R:\n        color: #ff0000\n"
        "      G: {}\n      B: {}\nscore: points\n",
        "6:9",
        'Write "#ff0000"',
    ),
    "text cut at a comment": (on_played('    do: say("Room #2")'), "10:9", "start of a comment"),
    "expression split at its comma": (
        STACK + "win: height >= 3\nstars: [min(length, width) >= 2]\n",
        "4:9",
        "splits a list in [ ] at every comma",
    ),
    "list row that starts with ?": (
        ORBS + "    pieces:\n      - ? R B\n      - G ? B\nscore: points\n",
        "4:9",
        "Put the row in quotes",
    ),
    "flow row that starts with ?": (ORBS + "    pieces: [? R B]\nscore: points\n", "3:14", "Put the row in quotes"),
    "! for not": (WIRES + "win: !all_lit\n", "6:6", "Write `not` for `!`"),
    "! inside": (WIRES + "win: lit and !leaks\n", "6:14", "Write `not` for `!`"),
    "= for ==": (WIRES + "win: lit = 1\n", "6:10", "Write `==` to compare"),
    "&& for and": (WIRES + "win: all_lit && moves < 3\n", "6:14", "Write `and` for `&&`"),
    "|| for or": (WIRES + "win: all_lit || moves < 3\n", "6:14", "Write `or` for `||`"),
    "no space after the colon": (WIRES + "win:all_lit\n", "6:1", "space after the colon"),
    "colon in a title": ("title: Level 1: Light\n" + WIRES + "win: all_lit\n", "1:15", "needs quotes"),
    "unknown key": ("titel: x\n" + WIRES + "win: all_lit\n", "1:1", "Did you mean `title`?"),
    "unknown setting": (WIRES + "    wall: []\nwin: all_lit\n", "6:5", "Did you mean `walls`?"),
    "unknown rule": ("rules:\n  - type: linked-mov\nwin: aligned\n", "2:11", "Did you mean `linked-move`?"),
    "unknown grid": ("grid: hexx\n" + WIRES + "win: all_lit\n", "1:7", "Did you mean `hex`?"),
    "unknown word": (PILLARS + "    limit: clmap\nwin: aligned\n", "4:12", "Did you mean `clamp`?"),
    "unknown fact": (WIRES + "win: al_lit\n", "6:6", "Did you mean `all_lit`?"),
    "unknown signal": (
        WIRES + "win: all_lit\nconnections:\n  - signal: truned\n    do: reset()\n",
        "8:13",
        "Did you mean `turned`?",
    ),
    "unknown method": (on_played("    do: rest()"), "10:9", "Did you mean `reset`?"),
    "argument count": (on_played("    do: say()"), "10:9", "takes 1 argument(s), not 0"),
    "argument type": (on_played("    do: say(3)"), "10:13", "Expected text"),
    "text in a number var": (on_played('    do: n = "x"'), "10:13", "Expected a number"),
    "assignment to a fact": (on_played("    do: moves = 0"), "10:9", "`moves`"),
    "cell that is not there": (on_played('    do: lock("Z9")'), "10:14", "Z9"),
    "statements folded": (on_played("    do: n += 1", "      reset()"), "10:9", "Write `do: |`"),
    "or as a number": (WIRES + "score: (moves or 5) + 1\n", "6:9", "write `a if c else b`"),
    "random outside do": (WIRES + "win: random(0, 1)\n", "6:6", "only be used in `do`"),
    "repeated key": (WIRES + "win: all_lit\nwin: lit\n", "7:1", "also on line 6"),
    "empty key": (WIRES + "win: all_lit\nlose:\n", "7:1", "has nothing after it"),
    "no goal": (WIRES, "1:1", "needs `win`, `lose` or `score`"),
    "no rules": ("win: moves > 0\n", "1:1", "needs `rules`"),
    "two rules of a type": (PILLARS + "  - type: linked-move\nwin: aligned\n", "4:11", "only one"),
    "uneven rows": (
        "rules:\n  - type: rotate-connect\n    tiles: |\n      e w\n      e\nwin: all_lit\n",
        "5:7",
        "This row has 1 cells, and the first has 2",
    ),
    "var named as a fact": (WIRES + "win: all_lit\nvars: {lit: 0}\n", "7:8", "already the name of a fact"),
    "var named as an argument": (WIRES + "win: all_lit\nvars: {cell: 0}\n", "7:8", "an argument of a signal"),
    "newer format": ("format: 2\n" + WIRES + "win: all_lit\n", "1:9", "reads format 1, not 2"),
    "missing base": ("extends: nowhere.yaml\n", "1:10", "There is no file `nowhere.yaml`"),
    "missing theme": ("theme: nowhere.yaml\n" + WIRES + "win: all_lit\n", "1:8", "nowhere.yaml"),
    "missing image": (
        "grid: {size: [4, 4]}\n" + ORBS + "    kinds: {R: {image: ruby.png}, G: {}, B: {}}\nscore: points\n",
        "4:24",
        "There is no file `ruby.png`",
    ),
    "Python's tag": (
        "title: !!python/object/apply:os.getcwd x\n" + WIRES + "win: all_lit\n",
        "1:8",
        "Puzzlet has none",
    ),
    "Python's call": (WIRES + "win: __import__('os')\n", "6:6", "Unknown function"),
    "Python's subscript": (WIRES + "win: lit[0]\n", "6:6", "is not allowed"),
}  # fmt: skip


@pytest.mark.parametrize(("text", "place", "phrase"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_located_and_explained(text, place, phrase):
    found = faults(text)
    assert found[0].startswith(place + ": ") and phrase in found[0], found
    # Both halves of an expression that YAML has split are reported, each with the same cure.
    assert all(phrase in fault for fault in found), found


def test_every_fault_is_reported_in_one_pass_with_its_line_quoted():
    text = "titel: x\nrules:\n  - type: rotate-connect\n    tiles: e q w\n    sinks: [Z9]\nwin: al_lit\n"
    with pytest.raises(puzzlet.PuzzleError) as caught:
        puzzlet.loads(text, "level.yaml")
    assert [str(fault.place) for fault in caught.value.faults] == [
        f"level.yaml:{place}" for place in ("1:1", "4:14", "5:13", "6:6")
    ]
    assert str(caught.value).splitlines()[-3:] == [
        "level.yaml:6:6: Unknown name `al_lit`. Did you mean `all_lit`?",
        "    win: al_lit",
        "         ^",
    ]
