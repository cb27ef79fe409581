"""The designer's file is sacred."""

import errno
import os
import re

import pytest

from puzzlet.plugin.brushes import Set
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.document import FileError
from tests.editor.bench import WIRES

RETITLED = WIRES.replace("Corridor'", "Hall'")


def retitle(session, title="Hall"):
    session.edit([Set(("title",), title, "puzzle")], "Title")


@pytest.mark.parametrize(
    "content",
    [
        WIRES.encode(),
        WIRES.replace("\n", "\r\n").encode(),
        WIRES.encode("utf-8-sig"),
        WIRES.encode("utf-16"),
        b"\xfe\xff" + WIRES.encode("utf-16-be"),
        WIRES.replace("A corridor", "Caf\xe9").encode("latin-1"),
        b"rules: [\x00",
        b"",
    ],
)
def test_any_file_opens_and_is_written_back_byte_for_byte(bench, content):
    session = bench.open(content)
    session.document.path.unlink()
    bench.editor.save()
    assert session.document.path.read_bytes() == content


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_edit_keeps_the_encoding(bench, encoding):
    retitle(session := bench.open(WIRES.encode(encoding)))
    bench.editor.save()
    assert session.document.path.read_bytes() == RETITLED.encode(encoding)


def test_a_path_with_other_letters(bench):
    retitle(session := bench.open(WIRES, "我的 遊戲/Уровень ①.yaml"), "接電線")
    bench.editor.save()
    assert "title: '接電線'" in session.document.path.read_text("utf-8")
    assert EditorState().recent == [session.document.path]


def test_quick_saves_lose_nothing_and_leave_nothing(bench):
    session = bench.open(WIRES)
    for number in range(30):
        retitle(session, f"T{number}")
        bench.editor.save()
        bench.look_at_disk()
        assert session.document.path.read_text() == bench.text == WIRES.replace("Corridor'", f"T{number}'")
    assert os.listdir(bench.folder) == ["level.yaml"]
    assert not bench.editor.dialogs


def test_a_failed_save_keeps_the_file_the_draft_and_the_window(bench, monkeypatch):
    def disk_is_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    retitle(session := bench.open(WIRES))
    monkeypatch.setattr(os, "fsync", disk_is_full)
    bench.editor.quit()
    with pytest.raises(FileError, match=r"level\.yaml was not saved: No space left"):
        bench.answer("Save")
    assert (session.document.path.read_text(), bench.text) == (WIRES, RETITLED)
    assert not bench.editor.wants_to_quit


@pytest.mark.parametrize(
    ("answer", "quits", "on_disk"),
    [("Save", True, RETITLED), ("Don't save", True, WIRES), ("Cancel", False, WIRES)],
)
def test_closing_with_changes_asks(bench, answer, quits, on_disk):
    retitle(session := bench.open(WIRES))
    bench.look_at_disk()
    bench.editor.quit()
    bench.answer(answer)
    assert (bench.editor.wants_to_quit, session.document.path.read_text()) == (quits, on_disk)
    bench.editor.close()
    bench.editor.open(session.document.path)
    assert bench.session.document.is_changed != quits


def test_a_recovered_draft_does_not_overwrite_a_newer_file_unasked(bench):
    retitle(bench.open(WIRES))
    bench.editor.close()
    bench.open(WIRES + "# newer\n")
    with pytest.raises(FileError, match="another program"):
        bench.editor.save()
    assert bench.text == RETITLED


def test_a_draft_is_recovered_though_its_file_has_gone(bench):
    retitle(session := bench.open(WIRES))
    bench.editor.close()
    session.document.path.unlink()
    bench.editor.open(bench.folder)
    bench.editor.save_all()
    assert session.document.path.read_text() == RETITLED


def test_a_change_on_disk_reloads_a_clean_document_and_can_be_undone(bench):
    session = bench.open(WIRES)
    bench.write("level.yaml", RETITLED)
    bench.look_at_disk()
    assert (session.revision.game.puzzle.title, bench.editor.dialogs) == ("Hall", [])
    bench.editor.step(back=True)
    assert bench.text == WIRES


@pytest.mark.parametrize(("answer", "text"), [("Keep mine", RETITLED), ("Reload", WIRES + "# theirs\n")])
def test_a_change_on_disk_asks_about_a_changed_document(bench, answer, text):
    retitle(session := bench.open(WIRES))
    bench.write("level.yaml", WIRES + "# theirs\n")
    bench.look_at_disk()
    bench.answer(answer)
    bench.editor.save()
    assert session.document.path.read_text() == text


def test_a_change_to_an_extended_file_is_followed(bench):
    bench.write("_base.yaml", WIRES)
    session = bench.open("extends: _base.yaml\n")
    bench.write("_base.yaml", RETITLED)
    bench.look_at_disk()
    assert session.revision.game.puzzle.title == "Hall"


def test_a_reload_in_mid_drag_keeps_the_selection(bench):
    session, paint_tool = bench.open(WIRES), bench.editor.paint_tool
    bench.press(None, "B1", tool="select")
    bench.write("level.yaml", RETITLED)
    bench.look_at_disk()
    bench.move("C2")
    paint_tool.release(session)
    bench.look_at_disk()
    assert bench.text == RETITLED
    assert paint_tool.selected(session.rule_editor.draft.grid) == [1, 2, 5, 6]


def test_a_stroke_does_not_overwrite_what_changed_under_it(bench):
    session = bench.open(WIRES)
    bench.press("Wire", "B2")
    bench.write("level.yaml", RETITLED)
    bench.look_at_disk()
    bench.move("C2")
    bench.editor.paint_tool.release(session)
    bench.look_at_disk()
    assert bench.editor.dialogs[0].title == "The file has changed"


def test_save_as_leaves_the_old_file_and_asks_before_replacing(bench):
    other = bench.write("other.yaml", "# precious\n")
    retitle(bench.open(WIRES))
    bench.editor.save_as(other)
    bench.answer("Cancel")
    bench.editor.save_as(bench.folder / "copy")
    contents = {path.name: path.read_text() for path in bench.folder.iterdir()}
    copy = re.sub(r"id: copy-\w+\n", "", contents.pop("copy.yaml"))
    assert (contents, copy) == ({"other.yaml": "# precious\n", "level.yaml": WIRES}, RETITLED)
    assert bench.session.document.path.name == "copy.yaml"
    assert not bench.editor.project.workspace.changed


def test_addons_wait_for_consent(bench):
    bench.write("addons/mine/plugin.yaml", "script: mine.py\n")
    bench.write("addons/mine/mine.py", f"open({str(bench.folder / 'ran')!r}, 'w').close()\n")
    bench.open(WIRES)
    assert not (bench.folder / "ran").exists()
    bench.answer("Trust")
    assert (bench.folder / "ran").exists()


def test_a_level_is_checked_again_only_if_it_or_what_it_extends_has_changed(bench):
    bench.write("_base.yaml", WIRES)
    bench.write("_middle.yaml", "extends: _base.yaml\n")
    bench.write("heir.yaml", "extends: _middle.yaml\n")
    project = bench.open(WIRES, "other.yaml").project
    heir = project.workspace.find(bench.folder / "heir.yaml")
    version = project.version(heir)
    retitle(bench.session)
    bench.editor.save()
    bench.look_at_disk()
    assert project.version(heir) == version
    bench.write("_base.yaml", RETITLED)
    bench.look_at_disk()
    assert project.version(heir) != version
