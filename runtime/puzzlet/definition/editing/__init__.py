"""Changing values in a level's YAML text, and leaving every other byte as it is."""

from puzzlet.definition.editing.apply_edits import apply_edits
from puzzlet.definition.editing.level_text import LevelText, Spot
from puzzlet.definition.editing.spans import DataPath, EditError, outline_of
from puzzlet.definition.editing.splice import assign
from puzzlet.definition.editing.values import REMOVE, get

__all__ = [
    "REMOVE",
    "DataPath",
    "EditError",
    "LevelText",
    "Spot",
    "apply_edits",
    "assign",
    "get",
    "outline_of",
]
