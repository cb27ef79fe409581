import pytest

import puzzlet
from puzzlet.plugin import Fact, Message
from puzzlet.stage.shell.hud_model import Counter, Goal, HudModel
from puzzlet_rules.linked_move.rule import LinkedMove
from tests.support import EXAMPLES

BOARD = """\
grid: {type: line, size: 2}
rules: [{type: linked-move, start: [-1, -2], links: {}}]
vars: {dragon_health: 30, awake: false, mood: calm, slips: 0}
connections: [{signal: played, do: dragon_health -= 10}]
"""


def model(keys, moves="", ahead=0):
    game = puzzlet.loads(BOARD + keys).start()
    first = game.world
    if moves:
        game.play(moves)
    return HudModel(game.world, first, ahead)


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("aligned", "Line up every piece"),
        ("aligned == true", "Line up every piece"),
        ("not aligned", "Do not line up every piece"),
        ("moves <= 7", "In 7 moves or fewer"),
        ("moves < 2", "In one move"),
        ("not moves > 7", "In 7 moves or fewer"),
        ("moves <= pieces * 4", "In 8 moves or fewer"),
        ("30 >= seconds", "Within 30 seconds"),
        ("seconds >= 60", "Last 60 seconds"),
        ("dragon_health > 9", "Keep dragon health at 10 or more"),
        ("slips == 0", "No slips"),
        ("dragon_health == 0", "Get dragon health down to 0"),
        ("not slips", "No slips"),
        ("dragon_health <= 1500", "Keep dragon health to 1,500 or less"),
        ("on_target == pieces", "Get pieces in place to exactly 2"),
        ('mood == "glad"', "Mood: glad"),
        ("aligned or moves <= 3", "Line up every piece, or in 3 moves or fewer"),
        ("min(jams, distance) >= 2.5", "Get the least of jams, steps away to 2.5"),
        ("(jams + 1) * 2 < distance", "Keep (Jams + 1) × 2 under steps away"),
    ],
)
def test_conditions_are_put_in_plain_words(condition, words):
    assert model(f"win: aligned\nstars:\n  - {condition}").stars[0].text == words


def test_each_term_of_win_is_a_goal_with_its_progress():
    assert model("win: aligned and dragon_health <= 0 and moves >= 1", "up A").goals == [
        Goal("Line up every piece", False, "1 / 2", 0.5, 1, ("aligned", "on_target")),
        Goal("Get dragon health down to 0", False, "20", pytest.approx(1 / 3), 20, ("dragon_health",)),
        Goal("Get moves to 1", True, "1 / 1", 1, 0, ("moves",)),
    ]


def test_designers_word_goals_and_labels_themselves():
    shown = model(
        "win: aligned and jams < 9\ngoals: [Open it, Be gentle]\nlabels: {moves: Pulls}\nshow: [mood, awake]"
    )
    assert [goal.text for goal in shown.goals] == ["Open it", "Be gentle"]
    assert shown.counters == [Counter("Pulls", "0"), Counter("Mood", "calm"), Counter("Awake", "No")]


def test_limits_show_what_is_left():
    shown = model(
        "win: aligned\nlose: moves > 3 or seconds >= 90 or dragon_health <= 0 or jams >= 2",
        "up A, wait 9000",
        500,
    )
    assert [(each.label, each.value) for each in shown.counters] == [
        ("Moves left", "3"),
        ("Time left", "1:21"),
        ("Dragon health", "20"),
        ("Jams", "0 / 2"),
    ]
    assert shown.counters[0].left == 0.75
    assert shown.shows_time


@pytest.mark.parametrize(
    ("lose", "moves", "why"),
    [
        ("moves >= 1", "up A", "Out of moves."),
        ("moves >= 9 or seconds >= 2", "wait 2500", "Out of time."),
        ("dragon_health <= 20", "up A", "Dragon health: 20"),
    ],
)
def test_a_loss_is_explained(lose, moves, why):
    assert model(f"win: aligned\nlose: {lose}", moves).why_lost() == why


def test_a_star_that_divides_by_zero_at_first_is_just_not_met():
    assert not model("win: aligned\nstars: [on_target / moves > 0]").stars[0].met


def test_a_scene_shows_the_goals_of_the_boards_that_are_in_play():
    game = puzzlet.load(EXAMPLES / "vault.yaml").start()
    texts = [goal.text for goal in HudModel(game.world, game.world).goals]
    assert any(text.endswith("· Light every lamp") for text in texts)
    assert not any("Line up" in text for text in texts)
    assert texts[0].endswith("· Light every lamp"), "the board that can be played comes first"


def test_a_worded_goal_for_an_exact_number_shows_only_whether_it_is_met():
    shown = model("win: at.A == 0 and at.B == 2 and on_target >= 2\ngoals: [First, Second, Both]", "up A")
    wanted = [("First", True, "", None), ("Second", False, "", None), ("Both", False, "1 / 2", 0.5)]
    assert [goal[:4] for goal in shown.goals] == wanted
    assert shown.goals[1].left is None


def test_a_component_words_the_goals_on_its_facts(monkeypatch):
    words = {"to_reach": Message("Walk {amount} {unit}", unit=Message("steps")), "to_empty": "Come home"}
    monkeypatch.setitem(LinkedMove.fact_info, "distance", Fact(int, "Steps away", **words))
    goals = model("win: distance > 3 and distance == 0 and distance >= 1").goals
    assert [goal.text for goal in goals] == ["Walk 4 steps", "Come home", "Walk 1 step"]


def test_the_panel_repeats_neither_a_bar_nor_the_moves():
    keys = "parts: {life: {type: bar, value: dragon_health}}\nstars: [moves <= 3]\n"
    shown = model(keys + "win: aligned\nlose: dragon_health <= 0 or moves >= 5", "up A")
    assert [(each.label, each.value) for each in shown.counters] == [("Moves left", "4")]
    assert shown.stars[0].tally == "1 used"
