"""JSON documents on disk: versioned, written whole and off the frame's thread, and never lost if damaged."""

import json
import time
from collections import deque
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from puzzlet.folders import write_atomically
from puzzlet.stage import platform

FORMAT = 1

DAMAGED = "A save was damaged. It has been set aside as {path}"
TOO_NEW = "A save is from a newer Puzzlet, and is left as it is: {path}"
UNREADABLE = "A save could not be read: {path}"
UNWRITABLE = "Could not save to {path}"


class SaveFile(BaseModel):
    """The base of everything that is saved."""

    format: int = FORMAT


Kind = TypeVar("Kind", bound=SaveFile)


class SaveWarning(NamedTuple):
    """A template for the player, and the file that it is about."""

    message: str
    path: Path


class Store:
    """Reads and writes saves. It raises nothing: what goes wrong is added to `warnings`."""

    def __init__(self) -> None:
        self.warnings: deque[SaveWarning] = deque()
        """What the player has yet to be told."""
        self._told: set[SaveWarning] = set()
        self._failed: dict[Path, tuple[SaveFile | str, list[Path]]] = {}
        """Each file that is still to be written, with the older ones that stay until it is."""

    def report(self, message: str, path: Path) -> None:
        """Warn of something, once."""
        if (problem := SaveWarning(message, path)) not in self._told:
            self._told.add(problem)
            self.warnings.append(problem)

    def read(self, path: Path, kind: type[Kind]) -> Kind | None:
        """None if the file is missing, damaged or too new."""
        try:
            data = json.loads(path.read_bytes())
            if data["format"] <= FORMAT:
                return kind.model_validate(data)
            self.report(TOO_NEW, path)
        except FileNotFoundError:
            pass
        except OSError:
            self.report(UNREADABLE, path)
        except (ValueError, TypeError, KeyError, RecursionError):
            self.set_aside(path)
        return None

    def set_aside(self, path: Path) -> None:
        """Rename a damaged file, so that it is neither read again nor lost."""
        try:
            self.report(DAMAGED, path.rename(path.with_suffix(f".damaged-{time.time_ns():x}")))
        except OSError:
            self.report(UNREADABLE, path)

    def write(self, path: Path, document: SaveFile | str, replacing: Iterable[Path] = ()) -> None:
        """Those in `replacing` are removed only once the new file is safe."""
        platform.current.storage.submit(partial(self._write, path, document, list(replacing)))

    def remove(self, paths: Iterable[Path]) -> None:
        """Remove files, once the writes before this are done."""
        platform.current.storage.submit(partial(self._remove, list(paths)))

    def retry(self) -> None:
        """Try again to write whatever could not be written."""
        if self._failed:
            platform.current.storage.submit(self._write_failed)

    def flush(self) -> None:
        """Return once all that can be written has been."""
        self.retry()
        platform.current.storage.flush()

    def close(self) -> None:
        """Finish saving."""
        self.flush()

    def _write_failed(self) -> None:
        for path, (document, replacing) in list(self._failed.items()):
            self._write(path, document, replacing)

    def _write(self, path: Path, document: SaveFile | str, replacing: list[Path]) -> None:
        replacing = self._on_disk(replacing)
        try:
            text = document if isinstance(document, str) else json.dumps(document.model_dump())
            write_atomically(path, text.encode())
        except (OSError, TypeError, ValueError):
            self.report(UNWRITABLE, path.parent)
            self._failed[path] = document, replacing
        else:
            self._failed.pop(path, None)
            self._remove(replacing)

    def _on_disk(self, outdated: list[Path]) -> list[Path]:
        """The files that stand for these. One that was never written is no longer tried."""
        return [each for path in outdated for each in self._failed.pop(path, (None, [path]))[1]]

    def _remove(self, paths: list[Path]) -> None:
        for path in self._on_disk(paths):
            try:
                path.unlink(missing_ok=True)
            except OSError:
                self.report(UNWRITABLE, path.parent)
