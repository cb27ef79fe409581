"""A desktop build, played with a real mouse where there is no Python."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from puzzlet.folders import user_folder
from puzzlet_tools.shipping import build
from tests.shell.driving import Player
from tests.shell.games import WIN
from tests.shipping.games import make_game
from tests.support.window import wait_for

pytestmark = [pytest.mark.window, pytest.mark.skipif(sys.platform != "linux", reason="It needs Xvfb.")]


def unzip(file, folder):
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            os.chmod(archive.extract(member, folder), member.external_attr >> 16)
    return folder


def bare_start(program, *arguments):
    """Arguments for Python, with which it becomes the program, knowing only the display and the user's folders."""
    kept = {
        name: value for name, value in os.environ.items() if name.startswith(("PUZZLET_", "DISPLAY", "LP_"))
    }
    return (
        "-c",
        f"import os; os.execve({str(program)!r}, {[str(program), *arguments]!r}, {kept | {'PATH': ''}!r})",
    )


def test_it_plays_a_level_and_gives_a_hint(tmp_path, desktop):
    game = make_game(tmp_path / "game")
    (game / "levels/4.yaml").unlink()
    (game / "game.yaml").write_text(
        (game / "game.yaml").read_text("utf-8").replace("title: ", "title: Lamp/燈 #", 1), "utf-8"
    )
    # A game in this process knows where things are on a screen of the same size.
    twin = Player(game, level="one")
    gestures = [twin.gesture(move)[0] for move in WIN]
    twin.close()
    built = build(game, tmp_path / "game.zip", "desktop")
    folder = unzip(built.out, tmp_path / "a player's folder")
    game.rename(tmp_path / "gone")
    assert built.size < 60e6
    assert sorted(os.listdir(folder)) == ["LICENSES.txt", "Lamp 燈", "_internal", "icon.png"]
    assert {"pyglet", "pillow", "pymunk", "numpy"} <= set(
        (folder / "LICENSES.txt").read_text("utf-8").split()
    )

    process = desktop.launch(python=bare_start(folder / "Lamp 燈", "--level", "one"), stderr=subprocess.PIPE)
    wait_for(lambda: desktop.xdotool("getwindowname", desktop.window_id).startswith("Lamp/"))
    wait_for(
        lambda: (255, 0, 255) in dict(map(reversed, desktop.screenshot().getcolors(1 << 20))), "the picture"
    )
    assert sys.prefix not in Path(f"/proc/{process.pid}/maps").read_text()
    desktop.key("h")
    mark = twin.ui.colors.hint[:3]
    wait_for(lambda: mark in dict(map(reversed, desktop.screenshot().getcolors(1 << 20))), "a hint")
    for points in gestures:
        desktop.drag(points)
    result = wait_for(lambda: next(user_folder("data").glob("progress/*/*.result.json"), None), "a win")
    assert json.loads(result.read_text())["stars"] == 3
    process.kill()
    assert b"Traceback" not in process.communicate()[1]
