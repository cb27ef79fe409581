"""What `tune` does for every component: what it keeps, what follows a change, and what it refuses."""

import pytest

import puzzlet
from puzzlet.analysis.tune import Aim, CannotTune, candidates, tune, tune_game
from puzzlet.definition.catalogue import read_catalogue
from tests.support import CONTENT
from tests.support.tuning import PATH, tuned

LOCK = """\
# A lock
description: Open it in 5 moves.
grid: line
rules:
  - type: linked-move
    start: [2, -1, 0, 1]  # mixed
    links: {A: {B: -1}, C: {D: 1}}
win: aligned
lose: moves >= 5
stars: [moves <= 5, moves < 5]
solution: down A, down A, down B, down D
aim: {par: 4}
"""


def test_the_limit_stars_solution_and_aim_follow_and_comments_stay():
    result, puzzle = tuned(LOCK, par=(7, 7))
    for kept in "# A lock", "  # mixed", "lose: moves >= 8", "[moves <= 8, moves < 8]", "aim: {par: 7}":
        assert kept in result.text
    checked = puzzlet.check(puzzle)
    assert (checked.passed, checked.warnings, checked.par) == (True, [], 7)
    assert result.notes == ["Its `description` mentions 5, which has changed."]


def test_a_level_that_meets_its_aim_is_left_alone():
    assert tuned(LOCK)[0].text == LOCK


def test_a_limit_that_is_all_that_is_wrong_is_raised():
    text = "rules: [{type: linked-move, start: [2, 2]}]\nvars: {limit: 3}\nwin: aligned\nlose: moves >= limit"
    assert tuned(text)[0].changes == ["vars.limit: 3 → 6"]


def test_an_aim_out_of_reach_says_how_near_it_came():
    with pytest.raises(CannotTune, match="nearest level has par 2"):
        tuned("rules: [{type: linked-move, start: [1]}]\nwin: aligned", par=(9, 9))


def test_a_kept_cell_must_be_on_the_board():
    with pytest.raises(CannotTune, match="no cell `Z9`"):
        tuned(LOCK, keep=["Z9"], par=(7, 7))


def test_a_plugin_is_tuned_from_its_maps():
    path = CONTENT / "workshop" / "tuned.yaml"
    text = "rules:\n  - type: sliding-tiles\n    tiles: |\n      1 2 3\n      4 _ 5\nwin: ordered\n"
    result = tune(path, {path: text}, Aim(par=(6, 6)), seconds=120)
    solution = puzzlet.solve(puzzlet.loads(result.text, path))
    assert (solution.par, solution.optimal) == (6, True)


def test_a_child_of_a_scene_is_tuned():
    child = "{rules: [{type: linked-move, start: [1, 0]}], grid: line, win: aligned}"
    result, puzzle = tuned(
        f"children:\n  a: {child}\n  b: {child}\nwin: a.won and b.won", keep=["a.A:B"], par=(3, 3)
    )
    assert puzzlet.solve(puzzle).par == 3 and all(name.startswith("b.") for name in result.cells)


def test_health_is_a_knob_and_its_twin_goes_with_it():
    text = (
        "rules: [{type: match-cascade, input: swap}]\ngrid: {size: [6, 6]}\nvars: {health: 60, full_health: 60}\n"
        "connections: [{signal: played, do: 'health -= random(5, 15)'}]\n"
        "win: combos >= 7 and moves > 3\nlose: health <= 0"
    )
    start = tuned(text, win_rate=50)[1].start().facts
    assert start["health"] == start["full_health"] < 60


def test_candidates_differ_and_each_is_harder():
    before = puzzlet.solve(puzzlet.loads(LOCK)).rating
    found = candidates(PATH, {PATH: LOCK}, "harder", seconds=120)
    assert len({each.text for each in found}) == 3
    assert all(each.cells and puzzlet.solve(puzzlet.loads(each.text)).rating > before for each in found)


def test_levels_that_share_a_file_or_extend_each_other_all_meet_their_aims(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "grid: line\nrules: [{type: linked-move, start: [1, 0, 2]}]\nwin: aligned\naim: {par: 5}\n"
    )
    (tmp_path / "game.yaml").write_text(
        "chapters:\n  - title: One\n    levels:\n      - {extends: a.yaml, id: b, aim: {par: 3}}\n"
        "      - {extends: a.yaml, id: c, aim: {par: 2}}\n      - a.yaml\n"
    )
    texts = {each.path: each.text for _, each in tune_game(read_catalogue(tmp_path).levels, jobs=1)}
    for path, text in texts.items():
        path.write_text(text)
    assert [puzzlet.check(level).par for level in read_catalogue(tmp_path).levels] == [3, 2, 5]
