import ast
import ctypes
import inspect
import pickle
import plistlib
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

import puzzlet
from puzzlet import stage
from puzzlet.definition.catalogue import read_catalogue
from puzzlet.definition.spec import NODE_FACTS
from puzzlet.faults import Message
from puzzlet.stage import strings
from puzzlet.stage.saves import store
from puzzlet.stage.shell.goal_text import COMPARED
from puzzlet.stage.strings import languages, system_language, tr
from tests.support import CONTENT, write

STAGE = Path(stage.__file__).parent
TABLE = yaml.safe_load((STAGE / "strings" / "zh-Hant.yaml").read_text(encoding="utf-8"))


def test_every_word_of_the_interface_is_translated():
    calls = [
        node
        for file in STAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
    ]
    english = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    english |= {*COMPARED.values(), *(fact.label for fact in NODE_FACTS.values())}
    english |= {store.DAMAGED, store.TOO_NEW, store.UNREADABLE, store.UNWRITABLE}
    assert len(english) > 100
    assert english - TABLE.keys() == set()


def test_translations_keep_their_fields():
    for english, chinese in TABLE.items():
        assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", chinese))


def test_the_bundled_games_chapters_are_translated():
    tr.use("zh-Hant", CONTENT)
    game = read_catalogue(CONTENT)
    words = [
        game.keys.description,
        *(text for each in game.chapters for text in (each.title, each.description)),
    ]
    assert [text for text in words if tr(text) == text] == []


def test_a_game_extends_and_overrides_the_tables(tmp_path):
    write(
        tmp_path,
        {"strings/zh-Hant/a.yaml": "Undo: 悔棋", "strings/fr.yaml": "Language name: Français\nNo: Non"},
    )
    assert languages(tmp_path) == {"en": "English", "zh-Hant": "繁體中文", "fr": "Français"}
    tr.use("zh-Hant", tmp_path)
    assert (tr("Undo"), tr("Redo"), tr("Unheard of")) == ("悔棋", "重做", "Unheard of")
    tr.use("fr", tmp_path)
    assert (tr("No"), tr("Undo")) == ("Non", "Undo")


def test_numbers_and_cells_in_plain_text_stand_for_fields_and_words_do_not(tmp_path):
    write(tmp_path, {"strings/fr.yaml": '"Bring {count} to {cell}.": "En {cell}: {count}."'})
    tr.use("fr", tmp_path)
    assert (tr("Bring 1,500 to B2."), tr("Bring all to B2.")) == ("En B2: 1,500.", "Bring all to B2.")


def test_a_message_is_translated_by_its_template_and_so_is_a_field_that_is_one(tmp_path):
    write(tmp_path, {"strings/fr.yaml": '"{cell} cannot go {way}.": "Pas {way}, {cell}."\nup: en haut'})
    tr.use("fr", tmp_path)
    refusal = puzzlet.IllegalMove("{cell} cannot go {way}.", cell="up", way=Message("up"))
    for each in refusal, pickle.loads(pickle.dumps(refusal)), puzzlet.IllegalMove(refusal.message):
        assert (str(each), tr(each.message)) == ("up cannot go up.", "Pas en haut, up.")


@pytest.mark.parametrize("text", ["Use {a, b} or {cell}.", "{", "{0} {{}}"])
def test_a_plain_refusal_keeps_its_braces(text):
    refusal = puzzlet.IllegalMove(text)
    assert str(refusal) == tr(refusal.message) == text


def test_a_table_is_only_text(tmp_path):
    write(tmp_path, {"strings/en.yaml": '"Best: {score}": "{score.__class__} {other} {score} {"'})
    tr.use("en", tmp_path)
    assert tr("Best: {score}", score="{score}!") == "{score.__class__} {other} {score}! {"


def test_a_fault_in_a_table_is_located_and_the_rest_is_used(tmp_path):
    write(tmp_path, {"strings/fr.yaml": "Undo: Annuler\nRedo: [a, b]"})
    with pytest.raises(puzzlet.PuzzleError, match=r"fr\.yaml:2:1: A translation is one piece of text"):
        tr.use("fr", tmp_path)
    assert tr("Undo") == "Annuler"


@pytest.mark.parametrize(
    ("name", "language"),
    [
        *((name, "zh-Hant") for name in ("zh_TW.UTF-8", "zh-Hant-HK", "zh_Hant", "zh-MO")),
        *((name, "en") for name in ("de_DE", "C", "en-US", "zh_CN", "zh-Hans-HK", "pt_PT", ".")),
        ("fr_CA.UTF-8", "fr"),
        ("fr_BE@euro", "fr"),
        ("pt_BR", "pt-BR"),
    ],
)
def test_the_systems_language_is_used_where_there_is_a_table(tmp_path, monkeypatch, name, language):
    monkeypatch.setenv("LC_ALL", name)
    write(tmp_path, {"strings/fr.yaml": "No: Non", "strings/pt-BR.yaml": "No: Não"})
    assert system_language(tmp_path) == language


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_are_asked_for_their_language(tmp_path, monkeypatch, platform):
    for name in "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    if platform == "win32":
        kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0404)
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    else:
        preferences = plistlib.dumps({"AppleLanguages": ["zh-Hant-TW", "en"]}).decode()
        write(tmp_path, {"Library/Preferences/.GlobalPreferences.plist": preferences})
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(strings, "sys", SimpleNamespace(platform=platform))
    assert system_language(tmp_path) == "zh-Hant"


@pytest.mark.parametrize(
    ("rule", "move"),
    [
        ("rotate-connect, tiles: e o w, sources: [A1]", "cw A1"),
        ("rotate-connect, tiles: e o w, sources: [A1]", "cw B1"),
        ("rotate-connect, tiles: e o w, sources: [A1], directions: [cw]", "ccw C1"),
        ("linked-move, start: [1, 1], fixed: [A]", "up A"),
        ("match-cascade, input: tap, match: 2, pieces: R R B _", "tap C1"),
        ("match-cascade, input: tap, match: 2, pieces: R R B _", "tap D1"),
        ("match-cascade, pieces: R R B G", "drag A1 C1"),
        ("match-cascade, pieces: R R B G, max_steps: 1", "drag A1 B1 C1"),
    ],
)
def test_a_components_refusal_is_translated(rule, move):
    level = puzzlet.loads(f"rules: [{{type: {rule}}}]\nscore: moves")
    with pytest.raises(puzzlet.IllegalMove) as refusal:
        level.start().play(move)
    tr.use("zh-Hant")
    tr.add_component(Path(inspect.getfile(type(level.spec.board.rules[0]))).parent)
    assert tr(refusal.value.message).endswith("。")
