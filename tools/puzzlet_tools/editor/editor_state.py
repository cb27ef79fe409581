"""What is open, and the steps that ask before work could be lost: opening, saving and closing."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from puzzlet.definition.addons import registry_for, trust_game, untrusted_addons
from puzzlet.definition.catalogue import SUFFIXES, game_folder, is_game
from puzzlet.definition.editing import EditError
from puzzlet.faults import Message
from puzzlet_tools.editor.files import storage
from puzzlet_tools.editor.files.document import Document, FileError, write_file
from puzzlet_tools.editor.files.history import FileChange
from puzzlet_tools.editor.files.level_files import create_game, with_id
from puzzlet_tools.editor.files.workspace import Key, Listed
from puzzlet_tools.editor.language import add_components
from puzzlet_tools.editor.model.notices import Notices
from puzzlet_tools.editor.model.paint_tools import PaintTool
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.model.rule_editor import ViewFinder
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui.dialogs import Dialog, Question
from puzzlet_tools.scaffold import new_id

_WATCH_SECONDS = 0.3


class EditorState:
    """All of the editor that needs no window: the open game and level, the tools, and the dialogs that wait."""

    def __init__(self, deals_apart: bool = False) -> None:
        self._deals_apart = deals_apart
        """Whether generated boards are dealt in another process, as a window needs."""
        self.notices, self.paint_tool = Notices(), PaintTool()
        self.project: Project | None = None
        self.session: Session | None = None
        self.dialogs: list[Dialog] = []
        """The first is on show."""
        self.find_view: ViewFinder = lambda _: None
        """Gives the view in which the canvas draws a rule of the open level."""
        self.wants_to_quit = self.wants_usual_layout = False
        self.dropped: list[Path] = []
        """Files that were just dropped on the window, until a panel takes them."""
        self.recent = storage.recent_files()
        self._next_watch = 0.0
        self._postponed: list[Callable[[], object]] = []

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        if self.session:
            return self.session.document.path.parent
        return self.project.workspace.folder if self.project else Path.cwd()

    @property
    def open_session(self) -> Session:
        """For what can only be asked for while a file is open."""
        assert self.session
        return self.session

    def later(self, act: Callable[[], object]) -> None:
        """Have something that changes what the panels list wait until they have been drawn."""
        self._postponed.append(act)

    def run_postponed(self) -> None:
        while self._postponed:
            self._postponed.pop(0)()

    def open(self, path: Path) -> None:
        """Open a level or a game. Leaving another game asks about its unsaved work first."""
        path = Path(os.path.abspath(path))
        if not os.path.exists(path):
            raise FileError(Message("There is no file {path}.", path=path))
        if self.project and Path(os.path.abspath(game_folder(path))) == self.project.workspace.folder:
            self._show(path)
        else:
            self.after_saving(lambda: self._replace_project(path))

    def _replace_project(self, path: Path) -> None:
        project = Project(path, self.notices, self._deals_apart)
        self.close()
        self.project = project
        add_components(project.workspace.registry)
        self._show(path)
        if recovered := project.workspace.recovered:
            self.notices.say(
                Message(
                    "Unsaved work was recovered in {files}.", files=", ".join(each.name for each in recovered)
                ),
                lingers=True,
            )
        if waiting := untrusted_addons(project.workspace.folder):
            names = ", ".join(each.name for each in waiting)
            text = Message(
                "This game has addons: {names}. They are Python, which can do anything that you can.",
                names=names,
            )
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
        self.session = Session(self.project, listed, self.find_view)
        self.paint_tool.selection = []

    def next_step(self, *, back: bool) -> Document | FileChange | None:
        """What undo or redo would act on."""
        if self.project is None:
            return None
        documents = [*([self.session.document] if self.session else []), *self.project.workspace.shared]
        return self.project.level_files.history.next_step(documents, back=back)

    def step(self, *, back: bool) -> None:
        """Undo or redo, and show the level that this has changed."""
        if self.project is None or (step := self.next_step(back=back)) is None:
            return
        self.project.level_files.history.take(step, back=back)
        if isinstance(step, FileChange):
            self.show_after_change(step.levels[not back])
        elif self.session and step in (self.session.document, *self.project.workspace.shared):
            self.session.refresh()
        else:
            self.show(self.project.workspace.find(step.path))

    def show_after_change(self, key: Key | None = None) -> None:
        """After files have changed: show this level, or else the open one, or else the one now in its place."""
        assert self.project
        workspace, session = self.project.workspace, self.session
        if (
            key is None
            and session
            and not session.listed.root
            and session.document in workspace.documents.values()
        ):
            key = session.document.path, ()
        if key:
            self.show(workspace.find(*key))
        elif workspace.levels:
            old = session.listed if session else workspace.levels[0]
            before = (
                each
                for each in workspace.levels
                if (each.chapter, each.position) <= (old.chapter, old.position)
            )
            self.show([workspace.levels[0], *before][-1])
        else:
            self.session = None
            self._show(workspace.folder)

    def delete(self, listed: Listed) -> None:
        """Delete a level. One that others extend can only be taken out of the game, which is asked first."""
        assert self.project
        files, title = self.project.level_files, self.project.title(listed)
        others = ", ".join(each.name for each in files.users(listed))
        if others and listed.chapter < 0:
            raise FileError(Message("{file} is used by {others}.", file=listed.path.name, others=others))
        if others:
            text = Message(
                "{title} is used by {others}. It can leave the game, but its file has to stay.",
                title=title,
                others=others,
            )
            answers = {"Cancel": None, "Take it out": partial(self.make_base, listed)}
            self.dialogs.append(Question("This level is in use", text, answers))
        else:
            files.delete(listed, title)
            self.notices.say(Message("Deleted {title}. Undo brings it back.", title=title))
            self.show_after_change()

    def make_base(self, listed: Listed) -> None:
        """Take a level out of the game, and keep its file for others to extend."""
        assert self.project
        self.project.level_files.withdraw(listed)
        self.show_after_change()

    def take_dropped(self, suffixes: tuple[str, ...]) -> list[Path]:
        """Those of the dropped files that end in one of these."""
        taken = [path for path in self.dropped if path.suffix.lower() in suffixes]
        self.dropped = [path for path in self.dropped if path not in taken]
        return taken

    def show_overview(self) -> None:
        """Open the game's own file, which shows the whole game."""
        if self.project and (file := self.project.workspace.game_file):
            self.show(self.project.workspace.find(file))

    def open_reports(self, files: list[Path]) -> None:
        """Read players' reports, and show them on the game's curve."""
        self.open_session.project.people.add(files)
        self.show_overview()

    def new_game(self, folder: Path) -> None:
        """Make a game in a folder, and open it."""
        create_game(folder, folder.name)
        self.open(folder)

    @property
    def in_view(self) -> list[Document]:
        """The files that the panels edit: the open one, the game's and its theme. In the overview, all."""
        if self.session is None:
            return []
        workspace = self.session.project.workspace
        others = workspace.changed if self.session.is_game_file else workspace.shared
        return [*dict.fromkeys([self.session.document, *others])]

    def save(self) -> None:
        self._save([each for each in self.in_view if each.is_changed] or self.in_view[:1])

    def save_all(self) -> None:
        self._save(self.project.workspace.changed if self.project else [])

    def _save(self, documents: list[Document]) -> None:
        for document in documents:
            document.save()
        if self.project and documents:
            self.project.workspace.keep_recovery_copies()
            self.notices.say(Message("Saved {files}.", files=", ".join(each.path.name for each in documents)))

    def save_as(self, path: Path) -> None:
        """Go on in a new file, with an `id` of its own. The old one stays as it was last saved."""
        assert self.session and self.project
        document, workspace = self.session.document, self.project.workspace
        path = path if path.suffix.lower() in SUFFIXES else path.with_name(path.name + ".yaml")
        history = self.project.level_files.history

        def write() -> None:
            text = document.text
            with suppress(EditError):
                text = with_id(new_id(path.stem), (), text)
            write_file(path, document.encoded(text))
            history.clear()
            workspace.forget(document.path)
            workspace.forget(path)
            workspace.list_levels()
            self.session = None
            self.open(path)

        if path == document.path:
            self.save()
        elif os.path.lexists(path):
            self.dialogs.append(
                Question(
                    "Replace it?",
                    Message("{file} exists.", file=path.name),
                    {"Cancel": None, "Replace": write},
                )
            )
        else:
            write()

    def after_saving(self, then: Callable[[], object], *, keeps_drafts: bool = False) -> None:
        """Ask about unsaved drafts first. If a save fails, nothing more happens.

        Those that are not saved are given up, unless it `keeps_drafts`.
        """
        if self.project is None or not (changed := self.project.workspace.changed):
            then()
            return
        workspace = self.project.workspace

        def save() -> None:
            question.close()
            self.save_all()
            then()

        def discard() -> None:
            if not keeps_drafts:
                workspace.discard()
            then()

        names = ", ".join(each.path.name for each in changed)
        answers = {"Save": save, "Don't save": discard, "Cancel": None}
        self.dialogs.append(
            question := Question(
                "Save your changes?", Message("Not yet saved: {files}.", files=names), answers
            )
        )

    def quit(self) -> None:
        """Ask about unsaved work, and then set `wants_to_quit`."""
        if not any(each.title == "Save your changes?" for each in self.dialogs):
            self.after_saving(lambda: setattr(self, "wants_to_quit", True))

    def update(self) -> bool:
        """Take in what has happened in the background and on disk. Returns whether there is news."""
        if (project := self.project) is None:
            return False
        news = project.analysis.poll() | project.survey.poll() | project.people.poll()
        news |= self.session is not None and self.session.take_deal()
        if self.paint_tool.is_dragging:
            return news
        project.workspace.keep_recovery_copies()
        if time.monotonic() >= self._next_watch:
            self._next_watch = time.monotonic() + _WATCH_SECONDS
            news |= self._look_at_disk(project)
        elif not news:
            return False
        if not project.analysis.is_busy:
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
            self.notices.say(
                Message("No recovery copy could be kept, so save soon: {error}", error=failure), True
            )
            news = True
        conflicts = (each for each in project.workspace.documents.values() if each.conflict is not None)
        if not self.dialogs and (document := next(conflicts, None)):
            text = Message(
                "Another program has changed {file}, and you have unsaved edits. Reloading can be undone.",
                file=document.path.name,
            )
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
