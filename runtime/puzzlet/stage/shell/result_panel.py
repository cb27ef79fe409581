"""The end of a game. It takes the place of the goals, so that the board stays in full view."""

import math
import random

from puzzlet.stage.kit import ease_out, faded, overshoot
from puzzlet.stage.shell import hud
from puzzlet.stage.shell.dialogs import GAP, Item
from puzzlet.stage.shell.goal_text import spoken
from puzzlet.stage.shell.hud_model import Goal, HudModel
from puzzlet.stage.shell.level_session import LevelSession
from puzzlet.stage.shell.services import Services
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Ui

_FIRST_STAR, _NEXT_STAR, _CONFETTI = 0.35, 0.28, 2.2
_MOST_DRAWN = 5


class ResultPanel:
    def __init__(self, shell: Services, session: LevelSession, model: HudModel) -> None:
        self._shell, self._model = shell, model
        self._start = shell.ui.now
        self.won = session.game.status == "won"
        self.stars = session.game.world.nodes[0].stars
        self._could_win = session.game.world.scene.root.spec.win is not None
        self._score, self._best = session.score, session.best
        before = session.best_before
        self.is_record = self._score is not None and self._score > (0 if before is None else before)
        self._chimes = 0
        self._shell.sounds.play("win" if self.won or self.is_record else "lose")

    @property
    def is_fresh(self) -> bool:
        return self._shell.ui.now - self._start < 0.6

    def _star_time(self, index: int) -> float:
        return self._start + (_FIRST_STAR + _NEXT_STAR * index) / self._shell.ui.look.speed

    def update(self, ui: Ui) -> None:
        if self._chimes < min(self.stars, _MOST_DRAWN) and ui.now >= self._star_time(self._chimes):
            self._shell.sounds.play("star", self._chimes * 2)
            self._chimes += 1

    def paint(self, ui: Ui, room: Box, board: Box, items: list[Item]) -> None:
        if self.won or self.is_record:
            self._paint_confetti(ui, board)
        ui.opacity = shown = ease_out(ui.progress(self._start, 0.3))
        buttons, room = room.cut_bottom(len(items) * (44 + GAP) + 10 - GAP, 12)
        for item in items:
            first = item is items[0]
            row, buttons = buttons.cut_top(54 if first else 44, GAP)
            ui.button(
                "onward" if first else item.name, item.label, row, item.action, item.icon, primary=first
            )
        card, room = room.cut_top(8)[1].moved(-24 * (1 - shown)).cut_top(136, 14)
        self._paint_verdict(ui, card)
        if self._score is not None:
            row, room = room.cut_top(26, 8)
            best = tr("Best: {score}", score=spoken(self._best or 0))
            ui.text(tr("A new best!") if self.is_record else best, row, 17, ui.colors.star, "bold", "centre")
        if self.won or not self._could_win:
            others = self._model.counters[not self.won and self._score is not None :]
            counts = [each for each in others if each.left is None][:2]
            row, room = room.cut_top(24, 12) if counts else (room, room)
            summary = "   ".join(
                tr("{thing}: {amount}", thing=each.label, amount=each.value) for each in counts
            )
            ui.text(summary, row, 16, ui.colors.muted, "bold", "centre")
        if self.won:
            lines = hud.star_lines(ui, [Goal(tr("Solve the puzzle"), True), *self._model.stars])
        else:
            lines = [
                hud.GoalLine(goal, "goal", ui.colors.muted) for goal in self._model.goals if not goal.met
            ]
        hud.paint_lines(ui, room.inset(4, 0), lines, 15)

    def _paint_verdict(self, ui: Ui, card: Box) -> None:
        color = ui.colors.good if self.won else ui.colors.bad if self._could_win else ui.colors.accent
        ui.plate(card, faded(color, 0.13), 16)
        words, rest = card.inset(14).cut_top(38)
        title = tr("Solved!") if self.won else tr("Not this time") if self._could_win else tr("Game over")
        ui.text(title, words, 30, color, "title", "centre")
        if self.won:
            self._paint_stars(ui, rest)
        elif self._score is not None:
            ui.text(spoken(self._score), rest, 54, face="bold", align="centre")
        elif why := self._model.why_lost():
            ui.paragraph(
                why,
                rest.centred(rest.width, ui.height(why, rest.width, 17, most=2)),
                17,
                align="centre",
                most=2,
            )
        else:
            ui.icon("close", rest.centre, 44, color)

    def _paint_stars(self, ui: Ui, box: Box) -> None:
        most = 1 + len(self._model.stars)
        if most > _MOST_DRAWN:
            ui.stars(box.centred(120, 50), self.stars, most, 40)
            return
        size = min(62, box.width / most - 4)
        for index, cell in enumerate(box.centred(most * (size + 4), size).cells(most)):
            grown = ui.progress(self._star_time(index), 0.35) if index < self.stars else 0
            if grown < 1:
                ui.icon("no-star", cell.centre, size, faded(ui.colors.muted, 0.45))
            if grown:
                ui.icon(
                    "star", cell.centre, size, ui.colors.star, overshoot(grown) + 0.5 * grown * (1 - grown)
                )

    def _paint_confetti(self, ui: Ui, area: Box) -> None:
        """Each scrap's flight is a formula of time, so nothing is kept from frame to frame."""
        done = ui.progress(self._start, _CONFETTI)
        if done >= 1:
            return
        chance, seconds, palette = random.Random(self._start), done * _CONFETTI, ui.look.palette
        thrown = 1 - math.exp(-3.2 * seconds)
        for index in range(70):
            side, spin = (1 if index % 2 else -1), chance.uniform(-9, 9)
            x = area.centre[0] - side * area.width * (0.48 - chance.uniform(0.03, 0.6) * thrown)
            y = area.bottom - area.height * (chance.uniform(0.4, 1.1) * thrown - 0.11 * seconds**2)
            scrap = Box(x + 8 * math.sin(spin * seconds), y, 11, 1.5 + 6 * abs(math.cos(spin * seconds)))
            ui.fill(
                scrap,
                faded(palette[index // 2 % len(palette)], min(1, 4 * (1 - done))),
                2,
                angle=spin * seconds,
            )
