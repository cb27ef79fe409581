"""Recognising a level that has been moved or renamed, by what its file says.

Progress is filed under a key, which at first is the level's id. When the level turns up under another id,
the key goes with it, so no save has to be rewritten.
"""

import os
from collections.abc import Mapping
from typing import NamedTuple

from puzzlet.stage.saves.store import SaveFile


class Whereabouts(NamedTuple):
    """Where a level is and what it says. `key` is what its progress is filed under."""

    file: str
    """Its absolute path."""
    content: str
    """A digest of its definition, or nothing if that cannot be read."""
    has_id: bool
    key: str = ""


class LevelList(SaveFile):
    """Where each level was when it was last seen, by its id."""

    game: str
    levels: dict[str, Whereabouts] = {}

    def left(self, present: Mapping[str, Whereabouts]) -> dict[str, Whereabouts]:
        """The levels whose files are gone, or now hold levels of other ids."""
        files = {each.file for each in present.values()}
        return {
            level: was
            for level, was in self.levels.items()
            if was.file in files or not os.path.exists(was.file)
        }


def refiled(known: LevelList, present: Mapping[str, Whereabouts]) -> dict[str, Whereabouts]:
    """The known levels and the present ones, each with its key.

    A level takes the key of one that said the same and is no longer in its place. That also follows
    levels that have been renumbered or swapped.
    """
    changed = {
        level: now
        for level, now in present.items()
        if level not in known.levels or not (now.has_id or now.content in ("", known.levels[level].content))
    }
    displaced: dict[str, list[str]] = {}
    for level, was in known.left(present).items():
        if was.content and (level in changed or level not in present):
            displaced.setdefault(was.content, []).append(level)
    came_from = {
        level: displaced[now.content].pop(0) for level, now in changed.items() if displaced.get(now.content)
    }
    gone = set(came_from.values())
    levels = {level: was for level, was in known.levels.items() if level not in gone}
    levels |= {level: known.levels[old] for level, old in came_from.items()}
    keys = {each.key for each in known.levels.values()}
    for level, now in present.items():
        if level not in levels:
            key = level
            while key in keys:
                key += "+"
            keys.add(key)
            levels[level] = now._replace(key=key)
        levels[level] = now._replace(key=levels[level].key, content=now.content or levels[level].content)
    return levels
