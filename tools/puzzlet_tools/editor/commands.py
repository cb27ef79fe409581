"""Everything in the menus, with its shortcut."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from puzzlet.engine.game import fresh_seed
from puzzlet.stage.strings import tr
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.canvas.mode import CanvasMode
from puzzlet_tools.editor.canvas.play_modes import PlayMode, Replay
from puzzlet_tools.editor.canvas.screen_mode import ScreenMode
from puzzlet_tools.editor.canvas.tune_mode import Goal, TuneMode
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.language import LANGUAGES, use_language
from puzzlet_tools.editor.menu_bar import Command, Menu, MenuBar
from puzzlet_tools.editor.model.candidates import can_generate
from puzzlet_tools.editor.model.paint_tools import MIRRORS, Tool
from puzzlet_tools.editor.model.placement import ACROSS, DOWN
from puzzlet_tools.editor.panels import help
from puzzlet_tools.editor.panels.generate import GenerateDialog
from puzzlet_tools.editor.panels.new_level import NewLevelDialog
from puzzlet_tools.editor.panels.shipping import BuildDialog, play_game
from puzzlet_tools.editor.panels.tune_all import TuneAllDialog
from puzzlet_tools.editor.ui.file_dialog import FileDialog

TOOLS: dict[Tool, tuple[str, str, str, str]] = {
    "draw": ("Draw", "pencil", "B", ""),
    "rectangle": ("Rectangle", "vector-square", "R", "Drag a rectangle to paint it with the brush."),
    "fill": (
        "Fill",
        "fill-drip",
        "F",
        "Click to paint the selection, or all the touching cells that are alike.",
    ),
    "pick": (
        "Pick",
        "eye-dropper",
        "I",
        "Click a cell, or drag over several, and then stamp copies of them.",
    ),
    "select": (
        "Select",
        "expand",
        "S",
        "Drag to select. Then drag it to move it, or flip, rotate, copy, clear or fill it.",
    ),
    "stamp": (
        "Stamp",
        "stamp",
        "V",
        "Click to put down what was copied. Right-click to go back to the brush.",
    ),
    "pan": (
        "Pan",
        "hand",
        "H",
        "Drag to move the board. The middle button, or Space, does this with any tool.",
    ),
}
"""Each with its name, icon, key and help."""


def _plain(
    name: str, act: Callable[[], object], keys: str, can: Callable[[], object], icon: str = ""
) -> Command:
    """One whose keys type letters in a text box."""
    return Command(name, act, keys, can, icon, while_typing=False)


class Commands(MenuBar):
    """The menus. Each command can also be run by its keys, or from a button."""

    def __init__(self, editor: EditorState, canvas: Canvas) -> None:
        self.editor, self.canvas = editor, canvas
        self.resets_layout = False
        menus = {
            "File": self._file_menu(),
            "Edit": self._edit_menu(),
            "Tools": self._tools_menu(),
            "Level": self._level_menu(),
            "Game": self._game_menu(),
            "View": self._view_menu(),
            "Help": self._help_menu(),
        }
        super().__init__(editor, canvas, menus)

    def _is_open(self) -> object:
        return self.editor.session

    def _has_level(self) -> object:
        return self.editor.session and not self.session.is_game_file

    def _on_board(self) -> object:
        return self.editor.session and self.session.rule_editor.draft and not self.canvas.mode

    def _has_cells(self) -> object:
        return (
            self._on_board() and self.session.rule_editor.draft and self.session.rule_editor.draft.grid.count
        )

    def _has_selection(self) -> object:
        return self._on_board() and self.editor.paint_tool.selection

    def _file_menu(self) -> Menu:
        editor = self.editor
        return [
            Command("New level…", self._new_level, "Ctrl+N"),
            Command("New game…", self._new_game, "Ctrl+Shift+N"),
            Command("Open…", self._open, "Ctrl+O"),
            None,
            Command("Save", editor.save, "Ctrl+S", self._is_open),
            Command(
                "Save as…",
                self._save_as,
                "Ctrl+Shift+S",
                lambda: self._has_level() and not self.session.listed.root,
            ),
            Command("Save all", editor.save_all, "Ctrl+L", self._is_open),
            Command("Revert", self._revert, "", lambda: self._is_open() and self.session.document.is_changed),
            None,
            Command("Quit", editor.quit, "Ctrl+Q"),
        ]

    def _edit_menu(self) -> Menu:
        tool = self.editor.paint_tool
        return [
            Command(
                "Undo", partial(self._step, back=True), "Ctrl+Z", partial(self._can_step, True), "rotate-left"
            ),
            Command(
                "Redo",
                partial(self._step, back=False),
                "Ctrl+Y Ctrl+Shift+Z",
                partial(self._can_step, False),
                "rotate-right",
            ),
            None,
            _plain("Cut", self._cut, "Ctrl+X", self._has_selection),
            _plain("Copy", lambda: tool.copy(self.session), "Ctrl+C", self._has_selection),
            _plain(
                "Paste",
                lambda: setattr(tool, "tool", "stamp"),
                "Ctrl+V",
                lambda: self._on_board() and tool.clip,
            ),
            _plain("Clear", lambda: tool.clear(self.session), "Del Backspace", self._has_selection),
            None,
            _plain(
                "Flip left and right",
                lambda: tool.turn(self.session, ACROSS),
                "X",
                self._has_cells,
                "left-right",
            ),
            _plain(
                "Flip top and bottom", lambda: tool.turn(self.session, DOWN), "Y", self._has_cells, "up-down"
            ),
            _plain("Rotate", lambda: tool.turn(self.session, None), "Z", self._has_cells, "arrows-spin"),
            None,
            _plain("Select all", self._select_all, "Ctrl+A", self._on_board),
            _plain("Select none", self._escape, "Esc", self._is_open),
        ]

    def _tools_menu(self) -> Menu:
        paint_tool = self.editor.paint_tool

        def tool(which: Tool) -> Command:
            name, icon, keys, _ = TOOLS[which]
            command = _plain(
                name,
                lambda: setattr(paint_tool, "tool", which),
                keys,
                lambda: self._on_board() and (which != "stamp" or paint_tool.clip),
                icon,
            )
            return command._replace(is_on=lambda: paint_tool.tool == which)

        def mirror(name: str) -> Command:
            return Command(
                name, lambda: setattr(paint_tool, "mirror", name), is_on=lambda: paint_tool.mirror == name
            )

        return [*map(tool, TOOLS), None, *map(mirror, MIRRORS)]

    def _level_menu(self) -> Menu:
        def tuning(name: str, goal: Goal, can: Callable[[], object]) -> Command:
            return Command(
                name,
                lambda: self.canvas.start(partial(TuneMode, goal)),
                "",
                lambda: self._has_level() and self.session.revision.game and can(),
            )

        return [
            Command("Playtest", self._playtest, "F5", self._is_open),
            Command("Step through the solution", self._replay, "F6", self._solution),
            Command("Arrange the screen", partial(self._toggle, ScreenMode), "F7", self._has_level),
            None,
            Command(
                "Generate…",
                self._generate,
                "Ctrl+G",
                lambda: self._is_open() and can_generate(self.session.rule_editor),
            ),
            Command(
                "Show another deal",
                lambda: self.session.deal(fresh_seed() % 10**6),
                "Ctrl+D",
                self._has_deals,
            ),
            None,
            tuning("Make unique", "unique", self._may_be_ambiguous),
            tuning("Easier", "easier", lambda: True),
            tuning("Harder", "harder", lambda: True),
            tuning("Tune to its aim", "aim", lambda: self.session.revision.merged.get("aim")),
        ]

    def _game_menu(self) -> Menu:
        editor = self.editor

        def has_levels() -> object:
            return editor.session and self.session.project.workspace.levels

        return [
            Command(
                "Overview",
                editor.show_overview,
                "F2",
                lambda: editor.project and editor.project.workspace.catalogue.file,
            ),
            Command(
                "Tune all levels…",
                lambda: editor.dialogs.append(TuneAllDialog(self.session.project)),
                "",
                has_levels,
            ),
            Command("Open players' reports…", self._open_reports, "", has_levels),
            None,
            Command("Play the game", self._play_game, "F9", has_levels),
            Command("Build…", self._build, "Ctrl+B", has_levels),
        ]

    def _view_menu(self) -> Menu:
        canvas = self.canvas

        def language(code: str, name: str) -> Command:
            return Command(name, partial(use_language, code), is_on=lambda: tr.language == code)

        def toggle_arrows() -> None:
            canvas.shows_connections ^= True

        return [
            _plain(
                "Zoom in",
                partial(canvas.zoom, 1.25),
                "+ Shift++ Ctrl++",
                self._on_board,
                "magnifying-glass-plus",
            ),
            _plain(
                "Zoom out", partial(canvas.zoom, 0.8), "- Ctrl+-", self._on_board, "magnifying-glass-minus"
            ),
            _plain("Fit", partial(canvas.zoom, 0), "0 Ctrl+0", self._on_board, "maximize"),
            None,
            Command("Connections as arrows", toggle_arrows, is_on=lambda: canvas.shows_connections),
            Command("Reset the layout", lambda: setattr(self, "resets_layout", True)),
            None,
            *(language(*each) for each in LANGUAGES.items()),
        ]

    def _help_menu(self) -> Menu:
        def page(title: str, rows: Callable[[], list[tuple[str, str]]], keys: str = "") -> Command:
            return Command(title, lambda: self.editor.dialogs.append(help.HelpDialog(title, rows())), keys)

        def brushes() -> list[tuple[str, str]]:
            own = self.editor.paint_tool.brushes(self.session.rule_editor) if self._has_level() else ()
            return [
                *((each.name, each.help) for each in own),
                *((name, words) for name, _, _, words in TOOLS.values() if words),
            ]

        return [
            page("First steps", lambda: help.FIRST_STEPS, "F1"),
            page("Brushes and tools", brushes),
            page(
                "Shortcuts",
                lambda: [(each.keys.split()[0], each.name) for each in self._by_name.values() if each.keys],
            ),
            page("Your files", lambda: help.YOUR_FILES),
        ]

    def _new_level(self) -> None:
        self.editor.dialogs.append(NewLevelDialog(self.editor, self.canvas.pictures))

    def _new_game(self) -> None:
        help = "A game is a folder of levels. Choose where it goes, and name it."
        start = self.editor.project.workspace.folder.parent if self.editor.project else self.editor.folder
        self.editor.dialogs.append(
            FileDialog("New game", "Create", start, self.editor.new_game, "my-game", help)
        )

    def _open(self) -> None:
        help = "Pick a level, or a folder to open as a game."
        self.editor.dialogs.append(
            FileDialog("Open", "Open", self.editor.folder, self.editor.open, help=help)
        )

    def _save_as(self) -> None:
        name = self.session.document.path.name
        self.editor.dialogs.append(
            FileDialog("Save as", "Save", self.editor.folder, self.editor.save_as, name)
        )

    def _revert(self) -> None:
        self.session.document.revert()
        self.session.refresh()

    def _can_step(self, back: bool) -> object:
        return isinstance(self.canvas.mode, PlayMode) or self.editor.next_step(back=back)

    def _step(self, *, back: bool) -> None:
        # A text box would go on showing what it holds.
        imgui.internal.clear_active_id()
        if isinstance(mode := self.canvas.mode, PlayMode):
            (mode.undo if back else mode.redo)()
        else:
            self.editor.step(back=back)

    def _cut(self) -> None:
        self.editor.paint_tool.copy(self.session)
        self.editor.paint_tool.clear(self.session)

    def _select_all(self) -> None:
        if (draft := self.session.rule_editor.draft) and draft.grid.count:
            self.editor.paint_tool.select(draft.grid, range(draft.grid.count))

    def _escape(self) -> None:
        paint_tool = self.editor.paint_tool
        if paint_tool.is_dragging:
            paint_tool.cancel(self.session)
        elif self.canvas.mode:
            self.canvas.start(None)
        else:
            paint_tool.selection, paint_tool.tool = (
                [],
                "draw" if paint_tool.tool == "stamp" else paint_tool.tool,
            )

    def _solution(self) -> list[str]:
        solution = (
            self.editor.project.analysis.solution if self.editor.project and self.editor.session else None
        )
        return solution.moves if solution else []

    def _replay(self) -> None:
        self.canvas.start(partial(Replay, self._solution()))

    def _generate(self) -> None:
        self.editor.dialogs.append(GenerateDialog(self.session, self.canvas.pictures))

    def _has_deals(self) -> bool:
        game = self.editor.session and self.session.revision.game
        return bool(game and game.world.has_chance and game.puzzle.seed is None)

    def _toggle(self, mode: type[CanvasMode]) -> None:
        self.canvas.start(None if type(self.canvas.mode) is mode else mode)

    def _playtest(self) -> None:
        if self.session.is_game_file:
            self.run(self["Play the game"])
        else:
            self._toggle(PlayMode)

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
        self.editor.after_saving(partial(self.editor.dialogs.append, dialog), keeps_drafts=True)

    def _open_reports(self) -> None:
        def read(path: Path) -> None:
            self.session.project.people.add(sorted(path.glob("*.json")) if path.is_dir() else [path])
            self.run(self["Overview"])

        words = "Pick a report that a player has sent you, or a folder of them."
        self.editor.dialogs.append(
            FileDialog("Open players' reports", "Open", Path.home(), read, help=words, suffixes=(".json",))
        )
