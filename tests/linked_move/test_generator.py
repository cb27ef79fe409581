import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from tests.linked_move.boards import LIMITS, level, positions

FIVE = {"type": "line", "size": 5}


def assert_shortest(puzzle, seed, *lengths):
    result = puzzlet.solve(puzzle, seconds=60, seed=seed)
    assert result.optimal
    assert lengths[0] <= result.par <= lengths[-1]


@given(
    st.sampled_from(LIMITS),
    st.sampled_from([0, "same", [1, 0, -1, 0, 1]]),
    st.sampled_from([["up", "down"], ["up"]]),
    st.integers(1, 5),
    st.integers(0, 1000),
)
def test_the_shortest_solution_is_as_long_as_was_asked(limit, target, directions, moves, seed):
    puzzle = level(FIVE, limit=limit, target=target, directions=directions, generate={"moves": moves})
    assert_shortest(puzzle, seed, moves)


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("seed", range(3))
def test_links_are_dealt_for_a_drawn_start(limit, seed):
    puzzle = level(limit=limit, start=[2, -1, 0, 1, -2], generate={"moves": [4, 6], "strength": 1})
    assert positions(puzzle.start(seed)) == [2, -1, 0, 1, -2]
    assert set(puzzle.start(seed).world.nodes[0].states[0].links.amounts.tolist()) <= {1, -1}
    assert_shortest(puzzle, seed, 4, 6)


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "snubsquare"])
@pytest.mark.parametrize("size", [[6, 4], [12, 12]])
def test_lights_on_any_grid(grid, size):
    board = {"type": grid, "size": size}
    assert_shortest(level(board, range=[0, 1], limit="wrap", links="neighbours", generate={"moves": 6}), 1, 6)


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("grid", [{"type": "line", "size": 9}, {"size": [8, 8]}, {"shape": "xx.\n.xx\nxxx"}])
def test_large_and_shaped_boards(grid, limit):
    assert_shortest(level(grid, limit=limit, generate={"moves": 8}), 2, 8)


def test_a_seed_repeats_and_a_fixed_level_is_the_same_game():
    puzzle = level(FIVE, generate={"moves": [4, 6]})
    fixed = puzzlet.loads(puzzlet.generate(puzzle, seed=7).to_yaml())
    assert "generate" not in fixed.to_yaml()
    assert fixed.start(99).world.nodes[0].states == puzzle.start(7).world.nodes[0].states
    assert len({tuple(positions(puzzle.start(seed))) for seed in range(10)}) > 7


def test_a_request_that_cannot_be_met_is_a_located_fault():
    with pytest.raises(puzzlet.PuzzleError, match=r"takes 9 moves\. The longest that it found takes 4\."):
        level({"type": "line", "size": 2}, links={}, generate={"moves": 9}).start()


def test_a_length_that_no_wrapped_board_has_is_refused_with_the_bound():
    with pytest.raises(puzzlet.PuzzleError, match="more than 10 moves"):
        level(FIVE, limit="wrap", generate={"moves": 11}).start()
    assert_shortest(level(FIVE, limit="wrap", generate={"moves": 10}), 0, 10)


@pytest.mark.parametrize(("pieces", "moves"), [(5, 12), (8, 12)])
def test_clamped_boards_with_long_solutions(pieces, moves):
    assert_shortest(level({"type": "line", "size": pieces}, generate={"moves": moves}), 1, moves)


def test_with_no_length_asked_for_it_suits_the_board():
    assert_shortest(level(FIVE, generate={}), 0, 4)


def test_a_generator_with_nothing_to_move_is_a_located_fault():
    with pytest.raises(puzzlet.PuzzleError, match="could not make") as caught:
        level(FIVE, links={}, fixed=["A:E"], generate={}).start()
    assert caught.value.faults[0].place
