"""Choosing a level: a page of one chapter's levels, and a way to the other chapters."""

import math
from functools import partial
from pathlib import Path

from puzzlet.stage.kit import ease_out, faded, ink_on, mix
from puzzlet.stage.shell.goal_text import spoken
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.level_map import capacity, paint_map
from puzzlet.stage.shell.screen import Navigator, Screen
from puzzlet.stage.shell.thumbnails import ASPECT
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Target, Ui

_TAB, _LOWEST_TAB, _GAP, _CAPTION = 64, 48, 12, 46
_NARROWEST_CARD = 152


class ChaptersScreen(Screen):
    """The chapters are tabs at the side or, in a small window, are stepped through with arrows."""

    def __init__(self, shell: Navigator, at: LevelEntry | None) -> None:
        super().__init__(shell)
        at = shell.library.current(at or shell.unlocks.suggestion() or shell.library.entries[0])
        self.chapter = at.chapter
        due = shell.unlocks.after(at) if shell.unlocks.stars_of(at) else None
        if due and due.chapter == at.chapter and shell.library.catalogue.chapters[at.chapter].in_sequence:
            at = due
        self._anchor = at.number - 1
        """A level on the page that is shown."""
        self._per_page = 1
        self._turned = self.opened
        self.focus = f"level {at.number}"

    def back(self) -> None:
        self.shell.show_title()

    @property
    def backdrop(self) -> Path | None:
        return self.shell.library.backdrop(self.chapter)

    def scroll(self, steps: int) -> None:
        first = (self._anchor // self._per_page + steps) * self._per_page
        if 0 <= first < len(self.shell.library.chapters[self.chapter]):
            self._turn_to(self.chapter, first)
            if self.shell.ui.focus.startswith("level"):
                self.shell.ui.focus = f"level {first + 1}"

    def _turn_to(self, chapter: int, level: int = 0) -> None:
        if (chapter, level) != (self.chapter, self._anchor):
            self.chapter, self._anchor, self._turned = chapter, level, self.shell.ui.now
            self.shell.ui.stale = True

    def _open_chapter(self, chapter: int) -> None:
        self._turn_to(chapter)
        if self.shell.ui.by_keyboard and chapter in self.shell.unlocks.open_chapters():
            self.shell.ui.focus = "level 1"

    def paint(self, ui: Ui) -> None:
        library = self.shell.library
        self.chapter = min(self.chapter, len(library.chapters) - 1)
        if ui.by_keyboard and ui.focus.startswith("chapter ") and int(ui.focus[8:]) != self.chapter:
            self._turn_to(min(int(ui.focus[8:]), len(library.chapters) - 1))
        is_small = ui.short or ui.area.width < 900
        page, several = ui.area.inset(*((12, 8) if is_small else (28, 16))), len(library.chapters) > 1
        band = ui.area.cut_top(page.y + (56 if is_small else 66))[0]
        if self.is_on_picture:
            ui.fill(band, faded(ui.colors.background, 0.86))
        if several and not is_small:
            side, page = page.cut_left(226, 28)
            self._paint_side(ui, side)
        head, page = page.cut_top(48 if is_small else 56, 16 if is_small else 26)
        if is_small or not several:
            corner, head = head.cut_left(48, 12)
            ui.button("back", "", corner.centred(48, 48), self.back, "left")
        self._paint_chapter(ui, head, page, is_small)

    def _paint_side(self, ui: Ui, side: Box) -> None:
        shell, opened = self.shell, self.shell.unlocks.open_chapters()
        head, side = side.cut_top(56, 26)
        corner, head = head.inset(0, 4).cut_left(48, 12)
        ui.button("back", "", corner, self.back, "left")
        earned, most = shell.unlocks.stars()
        if most:
            ui.icon("star", (head.x + 16, head.centre[1] - 1), 26, ui.colors.star)
            ui.text(f"{earned} / {most}", head.cut_left(38)[1], 20, face="bold")
        chapters = shell.library.catalogue.chapters
        height = max(_LOWEST_TAB, min(_TAB, (side.height + 6) / len(chapters) - 6))
        room = int((side.height + 6.01) // (height + 6))
        # The chosen chapter's neighbours are always in sight, so any chapter can be reached.
        first = max(0, min(self.chapter - room // 2, len(chapters) - room))
        if first + room < len(chapters):
            ui.text("…", side.cut_bottom(0)[0].centred(40, 16).moved(0, 2), 18, face="bold", align="centre")
        for index in range(first, min(first + room, len(chapters))):
            tab, side = side.cut_top(height, 6)
            lit = ui.target(Target(f"chapter {index}", tab, partial(self._open_chapter, index)), 14)
            chosen = ui.eased(("chosen", index), index == self.chapter)
            ui.plate(tab, mix(mix(ui.colors.panel, ui.raised(1.5), lit), ui.colors.accent, chosen), 14)
            ink = mix(ui.colors.text, ink_on(ui.colors.accent), chosen)
            faint = mix(ui.colors.muted, ink, chosen)
            earned, most = shell.unlocks.stars(index)
            top, bottom = tab.centred(tab.width - 32, 44).cut_top(26)
            if index not in opened:
                corner, top = top.cut_right(20, 6)
                ui.icon("lock", corner.centre, 18, faint)
            ui.text(shell.library.chapter_title(index), top, 18, ink, "bold")
            if most:
                tally, bottom = bottom.cut_right(62, 8)
                ui.text(f"{earned} / {most}", tally, 14, faint, "bold", "right")
                ui.bar(bottom.centred(bottom.width, 5), earned / most, mix(ui.colors.star, ink, chosen), ink)
            else:
                ui.text(self._count(index), bottom, 14, faint)

    def _count(self, chapter: int) -> str:
        count = len(self.shell.library.chapters[chapter])
        return tr("1 level") if count == 1 else tr("{count} levels", count=count)

    def _paint_chapter(self, ui: Ui, head: Box, room: Box, is_small: bool) -> None:
        shell, chapter = self.shell, self.shell.library.catalogue.chapters[self.chapter]
        entries, about = (
            shell.library.chapters[self.chapter],
            tr(chapter.description) or self._count(self.chapter),
        )
        is_open = self.chapter in shell.unlocks.open_chapters()
        fits = capacity(room) if chapter.in_sequence else math.prod(_fit(room, len(entries))[:2])
        pager = None
        if len(entries) > fits and is_open and ui.tall:
            pager, room = room.cut_bottom(48, 6)
        elif len(entries) > fits and is_open:
            pager, head = head.cut_right(170, 16)
        if is_small:
            self._paint_stepper(ui, head.centred(min(head.width, 420), 48), about)
        else:
            title, line = head.cut_top(34)
            ui.text(shell.library.chapter_title(self.chapter), title, 30, face="title")
            if len(shell.library.chapters) == 1 and shell.unlocks.stars()[1]:
                corner, line = line.cut_right(110)
                self._paint_tally(ui, corner)
            ui.text(about, line, 16, ui.colors.muted)
        if is_open:
            self._paint_levels(ui, entries, room, pager)
        else:
            self._paint_lock(ui, room)

    def _paint_stepper(self, ui: Ui, box: Box, about: str) -> None:
        """The chapter's title, between arrows to the chapters before and after."""
        library = self.shell.library
        if (count := len(library.chapters)) > 1:
            ui.plate(box, ui.raised())
            for icon, step in ("left", -1), ("right", 1):
                arrow, box = (box.cut_left if step < 0 else box.cut_right)(46)
                turn = partial(self._turn_to, (self.chapter + step) % count)
                lit = ui.target(Target(f"{icon} chapter", arrow, turn))
                ui.icon(icon, arrow.centre, 20, mix(ui.colors.accent, ui.colors.text, lit))
        title, line = box.inset(0, 2).cut_top(26)
        ui.text(library.chapter_title(self.chapter), title, 20, None, "title", "centre")
        if self.shell.unlocks.stars(self.chapter)[1]:
            self._paint_tally(ui, line)
        elif ui.width(about, 14) <= line.width:
            ui.text(about, line, 14, ui.colors.muted, align="centre")

    def _paint_tally(self, ui: Ui, box: Box) -> None:
        tally = "{} / {}".format(*self.shell.unlocks.stars(self.chapter))
        star, words = box.centred(ui.width(tally, 14, "bold") + 21, box.height).cut_left(16, 5)
        ui.icon("star", star.moved(0, -1).centre, 16, ui.colors.star)
        ui.text(tally, words, 14, face="bold")

    def _paint_levels(self, ui: Ui, entries: list[LevelEntry], room: Box, pager: Box | None) -> None:
        in_sequence = self.shell.library.catalogue.chapters[self.chapter].in_sequence
        columns, rows, card = _fit(room, len(entries))
        self._per_page = capacity(room) if in_sequence else columns * rows
        pages = max(1, -(-len(entries) // self._per_page))
        page = min(self._anchor // self._per_page, pages - 1)
        if pager:
            pager = pager.centred(170, 48)
            ui.plate(pager, ui.colors.panel)
            ui.button("earlier", "", pager.cut_left(48)[0], partial(self.scroll, -1), "left")
            ui.button("later", "", pager.cut_right(48)[0], partial(self.scroll, 1), "right")
            ui.text(f"{page + 1} / {pages}", pager.inset(50, 0), 16, face="bold", align="centre")
        entries = entries[page * self._per_page :][: self._per_page]
        if in_sequence and entries:
            paint_map(ui, self.shell, entries, room, self._turned)
            return
        for index, entry in enumerate(entries):
            row, column = divmod(index, columns)
            ui.opacity = shown = ease_out(ui.progress(self._turned + 0.025 * (row + column), 0.25))
            box = card.moved(column * (card.width + _GAP), row * (card.height + _GAP) + 14 * (1 - shown))
            self._paint_card(ui, entry, box)

    def _paint_lock(self, ui: Ui, grid: Box) -> None:
        unlocks = self.shell.unlocks
        ui.plate(grid, faded(ui.colors.panel, 0.85), 20)
        room = grid.centred(min(grid.width - 40, 420), 190)
        ui.icon("lock", (room.centre[0], room.y + 36), 72, ui.colors.muted)
        needed, earned = unlocks.stars_to_open(self.chapter), unlocks.stars()[0]
        words = (
            tr("Earn {count} stars to open this chapter.", count=needed)
            if needed
            else tr("This chapter is locked.")
        )
        room = ui.paragraph(words, room.cut_top(92)[1], 20, None, "bold", "centre", 2).cut_top(18)[1]
        if needed:
            row, room = room.cut_top(8, 10)
            ui.bar(row.inset(70, 0), earned / needed, ui.colors.star)
            ui.text(f"{earned} / {needed}", room.cut_top(22)[0], 15, ui.colors.muted, "bold", "centre")

    def _paint_card(self, ui: Ui, entry: LevelEntry, box: Box) -> None:
        shell = self.shell
        lit = ui.target(Target(f"level {entry.number}", box, partial(shell.play, entry)), 14)
        ui.plate(box, mix(ui.colors.panel, ui.raised(1.8), lit), 14)
        if lit:
            ui.border(box, faded(ui.colors.accent, lit), 14, 2)
        caption, picture = box.inset(5).cut_bottom(_CAPTION)
        shell.thumbnails.paint(ui, entry, picture, 10)
        name, foot = caption.inset(6, 3).moved(0, 2).cut_top(21)
        ui.text(tr(entry.title), name, 15, face="bold")
        number, foot = foot.cut_left(34)
        ui.text(str(entry.number), number, 14, ui.colors.muted, "bold")
        if entry.most_stars:
            ui.stars(foot, shell.unlocks.stars_of(entry), entry.most_stars, 17)
        elif best := shell.progress.result(entry.id).best:
            ui.text(
                tr("Best: {score}", score=spoken(max(best.values()))),
                foot,
                14,
                ui.colors.star,
                "bold",
                "right",
            )
        if shell.progress.game_files(entry.id):
            badge = Box(picture.right - 28, picture.y + 6, 22, 22)
            ui.fill(badge, ui.colors.accent, 11)
            ui.icon("pause", badge.centre, 14, ink_on(ui.colors.accent))


def _fit(grid: Box, count: int) -> tuple[int, int, Box]:
    """Columns, rows and the first card: the largest cards with which one page holds all, if any do."""
    most = max(2, int((grid.width + _GAP) // (_NARROWEST_CARD + _GAP)))
    for columns in range(min(3, most), most + 1):
        width = (grid.width + _GAP) / columns - _GAP
        height = (width - 10) / ASPECT + 10 + _CAPTION
        # A row that nearly fits is let in, and the pictures are then a little lower.
        rows = max(1, int((grid.height + _GAP) / (height + _GAP) + 0.25))
        height = min(height, (grid.height + _GAP) / rows - _GAP)
        if columns * rows >= count:
            break
    return columns, rows, Box(grid.x, grid.y, width, height)
