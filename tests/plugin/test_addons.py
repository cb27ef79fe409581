"""A game's own Python: trust, and plugins that fail."""

import os
import py_compile
import shutil
from importlib import metadata
from pathlib import Path

import pytest

import puzzlet
from puzzlet.definition.addons import addons_of, registry_for, trust_game, untrusted_addons
from puzzlet.definition.schema import json_schema
from puzzlet.plugin import registry
from tests.support import CONTENT, write

COUNTER = """
from pathlib import Path
from puzzlet.plugin import Exports, Move, Rule, Step, export

Path(__file__).parents[2].joinpath("ran").touch()

class Settings(Exports):
    step: int = export("How far a move counts.", 1)

class Counter(Rule[Settings, int]):
    type = "counter"
    def start(self, context): return 0
    def moves(self, count): return [Move("count")]
    def apply(self, count, move, context): return Step(count + self.settings.step)
    def facts(self, count): return {"count": count}
"""
LEVEL = "grid: {size: [1, 1]}\nrules: [{type: counter, step: 2}]\nwin: count >= 6\n"
BUILT_IN = "rules: [{type: linked-move, start: [1]}]\nwin: aligned\n"


def game_with(folder, script=COUNTER):
    files = {"addons/counter/plugin.yaml": "script: rule.py", "addons/counter/rule.py": script}
    return write(folder, {**files, "level.yaml": LEVEL, "other.yaml": BUILT_IN})


def test_no_python_runs_until_the_user_agrees(tmp_path):
    game = game_with(tmp_path)
    assert "have not trusted" in puzzlet.check(game / "level.yaml").faults[0].message
    assert puzzlet.check(game / "other.yaml").passed
    assert "counter" not in str(json_schema(registry_for(game)))
    assert not (game / "ran").exists()
    before = set(game.rglob("*"))
    trust_game(game)
    assert set(game.rglob("*")) == before
    assert puzzlet.solve(puzzlet.load(game / "level.yaml")).moves == ["count"] * 3


@pytest.mark.parametrize("file", ["rule.py", "helper.py", "data/table.txt"])
def test_the_user_is_asked_again_when_any_file_changes(tmp_path, file):
    trust_game(game := game_with(tmp_path))
    assert not untrusted_addons(game)
    write(game / "addons" / "counter", {file: COUNTER + "# changed"})
    assert [addon.name for addon in untrusted_addons(game)] == ["counter"]


def test_an_agreement_does_not_travel_with_a_copy(tmp_path):
    trust_game(game := game_with(tmp_path / "mine"))
    assert untrusted_addons(shutil.copytree(game, tmp_path / "copy"))


def test_bytecode_that_the_agreement_does_not_cover_is_not_run(tmp_path):
    game = game_with(tmp_path, "raise SystemExit('stale bytecode')")
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(game / "addons" / "counter" / "rule.py", invalidation_mode=unchecked)
    trust_game(game_with(tmp_path, COUNTER + "# the source"))
    assert puzzlet.load(game / "level.yaml").start().facts["count"] == 0


@pytest.mark.parametrize("script", ["def (", "import no_such_module", "raise SystemExit"])
def test_an_addon_that_fails_to_load_is_named_and_takes_nothing_else_down(tmp_path, script):
    trust_game(game := game_with(tmp_path, script))
    with pytest.raises(puzzlet.PuzzleError, match=r"level\.yaml:2:16: .*The addon `counter` failed to load"):
        puzzlet.load(game / "level.yaml")
    assert puzzlet.check(game / "other.yaml").passed


def test_a_rule_that_raises_is_named_changes_nothing_and_proves_nothing(tmp_path):
    trust_game(
        folder := game_with(tmp_path, COUNTER.replace("Step(count +", "Step(1 // (2 - count) * 0 + count +"))
    )
    game = puzzlet.load(folder / "level.yaml").start()
    game.play("count")
    failure = r"The plugin `counter` failed: ZeroDivisionError.*rule\.py, line 13"
    with pytest.raises(puzzlet.PuzzleError, match=failure):
        game.play("count")
    assert game.facts["count"] == 2
    with pytest.raises(puzzlet.PuzzleError, match=failure):
        puzzlet.solve(game.puzzle)


def test_an_installed_plugin_is_found_by_its_entry_point_beside_a_broken_one(tmp_path, monkeypatch):
    write(tmp_path, {"a/b/installed_counter.py": COUNTER})
    monkeypatch.syspath_prepend(tmp_path / "a" / "b")
    entries = [("broken", "no_such_module"), ("extras", "installed_counter")]
    found = [metadata.EntryPoint(*entry, registry.ENTRY_POINTS) for entry in entries]
    monkeypatch.setattr(registry, "_entry_points", lambda: found)
    assert puzzlet.loads(LEVEL).start().facts["count"] == 0
    with pytest.raises(puzzlet.PuzzleError, match="The plugin `broken` failed to load: ModuleNotFoundError"):
        puzzlet.loads(LEVEL.replace("counter", "broken"))


def test_an_addon_of_grids_alone_needs_no_trust(tmp_path):
    bricks = "{polygons: [[[[0, 0], [2, 0], [2, 1], [0, 1]]]], across: [2, 0], down: [0, 1]}"
    level = "grid: {type: bricks, size: [3, 3]}\nwin: aligned\n"
    level += "rules: [{type: linked-move, start: 1, links: neighbours}]"
    write(tmp_path, {"addons/bricks/plugin.yaml": f"grids: {{bricks: {bricks}}}", "level.yaml": level})
    game = puzzlet.load(tmp_path / "level.yaml").start()
    game.play("down B2")
    assert game.facts["on_target"] == 5


def test_the_example_addon_gets_saves_solving_bots_and_the_schema(tmp_path):
    shutil.copytree(CONTENT / "addons", tmp_path / "addons")
    trust_game(tmp_path)
    text = "rules: [{type: sliding-tiles, tiles: [1 2 3, 4 5 _], shuffle: 6}]\nwin: ordered"
    level = puzzlet.loads(text, tmp_path / "level.yaml")
    solution = puzzlet.solve(level)
    assert (solution.par, solution.optimal) == (6, True)
    game = level.start()
    game.play(solution.moves[0])
    assert level.resume(game.record()).board == game.board
    assert puzzlet.playtest(level, games=3, bot="expert").wins == 3
    assert "How many random slides" in str(json_schema(registry_for(tmp_path)))


@pytest.mark.parametrize("name", [".DS_Store", "Thumbs.db", "data/desktop.ini", "._rule.py"])
def test_what_a_file_browser_leaves_takes_no_trust_away(tmp_path, name):
    trust_game(game := game_with(tmp_path))
    write(game / "addons" / "counter", {name: "junk"})
    assert puzzlet.check(game / "level.yaml").passed


@pytest.mark.parametrize("module", ["__pycache__.helper", "late"])
def test_only_fingerprinted_files_can_be_imported(tmp_path, module):
    script = (
        f"{COUNTER}\nPath(__file__).with_name('late.py').write_text('')\n"
        f"import importlib\nimportlib.import_module('.{module}', __package__)\n"
    )
    trust_game(game := game_with(tmp_path, script))
    write(game / "addons" / "counter", {"__pycache__/helper.py": ""})
    assert "ModuleNotFoundError" in puzzlet.check(game / "level.yaml").faults[0].message


def test_a_file_that_changes_after_its_fingerprint_runs_as_it_was(tmp_path):
    game = game_with(tmp_path, "from .deep.numbers import VALUE")
    write(game / "addons" / "counter", {"deep/numbers.py": "VALUE = 1"})
    [addon] = addons_of(game)
    addon.trust()
    write(game / "addons" / "counter", {"deep/numbers.py": "VALUE = 2", "rule/__init__.py": "VALUE = 3"})
    assert addon.run("rule.py").VALUE == 1


def test_a_folder_that_cannot_be_listed_stops_a_copy_of_the_bundled_addon(tmp_path, monkeypatch):
    addon = shutil.copytree(CONTENT / "addons" / "sliding-tiles", tmp_path / "addons" / "sliding-tiles")
    write(addon, {"slide/__init__.py": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    scandir = os.scandir

    def refusing(path):
        # As mode 311 does, for any user but root.
        if Path(path) == addon / "slide":
            raise PermissionError(13, "Permission denied", str(path))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    assert "Permission denied" in registry_for(tmp_path).failures[0]
    assert not (tmp_path / "ran").exists()
