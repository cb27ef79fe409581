"""What `tune` gives back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzlet.analysis.tune.version import Revision, Version
from puzzlet.definition.editing.values import plain
from puzzlet.faults import PuzzletError

_MOST_NAMED = 8
_LONGEST_VALUE = 60


class CannotTune(PuzzletError):
    """No change was found that meets the aim. The text says how near it came."""


@dataclass(frozen=True)
class Tuned:
    """A level that was shown to meet its aim. Nothing has been written."""

    path: Path
    """The file that holds the level: the game's, for one that is written in place."""
    before: str
    text: str
    """The whole of that file."""
    cells: list[str]
    """The names of the cells that changed, such as `B2`, or `lock.A1` on a child."""
    changes: list[str]
    """A line for each setting that changed."""
    measured: str
    """What was proved or measured, such as `par 7, unique, medium`."""
    notes: Sequence[str]
    revision: Revision

    @property
    def changed(self) -> bool:
        return self.text != self.before

    @property
    def summary(self) -> str:
        """One line on what changed, and with what result."""
        return f"{'; '.join(self.changes) or 'No change'}. Now {self.measured}."


def tuned(version: Version, measured: str, notes: Sequence[str] = ()) -> Tuned:
    """Describe a version beside the designer's."""
    first, revision = version.first, version.revision

    def names(cells: Any) -> list[str]:
        return [".".join([*spot.node, first.drafts[spot].grid.name(cell)]) for spot, cell in sorted(cells)]

    lines, maps = [], dict.fromkeys((at.spot, at.path) for at in revision.tokens)
    for spot, path in maps:
        cells = names((spot, at.cell) for at in revision.tokens if at[:2] == (spot, path))
        more = f" and {len(cells) - _MOST_NAMED} more" if len(cells) > _MOST_NAMED else ""
        lines.append(f"{'.'.join(map(str, path))}: {', '.join(cells[:_MOST_NAMED])}{more}")
    painted = {(*spot.node, *path) for spot, path in maps}
    for path, old, new in _differences(_flat(first.source.merged), _flat(version.source.merged), ()):
        if path not in painted:
            lines.append(f"{'.'.join(path)}: {_spelled(old)} → {_spelled(new)}")
    source = version.source
    return Tuned(
        source.path, first.source.text, source.text, names(revision.cells), lines, measured, notes, revision
    )


def _flat(node: Mapping[str, Any]) -> dict[str, Any]:
    """A node's keys, with its rules' settings and its children among them."""
    data = plain(node)
    rules, children = data.pop("rules", None) or [], data.pop("children", None) or {}
    settings = {key: value for rule in rules for key, value in rule.items()}
    return {**data, **settings, **{name: _flat(child) for name, child in children.items() if child}}


def _differences(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    if isinstance(old or {}, dict) and isinstance(new or {}, dict):
        for key in {**(old or {}), **(new or {})}:
            yield from _differences((old or {}).get(key), (new or {}).get(key), (*path, key))
    elif old != new:
        yield path, old, new


def _spelled(value: Any) -> str:
    text = (
        f"[{', '.join(map(_spelled, value))}]"
        if isinstance(value, list)
        else " ".join(str(value or "none").split())
    )
    return text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"
