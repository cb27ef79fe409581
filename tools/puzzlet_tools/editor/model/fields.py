"""A declared setting as a form needs it, read from its JSON Schema."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from puzzlet.definition.editing.values import spelled
from puzzlet.plugin import Exports

Kind = Literal[
    "truth", "choice", "whole", "number", "text", "map", "list", "group", "named", "either", "other"
]

_SIMPLE: dict[str, Kind] = {"boolean": "truth", "integer": "whole", "number": "number"}


@dataclass(frozen=True)
class Field:
    """One setting: what kind of value it takes, and its help."""

    kind: Kind
    help: str = ""
    default: Any = None
    format: str = ""
    """Of a text: `expression`, `color`, `cell`, `image` and so on."""
    choices: tuple[str, ...] = ()
    parts: Mapping[str, "Field"] = field(default_factory=dict)
    """A group's fields."""
    forms: tuple["Field", ...] = ()
    """What `either` may be. For a list, or for named values, the one field of each item."""
    required: bool = False
    least: float = 0

    @property
    def is_word(self) -> bool:
        return self.kind in ("choice", "whole", "number", "text")

    def form_of(self, value: Any) -> "Field":
        """The one of its forms in which a value is written."""
        if self.kind != "either":
            return self
        value = self.default if value is None else value
        kinds = ("group", "named") if isinstance(value, dict) else ("list", "map") * isinstance(value, list)
        if Field("truth") in self.forms and spelled(value or "").lower() in ("true", "false"):
            return replace(self, kind="truth", forms=())
        fitting = [each for each in self.forms if each.kind in kinds or (not kinds and each.is_word)]
        # A free text also holds every word of a choice.
        form = next((each for each in fitting if each.kind != "choice"), (fitting or self.forms)[0])
        if form.kind == "whole" and len(fitting) > 1:
            form = replace(form, kind="text")
        return replace(form, help=self.help, default=self.default, required=self.required)

    def starter(self, blank_map: str = "0") -> Any:
        """A first value, which the designer then changes."""
        if self.default not in (None, "", [], {}):
            return self.default
        match self.kind:
            case "group":
                return {name: each.starter(blank_map) for name, each in self.parts.items() if each.required}
            case "either":
                return self.forms[-1].starter(blank_map)
            case "list":
                return []
            case "named" | "other":
                return {}
            case "choice":
                return self.choices[0]
            case "whole" | "number":
                return max(int(self.least), 1)
            case "truth":
                return False
            case "map":
                return blank_map
        return ""


@cache
def fields_of(model: type[Exports]) -> Mapping[str, Field]:
    """A model's settings, by name."""
    schema = model.model_json_schema()
    return _read(schema, schema.get("$defs", {}), ()).parts


def _read(schema: Mapping[str, Any], known: Mapping[str, Any], within: tuple[str, ...]) -> Field:
    own = _bare(schema, known, within)
    return replace(own, help=schema.get("description", own.help), default=schema.get("default"))


def _bare(schema: Mapping[str, Any], known: Mapping[str, Any], within: tuple[str, ...]) -> Field:
    def inner(part: Any) -> Field:
        return _read(part if isinstance(part, dict) else {}, known, within)

    kind, format = schema.get("type"), schema.get("format", "")
    if name := schema.get("$ref", "").rpartition("/")[2]:
        return Field("other") if name in within else _read(known[name], known, (*within, name))
    if "anyOf" in schema:
        forms = tuple(inner(each) for each in schema["anyOf"] if each.get("type") != "null")
        return forms[0] if len(forms) == 1 else Field("either", forms=forms)
    if "enum" in schema or "const" in schema:
        return Field("choice", choices=tuple(map(str, schema.get("enum") or [schema["const"]])))
    if format in ("map", "rule", "puzzle"):
        return Field("map" if format == "map" else "other")
    if kind == "array":
        return Field("list", forms=(inner(schema.get("items") or schema.get("prefixItems", [{}])[0]),))
    if "properties" in schema:
        needed = schema.get("required", ())
        parts = {
            key: replace(inner(each), required=key in needed) for key, each in schema["properties"].items()
        }
        return Field("group", parts=parts)
    if kind == "object":
        values: Any = schema.get("additionalProperties") or next(
            iter(schema.get("patternProperties", {}).values()), {}
        )
        return Field("named", forms=(inner(values),))
    return Field(_SIMPLE.get(str(kind), "text"), format=format, least=schema.get("minimum", 0))
