"""Undo across a game's files: steps within one draft, and steps that change several files on disk."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from puzzlet.faults import Message
from puzzlet_tools.editor.files.document import Document, FileError, Version, serials
from puzzlet_tools.editor.files.journal import write_together
from puzzlet_tools.editor.files.references import extended_by, texts_naming
from puzzlet_tools.editor.files.storage import Recovery, record_path
from puzzlet_tools.editor.files.workspace import Key, Workspace


class Side(NamedTuple):
    """A file before a change, or after it."""

    path: Path | None
    """None while there is no such file."""
    saved: str | None
    draft: str


@dataclass(eq=False)
class FileChange:
    """A change to several files. It is made to each one's draft and, apart from that, to what is saved."""

    label: str
    files: dict[Document, tuple[Side, Side]] = field(default_factory=dict)
    records: dict[Path, tuple[bytes | None, bytes | None]] = field(default_factory=dict)
    """The trash's files, before and after."""
    levels: tuple[Key | None, Key | None] = None, None
    """The level that it is about, before and after."""
    serial: int = 0

    def _sides(self, document: Document) -> tuple[Side, Side]:
        if document not in self.files:
            document.notice_disk()
            self.files[document] = (side := Side(document.path, document.saved, document.text)), side
        return self.files[document]

    def edit(self, document: Document, edit: Callable[[str], str]) -> None:
        """Change a file's text."""
        before, (path, saved, draft) = self._sides(document)
        self.files[document] = before, Side(path, None if saved is None else edit(saved), edit(draft))

    def edit_draft(self, document: Document, text: str) -> None:
        """Change a file's draft, and leave it to the designer to save."""
        before, after = self._sides(document)
        self.files[document] = before, after._replace(draft=text)

    def move(self, document: Document, path: Path | None) -> None:
        """Give a file another path or, with None, remove it."""
        before, after = self._sides(document)
        self.files[document] = before, after._replace(path=path)

    def create(self, path: Path, text: str, encoding: str = "utf-8") -> Document:
        """Add a file."""
        document = Document(path, is_gone=True)
        document.encoding = encoding
        self.files[document] = Side(None, None, ""), Side(path, text, text)
        return document


class History:
    """Undo takes back the later of the open file's last edit and the last change to the game's files."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._done: list[FileChange] = []
        self._undone: list[FileChange] = []

    def commit(self, change: FileChange) -> None:
        """Make a change on disk, whole. If this raises, nothing has changed."""
        change.files = {document: sides for document, sides in change.files.items() if sides[0] != sides[1]}
        if not change.files:
            return
        self._write(change, back=False)
        change.serial = next(serials)
        for document in self.workspace.documents.values():
            document.forget_redo()
        for document, (_, after) in change.files.items():
            document.add_step(Version(after.draft, change.label, change.serial))
        self._done.append(change)
        self._undone.clear()
        self._catch_up()

    def next_step(self, documents: list[Document], *, back: bool) -> Document | FileChange | None:
        """What undo or redo would act on. Another file comes first if an edit to it is in a change's way."""
        changes = self._done if back else self._undone
        if changes and not all(each.has_step(changes[-1].serial, back=back) for each in changes[-1].files):
            self.clear(changes)
        steps: dict[int, Document | FileChange] = {
            step.serial: each
            for each in [*documents, *(changes[-1].files if changes else ())]
            if (step := each.next_step(back=back))
        }
        steps.update({each.serial: each for each in changes[-1:]})
        return steps[(max if back else min)(steps)] if steps else None

    def take(self, step: Document | FileChange, *, back: bool) -> None:
        """Undo or redo what `next_step` gave."""
        if isinstance(step, FileChange):
            self._write(step, back=back)
            source, target = (self._done, self._undone) if back else (self._undone, self._done)
            target.append(source.pop())
        for document in step.files if isinstance(step, FileChange) else [step]:
            (document.undo if back else document.redo)()
        if isinstance(step, FileChange):
            self._catch_up()

    def clear(self, changes: list[FileChange] | None = None) -> None:
        """Give up changes, and with them each step that would part a draft from the files on disk."""
        for stack in (self._done, self._undone) if changes is None else [changes]:
            for change in stack:
                for document in change.files:
                    document.forget_step(change.serial)
            stack.clear()

    def _catch_up(self) -> None:
        self.workspace.keep_recovery_copies()
        self.workspace.list_levels()

    def _write(self, change: FileChange, *, back: bool) -> None:
        workspace = self.workspace
        moves = {document: sides[::-1] if back else sides for document, sides in change.files.items()}
        self._refuse_if_unsafe(moves)
        added: dict[Path, bytes | None] = {path: each[not back] for path, each in change.records.items()}
        changed: dict[Path, bytes | None] = {}
        removed: dict[Path, bytes | None] = {path: None for path, data in added.items() if data is None}
        copies: dict[Path, bytes | None] = {}
        for document, (old, new) in moves.items():
            is_game = document.path.stem == "game"
            if old.path and old.path != new.path:
                (changed if is_game else removed)[old.path] = copies[old.path] = None
            if new.path and new.saved is not None:
                (changed if is_game or old.path == new.path else added)[new.path] = document.encoded(
                    new.saved
                )
            if new.path:
                copies[new.path] = (
                    None if new.draft == new.saved else Recovery.record(new.path, new.draft, new.saved)
                )
        workspace.recovery.hand_over(copies)
        # In this order the game loads after every single write: a file is there for as long as it is named.
        contents = {path: data for path, data in added.items() if data is not None} | changed | removed
        contents |= {record_path("recovery", path): data for path, data in copies.items()}
        write_together(workspace.folder, contents)
        for document, (_, new) in moves.items():
            workspace.documents.pop(document.path, None)
            document.path, document.saved = new.path or document.path, new.saved
        workspace.documents.update({new.path: document for document, (_, new) in moves.items() if new.path})

    def _refuse_if_unsafe(self, moves: dict[Document, tuple[Side, Side]]) -> None:
        for document, (old, new) in moves.items():
            if old.path:
                document.notice_disk()
            if old.path and (document.conflict is not None or document.text != old.draft):
                raise FileError(Message("Another program has changed {file}.", file=old.path.name))
            if new.path and new.path != old.path and os.path.lexists(new.path):
                raise FileError(Message("The name {file} is taken.", file=new.path.name))
            if old.path and old.path != new.path:
                texts = texts_naming(self.workspace, old.path)
                for other, (was, now) in moves.items():
                    texts.pop(was.path or other.path, None)
                    texts |= {now.path: [now.saved or "", now.draft]} if now.path else {}
                if users := extended_by(texts, old.path):
                    names = ", ".join(each.name for each in users)
                    raise FileError(Message("{file} is used by {others}.", file=old.path.name, others=names))
