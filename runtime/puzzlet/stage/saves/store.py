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


class Document(BaseModel):
    format: int = FORMAT


Kind = TypeVar("Kind", bound=Document)


class Problem(NamedTuple):
    message: str
    path: Path


class Store:
    def __init__(self) -> None:
        self.problems: deque[Problem] = deque()
        """What the player has yet to be told."""
        self._told: set[Problem] = set()
        self._stand_ins: dict[Path, list[Path]] = {}
        """For each file that could not be written, the older ones that are still there in its place."""

    def report(self, message: str, path: Path) -> None:
        if (problem := Problem(message, path)) not in self._told:
            self._told.add(problem)
            self.problems.append(problem)

    def read(self, path: Path, kind: type[Kind]) -> Kind | None:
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
        try:
            self.report(DAMAGED, path.rename(path.with_suffix(f".damaged-{time.time_ns():x}")))
        except OSError:
            self.report(UNREADABLE, path)

    def write(self, path: Path, document: Document, replacing: Iterable[Path] = ()) -> None:
        """Those in `replacing` are removed only once the new file is safe."""
        platform.current.storage.submit(partial(self._write, path, document, list(replacing)))

    def remove(self, paths: Iterable[Path]) -> None:
        platform.current.storage.submit(partial(self._remove, list(paths)))

    def flush(self) -> None:
        platform.current.storage.flush()

    def close(self) -> None:
        self.flush()

    def _write(self, path: Path, document: Document, replacing: list[Path]) -> None:
        try:
            write_atomically(path, json.dumps(document.model_dump()).encode())
        except (OSError, TypeError, ValueError):
            self.report(UNWRITABLE, path.parent)
            self._stand_ins[path] = replacing
        else:
            self._remove(replacing)

    def _remove(self, paths: list[Path]) -> None:
        while paths:
            path = paths.pop(0)
            paths += self._stand_ins.pop(path, ())
            try:
                path.unlink(missing_ok=True)
            except OSError:
                self.report(UNWRITABLE, path.parent)
