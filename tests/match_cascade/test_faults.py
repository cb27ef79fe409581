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
