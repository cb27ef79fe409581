import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from tests.slice_stack.test_rule import stack, state
from tests.support import CONTENT

LEVELS = sorted((CONTENT / "stack").glob("*.yaml"))


def test_the_window_of_a_combo_is_the_time_within_the_tolerance():
    solution = puzzlet.solve(stack("speed: 2, tolerance: 0.1", "win: combo >= 3"))
    assert solution.moves == ["wait 2000", "drop"] * 3
    assert solution.details == {"window_ms": 101, "early_ms": 50, "late_ms": 50}
    assert solution.optimal


@pytest.mark.parametrize(
    "goal",
    [
        "win: abs(length - 1.7) < 0.05 and abs(width - 0.6) < 0.05",
        "win: height >= 6 and perfects == 2",
        "win: length * width < 1 and height == 3",
        "win: height >= 5\nlose: seconds >= 9",
        "win: height >= 3 and seconds >= 100",
        "win: missed and height == 2",
        "vars: {n: 0}\nconnections: [{signal: placed, if: offset > 0.5, do: n += 1}]\nwin: n >= 2",
    ],
)
def test_goals_that_snapping_does_not_reach_are_solved(goal):
    level = stack("speed: 2", goal)
    game = level.start()
    game.play(", ".join(puzzlet.solve(level, seconds=60).moves))
    assert game.status == "won"


@pytest.mark.parametrize(
    ("settings", "goal", "reason"),
    [
        ("speed: 2", "win: length > 3", "`length` is at most 3"),
        ("axes: [x]", "win: width < 2", "`width` stays 3"),
        ("speed: 2", "win: height >= 9\nlose: moves >= 5", "`moves >= 5` ends the game first"),
        ("speed: 2", "win: height >= 20\nlose: seconds >= 10", "`seconds >= 10` ends the game first"),
        ("speed: 2", "win: perfects > height and height < 4", "No timing"),
    ],
)
def test_an_impossible_goal_is_proved_so_with_a_reason(settings, goal, reason):
    solution = puzzlet.solve(stack(settings, goal), seconds=60)
    assert solution.verdict == "unsolvable"
    assert reason in solution.reason


@given(
    st.sampled_from(["speed: 2", "axes: [x]", "speed: 1 + height", "speed: 3, grow: {after: 1, by: 0.4}"]),
    st.integers(0, 10**6),
)
def test_a_goal_that_some_game_reaches_is_never_called_impossible(settings, seed):
    chance, game = random.Random(seed), stack(settings).start()
    for _ in range(chance.randint(1, 6)):
        offset = chance.choice([0, -0.09, chance.uniform(-1.2, 0.4)])
        if game.status == "playing":
            game.play(f"wait {round((4 + offset) / state(game).speed * 1000)}, drop")
    facts = game.facts
    names = chance.sample(["length", "width", "combo", "best_combo", "perfects"], 3)
    terms = [f"{name} {chance.choice(['>=', '<=', '=='])} {facts[name]}" for name in names]
    win = " and ".join([f"moves == {facts['moves']}", *terms])
    level = stack(settings, f"win: {win}\nlose: seconds > {facts['seconds']} or moves > {facts['moves']}")
    assert puzzlet.solve(level, seconds=0.15).verdict != "unsolvable"


@pytest.mark.parametrize("path", LEVELS[:-1], ids=lambda path: path.stem)
def test_every_star_of_a_level_can_be_earned(path, tmp_path):
    level = puzzlet.load(path)
    spec = level.scene(0).root.spec
    win = " and ".join(f"({each})" for each in [spec.win, *spec.stars])
    (tmp_path / "stars.yaml").write_text(f"extends: {path}\ngoals: null\nwin: {win}")
    game = level.start()
    game.play(", ".join(puzzlet.solve(puzzlet.load(tmp_path / "stars.yaml"), seconds=60).moves))
    assert game.facts["stars"] == 3


def test_where_a_snap_loses_the_plan_keeps_clear_of_it():
    level = stack("speed: 2.8, tolerance: 0.08", "win: height >= 12\nlose: perfects > 0")
    assert puzzlet.solve(level).details["window_ms"] < 200
    assert puzzlet.playtest(level, games=20, bot="expert").wins >= 15
