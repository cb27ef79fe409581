"""Sokoban's notation, as collections are really saved."""

from pathlib import Path

import pytest

import puzzlet
from puzzlet.definition.catalogue import read_catalogue
from puzzlet_rules.pattern_rewrite import PatternRewrite
from puzzlet_tools.formats import export_level, import_data, import_level

ONE = "  ####\n###  #\n#@$ .#\n# *  #\n######"
TWO = "#####\n#+$ #\n#   #\n#  ##\n####"
BOARD = [[".", ".", *"WWWW"], [*"WWW__W"], [*"WPC_xW"], ["W", "_", "C+x", *"__W"], [*"WWWWWW"]]


def imported(text):
    return puzzlet.loads(import_level("xsb", text))


@pytest.mark.parametrize(
    "text",
    [
        ONE,
        ONE.replace(" ", "-"),
        ONE.replace(" ", "_"),
        ONE.replace(" ", "\xa0"),
        ONE.replace("\n", "\r\n") + "\r\n",
        ONE.replace("\n", "\r"),
        ONE.replace("\n", "   \n"),
        ONE.replace("@$", "pb").replace("*", "B"),
        "\n".join("    " + row for row in ONE.splitlines()),
        "\n".join("\t" + row for row in ONE.splitlines()),
        "2-4#|3#2-#|#@$-.#|#-*2-#|3(2#)",
        "--4#|3#--#|#@$-.#|\n#-*--#|6#",
        f"; a comment\n\n{ONE} ; the last row\n\nSolution\nRRdrU\n",
        f"```\n{ONE}\n```",
        f"{ONE}\nComment:\nLike this one:\n{TWO}\nComment-End:\n",
    ],
)
def test_a_level_is_the_same_however_it_is_saved(text):
    assert imported(text).start().board == BOARD


def test_a_level_comes_back_unchanged_and_plays():
    level = imported(f"{ONE}\nTitle: Two: crates\nAuthor: Somebody")
    assert export_level("xsb", level) == f"{ONE}\nTitle: Two: crates"
    assert (level.spec.keys.description, puzzlet.solve(level).moves) == ("By Somebody.", ["go right"] * 2)


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"{ONE}\n\n{TWO}", ["Sokoban", "Level 1", "Level 2"]),
        (f"; Set\n; by me\n\n; 7\n\n{ONE}\n\n; 8\n'Hop'\n\n{TWO}\n", ["Set", "Level 7", "Hop"]),
        (f"{ONE}\n; A\n\n{TWO}\n; B\n", ["Sokoban", "A", "B"]),
        (f"Title: Set\n\n{ONE}\nTitle: A\n\n{TWO}\nTitle: B\nDate: 2001\n", ["Set", "A", "B"]),
        (f"Collection: Set\n\nTitle: A\n{ONE}\n\nTitle: B\n{TWO}\n", ["Set", "A", "B"]),
        (f"Set\n\n{ONE}\n\n{TWO}\n", ["Set", "Level 1", "Level 2"]),
        (f"#1\n{ONE}\n#2\n{TWO}\n", ["Sokoban", "#1", "#2"]),
        (
            f"##########\n\nLevel 1\n{ONE}\nAuthor: X\n\nLevel 2\n{TWO}\nAuthor: Y",
            ["Sokoban", "Level 1", "Level 2"],
        ),
    ],
)
def test_each_level_of_a_collection_gets_its_own_title(text, titles):
    game = import_data("xsb", text)
    assert [game["title"], *(level["title"] for level in game["chapters"][0]["levels"])] == titles


def test_a_collection_becomes_a_game_and_comes_back(command):
    text = f"{ONE}\nTitle: A\n\n{TWO}\nTitle: B\n"
    Path("set.sok").write_text(text, "utf-8")
    assert "Name a folder" in command("import", "xsb", "set.sok", "-o", "set.yaml").err
    assert command("import", "xsb", "set.sok", "-o", "set").status == 0
    assert [level.path.name for level in read_catalogue(Path("set")).levels] == ["1.yaml", "2.yaml"]
    assert command("solve", "set/levels/1.yaml", "--json").objects[0]["optimal"]
    assert command("export", "xsb", "set").out == text
    assert "holds one level" in command("export", "net", "set").err
    assert "There is no file" in command("import", "xsb", "missing.xsb").err


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("hello", (1, 1), "no Sokoban board"),
        (ONE.replace("@", " "), (1, 1), "this has 0"),
        (f"{ONE}\n{TWO}", (7, 2), "an empty line between levels"),
        (ONE.replace(".", "$"), (1, 1), "3 crates and 1 goals"),
        (ONE.lstrip(), (2, 5), "If blanks were lost"),
        (ONE.replace("$", "X"), (3, 3), "not `X`"),
        (ONE.replace("# *", "#\t*"), (4, 2), "not a tab"),
        ("\t" + ONE, (1, 1), "Tabs leave it unclear"),
        ("999(999(999#))@$.", (1, 13), "at most 10,000 cells"),
        ("2(#@$.#", (1, 2), "never closed"),
    ],
)
def test_bad_text_is_a_located_fault(text, place, message):
    with pytest.raises(puzzlet.PuzzleError, match=message) as caught:
        import_level("xsb", text)
    assert (caught.value.faults[0].place.line, caught.value.faults[0].place.column) == place


def test_other_words_for_the_things_are_exported_and_open_floor_gets_a_wall():
    level = puzzlet.loads("""
rules:
  - type: pattern-rewrite
    things: {me: Keeper, box: Crate, spot: {layer: floor}}
    moves: {walk: {first: [me box _ -> _ me box, me _ -> _ me]}}
    board: me box spot
win: on.box.spot == count.box
""")
    assert export_level("xsb", level) == "#####\n#@$.#\n#####"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("P C _ ->", "P C any ->", "these rules"),
        (">= count.C", "== 1", "this goal"),
        ("W _ C", "W P C", "2 keepers"),
    ],
)
def test_what_is_not_sokoban_is_refused(old, new, message):
    with pytest.raises(puzzlet.PuzzleError, match=message):
        export_level("xsb", puzzlet.loads(PatternRewrite.template.replace(old, new)))
