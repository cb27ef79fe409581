"""Making the text of `game.yaml` list levels in a given order, with as few changes as will do."""

import posixpath
from collections.abc import Collection, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from puzzlet.definition.catalogue import natural_order
from puzzlet.definition.editing import DataPath, assign, get, outline_of
from puzzlet.definition.editing.splice import move_item

Item = str | DataPath | dict[str, Any]
"""A level: its file's name in the game, where it is written in the game's file, or new keys to write there."""


def skeleton(text: str) -> list[list[str]]:
    """Each chapter's entries, with a blank for a level that is written in place."""
    return [[each if isinstance(each, str) else "" for each in levels] for levels in _entries(text)]


def relisted(wanted: Sequence[Sequence[Item]], others: Collection[str], text: str) -> str:
    """The text that lists the `wanted` chapters. `others` are further level files, which a glob may match.

    A glob stays for as long as it still gives its levels in their order.
    """
    names = sorted(
        {*others, *(each for items in wanted for each in items if isinstance(each, str))},
        key=lambda name: natural_order(Path(name)),
    )
    data, chapters = outline_of(text).data(), _entries(text)
    if data.get("chapters") is None and list(wanted) == [names]:
        return text
    for number, items in enumerate(wanted):
        old = chapters[number] if number < len(chapters) else []
        new = _written([get(data, each) if isinstance(each, tuple) else each for each in items], old, names)
        path = ("chapters", number, "levels")
        # An entry that is moved as it is written takes its comment along.
        if step := _moved_entry(old, new):
            text = move_item(text, path, *step)
        text = assign(text, path, new)
    return text


def _moved_entry(old: list[Any], new: list[Any]) -> tuple[int, int] | None:
    """From where to where one entry has moved, if that is all that differs."""
    differing = [at for at in range(len(old)) if len(old) == len(new) and old[at] != new[at]]
    if differing:
        first, last = differing[0], differing[-1]
        if [*old[first + 1 : last + 1], old[first]] == new[first : last + 1]:
            return first, last
        if [old[last], *old[first:last]] == new[first : last + 1]:
            return last, first
    return None


def _entries(text: str) -> list[list[Any]]:
    chapters = outline_of(text).data().get("chapters")
    lists = (get(each, ["levels"]) for each in (chapters if isinstance(chapters, list) else ()))
    return [each if isinstance(each, list) else [] for each in lists]


def _written(items: list[Any], old: list[Any], names: list[str]) -> list[Any]:
    runs = [(entry, run) for entry in old if isinstance(entry, str) and (run := _matching(entry, names))]
    entries, at = [], 0
    while at < len(items):
        fitting = ((entry, run) for entry, run in runs if items[at : at + len(run)] == run)
        entry, run = next(fitting, (items[at], [items[at]]))
        entries.append(entry)
        at += len(run)
    return entries


def _matching(entry: str, names: list[str]) -> list[str]:
    """What the catalogue would list for an entry, if these were the level files."""
    pattern = posixpath.normpath(entry.replace("\\", "/"))
    if pattern in names:
        return [pattern]
    in_folder = [name for name in names if (posixpath.dirname(name) or ".") == pattern]
    return in_folder or [name for name in names if _fits(name.split("/"), pattern.split("/"))]


def _fits(parts: list[str], pattern: list[str]) -> bool:
    if not parts or not pattern:
        return parts == pattern
    if pattern[0] == "**":
        return pattern == ["**"] or _fits(parts, pattern[1:]) or _fits(parts[1:], pattern)
    return fnmatch(parts[0], pattern[0]) and _fits(parts[1:], pattern[1:])
