"""The title screen."""

import math

from puzzlet.stage.kit import ease_out, faded
from puzzlet.stage.shell.dialogs import Help, SettingsDialog
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.screen import Navigator, Screen
from puzzlet.stage.shell.thumbnails import ASPECT
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Ui

# For each number of pictures: their centres and widths as shares of the collage's side, and their tilts.
_COLLAGES = (
    [(0, 0, 0.85, -4)],
    [(-0.12, -0.2, 0.66, -5), (0.12, 0.22, 0.66, 4)],
    [(-0.15, -0.3, 0.56, -5), (0.2, 0, 0.56, 4), (-0.13, 0.31, 0.56, -3)],
    [(-0.22, -0.31, 0.52, -6), (0.25, -0.11, 0.52, 5), (-0.24, 0.12, 0.52, 3), (0.22, 0.33, 0.52, -5)],
)


class TitleScreen(Screen):
    def __init__(self, shell: Navigator) -> None:
        super().__init__(shell)
        self.focus = "play"

    def paint(self, ui: Ui) -> None:
        page = ui.area.centred(min(ui.area.width - 110, 1090), 600)
        column, rest = page.cut_left(360, 36)
        self._paint_collage(ui, rest)
        ui.opacity = 1
        self._paint_menu(ui, column)

    def _showpieces(self) -> list[LevelEntry]:
        chapters = [chapter for chapter in self.shell.library.chapters if chapter]
        if len(chapters) >= 3:
            return [chapter[len(chapter) // 3] for chapter in chapters[:4]]
        entries = self.shell.library.entries
        return entries[:: max(1, len(entries) // 4)][:4]

    def _paint_collage(self, ui: Ui, area: Box) -> None:
        side, entries = min(area.width, area.height), self._showpieces()
        if not ui.look.theme.outlines:
            ui.fill(
                area.centred(side * 0.8, side * 0.8), faded(ui.colors.accent, 0.16), side, blur=side * 0.7
            )
        for index, (across, down, share, tilt) in enumerate(_COLLAGES[len(entries) - 1]):
            ui.opacity = shown = ease_out(ui.progress(self.opened + 0.07 * index, 0.5))
            box = area.centred(side * share, side * share / ASPECT)
            box, angle = box.moved(across * side, down * side + 40 * (1 - shown)), math.radians(tilt * shown)
            ui.fill(box.inset(-4).moved(0, 10), ui.colors.shadow, 26, blur=30, angle=angle)
            ui.fill(box.inset(-5), ui.colors.outline, 21, angle=angle)
            self.shell.thumbnails.paint(ui, entries[index], box, 16, angle)

    def _paint_menu(self, ui: Ui, column: Box) -> None:
        shell = self.shell
        title, about = tr(shell.library.title), tr(shell.library.catalogue.keys.description)
        size = 84 if ui.width(title, 84, "title") < column.width * 1.2 else 46
        lines = 1 if size == 84 else 3
        height = ui.height(title, column.width, size, "title", lines) + ui.height(
            about, column.width, 19, most=4
        )
        room = column.centred(column.width, height + 290)
        for index, cell in enumerate(room.cut_top(14)[0].cut_left(80)[0].cells(4, gap=8)):
            ui.fill(cell, ui.look.palette[(0, 3, 2, 1)[index]], 4)
        room = ui.paragraph(title, room.cut_top(14)[1], size, face="title", most=lines)
        room = ui.paragraph(about, room, 19, ui.colors.muted, most=4).cut_top(32)[1]

        earned, most = shell.unlocks.stars()
        row, room = room.cut_top(62, 12)
        if entry := shell.unlocks.suggestion():
            begun = earned or shell.unlocks.unfinished()
            label = tr("Continue: {title}", title=tr(entry.title)) if begun else tr("Play")
            ui.button("play", label, row, lambda: shell.play(entry), "play", primary=True)
            row, room = room.cut_top(52, 12)
        ui.button("levels", tr("Levels"), row, shell.show_chapters, "levels", primary=not entry)
        row, room = room.cut_top(46, 22)
        settings, helping, leaving = row.cells(3, gap=10)
        ui.button(
            "settings", tr("Settings"), settings, lambda: shell.open_dialog(SettingsDialog(shell)), "settings"
        )
        ui.button("help", tr("Help"), helping, lambda: shell.open_dialog(Help(shell)), "help")
        ui.button("quit", tr("Quit"), leaving, shell.quit, "quit")
        if most:
            row = room.cut_top(28)[0]
            ui.icon("star", (row.x + 12, row.centre[1] - 1), 22, ui.colors.star)
            tally = f"{earned} / {most}"
            words, rest = row.cut_left(32)[1].cut_left(ui.width(tally, 16, "bold"), 16)
            ui.text(tally, words, 16, face="bold")
            ui.bar(rest.centred(rest.width, 6), earned / most, ui.colors.star)
