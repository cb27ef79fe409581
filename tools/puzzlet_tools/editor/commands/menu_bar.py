"""Showing the menus, and running their commands by their keys or from a button."""

from collections.abc import Callable
from functools import partial

from imgui_bundle import imgui
from pyglet.window import key

from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.commands.command import Command, Menu
from puzzlet_tools.editor.commands.painting import TOOLS, PaintingMenus
from puzzlet_tools.editor.commands.project import ProjectMenus
from puzzlet_tools.editor.files.document import Document
from puzzlet_tools.editor.panels import help
from puzzlet_tools.editor.ui import widgets
from puzzlet_tools.editor.ui.backend import Event


class Commands:
    """Every command, by its name."""

    def __init__(self, canvas: Canvas) -> None:
        self.editor, self.canvas = canvas.editor, canvas
        project, painting = ProjectMenus(canvas), PaintingMenus(canvas)
        self.menus = {
            "File": project.file(),
            "Edit": painting.edit(),
            "Tools": painting.tools(),
            "Level": project.level(),
            "Game": project.game(),
            "View": painting.view(),
            "Help": self._help_menu(),
        }
        self._by_name = {each.name: each for menu in self.menus.values() for each in menu if each}

    def __getitem__(self, name: str) -> Command:
        return self._by_name[name]

    def _help_menu(self) -> Menu:
        editor = self.editor

        def page(title: str, rows: Callable[[], list[tuple[str, str]]], keys: str = "") -> Command:
            return Command(title, lambda: editor.dialogs.append(help.HelpDialog(title, rows())), keys)

        def brushes() -> list[tuple[str, str]]:
            own = editor.paint_tool.brushes(editor.session.rule_editor) if editor.session else ()
            tools = [(name.capitalize(), each.help) for name, each in TOOLS.items() if each.help]
            return [(each.name, each.help) for each in own] + tools

        def shortcuts() -> list[tuple[str, str]]:
            return [(each.shortcut, each.name) for each in self._by_name.values() if each.keys]

        return [
            page("First steps", lambda: help.FIRST_STEPS, "F1"),
            page("Brushes and tools", brushes),
            page("Shortcuts", shortcuts),
            page("Your files", lambda: help.YOUR_FILES),
        ]

    def run(self, command: Command) -> None:
        """Run it if it can be. A stroke that is under way ends first."""
        with self.editor.notices.guard():
            if self.editor.paint_tool.is_dragging and command.keys != "Esc":
                self.editor.paint_tool.release(self.editor.open_session)
            if command.can():
                command.act()

    def take_key(self, event: Event) -> bool:
        """Run the command that a key stands for. Returns whether the key is used up."""
        context = imgui.get_current_context()
        assert context
        if event.code == key.ESCAPE and len(context.open_popup_stack) > bool(self.editor.dialogs):
            imgui.internal.close_popups_except_modals()
            return True
        command = next((each for each in self._by_name.values() if each.is_pressed_by(event)), None)
        if command is None or self.editor.dialogs:
            return False
        is_escape = command.keys == "Esc"
        is_wanted_elsewhere = imgui.get_io().want_text_input or (self.canvas.mode and not is_escape)
        if is_wanted_elsewhere and not command.works_while_typing:
            return False
        self.run(command)
        return not is_escape

    def button(self, name: str, label: str, symbol: str, help: str, width: float = 0) -> None:
        """A button in a panel that runs the command of this name."""
        command = self[name]
        with widgets.enabled(command.can()):
            if widgets.button(label, symbol, command.tooltip(help), width=width):
                self.run(command)

    def show_menus(self) -> None:
        """Draw the menus into the menu bar."""
        for title, commands in self.menus.items():
            if imgui.begin_menu(widgets.labelled(title)):
                for command in commands:
                    if command is None:
                        imgui.separator()
                        continue
                    label = self._label(command)
                    if imgui.menu_item(label, command.shortcut, command.is_on(), bool(command.can()))[0]:
                        self.run(command)
                    if command.name == "Open…":
                        self._recent_menu()
                imgui.end_menu()

    def _label(self, command: Command) -> str:
        """Undo and Redo say what they would do."""
        back, is_step = command.name == "Undo", command.name in ("Undo", "Redo") and not self.canvas.mode
        step = self.editor.next_step(back=back) if is_step else None
        if last := step.next_step(back=back) if isinstance(step, Document) else step:
            return f"{widgets.shown(command.name)}: {widgets.shown(last.label)}###{command.name}"
        return widgets.labelled(command.name)

    def _recent_menu(self) -> None:
        if imgui.begin_menu(widgets.labelled("Open recent"), bool(self.editor.recent)):
            for path in self.editor.recent:
                if widgets.menu_item(widgets.Own(path)):
                    self.run(Command("Open", partial(self.editor.open, path)))
            imgui.end_menu()
