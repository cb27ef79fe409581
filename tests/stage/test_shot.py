import io
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageSequence

import puzzlet
from puzzlet.definition.theme import load_theme
from puzzlet.stage.desktop.image_files import write_gif
from puzzlet.stage.shot import shoot
from tests.support import EXAMPLES, write

PEGS = "rules: [{type: pegs, cells: [o o _ o]}]\nwin: filled == 1\n"
SIZE = 320, 200


def pixels(image):
    return np.asarray(image.convert("RGB"), int)


def frames_of(file):
    with Image.open(file) as gif:
        return [(pixels(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def test_a_gif_holds_its_frames_and_merges_repeats():
    first = Image.new("RGB", (30, 20), "navy")
    second = first.copy()
    second.paste("gold", (5, 5, 9, 9))
    second.paste("red", (20, 10, 22, 12))
    shown = (first, 40), (second, 40), (second, 100), (first, 20)
    write_gif([(np.asarray(image), ms) for image, ms in shown], file := io.BytesIO())
    frames = frames_of(file)
    assert [milliseconds for _, milliseconds in frames] == [40, 140, 20]
    assert all(
        (got == pixels(wanted)).all() for (got, _), wanted in zip(frames, [first, second, first], strict=True)
    )


def test_a_gif_runs_from_the_start_to_the_png_of_the_end(toy, window, tmp_path):
    moves = ["jump A1 C1", "wait 3600000", "jump D1 B1"]
    for name, played in ("start.png", []), ("end.png", moves), ("all.GIF", moves):
        shoot(toy(PEGS), tmp_path / name, moves=played, size=SIZE)
    start, end = (pixels(Image.open(tmp_path / name)) for name in ("start.png", "end.png"))
    frames = frames_of(tmp_path / "all.GIF")
    assert len(frames) > 10 and start.shape == (200, 320, 3)
    assert np.abs(frames[0][0] - start).max() < 24 > np.abs(frames[-1][0] - end).max()
    assert (frames[0][0][0, 0] == start[0, 0]).all()
    assert np.abs(start - end).max() > 100


def test_the_option_comes_before_the_levels_theme(toy, window, tmp_path):
    for asked, used in (None, "light"), ("dark", "dark"):
        shoot(toy(PEGS + "theme: light"), tmp_path / "out.png", size=SIZE, theme=asked)
        assert Image.open(tmp_path / "out.png").getpixel((0, 0)) == load_theme(used).colors.background[:3]


def test_a_themes_background_is_drawn(toy, window, tmp_path):
    Image.new("RGB", (5, 9), (10, 90, 50)).save(tmp_path / "sky.png")
    theme = write(tmp_path, {"mine.yaml": "images: {background: sky.png}"}) / "mine.yaml"
    shoot(toy(PEGS), tmp_path / "out.png", size=SIZE, theme=str(theme))
    assert Image.open(tmp_path / "out.png").getpixel((3, 3)) == (10, 90, 50)


@pytest.mark.parametrize("name", ["out.png", "out.gif"])
@pytest.mark.parametrize("move", ["jump B1 D1", "wait soon"])
def test_a_refused_move_leaves_the_old_file(toy, window, tmp_path, name, move):
    (tmp_path / name).write_text("old")
    with pytest.raises(puzzlet.IllegalMove):
        shoot(toy(PEGS), tmp_path / name, moves=[move], size=SIZE)
    assert (tmp_path / name).read_text() == "old"


def test_a_path_that_cannot_be_written_is_a_fault(toy, window, tmp_path):
    (tmp_path / "taken.png").mkdir()
    with pytest.raises(puzzlet.PuzzleError, match="cannot be written"):
        shoot(toy(PEGS), tmp_path / "taken.png", size=SIZE)


def run_shot(out, environment):
    command = [sys.executable, "-m", "puzzlet_tools.cli", "shot", EXAMPLES / "vault.yaml", "-o", out]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90)


def test_the_command_draws_a_scene(display, tmp_path):
    assert run_shot(tmp_path / "圖.png", os.environ).returncode == 0
    image = Image.open(tmp_path / "圖.png")
    assert image.size == (1280, 720) and image.getcolors(500) is None


@pytest.mark.skipif(sys.platform != "linux", reason="Only X11 can be without a display.")
def test_with_no_display_the_command_says_so(tmp_path):
    done = run_shot(
        tmp_path / "out.png", {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    )
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert "no display" in done.stderr or "OpenGL" in done.stderr
