"""Wires, played in a real window through the X server."""

import pytest

import puzzlet
from tests.shell.driving import Player
from tests.support import CONTENT, EXAMPLES
from tests.support.window import wait_for

pytestmark = pytest.mark.window


@pytest.fixture
def player(desktop):
    player = Player(EXAMPLES / "wires-classic.yaml", seed=4)
    desktop.show(player.window)
    yield player
    player.close()
    player.window.set_visible(False)


def test_the_classic_is_won_with_both_buttons(player, desktop):
    moves = puzzlet.solve(player.game.puzzle, seed=4, seconds=60).moves
    assert {move.split()[0] for move in moves} == {"cw", "ccw"}
    for move in moves:
        (point,), secondary = player.gesture(move)
        desktop.click(*point, button=3 if secondary else 1)
    wait_for(
        lambda: player.window.dispatch_events() or player.frame(0.01) is None or player.game.status == "won"
    )
    assert player.moves == moves
    player.finish()
    assert {"turn", "power", "win"} <= set(player.heard)


def test_ctrl_and_shift_reach_the_board(player, desktop):
    view = player.shell.screen.board.boards[""].view
    (first,), (last,) = (player.gesture(f"cw {cell}")[0] for cell in ("B2", "D2"))
    for key, points in ("ctrl", [first, last]), ("shift", [(first[0] + 30, first[1])]):
        desktop.xdotool("keydown", key)
        desktop.drag(points)
        desktop.xdotool("keyup", key)
    wait_for(lambda: player.window.dispatch_events() or view.notes.marks)
    assert (view.save_notes(), player.moves) == ("B2 C2 D2 B2-2", [])


def test_locks_and_marks_are_there_on_coming_back(window):
    level, notes = CONTENT / "wires" / "04-no-loose-ends.yaml", []
    for keys in ["right", "space", "l", "key_2"], []:
        player = Player(level)
        player.keys(*keys)
        player.frame()
        notes.append(player.shell.screen.board.notes)
        player.close()
    assert notes == [{"": "A1 A1-2"}] * 2
