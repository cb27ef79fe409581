"""The JSON Schema of puzzles, games, themes and addons, made from the declared settings."""

from collections.abc import Mapping
from typing import Any

from pydantic.json_schema import models_json_schema

from puzzlet.definition.grid_types import grid_type_names
from puzzlet.definition.keys import AddonKeys, GameKeys, PuzzleKeys
from puzzlet.definition.theme import Theme
from puzzlet.plugin import Exports
from puzzlet.plugin.plugin_type import PluginType
from puzzlet.plugin.registry import Registry

_TOP_MODELS: dict[str, type[Exports]] = {
    "puzzle": PuzzleKeys,
    "game": GameKeys,
    "theme": Theme,
    "addon": AddonKeys,
}


def json_schema(registry: Registry, of: str | None = None) -> dict[str, Any]:
    """The schema of one kind of file: `puzzle`, `game`, `theme` or `addon`. By default, of any of them."""
    types: dict[str, Mapping[str, type[PluginType]]] = {"rule": registry.rules(), "part": registry.parts()}
    models = [
        *_TOP_MODELS.values(),
        *(each.settings_class for group in types.values() for each in group.values()),
    ]
    references, schema = models_json_schema([(model, "validation") for model in models])

    def definition(model: type[Exports]) -> dict[str, Any]:
        return schema["$defs"][references[model, "validation"]["$ref"].rpartition("/")[2]]  # type: ignore[no-any-return]

    schema["$defs"] = {name: _as_yaml_reads_it(each) for name, each in schema["$defs"].items()}
    grid_types = {"type": "string", "enum": grid_type_names(registry)}
    schema["$defs"]["GridKeys"]["properties"]["type"]["anyOf"][0] = grid_types
    definition(PuzzleKeys)["properties"]["grid"]["anyOf"][0] = grid_types
    for kind, group in types.items():
        for name, each in group.items():
            definition(each.settings_class)["properties"]["type"] = {
                "const": name,
                "description": each.__doc__ or "",
            }
        schema["$defs"][kind] = {
            "type": "object",
            # A part may take its type from a file that is extended. A rule is merged by its type.
            "required": ["type"] if kind == "rule" else [],
            "properties": {"type": {"enum": list(group), "description": f"The type of {kind}."}},
            "allOf": [
                {
                    "if": {"required": ["type"], "properties": {"type": {"const": name}}},
                    "then": references[each.settings_class, "validation"],
                }
                for name, each in group.items()
            ],
        }
    kinds = [references[model, "validation"] for name, model in _TOP_MODELS.items() if of in (None, name)]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Puzzlet",
        "anyOf": kinds,
        **schema,
    }


def _as_yaml_reads_it(schema: Any) -> Any:
    """A text editor guesses each scalar's type, and sees one file without what it extends."""
    if isinstance(schema, list):
        return list(map(_as_yaml_reads_it, schema))
    if not isinstance(schema, dict):
        return schema
    if schema.get("format") in ("rule", "part", "puzzle"):
        target = PuzzleKeys.__name__ if schema["format"] == "puzzle" else schema["format"]
        return {"$ref": f"#/$defs/{target}", **{key: schema[key] for key in schema.keys() & {"description"}}}
    result: dict[str, Any] = {}
    for key, value in schema.items():
        if key == "properties":
            result[key] = {name: _removable(_as_yaml_reads_it(each)) for name, each in value.items()}
        elif key == "additionalProperties" and isinstance(value, dict):
            result[key] = _removable(_as_yaml_reads_it(value))
        elif key not in ("required", "title", "format", "propertyNames"):
            result[key] = value if key == "default" else _as_yaml_reads_it(value)
    if result.get("type") == "string" and not result.keys() & {"enum", "const"}:
        result["type"] = ["string", "number", "boolean"]
    return result


def _removable(schema: dict[str, Any]) -> dict[str, Any]:
    """`null` removes an inherited key."""
    notes: dict[str, Any] = {key: schema.pop(key) for key in ("description", "default") if key in schema}
    branches = schema["anyOf"] if list(schema) == ["anyOf"] else [schema]
    return {"anyOf": [*(each for each in branches if each != {"type": "null"}), {"type": "null"}], **notes}
