"""What is open, and the steps that ask before work could be lost: opening, saving and closing."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from puzzlet.definition.addons import registry_for, trust_game, untrusted_addons
from puzzlet.definition.catalogue import SUFFIXES, game_folder, is_game
from puzzlet_tools.editor.files import storage
from puzzlet_tools.editor.files.document import Document, FileError, write_file
from puzzlet_tools.editor.files.level_files import create_game
from puzzlet_tools.editor.files.workspace import Listed
from puzzlet_tools.editor.model.notices import Notices
from puzzlet_tools.editor.model.paint_tools import PaintTool
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui.dialogs import Dialog, Question

_WATCH_SECONDS = 0.3


class EditorState:
    def __init__(self, deals_apart: bool = False) -> None:
        self._deals_apart = deals_apart
        """Whether generated boards are dealt in another process, as a window needs."""
        self.notices, self.paint_tool = Notices(), PaintTool()
        self.project: Project | None = None
        self.session: Session | None = None
        self.dialogs: list[Dialog] = []
        """The first is on show."""
        self.wants_to_quit = False
        self.recent = storage.recent_files()
        self._next_watch = 0.0

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        return (
            self.session.document.path.parent
            if self.session
            else self.project.workspace.folder
            if self.project
            else Path.cwd()
        )

    def open(self, path: Path) -> None:
        path = Path(os.path.abspath(path))
        if not os.path.exists(path):
            raise FileError(f"There is no file {path}.")
        if self.project and Path(os.path.abspath(game_folder(path))) == self.project.workspace.folder:
            self._show(path)
        else:
            self.after_saving(lambda: self._replace_project(path))

    def _replace_project(self, path: Path) -> None:
        project = Project(path, self.notices, self._deals_apart)
        self.close()
        self.project = project
        self._show(path)
        if recovered := project.workspace.recovered:
            self.notices.say(
                f"Unsaved work was recovered in {', '.join(each.name for each in recovered)}.", lingers=True
            )
        if waiting := untrusted_addons(project.workspace.folder):
            names = ", ".join(each.name for each in waiting)
            text = f"This game has addons: {names}. They are Python, which can do anything that you can."
            self.dialogs.append(
                Question("Run this game's addons?", text, {"Not now": None, "Trust": self._trust})
            )

    def _trust(self) -> None:
        assert self.project
        trust_game(self.project.workspace.folder)
        self.project.workspace.registry = registry_for(self.project.workspace.folder)
        self.project.survey.forget()
        if self.session:
            self.session.reload()

    def _show(self, path: Path) -> None:
        assert self.project
        workspace = self.project.workspace
        if not is_game(path):
            self.show(workspace.find(path))
        elif workspace.levels and not workspace.faults:
            drafts = (each for each in workspace.levels if each.path in workspace.texts)
            self.show(next(drafts, workspace.levels[0]))
        elif workspace.game_file:
            self.show(workspace.find(workspace.game_file))
        storage.remember_file(path)
        self.recent = storage.recent_files()

    def show(self, listed: Listed) -> None:
        """The level that is left keeps its draft and its undo."""
        assert self.project
        self.session = Session(self.project, listed)
        self.paint_tool.corners = None

    def new_game(self, folder: Path) -> None:
        create_game(folder, folder.name)
        self.open(folder)

    def save(self) -> None:
        if self.session:
            self._save([self.session.document])

    def save_all(self) -> None:
        self._save(self.project.workspace.changed if self.project else [])

    def _save(self, documents: list[Document]) -> None:
        for document in documents:
            document.save()
        if self.project and documents:
            self.project.workspace.keep_recovery_copies()
            self.notices.say(f"Saved {', '.join(each.path.name for each in documents)}.")

    def save_as(self, path: Path) -> None:
        """The editor goes on with the new file. The old one stays as it was last saved."""
        assert self.session and self.project
        document, workspace = self.session.document, self.project.workspace
        path = path if path.suffix.lower() in SUFFIXES else path.with_name(path.name + ".yaml")

        def write() -> None:
            write_file(path, document.encoded())
            workspace.forget(document.path)
            workspace.forget(path)
            workspace.list_levels()
            self.session = None
            self.open(path)

        if path == document.path:
            self.save()
        elif os.path.lexists(path):
            self.dialogs.append(
                Question("Replace it?", f"{path.name} exists.", {"Cancel": None, "Replace": write})
            )
        else:
            write()

    def after_saving(self, then: Callable[[], None]) -> None:
        """Ask about unsaved drafts first. If a save fails, nothing more happens."""
        if self.project is None or not (changed := self.project.workspace.changed):
            then()
            return
        workspace = self.project.workspace

        def save() -> None:
            question.close()
            self.save_all()
            then()

        def discard() -> None:
            workspace.discard()
            then()

        names = ", ".join(each.path.name for each in changed)
        answers = {"Save": save, "Don't save": discard, "Cancel": None}
        self.dialogs.append(question := Question("Save your changes?", f"Not yet saved: {names}.", answers))

    def quit(self) -> None:
        if not any(each.title == "Save your changes?" for each in self.dialogs):
            self.after_saving(lambda: setattr(self, "wants_to_quit", True))

    def update(self) -> bool:
        """Take in what has happened in the background and on disk. Returns whether there is news."""
        if (project := self.project) is None:
            return False
        news = project.analysis.poll() | project.survey.poll()
        news |= self.session is not None and self.session.take_deal()
        if self.paint_tool.is_dragging:
            return news
        project.workspace.keep_recovery_copies()
        if time.monotonic() >= self._next_watch:
            self._next_watch = time.monotonic() + _WATCH_SECONDS
            news |= self._look_at_disk(project)
        elif not news:
            return False
        if not project.analysis.is_busy and not self.dialogs:
            project.survey_next(
                self.session.listed if self.session and not self.session.is_game_file else None
            )
        return news

    def _look_at_disk(self, project: Project) -> bool:
        news = project.look_at_disk()
        if self.session:
            self.session.refresh()
            news |= self.session.look_at_disk()
        if failure := project.workspace.recovery.take_failure():
            self.notices.say(f"No recovery copy could be kept, so save soon: {failure}", True)
            news = True
        conflicts = (each for each in project.workspace.documents.values() if each.conflict is not None)
        if not self.dialogs and (document := next(conflicts, None)):
            text = f"Another program has changed {document.path.name}, and you have unsaved edits."
            text += " Reloading can be undone."
            answers = {
                "Keep mine": lambda: document.resolve(keep_mine=True),
                "Reload": lambda: document.resolve(keep_mine=False),
            }
            self.dialogs.append(Question("The file has changed", text, answers))
            news = True
        return news

    def close(self) -> None:
        """Unsaved drafts stay in their recovery copies."""
        if self.project:
            self.project.close()
        self.project = self.session = None
