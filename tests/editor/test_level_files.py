"""A game on disk always loads: its files and its list of levels change together or not at all."""

import os
import random
from contextlib import suppress

import pytest

import puzzlet
from puzzlet.definition.catalogue import read_catalogue
from puzzlet.definition.editing import EditError, assign
from puzzlet.plugin.brushes import Set
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files import journal
from puzzlet_tools.editor.files.document import FileError
from puzzlet_tools.editor.files.storage import trash_of
from tests.editor.bench import WIRES

GAME = "title: Mine  # the game\nchapters:\n  - title: One\n    levels: [one/*.yaml]\n"
LISTED = """\
title: Mine
chapters:
  - levels:
      - one/01-a.yaml  # first
      - one/02-b.yaml
      - {extends: one/01-a.yaml, title: d}
  - levels: [one/03-*.yaml]
"""


def opened(bench, game):
    for name in "01-a", "02-b", "03-c":
        bench.write(f"one/{name}.yaml", WIRES.replace("Corridor'", f"{name[-1]}'"))
    bench.open(game, "game.yaml")
    return bench.editor.project


@pytest.fixture
def project(bench):
    return opened(bench, GAME)


def titles(project):
    return "".join(project.title(each) for each in project.workspace.levels)


def on_disk(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.yaml")}


def loaded(folder):
    return [puzzlet.load(level) for level in read_catalogue(folder).levels]


def describe(bench, words):
    workspace = bench.editor.project.workspace
    bench.editor.show(workspace.find(workspace.game_file))
    bench.session.change(assign(bench.text, ("description",), words, ["chapters"]), "Description")


def test_a_new_level_that_a_glob_covers_changes_no_other_file(project):
    listed = project.level_files.add("d", WIRES, 0)
    assert (listed.path.name, titles(project)) == ("04-d.yaml", "abcd")
    assert project.workspace.game_file.read_text() == GAME


def test_new_games_levels_and_copies_get_ids_of_their_own(bench):
    bench.editor.new_game(bench.folder / "new")
    files = bench.editor.project.level_files
    files.duplicate(files.add("d", WIRES, 0))
    ids = [
        read_catalogue(bench.folder / "new").keys.id,
        *(each.spec.keys.id for each in loaded(bench.folder / "new")),
    ]
    assert len(set(filter(None, ids))) == 3


def test_levels_are_moved_duplicated_and_put_in_chapters(project):
    files, workspace = project.level_files, project.workspace
    files.move(workspace.levels[2], 0, 0)
    files.duplicate(workspace.levels[1])
    assert titles(project) == "caa copyb"
    files.add_chapter("Two")
    files.move(workspace.levels[0], 1, 0)
    assert (titles(project), workspace.levels[-1].chapter, workspace.faults) == ("aa copybc", 1, ())
    assert workspace.game_file.read_text().startswith("title: Mine  # the game\n")


def test_a_renamed_level_keeps_its_place_its_id_and_its_heirs(bench):
    project = opened(bench, LISTED)
    ids = [each.id for each in loaded(bench.folder)]
    project.level_files.rename(project.workspace.levels[0], "最後")
    project.level_files.rename(project.workspace.levels[2], "e")
    assert titles(project) == "最後bec"
    assert [each.id for each in loaded(bench.folder)] == ids
    assert "- one/01-最後.yaml  # first\n" in project.workspace.game_file.read_text("utf-8")


def test_retitling_a_level_that_is_written_in_place_keeps_its_id(bench):
    project = opened(bench, LISTED)
    ids = [each.id for each in loaded(bench.folder)]
    bench.editor.show(project.workspace.levels[2])
    bench.session.edit([Set(("title",), "Other", "puzzle")], "Title")
    bench.editor.save()
    assert [each.id for each in loaded(bench.folder)] == ids


def test_a_rename_reaches_the_disk_without_what_is_unsaved_and_one_undo_takes_it_back(bench):
    project = opened(bench, LISTED)
    before = on_disk(bench.folder)
    describe(bench, "Unsaved")
    bench.editor.show(project.level_files.rename(project.workspace.levels[1], "z"))
    assert [each.title for each in loaded(bench.folder)] == ["a", "z", "d", "c"]
    assert "Unsaved" not in project.workspace.game_file.read_text()
    bench.editor.step(back=True)
    assert (on_disk(bench.folder), titles(project), bench.session.document.path.name) == (
        before,
        "abdc",
        "02-b.yaml",
    )
    bench.editor.step(back=False)
    bench.editor.save()
    assert (read_catalogue(bench.folder).keys.description, titles(project)) == ("Unsaved", "azdc")


def test_deleting_a_level_that_others_use_asks_and_keeps_them_whole(bench):
    project = opened(bench, LISTED)
    bench.editor.delete(project.workspace.levels[0])
    assert "game.yaml" in bench.editor.dialogs[0].text
    bench.answer("Take it out")
    assert [each.title for each in loaded(bench.folder)] == ["b", "d", "c"]


def test_a_deleted_level_comes_back_in_its_place_in_a_later_run(bench, project):
    listed = project.workspace.levels[1]
    content = listed.path.read_bytes()
    bench.editor.delete(listed)
    assert titles(project) == "ac"
    bench.editor.close()
    bench.editor.open(bench.folder)
    project = bench.editor.project
    project.level_files.restore(*trash_of(bench.folder))
    assert (titles(project), listed.path.read_bytes(), trash_of(bench.folder)) == ("abc", content, [])


def test_a_level_whose_base_has_gone_comes_back_beside_the_game(bench):
    project = opened(bench, LISTED)
    for index in 2, 0:
        bench.editor.delete(project.workspace.levels[index])
    restored = project.level_files.restore(trash_of(bench.folder)[-1])
    assert (restored.path.read_text(), restored.chapter) == ("extends: one/01-a.yaml\ntitle: d\n", -1)
    assert [each.title for each in loaded(bench.folder)] == ["b", "c"]


def test_a_write_that_fails_changes_nothing(bench, monkeypatch):
    project = opened(bench, LISTED)
    before = on_disk(bench.folder)
    monkeypatch.setattr(os, "access", lambda path, _: path.name != "game.yaml")
    with pytest.raises(FileError, match="read-only"):
        project.level_files.rename(project.workspace.levels[1], "z")
    assert (on_disk(bench.folder), titles(project), project.workspace.changed) == (before, "abdc", [])


class Killed(BaseException):
    pass


def act_at_random(bench, chance):
    editor = bench.editor
    files, workspace = editor.project.level_files, editor.project.workspace
    level, word = chance.choice(workspace.levels), chance.choice("abmxyz")
    chapter = chance.randrange(len(workspace.catalogue.chapters))

    def edit():
        editor.show(level)
        editor.session.edit([Set(("description",), word, "puzzle")], "Description")

    def delete():
        if len(workspace.levels) > 1:
            editor.delete(level)
        if editor.dialogs:
            bench.answer("Take it out")

    def restore():
        for deleted in trash_of(bench.folder)[-1:]:
            editor.show(files.restore(deleted))

    actions = [
        lambda: editor.show(files.add(word, WIRES, chapter)),
        lambda: editor.show(files.duplicate(level)),
        lambda: editor.show(files.rename(level, word)),
        lambda: editor.show(files.move(level, chapter, chance.randrange(4))),
        lambda: files.add_chapter(word),
        lambda: describe(bench, word),
        *(edit, delete, restore, editor.save, editor.save_all),
        *[lambda: editor.step(back=True)] * 4,
        *[lambda: editor.step(back=False)] * 2,
    ]
    with suppress(EditError):
        chance.choice(actions)()


@pytest.mark.parametrize("seed", range(9))
def test_the_game_loads_whatever_is_done_saved_undone_or_killed(bench, monkeypatch, seed):
    chance, put, writes_left = random.Random(seed), journal._put, [-1]

    def put_or_die(path, data):
        writes_left[0] -= 1
        if writes_left[0] == 0:
            raise Killed
        put(path, data)

    monkeypatch.setattr(journal, "_put", put_or_die)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    opened(bench, [GAME, LISTED, "title: Mine\n"][seed % 3])
    for _ in range(30):
        writes_left[0] = chance.choice([1, 2, 3, 4, *[-1] * 12])
        try:
            act_at_random(bench, chance)
        except Killed:
            loaded(bench.folder)
            bench.editor.project.workspace.recovery.close()
            bench.editor = EditorState()
            bench.editor.open(bench.folder)
        workspace = bench.editor.project.workspace
        puzzles = loaded(bench.folder)
        assert len({each.id for each in puzzles}) == len(puzzles)
        assert [each.definition.level.path for each in puzzles] == [each.path for each in workspace.levels]
        assert not any(each.conflict for each in workspace.documents.values())
        bench.editor.project.workspace.keep_recovery_copies()
