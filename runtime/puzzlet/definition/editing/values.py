"""Plain data: reading it by path, comparing it as the loader would, and making changed copies."""

from collections.abc import Mapping, Sequence
from typing import Any

from puzzlet.source import as_text

REMOVE: Any = object()
"""A value that stands for the removal of its key or item."""


def get(data: Any, path: Sequence[str | int], default: Any = None) -> Any:
    """The value at a path, or the default if any step of it is missing."""
    for step in path:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if not in_list and not (isinstance(data, Mapping) and step in data):
            return default
        data = data[step]
    return data


def spelled(value: Any) -> str:
    """A scalar's text. A float is cut to the digits that anyone would type."""
    return f"{value:.10g}" if isinstance(value, float) else as_text(value)


def plain(value: Any) -> Any:
    """A copy that equals another if the loader makes the same of both."""
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value if value is None or value is REMOVE else spelled(value).rstrip("\n")


def changed(data: Any, path: Sequence[str | int], value: Any) -> Any:
    """A copy with the value at a path replaced, or with `REMOVE` removed."""
    if not path:
        return value
    step = path[0]
    inner = changed(get(data, [step]), path[1:], value)
    if isinstance(step, int):
        items = list(data) if isinstance(data, list) else []
        items[step : step + 1] = [] if inner is REMOVE else [inner]
        return items
    entries = {**(data if isinstance(data, Mapping) else {}), step: inner}
    return {key: each for key, each in entries.items() if each is not REMOVE}
