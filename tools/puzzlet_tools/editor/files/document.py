"""An open file. Its text is the whole document, and undo is a stack of texts."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from puzzlet import limits
from puzzlet.definition.yaml_reader import decode
from puzzlet.faults import Message, PuzzleError, PuzzletError
from puzzlet.file_watch import Stamp, stamp
from puzzlet.folders import write_atomically

_UNDO_CHARACTERS = 100_000_000

serials = count(1)
"""Numbers the steps of undo across all files, so that the latest can be told."""


class FileError(PuzzletError):
    """A file that could not be read or written. The draft is as it was."""


class Version(NamedTuple):
    """One step of a draft's history."""

    text: str
    label: str
    """What was done to reach it."""
    serial: int = 0


def read_text(path: Path) -> tuple[str, str]:
    """The text and its encoding. Bytes that are not text survive in it, to be written back as they were."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise FileError(
            Message("{file} cannot be read: {reason}.", file=path.name, reason=error.strerror)
        ) from None
    if len(data) > limits.FILE_BYTES:
        raise FileError(
            Message("{file} is too large: at most {size} MiB.", file=path.name, size=limits.FILE_BYTES >> 20)
        )
    try:
        return decode(data, path.name)
    except PuzzleError:
        return data.decode("utf-8", "surrogateescape"), "utf-8"


def write_file(path: Path, data: bytes) -> None:
    """Write all of it or nothing. Raises `FileError`."""
    if path.exists() and not os.access(path, os.W_OK):
        raise FileError(Message("{file} was not saved: it is read-only.", file=path.name))
    try:
        write_atomically(path, data)
    except OSError as error:
        raise FileError(
            Message("{file} was not saved: {reason}.", file=path.name, reason=error.strerror)
        ) from None


class Document:
    """A file's draft, with its steps of undo and what the disk holds."""

    edits = 0
    """Rises whenever any draft changes, so that what follows from the drafts can be kept until then."""

    def __init__(self, path: Path, *, is_gone: bool = False) -> None:
        self.path = path
        self._stamp: Stamp | None = stamp(path)
        text, self.encoding = ("", "utf-8") if is_gone else read_text(path)
        self.saved: str | None = None if is_gone else text
        """What the file held when it was last read or written. None once the file has gone."""
        self.conflict: str | None = None
        """The file's text, if that changed while there were unsaved edits and the user has yet to choose."""
        self._versions = [Version(text, "")]
        self._now = 0
        self._gesture: object = None

    @property
    def text(self) -> str:
        return self._versions[self._now].text

    @property
    def is_changed(self) -> bool:
        return self.text != self.saved

    def change(self, text: str, label: str, gesture: object = None) -> None:
        """Changes that follow each other with the same `gesture` are one step of undo."""
        if text == self.text:
            return
        if gesture is not None and gesture == self._gesture:
            self._now -= 1
        del self._versions[self._now + 1 :]
        self._gesture = None
        if text != self.text:
            self._versions.append(Version(text, label, next(serials)))
            self._gesture = gesture
        del self._versions[: -max(2, _UNDO_CHARACTERS // (len(text) + 1))]
        self._now = len(self._versions) - 1
        Document.edits += 1

    def add_step(self, version: Version) -> None:
        """Add this file's part of a step that changes several, even if its text stays the same."""
        self._versions[self._now + 1 :] = [version]
        self._go_to(self._now + 1)

    def forget_redo(self) -> None:
        del self._versions[self._now + 1 :]

    def has_step(self, serial: int, *, back: bool) -> bool:
        """Whether undo, or redo, can still reach a step."""
        reach = self._versions[1 : self._now + 1] if back else self._versions[self._now + 1 :]
        return any(each.serial == serial for each in reach)

    def forget_step(self, serial: int) -> None:
        """Make a step final: neither undo nor redo can cross it any more."""
        at = next((at for at, each in enumerate(self._versions) if each.serial == serial), 0)
        if at > self._now:
            del self._versions[at:]
        else:
            del self._versions[:at]
            self._now -= at

    def end_gesture(self) -> None:
        """Make the next change a step of its own."""
        self._gesture = None

    def next_step(self, *, back: bool) -> Version | None:
        """What undo would take back, or what redo would bring."""
        at = self._now if back else self._now + 1
        return self._versions[at] if 0 < at < len(self._versions) else None

    @property
    def undo_label(self) -> str | None:
        step = self.next_step(back=True)
        return step.label if step else None

    def undo(self) -> None:
        self._go_to(max(0, self._now - 1))

    def redo(self) -> None:
        self._go_to(min(len(self._versions) - 1, self._now + 1))

    def _go_to(self, version: int) -> None:
        self._now, self._gesture = version, None
        Document.edits += 1

    def revert(self) -> None:
        """Go back to what is saved, as a step that can be undone. A file that has gone counts as saved."""
        self.saved = self.text if self.saved is None else self.saved
        self.change(self.saved, "Revert")

    def encoded(self, text: str | None = None) -> bytes:
        """The draft, or another text, in the file's encoding."""
        return (self.text if text is None else text).encode(self.encoding, "surrogateescape")

    def save(self) -> None:
        """Raises `FileError`, also where saving would overwrite a change that the user has not seen."""
        self.notice_disk()
        if self.conflict is not None:
            raise FileError(
                Message("{file} was not saved: another program has changed it.", file=self.path.name)
            )
        if self.is_changed:
            write_file(self.path, self.encoded())
            self.saved, self._stamp = self.text, None
        self._gesture = None

    def notice_disk(self) -> bool:
        """Take up a change to the file, as a step that can be undone. Returns whether there was one."""
        if (now := stamp(self.path)) == self._stamp:
            return False
        self._stamp = now
        try:
            text, self.encoding = read_text(self.path)
        except FileError:
            self.saved = self.conflict = None
            return True
        if text == self.saved:
            self.conflict = None
            return False
        # A file that had gone may come back: some editors save by deleting and writing again.
        untouched = not self.is_changed or (self.saved is None and len(self._versions) == 1)
        self.conflict = text
        if untouched or text == self.text:
            self.resolve(keep_mine=False)
        return True

    def resolve(self, *, keep_mine: bool) -> None:
        """End a conflict with the file on disk."""
        if self.conflict is not None:
            self.saved, self.conflict = self.conflict, None
            if not keep_mine:
                self.change(self.saved, "Reload from disk")
