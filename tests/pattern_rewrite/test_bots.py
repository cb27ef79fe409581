import pytest

import puzzlet
from puzzlet_rules.pattern_rewrite.solver.search import Search
from tests.pattern_rewrite.boards import level, template


def batched_lines(monkeypatch):
    """A list that gains the moves of each game that the kernel plays."""
    lines, play = [], Search.play

    def noting(search, *arguments):
        won, made = play(search, *arguments)
        lines.append([search.move_at(index) for index in range(made)])
        return won, made

    monkeypatch.setattr(Search, "play", noting)
    return lines


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize("name", ["flood", "rush-hour", "pegs", "tiles"])
def test_a_batch_plays_the_games_that_the_engine_would(name, bot, monkeypatch):
    tiles = {"after": ["somewhere _ -> random(t)"], "win": "count.t >= 4", "more": "lose: count.D >= 2"}
    puzzle = level("P _ _/_ _ _", "P _ -> _ P", **tiles) if name == "tiles" else template(name)
    lines = batched_lines(monkeypatch)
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


def test_the_expert_mostly_reaches_2048_and_skill_counts():
    rates = [puzzlet.playtest(template("2048"), 12, "player", skill=each, jobs=1).win_rate for each in (0, 1)]
    assert (
        rates[0] < 0.2 and puzzlet.playtest(template("2048"), 12, "expert", jobs=1).win_rate > 0.6 < rates[1]
    )


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_a_batch_runs_the_scripts_as_the_engine_would(bot, monkeypatch):
    script = (
        "vars: {n: 0}\nscore: n\nconnections: [{signal: met, do: 'n += random(1, 3) + (thing == \"P\")'}]"
    )
    rules = "P _ -> _ P", "P+x -> send met"
    puzzle = level("P _ x/x _ _", *rules, after=["somewhere _ -> random(t)"], win="count.t >= 3", more=script)
    lines = batched_lines(monkeypatch)
    report = puzzlet.playtest(puzzle, 20, bot, jobs=1, most_moves=40)
    games = [puzzle.start(seed) for seed in range(20)]
    for game, line in zip(games, lines, strict=True):
        game.play("\n".join(line))
    assert [each.score for each in report.outcomes] == [game.facts["n"] for game in games]
    assert len(set(report.scores)) > 1
