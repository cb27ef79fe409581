"""The editor speaks Traditional Chinese."""

import ast
import re
from pathlib import Path

import pytest
import yaml

import puzzlet_tools.editor
from puzzlet.definition import editing
from puzzlet.definition.addons import registry_for
from puzzlet.stage.strings import tr
from puzzlet_tools.editor import language

EDITOR = Path(puzzlet_tools.editor.__file__).parent
NOT_WORDS = re.compile(
    r"(Ctrl\+|Shift\+).*|Del( Backspace)?|Esc|Language name|.*\.(ttf|otf)|"
    r"Result|LevelRevision|RuleEditor|Form|Canvas|Turn|Row|Python|Field|Span.*"
)


def words_in_the_source():
    """Every text that starts as a sentence does, except docstrings and the names of keys and types."""
    for path in sorted([*EDITOR.rglob("*.py"), *Path(editing.__file__).parent.glob("[!_]*.py")]):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            is_text = (
                isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings
            )
            if (
                is_text
                and re.match(r"(\{\w+\} \w|[A-Z]([a-z]| [a-z])|\(\{low)", node.value)
                and not NOT_WORDS.fullmatch(node.value)
            ):
                yield node.value


@pytest.fixture
def chinese():
    language.use_language("zh-Hant")
    language.add_components(registry_for(None))
    yield
    tr.use("en")


def untranslated(words):
    return [each for each in dict.fromkeys(words) if each and tr(each) == each and each != "YAML"]


def test_all_of_its_own_words_are_translated(chinese):
    assert untranslated(words_in_the_source()) == []


def test_a_translation_has_the_fields_of_its_english():
    for path in (EDITOR / "strings").rglob("*.yaml"):
        for english, words in yaml.load(path.read_text("utf-8"), yaml.BaseLoader).items():
            assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", words)), english
