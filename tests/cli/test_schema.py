"""The schema, held against files as a text editor reads them."""

from functools import cache

import jsonschema
import pytest
import yaml

from puzzlet.definition.addons import registry_for
from puzzlet.definition.schema import json_schema
from tests.support import CONTENT, EXAMPLES, ROOT

FILES = [path for folder in (CONTENT, EXAMPLES) for path in sorted(folder.rglob("*.yaml"))]
FILES = [path for path in FILES if "strings" not in path.parts]


@cache
def validator():
    schema = json_schema(registry_for(CONTENT))
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_every_bundled_file_is_valid(path):
    assert list(validator().iter_errors(yaml.safe_load(path.read_bytes()))) == []


@pytest.mark.parametrize(
    "text",
    [
        "titel: x",
        "grid: hexx",
        "rules: [{type: nothing}]",
        "rules: [{type: linked-move, limit: bounce}]",
        "children: {a: {rules: [{type: slice-stack, tiles: x}]}}",
    ],
)
def test_a_mistake_is_not_valid(text):
    assert not validator().is_valid(yaml.safe_load(text))


def test_the_command_prints_it_with_a_games_addons(command):
    assert "sliding-tiles" in command("schema", CONTENT).out
    assert "sliding-tiles" not in command("schema").out
