"""Adding, renaming, moving and deleting a game's levels. These take effect on disk at once."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from puzzlet.definition.catalogue import SUFFIXES
from puzzlet.definition.editing import REMOVE, DataPath, EditError, assign, emit, get, outline_of
from puzzlet.definition.editing.spans import Span
from puzzlet.definition.editing.splice import move_item
from puzzlet_tools.editor.files.document import FileError, read_text, write_file
from puzzlet_tools.editor.files.storage import Deleted, put_in_trash
from puzzlet_tools.editor.files.workspace import Listed, Workspace


def file_name(title: str) -> str:
    """A name in any script that every system allows, and that a game takes for a level's."""
    name = re.sub(r"[\W_]+", "-", title.casefold()).strip("-")[:60] or "level"
    return name + "-1" if re.fullmatch(r"game|con|prn|aux|nul|(com|lpt)\d", name) else name


def with_title(text: str, title: str) -> str:
    return assign(text, ("title",), title, before=list(outline_of(text).data()))


def free_path(wanted: Path) -> Path:
    names = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    return next(path for path in names if not os.path.lexists(path))


def create_game(folder: Path, title: str) -> None:
    if any((folder / f"game{suffix}").exists() for suffix in SUFFIXES):
        raise FileError(f"There is already a game in {folder}.")
    write_file(folder / "game.yaml", f"title: {emit.scalar(title)}\n".encode())


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{path.name} could not be moved: {error.strerror}.") from None


class LevelFiles:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    def add(self, title: str, text: str, chapter: int) -> Listed:
        workspace = self.workspace
        siblings = [each.path for each in workspace.in_chapter(chapter) if not each.root]
        name = file_name(title)
        if siblings and (number := re.match(r"(\d+)-", siblings[-1].name)):
            name = f"{int(number[1]) + 1:0{len(number[1])}}-{name}"
        path = free_path((siblings[-1].parent if siblings else workspace.folder) / f"{name}.yaml")
        return self.create(path, text.encode(), chapter, len(workspace.in_chapter(chapter)))

    def create(self, path: Path, content: bytes, chapter: int, position: int) -> Listed:
        write_file(path, content)
        self.workspace.list_levels()
        listed = self.workspace.find(path)
        if self.workspace.game_file is None or not path.is_relative_to(self.workspace.folder):
            return listed
        if listed.chapter < 0:
            return self._list(self._name(path), chapter, position)
        return self.move(listed, chapter, position) if chapter >= 0 else listed

    def duplicate(self, listed: Listed) -> Listed:
        document = self.workspace.document(listed.path)
        text = document.text
        with suppress(EditError):
            # Two levels with one id would share their progress.
            text = assign(text, (*listed.root, "id"), REMOVE)
            if title := get(outline_of(text).data(), (*listed.root, "title")):
                text = assign(text, (*listed.root, "title"), f"{title} copy")
        if listed.root:
            return self._list(get(outline_of(text).data(), listed.root), listed.chapter, listed.position + 1)
        path = free_path(listed.path.with_stem(f"{listed.path.stem}-copy"))
        content = text.encode(document.encoding, "surrogateescape")
        return self.create(path, content, listed.chapter, listed.position + 1)

    def rename(self, listed: Listed, name: str) -> Listed:
        """Rename a level's file. It keeps its place in the game, and files that extend it follow."""
        workspace, old = self.workspace, listed.path
        name = name.strip()
        if not re.fullmatch(r'[^_.\\/:*?"<>|\0][^\\/:*?"<>|\0]*', name):
            raise FileError(
                "A level's file name cannot start with `_` or `.`, or hold any of \\ / : * ? \" < > |"
            )
        new = old.with_name(name if name.lower().endswith(SUFFIXES) else name + old.suffix)
        if new == old:
            return listed
        if new.stem == "game" or (new.exists() and not new.samefile(old)):
            raise FileError(f"The name {new.name} is taken.")
        entries = self._entries(listed.chapter)
        document = workspace.document(old)
        with _reported(old):
            old.rename(new)
        workspace.forget(old)
        document.path, workspace.documents[new] = new, document
        self._follow(old, new)
        if self._name(old) in entries:
            at = (*self._path(listed.chapter), entries.index(self._name(old)))
            self._edit_game("Rename a level", lambda text: assign(text, at, self._name(new)))
        workspace.list_levels()
        renamed = workspace.find(new)
        if listed.chapter < 0 or workspace.game_file is None:
            return renamed
        if renamed.chapter < 0:
            return self._list(self._name(new), listed.chapter, listed.position)
        return self.move(renamed, listed.chapter, listed.position)

    def move(self, listed: Listed, chapter: int, position: int) -> Listed:
        """A chapter whose order is no longer that of its globs has its levels written out."""
        last = len(self.workspace.in_chapter(chapter)) - (chapter == listed.chapter)
        position = max(0, min(position, last))
        if (chapter, position) == (listed.chapter, listed.position):
            return listed
        self._spell_out(listed.chapter)
        if chapter != listed.chapter:
            entry = self._entries(listed.chapter)[listed.position]
            self._list(entry, chapter, position)
            self._unlist(listed.chapter, listed.position)
        else:
            path = self._path(chapter)
            self._edit_game("Move a level", lambda text: move_item(text, path, listed.position, position))
        return self.workspace.in_chapter(chapter)[position]

    def delete(self, listed: Listed, title: str) -> None:
        """The trash gets the draft, and the saved file too where that differs."""
        document = self.workspace.document(listed.path)
        place = listed.chapter, listed.position
        if listed.root:
            put_in_trash(listed.path, title, *place, b"", get(outline_of(document.text).data(), listed.root))
            self._unlist(listed.chapter, int(listed.root[-1]))
            return
        if document.is_changed and document.saved is not None:
            saved = document.saved.encode(document.encoding, "surrogateescape")
            put_in_trash(listed.path, f"{title} (as last saved)", *place, saved, None)
        put_in_trash(listed.path, title, *place, document.encoded(), None)
        if len(self.workspace.in_chapter(listed.chapter)) == 1 and self._entries(listed.chapter):
            self._spell_out(listed.chapter)  # A glob that matches nothing is a fault.
        if self._name(listed.path) in (entries := self._entries(listed.chapter)):
            self._unlist(listed.chapter, entries.index(self._name(listed.path)))
        with _reported(listed.path):
            listed.path.unlink(missing_ok=True)
        self.workspace.forget(listed.path)
        self.workspace.list_levels()

    def restore(self, deleted: Deleted) -> Listed:
        chapter = min(deleted.chapter, len(self.workspace.catalogue.chapters) - 1)
        if deleted.in_place is None:
            listed = self.create(free_path(deleted.path), deleted.content, chapter, deleted.position)
        else:
            listed = self._list(deleted.in_place, chapter, deleted.position)
        deleted.record.unlink(missing_ok=True)
        return listed

    def add_chapter(self, title: str) -> None:
        if not self.workspace.catalogue.keys.chapters and self.workspace.levels:
            self._spell_out(0)
        at = ("chapters", len(self.workspace.catalogue.keys.chapters or ()))
        self._edit_game("Add a chapter", lambda text: assign(text, at, {"title": title, "levels": []}))

    def set_in_game(self, path: DataPath, value: Any, label: str) -> None:
        if path[0] == "chapters" and not self.workspace.catalogue.keys.chapters:
            self._spell_out(0)
        self._edit_game(label, lambda text: assign(text, path, value))

    def move_chapter(self, source: int, target: int) -> None:
        self._edit_game("Move a chapter", lambda text: move_item(text, ("chapters",), source, target))

    def _name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.workspace.folder)).as_posix()

    @staticmethod
    def _path(chapter: int) -> DataPath:
        return "chapters", chapter, "levels"

    def _entries(self, chapter: int) -> list[Any]:
        if (file := self.workspace.game_file) is None or chapter < 0:
            return []
        return list(get(outline_of(self.workspace.document(file).text).data(), self._path(chapter)) or [])

    def _spell_out(self, chapter: int) -> None:
        """Give each of a chapter's levels an entry of its own."""
        if self.workspace.faults:
            raise EditError(f"Mend the game's file first: {self.workspace.faults[0].message}")
        in_place = (entry for entry in self._entries(chapter) if isinstance(entry, dict))
        levels = self.workspace.in_chapter(chapter)
        entries = [next(in_place) if each.root else self._name(each.path) for each in levels]
        self._edit_game("List the levels", lambda text: assign(text, self._path(chapter), entries))

    def _list(self, entry: Any, chapter: int, position: int) -> Listed:
        chapter = max(chapter, 0)
        levels = self.workspace.in_chapter(chapter)
        if position < len(levels) or not self.workspace.catalogue.keys.chapters:
            self._spell_out(chapter)
        entries = self._entries(chapter)
        entries.insert(position if position < len(levels) else len(entries), entry)
        self._edit_game("List a level", lambda text: assign(text, self._path(chapter), entries))
        return self.workspace.in_chapter(chapter)[min(position, len(levels))]

    def _unlist(self, chapter: int, entry: int) -> None:
        self._edit_game("Remove a level", lambda text: assign(text, (*self._path(chapter), entry), REMOVE))

    def _edit_game(self, label: str, edit: Callable[[str], str]) -> None:
        if (file := self.workspace.game_file) is None:
            create_game(self.workspace.folder, self.workspace.folder.name)
            file = self.workspace.folder / "game.yaml"
        try:
            self._edit(file, label, edit)
        finally:
            self.workspace.list_levels()

    def _edit(self, path: Path, label: str, edit: Callable[[str], str]) -> None:
        """A file that has other unsaved edits is left for the user to save."""
        document = self.workspace.document(path)
        document.notice_disk()
        was_saved = not document.is_changed
        document.change(edit(document.text), label)
        if was_saved:
            document.save()

    def _follow(self, old: Path, new: Path) -> None:
        def references(node: Span, at: DataPath) -> Iterator[tuple[DataPath, str]]:
            for index, child in enumerate(node.children):
                inner = (*at, index if node.kind == "list" else child.key)
                yield from [(inner, child.text)] if child.key == "extends" else references(child, inner)

        def redirected(file: Path, text: str) -> str:
            root = outline_of(text).root if old.name in text else None
            for at, name in references(root, ()) if root else ():
                if Path(os.path.abspath(file.parent / name.replace("\\", "/"))) == old:
                    text = assign(text, at, name.removesuffix(old.name) + new.name)
            return text

        drafts = self.workspace.texts
        search = self.workspace.folder.glob if self.workspace.is_loose else self.workspace.folder.rglob
        for file in (each for suffix in SUFFIXES for each in search(f"*{suffix}")):
            try:
                text = drafts.get(file) or read_text(file)[0]
                followed = redirected(file, text)
            except (EditError, FileError):
                continue
            if followed != text:
                self._edit(file, "Follow a renamed file", lambda _, followed=followed: followed)  # type: ignore[misc]
