import pytest

import puzzlet
from tests.support.tuning import dealt, tuned

TWO_ROUTES = """\
rules:
  - type: rotate-connect
    tiles: |
      e   nes ns  sw  o
      o   ns  o   ns  o
      o   ne  ns  nes w
    sources: [A1]  # the battery
    sinks: [E3]
win: all_lit
"""
GOALS = {"all_connected": "sources: [B2], fixed: []", "all_lit": "sources: [A1], sinks: [H8]"}


def board(win, request="{}", seed=0, grid="square", size=8):
    rule = f"{{type: rotate-connect, generate: {request}, {GOALS[win]}}}"
    return dealt(f"grid: {{type: {grid}, size: [{size}, {size}]}}\nrules: [{rule}]\nwin: {win}", seed)


def test_one_tile_parts_two_routes():
    result, puzzle = tuned(TWO_ROUTES, unique=True)
    assert len(result.cells) == 1 and puzzlet.solve(puzzle).unique
    assert (
        sum(old != new for old, new in zip(TWO_ROUTES.split("\n"), result.text.split("\n"), strict=True)) == 1
    )


def test_kept_tiles_stay():
    result, puzzle = tuned(TWO_ROUTES, keep=["A1:C3"], unique=True)
    assert set(result.cells) <= {"D1", "D2", "D3"} and puzzlet.solve(puzzle).unique


@pytest.mark.parametrize(
    ("win", "grid"), [("all_connected", "square"), ("all_lit", "square"), ("all_lit", "hex")]
)
def test_an_ambiguous_board_is_made_unique_by_few_tiles(win, grid):
    texts = (board(win, seed=seed, grid=grid, size=10) for seed in range(40))
    result, puzzle = tuned(
        next(text for text in texts if puzzlet.solve(puzzlet.loads(text)).unique is False), unique=True
    )
    solution = puzzlet.solve(puzzle)
    assert solution.unique and len(result.cells) <= 12
    assert puzzle.start().facts["par"] == solution.par


@pytest.mark.parametrize("win", GOALS)
@pytest.mark.parametrize(("old", "new"), [("easy", "medium"), ("hard", "easy")])
def test_a_board_is_given_another_grade(win, old, new):
    result, puzzle = tuned(board(win, f"{{difficulty: {old}}}"), difficulty=new, unique=True)
    solution = puzzlet.solve(puzzle)
    assert (solution.difficulty, solution.unique) == (new, True) and len(result.cells) <= 12


@pytest.mark.parametrize("seed", range(3))
def test_a_mistyped_tile_is_found_and_mended(seed):
    text = board("all_connected", "{unique: true}", seed, size=12)
    rows = text.split("\n")
    at = rows.index(next(row for row in rows if "tiles:" in row)) + 6
    tokens = rows[at].split()
    tokens[5] = "123" if len(tokens[5]) < 3 else "1"
    rows[at] = rows[at][: -len(rows[at].lstrip())] + " ".join(tokens)
    result, puzzle = tuned("\n".join(rows))
    assert 1 <= len(result.cells) <= 3 and puzzlet.solve(puzzle).verdict == "solvable"


def test_a_gap_on_the_way_to_a_lamp_is_bridged():
    result, puzzle = tuned(
        "rules: [{type: rotate-connect, tiles: [e ns o ns w], sources: [A1], sinks: [E1]}]\nwin: all_lit"
    )
    assert (result.cells, puzzlet.solve(puzzle).verdict) == (["C1"], "solvable")


def test_a_par_is_reached_by_turning_tiles():
    text = board("all_connected", "{unique: true}")
    par = puzzlet.solve(puzzlet.loads(text)).par + 6
    result, puzzle = tuned(text, par=(par, par))
    assert (puzzlet.solve(puzzle).par, len(result.cells)) == (par, 3)


def test_a_scrambled_map_still_shows_its_answer():
    solved = TWO_ROUTES.replace("e   nes ns  sw", "e   esw ew  sw").replace("ne  ns  nes", "ne  ew  new")
    result, puzzle = tuned(solved.replace("sinks", "scramble: true\n    sinks"), unique=True)
    assert puzzlet.check(puzzle).unique
    assert puzzlet.loads(result.text.replace("scramble: true", "")).start().status == "won"


def test_a_generator_is_asked_for_what_is_wanted():
    text = "grid: {size: [9, 9]}\nrules: [{type: rotate-connect, generate: {}, sources: [B2]}]\nwin: all_connected"
    assert "generate: {unique: true}" in tuned(text, unique=True)[0].text
