"""The open game: its files, and each level's title and verdict."""

import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from puzzlet.analysis.check import Check
from puzzlet.analysis.check_game import Findings, check_game
from puzzlet.definition.editing import EditError, get, outline_of
from puzzlet.definition.editing.spans import Outline
from puzzlet.definition.loader import merged_data
from puzzlet.definition.report import Report
from puzzlet.definition.yaml_reader import Files
from puzzlet.faults import PuzzleError
from puzzlet.file_watch import stamp
from puzzlet_tools import shipping
from puzzlet_tools.editor.files.document import Document, FileError, read_text
from puzzlet_tools.editor.files.level_files import LevelFiles
from puzzlet_tools.editor.files.workspace import Key, Listed, Workspace
from puzzlet_tools.editor.model.analysis import Analysis
from puzzlet_tools.editor.model.background_deal import RememberingDealer
from puzzlet_tools.editor.model.notices import Notices
from puzzlet_tools.editor.model.people import People
from puzzlet_tools.editor.model.pins import Pins
from puzzlet_tools.editor.model.survey import Survey

Result = TypeVar("Result")


def _names_in(folder: Path) -> set[str]:
    with suppress(OSError):
        return {name for name in os.listdir(folder) if not name.startswith(".")}
    return set()


class _Label(NamedTuple):
    source: object
    """The draft, or the stamp of the file, that it was read from."""
    text: str
    title: str
    aim: object
    id: str


class Project:
    """`deals_apart` has generated boards dealt in another process, as a window needs."""

    def __init__(self, path: Path, notices: Notices, deals_apart: bool = False) -> None:
        self.workspace = Workspace(path)
        self.level_files = LevelFiles(self.workspace)
        self.notices = notices
        self.analysis, self.survey = Analysis(), Survey()
        self.dealer = RememberingDealer() if deals_apart else None
        self.undrawn: Key | None = None
        """The open level, while its board is empty. It has no verdict yet."""
        self._bases: dict[Hashable, tuple[object, tuple[tuple[Path, str], ...]]] = {}
        self._labels: dict[Hashable, _Label] = {}
        self._stamps = {each.path: stamp(each.path) for each in self.workspace.levels}
        self._listing: Hashable = self._shared_texts()
        self._folders = self._folder_stamps()
        self._remembered: dict[Hashable, object] = {}
        self._remembered_at: object = None
        self.pins = Pins(self.workspace.folder)
        self.people = People(self.workspace, self.survey)
        self._server: shipping.Server | None = None
        self._epoch = 0
        """Counts the changes on disk."""
        for listed in self.workspace.levels:
            self._label(listed)

    def _shared_texts(self) -> tuple[str, ...]:
        return tuple(each.text for each in self.workspace.shared if each.undo_label is not None)

    def _folder_stamps(self) -> list[object]:
        """What the list of levels depends on. Saving a level changes none of it."""
        workspace = self.workspace
        folders = {workspace.folder, *(each.folder for each in workspace.levels)}
        names = [_names_in(folder) for folder in sorted(folders)]
        return [names, workspace.catalogue.file and stamp(workspace.catalogue.file)]

    def follow_game_file(self) -> bool:
        """List the levels again if the draft of the game's file, or of its theme, has changed."""
        if self._listing == (text := self._shared_texts()):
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
        stamps = {path: stamp(path) for path in {*self._stamps, *(each.path for each in workspace.levels)}}
        changed |= stamps != self._stamps
        self._stamps = stamps
        self._epoch += changed
        return changed

    def _label(self, listed: Listed) -> _Label:
        document = self.workspace.documents.get(listed.path)
        source = document.text if document else self._stamps.get(listed.path)
        label = self._labels.get(listed.key)
        if label is None or label.source != source:
            keys, text = None, ""
            with suppress(EditError, FileError):
                text = document.text if document else read_text(listed.path)[0]
                keys = get((outline_of if document or listed.root else Outline)(text).data(), listed.root)
            title, name = get(keys, ["title"]), listed.level.name if listed.root else listed.path.stem
            title = str(title) if title and isinstance(title, str) else name
            label = _Label(
                source, text, title, get(keys, ["aim"]), str(get(keys, ["id"]) or listed.level.name)
            )
            self._labels[listed.key] = label
        return label

    def remembered(self, name: Hashable, work_out: Callable[[], Result]) -> Result:
        """Something about the whole game, which is worked out again only after news."""
        now = Document.edits, self._epoch, self.workspace.levels, self.survey.count, self.people.count
        if now != self._remembered_at:
            self._remembered_at, self._remembered = now, {}
        if name not in self._remembered:
            self._remembered[name] = work_out()
        return cast(Result, self._remembered[name])

    def title(self, listed: Listed) -> str:
        """A level's title or, without one, its file's name."""
        return self._label(listed).title

    def id_of(self, listed: Listed) -> str:
        """What a level's progress is filed under."""
        return self._label(listed).id

    def aim(self, listed: Listed) -> object:
        """The level's own `aim`, as it is typed, or else that of the game's `defaults`."""
        inherited = (each.get("aim") for each in reversed(listed.level.defaults))
        return self._label(listed).aim or next(filter(None, inherited), None)

    def words(self) -> str:
        """The titles and names in the list of levels, which may need other fonts."""
        catalogue, levels = self.workspace.catalogue, self.workspace.levels

        def gather() -> str:
            titles = [catalogue.title, *(each.title for each in catalogue.chapters), *map(self.title, levels)]
            return "".join([*titles, *(each.level.name for each in levels)])

        return self.remembered("words", gather)

    @property
    def theme_version(self) -> Hashable:
        """It changes with the draft of the game's theme."""
        documents = self.workspace.documents
        return tuple(documents[path].text for path in self.workspace.theme_files if path in documents)

    def version(self, listed: Listed) -> Hashable:
        """It changes whenever the level may have."""
        own = self._label(listed).text, listed.defaults
        is_heir = "extends" in own[0] or "extends" in own[1]
        return own, self.workspace.theme_faults, self._inherited(listed, own) if is_heir else ()

    def _inherited(self, listed: Listed, own: object) -> tuple[tuple[Path, str], ...]:
        """The files that a level extends, at any depth, with their texts."""
        known, bases = self._bases.get(listed.key, (None, ()))
        if known != own or any(self._text_of(path) != text for path, text in bases):
            files = Files(Report(), self.workspace.texts)
            with suppress(PuzzleError):
                merged_data(listed.level, files)
            bases = tuple((path, self._text_of(path)) for path in sorted(files.wanted - {listed.path}))
            self._bases[listed.key] = own, bases
            self._stamps |= {path: stamp(path) for path, _ in bases if path not in self._stamps}
        return bases

    def _text_of(self, real: Path) -> str:
        def read() -> str:
            drafts = {path.resolve(): text for path, text in self.workspace.texts.items()}
            with suppress(FileError):
                return drafts[real] if real in drafts else read_text(real)[0]
            return ""

        return self.remembered(real, read)

    def check_of(self, listed: Listed) -> Check | None:
        """None until it is known for the level as it is now."""
        known = self.survey.of(listed, self.version(listed))
        # A glance that finds no win has only been too short.
        return known.check if known and not (known.is_glance and known.check.verdict == "unknown") else None

    def game_findings(self) -> Findings:
        """What `puzzlet check` says of the game as a whole, as far as its levels have been checked."""
        workspace = self.workspace
        if faults := [*workspace.faults, *workspace.theme_faults]:
            return Findings(faults, [])
        return self.remembered(
            "findings", lambda: check_game(workspace.catalogue, [*map(self.check_of, workspace.levels)])
        )

    def survey_next(self, first: Listed | None) -> None:
        """Check this level in full. Then glance at all the others, its chapter first, and then check those."""
        levels = [*(self.workspace.in_chapter(first.chapter) if first else ()), *self.workspace.levels]
        for some, is_glance in ([first] if first else [], False), (levels, True), (levels, False):
            for listed in some:
                known = self.survey.of(listed, version := self.version(listed))
                if known is None or (known.is_glance and not is_glance):
                    self.survey.work_on(listed, version, is_glance, self.workspace.texts)
                    return

    def serve(self, build: Path) -> str:
        """Show a web build on this machine until the game is closed. Returns its address."""
        if self._server:
            self._server.close()
        self._server = shipping.serve(build)
        return self._server.url

    def close(self) -> None:
        if self._server:
            self._server.close()
        self.workspace.close()
        self.analysis.close()
        self.survey.worker.close()
        if self.dealer:
            self.dealer.close()
