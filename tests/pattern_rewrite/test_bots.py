import pytest

import puzzlet
from puzzlet_rules.pattern_rewrite.solver.search import Search
from tests.pattern_rewrite.boards import level, template


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize("name", ["flood", "rush-hour", "pegs", "tiles"])
def test_a_batch_plays_the_games_that_the_engine_would(name, bot, monkeypatch):
    tiles = {"after": ["somewhere _ -> random(t)"], "win": "count.t >= 4", "more": "lose: count.D >= 2"}
    puzzle = level("P _ _/_ _ _", "P _ -> _ P", **tiles) if name == "tiles" else template(name)
    lines, play = [], Search.play_simply

    def noting(search, *arguments):
        won, made = play(search, *arguments)
        lines.append([search.move_at(index) for index in range(made)])
        return won, made

    monkeypatch.setattr(Search, "play_simply", noting)
    report = puzzlet.playtest(puzzle, 8, bot, jobs=1, most_moves=40)
    games = [puzzle.start(seed) for seed in range(8)]
    for game, line in zip(games, lines, strict=True):
        game.play("\n".join(line))
        assert game.status != "playing" or len(line) == 40
    assert report.wins == sum(game.status == "won" for game in games) and len(set(map(tuple, lines))) > 1


def test_more_skill_wins_more():
    rates = [
        puzzlet.playtest(template("pegs"), 40, "player", skill=skill, jobs=1).win_rate
        for skill in (0, 0.5, 1)
    ]
    assert (
        rates[0] < rates[1] < rates[2]
        and puzzlet.playtest(template("sokoban"), 2, "expert", jobs=1).win_rate == 1
    )


def test_with_chance_the_expert_outplays_random_and_long_games_are_played_out():
    puzzle = template("2048", goal=(">= 2048", ">= 256"))
    assert [puzzlet.playtest(puzzle, 2, bot, jobs=1).wins for bot in ("random", "expert")] == [0, 2]
    assert puzzlet.playtest(template("2048"), 1, "random", jobs=1).most_moves == 2048
