"""The File, Level and Game menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from puzzlet.engine.game import fresh_seed
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.canvas.mode import CanvasMode
from puzzlet_tools.editor.canvas.play_modes import PlayMode, Replay
from puzzlet_tools.editor.canvas.screen_mode import ScreenMode
from puzzlet_tools.editor.canvas.tune_mode import TuneMode
from puzzlet_tools.editor.commands.command import Command, Menu
from puzzlet_tools.editor.model.candidates import can_generate
from puzzlet_tools.editor.model.jobs import Goal
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels.generate import GenerateDialog
from puzzlet_tools.editor.panels.new_level import NewLevelDialog
from puzzlet_tools.editor.panels.shipping import BuildDialog, play_game
from puzzlet_tools.editor.panels.tune_all import TuneAllDialog
from puzzlet_tools.editor.ui.file_dialog import FileDialog


class ProjectMenus:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self.editor = canvas, canvas.editor
        self._ask = canvas.editor.dialogs.append

    @property
    def session(self) -> Session:
        return self.editor.open_session

    def _is_open(self) -> object:
        return self.editor.session

    def _has_level(self) -> object:
        return self.editor.session and not self.session.is_game_file

    def _has_levels(self) -> object:
        return self.editor.session and self.session.project.workspace.levels

    def file(self) -> Menu:
        editor = self.editor

        def is_own_file() -> object:
            return self._has_level() and not self.session.listed.root

        return [
            Command("New level…", lambda: self._ask(NewLevelDialog(editor, self.canvas.pictures)), "Ctrl+N"),
            Command("New game…", self._new_game, "Ctrl+Shift+N"),
            Command("Open…", self._open, "Ctrl+O"),
            None,
            Command("Save", editor.save, "Ctrl+S", self._is_open),
            Command("Save as…", self._save_as, "Ctrl+Shift+S", is_own_file),
            Command("Save all", editor.save_all, "Ctrl+L", self._is_open),
            Command("Revert", self._revert, "", lambda: self._is_open() and self.session.document.is_changed),
            None,
            Command("Quit", editor.quit, "Ctrl+Q"),
        ]

    def level(self) -> Menu:
        def tuning(name: str, goal: Goal, suits: Callable[[], object] = lambda: True) -> Command:
            def can() -> object:
                return self._has_level() and self.session.project.analysis.has_level and suits()

            return Command(name, partial(self.canvas.start, partial(TuneMode, goal)), "", can)

        return [
            Command("Playtest", self._playtest, "F5", self._is_open),
            Command("Step through the solution", self._replay, "F6", self._solution),
            Command("Arrange the screen", partial(self._toggle, ScreenMode), "F7", self._has_level),
            None,
            Command("Generate…", self._generate, "Ctrl+G", self._can_generate),
            Command(
                "Show another deal",
                lambda: self.session.deal(fresh_seed() % 10**6),
                "Ctrl+D",
                self._has_deals,
            ),
            None,
            tuning("Make unique", "unique", self._may_be_ambiguous),
            tuning("Easier", "easier"),
            tuning("Harder", "harder"),
            tuning("Tune to its aim", "aim", lambda: self.session.revision.merged.get("aim")),
        ]

    def game(self) -> Menu:
        editor, has_levels = self.editor, self._has_levels
        return [
            Command(
                "Overview",
                editor.show_overview,
                "F2",
                lambda: editor.project and editor.project.workspace.catalogue.file,
            ),
            Command(
                "Tune all levels…", lambda: self._ask(TuneAllDialog(self.session.project)), "", has_levels
            ),
            Command("Open players' reports…", self._open_reports, "", has_levels),
            None,
            Command("Play the game", self._play_game, "F9", has_levels),
            Command("Build…", self._build, "Ctrl+B", has_levels),
        ]

    def _new_game(self) -> None:
        help = "A game is a folder of levels. Choose where it goes, and name it."
        start = self.editor.project.workspace.folder.parent if self.editor.project else self.editor.folder
        self._ask(
            FileDialog("New game", "Create", start, self.editor.new_game, "my-game", help, takes_folders=True)
        )

    def _open(self) -> None:
        help = "Pick a level, or a folder to open as a game."
        self._ask(
            FileDialog("Open", "Open", self.editor.folder, self.editor.open, "", help, takes_folders=True)
        )

    def _save_as(self) -> None:
        name = self.session.document.path.name
        self._ask(FileDialog("Save as", "Save", self.editor.folder, self.editor.save_as, name))

    def _revert(self) -> None:
        self.session.document.revert()
        self.session.refresh()

    def _solution(self) -> list[str]:
        solution = self.session.project.analysis.solution if self.editor.session else None
        return solution.moves if solution else []

    def _replay(self) -> None:
        self.canvas.start(partial(Replay, self._solution()))

    def _can_generate(self) -> object:
        return self._has_level() and can_generate(self.session.rule_editor)

    def _generate(self) -> None:
        self._ask(GenerateDialog(self.session, self.canvas.pictures))

    def _has_deals(self) -> bool:
        game = self.session.revision.game if self._has_level() else None
        return bool(game and game.world.has_chance and game.puzzle.seed is None)

    def _toggle(self, mode: type[CanvasMode]) -> None:
        self.canvas.start(None if type(self.canvas.mode) is mode else mode)

    def _playtest(self) -> None:
        if not self.session.is_game_file:
            self._toggle(PlayMode)
        elif self._has_levels():
            self._play_game()

    def _may_be_ambiguous(self) -> bool:
        solution, game = self.session.project.analysis.solution, self.session.game
        is_by_luck = game is None or game.world.scene.plays_with_chance or game.world.scene.is_timed
        return solution is not None and not solution.unique and not is_by_luck

    @property
    def _playable(self) -> Path:
        workspace = self.session.project.workspace
        return self.session.document.path if workspace.is_loose else workspace.folder

    def _play_game(self) -> None:
        self.editor.after_saving(partial(play_game, self._playable), keeps_drafts=True)

    def _build(self) -> None:
        dialog = BuildDialog(self.session.project, self._playable)
        self.editor.after_saving(partial(self._ask, dialog), keeps_drafts=True)

    def _open_reports(self) -> None:
        def read(path: Path) -> None:
            self.editor.open_reports(sorted(path.glob("*.json")) if path.is_dir() else [path])

        title, help = (
            "Open players' reports",
            "Pick a report that a player has sent you, or a folder of them.",
        )
        self._ask(FileDialog(title, "Open", None, read, "", help, (".json",), takes_folders=True))
