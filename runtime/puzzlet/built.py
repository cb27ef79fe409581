"""What `puzzlet build` packs with the engine: one game's files, and a manifest that says how to start it."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("built_game")
MANIFEST, ICON, FILES = "manifest.json", "icon.png", "files"


class Manifest(NamedTuple):
    path: str
    """The game or the level to play, from `FOLDER`."""
    id: str
    """What progress is filed under, wherever the build is put."""
    playtest: bool


@cache
def manifest() -> Manifest | None:
    """None unless this is a built game."""
    file = FOLDER / MANIFEST
    return Manifest(**json.loads(file.read_bytes())) if file.is_file() else None


def icon() -> Path | None:
    """A built game's icon, a square PNG."""
    return FOLDER / ICON if manifest() else None
