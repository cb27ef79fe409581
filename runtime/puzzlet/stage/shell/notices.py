"""Messages that float over a screen: passing notices, and faults in its files."""

import sys
from dataclasses import dataclass

from puzzlet.faults import Fault, PuzzleError
from puzzlet.stage.kit import ease_out, faded, mix
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Target, Ui

_MOST = 3
_FADE = 0.25


@dataclass
class Notice:
    """A line that is shown from one time until another."""

    text: str
    icon: str
    start: float
    end: float


class Notices:
    """The notices and the faults on show."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.shown: list[Notice] = []
        self.error: PuzzleError | None = None

    def add(self, text: str, icon: str = "info", *, replaces: bool = True) -> None:
        """Show a notice. It takes the place of any other with that icon, unless `replaces` is off."""
        now = self._ui.now
        self.shown = [
            each for each in self.shown if each.text != text and not (replaces and each.icon == icon)
        ]
        self.shown = [*self.shown[1 - _MOST :], Notice(text, icon, now, now + min(14, 2.4 + len(text) / 15))]
        self._ui.stale = True

    def drop(self, *icons: str) -> None:
        """Take away the notices that have these icons."""
        kept = [each for each in self.shown if each.icon not in icons]
        self._ui.stale |= kept != self.shown
        self.shown = kept

    def show_error(self, error: PuzzleError | None) -> None:
        """Show faults until they are dismissed, and print them. None takes them away."""
        if error and str(error) != str(self.error):
            print(error, file=sys.stderr)
        self._ui.stale |= error is not self.error
        self.error = error

    def update(self) -> None:
        """Let old notices go."""
        now = self._ui.now
        self._ui.stale |= any(now >= each.end for each in self.shown)
        self.shown = [each for each in self.shown if now < each.end + _FADE]

    def paint(self, ui: Ui, room: Box) -> None:
        """From the bottom of the room up: the newest, and as many others as fit."""
        for notice in reversed(self.shown):
            shown = ease_out(ui.progress(notice.start, _FADE))
            ui.opacity = shown * (1 - ui.progress(notice.end, _FADE) if ui.now >= notice.end else 1)
            width = min(room.width - 54, 780, ui.width(notice.text, 15) + 4)
            height = ui.height(notice.text, width, 15, most=6) + 22
            if height > room.height and notice is not self.shown[-1]:
                break
            row, room = room.cut_bottom(height, 8)
            pill = row.centred(row.width if row.width < 420 else width + 54, height).moved(0, 8 * (1 - shown))
            ui.card(pill, 16, ui.raised(2))
            color = ui.colors.bad if notice.icon == "warning" else ui.colors.accent
            ui.icon(notice.icon, (pill.x + 23, pill.centre[1]), 21, color)
            ui.paragraph(notice.text, Box(pill.x + 42, pill.y + 11, width, 0), 15, most=6)
        ui.opacity = 1

    def paint_faults(self, ui: Ui) -> None:
        """A card of the faults, if there are any."""
        if not self.error:
            return
        area, faults = ui.area.inset(12), self.error.faults
        area = area.cut_top(56)[1] if ui.tall else area.cut_left(min(296, area.width * 0.3))[1]
        width, heights = min(area.width, 860) - 48, list[float]()
        for fault in faults:
            quoted = bool(fault.place and fault.place.line_text.strip())
            height = 22 * bool(fault.place) + ui.height(fault.message, width, 16, most=5) + 44 * quoted + 14
            if heights and sum(heights) + height > area.height * 0.6:
                break
            heights.append(height)
        card = area.centred(width + 48, area.height).cut_top(sum(heights) + 104)[0]
        ui.card(card, 16, mix(ui.colors.panel, ui.colors.bad, 0.07))
        ui.border(card, ui.colors.bad, 16, 2)
        heading, room = card.inset(24, 18).cut_top(32, 12)
        ui.icon("warning", (heading.x + 12, heading.centre[1]), 24, ui.colors.bad)
        close, heading = heading.cut_right(32)
        lit = ui.target(Target("dismiss", close.inset(-7), lambda: self.show_error(None), takes_focus=False))
        ui.icon("close", close.centre, 18, mix(ui.colors.muted, ui.colors.text, lit))
        title = (
            tr("There is a fault") if len(faults) == 1 else tr("There are {count} faults", count=len(faults))
        )
        ui.text(title, heading.cut_left(34)[1], 19, face="bold")
        for fault, height in zip(faults, heights, strict=False):
            part, room = room.cut_top(height)
            _paint_fault(ui, part, fault)
        more = tr("The terminal lists them all.") + " " if len(heights) < len(faults) else ""
        ui.text(more + tr("Save the file, and it is read again."), room, 14, ui.colors.muted)


def _paint_fault(ui: Ui, box: Box, fault: Fault) -> None:
    letters = int((box.width - 24) / (ui.width("0" * 20, 14, "code") / 20)) - 2
    if place := fault.place:
        row, box = box.cut_top(22)
        ui.text(_tail(str(place), letters), row, 14, ui.colors.bad, "code")
    box = ui.paragraph(fault.message, box, 16, most=5)
    if place and place.line_text.strip():
        row = box.moved(0, 6).cut_top(36)[0]
        ui.fill(row, faded(ui.colors.background, 0.7), 8)
        start, line = max(0, place.column - letters * 2 // 3), place.line_text.replace("\t", " ")
        row = row.inset(12, 0)
        ui.text(line[start:], row.moved(0, -2), 14, face="code")
        before = min(row.width - 10, ui.width(line[start : place.column - 1], 14, "code") - 1)
        ui.fill(Box(row.x + before, row.bottom - 9, 10, 3), ui.colors.bad, 1)


def _tail(text: str, letters: int) -> str:
    return text if len(text) <= letters else "…" + text[1 - letters :]
