"""What the editor keeps in the user's own folders: recovery copies, deleted levels and recent files."""

import hashlib
import json
import os
import secrets
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from puzzlet.folders import user_folder, write_atomically
from puzzlet_tools.editor.files.document import Document

_RECENT_FILES = 10


def _folder(name: str) -> Path:
    return user_folder("data") / "editor" / name


def record_path(kind: str, path: Path) -> Path:
    """Where the editor keeps its record of one kind about a file or a game."""
    return _folder(kind) / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:32]}.json"


def read_record(path: Path) -> Any:
    """None for a record that is missing or damaged. It is left where it is."""
    with suppress(OSError, ValueError):
        return json.loads(path.read_bytes())


def _records(name: str, game: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for path in sorted(_folder(name).glob("*.json")):
        record = read_record(path)
        if isinstance(record, dict) and Path(record.get("path", "")).is_relative_to(game):
            yield path, record


class Recovery:
    """Copies of unsaved drafts. They are written by a thread, so that a slow disk costs no frame."""

    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, "puzzlet-recovery")
        self._kept: dict[Path, str] = {}
        self._writing: Future[None] | None = None

    @staticmethod
    def record(path: Path, text: str, saved: str | None) -> bytes:
        """The content of a draft's copy."""
        return json.dumps({"path": str(path), "text": text, "saved": saved}).encode()

    @staticmethod
    def waiting_in(game: Path) -> list[Path]:
        """The files of a game that have an unsaved draft from an earlier run."""
        return [Path(record["path"]) for _, record in _records("recovery", game)]

    def take_failure(self) -> BaseException | None:
        """Why the last copy was not written. It is told once."""
        if self._writing is None or not self._writing.done():
            return None
        writing, self._writing = self._writing, None
        return writing.exception()

    def restore(self, document: Document) -> bool:
        """Bring back a draft as an unsaved edit. If the file has changed since, the user is asked."""
        record = read_record(record_path("recovery", document.path))
        if not isinstance(record, dict) or not isinstance(record.get("text"), str):
            return False
        self._kept[document.path] = record["text"]
        document.change(record["text"], "Recover unsaved work")
        if document.is_changed and record.get("saved") != document.saved:
            document.conflict = document.saved
        return document.is_changed

    def keep(self, document: Document) -> None:
        """Bring a draft's copy up to date. A draft that is saved has none."""
        if not document.is_changed:
            self.drop(document.path)
        elif self._kept.get(document.path) != document.text:
            self._kept[document.path] = document.text
            saved = document.saved if document.conflict is None else None
            record = self.record(document.path, document.text, saved)
            self._writing = self._writer.submit(
                write_atomically, record_path("recovery", document.path), record
            )

    def drop(self, path: Path) -> None:
        """Remove a file's copy."""
        if self._kept.pop(path, None) is not None:
            self._writing = self._writer.submit(record_path("recovery", path).unlink, missing_ok=True)

    def hand_over(self, paths: Iterable[Path]) -> None:
        """Finish writing, since the caller is about to write the copies of these files itself."""
        self._writer.submit(lambda: None).result()
        self._kept.update(dict.fromkeys(paths, ""))

    def close(self) -> None:
        self._writer.shutdown()


class Deleted(NamedTuple):
    """A level in the trash: a file's bytes or, for one that was written in the game's file, its data."""

    record: Path
    path: Path
    title: str
    chapter: int
    position: int
    content: bytes
    in_place: Any


def trash_record(
    path: Path, title: str, chapter: int, position: int, content: bytes, in_place: Any
) -> dict[Path, bytes]:
    """The file that keeps a deleted level, with its content."""
    record = {"path": str(path), "title": title, "chapter": chapter, "position": position}
    data = json.dumps({**record, "content": content.decode("latin-1"), "in_place": in_place})
    return {_folder("trash") / f"{time.time_ns()}-{secrets.token_hex(2)}.json": data.encode()}


def trash_of(game: Path) -> list[Deleted]:
    """The newest first."""
    found = []
    for file, record in _records("trash", game):
        with suppress(KeyError, TypeError):
            record.update(path=Path(record["path"]), content=record["content"].encode("latin-1"))
            found.append(Deleted(file, **record))
    return found[::-1]


def recent_files() -> list[Path]:
    """Those that still exist, the latest first."""
    names = read_record(_folder("recent.json"))
    return [Path(name) for name in names if os.path.exists(str(name))] if isinstance(names, list) else []


def remember_file(path: Path) -> None:
    """Put a file at the top of the recent ones."""
    names = [*dict.fromkeys(map(str, [path, *recent_files()]))][:_RECENT_FILES]
    with suppress(OSError):
        write_atomically(_folder("recent.json"), json.dumps(names).encode())
