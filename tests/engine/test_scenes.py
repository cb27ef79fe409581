"""Children, signals, methods and the clock."""

import datetime

import pytest

import puzzlet
from puzzlet.engine.events import Said, Signalled
from tests.support import EXAMPLES, puzzle

PILLAR = "{rules: [{type: linked-move, start: [1]}], win: aligned}"


def pillars(text, start="[2, 2]"):
    return puzzle(f"rules: [{{type: linked-move, start: {start}}}]\n{text}").start()


def signals(events):
    return [event.node.spec.prefix + event.signal for event in events if isinstance(event, Signalled)]


def test_the_vault_opens_its_lock_only_once_the_power_is_on():
    game = puzzlet.load(EXAMPLES / "vault.yaml").start()
    with pytest.raises(puzzlet.IllegalMove, match="`lock` is disabled"):
        game.play("lock.up A")
    solution = puzzlet.solve(game.puzzle).moves
    events = game.play(", ".join(solution))
    assert [event.text for event in events if isinstance(event, Said)] == ["The lock hums."]
    assert (game.status, game.facts["moves"]) == ("won", game.facts["power.moves"] + game.facts["lock.moves"])
    with pytest.raises(puzzlet.IllegalMove, match="already won"):
        game.play("wait 1")


def test_signals_run_in_order_and_children_are_decided_before_parents():
    game = puzzle(f"children: {{a: {{children: {{b: {PILLAR}}}, win: b.won}}}}\nwin: a.won").start()
    assert signals(game.play("A.B.down a")) == [
        *["a.b.moved", "a.b.played", "a.played", "played"],
        *["a.b.won", "a.won", "won"],
    ]


def test_connections_run_in_file_order_and_see_their_arguments():
    game = pillars("""
vars: {n: 0}
connections:
  - {signal: moved, if: cell == "b", do: n += by}
  - {signal: moved, do: n = n * 10}
  - {signal: played, do: n += 1}
win: aligned""")
    game.play("down B")
    assert game.facts["n"] == -9


def test_win_is_tested_before_lose():
    game = pillars("win: aligned\nlose: moves >= 1\nstars: [moves <= 1, moves <= 0]", "[1]")
    game.play("down A")
    assert (game.status, game.facts["stars"]) == ("won", 2)


def test_a_game_with_no_legal_move_is_lost():
    game = pillars("connections: [{signal: moved, do: lock(cell)}]\nwin: aligned")
    game.play("down A")
    assert game.status == "playing"
    game.play("down B")
    assert game.status == "lost"


def test_a_wait_stops_at_the_limit_that_it_crosses():
    game = pillars("win: aligned\nlose: seconds >= 1.25")
    game.play("wait 60000")
    assert (game.status, game.facts["seconds"], game.facts["moves"]) == ("lost", 1.25, 0)


def test_a_condition_that_holds_only_for_a_moment_is_not_skipped():
    game = pillars("win: 2 <= seconds <= 2.001")
    game.play("wait 5000")
    assert (game.status, game.facts["seconds"]) == ("won", 2)


def test_a_disabled_nodes_clock_stands_still():
    game = puzzle(f"""
        children: {{a: {PILLAR}, b: {{<<: {PILLAR}, enabled: false}}}}
        vars: {{ticks: 0}}
        connections:
          - {{signal: tick, if: seconds == 2, do: b.enable()}}
          - {{signal: b.tick, do: ticks += 1}}
        win: b.won
    """).start()
    game.play("wait 5500")
    assert [game.facts[name] for name in ("seconds", "a.seconds", "b.seconds", "ticks")] == [5.5, 5.5, 3.5, 3]


def test_a_parent_may_reset_a_child_that_is_lost():
    game = puzzle(f"""
        children: {{a: {{<<: {PILLAR}, lose: moves >= 1}}}}
        vars: {{lives: 2}}
        connections: [{{signal: a.lost, do: [lives -= 1, a.reset()]}}]
        win: a.won
        lose: lives == 0
    """).start()
    game.play("a.up A")
    assert [game.facts[name] for name in ("lives", "a.at.A1", "a.moves", "moves", "lost")] == [
        1,
        1,
        0,
        1,
        False,
    ]
    game.play("a.up A")
    assert game.status == "lost"


def test_regenerate_takes_its_size_at_that_moment():
    game = puzzle("""
        vars: {stage: 0}
        grid: {type: line, size: 2 + stage}
        rules: [{type: linked-move, generate: {moves: 1 + stage}}]
        connections: [{signal: played, if: aligned, do: [stage += 1, regenerate()]}]
        win: stage == 3
    """).start()
    sizes = set()
    for move in puzzlet.solve(game.puzzle).moves:
        sizes.add(game.facts["pieces"])
        game.play(move)
    assert (sizes, game.status, game.facts["moves"]) == ({2, 3, 4}, "won", 1 + 2 + 3)


def test_random_is_seeded_and_has_both_ends():
    level = pillars(
        "vars: {n: 0}\nconnections: [{signal: started, do: 'n = random(1, 3)'}]\nwin: aligned"
    ).puzzle
    rolls = [level.start(seed).facts["n"] for seed in range(40)]
    assert set(rolls) == {1, 2, 3}
    assert rolls == [level.start(seed).facts["n"] for seed in range(40)]


def test_the_daily_seed_is_the_date():
    before = datetime.date.today()
    seed = pillars("seed: daily\nwin: aligned").seed
    assert before <= datetime.datetime.strptime(str(seed), "%Y%m%d").date() <= datetime.date.today()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("connections: [{signal: played, do: n = 1 / n}]\nwin: aligned", r"3:40: `1 / n` divides by zero"),
        ("score: 1 / (moves - 1)", r"3:8: .* divides by zero"),
        ("connections: [{signal: won, do: reset()}]\nwin: moves > 0", r"3:33: This never settles"),
    ],
)
def test_a_move_that_faults_is_located_and_changes_nothing(script, message):
    game = pillars("vars: {n: 0}\n" + script)
    before = game.world
    with pytest.raises(puzzlet.PuzzleError, match=message):
        game.play("down A")
    assert game.world is before and not game.history
