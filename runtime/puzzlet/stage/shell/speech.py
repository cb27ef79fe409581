"""What a level says to the player: one line at a time, in a place of its own."""

from collections import deque

from puzzlet.stage.kit import ease_out, ink_on, mix
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Action, Target, Ui
from puzzlet.stage.widgets.ui_painter import LINE

_MOST_WAITING = 30


class Bubble:
    """Words in a card. Those that are too many for its box are shown a page at a time."""

    def __init__(self, text: str, opened: float) -> None:
        self.text, self.opened = text, opened
        self.height = 0.0
        self.page, self.pages, self.words = 0, 1, text
        """`words` are those of the page that was painted last."""

    def turn(self) -> bool:
        """Go on to the next page, if there is one."""
        self.page += (has_more := self.page + 1 < self.pages)
        return has_more

    def paint(
        self, ui: Ui, box: Box, name: str, action: Action, button: tuple[str, Action] | None = None
    ) -> None:
        """At the bottom of the box. A click on it is `action`. `button` is a label, and what that does."""
        side = max(54, ui.width(button[0], 14, "bold") + 16) + 4 if button else 26
        width = box.width - 24 - side
        for size in 17, 15, 14:
            lines, most = (
                ui.lines(tr(self.text), width, size, most=200),
                int((box.height - 10) // (size * LINE)),
            )
            if len(lines) <= most:
                break
        self.pages = max(1, -(-len(lines) // most))
        self.page = min(self.page, self.pages - 1)
        lines = lines[self.page * most :][:most]
        self.words = " ".join(lines)
        ui.opacity = shown = ease_out(ui.progress(self.opened, 0.2))
        card = box.cut_bottom(max(54, min(box.height, len(lines) * size * LINE + 20)))[0].moved(
            0, 8 * (1 - shown)
        )
        self.height = card.height
        lit = ui.target(Target(name, card, action, takes_focus=False))
        ui.plate(card, mix(ui.raised(1 + lit), ui.colors.accent, 0.16), 16)
        ui.border(card, ui.colors.accent, 16, 1.5)
        corner, room = card.inset(5).cut_right(side)
        room = room.moved(9).centred(room.width, len(lines) * size * LINE)
        for line, row in zip(lines, room.cells(1, max(1, len(lines))), strict=False):
            ui.text(line, row._replace(width=width), size)
        if self.page + 1 < self.pages or not button:
            ui.icon(
                "right" if self.page + 1 < self.pages else "speech",
                corner.moved(-4).centre,
                18,
                ui.colors.accent,
            )
        else:
            corner = corner.centred(side - 4, 44).moved(2)
            lit = ui.target(Target("skip", corner, button[1], takes_focus=False))
            ui.fill(corner, mix(ui.colors.accent, ui.colors.text, 0.2 * lit), 12)
            ui.text(button[0], corner, 14, ink_on(ui.colors.accent), "bold", "centre")
        ui.opacity = 1


class Speech:
    """The lines of `say`. Each stays long enough to be read, or until it is clicked."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self.bubble: Bubble | None = None
        self._read_for = 0.0

    def say(self, lines: list[str]) -> None:
        """Queue these. A line that is on show or waiting already is not said twice."""
        for line in filter(str.strip, lines):
            if self.bubble and line == self.bubble.text:
                self._read_for = 0 if not self._waiting else self._read_for
            elif line not in self._waiting:
                self._waiting.append(line)
        if not self.bubble:
            self.advance()

    def clear(self) -> None:
        """Drop all that is still to be read."""
        self._waiting.clear()
        self.bubble = None

    def advance(self) -> None:
        """Go on to the next page or line."""
        self._read_for, self._ui.stale = 0, True
        if not (self.bubble and self.bubble.turn()):
            self.bubble = Bubble(self._waiting.popleft(), self._ui.now) if self._waiting else None

    def update(self, seconds: float) -> None:
        """Call this while the line can be seen."""
        if self.bubble:
            self._read_for += seconds
            # By bytes, since a Chinese letter takes about as long to read as three Latin ones.
            reading = len(self.bubble.words.encode(errors="replace")) / 18
            if self._read_for > reading + (0.9 if self._waiting else 3):
                self.advance()
