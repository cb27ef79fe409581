import inspect
from pathlib import Path

import pytest
import yaml

import puzzlet
from puzzlet.stage.strings import tr
from puzzlet_rules.pattern_rewrite import PatternRewrite
from tests.support import CONTENT

LEVELS = sorted((CONTENT / "patterns").glob("[0-9]*.yaml"))


@pytest.mark.parametrize("name", PatternRewrite.templates)
def test_the_chapter_plays_each_template_by_the_same_rules(name):
    (base,) = yaml.safe_load((CONTENT / "patterns" / f"_{name}.yaml").read_bytes())["rules"]
    (rule,) = yaml.safe_load(PatternRewrite.templates[name])["rules"]
    assert base == {key: value for key, value in rule.items() if key not in ("board", "goal", "scramble")}
    assert sum(f"extends: _{name}.yaml" in path.read_text("utf-8") for path in LEVELS) >= 2


def test_the_chapters_words_are_translated():
    tr.add_component(Path(inspect.getfile(PatternRewrite)).parent)
    tr.use("zh-Hant", CONTENT)
    puzzles = [*map(puzzlet.load, LEVELS)]
    words = {
        text for each in puzzles for text in (each.title, each.spec.keys.description, *each.spec.keys.goals)
    }
    words |= {text for each in puzzles for text in each.spec.board.rules[0].verbs.values()}
    untranslated = {text for text in words if tr(text) == text}
    tr.use("en")
    assert untranslated == {"2048"}
