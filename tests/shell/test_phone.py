"""Every bundled level on a phone: what a finger presses is about as wide as it is, and words are 14 points high."""

import math
from functools import partial

import pytest

from puzzlet.stage.kit import Painter
from puzzlet.stage.platform.key import ESCAPE
from puzzlet_rules.linked_move.view import LinkedView
from tests.shipping import probe
from tests.support import CONTENT
from tests.support.stage import fingers_on
from tests.support.window import wait_for

pytestmark = pytest.mark.window

FINGER, LETTERS = 44, 14
PLAYED_WHOLE = 0.9 * FINGER
"""Nine fingers are wider than the screen, and a board that is so nearly large enough is not zoomed."""
RIM = [(math.cos(step * math.pi / 8), math.sin(step * math.pi / 8)) for step in range(16)]
NEARBY = sorted(((x, y) for x in range(-30, 31) for y in range(-30, 31)), key=lambda at: math.hypot(*at))


def holds_disc(hit, near, width):
    """Whether some disc near a point of the screen is all one target, which `hit` names."""
    wanted, radius = hit(*near), width / 2 - 0.5
    centres = ((near[0] + x, near[1] + y) for x, y in NEARBY)
    return any(all(hit(x + dx * radius, y + dy * radius) == wanted for dx, dy in RIM) for x, y in centres)


def small_targets(board):
    """By what a press at each point would do, and not by what the view says of itself."""
    view, camera = board.view, board.view.camera
    if isinstance(view, LinkedView):
        places, under = [view.skin.control(cell, 1) for cell in view.grid.cells], view.skin.cell_at
    elif getattr(view, "bar", None) and view.bar.buttons:
        places, under = [button.at for button in view.bar.buttons], view.bar.button_at
    else:
        one_of_each_shape = {view.grid.shape_of[cell]: cell for cell in view.grid.cells}
        places, under = map(view.cells.centre, one_of_each_shape.values()), view.cells.at
    width = PLAYED_WHOLE if camera.zoom == 1 else FINGER
    is_large = partial(holds_disc, lambda x, y: under(*camera.to_board(x, y)), width=width)
    return [place for place in places if not is_large(camera.to_screen(*place))]


def small_words(layers, scale, monkeypatch):
    written = {}

    def note(grow, text, at, size, *rest, **more):
        written[size * grow * scale] = text

    for picture, grow in {(sprite.picture, sprite.grow) for layer in layers for sprite in layer._sprites}:
        with monkeypatch.context() as patch:
            patch.setattr(Painter, "text", staticmethod(partial(note, grow)))
            picture._paint(Painter(picture.size, (4, 4)))
    return [f"{text} at {size:.1f}" for size, text in written.items() if round(size) < LETTERS]


def brought_to_hand(player):
    """Each board that is on show, after the taps that give it the focus and zoom in on it."""
    scene = player.shell.screen.board
    fingers = fingers_on(scene)
    for board in scene.boards.values():
        if board.view.fills or not board.active:
            continue
        for _ in range(2):
            fingers.down(1, board.rect.x, board.rect.y)
            fingers.move(1, board.rect.x + 11, board.rect.y)
            fingers.up(1, cancelled=True)
            scene.animate(1)
        yield board
        scene.on_key_press(ESCAPE, 0)


@pytest.mark.parametrize("size", [(390, 844), (844, 390)], ids=["upright", "sideways"])
def test_every_board_of_every_level_suits_a_finger(start, monkeypatch, size):
    player, found, boards = start(CONTENT, size=size), {}, 0
    player.shell.notices.add = lambda *_: None
    for level in probe.levels(player.shell):
        probe.open_level(player.shell, *level)
        wait_for(lambda: probe.reach_board(player.shell))
        scene = player.shell.screen.board
        found[*level, "parts"] = small_words([host.view.layer for host in scene.parts.placed], 1, monkeypatch)
        for board in brought_to_hand(player):
            boards += 1
            found[*level, board.node.name] = small_targets(board)
            if size[0] < size[1]:
                board.view.load_notes(" ".join(map(board.view.grid.name, board.view.grid.cells)))
                found[*level, board.node.name, "words"] = small_words(
                    board.view.layers, board.view.camera.scale, monkeypatch
                )
    assert boards > 140
    assert {where: small for where, small in found.items() if small} == {}
