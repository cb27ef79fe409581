import pytest

import puzzlet
from tests.rotate_connect.boards import random_board, wires
from tests.support import EXAMPLES

KINDS = {"all_connected": {"sources": "[C3]", "fixed": "[]"}, "all_lit": {"sources": "[A1]", "sinks": "[G7]"}}


def report(win, difficulty, bot, games=12, most_moves=None):
    puzzle = wires(None, win, "{size: [7, 7]}", generate=f"{{difficulty: {difficulty}}}", **KINDS[win])
    return puzzlet.playtest(puzzle, games, bot, most_moves=most_moves, jobs=1).outcomes


@pytest.mark.parametrize("win", KINDS)
def test_the_greedy_bot_wastes_more_moves_on_hard_boards(win):
    def waste(difficulty):
        greedy, expert = (report(win, difficulty, bot, most_moves=120) for bot in ("greedy", "expert"))
        assert all(each.won for each in expert)
        return sum(each.moves for each in greedy) / sum(each.moves for each in expert)

    assert 1.5 * waste("easy") < waste("hard")


@pytest.mark.parametrize("win", KINDS)
def test_the_random_bot_plays_on_without_winning(win):
    assert [(each.won, each.moves) for each in report(win, "easy", "random", 2, 50)] == [(False, 50)] * 2


@pytest.mark.parametrize("win", ["all_connected", "all_lit", "leaks == 1"])
def test_the_greedy_bot_copes_with_any_board(win):
    for seed in range(25):
        puzzle = random_board(seed, win)
        [outcome] = puzzlet.playtest(puzzle, 1, "greedy", most_moves=12, jobs=1).outcomes
        assert outcome.won or outcome.moves >= 12 or puzzle.start().status == "lost"


def test_the_expert_wins_with_gears():
    assert puzzlet.playtest(puzzlet.load(EXAMPLES / "geared-wires.yaml"), 2, "expert", jobs=1).wins == 2
