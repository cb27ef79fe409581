"""A verdict is never wrong, whatever goal, limits and scripts are laid over a component."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlet
from puzzlet.analysis.hints import hint
from puzzlet.analysis.kit import Answer
from puzzlet.engine.step import step
from tests.support import EXAMPLES, puzzle

LOCK = "rules: [{type: linked-move, start: [2, -1], links: {A: {B: -1}}}]\n"


@pytest.mark.parametrize(("name", "par"), [("vault", 7), ("geared-wires", 4)])
def test_the_shortest_win_of_a_scene(name, par):
    solution = puzzlet.solve(puzzlet.load(EXAMPLES / f"{name}.yaml"), seconds=120)
    assert (solution.verdict, solution.par, solution.optimal) == ("solvable", par, True)


def shortest_by_brute_force(world, most):
    """Every line of play, with no position ever taken for another."""
    worlds = [world]
    for length in range(most + 1):
        if any(each.status == "won" for each in worlds):
            return length
        worlds = [step(each, move)[0] for each in worlds if length < most for move in each.moves()]
    return None


BOARDS = [
    "{type: linked-move, start: [1, -1], range: [-1, 1], links: {A: {B: 1}}}",
    "{type: linked-move, start: [1, 0], range: [0, 2], limit: wrap, links: {A: {B: 1}}}",
    "{type: linked-move, start: [1, 1], range: [0, 1], limit: jam, links: {B: {A: -1}}}",
    "{type: rotate-connect, tiles: e ns ns w, sources: [A1], sinks: [D1], directions: [cw]}",
]
WINS = ["DONE", "DONE and moves >= 4", "DONE and moves % 2", "DONE or n == 2", "DONE and n < 2", "score == 2"]
LOSSES = ["false", "moves >= 2", "moves == 3", "moves > 1 and not DONE", "n >= 2", "seconds >= 9"]
SCRIPTS = ["say('hi')", "n += 1", "n = 1 - n", "lock('B1')", "reset()"]


@settings(max_examples=250)
@given(*map(st.sampled_from, [BOARDS, WINS, LOSSES, [None, *SCRIPTS], ["true", "moves == 1", "moves == 2"]]))
def test_a_verdict_agrees_with_brute_force(board, win, lose, script, when):
    text = f"rules: [{board}]\nvars: {{n: 0}}\nscore: DONE + 1\nwin: {win}\nlose: {lose} or moves >= 5\n"
    text += f"connections:\n- signal: played\n  if: {when}\n  do: {script}" if script else ""
    level = puzzle(text.replace("DONE", "aligned" if "linked" in board else "all_lit"))
    shortest = shortest_by_brute_force(level.start().world, 5)
    solution = puzzlet.solve(level, seconds=120)
    assert (solution.verdict, solution.par) == ("unsolvable" if shortest is None else "solvable", shortest)


def test_a_solvers_moves_are_not_believed_until_they_are_replayed(monkeypatch):
    level = puzzle(LOCK + "win: aligned")
    rule = level.spec.board.rules[0]
    lie = Answer("solvable", ["up A"], optimal=True)
    monkeypatch.setattr(rule.extra(rule.solver), "solve", lambda self, problem: lie)
    assert puzzlet.solve(level).par == 3


def test_a_solvers_proof_is_not_believed_where_a_script_has_a_part(monkeypatch):
    level = puzzle(LOCK + "vars: {n: 0}\nconnections: [{signal: moved, do: n += 1}]\nwin: aligned or n > 2")
    rule = level.spec.board.rules[0]
    monkeypatch.setattr(rule.extra(rule.solver), "solve", lambda self, problem: Answer("unsolvable"))
    assert puzzlet.solve(level).verdict == "solvable"


def test_out_of_time_is_unknown():
    level = puzzle("""
        grid: {type: square, size: [6, 6]}
        rules: [{type: linked-move, start: 1, links: neighbours}]
        win: distance > 999
    """)
    solution = puzzlet.solve(level, seconds=0.05)
    assert (solution.verdict, solution.moves, solution.optimal) == ("unknown", [], None)
    assert "unknown whether" in puzzlet.check(level, seconds=0.05).faults[0].message


def test_a_recorded_win_is_graded_even_with_no_time_to_search():
    level = puzzle(
        f"children: {{a: {{{LOCK.strip()}}}}}\nwin: a.aligned\nsolution: a.down A, a.down A, a.down B"
    )
    solution = puzzlet.solve(level, seconds=0)
    assert (solution.verdict, solution.optimal, solution.difficulty) == ("solvable", None, "easy")


def test_a_win_that_needs_waiting_is_found():
    solution = puzzlet.solve(puzzle(LOCK + "win: aligned and seconds >= 3"), seconds=60)
    assert solution.verdict == "solvable" and "wait 3000" in solution.moves


def test_hints_lead_to_a_win_and_say_when_it_is_out_of_reach():
    level = puzzle(LOCK + "win: aligned\nlose: moves >= 3")
    game = level.start()
    for _ in range(3):
        game.play(*hint(level, game.record(), 60).moves)
    assert game.status == "won"
    game.restart()
    game.play("up B")
    assert hint(level, game.record(), 60)[:2] == ("unsolvable", [])


def test_hints_keep_an_endless_game_going():
    level = puzzle("""
        vars: {cleared: 0}
        children:
          lock: {grid: {type: line, size: 4}, rules: [{type: linked-move, generate: {moves: 3}}], win: aligned}
        connections: [{signal: lock.won, do: [cleared += 1, lock.regenerate()]}]
        score: cleared
    """)
    game = level.start()
    for _ in range(9):
        game.play(*hint(level, game.record(), 60).moves)
    assert game.facts["score"] == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LOCK + "win: moves == 0", "`win` holds at the start"),
        (LOCK + "win: aligned\nlose: moves >= 2", "It takes at least 3 moves, and the limit allows 2"),
        (LOCK + "win: aligned\nsolution: down A", "The `solution` does not win"),
        (LOCK + "win: aligned\nsolution: down A, up Q", "`up Q`, which is refused"),
        (LOCK + "win: aligned\nvariants: [{}, {lose: moves >= 1}]", "cannot be won (with seed"),
        (LOCK + "win: aligned\nchoices: {Mode: {Calm: {}, Harsh: {lose: moves >= 1}}}", "(with Mode: Harsh)"),
        ("rules: [{type: linked-move, generate: {moves: 2}}]\ngrid: {type: line, size: 3}\nwin: aligned\n"
         "solution: up A", "needs a fixed `seed`"),
    ],
)  # fmt: skip
def test_check_fails(text, message):
    assert message in puzzlet.check(puzzle(text), seconds=60).faults[0].message


def test_check_tries_many_seeds_only_where_there_is_chance():
    assert puzzlet.check(puzzle(LOCK + "win: aligned")).seeds == 1
    result = puzzlet.check(str(EXAMPLES / "pillars-classic.yaml"), seconds=60)
    assert (result.passed, result.seeds, result.optimal) == (True, 20, True) and 4 <= result.par <= 6


def test_a_goal_of_exactly_so_many_moves_is_proved_out_of_reach():
    solution = puzzlet.solve(puzzle(LOCK + "win: aligned and moves == 2"), seconds=120)
    assert solution.verdict == "unsolvable"
    assert puzzlet.solve(puzzle(LOCK + "win: aligned and moves == 5"), seconds=120).par == 5


def test_a_win_that_there_is_no_time_to_replay_is_unknown_unless_it_is_recorded(monkeypatch):
    monkeypatch.setattr("puzzlet.analysis.verdicts._OVERTIME", -120)
    solution = puzzlet.solve(puzzle(LOCK + "win: aligned"), seconds=120)
    assert (solution.verdict, solution.moves) == ("unknown", [])
    assert solution.reason == "The time ran out while a line of 3 moves was being replayed."
    assert puzzlet.solve(puzzle(LOCK + "win: aligned\nsolution: down A, down A, down B")).par == 3
