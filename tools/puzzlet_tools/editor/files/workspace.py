"""The open files of one game, and its levels as their drafts list them."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from puzzlet.definition.addons import registry_for
from puzzlet.definition.catalogue import (
    SUFFIXES,
    Catalogue,
    Chapter,
    Level,
    catalogue_in,
    game_file_in,
    game_folder,
    natural_order,
)
from puzzlet.definition.editing import DataPath
from puzzlet.definition.report import Report
from puzzlet.definition.theme import Theme, load_theme, read_theme
from puzzlet.definition.yaml_reader import Files
from puzzlet.faults import Fault, PuzzleError
from puzzlet.folders import relative_path
from puzzlet_tools.editor.files.document import Document, FileError
from puzzlet_tools.editor.files.journal import finish_writing
from puzzlet_tools.editor.files.storage import Recovery

Key = tuple[Path, DataPath]
"""What tells levels apart: a file, and where in it the level is written."""


@dataclass(frozen=True, eq=False)
class Listed:
    """A level, with its place in the game."""

    level: Level
    chapter: int = -1
    """-1 for a file that the game does not list."""
    position: int = 0
    root: DataPath = ()
    """Where its keys are in its file: nothing, unless it is written in the game's."""

    @cached_property
    def path(self) -> Path:
        return Path(os.path.abspath(self.level.path))

    @cached_property
    def folder(self) -> Path:
        return self.path.parent

    @cached_property
    def defaults(self) -> str:
        """What the game gives it, as a text that can be compared."""
        return repr(self.level.defaults)

    @cached_property
    def key(self) -> Key:
        return self.path, self.root


class Workspace:
    """The folder that is open: its drafts, and its levels."""

    def __init__(self, path: Path) -> None:
        self.folder = Path(os.path.abspath(game_folder(path)))
        self._is_one_file = not os.path.isdir(path)
        self.documents: dict[Path, Document] = {}
        self.recovery = Recovery()
        self.recovered: list[Path] = []
        self.catalogue = Catalogue(self.folder, self.folder.name, ())
        self.levels: list[Listed] = []
        self.bases: list[Path] = []
        """The files beside the levels that are no levels, since their names start with `_`."""
        self._chapters: dict[int, list[Listed]] = {}
        self.faults: tuple[Fault, ...] = ()
        """Those of the game's own file."""
        self.theme: Theme | None = None
        self.theme_faults: tuple[Fault, ...] = ()
        self.theme_files: set[Path] = set()
        finish_writing(self.folder)
        self.registry = registry_for(self.folder)
        for waiting in Recovery.waiting_in(self.folder):
            with suppress(FileError):
                self.document(waiting, is_gone=not os.path.lexists(waiting))
        self.list_levels()

    def document(self, path: Path, *, is_gone: bool = False) -> Document:
        """The open file at a path. It is opened if need be, with any draft that was recovered."""
        path = Path(os.path.abspath(path))
        if path not in self.documents:
            self.documents[path] = Document(path, is_gone=is_gone)
            if self.recovery.restore(self.documents[path]):
                self.recovered.append(path)
        return self.documents[path]

    def forget(self, path: Path) -> None:
        """Close a file, and give up its draft."""
        self.documents.pop(path, None)
        self.recovery.drop(path)

    @property
    def shared(self) -> list[Document]:
        """The open files that have no row of their own to be saved or undone from: the game's, and themes."""
        return [
            each
            for path, each in self.documents.items()
            if path == self.catalogue.file
            or ((path, ()) not in self._by_key and path.parent.name == "themes")
            or path in self.theme_files
        ]

    @property
    def changed(self) -> list[Document]:
        return [document for document in self.documents.values() if document.is_changed]

    @property
    def texts(self) -> dict[Path, str]:
        """The drafts that stand in for files."""
        return {document.path: document.text for document in self.changed}

    @property
    def game_file(self) -> Path | None:
        return game_file_in(self.folder, Files(Report(), self.texts))

    @property
    def is_loose(self) -> bool:
        """Whether what was opened is a file that is in no game."""
        return self._is_one_file and self.game_file is None

    def list_levels(self) -> None:
        """While the game's file cannot be read, the last list stays."""
        files = Files(Report(), self.texts)
        self.faults = ()
        try:
            with files.report.catching():
                self.catalogue = (
                    self._siblings() if self.is_loose else catalogue_in(self.folder, files, files.report)
                )
            files.report.raise_if_any()
        except PuzzleError as error:
            self.faults = error.faults
        self._read_theme()
        self.levels, self._chapters = [], {}
        for number, chapter in enumerate(self.catalogue.chapters):
            entries = self.catalogue.keys.chapters[number].levels if self.catalogue.keys.chapters else []
            in_place = (at for at, entry in enumerate(entries) if isinstance(entry, dict))
            for position, level in enumerate(chapter.levels):
                root = () if level.in_place is None else ("chapters", number, "levels", next(in_place))
                self.levels.append(listed := Listed(level, number, position, root))
                self._chapters.setdefault(number, []).append(listed)
        self._by_key = {each.key: each for each in reversed(self.levels)}
        folders = {self.folder, *(each.folder for each in self.levels)}
        found = (path for folder in folders for path in folder.glob("_*") if path.suffix.lower() in SUFFIXES)
        self.bases = sorted((path for path in found if (path, ()) not in self._by_key), key=natural_order)

    def _read_theme(self) -> None:
        """The game's. While it has faults, the last one stays."""
        files, name = Files(Report(), self.texts), self.catalogue.keys.theme
        try:
            with files.report.catching():
                theme = read_theme(name, files) if name else load_theme()
            files.report.raise_if_any()
            self.theme, self.theme_faults = theme, ()
        except PuzzleError as error:
            self.theme_faults = error.faults
        self.theme_files = files.wanted

    def _siblings(self) -> Catalogue:
        """A file that is in no game may be anywhere, such as at the top of a home folder. No tree is searched."""
        paths = (
            path for suffix in SUFFIXES for path in self.folder.glob(f"[!_.]*{suffix}") if path.is_file()
        )
        levels = tuple(Level(path.name, path, self.folder) for path in sorted(paths, key=natural_order))
        return Catalogue(self.folder, self.folder.name, (Chapter(self.folder.name, levels),))

    def in_chapter(self, chapter: int) -> list[Listed]:
        return self._chapters.get(chapter, [])

    def find(self, path: Path, root: DataPath = ()) -> Listed:
        """The level at a path. Any file may be opened as one, listed or not."""
        key = Path(os.path.abspath(path)), root
        return self._by_key.get(key) or Listed(Level(self.name_of(path), path, self.folder))

    def name_of(self, path: Path) -> str:
        """A file's path as the game's file would write it."""
        return relative_path(path, self.folder)

    def notice_disk(self) -> bool:
        """Whether any open file has changed."""
        return bool([each for each in self.documents.values() if each.notice_disk()])

    def keep_recovery_copies(self) -> None:
        for document in self.documents.values():
            self.recovery.keep(document)

    def discard(self) -> None:
        """Give up every unsaved draft."""
        for document in self.changed:
            document.revert()

    def close(self) -> None:
        """Unsaved drafts are kept for the next time."""
        self.keep_recovery_copies()
        self.recovery.close()
