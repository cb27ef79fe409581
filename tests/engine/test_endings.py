"""When a game with no move left is lost, and when time may still save it."""

import pytest

from puzzlet.engine.clock import next_deadline
from tests.support import puzzle

ONE_MOVE = "rules: [{type: linked-move, range: [0, 2], start: [1], target: 2, directions: [down]}]\n"
COUNTDOWN = "vars: {left: 9}\nconnections: [{signal: tick, do: left -= 1}]\n"


@pytest.mark.parametrize(
    ("rest", "status"),
    [
        ("win: aligned\nlose: seconds >= 60", "lost"),
        ("win: aligned and seconds <= 60", "lost"),
        ("win: aligned and seconds >= 5", "lost"),
        ("score: moves\nlose: seconds >= 60", "lost"),
        (COUNTDOWN + "win: aligned\nlose: left <= 0", "lost"),
        ("vars: {health: 9}\nwin: health == 0\nlose: seconds >= 60", "lost"),
        ("win: not aligned and seconds >= 5", "playing"),
        (COUNTDOWN + "win: left == 0", "playing"),
        ("connections: [{signal: tick, do: reset()}]\nwin: aligned", "playing"),
    ],
)
def test_no_move_left_loses_unless_waiting_may_help(rest, status):
    game = puzzle(ONE_MOVE + rest).start()
    game.play("down A")
    assert game.status == status


def test_two_clocks_that_keep_level_are_followed_in_stretches():
    child = "{" + ONE_MOVE.strip() + "}"
    game = puzzle(f"children: {{a: {child}}}\nwin: seconds > a.seconds or seconds >= 2.5").start()
    assert 1 < next_deadline(game.world, 3_600_000) < 2500
    game.play("wait 9000")
    assert (game.status, game.facts["seconds"]) == ("won", 2.5)


def test_a_board_that_is_dealt_again_is_not_won_by_luck():
    level = puzzle("""
        vars: {wins: 0}
        children:
          wires:
            rules: [{type: rotate-connect, tiles: e ew w, sources: [B1], sinks: [A1, C1], fixed: [], scramble: true}]
            win: lit >= 1
        connections:
          - {signal: tick, do: wires.regenerate()}
          - {signal: wires.won, do: wins += 1}
        win: wins > 0
    """)
    game = level.start()
    game.play("wait 60000")
    assert (game.status, game.facts["wins"], game.world.nodes[1].deal.number) == ("playing", 0, 60)
