"""The YAML text, in step with everything else."""

import time
from pathlib import Path

from imgui_bundle.imgui_color_text_edit import TextEditor

from puzzlet.faults import Fault, printable
from puzzlet_tools.editor.files.newlines import retyped, showable
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets

_TYPING_PAUSE = 1.0
"""After so many seconds, what is typed next is another step of undo."""


def is_in(fault: Fault, path: Path) -> bool:
    """Whether a fault lies in a file."""
    return fault.place is not None and Path(fault.place.file).absolute() == path


class SourcePanel:
    def __init__(self) -> None:
        self.box = box = TextEditor()
        box.set_language(TextEditor.lookup_language("Python"))  # Comments, quotes and numbers are as in YAML.
        box.set_tab_size(2)
        box.set_show_whitespaces_enabled(False)
        box.set_show_scrollbar_mini_map_enabled(False)
        box.set_complete_paired_glyphs(False)
        self.wanted_place: tuple[int, int] | None = None
        self._text: str | None = None
        self._seen: str | None = None
        self._path: Path | None = None
        self._faults: list[Fault] = []
        self._step = 0
        self._typed_at = self._burst = 0.0

    @property
    def is_typing(self) -> bool:
        return time.monotonic() - self._typed_at < _TYPING_PAUSE

    def show(self, session: Session, *, is_painting: bool) -> None:
        box, document = self.box, session.document
        # In a stroke the board comes first, and the text follows in the next frame.
        can_wait, self._seen = is_painting and document.text is not self._seen, document.text
        if document.text is not self._text and not can_wait:
            self._load(document.text, document.path)
        if (faults := session.faults) != self._faults:
            self._mark(faults, document.path)
        if self.wanted_place:
            line, column = self.wanted_place
            box.set_cursor(TextEditor.DocPos(line - 1, column - 1))
            box.scroll_to_line(line - 1)
            box.set_focus()
            self.wanted_place = None
        with widgets.lettered("mono", 15):
            box.render("text")
        if box.get_undo_index() != self._step:
            self._step = box.get_undo_index()
            self._burst = self._burst if self.is_typing else time.monotonic()
            self._typed_at = time.monotonic()
            # The box ends its text with a line end, whether or not one was typed.
            typed = box.get_text().removesuffix("\n" if box.get_line_text(box.get_line_count() - 1) else "")
            session.change(retyped(document.text, typed), "Typing", self._burst)
            self._text = document.text

    def _load(self, text: str, path: Path) -> None:
        box = self.box
        cursor, top, bottom = (
            box.get_main_cursor_position(),
            box.get_first_visible_row(),
            box.get_last_visible_row(),
        )
        # With this on, the box would also turn the tabs that the file already has into spaces.
        box.set_insert_spaces_on_tabs(False)
        box.set_text(showable(text))
        box.set_insert_spaces_on_tabs(True)
        if path == self._path:
            # The first line that has changed comes into view, so that the designer sees what an edit writes.
            pairs = enumerate(zip(text.split("\n"), str(self._text).split("\n"), strict=False))
            line = next((at for at, (new, old) in pairs if new != old), text.count("\n"))
            box.set_cursor(cursor)
            box.scroll_to_line(top if top <= line < bottom else max(line - 2, 0), TextEditor.Scroll.align_top)
        self._text, self._path, self._step, self._faults = text, path, box.get_undo_index(), []

    def _mark(self, faults: list[Fault], path: Path) -> None:
        self._faults = faults
        self.box.clear_markers()
        for fault in faults:
            if fault.place and is_in(fault, path):
                message = printable(fault.message)
                colors = theme.packed(theme.BAD, 0.6), theme.packed(theme.BAD, 0.18)
                self.box.add_marker(fault.place.line - 1, *colors, message, message)
