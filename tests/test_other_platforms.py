"""Files and installing on Windows and macOS, by doing on Linux what those systems do."""

import ntpath
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import puzzlet
from puzzlet import folders
from tests.support import CONTENT, write


def test_a_save_waits_while_windows_has_the_file_open(tmp_path, monkeypatch):
    replace, drafts = os.replace, []

    def busy_at_first(source, target):
        drafts.append(source)
        if len(drafts) < 3:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "replace", busy_at_first)
        folders.write_atomically(tmp_path / "level.yaml", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("level.yaml", b"new")]
    assert drafts[0].parent == tmp_path, "A draft must inherit the access rights of the file's own folder."


def test_a_path_on_another_drive_stays_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(os.path, "relpath", lambda *_: ntpath.relpath("D:\\art", "C:\\game"))
    assert folders.relative_path(tmp_path / "a.png", Path("game")) == (tmp_path / "a.png").as_posix()


def test_a_level_named_in_another_letter_case_keeps_the_defaults_of_its_game(tmp_path):
    game = "defaults: {win: aligned}\nchapters: [{levels: [One.yaml]}]"
    write(tmp_path, {"game.yaml": game, "One.yaml": "rules: [{type: linked-move, start: [1]}]"})
    if not (tmp_path / "ONE.yaml").exists():
        os.link(tmp_path / "One.yaml", tmp_path / "ONE.yaml")
    assert puzzlet.load(tmp_path / "ONE.yaml").id == "One.yaml"


@pytest.mark.parametrize(
    ("system", "machine", "version", "left_out"),
    [
        ("linux", "x86_64", "#1 SMP Debian 6.1.0-1", set()),
        ("linux", "aarch64", "#20~22.04.1-Ubuntu SMP", set()),
        ("win32", "AMD64", "10.0.22631", set()),
        ("win32", "x86", "10.0.19045", {"imgui-bundle", "numba"}),
        ("darwin", "arm64", "Darwin Kernel Version 24.1.0: Thu Oct 10", set()),
        ("darwin", "arm64", "Darwin Kernel Version 22.6.0: Mon Apr 22", {"imgui-bundle"}),
        ("darwin", "x86_64", "Darwin Kernel Version 23.6.0: Mon Jul 29", {"imgui-bundle", "numba"}),
    ],
)
def test_a_library_is_left_out_where_it_has_no_wheel(system, machine, version, left_out):
    project = tomllib.loads((CONTENT.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    here = {"sys_platform": system, "platform_machine": machine, "platform_version": version}
    wanted = map(Requirement, project["dependencies"])
    assert {each.name for each in wanted if each.marker and not each.marker.evaluate(here)} == left_out


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [("check", 0, "numba is not installed"), ("edit", 1, "The editor needs imgui-bundle")],
)
def test_a_missing_library_is_named_and_the_rest_works(command, status, said):
    code = (
        "import sys; sys.modules.update(numba=None, imgui_bundle=None)\n"
        "from puzzlet_tools.cli import main; main()"
    )
    level = next(CONTENT.glob("orbs/*-what-comes-next.yaml"))
    done = subprocess.run([sys.executable, "-c", code, command, level], capture_output=True, text=True)
    assert (done.returncode, said in done.stderr) == (status, True), done.stdout + done.stderr
