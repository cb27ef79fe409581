"""`new`, and the files that commands write."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlet
from puzzlet.definition.catalogue import read_catalogue
from puzzlet.plugin.registry import Registry
from puzzlet_tools import scaffold
from tests.support import write


def ids_in(folder):
    game = read_catalogue(Path(folder))
    return [game.keys.id, *(puzzlet.load(level).spec.keys.id for level in game.levels)]


@pytest.mark.parametrize("type", Registry().rules())
def test_a_new_puzzle_works_as_it_is_and_is_not_overwritten(command, type):
    assert command("new", "我的 level.yaml", "--type", type).status == 0
    assert command("check", "我的 level.yaml", "--seconds", 120).status == 0
    assert puzzlet.load("我的 level.yaml").id.startswith("我的-level-")
    assert "This file exists" in command("new", "我的 level.yaml").err


def test_a_new_game_and_a_new_addon_work_as_they_are(command):
    assert command("new", "game").status == command("new", "game/addons/pegs").status == 0
    count = len(Registry().rules())
    assert f"{count} of {count} levels are sound" in command("check", "game", "--seconds", 120).out
    assert command("solve", "game/pegs.yaml", "--json").objects[0]["verdict"] == "solvable"
    assert puzzlet.load("game/pegs.yaml").id.startswith("pegs-")
    write(Path("game/addons/pegs"), {"more.py": ""})
    assert "add --trust" in command("run", "game/pegs.yaml").err
    assert command("run", "game/pegs.yaml", "--trust").status == 0


@pytest.mark.parametrize("type", ["game", "linked-move", *scaffold.bundled_games()])
def test_every_new_game_and_level_has_an_id_of_its_own(command, type):
    assert command("new", "one/mine", "--type", type).status == 0
    assert command("new", "two/mine", "--type", type).status == 0
    ids = [*ids_in("one/mine"), *ids_in("two/mine")]
    assert all(ids) and len(set(ids)) == len(ids)
    assert read_catalogue(Path("one/mine")).title == "Mine"


def test_a_copy_keeps_comments_and_gives_ids_to_levels_in_place(command, monkeypatch, tmp_path):
    level = "{id: old, rules: [{type: linked-move, start: [1]}], win: aligned}"
    game = f"id: old\n# Kept.\nchapters:\n  - levels:\n      - {level}\n"
    monkeypatch.setattr(scaffold, "bundled_game", lambda: write(tmp_path / "all", {"saga/game.yaml": game}))
    assert command("new", "mine", "--type", "Saga").status == 0
    assert "old" not in ids_in("mine") and "# Kept." in Path("mine/game.yaml").read_text("utf-8")
    assert "cannot end in .yaml" in command("new", "a.yaml", "--type", "saga").err


def test_redirected_output_is_utf8_whatever_the_locale():
    call = [sys.executable, "-m", "puzzlet_tools.cli", "import", "net", "3x3:489773h2v34"]
    out = subprocess.run(call, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "cp1252"}).stdout
    assert "title: Net 3×3" in out.decode()


def test_the_schema_can_be_written_to_a_file(command):
    assert command("schema", "-o", "schema.json").out == ""
    assert json.loads(Path("schema.json").read_bytes()) == json.loads(command("schema").out)
