"""Wires, played in a real window through the X server."""

import pytest

import puzzlet
from tests.shell.driving import Player
from tests.support import EXAMPLES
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
