"""Data to YAML that reads back as the same definition."""

import re
from pathlib import Path
from typing import Any

import yaml

from puzzlet.folders import relative_path
from puzzlet.source import Text

_TAG = "tag:yaml.org,2002:"
_READ_AS_ANOTHER_TYPE = re.compile(r"|null|~|true|false|<<|[-+.0-9][-+.0-9e]*", re.IGNORECASE)


class _Dumper(yaml.SafeDumper):
    """Scalars carry no type here, so none is quoted to keep one unless `_node` asks for it."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def to_yaml(data: dict[str, Any], folder: Path | None = None) -> str:
    """A document. Paths in it are made relative to `folder`, or absolute if there is none."""
    return str(yaml.serialize(_node(data, folder, 0), Dumper=_Dumper, allow_unicode=True, width=1 << 30))


def _node(value: Any, folder: Path | None, depth: int) -> yaml.Node:
    if isinstance(value, dict):
        pairs = [
            (_node(key, folder, depth + 1), _node(each, folder, depth + 1)) for key, each in value.items()
        ]
        flow = depth > 0 and "do" not in value and _fits_one_line([part for pair in pairs for part in pair])
        return yaml.MappingNode(_TAG + "map", pairs, flow_style=flow and not (depth == 2 and "type" in value))
    if isinstance(value, list | tuple):
        items = [_node(each, folder, depth + 1) for each in value]
        return yaml.SequenceNode(_TAG + "seq", items, flow_style=_fits_one_line(items))
    if not isinstance(value, str):
        return yaml.ScalarNode(_TAG + "str", "null" if value is None else str(value).lower())
    text, style = str(value), None
    if isinstance(value, Text) and value.names_file:
        path = value.as_path().resolve()
        text = relative_path(path, folder.resolve()) if folder else path.as_posix()
    if "\n" in text:
        # Blanks at a line's end would make the emitter give up the block.
        text, style = re.sub(r"[ \t]+$", "", text, flags=re.MULTILINE), "|"
    elif _READ_AS_ANOTHER_TYPE.fullmatch(text) and not (
        isinstance(value, Text) and value.source and not value.style
    ):
        style = '"'
    return yaml.ScalarNode(_TAG + "str", text, style=style)


def _fits_one_line(parts: list[yaml.Node]) -> bool:
    """Whether these are a few plain words, or lists of them."""

    def is_simple(part: yaml.Node) -> bool:
        if isinstance(part, yaml.ScalarNode):
            return not re.search(r"[\s,]", part.value)
        return isinstance(part, yaml.SequenceNode) and bool(part.flow_style)

    return all(map(is_simple, parts))
