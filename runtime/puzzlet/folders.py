"""Where Puzzlet keeps things: the bundled game, and the user's own folders."""

import os
import secrets
import shutil
import sys
import time
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Literal

_ABANDONED_SECONDS = 60
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def bundled_game() -> Path:
    """The folder of the game that comes with Puzzlet."""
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
    # Beside the file, since on Windows one that is made in a temporary folder keeps that folder's private access.
    draft = path.with_name(f".saving-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace_patiently(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def replace_patiently(source: Path, target: Path) -> None:
    """`os.replace`. Windows refuses it while a virus scanner or an editor has the file open, so wait a little."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
    return os.replace(source, target)


def absolute_path(name: str, folder: Path) -> Path:
    """The file that a file in this folder means by a name, with either kind of slash."""
    return Path(os.path.abspath(folder / name.replace("\\", "/")))


def relative_path(path: Path, folder: Path) -> str:
    """A path as a file in this folder would write it. One on another Windows drive can only be absolute."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return path.absolute().as_posix()
