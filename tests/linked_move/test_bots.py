import pytest

import puzzlet
from puzzlet_rules.linked_move.bots import LinkedBots
from tests.linked_move.boards import level


def limited():
    return level({"type": "line", "size": 4}, generate={"moves": 4}, more={"lose": "moves >= 12"})


def test_better_bots_win_more():
    wins = [puzzlet.playtest(limited(), games=40, bot=bot).wins for bot in ("random", "greedy", "expert")]
    assert wins[0] < wins[1] <= wins[2] == 40


@pytest.mark.parametrize("limit", ["clamp", "jam", "wrap"])
def test_a_batch_gives_what_the_engine_gives(limit, monkeypatch):
    # With one move to choose from, the bots' own chance has no say.
    board = {"range": [0, 5], "start": [0, 2], "target": [3, 5], "links": {"A": {"B": 1}}, "fixed": ["B"]}
    for lose in "moves >= 2", "moves >= 3", "at.B1 == 3":
        puzzle = level(limit=limit, directions=["up"], more={"lose": lose}, **board)
        batched = puzzlet.playtest(puzzle, games=3, bot="random")
        with monkeypatch.context() as patch:
            patch.setattr(LinkedBots, "play_batch", lambda *_: None)
            stepped = puzzlet.playtest(puzzle, games=3, bot="random")
        assert (batched.wins, batched.moves) == (stepped.wins, stepped.moves)
        assert batched.wins == 3 * (lose == "moves >= 3")
