"""`check` fails what is proved out of reach, and warns of what no person can win."""

import json

import pytest

import puzzlet
from puzzlet.analysis.kit import Fault
from tests.support import puzzle, write

LOCK = "rules: [{type: linked-move, start: [2, -1], links: {A: {B: -1}}}]\nwin: aligned\n"
NET = "grid: {size: [4, 4]}\nrules: [{type: rotate-connect, generate: {unique: true}, sources: [B2]}]\n"
NET += "win: all_connected\n"
SWAPS = "grid: {size: [6, 6]}\nrules: [{type: match-cascade, input: swap}]\n"


def findings(text, **options):
    result = puzzlet.check(puzzle(text), seconds=60, **options)
    return [each.message for each in result.faults], [each.message for each in result.warnings]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            LOCK + "stars: [moves <= 2]",
            "cannot be earned. It needs a win in 2 moves, and 3 is proved shortest.",
        ),
        (LOCK + "vars: {goal: 3}\nstars: [moves < goal]", "It needs a win in 2 moves"),
        (LOCK + "stars: [at.A == 1]", "This star cannot be earned."),
        (LOCK + "score: 10 - moves\nstars: [score >= 8]", "This star cannot be earned."),
        (
            LOCK + "choices: {Mode: {Calm: {}, Keen: {stars: [moves <= 2]}}}",
            "cannot be earned (with Mode: Keen).",
        ),
        (NET + "stars: [moves < par]", "This star cannot be earned (with seed 0)."),
        (
            LOCK + "choices: {Size: {S: {}, L: {rules: [{type: linked-move, start: [2, -2, 2]}]}}, "
            "Mode: {Easy: {}, Hard: {lose: moves >= 3}}}",
            "cannot be won (with Size: L, Mode: Hard).",
        ),
        (LOCK + "teach: [{say: Hello, move: up Q}]", "`teach` has `up Q`, which is refused."),
        (
            LOCK + "lose: moves >= 3\nteach: [{move: up B}]",
            "After the moves of `teach`, the level cannot be won.",
        ),
        (SWAPS + "win: combos > 0\nteach: [{move: swap A1 B1}]", "Give the level a fixed `seed`."),
    ],
)
def test_what_is_proved_out_of_reach_fails(text, message):
    [fault], _ = findings(text)
    assert message in fault


@pytest.mark.parametrize(
    "text",
    [
        LOCK + "stars: [moves <= 3, moves == 5]",
        LOCK + "vars: {bonus: 0}\nconnections: [{signal: won, do: bonus = 9}]\nstars: [bonus > 5]",
        LOCK + "teach: [{say: Hello}, {move: down A}]\naim: {par: [3, 4], unique: true, difficulty: easy}",
        NET + "lose: moves >= par + 1\nstars: [moves <= par]",
        NET + "lose: moves >= 40 or seconds >= 120",
    ],
)
def test_what_is_within_reach_has_no_findings(text):
    assert findings(text) == ([], [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NET + "lose: moves >= 19", "Some deals come near the limit of 19 moves"),
        (NET + "stars: [moves <= 15]", "This star cannot be earned on"),
        (NET + "lose: seconds >= 2", "Only inhuman speed can win this level"),
        (NET + "stars: [seconds <= 1]", "Only inhuman speed can earn this star"),
        (SWAPS + "win: points >= 900\nlose: seconds >= 1", "Only inhuman speed can win this level"),
        (SWAPS + "seed: 2\nwin: combos >= 26\nlose: moves >= 7", "Only foresight or luck can win this level"),
        (
            "rules: [{type: slice-stack, speed: 30, tolerance: 0.01}]\nwin: height >= 15",
            "Only inhuman timing",
        ),
        (LOCK.replace("aligned", "aligned or seconds >= 5"), "This level is won by waiting"),
        (LOCK + "aim: {par: [5, 9]}", "It aims at a par of 5 to 9, but the shortest win takes 3."),
        (LOCK + "aim: {unique: false}", "It aims at several solutions, but it has only one."),
        (LOCK + "aim: {difficulty: hard}", "It aims at `hard`, but is `easy`."),
        (LOCK + "aim: {win_rate: 40}", "It aims at a win rate of 40%, but the `player` bot wins 100%"),
    ],
)
def test_warnings(text, message):
    faults, warnings = findings(text)
    assert faults == [] and any(message in each for each in warnings), warnings


def game_with(folder, *unlocks):
    chapters = [{"levels": ["0.yaml"]}]
    chapters += [{"levels": [f"{n}.yaml"], "unlock": unlock} for n, unlock in enumerate(unlocks, 1)]
    levels = {f"{n}.yaml": LOCK + "stars: [moves <= 4, moves <= 3]" for n in range(len(chapters))}
    return write(folder / "game", {"game.yaml": json.dumps({"chapters": chapters}), **levels})


@pytest.mark.parametrize(
    ("unlocks", "message"),
    [
        (["stars >= 50"], "never opens: the chapters that can be opened give at most 3 stars."),
        (["stars >= 4", "stars >= 4"], "give at most 3 stars"),
        (["6 / stars <= 2"], "divides by zero when `stars` is 0."),
        ([5], "Did you mean `stars >= 5`?"),
        (["stars >= 6", "stars >= 3"], ""),
    ],
)
def test_a_chapter_must_open(command, tmp_path, unlocks, message):
    result = command("check", game_with(tmp_path, *unlocks), "--jobs", 1)
    assert result.status == bool(message) and message in result.err
    assert ("game.yaml:1:" in result.err) == bool(message)


def test_the_games_that_come_with_a_game_are_checked(command, tmp_path):
    game_with(game_with(tmp_path) / "games", "stars >= 9")
    result = command("check", "game", "--jobs", 1)
    assert result.status == 1 and "ok    games/game/1.yaml" in result.out and "never opens" in result.err


def test_only_strict_lets_a_warning_fail(command, tmp_path):
    write(tmp_path, {"a.yaml": LOCK + "aim: {par: 9}"})
    mild, strict = command("check", "a.yaml", "--json"), command("check", "a.yaml", "--strict")
    assert (mild.status, strict.status) == (0, 1) and strict.out.startswith("FAIL")
    assert json.loads(mild.out)["warnings"] == ["It aims at a par of 9, but the shortest win takes 3."]
    assert "a.yaml:3:6: Warning: It aims" in mild.err


def test_a_components_warnings_and_what_no_level_uses(command, tmp_path, monkeypatch):
    rule = puzzle(LOCK).spec.board.rules[0]
    solver = rule.extra(rule.solver)
    monkeypatch.setattr(solver, "warnings", lambda self, problem: ["Odd."] * (problem.fact("at.A") == 1))
    monkeypatch.setattr(
        solver,
        "usage",
        lambda self, problem: {Fault(f"No {n}."): problem.fact("at.A") == n for n in (1, 2, 3)},
    )
    write(tmp_path / "game", {"a.yaml": LOCK, "b.yaml": LOCK.replace("[2,", "[1,")})
    lines = command("check", "game", "--json", "--jobs", 1).out.splitlines()
    assert [json.loads(line)["warnings"] for line in lines] == [[], ["Odd."], ["No 3."]]


def test_generate_writes_only_levels_that_are_won_and_meet_the_aim(command, tmp_path):
    write(tmp_path, {"tight.yaml": NET + "lose: moves >= 13", "aimed.yaml": NET + "aim: {par: 17}"})
    assert (
        command("generate", "tight.yaml", "-o", "tight", "--count", 4, "--solvable", "--jobs", 1).status == 0
    )
    assert command("generate", "aimed.yaml", "-o", "aimed", "--count", 2, "--jobs", 1).status == 0
    tight, aimed = (
        [puzzlet.check(each).par for each in (tmp_path / name).iterdir()] for name in ("tight", "aimed")
    )
    assert (len(tight), aimed) == (4, [17, 17]) and max(tight) <= 13
    write(tmp_path, {"never.yaml": NET + "lose: moves >= 1"})
    result = command("generate", "never.yaml", "-o", "never", "--solvable", "--jobs", 1)
    assert (
        result.status == 1
        and "With seed 0: It cannot be won." in result.err
        and not (tmp_path / "never").exists()
    )
