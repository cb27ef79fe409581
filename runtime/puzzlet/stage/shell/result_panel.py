"""The end of a game, on the board: a win's stars arrive one by one, and then a card offers what to do next."""

import math
import random

from puzzlet.stage.kit import (
    WHITE,
    Art,
    Linear,
    Painter,
    ease_out,
    faded,
    ink_on,
    inset,
    mix,
    shade,
    star,
)
from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.shell.goal_text import spoken
from puzzlet.stage.shell.hud import star_row
from puzzlet.stage.shell.hud_model import HudModel
from puzzlet.stage.shell.level_session import LevelSession
from puzzlet.stage.shell.screen import Item
from puzzlet.stage.shell.services import Services
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.rows import Row, height_of, paint_rows, stacks
from puzzlet.stage.widgets.ui import Target, Ui

_FIRST_STAR, _NEXT_STAR, _FALL, _CONFETTI = 0.75, 0.42, 0.22, 2.4
_MOST_DRAWN = 5
_SCRAPS = 70
_TOOLS = 58


class ResultPanel:
    """A click beside the card hurries it along, and after that folds it away to show the board."""

    def __init__(self, shell: Services, session: LevelSession, model: HudModel) -> None:
        self._shell, self._model, self._start = shell, model, shell.ui.now
        self.won = session.game.status == "won"
        self.stars = session.game.world.nodes[0].stars
        self._could_win = session.game.world.scene.root.spec.win is not None
        self._score, self._best, before = session.score, session.best, session.best_before
        self.is_record = self._score is not None and self._score > (0 if before is None else before)
        self._opened = session.take_opened_chapters()
        self._most = 1 + len(model.stars) if self.won else 0
        self._falling = self.stars if self._most <= _MOST_DRAWN else 1
        self._chimes, self._folded = 0, False
        between = random.Random(self._start).uniform
        self._scraps = [(between(-9, 9), between(0.03, 0.6), between(0.4, 1.1)) for _ in range(_SCRAPS)]
        """Of the confetti: each one's spin, and how far across and up the board it is thrown."""
        shell.sounds.play("win" if self.won or self.is_record else "lose")

    def _lands(self, index: float) -> float:
        return self._start + (_FIRST_STAR + _NEXT_STAR * index) / self._shell.ui.look.speed

    @property
    def _card_time(self) -> float:
        is_quick = not self.won or self._shell.ui.look.reduced_motion
        return self._start + 0.4 if is_quick else self._lands(self._falling - 0.2)

    @property
    def is_fresh(self) -> bool:
        """Whether its buttons are still to come, so that a press that was meant for the board does no harm."""
        return self._shell.ui.now < self._card_time

    def hurry(self) -> None:
        """Show the card now."""
        ui = self._shell.ui
        if ui.now - self._start > 0.4:
            self._start -= max(0, self._card_time - ui.now + 1e-6)
            ui.stale = True

    def _click_beside(self) -> None:
        self._folded = not self._folded and not self.is_fresh
        self.hurry()

    def update(self, ui: Ui) -> None:
        """Play the sounds that are due."""
        ui.stale |= self.is_fresh or "onward" not in ui.targets
        if self._chimes < self._falling and ui.now >= self._lands(self._chimes):
            self._shell.sounds.play("star", self._chimes * 2)
            self._chimes += 1
        elif self._chimes == self._falling and self._opened and not self.is_fresh:
            self._shell.sounds.play("unlock")
            self._chimes += 1

    def paint(self, ui: Ui, area: Box, items: list[Item]) -> None:
        """Over the board. The first of the items is the primary button."""
        ui.target(Target("board", area, self._click_beside, takes_focus=False))
        first, *others = items
        is_roomy = min(area.width, area.height) > 600
        width = min(area.width - 16, 440 if is_roomy else 372)
        if self._folded:
            box = area.inset(8).cut_bottom(52)[0].centred(min(width, 240), 52)
            ui.button("onward", first.label, box, first.action, first.icon, primary=True)
            return
        crown, foot = (
            (88 if is_roomy else 56 if ui.short else 68) * self.won,
            60 + (_TOOLS + 2) * bool(others),
        )
        rows = self._rows(ui, width - 40)
        spare = area.height - 8 - (crown * 1.6 + 94 + foot)
        rows = stacks(rows, spare)[0] if rows and rows[0].height <= spare else []
        card = area.centred(width, crown + 94 + height_of(rows) + foot).moved(0, crown * 0.3)
        title, room = card.inset(20, 14).cut_top(crown + 4 * (not self.won))[1].cut_top(48, 14)
        grown = 0 if self.is_fresh else ease_out(ui.progress(self._card_time, 0.25))
        if not self.is_fresh:
            ui.opacity = grown
            ui.card(card._replace(height=card.height * (0.7 + 0.3 * grown)), 24)
            paint_rows(rows, room)
            self._paint_buttons(ui, room.cut_bottom(foot - 8)[0], first, others)
        ui.opacity = 1
        self._paint_title(ui, title)
        if self.won:
            self._paint_stars(ui, Box(card.x, card.y - crown * 0.6, card.width, crown * 1.6))
        if self.won or self.is_record:
            self._paint_confetti(ui, area)

    def _rows(self, ui: Ui, width: float) -> list[Row]:
        """What the card tells, the most important first."""

        def line(text: str, size: float, color: tuple[int, int, int, int] | None = None) -> Row:
            return Row(size + 10, lambda box: ui.text(text, box, size, color, "bold", "centre"))

        model, rows = self._model, []
        if self._score is not None:
            best = tr("A new best!") if self.is_record else tr("Best: {score}", score=spoken(self._best or 0))
            rows += [line(spoken(self._score), 30 if self.won else 48), line(best, 16, ui.colors.star)]
        elif why := "" if self.won else model.why_lost():
            rows.append(line(why, 18))
        titles = map(self._shell.library.chapter_title, self._opened)
        news = [
            line(tr("A new chapter is open: {title}", title=title), 16, ui.colors.star) for title in titles
        ]
        missed = [star_row(ui, each, width, 15) for each in model.stars if self.won and not each.met]
        return news + rows + ([Row(4), *missed] if missed else [])

    def _paint_buttons(self, ui: Ui, room: Box, first: Item, others: list[Item]) -> None:
        row, room = room.cut_top(52, 8)
        ui.button("onward", first.label, row, first.action, first.icon, primary=True)
        for item, box in zip(others, room.cells(max(1, len(others)), gap=6), strict=False):
            ui.tool(item.name, item.label, box, item.action, item.icon)

    def _paint_title(self, ui: Ui, box: Box) -> None:
        """On a ribbon that unrolls from its middle."""
        color = ui.colors.good if self.won else ui.colors.bad if self._could_win else ui.colors.accent
        title = tr("Solved!") if self.won else tr("Not this time") if self._could_win else tr("Game over")
        shown = ui.progress(self._start, 0.4)
        ribbon = box.centred(max(1, (box.width + 44) * ease_out(shown)), 48)
        for tail in (
            ribbon.inset(-9, 3).moved(0, 10).cut_left(30)[0],
            ribbon.inset(-9, 3).moved(0, 10).cut_right(30)[0],
        ):
            ui.fill(tail, shade(color, -0.45), 3)
        ui.fill(ribbon, color, 3)
        for edge in ribbon.inset(0, 4).cut_top(2)[0], ribbon.inset(0, 4).cut_bottom(2)[0]:
            ui.fill(edge, shade(color, 0.45))
        ui.opacity = max(0, min(1, shown * 4 - 1.4))
        ui.text(title, box.inset(24, 0), 30, ink_on(color), "title", "centre")
        ui.opacity = 1

    def _paint_stars(self, ui: Ui, box: Box) -> None:
        """In an arc, the middle one the largest."""
        count = self._most if self._most <= _MOST_DRAWN else 1
        pitch = min(box.height * 0.92, (box.width - 20) / count)
        for index in range(count):
            aside = index - (count - 1) / 2
            size = pitch * (1.16 - 0.44 * abs(aside) / max(2, count - 1))
            at = box.centre[0] + aside * pitch, box.centre[1] - 2 + 14 * min(2, aside * aside)
            ui.opacity, lands = ui.progress(self._start + 0.15, 0.3), self._lands(index)
            if index >= self._falling or ui.progress(lands, 0.5) < 1:
                ui.bitmap(self._star(ui, is_earned=False), Box(*at, 0, 0).inset(-size * 0.58))
            if index < self._falling:
                self._paint_star(ui, at, size, lands)
        ui.opacity = 1
        if count < self._most:
            ui.text(f"{self.stars} / {self._most}", box.cut_right(110)[0].moved(0, 16), 22, face="bold")

    def _star(self, ui: Ui, is_earned: bool) -> Bitmap:
        """Painted as one picture, since a software renderer pays for each layer."""
        color, outline = ui.colors.star if is_earned else ui.raised(3), star(5, 0.47, 0.26)

        def paint(painter: Painter) -> None:
            painter.polygon(outline, ui.colors.panel, radius=0.09)
            painter.polygon(inset(outline, 0.03), shade(color, -0.3), radius=0.07)
            painter.polygon(
                inset(outline, 0.055),
                Linear(shade(color, 0.2 * is_earned), mix(color, ui.colors.orange, 0.4 * is_earned)),
                radius=0.05,
            )
            if is_earned:
                painter.polygon(star(5, 0.2, 0.11), faded(WHITE, 0.3), radius=0.03)

        return Art(ui.look, ResultPanel).picture(is_earned, 1, paint).bitmap(150 * ui.scale)

    def _paint_star(self, ui: Ui, at: tuple[float, float], size: float, lands: float) -> None:
        """It falls from near the eye, bounces, and throws sparks."""
        gold, fallen, after = (
            ui.colors.star,
            ui.progress(lands - _FALL / ui.look.speed, _FALL),
            ui.progress(lands, 0.5),
        )
        zoom = 1 + 1.4 * (1 - fallen**2) - 0.16 * math.sin(after * 9) * (1 - after) ** 2
        ui.opacity, picture = min(1, fallen * 2), self._star(ui, is_earned=True)
        if fallen:
            ui.bitmap(picture, Box(*at, 0, 0).inset(-size * 0.58 * zoom))
        if 0 < after < 1:
            ui.opacity, reach = 1 - after, size * (0.45 + 0.65 * ease_out(after))
            ui.border(Box(*at, 0, 0).inset(-reach * 0.85), gold, reach, 1 + 5 * (1 - after))
            for angle in (math.tau * (spark + 0.5) / 8 for spark in range(8)):
                ui.icon("star", (at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)), 16, gold)

    def _paint_confetti(self, ui: Ui, area: Box) -> None:
        done = ui.progress(self._start, _CONFETTI)
        if done >= 1:
            return
        seconds, colors = done * _CONFETTI, [faded(each, min(1, 4 * (1 - done))) for each in ui.look.palette]
        thrown, middle = 1 - math.exp(-3.2 * seconds), area.centre[0]
        ground = area.bottom + area.height * 0.11 * seconds**2
        for index, (spin, across, up) in enumerate(self._scraps):
            side, angle = (1 if index % 2 else -1), spin * seconds
            x = middle - side * area.width * (0.48 - across * thrown) + 8 * math.sin(angle)
            scrap = Box(x, ground - area.height * up * thrown, 11, 1.5 + 6 * abs(math.cos(angle)))
            ui.fill(scrap, colors[index // 2 % len(colors)], 2, angle=angle)
