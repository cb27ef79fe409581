"""`puzzlet play` as a process of its own, with a real mouse and keyboard."""

import json
import os
import subprocess
import sys

import pytest

from puzzlet.definition.theme import load_theme
from puzzlet.folders import user_folder
from tests.shell.games import GAME, LEVEL, level
from tests.support import write
from tests.support.window import wait_for


def refusal(path, **environment):
    command = [sys.executable, "-m", "puzzlet_tools.cli", "play", str(path)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=90)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def saves(kind):
    try:
        return [
            json.loads(path.read_text()) for path in user_folder("data").glob(f"progress/*/*.{kind}.json")
        ]
    except FileNotFoundError:
        return []


def saved_moves():
    return [
        [move for move in each["record"]["moves"] if not move.startswith("wait")] for each in saves("game")
    ]


def board_is_up(desktop):
    picture = desktop.screenshot()
    return len(picture.crop((400, 0, *picture.size)).getcolors(1 << 20)) > 50


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so(tmp_path):
    assert "There is no display" in refusal(level(tmp_path), DISPLAY="")


@pytest.mark.window
def test_with_an_old_opengl_it_says_so(tmp_path, display):
    assert "needs OpenGL 3.3" in refusal(level(tmp_path), MESA_GL_VERSION_OVERRIDE="2.1")


def test_a_broken_puzzle_is_refused_before_a_window_opens(tmp_path):
    assert "level.yaml:7:6" in refusal(level(tmp_path, text=LEVEL.replace("aligned", "alinged")), DISPLAY="")


@pytest.mark.window
def test_every_pixel_is_drawn_on_a_hidpi_screen(tmp_path, desktop):
    # pyglet takes the scale from the display, which other tests share.
    scaled = (
        "import arcade, pyglet.display.xlib as xlib; xlib.XlibScreen.get_dpi = lambda screen: 144;"
        "from puzzlet_tools.cli import main; main()"
    )
    desktop.launch("play", level(tmp_path), "--size", "1001x641", python=("-c", scaled))
    colors = load_theme().colors

    def corners():
        picture = desktop.screenshot()
        return (
            picture.size,
            picture.getpixel((0, 0)),
            picture.getpixel((picture.width - 1, picture.height - 1)),
        )

    wait_for(lambda: corners() == ((1501, 961), colors.panel[:3], colors.background[:3]))


@pytest.mark.window
def test_a_first_run_deals_a_large_board_and_compiles_nothing(tmp_path, desktop, monkeypatch):
    monkeypatch.setenv("PUZZLET_CACHE_DIR", str(tmp_path / "cache"))
    text = "grid: {size: [80, 80]}\nwin: all_connected\n"
    text += "rules: [{type: rotate-connect, sources: [A1], generate: {unique: true}}]"
    # The worker would compile for the next time if a busy machine made the deal slow.
    script = (
        "from puzzlet.stage.shell import level_loader; level_loader._SLOW_SECONDS = 1000;"
        "from puzzlet_tools.cli import main; main()"
    )
    desktop.launch("play", level(tmp_path, text=text), python=("-c", script))
    wait_for(lambda: desktop.click(700, 250) or saves("game"))
    assert not list(tmp_path.glob("cache/**/*.nbc"))


@pytest.mark.window
def test_a_game_that_is_killed_resumes_with_its_history(tmp_path, desktop, start):
    game = write(tmp_path, GAME)
    # A game in this process knows where things are on a screen of the same size.
    twin = start(game)
    play = twin.where("play")
    twin.click("play")
    places = {move: twin.gesture(move)[0] for move in ("up A", "up B", "down B")}
    twin.close()

    process = desktop.launch("play", game)
    wait_for(lambda: board_is_up(desktop))
    desktop.click(*play)
    wait_for(lambda: desktop.screenshot().getpixel((5, 400)) == twin.ui.colors.panel[:3])
    for move in "up A", "down B":
        desktop.drag(places[move])
    wait_for(lambda: saved_moves() == [["up A", "down B"]])
    process.kill()
    process.wait()

    process = desktop.launch("play", game)
    wait_for(lambda: board_is_up(desktop))
    desktop.key("Return")
    wait_for(lambda: desktop.screenshot().getpixel((5, 400)) == twin.ui.colors.panel[:3])
    desktop.key("z")
    desktop.drag(places["up B"])
    wait_for(lambda: [each["stars"] for each in saves("result")] == [3] and not saves("game"))
    desktop.key("r", "Escape", "shift+Tab", "Return")
    assert process.wait(90) == 0
