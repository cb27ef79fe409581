import shutil

import pytest
from PIL import Image

from puzzlet.definition.addons import untrusted_addons
from tests.shell.games import GAME, LEVEL, level
from tests.support import CONTENT, write

pytestmark = pytest.mark.window


def saved(player, folder, files):
    write(folder, files)
    player.frame()
    player.ready()


def test_a_save_reloads_and_a_broken_one_shows_over_the_last_good_board(start, tmp_path, capsys):
    player = start(level(tmp_path))
    saved(player, tmp_path, {"level.yaml": LEVEL.replace("[-1, -1]", "[2, 1]")})
    assert player.game.board == [["2", "1"]]
    saved(player, tmp_path, {"level.yaml": LEVEL.replace("aligned", "alinged")})
    assert "level.yaml:7:6" in player.words
    assert "Did you mean `aligned`?" in player.words
    assert "level.yaml:7:6" in capsys.readouterr().err
    player.perform("down A")
    assert player.game.board == [["1", "1"]]
    saved(player, tmp_path, {"level.yaml": LEVEL})
    assert (player.game.board, player.shell.notices.error) == ([["-1", "-1"]], None)


def test_new_wording_keeps_the_moves(start, tmp_path):
    player = start(level(tmp_path))
    player.perform("up A")
    saved(player, tmp_path, {"level.yaml": LEVEL.replace("Two steps", "Renamed")})
    assert "Renamed" in player.words
    assert player.moves == ["up A"]


def test_a_file_that_is_extended_and_the_games_defaults_reload_too(start, tmp_path):
    player = start(write(tmp_path, GAME))
    player.open("two")
    saved(player, tmp_path, {"one.yaml": LEVEL.replace("[-1, -1]", "[2, 1]")})
    assert player.game.board == [["2", "1"]]
    saved(player, tmp_path, {"game.yaml": GAME["game.yaml"] + "defaults: {description: For all}"})
    assert "For all" in player.words


def test_a_missing_file_is_watched_for(start, tmp_path):
    player = start(level(tmp_path))
    saved(player, tmp_path, {"level.yaml": "extends: base.yaml"})
    assert "There is no file" in player.words
    saved(player, tmp_path, {"base.yaml": LEVEL.replace("Two steps", "Found")})
    assert "Found" in player.words


def test_a_theme_reloads_with_its_background(start, tmp_path):
    write(tmp_path, {"mine.yaml": "colors: {panel: '#102030'}"})
    player = start(level(tmp_path, "theme: mine.yaml"))
    player.rest()
    assert player.picture().getpixel((5, 400)) == (16, 32, 48)
    Image.new("RGB", (30, 20), (200, 0, 90)).save(tmp_path / "sky.png")
    saved(player, tmp_path, {"mine.yaml": "colors: {panel: '#405060'}\nimages: {background: sky.png}"})
    picture = player.picture()
    assert (picture.getpixel((5, 400)), picture.getpixel((1276, 3))) == ((64, 80, 96), (200, 0, 90))


def test_the_menus_follow_the_games_files(start, tmp_path):
    player = start(write(tmp_path, {"a.yaml": LEVEL}))
    player.click("levels")
    write(tmp_path, {"b.yaml": LEVEL.replace("Two steps", "Newcomer")})
    player.frame(1)
    assert "Newcomer" in player.words
    for name in "a.yaml", "b.yaml":
        (tmp_path / name).unlink()
    player.frame(1)
    assert "no levels" in player.words


def test_a_broken_level_takes_no_other_down(start, tmp_path):
    player = start(write(tmp_path, GAME | {"two.yaml": "rules: [{type: nonsense}]\nwin: 1"}))
    player.click("levels")
    player.rest()
    player.click("level 2")
    assert "two.yaml:1:" in player.words
    player.keys("z", "r", "h", "n", "space", "escape")
    player.click("level 1")
    assert (player.game.status, player.shell.notices.error) == ("playing", None)


def test_a_fault_in_a_script_is_shown_and_changes_nothing(start, tmp_path):
    player = start(level(tmp_path, "vars: {x: 0}\nconnections: [{signal: played, do: x = 1 / at.A1}]"))
    player.perform("up A")
    assert "divides by zero" in player.words
    assert player.moves == []
    player.perform("up B")
    assert "divides by zero" not in player.words


def test_an_addon_runs_only_once_it_is_trusted_and_is_asked_about_again(start, tmp_path):
    shutil.copytree(CONTENT / "addons", tmp_path / "addons")
    script, ran = tmp_path / "addons" / "sliding-tiles" / "slide.py", tmp_path / "ran"
    script.write_text(script.read_text() + f"\nopen({str(ran)!r}, 'w').close()\n")
    path = shutil.copy(next(CONTENT.glob("workshop/*sliding-tiles.yaml")), tmp_path / "slide.yaml")
    player = start(tmp_path)
    player.rest()
    player.click("play")
    assert "Trust this game?" in player.words
    player.keys("enter")
    assert "not trusted" in player.words
    player.close()
    assert not ran.exists()

    player = start(path)
    player.click("yes")
    assert (player.game.status, ran.exists(), untrusted_addons(tmp_path)) == ("playing", True, [])
    ran.unlink()
    saved(player, script.parent, {script.name: script.read_text() + "# changed\n"})
    assert (player.page, ran.exists()) == ("Question", False)
