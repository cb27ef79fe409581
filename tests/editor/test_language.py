"""The editor speaks Traditional Chinese."""

import ast
import re
from pathlib import Path

import pytest
import yaml

import puzzlet_tools.editor
from puzzlet.definition import editing, keys, theme
from puzzlet.definition.addons import registry_for
from puzzlet.definition.spec import NODE_FACTS, NODE_METHODS, NODE_SIGNALS, PRESSED
from puzzlet.stage.strings import tr
from puzzlet_tools.editor import language
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.scene_edits import help_of, templates_in
from tests.support.brushing import rule_editor_for

EDITOR = Path(puzzlet_tools.editor.__file__).parent
NOT_WORDS = re.compile(
    r"(Ctrl\+|Shift\+).*|Del( Backspace)?|Esc|Language name|.*\.(ttf|otf)|"
    r"Result|LevelRevision|RuleEditor|Form|Canvas|Turn|Row|Python|Item|Field|Span.*"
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


def words_of(fields):
    for name, field in fields.items():
        yield from (name.replace("_", " ").capitalize(), field.help)
        inner = [field]
        for each in inner:
            inner += each.forms
            yield from words_of(each.parts)


def words_of_settings():
    registry = registry_for(None)
    models = [keys.PuzzleKeys, keys.GameKeys, theme.Theme]
    for plugin in *registry.rules().values(), *registry.parts().values():
        models.append(plugin.settings_class)
        yield help_of(plugin)
        members = [
            *getattr(plugin, "signals", {}).values(),
            *plugin.methods.values(),
            *getattr(plugin, "fact_info", {}).values(),
        ]
        yield from (each.help for each in members)
    yield from (
        each.help for each in (*NODE_FACTS.values(), *NODE_METHODS.values(), *NODE_SIGNALS.values(), PRESSED)
    )
    for model in models:
        yield from words_of(fields_of(model))


def words_of_brushes(folder):
    for template in templates_in(registry_for(None)):
        yield template.title
        for text in filter(None, [template.blank, template.example]):
            brushes = rule_editor_for(folder / "level.yaml", text, template.name).brushes
            for each in *brushes.brushes(), *brushes.actions():
                yield from (each.name, each.help, *(option.label for option in getattr(each, "options", ())))
            yield from (words for each in brushes.numbers() for words in (each.label, each.help))
            yield from (words for each in brushes.sheets() for words in (each.title, each.help))
            yield from (words for each in brushes.plots() for words in each[:3])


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


def test_every_setting_and_brush_has_a_translated_name_and_help(chinese, tmp_path):
    assert untranslated([*words_of_settings(), *words_of_brushes(tmp_path)]) == []


def test_a_translation_has_the_fields_of_its_english():
    for path in (EDITOR / "strings").rglob("*.yaml"):
        for english, words in yaml.load(path.read_text("utf-8"), yaml.BaseLoader).items():
            assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", words)), english
