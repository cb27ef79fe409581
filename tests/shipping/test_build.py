"""What `puzzlet build` writes, and what it refuses. The first of these to run downloads and compiles."""

import os
import re
import socket
import urllib.error
import urllib.request
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from puzzlet import PuzzleError
from puzzlet.definition.addons import trust_game
from puzzlet_tools.shipping import Listener, build, checking, downloads, serve, web
from puzzlet_tools.shipping.desktop import program_name
from puzzlet_tools.shipping.engine_files import engine_files
from puzzlet_tools.shipping.game_files import gather
from puzzlet_tools.shipping.output import drafting
from tests.shell.games import GAME, LEVEL
from tests.shipping.games import make_game, unpacked
from tests.support import write


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def packed(path):
    return sorted(name.split("/", 2)[2] for name in gather(path, False).files if name.startswith("files/"))


def test_only_the_files_that_the_game_uses_are_packed(tmp_path):
    game = make_game(tmp_path / "game")
    unused = {
        "notes.txt",
        "addons/sliding-tiles/.git/config",
        "levels/_draft.yaml",
        "art/unused.png",
        "addons/stranger/plugin.yaml",
        "addons/stranger/run.py",
    }
    assert packed(game) == sorted(contents(game).keys() - unused)


def test_a_level_is_packed_with_what_it_needs_of_its_game(tmp_path):
    files = packed(make_game(tmp_path / "game") / "levels/1.yaml")
    assert {"game.yaml", "themes/own.yaml", "art/mark.png", "levels/1.yaml"} <= set(files)
    assert not [name for name in files if name.startswith(("addons", "levels/2"))]


def test_only_the_stock_pictures_that_it_names_are_packed(tmp_path):
    game = write(tmp_path, GAME | {"two.yaml": LEVEL + "backdrop: cave"})
    files = engine_files(gather(game, False), "web").files
    assert [Path(name).stem for name in files if name.startswith("puzzlet/pictures/")] == ["cave"]


def test_a_build_names_outside_files_first_and_packs_no_path_of_this_machine(command, tmp_path):
    write(tmp_path, {"shared/base.yaml": LEVEL, "shared/linked.yaml": LEVEL})
    game = write(tmp_path / "game", GAME | {"two.yaml": "extends: ../shared/base.yaml"})
    (game / "three.yaml").unlink()
    (game / "three.yaml").symlink_to(tmp_path / "shared/linked.yaml")
    result = command("build", "game", "-o", "out/game.zip")
    assert (result.status, result.out[:19]) == (0, f"Built {Path('out/game.zip')} "), result.err
    before, _, after = result.err.partition("Checking")
    assert re.findall(r"lies outside.*[/\\](\w+)\.yaml", before) == ["base", "linked"]
    assert "no `id`" in after
    with zipfile.ZipFile("out/game.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files |= unpacked(next(data for name, data in files.items() if name.startswith("game-")))
    assert files["puzzlet/built_game/files/game/three.yaml"] == LEVEL.encode()
    assert "puzzlet/built_game/files/shared/base.yaml" in files
    secrets = os.fsencode(tmp_path), os.fsencode(Path(web.__file__).parents[2])
    assert [name for name, data in files.items() if any(each in data for each in secrets)] == []
    notices = files["LICENSES.txt"].decode()
    for words in (
        "The Puzzlet authors",
        "NumPy Developers",
        "Pydantic Services",
        "Kirill Simonov",
        "Mozilla",
        "Open Font",
    ):
        assert words in notices
    assert os.listdir("out") == ["game.zip"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"two.yaml": LEVEL.replace("aligned", "alinged")}, "two.yaml:7:6"),
        ({"two.yaml": LEVEL.replace("moves >= 6", "moves >= 1")}, "cannot be won"),
        ({"game.yaml": GAME["game.yaml"].replace(">= 3", ">= 50")}, "game.yaml:4"),
        ({"two.yaml": "extends: {folder}/one.yaml"}, "two.yaml:1:10: .* is a place on this computer"),
        ({"strings/zh-Hant.yaml": "Trial: [a]"}, "zh-Hant.yaml:1"),
    ],
)
def test_a_game_with_a_fault_is_not_built(command, tmp_path, files, words):
    write(
        tmp_path / "game",
        GAME | {name: text.replace("{folder}", str(tmp_path / "game")) for name, text in files.items()},
    )
    result = command("build", "game", "-o", "out")
    assert result.status == 1
    assert re.search(words, result.err), result.err
    assert os.listdir() == ["game"]


def test_an_addon_must_be_trusted_and_able_to_run_in_a_browser(tmp_path):
    game = make_game(tmp_path / "game")
    (game / "addons/sliding-tiles/art.py").write_text(
        "try:\n    import scipy\nfinally:\n    pass\nfrom PIL import Image"
    )
    with pytest.raises(PuzzleError, match="--trust"):
        gather(game, False)
    trust_game(game)
    with pytest.raises(PuzzleError, match=r"art.py:5:1: A browser has no `PIL`") as caught:
        web.write(gather(game, False), tmp_path, Listener())
    assert len(caught.value.faults) == 1


def test_an_image_that_a_browser_cannot_show_is_refused(tmp_path):
    game = make_game(tmp_path / "game")
    Image.new("RGB", (8, 8)).save(game / "art/mark.png", "tiff")
    with pytest.raises(PuzzleError, match=r"mark.png.*A browser cannot show this image"):
        web.write(gather(game, False), tmp_path, Listener())


def test_an_installed_plugin_is_packed_only_if_the_game_uses_it(tmp_path, monkeypatch):
    from puzzlet.plugin import registry

    rule = "from puzzlet_rules.linked_move import *\nclass Mine(LinkedMove):\n    type = 'mine'\n"
    site = {
        "my_rule/__init__.py": rule,
        "my_rule/data.txt": "Data.",
        "my_rule-1.dist-info/METADATA": "Name: my-rule\nVersion: 1\n",
        "my_rule-1.dist-info/entry_points.txt": "[puzzlet.plugins]\nmine = my_rule\n",
    }
    monkeypatch.syspath_prepend(write(tmp_path / "site", site))
    monkeypatch.setattr(registry, "_entry_points", registry._entry_points.__wrapped__)
    game = write(tmp_path / "game", {"plain.yaml": LEVEL, "own.yaml": LEVEL.replace("linked-move", "mine")})
    plain, own = (
        engine_files(gather(game / name, False), "web").files for name in ("plain.yaml", "own.yaml")
    )
    assert {name for name in own.keys() - plain.keys() if "pictures" not in name} == {
        "my_rule/__init__.py",
        "my_rule/data.txt",
    }
    assert b"mine = my_rule" in own["built_game-1.dist-info/entry_points.txt"]


def test_a_level_is_checked_again_only_when_it_or_what_it_extends_has_changed(tmp_path, monkeypatch):
    game, checked, check = write(tmp_path, GAME | {"three.yaml": LEVEL}), [], checking.check
    monkeypatch.setattr(
        checking,
        "in_parallel",
        lambda _, tasks: [checked.append(each.name) or check(each) for (each,) in tasks],
    )
    for text in LEVEL, LEVEL, LEVEL.replace(">= 6", ">= 7"):
        (game / "one.yaml").write_text(text)
        checking.check_levels(gather(game, False), Listener())
    assert checked == ["one.yaml", "two.yaml", "three.yaml", "one.yaml", "two.yaml"]


def publish(out, files):
    with drafting(out) as draft:
        write(draft.folder, files)
        draft.publish()


def test_a_new_build_replaces_the_old_and_keeps_the_designers_own_files(tmp_path):
    out = write(tmp_path / "out", {".git/HEAD": "main"})
    publish(out, {"index.html": "old", "old.pack": ""})
    write(out, {"CNAME": "mine"})
    publish(out, {"index.html": "new"})
    assert contents(out).keys() == {".git/HEAD", ".puzzlet-build", "CNAME", "index.html"}
    assert (out / "index.html").read_text() == "new"
    with pytest.raises(PuzzleError, match=r"CNAME.*not an earlier build"):
        publish(out, {"CNAME": ""})


def test_the_draft_of_a_killed_build_is_cleared_away_and_a_live_one_is_not(tmp_path):
    write(tmp_path, {".building-killed/new/index.html": "", ".building-live/new/index.html": ""})
    os.utime(tmp_path / ".building-killed", (0, 0))
    publish(tmp_path / "out.zip", {"index.html": ""})
    assert sorted(os.listdir(tmp_path)) == [".building-live", "out.zip"]


@pytest.mark.parametrize("name", ["game", "game/one.yaml", "photos.zip"])
def test_what_is_not_a_build_is_never_replaced(tmp_path, name):
    zipfile.ZipFile(tmp_path / "photos.zip", "w").close()
    game = write(tmp_path / "game", GAME)
    before = contents(tmp_path)
    with pytest.raises(PuzzleError, match="not an earlier build"):
        build(game, tmp_path / name)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("name", "failing"), [*(("out", each) for each in range(6)), ("out.zip", 0)])
def test_a_build_that_fails_at_any_step_leaves_the_old_one_whole(tmp_path, monkeypatch, name, failing):
    publish(tmp_path / name, {"index.html": "old", "old.pack": ""})
    before, calls, replace = contents(tmp_path), iter(range(99)), os.replace

    def flaky(*paths):
        if next(calls) == failing:
            raise OSError("No space left on device")
        replace(*paths)

    monkeypatch.setattr(os, "replace", flaky)
    with pytest.raises(OSError, match="No space"):
        publish(tmp_path / name, {"index.html": "new", "new.pack": ""})
    assert contents(tmp_path) == before


def test_a_place_that_cannot_be_written_is_named(command, tmp_path):
    write(tmp_path / "game", GAME)
    result = command("build", "game", "-o", "game/one.yaml/out.zip")
    assert (result.status, result.err[:15]) == (1, "Could not build")


def test_a_second_build_runs_no_client_and_can_be_served(command, tmp_path, monkeypatch):
    build(write(tmp_path / "game", GAME), tmp_path / "out")
    pages = []

    def browse(url):
        with urllib.request.urlopen(url) as response:
            pages.append(response.read())
        raise KeyboardInterrupt

    monkeypatch.setattr(downloads, "run", None)
    monkeypatch.setattr("webbrowser.open", browse)
    assert command("build", "game", "-o", "out", "--serve").status == 0
    assert b"<title>Trial</title>" in pages[0]


def test_with_no_network_and_no_cache_it_says_so(command, tmp_path, monkeypatch):
    write(tmp_path / "game", GAME)
    monkeypatch.setattr(downloads, "user_folder", lambda _: tmp_path / "cache")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{closed.getsockname()[1]}")
        result = command("build", "game", "-o", "out.zip")
    assert result.status == 1
    assert "Could not download the libraries for browsers. The first build needs the network" in result.err
    assert os.listdir("cache/build") == []


@pytest.mark.parametrize(
    ("pin", "fetch"), [("pyodide", downloads.pyodide), ("web", downloads.browser_wheels)]
)
def test_a_download_with_another_hash_is_refused(tmp_path, monkeypatch, pin, fetch):
    pins = {path.name: path.read_text() for path in downloads.PINS.iterdir()}
    first = pins[f"{pin}.txt"].splitlines()[0]
    pins[f"{pin}.txt"] = first[:-8] + "00000000"
    monkeypatch.setattr(downloads, "PINS", write(tmp_path, pins))
    with pytest.raises(downloads.BuildError, match="pinned hash"):
        fetch(Listener())


@pytest.mark.parametrize("name", ["out", "out.zip"])
def test_serving_gives_the_newest_build_and_nothing_else(tmp_path, name):
    write(tmp_path, {"secret.txt": "Private."})
    publish(tmp_path / name, {"index.html": "old"})
    with (
        closing(serve(tmp_path / name, 0)) as server,
        closing(serve(tmp_path / name, server.server_port)) as second,
    ):
        publish(tmp_path / name, {"index.html": "new"})
        assert server.url != second.url
        with urllib.request.urlopen(server.url + "?level=1") as response:
            assert response.read() == b"new"
        for path in "../secret.txt", "..%2fsecret.txt", ".puzzlet-build":
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(server.url + path)


@pytest.mark.parametrize("options", [[], ["--serve", "--for", "desktop"], ["-o", "x", "--for", "phone"]])
def test_a_wrong_call_is_refused(command, options):
    assert command("build", ".", *options).status == 2


def test_any_title_gives_a_name_that_every_system_allows():
    titles = {"Who: me?": "Who me", "../..": "Game", "nul": "Game", "燈塔": "燈塔", "-x.": "x"}
    assert {title: program_name(title) for title in titles} == titles
