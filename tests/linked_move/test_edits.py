import pytest

import puzzlet
from tests.linked_move.boards import positions
from tests.support.tuning import tuned

PILLARS = """\
grid: line
rules:
  - type: linked-move
    start: [2, -1, 0, 1]
    links: {A: {B: -1}, C: {D: 1}}
win: aligned
"""
LIGHTS = """\
grid: {size: [5, 5]}
rules:
  - type: linked-move
    range: [0, 1]
    limit: wrap
    links: neighbours
    start: 1
win: aligned
"""


@pytest.mark.parametrize("par", [2, 5, 7])
def test_a_par_is_reached_by_the_start_alone_where_it_can_be(par):
    result, puzzle = tuned(PILLARS, par=(par, par))
    assert (puzzlet.solve(puzzle).par, len(result.cells)) == (par, 1)
    assert "links: {A: {B: -1}, C: {D: 1}}" in result.text


def test_links_change_once_no_start_is_far_enough():
    result, puzzle = tuned(PILLARS, par=(11, 11))
    assert puzzlet.solve(puzzle).par == 11 and any(line.startswith("links") for line in result.changes)


def test_a_kept_piece_stays_where_it_is():
    puzzle = tuned(PILLARS, keep=["C"], par=(7, 7))[1]
    assert (puzzlet.solve(puzzle).par, positions(puzzle.start())[2]) == (7, 0)


def test_lights_out_stays_symmetric():
    result, puzzle = tuned(LIGHTS, difficulty="easy")
    board = puzzle.start().board
    assert board == board[::-1] == [row[::-1] for row in board] and not result.notes
    assert puzzlet.solve(puzzle).difficulty == "easy"


def test_a_generator_is_asked_for_the_par():
    text = "grid: {type: line, size: 4}\nrules: [{type: linked-move, generate: {moves: 3}}]\nwin: aligned"
    assert "generate: {moves: 5}" in tuned(text, par=(5, 5))[0].text


def test_pieces_with_no_links_are_easy_however_many():
    text = "grid: {type: line, size: 40}\nrules: [{type: linked-move, range: [0, 9], start: 9}]\nwin: aligned"
    assert puzzlet.solve(puzzlet.loads(text)).difficulty == "easy"
