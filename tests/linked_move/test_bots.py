from unittest import mock

import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

import puzzlet
from puzzlet.analysis.component_calls import problems_in
from puzzlet.analysis.kit import Budget, Streams
from puzzlet_rules.linked_move import bots
from tests.linked_move.boards import level, models


def limited():
    return level({"type": "line", "size": 4}, generate={"moves": 4}, more={"lose": "moves >= 12"})


def test_better_bots_win_more():
    wins = [puzzlet.playtest(limited(), games=40, bot=bot).wins for bot in ("random", "greedy", "expert")]
    assert wins[0] < wins[1] <= wins[2] == 40


@given(
    models(),
    st.sampled_from(["aligned", "on_target >= 2 and moves >= 3", "at.A1 == at.B1 + 1"]),
    st.sampled_from(["moves >= 6", "jams >= 2", "distance >= 7 or moves > 9"]),
    st.sampled_from(["random", "greedy"]),
)
def test_a_batch_ends_each_game_where_the_engine_does(model, win, lose, bot):
    puzzle, lines, play = model.level(win, lose=lose, score="distance + jams"), [], bots._play

    def recording(*arguments):
        lines.append(line := [])
        return (line.append(str(step[0])) or step for step in play(*arguments))

    world, streams = puzzle.start().world, Streams(*[np.arange(3)] * 4)
    problem = next(problems_in(world, Budget(10)), None)
    assume(problem)
    with mock.patch.object(bots, "_play", recording):
        outcomes = bots.LinkedBots().play_batch(problem, bot, streams, 20)
    assume(outcomes)
    for outcome, line in zip(outcomes, lines, strict=True):
        game = puzzle.start()
        for move in line:
            game.play(move)
        assert outcome == (game.status == "won", game.facts["moves"], game.facts["score"])
        assert game.status != "playing" or len(line) == 20
