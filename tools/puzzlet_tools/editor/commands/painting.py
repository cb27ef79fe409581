"""The Edit, Tools and View menus."""

from functools import partial
from typing import NamedTuple

from imgui_bundle import imgui

from puzzlet.stage.strings import tr
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.canvas.play_modes import PlayMode
from puzzlet_tools.editor.commands.command import Command, Menu
from puzzlet_tools.editor.language import LANGUAGES, use_language
from puzzlet_tools.editor.model.paint_tools import MIRRORS, Tool
from puzzlet_tools.editor.model.placement import ACROSS, DOWN, Turn


class ToolButton(NamedTuple):
    icon: str
    key: str
    help: str


TOOLS: dict[Tool, ToolButton] = {
    "draw": ToolButton("pencil", "B", ""),
    "rectangle": ToolButton("vector-square", "R", "Drag a rectangle to paint it with the brush."),
    "fill": ToolButton(
        "fill-drip", "F", "Click to paint the selection, or all the touching cells that are alike."
    ),
    "pick": ToolButton(
        "eye-dropper", "I", "Click a cell, or drag over several, and then stamp copies of them."
    ),
    "select": ToolButton(
        "expand", "S", "Drag to select. Then drag it to move it, or flip, rotate, copy, clear or fill it."
    ),
    "stamp": ToolButton(
        "stamp", "V", "Click to put down what was copied. Right-click to go back to the brush."
    ),
    "pan": ToolButton(
        "hand", "H", "Drag to move the board. The middle button, or Space, does this with any tool."
    ),
}


class PaintingMenus:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self.editor, self.tool = canvas, canvas.editor, canvas.editor.paint_tool

    def _on_board(self) -> object:
        return self.editor.session and not self.canvas.mode and self.editor.session.rule_editor.draft

    def _has_cells(self) -> object:
        draft = self.editor.session and self.editor.session.rule_editor.draft
        return draft and draft.grid.count and not self.canvas.mode

    def _has_selection(self) -> object:
        return self._on_board() and self.tool.selection

    def _has_clip(self) -> object:
        return self._on_board() and self.tool.clip

    def edit(self) -> Menu:
        editor, tool = self.editor, self.tool

        def step(name: str, keys: str, icon: str, *, back: bool) -> Command:
            def can() -> object:
                return isinstance(self.canvas.mode, PlayMode) or editor.next_step(back=back)

            return Command(name, partial(self._step, back=back), keys, can, icon)

        def turn(name: str, how: Turn | None, keys: str, icon: str) -> Command:
            return Command(name, lambda: tool.turn(editor.open_session, how), keys, self._has_cells, icon)

        return [
            step("Undo", "Ctrl+Z", "rotate-left", back=True),
            step("Redo", "Ctrl+Y Ctrl+Shift+Z", "rotate-right", back=False),
            None,
            Command("Cut", self._cut, "Ctrl+X", self._has_selection),
            Command("Copy", lambda: tool.copy(editor.open_session), "Ctrl+C", self._has_selection),
            Command("Paste", partial(setattr, tool, "tool", "stamp"), "Ctrl+V", self._has_clip),
            Command("Clear", lambda: tool.clear(editor.open_session), "Del Backspace", self._has_selection),
            None,
            turn("Flip left and right", ACROSS, "X", "left-right"),
            turn("Flip top and bottom", DOWN, "Y", "up-down"),
            turn("Rotate", None, "Z", "arrows-spin"),
            None,
            Command("Select all", self._select_all, "Ctrl+A", self._has_cells),
            Command("Select none", self._escape, "Esc", lambda: editor.session),
        ]

    def tools(self) -> Menu:
        tool = self.tool

        def choosing(setting: str, value: str, name: str) -> Command:
            choose = partial(setattr, tool, setting, value)
            return Command(name, choose, is_on=lambda: getattr(tool, setting) == value)

        tools = (
            choosing("tool", name, name.capitalize())._replace(
                keys=each.key, icon=each.icon, can=self._has_clip if name == "stamp" else self._has_cells
            )
            for name, each in TOOLS.items()
        )
        return [*tools, None, *(choosing("mirror", name, name) for name in MIRRORS)]

    def view(self) -> Menu:
        canvas = self.canvas

        def zoom(name: str, factor: float, keys: str, icon: str) -> Command:
            return Command(name, partial(canvas.zoom, factor), keys, self._on_board, icon)

        def language(code: str, name: str) -> Command:
            return Command(name, partial(use_language, code), is_on=lambda: tr.language == code)

        def toggle_arrows() -> None:
            canvas.shows_connections ^= True

        return [
            zoom("Zoom in", 1.25, "+ Shift++ Ctrl++", "magnifying-glass-plus"),
            zoom("Zoom out", 0.8, "- Ctrl+-", "magnifying-glass-minus"),
            zoom("Fit", 0, "0 Ctrl+0", "maximize"),
            Command(
                "Show this board alone",
                canvas.toggle_alone,
                "A",
                lambda: self._on_board() and self.editor.open_session.spot.node,
                "crop-simple",
                lambda: canvas.shows_one_board,
            ),
            None,
            Command("Connections as arrows", toggle_arrows, is_on=lambda: canvas.shows_connections),
            Command("Reset the layout", partial(setattr, self.editor, "wants_usual_layout", True)),
            None,
            *(language(*each) for each in LANGUAGES.items()),
        ]

    def _step(self, *, back: bool) -> None:
        # A text box would go on showing what it holds.
        imgui.internal.clear_active_id()
        if isinstance(mode := self.canvas.mode, PlayMode):
            (mode.undo if back else mode.redo)()
        else:
            self.editor.step(back=back)

    def _cut(self) -> None:
        self.tool.copy(self.editor.open_session)
        self.tool.clear(self.editor.open_session)

    def _select_all(self) -> None:
        if draft := self.editor.open_session.rule_editor.draft:
            self.tool.select(draft.grid, range(draft.grid.count))

    def _escape(self) -> None:
        tool, mode = self.tool, self.canvas.mode
        if tool.is_dragging:
            tool.cancel(self.editor.open_session)
        elif mode is None:
            tool.selection, tool.tool = [], "draw" if tool.tool == "stamp" else tool.tool
        elif not mode.view.takes_escape:
            self.canvas.start(None)
