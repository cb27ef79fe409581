from pathlib import Path

import pytest

import puzzlet

LOCK = "# Ünï\ngrid: line\nrules:\n  - type: linked-move\n    start: [2, -1, 0]\nwin: aligned\n"


def test_it_prints_the_change_and_writes_only_when_asked(command):
    Path("a.yaml").write_text(LOCK, "utf-8")
    result = command("tune", "a.yaml", "--par", "4..5")
    assert result.status == 0 and "-    start: [2, -1, 0]\n+    start: " in result.out
    assert command("tune", "a.yaml", "--par", "5", "-o", "b.yaml", "--json").objects[0]["cells"] == ["C1"]
    assert Path("a.yaml").read_text("utf-8") == LOCK and puzzlet.solve(puzzlet.load("b.yaml")).par == 5
    assert command("tune", "a.yaml", "--par", "4", "-o", "b.yaml").status == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_keeps_its_encoding_and_line_ends(command, encoding):
    Path("a.yaml").write_bytes(LOCK.replace("\n", "\r\n").encode(encoding))
    assert command("tune", "a.yaml", "--par", "2", "--keep", "b, C", "--write").status == 0
    texts = (LOCK.replace("[2,", f"[{start},").replace("\n", "\r\n").encode(encoding) for start in (1, -1))
    assert Path("a.yaml").read_bytes() in texts


def test_in_a_game_a_level_that_cannot_be_tuned_is_named_and_left_alone(command):
    Path("g").mkdir()
    Path("g/1.yaml").write_text(LOCK + "aim: {par: 4}\n", "utf-8")
    Path("g/2.yaml").write_text(
        small := "rules: [{type: linked-move, start: [1]}]\nwin: aligned\naim: {par: 9}\n"
    )
    result = command("tune", "g", "--write", "--jobs", "1")
    assert result.status == 1 and "2.yaml: No change was found" in result.err
    assert (puzzlet.check("g/1.yaml").par, Path("g/2.yaml").read_text()) == (4, small)
    assert command("tune", "g/2.yaml", "-o", "b.yaml").status == 1 and not Path("b.yaml").exists()


def test_a_copy_in_another_folder_takes_along_what_it_inherits(command):
    Path("_base.yaml").write_text(LOCK, "utf-8")
    Path("a.yaml").write_text("extends: _base.yaml\n")
    assert command("tune", "a.yaml", "--par", "4", "-o", "out/a.yaml").status == 0
    assert puzzlet.check("out/a.yaml").par == 4 and Path("_base.yaml").read_text("utf-8") == LOCK


@pytest.mark.parametrize(
    "options", ["--par 5..3", "--par x", "--win-rate 101", "--win-rate nan", "-o b.yaml --write"]
)
def test_a_wrong_call_is_refused(command, options):
    Path("a.yaml").write_text(LOCK, "utf-8")
    assert command("tune", "a.yaml", *options.split()).status == 2
