"""The pages of an `intro` or an `outro`."""

from collections.abc import Sequence

from puzzlet.stage.kit import ease_out, ink_on
from puzzlet.stage.shell.level_index import StoryPage
from puzzlet.stage.shell.screen import Dialog, Navigator
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Action, Target, Ui
from puzzlet.stage.widgets.ui_painter import LINE


class Story(Dialog):
    """A click anywhere turns the page. Words that are too many for the window go on over further clicks."""

    hides_screen = True

    def __init__(self, shell: Navigator, pages: Sequence[StoryPage], then: Action | None = None) -> None:
        super().__init__(shell)
        self._pages, self._then, self.focus = pages, then, "next"
        self._line = self._next_line = 0
        """The first line on show, and the first that is not, or 0 if the page has no more."""
        self._turned = self._entered = self.opened

    def back(self) -> None:
        self.shell.close_dialog(self._then)

    def scroll(self, steps: int) -> None:
        if 0 <= self._page + steps < len(self._pages):
            self._go(self._page + steps, 0)

    def _go(self, page: int, line: int) -> None:
        ui = self.shell.ui
        if self._pages[page].image != self._pages[self._page].image:
            self._entered = ui.now
        self._page, self._line, self._turned, ui.stale = page, line, ui.now, True

    def _onward(self) -> None:
        if self._next_line:
            self._go(self._page, self._next_line)
        elif self._page + 1 < len(self._pages):
            self._go(self._page + 1, 0)
        else:
            self.back()

    def paint(self, ui: Ui) -> None:
        page = self._pages[self._page]
        ui.target(Target("page", ui.area, self._onward, takes_focus=False))
        room = ui.area.centred(min(ui.area.width - 24, 820), min(ui.area.height - 24, 760))
        picture = None
        if page.image and ui.short:
            picture, room = room.cut_left(room.width * 0.36, 12)
        size = 18 if ui.short or ui.narrow else 22
        lines = ui.lines(tr(page.text), room.width - 44, size, most=200)[self._line :]
        most = int((room.height * (0.6 if page.image and not picture else 1) - 150) // (size * LINE))
        self._next_line = self._line + most if len(lines) > most else 0
        height = max(2, len(lines[:most])) * size * LINE + 100
        card, above = room.cut_bottom(height) if page.image else (room.centred(room.width, height), room)
        if page.image:
            ui.opacity = shown = ease_out(ui.progress(self._entered, 0.35))
            frame = picture or above.cut_bottom(min(above.height - 50, 440))[0].inset(16, 0).moved(
                0, -4 if page.speaker else -14
            )
            ui.file_picture(page.image, frame.moved(0, 24 * (1 - shown)), 18, stands=True)
        ui.opacity = ease_out(ui.progress(self.opened, 0.2))
        self._paint_card(ui, card, tr(page.speaker), lines[:most], size)

    def _paint_card(self, ui: Ui, card: Box, speaker: str, lines: Sequence[str], size: float) -> None:
        ui.card(card)
        if speaker:
            plate = Box(
                card.x + 18, card.y - 18, min(card.width - 36, ui.width(speaker, 17, "bold") + 32), 34
            )
            ui.plate(plate, ui.colors.accent, 17)
            ui.text(speaker, plate.inset(12, 0), 17, ink_on(ui.colors.accent), "bold", "centre")
        foot, room = card.inset(22, 14).cut_bottom(46)
        onward, foot = foot.moved(8).cut_right(120, 8)
        is_last = self._page + 1 == len(self._pages) and not self._next_line
        ui.button("next", tr("Continue") if is_last else tr("Next"), onward, self._onward, primary=True)
        if not is_last:
            skip, foot = foot.cut_right(80, 12)
            ui.button("skip", tr("Skip"), skip, self.back)
        if len(self._pages) > 1:
            ui.text(f"{self._page + 1} / {len(self._pages)}", foot.moved(-8), 14, ui.colors.muted, "bold")
        room = room.cut_top(14)[1]
        for index, line in enumerate(lines):
            ui.opacity = ui.progress(self._turned + 0.08 * index, 0.25)
            row, room = room.cut_top(size * LINE)
            ui.text(line, row, size)
