"""A dialog to pick a file or a folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from imgui_bundle import imgui

from puzzlet.definition.catalogue import SUFFIXES, natural_order
from puzzlet_tools.editor.ui import dialogs, theme, widgets


class FileDialog(dialogs.Dialog):
    """The text box takes a name in the folder that is shown, or any path. Left empty, it means that folder.

    A folder is entered, unless it `takes_folders`.
    """

    width = 620
    _last_folder = Path.home()
    """Where a dialog that is given no folder starts: where the last such one was used."""

    def __init__(
        self,
        title: str,
        verb: str,
        folder: Path | None,
        accept: Callable[[Path], object],
        name: str = "",
        help: str = "",
        suffixes: tuple[str, ...] = SUFFIXES,
        *,
        takes_folders: bool = False,
    ) -> None:
        self.title, self.verb, self.accept, self.name, self.help = title, verb, accept, name, help
        self._keeps_name, self._suffixes = bool(name), suffixes
        self._takes_folders, self._is_remembered = takes_folders, folder is None
        self._go(folder or FileDialog._last_folder)

    def _go(self, folder: Path) -> None:
        self.folder = Path(os.path.abspath(folder))
        self.name = self.name if self._keeps_name else ""
        self.entries: list[tuple[Path, bool]] = []
        with suppress(OSError):
            paths = sorted((path for path in self.folder.iterdir() if path.name[0] != "."), key=natural_order)
            self.entries = [(path, True) for path in paths if os.path.isdir(path)]
            self.entries += [(path, False) for path in paths if path.suffix.lower() in self._suffixes]

    @property
    def words(self) -> str:
        return "".join([str(self.folder), self.name, *(path.name for path, _ in self.entries)])

    def body(self) -> None:
        if self.help:
            widgets.paragraph(self.help)
        for symbol, name, folder in ("arrow-up", "Up", self.folder.parent), ("house", "Home", Path.home()):
            if widgets.icon_button(symbol, name):
                self._go(folder)
            imgui.same_line()
        imgui.align_text_to_frame_padding()
        widgets.paragraph(widgets.Own(self.folder))
        with widgets.colored(imgui.Col_.child_bg, theme.DEEP):
            imgui.begin_child("files", (0, 280), imgui.ChildFlags_.always_use_window_padding)
        is_picked = False
        for path, is_folder in self.entries:
            symbol, color = ("folder", theme.WARNING) if is_folder else ("file-lines", theme.MUTED)
            if widgets.row(widgets.Own(path.name), path.name == self.name, symbol, color) and not (
                is_folder and self._keeps_name
            ):
                self.name = path.name
            if imgui.is_item_hovered() and imgui.is_mouse_double_clicked(0):
                is_picked = not is_folder
                if is_folder:
                    self._go(path)
        imgui.end_child()
        self.name = dialogs.focused_text("Path", self.name)
        if is_picked:
            self.answer(self._accept)
        self.buttons({self.verb: self._accept, "Cancel": None})

    @property
    def _path(self) -> Path:
        return Path(os.path.abspath(self.folder / os.path.expanduser(self.name.strip())))

    def answer(self, answer: dialogs.Answer) -> None:
        if answer and os.path.isdir(self._path) and not self._takes_folders:
            self._go(self._path)
        else:
            super().answer(answer)

    def _accept(self) -> None:
        self.accept(self._path)
        if self._is_remembered:
            FileDialog._last_folder = self._path.parent
