"""The open game: its files, and each level's title and verdict."""

import glob
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from puzzlet.analysis.check import Check
from puzzlet.definition.editing import EditError, get, outline_of
from puzzlet.definition.editing.spans import Outline
from puzzlet_tools.editor.files.document import FileError, Stamp, read_text, stamp_of
from puzzlet_tools.editor.files.level_files import LevelFiles
from puzzlet_tools.editor.files.workspace import Listed, Workspace
from puzzlet_tools.editor.model.analysis import Analysis, Survey
from puzzlet_tools.editor.model.background_deal import RememberingDealer
from puzzlet_tools.editor.model.notices import Notices


class _Label(NamedTuple):
    source: Hashable
    """The draft, or the stamp of the file, that it was read from."""
    title: str
    extends: bool


class Project:
    def __init__(self, path: Path, notices: Notices, deals_apart: bool = False) -> None:
        self.workspace = Workspace(path)
        self.level_files = LevelFiles(self.workspace)
        self.notices = notices
        self.analysis, self.survey = Analysis(), Survey()
        self.dealer = RememberingDealer() if deals_apart else None
        self._labels: dict[Hashable, _Label] = {}
        self._stamps: dict[Path, Stamp] = {}
        self._listing: Hashable = self._game_text()
        self._folders = self._folder_stamps()
        self._epoch = 0
        """Counts the changes that a level may have inherited."""

    def _game_text(self) -> str | None:
        documents, file = self.workspace.documents, self.workspace.catalogue.file
        return documents[file].text if file in documents else None

    def _folder_stamps(self) -> list[object]:
        """What the list of levels depends on. Saving a level changes none of it."""
        workspace = self.workspace
        folders = {workspace.folder, *(each.path.parent for each in workspace.levels)}
        names = [sorted(glob.glob("*", root_dir=folder)) for folder in sorted(folders)]
        return [names, workspace.catalogue.file and stamp_of(workspace.catalogue.file)]

    def follow_game_file(self) -> bool:
        """List the levels again if the draft of the game's file has changed."""
        if self._listing == (text := self._game_text()):
            return False
        self._listing = text
        self.workspace.list_levels()
        return True

    def look_at_disk(self) -> bool:
        """Whether anything has changed there."""
        workspace = self.workspace
        changed = workspace.notice_disk()
        if self._folders != self._folder_stamps():
            workspace.list_levels()
            self._folders, changed = self._folder_stamps(), True
        stamps = {each.path: stamp_of(each.path) for each in workspace.levels}
        changed |= stamps != self._stamps
        self._stamps = stamps
        self._epoch += changed
        return changed

    def _label(self, listed: Listed) -> _Label:
        document = self.workspace.documents.get(listed.path)
        source = document.text if document else self._stamps.get(listed.path)
        label = self._labels.get(listed.key)
        if label is None or label.source != source:
            title, text = None, ""
            with suppress(EditError, FileError):
                text = document.text if document else read_text(listed.path)[0]
                title = get((outline_of if document else Outline)(text).data(), (*listed.root, "title"))
            name = listed.level.name if listed.root else listed.path.stem
            label = _Label(
                source, str(title) if title and isinstance(title, str) else name, "extends" in text
            )
            self._labels[listed.key] = label
        return label

    def title(self, listed: Listed) -> str:
        return self._label(listed).title

    def words(self) -> list[str]:
        """The titles and names in the list of levels, which may need other fonts."""
        catalogue = self.workspace.catalogue
        titles = (label.title for label in self._labels.values())
        names = (each.level.name for each in self.workspace.levels)
        return [catalogue.title, *names, *(chapter.title for chapter in catalogue.chapters), *titles]

    def _version(self, listed: Listed) -> Hashable:
        label = self._label(listed)
        inherited = (self._epoch, *self.workspace.texts.values()) if label.extends else ()
        return label.source, self._listing, inherited

    def check_of(self, listed: Listed) -> Check | None:
        """None until it is known for the level as it is now."""
        return self.survey.of(listed, self._version(listed))

    def survey_next(self, first: Listed | None) -> None:
        """Start to check a level that needs it, unless one is being checked."""
        if not self.survey.is_busy:
            nearby = self.workspace.in_chapter(first.chapter) if first else []
            levels = [*filter(None, [first]), *nearby, *self.workspace.levels]
            if waiting := next((each for each in levels if self.check_of(each) is None), None):
                self.survey.start(waiting, self.workspace.texts, self._version(waiting))

    def close(self) -> None:
        self.workspace.close()
        self.analysis.close()
        self.survey.worker.close()
        if self.dealer:
            self.dealer.close()
