"""A stand-in for libyaml, which a browser lacks: it replays what libyaml read when the game was built.

PyYAML's own parser is much slower, and refuses some files that libyaml takes, such as one with a tab in a line.
"""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

import yaml

from puzzlet import built

FOLDER = "yaml"
"""Where a built game has its recordings."""
_FIELDS = "anchor", "tag", "value", "style"


def _key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _row(event: Any) -> list[Any]:
    start, end = event.start_mark, event.end_mark
    fields = {name: getattr(event, name) for name in _FIELDS if hasattr(event, name)}
    return [type(event).__name__, start.line, start.column, end.line, end.column, fields]


def record(texts: Iterable[str]) -> dict[str, bytes]:
    """A file of events for each text that is YAML, by name."""
    files = {}
    for text in texts:
        with suppress(yaml.YAMLError):
            files[_key(text)] = json.dumps(list(map(_row, yaml.parse(text, yaml.CSafeLoader)))).encode()
    return files


def _event(kind: str, line: int, column: int, last: int, end: int, fields: dict[str, Any]) -> Any:
    event = object.__new__(getattr(yaml, kind))
    start_mark, end_mark = SimpleNamespace(line=line, column=column), SimpleNamespace(line=last, column=end)
    vars(event).update(fields, start_mark=start_mark, end_mark=end_mark)
    return event


class _Replay:
    """As much of a loader as `yaml.parse` uses."""

    def __init__(self, rows: list[Any]) -> None:
        self._rows = rows[::-1]

    def check_event(self) -> bool:
        return bool(self._rows)

    def get_event(self) -> Any:
        return _event(*self._rows.pop())

    def dispose(self) -> None:
        pass


def install() -> None:
    """Let `yaml.CSafeLoader` read the game's recordings. Any other text goes to PyYAML's own parser."""

    def loader(text: str) -> object:
        file = built.FOLDER / FOLDER / _key(text)
        return _Replay(json.loads(file.read_bytes())) if file.exists() else yaml.SafeLoader(text)

    vars(yaml)["CSafeLoader"] = loader
