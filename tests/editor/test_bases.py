"""What levels share, by real mouse: a base, a level's `extends`, and a game's `defaults`."""

import pytest

import puzzlet
from puzzlet.definition.catalogue import read_catalogue
from tests.editor.bench import WIRES
from tests.support import write

pytestmark = pytest.mark.window

PILLARS = "title: Pillars\nrules:\n  - {type: linked-move, start: [1, 0, -1]}\nwin: aligned\n"
GAME = "title: Mine\nchapters:\n  - levels: [a.yaml, b.yaml]\n"


def levels_of(folder):
    return [puzzlet.load(level) for chapter in read_catalogue(folder).chapters for level in chapter.levels]


def test_a_level_becomes_a_base_and_a_new_one_starts_from_it(designer, tmp_path):
    designer.open(write(tmp_path, {"a.yaml": WIRES, "b.yaml": PILLARS, "game.yaml": GAME}))
    designer.click("Pillars", button=3)
    designer.click("Make it a base")
    designer.click("New level (Ctrl+N)")
    designer.type("Heir")
    designer.click("base")
    designer.look("new level from a base")
    designer.click("Create")
    designer.look("based on")
    assert [level.title for level in levels_of(tmp_path)] == ["Corridor", "Heir"]
    assert "extends: _b.yaml" in designer.text and "rules" not in designer.text
    assert designer.session.game.board == puzzlet.loads(PILLARS).start().board


def test_a_base_is_picked_and_dropped_for_a_level_and_for_the_game(designer, tmp_path):
    files = {"a.yaml": WIRES, "b.yaml": PILLARS, "game.yaml": GAME, "_short.yaml": "lose: moves >= 9\n"}
    designer.open(write(tmp_path, files) / "a.yaml")
    designer.click("Based on")
    designer.click("_short.yaml", 0)
    assert str(designer.session.game.puzzle.spec.lose) == "moves >= 9"
    designer.click("Based on")
    designer.click("Nothing")
    assert designer.text == WIRES
    designer.click("Mine")
    designer.click("Based on", 0)
    designer.click("_short.yaml", 0)
    designer.click("Undo", 0)
    designer.click("None at all")
    designer.look("defaults")
    designer.key("ctrl+s")
    assert [(str(each.spec.lose), each.spec.keys.undo) for each in levels_of(tmp_path)] == [
        ("moves >= 9", False)
    ] * 2
    designer.click("Undo", 0)
    designer.click("Not set here")
    assert "undo" not in designer.text
