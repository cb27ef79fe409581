"""The reference page: every key, setting, fact, signal and method, from their declarations."""

import inspect
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from puzzlet.definition.grid_types import grid_type_names
from puzzlet.definition.keys import AddonKeys, GameKeys, PuzzleKeys
from puzzlet.definition.spec import NODE_FACTS, NODE_METHODS, NODE_SIGNALS
from puzzlet.plugin import Exports, Fact, Method, Signal
from puzzlet.plugin.registry import Registry

_TYPES = {"integer": "whole number", "boolean": "true or false", "string": "text", "object": "mapping"}
_FACT_TYPES = {bool: "true or false", str: "text"}
Schema = Mapping[str, Any]


def reference_page(registry: Registry) -> str:
    blocks = [
        "# Reference",
        "`puzzlet schema --markdown` writes this page from the declarations. [The format](format.md) explains it.",
        "## A puzzle",
        _settings(PuzzleKeys),
        f"Grid types: {', '.join(f'`{name}`' for name in grid_type_names(registry))}.",
        "## Every node",
        *_members(NODE_FACTS, NODE_SIGNALS, NODE_METHODS),
    ]
    for name, rule in registry.rules().items():
        blocks += [f"## {name}", inspect.cleandoc(rule.__doc__ or ""), _settings(rule.settings_class)]
        blocks.append(_table(["Move", "Meaning"], ([f"`{verb}`", text] for verb, text in rule.verbs.items())))
        blocks += _members(rule.fact_info, rule.signals, rule.methods)
    for name, part in registry.parts().items():
        blocks += [f"## Part: {name}", inspect.cleandoc(part.__doc__ or ""), _settings(part.settings_class)]
        blocks += _members({}, {}, part.methods)
    blocks += ["## game.yaml", _settings(GameKeys), "## plugin.yaml", _settings(AddonKeys)]
    return "\n\n".join(filter(None, blocks))


def _table(titles: list[str], rows: Iterable[list[str]]) -> str:
    lines = [
        f"| {' | '.join(' '.join(cell.split()).replace('|', '&#124;') for cell in row)} |" for row in rows
    ]
    return "\n".join([f"| {' | '.join(titles)} |", "|---" * len(titles) + "|", *lines]) if lines else ""


def _members(
    facts: Mapping[str, Fact], signals: Mapping[str, Signal], methods: Mapping[str, Method]
) -> Iterator[str]:
    rows = (
        [f"`{name}`", _FACT_TYPES.get(fact.type, "number"), fact.help or fact.label + "."]
        for name, fact in facts.items()
    )
    yield _table(["Fact", "Type", "Meaning"], rows)
    for title, group in ("Signal", signals), ("Method", methods):
        yield _table(
            [title, "Meaning"],
            ([f"`{name}({', '.join(each.arguments)})`", each.help] for name, each in group.items()),
        )


def _settings(model: type[Exports]) -> str:
    schema = model.model_json_schema()
    return _table(["Key", "Takes", "Default", "Meaning"], _rows(schema, schema.get("$defs", {}), ""))


def _rows(model: Schema, models: Schema, prefix: str) -> Iterator[list[str]]:
    for name, field in model["properties"].items():
        default = field.get("default")
        shown = "" if default in (None, "", [], {}) else "`" + json.dumps(default).replace('"', "") + "`"
        required = name in model.get("required", ())
        yield [
            f"`{prefix}{name}`",
            _takes(field),
            "required" if required else shown,
            field.get("description", ""),
        ]
        for path, inner in _inner_models(field):
            yield from _rows(models[inner], models, f"{prefix}{name}{path}.")


def _inner_models(field: Schema, path: str = "") -> Iterator[tuple[str, str]]:
    """The groups of settings within a field, each with the way to it."""
    if "$ref" in field:
        yield path, field["$ref"].rpartition("/")[2]
    for branch in field.get("anyOf", ()):
        yield from _inner_models(branch, path)
    for key, step in ("items", "[]"), ("additionalProperties", ".NAME"):
        if isinstance(field.get(key), dict):
            yield from _inner_models(field[key], path + step)


def _takes(field: Schema) -> str:
    if "anyOf" in field:
        return ", or ".join(
            dict.fromkeys(_takes(each) for each in field["anyOf"] if each.get("type") != "null")
        )
    if words := field.get("enum") or ("const" in field and [field["const"]]):
        return ", ".join(f"`{word}`" for word in words)
    if "prefixItems" in field:
        return f"list of {len(field['prefixItems'])}"
    if field.get("type") == "array":
        return "list"
    kind = str(field.get("format") or field.get("type", "object"))
    return _TYPES.get(kind, kind)
