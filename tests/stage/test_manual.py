"""The examples in the pages on views and themes."""

import re
import shutil

import yaml

import puzzlet
from puzzlet.definition.addons import trust_game
from puzzlet.definition.theme import Colors, Theme
from puzzlet.stage.sound.synth import RECIPES
from tests.support import CONTENT, ROOT, write
from tests.support.stage import Stage, difference

VIEWS, THEMES = ((ROOT / "docs" / name).read_text("utf-8") for name in ("views.md", "themes.md"))


def test_the_example_view_plays_its_addon(window, tmp_path):
    addon = shutil.copytree(CONTENT / "addons/sliding-tiles", tmp_path / "addons/sliding-tiles")
    rule = (
        (addon / "slide.py").read_text().replace("    verbs =", '    view = ".view:SlideView"\n    verbs =')
    )
    write(addon, {"slide.py": rule, "view.py": re.search(r"```python\n(.*?)```", VIEWS, re.DOTALL)[1]})
    write(tmp_path, {"level.yaml": "rules: [{type: sliding-tiles, tiles: [1 2 3, _ 4 5]}]\nwin: ordered"})
    trust_game(tmp_path)
    stage = Stage(puzzlet.load(tmp_path / "level.yaml"), size=(320, 200))
    start = stage.picture()
    stage.click("B2")
    stage.keys("right", "right", "space")
    stage.settle()
    assert (type(stage.view).__name__, stage.game.status) == ("SlideView", "won")
    assert difference(stage.picture(), start) > 50


def test_the_page_on_themes_names_every_key_colour_and_sound():
    named = set(re.findall(r"`([a-z_]+)`", THEMES))
    assert {*Theme.model_fields, *Colors.model_fields, *RECIPES} <= named
    example = yaml.safe_load(re.search(r"# part.*?\n(.*?)```", THEMES, re.DOTALL)[1])
    assert example.keys() <= Theme.model_fields.keys()
    assert Colors.model_validate(example["colors"]).accent == (255, 127, 80, 255)
