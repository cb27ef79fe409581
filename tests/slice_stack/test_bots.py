import pytest

import puzzlet
from puzzlet_rules.slice_stack import bots
from tests.slice_stack.test_rule import stack


def test_bots_differ_in_timing():
    level = stack("speed: 3, tolerance: 0.12", "win: height >= 12 and min(length, width) >= 1.9")
    wins = [puzzlet.playtest(level, games=30, bot=bot).wins for bot in ("random", "greedy", "expert")]
    assert wins[0] < wins[1] < wins[2]


def test_the_player_wins_more_with_more_skill():
    level = stack("speed: 3, tolerance: 0.12", "win: height >= 12 and min(length, width) >= 1.9")
    wins = [puzzlet.playtest(level, 200, "player", skill=skill).wins for skill in (0, 0.3, 0.6, 1)]
    assert wins == sorted(set(wins))


@pytest.mark.parametrize(
    "goal", ["win: best_combo >= 4\nlose: moves >= 9", "win: height >= 9\nlose: width < 2"]
)
def test_a_batch_ends_each_game_where_the_engine_does(goal, monkeypatch):
    level, waits, wait = (
        stack("speed: 3 + moves / 2, grow: {after: 2, by: 0.2}", goal + "\nscore: length"),
        [],
        bots._wait,
    )
    monkeypatch.setattr(bots, "_wait", lambda *arguments: waits.append(wait(*arguments)) or waits[-1])
    outcomes = puzzlet.playtest(level, 30, "player", jobs=1).outcomes
    assert {outcome.won for outcome in outcomes} == {True, False}
    for outcome in outcomes:
        game = level.start()
        while game.status == "playing":
            game.play(f"wait {waits.pop(0)}, drop")
        assert outcome == (game.status == "won", game.facts["moves"], game.facts["score"])
