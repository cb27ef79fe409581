"""A setting that cannot work is a located fault at load."""

import pytest

from tests.support import faults
from tests.support.orbs import level, rows


def with_settings(*lines, grid="{type: square, size: [4, 3]}"):
    settings = "".join(f"    {line}\n" for line in lines)
    return faults(f"grid: {grid}\nrules:\n  - type: match-cascade\n{settings}score: points\n")


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        (["match: 1"], "4:12", "2"),
        (["kinds: [R]"], "4:", "With one kind"),
        (["kinds: []"], "4:", "at least one kind"),
        (["kinds: [R, Blue, G]"], "4:16", "A kind is one letter"),
        (["kinds: [R, B, r]"], "4:19", "already taken"),
        (["kinds: {R: {weight: 0}, B: {weight: 0}}"], "4:", "`weight` above 0"),
        (["pieces: [RBGL, RBXL, GLRB]"], "4:22", "Unknown kind or blocker"),
        (["pieces: [R B G L, R B:bom G L, G L R B]", "specials: {bomb: {clears: area}}"], "4:25", "`bomb`"),
        (["pieces: [RBG, RBG]"], "4:", "3×2"),
        (["refill: {E: RB}"], "4:14", "There is no column"),
        (["refill: {A: RXB}"], "4:18", "Unknown kind"),
        (["refill: {A: R_}"], "4:18", "A queue holds pieces"),
        (["input: swap", "diagonal: true"], "5:", "only for `input: drag`"),
        (["input: swap", "match: 5"], "3:", "No start could be dealt"),
        (["covers: {jelly: {layers: ['0000', 0x00, '0000']}}"], "4:40", "Layers are a number"),
        (["blockers: {key: {exits: true, falls: false}}"], "4:16", "cannot reach its exit"),
        (["gravity: dwon"], "4:14", "Did you mean `down`"),
        (["gravity: [vvvv, v><v, vvvv]"], "4:22", "for ever, round B2 → C2 → B2"),
        (["gravity: [vvvv, vxvv, vvvv]"], "4:22", "none of `v`"),
        (["portals: {A3: B1, B3: A2}"], "4:15", "for ever"),
        (["portals: {A3: B9}"], "4:19", "There is no cell"),
        (["walls: [A1-C1]"], "4:13", "not neighbours"),
        (["walls: [A1]"], "4:13", "A wall is two cells"),
        (["belts: [[A1, B1, D1]]"], "4:22", "not beside B1"),
        (["belts: [[A1, B1], [B2, B1]]"], "4:28", "on a belt already"),
        (["belts: [[A1, B1]]", "walls: [A1-B1]"], "4:18", "a wall parts it"),
        (["belts: [[A1]]"], "4:", "two cells or more"),
        (["drops: {key: {}}"], "4:13", "Unknown kind or blocker"),
        (["drops: {R: {from: [A2]}}"], "4:24", "No random pieces come in at A2"),
        (["drops: {R: {}}", "refill: none"], "4:13", "this board has none"),
        (["refill: {B: RG}", "spawn: [A1]"], "4:14", "No pieces come in on column B"),
        (["blockers: {pot: {hit_by: [X]}}"], "4:31", "Unknown kind"),
        (["blockers: {hive: {makes: bomb}}", "specials: {bomb: {clears: area}}"], "4:30", "Write `?:bomb`"),
        (["blockers: {cake: {size: [2, 2], spreads: true}}"], "4:16", "several cells"),
        (
            ["blockers: {cake: {size: [2, 2]}}", "pieces: [R B G cake, G L R B, R B G L]"],
            "5:20",
            "needs 2×2 cells",
        ),
        (["covers: {fog: {rides: true, holds: true}}"], "4:14", "cannot also hold"),
        (
            ["blockers: {key: {exits: [D3]}}", "input: tap", "pieces: [key R R R, R R R R, R R R R]"],
            "6:14",
            "can reach no exit from A1",
        ),
        (
            ["blockers: {key: {exits: true}}", "drops: {key: {from: [A1]}}", "walls: [A1-A2, A1-B1]"],
            "5:13",
            "can reach no exit from A1, where it drops",
        ),
        (["blockers: {total: {}}"], "4:16", "already taken"),
        (
            ["specials: {x: {from: line4, clears: row}, y: {from: line4, clears: area}}"],
            "4:47",
            "already made",
        ),
    ],
)
def test_settings(lines, place, words):
    (fault,) = with_settings(*lines)
    assert fault.startswith(place)
    assert words in fault


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ("{type: triangle, size: [4, 4]}", "cannot play on `triangle`"),
        ("{size: [4, 4], wrap: true}", "`wrap`"),
    ],
)
def test_grids(grid, words):
    (fault,) = with_settings(grid=grid)
    assert words in fault


def test_tokens_are_read_in_any_letter_case():
    puzzle = level("r:BOMB b Crate / g l d", specials={"bomb": {"clears": "area"}}, blockers={"crate": {}})
    assert rows(puzzle.start()) == "R:bomb B crate/G L D"


def with_scripts(text):
    rule = "{type: match-cascade, blockers: {key: {exits: true}}, drops: {key: {total: 2}}}"
    return faults(f"grid: {{size: [4, 4]}}\nrules: [{rule}]\n{text}\n")


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("win: combos > 1 and cleared.key >= 3", "3:21", "give only 2 of `key`"),
        ("win: piece.E1 == 'R'", "3:6", "Unknown name"),
        ("score: points\nconnections: [{signal: settled, do: clear('kye')}]", "4:43", "Did you mean `key`"),
        ("score: points\nconnections: [{signal: settled, do: clear('A9')}]", "4:43", "There is no cell"),
        ("score: points\nconnections: [{signal: settled, do: clear()}]", "4:37", "takes 1 or 2"),
        (
            "score: points\nconnections: [{signal: matched, if: shape == 'rwo', do: shuffle()}]",
            "4:46",
            "`row`",
        ),
    ],
)
def test_goals_and_scripts(text, place, words):
    (fault,) = with_scripts(text)
    assert fault.startswith(place)
    assert words in fault
