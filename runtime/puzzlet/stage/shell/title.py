"""The title screen."""

import math
from functools import partial
from pathlib import Path

from puzzlet.stage.kit import ease_out, faded
from puzzlet.stage.shell.dialogs import common_items
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.screen import Item, Navigator, Screen
from puzzlet.stage.shell.thumbnails import ASPECT
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.rows import Row, height_of, paint_rows, stacks, text_rows
from puzzlet.stage.widgets.ui import Ui

# For each number of pictures: their centres and widths as shares of the collage's side, and their tilts.
_COLLAGES = (
    [(0, 0, 0.85, -4)],
    [(-0.12, -0.2, 0.66, -5), (0.12, 0.22, 0.66, 4)],
    [(-0.15, -0.3, 0.56, -5), (0.2, 0, 0.56, 4), (-0.13, 0.31, 0.56, -3)],
    [(-0.22, -0.31, 0.52, -6), (0.25, -0.11, 0.52, 5), (-0.24, 0.12, 0.52, 3), (0.22, 0.33, 0.52, -5)],
)


class TitleScreen(Screen):
    """The game's name and its main menu, beside or under pictures of some levels."""

    def __init__(self, shell: Navigator) -> None:
        super().__init__(shell)
        self.focus = "play"

    @property
    def backdrop(self) -> Path | None:
        return self.shell.library.backdrop()

    def back(self) -> None:
        if self.shell.library is not self.shell.first_library:
            self.shell.show_games()

    def paint(self, ui: Ui) -> None:
        width = min(380, ui.area.width - 40)
        rows = self._rows(ui, width)
        if ui.tall:
            column, rest = ui.area.inset(16, 24).cut_bottom(height_of(rows), 20)
        else:
            page = ui.area.centred(min(ui.area.width * 0.92, 1090), min(ui.area.height - 24, 600))
            column, rest = page.cut_left(width, 36)
        if min(rest.width, rest.height) > 150:
            self._paint_collage(ui, rest)
        ui.opacity = 1
        column = column.centred(width, height_of(rows))
        if self.is_on_picture:
            ui.plate(
                column.inset(-12 if ui.narrow or ui.short else -24, -12),
                faded(ui.colors.background, 0.86),
                22,
            )
        paint_rows(rows, column)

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

    def _rows(self, ui: Ui, width: float) -> list[Row]:
        title, about = tr(self.shell.library.title), tr(self.shell.library.catalogue.keys.description)
        large, small, most = (46, 30, 2) if ui.short else (64, 38, 3) if ui.tall else (84, 46, 3)
        size, lines = (large, 1) if ui.width(title, 16, "title") * large / 16 < width * 1.2 else (small, most)
        rows = [
            Row(
                ui.height(title, width, size, "title", lines),
                lambda box: ui.paragraph(title, box, size, face="title", most=lines),
            )
        ]
        below = [Row(10 if ui.short else 26), *self._button_rows(ui)]
        if self.shell.unlocks.stars()[1]:
            below.append(Row(28 if ui.short else 40, partial(self._paint_stars, ui)))
        words = text_rows(ui, about, width, 16 if ui.short else 19, ui.colors.muted)[:4]
        return rows + stacks([Row(0), *words], ui.area.height - 16 - height_of(rows + below))[0] + below

    def _button_rows(self, ui: Ui) -> list[Row]:
        shell, rows = self.shell, []
        if entry := shell.unlocks.suggestion():
            begun = shell.unlocks.stars()[0] or shell.unlocks.unfinished()
            label = tr("Continue: {title}", title=tr(entry.title)) if begun else tr("Play")
            rows.append([Item("play", label, "play", partial(shell.play, entry))])
        rows.append([Item("levels", tr("Levels"), "levels", shell.show_chapters)])
        if shell.first_library.other_games:
            rows[-1].append(Item("games", tr("More games"), "cup", shell.show_games))
        common = common_items(shell)
        rows.append([item for item in common if item.name != "report"])
        rows += [[item] for item in common if item.name == "report"]

        def paint(items: list[Item], row: Box) -> None:
            for item, box in zip(items, row.cut_bottom(8)[1].cells(len(items), gap=8), strict=True):
                ui.button(item.name, item.label, box, item.action, item.icon, primary=item is rows[0][0])

        heights = [60, 53, 53, 53] if ui.short else [70, 60, 54, 54]
        return [Row(height, partial(paint, items)) for items, height in zip(rows, heights, strict=False)]

    def _paint_stars(self, ui: Ui, box: Box) -> None:
        (earned, most), row = self.shell.unlocks.stars(), box.cut_bottom(28)[0]
        ui.icon("star", (row.x + 12, row.centre[1] - 1), 22, ui.colors.star)
        tally = f"{earned} / {most}"
        words, rest = row.cut_left(32)[1].cut_left(ui.width(tally, 16, "bold"), 16)
        ui.text(tally, words, 16, face="bold")
        ui.bar(rest.centred(rest.width, 6), earned / most, ui.colors.star)
