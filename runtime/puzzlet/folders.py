"""Where Puzzlet keeps things: the bundled game, and the user's own folders."""

import os
import shutil
import tempfile
import time
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Literal

from puzzlet import built

_ABANDONED_SECONDS = 60


def bundled_game() -> Path:
    """The folder of the game that came with this program: in a build, the designer's."""
    if manifest := built.manifest():
        return built.FOLDER / manifest.folder
    return Path(str(resources.files("puzzlet_content") / "game.yaml")).parent


def user_folder(kind: Literal["data", "config", "cache"]) -> Path:
    """The platform's folder of this kind, unless a variable such as `PUZZLET_DATA_DIR` names another."""
    if chosen := os.environ.get(f"PUZZLET_{kind.upper()}_DIR"):
        return Path(chosen)
    import platformdirs

    return Path(getattr(platformdirs, f"user_{kind}_dir")("puzzlet", appauthor=False))


def remove_abandoned_drafts(folder: Path) -> None:
    """Remove what a process left when it was killed in mid-save. A young draft may be a live process's."""
    for draft in folder.glob(".saving-*"):
        with suppress(OSError):
            if time.time() - draft.lstat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(draft) if draft.is_dir() else draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    """Leave either the old file or the whole new one, whatever happens. Links and permissions are kept."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned_drafts(path.parent)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as scratch:
        draft = Path(scratch) / "draft"
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
