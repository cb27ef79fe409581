"""Writing several files together or not at all, even if the editor is killed half way."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from puzzlet.faults import Message
from puzzlet_tools.editor.files.document import FileError, write_file
from puzzlet_tools.editor.files.storage import record_path

Contents = Mapping[Path, bytes | None]
"""What files are to hold, in the order in which to write them. None removes a file."""


def write_together(game: Path, contents: Contents) -> None:
    """If one file cannot be written, those before it are put back, and `FileError` is raised."""
    before = {path: _content_of(path) for path in contents}
    steps = [
        [str(path), _digest(before[path]), None if data is None else data.decode("latin-1")]
        for path, data in contents.items()
    ]
    write_file(journal := record_path("journal", game), json.dumps(steps).encode())
    written: list[Path] = []
    try:
        for path, data in contents.items():
            _put(path, data)
            written.append(path)
    except FileError:
        for path in reversed(written):
            _put(path, before[path])
        _put(journal, None)
        raise
    _put(journal, None)


def finish_writing(game: Path) -> None:
    """Complete what a killed editor began, unless another program has changed those files since."""
    journal = record_path("journal", game)
    with suppress(OSError, ValueError, TypeError, FileError):
        steps = [
            (Path(name), old, None if text is None else text.encode("latin-1"))
            for name, old, text in json.loads(journal.read_bytes())
        ]
        if all(_digest(_content_of(path)) in (old, _digest(data)) for path, old, data in steps):
            for path, _, data in steps:
                _put(path, data)
        journal.unlink()


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


def _content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if os.path.exists(path) else None
    except OSError as error:
        raise FileError(
            Message("{file} cannot be read: {reason}.", file=path.name, reason=error.strerror)
        ) from None


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            message = Message("{file} could not be removed: {reason}.", file=path.name, reason=error.strerror)
            raise FileError(message) from None
    elif data != _content_of(path):
        write_file(path, data)
