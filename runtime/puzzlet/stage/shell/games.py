"""Choosing among the games that come with this one, in its `games` folder."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from puzzlet.faults import PuzzleError
from puzzlet.stage.kit import ease_out, faded, mix
from puzzlet.stage.saves.progress import Progress
from puzzlet.stage.shell.level_index import Library
from puzzlet.stage.shell.screen import Navigator, Screen
from puzzlet.stage.shell.unlocks import Unlocks
from puzzlet.stage.strings import Strings, tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Target, Ui

_PER_PAGE = 3


class GameCard(NamedTuple):
    """What is shown of a game."""

    library: Library
    title: str
    about: str
    stars: tuple[int, int]
    backdrop: Path | None
    portrait: Path | None


class GamesScreen(Screen):
    """A card for each game."""

    def __init__(self, shell: Navigator) -> None:
        super().__init__(shell)
        self._cards, self._page, self.focus = list[GameCard](), 0, "game 0"
        for folder in shell.library.other_games:
            try:
                self._cards.append(self._card(shell.library.other_game(folder)))
            except PuzzleError as error:
                shell.notices.show_error(error)

    def _card(self, library: Library) -> GameCard:
        words = Strings()
        with suppress(PuzzleError):
            words.use(tr.language, library.folder)
        stars = Unlocks(library, Progress(self.shell.store, library.id)).stars()
        chapters = range(len(library.chapters))
        pages = [page for index in chapters for page in library.chapter_story(index, "intro") if page.image]
        portrait = next((page.image for page in pages if page.speaker), None)
        backdrop = (
            library.backdrop()
            or library.backdrop(0)
            or next((page.image for page in pages if not page.speaker), None)
        )
        title, about = words(library.title), words(library.catalogue.keys.description)
        return GameCard(library, title, about, stars, backdrop, portrait)

    @property
    def backdrop(self) -> Path | None:
        return self.shell.library.backdrop()

    def back(self) -> None:
        self.shell.notices.show_error(None)
        self.shell.show_title()

    def scroll(self, steps: int) -> None:
        self._page = (self._page + steps) % max(1, -(-len(self._cards) // _PER_PAGE))
        self.shell.ui.stale = True

    def paint(self, ui: Ui) -> None:
        page = ui.area.inset(12 if ui.short or ui.narrow else 28)
        page = page.centred(min(page.width, 1180), page.height if ui.tall else min(page.height, 560))
        head, room = page.cut_top(48, 14)
        if self.is_on_picture:
            ui.plate(head, faded(ui.colors.background, 0.86))
        corner, head = head.cut_left(48, 14)
        ui.button("back", "", corner, self.back, "left")
        if len(self._cards) > _PER_PAGE:
            corner, head = head.cut_right(48, 14)
            ui.button("later", "", corner, partial(self.scroll, 1), "right")
        ui.text(tr("More games"), head, 30, face="title")
        boxes = room.cells(1, _PER_PAGE, 12) if ui.tall else room.cells(_PER_PAGE, 1, 16)
        for index, (card, box) in enumerate(zip(self._cards[self._page * _PER_PAGE :], boxes, strict=False)):
            ui.opacity = shown = ease_out(ui.progress(self.opened + 0.06 * index, 0.3))
            self._paint_card(ui, card, f"game {index}", box.moved(0, 16 * (1 - shown)))

    def _paint_card(self, ui: Ui, card: GameCard, name: str, box: Box) -> None:
        lit = ui.target(Target(name, box, partial(self.shell.open_game, card.library)), 18)
        ui.card(box, 18, mix(ui.colors.panel, ui.raised(1.8), lit))
        ui.border(box, faded(ui.colors.accent, lit), 18, 2)
        size, most = (15, 2 if ui.tall else 3) if ui.short or ui.tall else (16, 4)
        words, picture = box.inset(6).cut_bottom(48 + most * size * 1.36)
        if card.backdrop:
            ui.file_picture(card.backdrop, picture, 13, crop=True)
        if card.portrait:
            ui.file_picture(
                card.portrait,
                picture.inset(picture.width * 0.12, picture.height * 0.06).moved(0, picture.height * 0.04),
                stands=True,
            )
        elif not card.backdrop:
            self.shell.thumbnails.paint(ui, card.library.entries[0], picture.fitted(1.5), 13)
        title, words = words.inset(10, 4).cut_top(34)
        if card.stars[1]:
            tally = "{} / {}".format(*card.stars)
            corner = Box(picture.right - ui.width(tally, 14, "bold") - 48, picture.y + 8, 0, 28)
            corner = corner._replace(width=picture.right - 8 - corner.x)
            ui.plate(corner, ui.colors.panel, 14)
            ui.icon("star", (corner.x + 16, corner.centre[1] - 1), 17, ui.colors.star)
            ui.text(tally, corner.cut_left(29)[1], 14, face="bold")
        ui.text(card.title, title, 22, face="title")
        ui.paragraph(card.about, words, size, ui.colors.muted, most=most)
