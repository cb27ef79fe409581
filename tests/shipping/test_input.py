"""Keys, the wheel and several fingers, as a real browser sends them."""

import pytest

from tests.shipping.browser import PHONE

LEVEL = "wires/06-walled-garden.yaml"
VIEW = "shell.screen.board.boards[''].view"


def at_wires(visitor, bundled):
    """Returns the name of a tile that can be turned, and its place."""
    visitor.visit(bundled)
    visitor.open("", LEVEL)
    visitor.stop_clock()
    cell = visitor.python("str(next(iter(shell.screen.board.game.world.moves()))).split()[-1]")
    return cell, visitor.ask("gesture", f"cw {cell}")[0][0]


def test_keys_and_the_wheel(visitors, bundled):
    visitor = visitors()
    cell, place = at_wires(visitor, bundled)
    visitor.drag([place], secondary=True)
    visitor.page.keyboard.press("Space")
    assert visitor.state["moves"] == [f"ccw {cell}", f"cw {cell}"]

    visitor.page.keyboard.press("Control+z")
    russian_z = {"type": "keyDown", "key": "я", "code": "KeyZ"}
    visitor.devtools.send("Input.dispatchKeyEvent", russian_z)
    visitor.page.keyboard.press("Control+y")
    assert visitor.state["moves"] == [f"ccw {cell}"]

    visitor.page.mouse.wheel(0, -100)
    visitor.until(lambda _: visitor.python(f"{VIEW}.camera.zoom") == pytest.approx(1.25))


def test_fingers_pinch_hold_and_lock(visitors, bundled):
    visitor = visitors(PHONE)
    cell, (x, y) = at_wires(visitor, bundled)

    def touch(kind, *fingers):
        points = [{"id": index, "x": x, "y": y} for index, (x, y) in enumerate(fingers)]
        visitor.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    visitor.drag([(x, y)], secondary=True)
    on_panel = 195, 20
    touch("touchStart", on_panel)
    touch("touchStart", on_panel, (x, y))
    touch("touchEnd")
    assert visitor.python(f"len({VIEW}.notes.pinned)") == 1

    touch("touchStart", (165, 450), (225, 450))
    for spread in 40, 50, 60:
        touch("touchMove", (195 - spread, 450), (195 + spread, 450))
    touch("touchEnd")
    assert visitor.state["moves"] == [f"ccw {cell}"]
    assert visitor.python(f"{VIEW}.camera.zoom") == pytest.approx(2, rel=0.02)
