"""Limits on work give the same result however fast the machine is, and `--seconds` bounds a rating too."""

import itertools
from dataclasses import replace

import pytest

import puzzlet
from puzzlet.analysis import budget
from puzzlet.analysis.aims import checked_games, misses_win_rate
from puzzlet.analysis.budget import Budget, count_work, within
from puzzlet.analysis.rating import Rating
from tests.pattern_rewrite.boards import template
from tests.support import puzzle

SWAPS = "grid: {size: [7, 7]}\nrules: [{type: match-cascade, input: swap}]\n"
SWAPS += "win: cleared.B >= 20\nlose: moves >= 14\n"
LOCK = "rules: [{type: linked-move, start: [2, -1, 1], links: {A: {B: -1}}}]\nwin: aligned\n"


def with_clock(monkeypatch, step):
    """Each look at the clock takes so many seconds."""
    monkeypatch.setattr(budget, "_now", itertools.count(0, step).__next__)


def test_a_limit_on_work_ends_after_that_much_whatever_the_time(monkeypatch):
    with_clock(monkeypatch, 1000)
    limit = Budget(work=0.001)
    assert [limit.spend(400) for _ in range(4)] == [True, True, False, False]


def test_a_share_of_work_is_counted_against_the_whole():
    whole = Budget(work=1)
    half = whole.share(0.5)
    assert not half.spend(600_000) and whole.left == pytest.approx(0.4)


def test_a_call_is_dropped_at_the_limit_that_comes_first():
    def endless():
        while True:
            count_work(100)

    def inner_survives():
        return within(Budget(work=0.001), endless) or "went on"

    assert within(Budget(work=1), inner_survives) == "went on"
    assert within(Budget(work=0.0005), inner_survives) is None
    assert within(Budget(), lambda: 7) == 7


@pytest.mark.parametrize("text", [SWAPS, LOCK + "lose: seconds >= 9"])
def test_a_slow_machine_gives_the_same_rating_and_win_rate(text, monkeypatch):
    results = []
    for step in 0, 1e-4:
        with_clock(monkeypatch, step)
        results.append(puzzlet.check(puzzle(text), seconds=60, seeds=2))
    fast, slow = ((each.rating, each.win_rate) for each in results)
    assert fast == slow and None not in fast


def test_a_rating_that_runs_out_of_time_is_left_out_and_its_aim_is_not_called_met():
    result = puzzlet.check(puzzle(SWAPS + "aim: {win_rate: 60}"), seeds=1, rating_seconds=0)
    assert (result.verdict, result.rating, result.win_rate) == ("solvable", None, None)
    assert "the time ran out" in result.warnings[-1].message


def test_a_verdict_keeps_its_rating_only_if_that_comes_in_time():
    solution = puzzlet.solve(puzzle(SWAPS))
    assert (solution.rated_within(0).rating, solution.rated_within(60).rating) == (None, solution.rating)


def test_very_long_games_of_chance_are_checked_on_fewer_seeds_unless_more_are_asked_for():
    level = template("2048", goal=(">= 2048", ">= 512"))
    assert 3 <= puzzlet.check(level).seeds < 7
    assert puzzlet.check(level, seeds=7).seeds == 7


def test_a_lucky_first_hundred_games_are_not_taken_for_a_missed_aim():
    level = puzzle(SWAPS + "aim: {win_rate: 75}")
    lucky = puzzlet.playtest(level, 100, "player", jobs=1)
    lucky = replace(lucky, outcomes=[each._replace(won=n < 87) for n, each in enumerate(lucky.outcomes)])
    assert misses_win_rate(lucky, 75)
    assert checked_games(level, Rating(30, lucky)).games > 100
