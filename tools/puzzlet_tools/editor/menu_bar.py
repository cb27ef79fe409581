"""Commands in menus: showing them, and running them by their keys or from a button."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from imgui_bundle import imgui
from pyglet.window import key

from puzzlet.faults import Message
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.document import Document
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import widgets
from puzzlet_tools.editor.ui.backend import Event

_KEY_NAMES = {"+": "EQUAL", "-": "MINUS", "0": "_0", "Del": "DELETE", "Esc": "ESCAPE"}
_COMMAND = key.MOD_CTRL | key.MOD_COMMAND


def _with_keys(words: str, keys: str) -> str:
    return Message("{words} ({keys})", words=Message(words), keys=keys.split()[0])


class Command(NamedTuple):
    """A line of a menu. `keys` holds its shortcuts, with blanks between them."""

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
        return _with_keys(self.name, self.keys) if self.keys else self.name

    def is_pressed_by(self, event: Event) -> bool:
        for chord in self.keys.split():
            name = chord.removeprefix("Ctrl+").removeprefix("Shift+")
            held = bool(event.modifiers & _COMMAND), bool(event.modifiers & key.MOD_SHIFT)
            symbol = getattr(key, _KEY_NAMES.get(name, name.upper()))
            if (event.code, *held) == (symbol, "Ctrl+" in chord, "Shift+" in chord):
                return True
        return False


Menu = list[Command | None]


class MenuBar:
    """`menus` holds the commands by menu. None is a line between them."""

    def __init__(self, editor: EditorState, canvas: Canvas, menus: dict[str, Menu]) -> None:
        self.editor, self.canvas, self.menus = editor, canvas, menus
        self._by_name = {each.name: each for menu in menus.values() for each in menu if each}

    def __getitem__(self, name: str) -> Command:
        return self._by_name[name]

    @property
    def session(self) -> Session:
        assert self.editor.session
        return self.editor.session

    def run(self, command: Command) -> None:
        """Run it if it can be. A stroke that is under way ends first."""
        with self.editor.notices.guard():
            if self.editor.paint_tool.is_dragging and command.keys != "Esc":
                self.editor.paint_tool.release(self.session)
            if command.can():
                command.act()

    def take_key(self, event: Event) -> bool:
        """Run the command that a key stands for. Returns whether the key is used up."""
        context = imgui.get_current_context()
        assert context
        if event.code == key.ESCAPE and len(context.open_popup_stack) > bool(self.editor.dialogs):
            imgui.internal.close_popups_except_modals()
            return True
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
        """A button in a panel that runs the command of this name."""
        command = self[name]
        with widgets.enabled(command.can()):
            if widgets.button(
                label, symbol, _with_keys(help, command.keys) if command.keys else help, width=width
            ):
                self.run(command)

    def show_menus(self) -> None:
        """Draw the menus into the menu bar."""
        for title, commands in self.menus.items():
            if imgui.begin_menu(widgets.labelled(title)):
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
        return (
            f"{widgets.shown(command.name)}: {widgets.shown(last.label)}###{command.name}"
            if last
            else widgets.labelled(command.name)
        )

    def _recent_menu(self) -> None:
        if imgui.begin_menu(widgets.labelled("Open recent"), bool(self.editor.recent)):
            for path in self.editor.recent:
                if widgets.menu_item(widgets.Own(path)):
                    self.run(Command("Open", partial(self.editor.open, path)))
            imgui.end_menu()
