import pytest

import puzzlet
from puzzlet.analysis.bots import Bot
from puzzlet.analysis.kit import Outcome
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.plugin import Chance
from tests.support import EXAMPLES, puzzle

# From 1, half of all walks step down to the target at once.
COIN = "rules: [{type: linked-move, start: [1], range: [-9, 9]}]\nwin: aligned\nlose: moves >= 1"


def test_the_win_rate_of_a_coin_toss():
    report = puzzlet.playtest(puzzle(COIN), games=600, bot="random", jobs=1)
    assert report.interval[0] < 0.5 < report.interval[1] < 0.6
    assert (report.games, report.moves) == (600, 600)
    assert puzzlet.playtest(puzzle(COIN), games=20, bot="expert").wins == 20


def test_the_interval_is_wilsons():
    report = Playtest("", "random", [Outcome(True, 1)] * 8 + [Outcome(False, 1)] * 2, 0, 9, None)
    assert report.interval == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_the_suggested_limit_gives_the_wanted_rate_even_beyond_the_files_own():
    limit = puzzlet.playtest(puzzle(COIN), games=300, bot="random", wanted_rate=0.7, jobs=1).move_limit
    rates = [
        puzzlet.playtest(puzzle(COIN[:-1] + str(moves)), games=300, bot="random", jobs=1).win_rate
        for moves in (limit - 1, limit)
    ]
    assert rates[0] < 0.7 <= rates[1]


@pytest.mark.parametrize("skill", ["random", "greedy", "expert"])
def test_a_bots_choice_does_not_depend_on_coming_refills(skill):
    world = puzzlet.load(EXAMPLES / "swap.yaml").start().world
    choices = [Bot(world, skill, Chance(1)).choose(world.reseeded(future)) for future in range(3)]
    assert choices[0] and choices == choices[:1] * 3


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_a_bot_with_a_longer_plan_still_stops_at_the_most_moves(bot):
    level = puzzle("rules: [{type: linked-move, start: [2, 2, 2]}]\nwin: aligned\nlose: seconds > 9")
    report = puzzlet.playtest(level, games=3, bot=bot, most_moves=4, jobs=1)
    assert (report.wins, report.moves, report.given_up) == (0, 12, 3)


@pytest.mark.parametrize(
    ("rule", "count"),
    [
        ("{type: linked-move, start: [1, -1]}", "on_target"),
        ("{type: rotate-connect, tiles: e ns w, sources: [A1], sinks: [C1]}", "lit"),
        ("{type: match-cascade, input: swap, pieces: R R B R, refill: none}", "combos"),
        ("{type: slice-stack}", "height"),
    ],
)
def test_a_division_that_an_earlier_term_guards_is_no_fault(rule, count):
    level = puzzle(f"rules: [{rule}]\nwin: {count} > 0 and moves / {count} > 0")
    assert puzzlet.solve(level, seconds=120).par == 1
    assert puzzlet.playtest(level, games=2, bot="greedy", jobs=1).wins == 2


def test_a_board_that_is_dealt_again_for_ever_does_not_hide_the_other():
    level = puzzle("""
        children:
          toy: {rules: [{type: linked-move, start: [1]}], win: aligned}
          lock: {rules: [{type: linked-move, start: [2, 2, 2, 2, 2, 2, 2, 2]}], win: aligned}
        vars: {rounds: 0}
        connections: [{signal: toy.won, do: [rounds += 1, toy.regenerate()]}]
        win: lock.won and rounds >= 1
    """)
    assert puzzlet.solve(level, seconds=120, proving=0).par == 17
    assert puzzlet.playtest(level, games=2, bot="greedy", jobs=1).wins == 2
