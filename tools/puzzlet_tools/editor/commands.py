"""Everything in the menus, with its shortcut."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from imgui_bundle import imgui
from pyglet.window import key

from puzzlet.engine.game import fresh_seed
from puzzlet.faults import printable
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.canvas.play_modes import PlayMode
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.document import Document
from puzzlet_tools.editor.model.candidates import can_generate
from puzzlet_tools.editor.model.paint_tools import Tool
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels.generate import GenerateDialog
from puzzlet_tools.editor.panels.new_level import NewLevelDialog
from puzzlet_tools.editor.ui import widgets
from puzzlet_tools.editor.ui.backend import Event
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
    "select": ("Select", "expand", "S", "Drag to select. Then copy, cut, delete or fill."),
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
_KEY_NAMES = {"+": "EQUAL", "-": "MINUS", "0": "_0", "Del": "DELETE", "Esc": "ESCAPE"}
_COMMAND = key.MOD_CTRL | key.MOD_COMMAND


class Command(NamedTuple):
    name: str
    act: Callable[[], object]
    keys: str = ""
    can: Callable[[], object] = lambda: True
    icon: str = ""
    is_on: Callable[[], bool] = lambda: False
    while_typing: bool = True
    """Whether its keys work in a text box too."""

    @property
    def tooltip(self) -> str:
        return f"{self.name} ({self.keys.split()[0]})" if self.keys else self.name

    def is_pressed_by(self, event: Event) -> bool:
        for chord in self.keys.split():
            name = chord.removeprefix("Ctrl+").removeprefix("Shift+")
            held = bool(event.modifiers & _COMMAND), bool(event.modifiers & key.MOD_SHIFT)
            symbol = getattr(key, _KEY_NAMES.get(name, name.upper()))
            if (event.code, *held) == (symbol, "Ctrl+" in chord, "Shift+" in chord):
                return True
        return False


class Commands:
    def __init__(self, editor: EditorState, canvas: Canvas) -> None:
        self.editor, self.canvas = editor, canvas
        self.resets_layout = False
        paint_tool = editor.paint_tool

        def is_open() -> object:
            return editor.session

        def on_board() -> object:
            return editor.session and editor.session.rule_editor.draft and not canvas.mode

        def has_selection() -> object:
            return on_board() and paint_tool.corners

        def plain(
            name: str, act: Callable[[], object], keys: str, can: Callable[[], object], icon: str = ""
        ) -> Command:
            return Command(name, act, keys, can, icon, while_typing=False)

        def tool(which: Tool) -> Command:
            name, icon, keys, _ = TOOLS[which]
            command = plain(name, lambda: setattr(paint_tool, "tool", which), keys, on_board, icon)
            command = command._replace(can=lambda: on_board() and (which != "stamp" or paint_tool.clip))
            return command._replace(is_on=lambda: paint_tool.tool == which)

        self.menus: dict[str, list[Command | None]] = {
            "File": [
                Command("New level…", self._new_level, "Ctrl+N"),
                Command("New game…", self._new_game, "Ctrl+Shift+N"),
                Command("Open…", self._open, "Ctrl+O"),
                None,
                Command("Save", editor.save, "Ctrl+S", is_open),
                Command(
                    "Save as…",
                    self._save_as,
                    "Ctrl+Shift+S",
                    lambda: is_open() and not self.session.listed.root,
                ),
                Command("Save all", editor.save_all, "Ctrl+L", is_open),
                Command("Revert", self._revert, "", lambda: is_open() and self.session.document.is_changed),
                None,
                Command("Quit", editor.quit, "Ctrl+Q"),
            ],
            "Edit": [
                Command(
                    "Undo",
                    partial(self._step, back=True),
                    "Ctrl+Z",
                    lambda: self._can_step(True),
                    "rotate-left",
                ),
                Command(
                    "Redo",
                    partial(self._step, back=False),
                    "Ctrl+Y Ctrl+Shift+Z",
                    lambda: self._can_step(False),
                    "rotate-right",
                ),
                None,
                plain("Cut", self._cut, "Ctrl+X", has_selection),
                plain("Copy", lambda: paint_tool.copy(self.session), "Ctrl+C", has_selection),
                plain(
                    "Paste",
                    lambda: setattr(paint_tool, "tool", "stamp"),
                    "Ctrl+V",
                    lambda: on_board() and paint_tool.clip,
                ),
                plain("Clear", lambda: paint_tool.clear(self.session), "Del Backspace", has_selection),
                None,
                plain("Select all", self._select_all, "Ctrl+A", on_board),
                plain("Select none", self._escape, "Esc", is_open),
            ],
            "Tools": [tool(each) for each in TOOLS],
            "Level": [
                Command("Playtest", canvas.toggle_playtest, "F5", is_open),
                Command("Step through the solution", self._replay, "F6", self._solution),
                Command(
                    "Generate…",
                    self._generate,
                    "Ctrl+G",
                    lambda: is_open() and can_generate(self.session.rule_editor),
                ),
                Command(
                    "Show another deal",
                    lambda: self.session.deal(fresh_seed() % 10**6),
                    "Ctrl+D",
                    self._has_deals,
                ),
            ],
            "View": [
                plain(
                    "Zoom in",
                    partial(canvas.zoom, 1.25),
                    "+ Shift++ Ctrl++",
                    on_board,
                    "magnifying-glass-plus",
                ),
                plain("Zoom out", partial(canvas.zoom, 0.8), "- Ctrl+-", on_board, "magnifying-glass-minus"),
                plain("Fit", partial(canvas.zoom, 0), "0 Ctrl+0", on_board, "maximize"),
                None,
                Command("Reset the layout", lambda: setattr(self, "resets_layout", True)),
            ],
        }
        self._by_name = {each.name: each for menu in self.menus.values() for each in menu if each}

    def __getitem__(self, name: str) -> Command:
        return self._by_name[name]

    @property
    def session(self) -> Session:
        assert self.editor.session
        return self.editor.session

    def run(self, command: Command) -> None:
        with self.editor.notices.guard():
            if self.editor.paint_tool.is_dragging and command.keys != "Esc":
                self.editor.paint_tool.release(self.session)
            if command.can():
                command.act()

    def take_key(self, event: Event) -> bool:
        if self.editor.dialogs:
            return False
        is_typing = imgui.get_io().want_text_input
        for command in self._by_name.values():
            if command.is_pressed_by(event) and (command.while_typing or not is_typing):
                if not command.while_typing and self.canvas.mode and command.keys != "Esc":
                    return False
                self.run(command)
                return command.keys != "Esc"
        return False

    def button(self, name: str, label: str, symbol: str, help: str, width: float = 0) -> None:
        command = self[name]
        with widgets.enabled(command.can()):
            if widgets.button(
                label, symbol, f"{help} ({command.keys})" if command.keys else help, width=width
            ):
                self.run(command)

    def show_menus(self) -> None:
        for title, commands in self.menus.items():
            if imgui.begin_menu(title):
                for command in commands:
                    if command is None:
                        imgui.separator()
                        continue
                    keys = command.keys.partition(" ")[0]
                    if imgui.menu_item(self._label(command), keys, command.is_on(), bool(command.can()))[0]:
                        self.run(command)
                    if command.name == "Open…":
                        self._recent_menu()
                imgui.end_menu()

    def _label(self, command: Command) -> str:
        back = command.name == "Undo"
        step = (
            self.editor.next_step(back=back)
            if command.name in ("Undo", "Redo") and not self.canvas.mode
            else None
        )
        last = step.next_step(back=back) if isinstance(step, Document) else step
        return f"{command.name}: {last.label}###{command.name}" if last else command.name

    def _recent_menu(self) -> None:
        if imgui.begin_menu("Open recent", bool(self.editor.recent)):
            for path in self.editor.recent:
                if imgui.menu_item(printable(str(path)).replace("##", "# #"), "", False)[0]:
                    self.run(Command("Open", partial(self.editor.open, path)))
            imgui.end_menu()

    def _new_level(self) -> None:
        self.editor.dialogs.append(NewLevelDialog(self.editor))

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
            self.editor.paint_tool.select(draft.grid, 0, draft.grid.count - 1)

    def _escape(self) -> None:
        paint_tool = self.editor.paint_tool
        if paint_tool.is_dragging:
            paint_tool.cancel(self.session)
        elif self.canvas.mode:
            self.canvas.mode = None
        else:
            paint_tool.corners, paint_tool.tool = (
                None,
                "draw" if paint_tool.tool == "stamp" else paint_tool.tool,
            )

    def _solution(self) -> list[str]:
        solution = (
            self.editor.project.analysis.solution if self.editor.project and self.editor.session else None
        )
        return solution.moves if solution else []

    def _replay(self) -> None:
        self.canvas.replay(self._solution())

    def _generate(self) -> None:
        self.editor.dialogs.append(GenerateDialog(self.session, self.canvas.look))

    def _has_deals(self) -> bool:
        game = self.editor.session and self.session.revision.game
        return bool(game and game.world.has_chance and game.puzzle.seed is None)
