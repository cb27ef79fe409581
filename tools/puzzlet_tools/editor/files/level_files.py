"""Adding, renaming, moving and deleting a game's levels and chapters. Each takes effect on disk at once, whole."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from puzzlet.definition.catalogue import SUFFIXES
from puzzlet.definition.editing import REMOVE, DataPath, EditError, assign, emit, get, outline_of
from puzzlet.definition.editing.splice import move_item
from puzzlet.definition.yaml_reader import decode
from puzzlet.faults import Message, PuzzleError
from puzzlet_tools.editor.files import references
from puzzlet_tools.editor.files.document import FileError, write_file
from puzzlet_tools.editor.files.history import FileChange, History
from puzzlet_tools.editor.files.listing import Item, relisted, skeleton
from puzzlet_tools.editor.files.storage import Deleted, trash_record
from puzzlet_tools.editor.files.workspace import Listed, Workspace
from puzzlet_tools.scaffold import new_id

_NUMBER = re.compile(r"(\d+)-")


def file_name(title: str) -> str:
    """A name in any script that every system allows, and that a game takes for a level's."""
    name = re.sub(r"[\W_]+", "-", title.casefold()).strip("-")[:60] or "level"
    return name + "-1" if re.fullmatch(r"game|con|prn|aux|nul|(com|lpt)\d", name) else name


def named(title: str, text: str) -> str:
    """The text of a new level or game, with this title and an `id` of its own."""
    return with_id(new_id(title), (), with_title(title, (), text))


def with_title(title: str, root: DataPath, text: str) -> str:
    """The text with a level's title set."""
    return assign(text, (*root, "title"), title, before=list(get(outline_of(text).data(), root)))


def with_id(name: str, root: DataPath, text: str) -> str:
    """The text with a level's `id` set. A new one goes after the title."""
    keys = get(outline_of(text).data(), root)
    return assign(text, (*root, "id"), name, before=[key for key in keys if key not in ("format", "title")])


def pinned(listed: Listed, text: str) -> str:
    """The text with the name that the level's progress is filed under written as its `id`."""
    has_id = get(outline_of(text).data(), (*listed.root, "id"))
    return text if has_id else with_id(listed.level.name, listed.root, text)


def free_path(wanted: Path) -> Path:
    """That path or, if it is taken, one with a number after its name."""
    names = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    return next(path for path in names if not os.path.lexists(path))


def create_game(folder: Path, title: str) -> None:
    """Write the `game.yaml` of a new game."""
    if any((folder / f"game{suffix}").exists() for suffix in SUFFIXES):
        raise FileError(Message("There is already a game in {folder}.", folder=folder))
    # Progress in the levels that a folder already has is filed under its path, which an id would replace.
    has_levels = any(next(folder.glob(f"*{suffix}"), None) for suffix in SUFFIXES)
    write_file(folder / "game.yaml", (with_title(title, (), "") if has_levels else named(title, "")).encode())


class LevelFiles:
    """Each method is one step of undo. If it raises, nothing has changed."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.history = workspace, History(workspace)

    def add(self, title: str, text: str, chapter: int) -> Listed:
        """Add a level at a chapter's end. Its file lies beside that chapter's, and is numbered if they are."""
        levels = self.workspace.in_chapter(chapter)
        siblings, name = [each.path for each in levels if not each.root], file_name(title)
        if siblings and (number := _NUMBER.match(siblings[-1].name)):
            name = f"{int(number[1]) + 1:0{len(number[1])}}-{name}"
        path = free_path(self.folder_for(chapter) / f"{name}.yaml")
        change = FileChange("Add a level")
        change.create(path, named(title, text))
        return self._insert(change, path, chapter, len(levels))

    def folder_for(self, chapter: int) -> Path:
        """Where a chapter's next level goes."""
        folders = (each.folder for each in reversed(self.workspace.in_chapter(chapter)) if not each.root)
        return next(folders, self.workspace.folder)

    def duplicate(self, listed: Listed) -> Listed:
        """Add a copy after a level, with its own `id`: two levels with one would share their progress."""
        document, change = self.workspace.document(listed.path), FileChange("Duplicate")
        text = with_id(new_id(listed.path.stem), listed.root, document.text)
        if title := get(outline_of(text).data(), (*listed.root, "title")):
            text = with_title(f"{title} copy", listed.root, text)
        if listed.root:
            return self._insert(
                change, get(outline_of(text).data(), listed.root), listed.chapter, listed.position + 1
            )
        path = free_path(listed.path.with_stem(f"{listed.path.stem}-copy"))
        change.create(path, text, document.encoding)
        return self._insert(change, path, listed.chapter, listed.position + 1)

    def rename(self, listed: Listed, title: str) -> Listed:
        """Give a level a title, and its file a name to match. It keeps its progress, its place and its heirs."""
        change, old = FileChange("Rename a level"), listed.path
        change.edit(
            self.workspace.document(old), lambda text: with_title(title, listed.root, pinned(listed, text))
        )
        start = re.match(r"_|\d+-|", old.name)
        new = old.with_stem(f"{start[0] if start else ''}{file_name(title)}")
        if listed.root or new.name == old.name.casefold():
            return self._commit(change, listed, None, listed.chapter, listed.position)
        new = free_path(new)
        self._move_file(change, old, new)
        wanted = [
            [self._name(new) if each == self._name(old) else each for each in items]
            for items in self._listing()
        ]
        return self._commit(change, listed, wanted, listed.chapter, listed.position, new)

    def move(self, listed: Listed, chapter: int, position: int) -> Listed:
        """A chapter whose order is no longer that of its globs has its levels written out."""
        wanted = self._listing()
        item = wanted[listed.chapter].pop(listed.position)
        position = max(0, min(position, len(wanted[chapter])))
        wanted[chapter].insert(position, item)
        return self._commit(FileChange("Move a level"), listed, wanted, chapter, position)

    def users(self, listed: Listed) -> list[Path]:
        """The files that extend a level, and would break without it."""
        texts = {} if listed.root else references.texts_naming(self.workspace, listed.path)
        return references.extended_by(texts, listed.path)

    def delete(self, listed: Listed, title: str) -> None:
        """The trash gets the draft, and the saved file too where that differs."""
        document, change = self.workspace.document(listed.path), FileChange("Delete a level")
        record = partial(trash_record, listed.path, chapter=listed.chapter, position=listed.position)
        if listed.root:
            records = record(title, content=b"", in_place=get(outline_of(document.text).data(), listed.root))
        else:
            records = {}
            if document.is_changed and document.saved is not None:
                records = record(
                    f"{title} (as last saved)", content=document.encoded(document.saved), in_place=None
                )
            records |= record(title, content=document.encoded(), in_place=None)
            change.move(document, None)
        change.records = {path: (None, data) for path, data in records.items()}
        self._remove(change, listed)

    def withdraw(self, listed: Listed) -> None:
        """Take a level out of the game, and keep its file for those that extend it, with `_` before its name."""
        change = FileChange("Take a level out of the game")
        self._move_file(change, listed.path, free_path(listed.path.with_name(f"_{listed.path.name}")))
        self._remove(change, listed)

    def restore(self, deleted: Deleted) -> Listed:
        """Bring a level back to where it was. One whose base has gone comes back beside the game, to be mended."""
        change, chapter = (
            FileChange("Bring back a level"),
            min(deleted.chapter, len(self.workspace.catalogue.chapters) - 1),
        )
        change.records[deleted.record] = deleted.record.read_bytes(), None
        content, path = deleted.content, deleted.path
        if deleted.in_place is not None:
            content, path = (
                "\n".join([*emit.entries(deleted.in_place, 0), ""]).encode(),
                path.with_stem(file_name(deleted.title)),
            )
        try:
            text, encoding = decode(content, "")
        except PuzzleError:
            text, encoding = content.decode("utf-8", "surrogateescape"), "utf-8"
        if references.lacks_a_base(path, text):
            path, chapter = path.with_name(f"_{path.name}"), -1
        elif deleted.in_place is not None:
            return self._insert(change, deleted.in_place, chapter, deleted.position)
        change.create(path := free_path(path), text, encoding)
        return self._insert(change, path, chapter, deleted.position)

    def add_chapter(self, title: str) -> None:
        """Add an empty chapter at the end. The levels of a game that had none become its first."""

        def add(text: str) -> str:
            return assign(text, ("chapters", len(skeleton(text))), {"title": title, "levels": []})

        self._edit_chapters("Add a chapter", add)

    def rename_chapter(self, number: int, title: str) -> None:
        self._edit_chapters("Rename a chapter", partial(with_title, title, ("chapters", number)))

    def remove_chapter(self, number: int) -> None:
        self._edit_chapters("Remove a chapter", lambda text: assign(text, ("chapters", number), REMOVE))

    def move_chapter(self, source: int, target: int) -> None:
        self._edit_chapters("Move a chapter", lambda text: move_item(text, ("chapters",), source, target))

    def _name(self, path: Path) -> str:
        return self.workspace.name_of(path)

    def _listing(self) -> list[list[Item]]:
        workspace = self.workspace
        workspace.list_levels()
        if workspace.faults:
            raise EditError(Message("Mend the game's file first: {fault}", fault=workspace.faults[0].message))
        wanted: list[list[Item]] = [[] for _ in workspace.catalogue.chapters]
        for each in workspace.levels:
            wanted[each.chapter].append(each.root or self._name(each.path))
        return wanted

    def _insert(self, change: FileChange, level: Path | Item, chapter: int, position: int) -> Listed:
        wanted, path = self._listing(), level if isinstance(level, Path) else None
        if path and (chapter < 0 or self.workspace.game_file is None):
            return self._commit(change, None, None, -1, 0, path)
        wanted, chapter = wanted or [[]], max(chapter, 0)
        wanted[chapter].insert(position, self._name(level) if isinstance(level, Path) else level)
        return self._commit(change, None, wanted, chapter, min(position, len(wanted[chapter]) - 1), path)

    def _remove(self, change: FileChange, listed: Listed) -> None:
        item = listed.root or self._name(listed.path)
        self._relist(change, [[each for each in items if each != item] for items in self._listing()])
        change.levels = listed.key, None
        self.history.commit(change)

    def _move_file(self, change: FileChange, old: Path, new: Path) -> None:
        workspace = self.workspace
        for file in references.extended_by(references.texts_naming(workspace, old), old):
            document = workspace.document(file)
            # A level that is written in place is named after the file that it extends.
            for heir in workspace.levels:
                if heir.root and heir.path == file and old.name in heir.level.name:
                    change.edit(document, partial(pinned, heir))
            change.edit(document, partial(references.redirected, file, old, new))
        change.move(workspace.document(old), new)

    def _commit(
        self,
        change: FileChange,
        listed: Listed | None,
        wanted: list[list[Item]] | None,
        chapter: int,
        position: int,
        path: Path | None = None,
    ) -> Listed:
        """Returns the level that is then at `path`, or else at this place in the list."""
        if wanted is not None and (self.workspace.game_file or not path):
            self._relist(change, wanted)
        self.history.commit(change)
        if path or chapter < 0:
            result = self.workspace.find(path or (listed.path if listed else Path()))
        else:
            result = self.workspace.in_chapter(chapter)[position]
        change.levels = listed.key if listed else None, result.key
        return result

    def _relist(self, change: FileChange, wanted: list[list[Item]]) -> None:
        self._edit_game(change, partial(relisted, wanted, self._kept_files(change)))

    def _kept_files(self, change: FileChange) -> set[str]:
        gone = {before.path for before, after in change.files.values() if before.path != after.path}
        return {
            self._name(each.path) for each in self.workspace.levels if not each.root and each.path not in gone
        }

    def _edit_chapters(self, label: str, edit: Callable[[str], str]) -> None:
        change, wanted = FileChange(label), self._listing()

        def with_chapters(text: str) -> str:
            is_spelled_out = skeleton(text) or not any(wanted)
            return edit(text if is_spelled_out else assign(text, ("chapters",), [{"levels": wanted[0]}]))

        self._edit_game(change, with_chapters)
        self.history.commit(change)

    def _edit_game(self, change: FileChange, edit: Callable[[str], str]) -> None:
        folder = self.workspace.folder
        if (file := self.workspace.game_file) is None:
            if edit(first := f"title: {emit.scalar(folder.name)}\n") != first:
                change.create(folder / "game.yaml", edit(first))
            return
        document = self.workspace.document(file)
        if document.is_changed and not self._lists_as_saved(document.text, document.saved):
            raise EditError("Save the game's file first: you have edited its list of levels.")
        change.edit(document, edit)

    @staticmethod
    def _lists_as_saved(draft: str, saved: str | None) -> bool:
        with suppress(EditError):
            return saved is not None and skeleton(draft) == skeleton(saved)
        return False
