"""A file as people save and type it plays as the clean one does."""

import pytest
import yaml

import puzzlet
from tests.support import EXAMPLES, puzzle

CLEAN = (EXAMPLES / "first-light.yaml").read_text("utf-8")
ROW = "e  ns ne ."
FORMS = {
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "markers": f"---\n{CLEAN}...\n".encode(),
    "closing marker": f"{CLEAN}---\n".encode(),
    "trailing blanks": CLEAN.replace("\n", " \t\n").encode(),
    "no last line end": CLEAN.rstrip().encode(),
    "tabs between tokens": CLEAN.replace(ROW, "e\tns\tne\t.").encode(),
    "no-break spaces": CLEAN.replace(ROW, "e\u00a0ns\u00a0ne\u00a0.").encode(),
    "ideographic spaces": CLEAN.replace(ROW, "e\u3000ns\u3000ne\u3000.").encode(),
    "written by a script": yaml.safe_dump(yaml.safe_load(CLEAN)).encode(),
    "letter case": (
        CLEAN.replace(ROW, ROW.upper())
        .replace("rotate-connect", "Rotate-Connect")
        .replace("square", "SQUARE")
        .replace("[A1]", "[a1]")
    ).encode(),
}


def played(path, moves):
    game = puzzlet.load(path).start()
    game.play(moves)
    return game.puzzle.title, game.board, game.facts


@pytest.mark.parametrize("data", FORMS.values(), ids=FORMS)
def test_a_form_plays_as_the_clean_file(tmp_path, data):
    assert data != CLEAN.encode()
    (path := tmp_path / "第一 關.yml").write_bytes(data)
    assert played(path, "CW b1\r\nccw\tc1，cw\u3000C2,") == played(
        EXAMPLES / "first-light.yaml", "cw B1, ccw C1, cw C2"
    )


@pytest.mark.parametrize("encoding", ["big5", "shift_jis", "gbk"])
def test_another_encoding_is_named_with_its_line(tmp_path, encoding):
    (path := tmp_path / "level.yaml").write_bytes(("# a\n# 光\n" + CLEAN).encode(encoding))
    with pytest.raises(puzzlet.PuzzleError, match=r"level\.yaml:2:3: This file is not UTF-8 text\. Save it"):
        puzzlet.load(path)


def test_a_value_gets_its_type_from_its_setting():
    loaded = puzzle("""
        title: No
        description: 1.50
        vars: {a: "1", b: 010, c: on, d: true, e: 1.5}
        rules:
          - type: linked-move
            range: [0, 1]
            start: ["0110", 1001]
        grid: square
        win: aligned
    """)
    game = loaded.start()
    assert (loaded.title, loaded.description) == ("No", "1.50")
    assert [game.facts[name] for name in "abcde"] == ["1", 10, "on", True, 1.5]
    assert game.board == [list("0110"), list("1001")]


def test_a_word_typed_in_full_width_letters_is_the_same_word():
    level = puzzle("rules: [{type: linked-move, start: [2], limit: ｗｒａｐ}]\nwin: aligned")
    assert level.spec.board.rules[0].settings.limit == "wrap"


def test_anchors_and_merge_keys_work():
    game = puzzle("""
        children:
          a: &lock {rules: [{type: linked-move, start: [1]}], win: aligned}
          b: {<<: *lock, enabled: false}
        win: a.won and b.won
    """).start()
    game.play("a.down A")
    assert (game.facts["a.won"], game.facts["b.at.A1"]) == (True, 1)
