"""Folders of levels, and `game.yaml`."""

import pytest

import puzzlet
from puzzlet.definition.catalogue import read_catalogue
from tests.support import write

LEVEL = "rules: [{type: linked-move, start: [1]}]\nwin: aligned\n"


def test_a_plain_folder_is_a_game_of_its_puzzles_in_natural_order(tmp_path):
    write(tmp_path, dict.fromkeys(["l10.yaml", "L2.yml", "l1.yaml", "_base.yaml", "notes.txt"], LEVEL))
    write(tmp_path, {"night.yaml": "colors: {background: black}"})
    assert [level.name for level in read_catalogue(tmp_path).levels] == ["l1.yaml", "L2.yml", "l10.yaml"]


def test_chapters_have_defaults_unlocking_globs_and_levels_in_place(tmp_path):
    game = """
        defaults: {lose: moves >= 9, vars: {a: 1}}
        chapters:
          - levels: [one/*.yaml]
          - title: Later
            unlock: stars >= 3
            defaults: {vars: {a: 2}}
            levels:
              - {extends: _base.yaml, id: w11, seed: 11}
    """
    write(tmp_path, {"game.yaml": game, "_base.yaml": LEVEL, "one/a.yaml": LEVEL, "one/_b.yaml": LEVEL})
    catalogue = read_catalogue(tmp_path)
    levels = [puzzlet.load(level) for level in catalogue.levels]
    assert [(level.id, level.seed, level.start().facts["a"]) for level in levels] == [
        ("one/a.yaml", None, 1),
        ("w11", 11, 2),
    ]
    assert [catalogue.chapters[1].is_open(stars) for stars in (2, 3)] == [False, True]
    assert str(puzzlet.load(tmp_path / "one" / "a.yaml").spec.lose) == "moves >= 9"


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ("title: Empty\nchapters: []", r"game\.yaml:1:1: This game has no levels"),
        (
            "chapters:\n  - levels: [firts.yaml]",
            r"2:14: There is no level `firts\.yaml`\. Did you mean `first\.yaml`",
        ),
        ("chapters:\n  - levels: [first.yaml]\n    unlock: moves > 1", r"3:13: .*`unlock` knows `stars`"),
        ("", r"game\.yaml:1:1: This file is empty"),
    ],
)
def test_a_fault_in_a_game(tmp_path, game, message):
    with pytest.raises(puzzlet.PuzzleError, match=message):
        read_catalogue(write(tmp_path, {"game.yaml": game, "first.yaml": LEVEL}))
