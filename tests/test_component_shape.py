"""Every built-in component has the same files under the same names, and tests that mirror them."""

import importlib
from importlib.metadata import distribution
from pathlib import Path

import pytest

from puzzlet.plugin import Rule

PLUGINS = [each.load() for each in distribution("puzzlet").entry_points.select(group="puzzlet.plugins")]
RULES = [
    each
    for plugin in PLUGINS
    for each in vars(plugin).values()
    if isinstance(each, type) and issubclass(each, Rule)
]
FILES = (
    "rule.py settings.py state.py brushes.py bots.py edits.py solver/solver.py "
    "view/view.py view/input.py view/art.py strings/zh-Hant.yaml"
).split()
HOMES = {
    "view": "view.view",
    "solver": "solver.solver",
    "bots": "bots",
    "brushes": "brushes",
    "edits": "edits",
}


def test_the_built_in_components_are_all_looked_at():
    assert {"rotate-connect", "linked-move", "slice-stack", "match-cascade"} <= {rule.type for rule in RULES}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.type)
def test_a_component_has_the_one_shape(rule):
    package, _, module = rule.__module__.rpartition(".")
    folder = Path(importlib.import_module(package).__file__).parent
    assert (module, folder.name) == ("rule", rule.type.replace("-", "_"))
    assert [name for name in FILES if not (folder / name).exists()] == []
    assert rule.settings_class.__module__ == f"{package}.settings"
    assert importlib.import_module(f"{package}.state").State in rule.__orig_bases__[0].__args__
    for extra, home in HOMES.items():
        assert rule.extra(getattr(rule, extra)).__module__ == f"{package}.{home}"

    has_generator = any(folder.glob("generator*"))
    assert has_generator or "generate" not in rule.settings_class.model_fields
    tested = {
        path.stem.removeprefix("test_") for path in (Path(__file__).parent / folder.name).glob("test_*.py")
    }
    assert {"rule", "solver", "bots", "brushes", "view", *["generator"] * has_generator} <= tested
