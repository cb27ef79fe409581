"""The panel beside or above the board: what to do, what is left, and what earns a star."""

from functools import partial

from puzzlet.stage.kit import Rgba, ink_on, mix, there_and_back
from puzzlet.stage.shell.goal_pictures import GoalPictures
from puzzlet.stage.shell.goal_text import spoken
from puzzlet.stage.shell.hud_model import Counter, Goal, HudModel
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.rows import Row, heading, height_of, paint_rows, stacks, text_rows
from puzzlet.stage.widgets.ui import Action, Target, Ui
from puzzlet.stage.widgets.ui_painter import LINE

_LOW = 0.25
_NARROWEST_CHIP = 62


def star_row(ui: Ui, star: Goal, width: float, size: float) -> Row:
    """A star's condition, with the star filled while it holds."""
    return _line(
        ui, star, width, size, *(("star", ui.colors.star) if star.met else ("no-star", ui.colors.muted))
    )


def _line(ui: Ui, goal: Goal, width: float, size: float, icon: str, color: Rgba) -> Row:
    """An icon and words, with a tally beside them or, if there is a bar, under them."""
    tally = min(130, ui.width(goal.tally, 14, "bold")) if goal.tally else 0
    room = width - size - 12 - (tally + 8 if tally and goal.fraction is None else 0)

    def paint(box: Box) -> None:
        pop = there_and_back(ui.eased(("met", icon in ("star", "no-star"), goal.text), goal.met, 0.5))
        ui.icon(icon, (box.x + size / 2 + 2, box.y + size * LINE / 2), size + 3, color, 1 + 0.4 * pop)
        box = box.cut_left(size + 12)[1]
        below = ui.paragraph(goal.text, box._replace(width=room), size, most=4)._replace(width=box.width)
        corner, track = (box if goal.fraction is None else below).cut_top(18)[0].cut_right(tally, 8)
        ui.text(goal.tally, corner, 14, ui.colors.muted, "bold", "right")
        _paint_bar(ui, goal, track)

    return Row(ui.height(goal.text, room, size, most=4) + 17 * (goal.fraction is not None) + size - 11, paint)


def _paint_bar(ui: Ui, goal: Goal, track: Box) -> None:
    if goal.fraction is not None:
        done = ui.eased(("goal", goal.text), goal.fraction, 0.35)
        ui.bar(track.centred(track.width, 6), done, ui.colors.good if goal.met else ui.colors.accent)


class Hud:
    """Paints a `HudModel`. Whatever does not fit is left to `details`, which a click on the panel calls."""

    def __init__(
        self, ui: Ui, model: HudModel, pictures: GoalPictures, about: str, best: float | None, details: Action
    ) -> None:
        self._ui, self._model, self._pictures, self._about, self._details = (
            ui,
            model,
            pictures,
            about,
            details,
        )
        self._counters = model.counters + ([Counter(tr("Best"), spoken(best))] if best is not None else [])

    def rows(self, width: float) -> list[Row]:
        """Everything, at its full size."""
        ui, model = self._ui, self._model
        rows = [*text_rows(ui, self._about, width, 15, ui.colors.muted), Row(10)]
        rows += self._counter_rows(self._counters, width, 70)
        if goals := self._goal_rows(width, 16):
            rows += [heading(ui, tr("Goals") if len(model.goals) > 1 else tr("Goal")), *goals]
        if model.stars:
            rows += [heading(ui, tr("More stars")), *(star_row(ui, star, width, 16) for star in model.stars)]
        return rows

    def paint_beside(self, room: Box) -> None:
        """The more there is to tell, the more briefly it is told."""
        ui, width = self._ui, room.width
        if height_of(rows := self.rows(width)) <= room.height:
            paint_rows(rows, room)
            return
        counters = self._counters[: 2 if ui.short else 6]
        rows, goals = self._counter_rows(counters, width, 56), self._goal_rows(width, 14)
        rows += (
            goals if height_of(rows + goals) <= room.height - 20 else self._goal_rows(width, 14, brief=True)
        )
        rows += [star_row(ui, star, width, 14) for star in self._model.stars]
        rows += [Row(4), *text_rows(ui, self._about, width, 14, ui.colors.muted)]
        self._paint_what_fits(rows, room, counters != self._counters)

    def _paint_what_fits(self, rows: list[Row], room: Box, has_more: bool) -> None:
        if has_more or height_of(rows) > room.height:
            lit = self._ui.target(Target("details", room, self._details, takes_focus=False))
            foot, room = room.cut_bottom(20)
            color = mix(self._ui.colors.accent, self._ui.colors.text, lit)
            self._ui.text(tr("More") + "…", foot, 14, color, "bold", "right")
        paint_rows(stacks(rows, room.height)[0], room)

    def paint_above(self, room: Box) -> None:
        """A strip of the first counter and the goals, over a line of the stars and the other counters."""
        ui, counters = self._ui, self._counters
        ui.target(Target("details", room, self._details, takes_focus=False))
        line, strip = room.cut_bottom(24, 4)
        tiles = 1 if self._model.goals else 3
        if counters[:tiles]:
            width = max(96, min(150, ui.width(counters[0].label, 14, "bold") + 22))
            box, strip = strip.cut_left(width if self._model.goals else strip.width, 12)
            self._paint_counters(counters[:tiles], box)
        rows = self._goal_rows(strip.width, 16)
        for brief in False, True:
            if height_of(rows) > strip.height + 3:
                rows = self._goal_rows(strip.width, 14, brief)
        rows, *left_out = stacks(rows, strip.height + 3)
        if height_of(rows) <= strip.height + 3:
            paint_rows(rows, strip.centred(strip.width, height_of(rows) - 3))
        mark, line = line.cut_right(22, 6)
        ui.icon("info", mark.centre, 19, ui.colors.accent)
        if left_out:
            more, line = line.cut_right(26, 10)
            ui.text(f"+{sum(map(len, left_out))}", more, 14, ui.colors.accent, "bold", "right")
        self._paint_line(line, counters[tiles:])

    def _paint_line(self, line: Box, counters: list[Counter]) -> None:
        ui, stars = self._ui, self._model.stars
        for counter in counters:
            words = tr("{thing}: {amount}", thing=counter.label, amount=counter.value)
            if (width := ui.width(words, 14, "bold")) < line.width - 21 * min(5, 1 + len(stars)):
                box, line = line.cut_right(width, 14)
                ui.text(words, box, 14, ui.colors.bad if _is_low(counter) else None, "bold")
        if stars:
            box, line = line.cut_left(19 * (1 + len(stars)) if len(stars) < 5 else 66, 6)
            ui.stars(box, 1 + sum(star.met for star in stars), 1 + len(stars), 18)
            star = next((star for star in reversed(stars) if star.met), stars[0])
            words = f"{star.text} · {star.tally}" if star.tally else star.text
            if ui.width(words, 14) <= line.width:
                ui.text(words, line, 14, ui.colors.muted)

    # Counters

    def _counter_rows(self, counters: list[Counter], width: float, height: float) -> list[Row]:
        """Two to a row, where both their labels fit."""

        def paint(pair: list[Counter], box: Box) -> None:
            self._paint_counters(pair, box.cut_bottom(6)[1])

        pairs: list[list[Counter]] = []
        for counter in counters:
            pair = [*pairs[-1], counter] if pairs else []
            if len(pair) == 2 and all(
                self._ui.width(each.label, 14, "bold") < width / 2 - 22 for each in pair
            ):
                pairs[-1] = pair
            else:
                pairs.append([counter])
        return [Row(height, partial(paint, pair)) for pair in pairs]

    def _paint_counters(self, counters: list[Counter], row: Box) -> None:
        ui = self._ui
        for counter, box in zip(counters, row.cells(len(counters), gap=6), strict=True):
            is_low, inner = _is_low(counter), box.inset(10, box.height / 4 - 9)
            ui.plate(box, mix(ui.raised(), ui.colors.bad, 0.16 * is_low))
            label, value = inner.cut_top(16)
            ui.text(counter.label, label, 14, ui.colors.muted, "bold")
            if counter.left is not None:
                left = ui.eased(("left", counter.label), counter.left, 0.3)
                ui.bar(
                    inner.cut_bottom(3)[0].moved(0, 1), left, ui.colors.bad if is_low else ui.colors.accent
                )
            if is_low:
                mark, value = value.cut_right(18)
                ui.icon("warning", mark.centre, 16, ui.colors.bad)
            size = min(28, value.height - 7)
            ui.text(counter.value, value.moved(0, -1), size, ui.colors.bad if is_low else None, "bold")

    # Goals

    def _goal_rows(self, width: float, size: float, brief: bool = False) -> list[Row]:
        """`brief` leaves out the bars, and the words of goals that have a picture, and lists met goals last."""
        ui, goals = self._ui, self._model.goals
        pictured = [goal for goal in goals if self._pictures.has(ui, goal)]
        rows, across = [], max(1, int(width // _NARROWEST_CHIP))
        if brief:
            # One picture alone would lose its words for nothing.
            pictured = pictured if len(pictured) > 1 else []
            height = 62 if len(pictured) == len(goals) <= across else 38
            parts = (pictured[at : at + across] for at in range(0, len(pictured), across))
            rows = [Row(height, partial(self._paint_chips, part)) for part in parts]
            goals = sorted((goal for goal in goals if goal not in pictured), key=lambda goal: goal.met)
        for goal in goals:
            if goal in pictured:
                rows.append(self._pictured_row(goal, width, size))
            else:
                mark = ("met", ui.colors.good) if goal.met else ("goal", ui.colors.muted)
                rows.append(_line(ui, goal._replace(fraction=None) if brief else goal, width, size, *mark))
        warnings = (Goal(text, False) for text in self._model.warnings)
        return rows + [_line(ui, each, width, size, "warning", ui.colors.muted) for each in warnings]

    def _pictured_row(self, goal: Goal, width: float, size: float) -> Row:
        ui, side = self._ui, 48 if size > 14 else 32
        chip = side + 10 + ui.width("0" * max(2, len(str(goal.left))), side * 0.3 + 10, "bold")
        words = ui.height(goal.text, width - chip - 6, max(14, size - 1), most=3)
        bar = 12 if size > 14 and goal.fraction is not None else 0

        def paint(box: Box) -> None:
            left, rest = box.cut_bottom(5)[1].cut_left(chip, 6)
            self._paint_chip(goal, left.centred(chip, side))
            rest = rest.centred(rest.width, words + bar)
            below = ui.paragraph(goal.text, rest, max(14, size - 1), most=3)
            if bar:
                _paint_bar(ui, goal, below)

        return Row(max(side, words + bar) + 5, paint)

    def _paint_chips(self, goals: list[Goal], row: Box) -> None:
        for goal, box in zip(goals, row.cut_bottom(4)[1].cells(len(goals), gap=2), strict=True):
            self._paint_chip(goal, box.centred(min(box.width, 96), min(box.height, box.width - 32, 48)))

    def _paint_chip(self, goal: Goal, box: Box) -> None:
        """The picture, and how many are left or a tick."""
        ui, count = self._ui, self._pictures.count(goal)
        picture, rest = box.cut_left(box.height, 4)
        self._pictures.paint(ui, goal, picture)
        pop = there_and_back(ui.eased(("done", goal.facts), not count, 0.5))
        if count:
            ui.text(str(count), rest, box.height * 0.3 + 10, face="bold")
        else:
            disc = rest.cut_left(24)[0].centred(24, 24)
            ui.fill(disc.inset(-5 * pop), ui.colors.good, 20)
            ui.icon("check", disc.centre, 16, ink_on(ui.colors.good), 1 + 0.4 * pop)


def _is_low(counter: Counter) -> bool:
    return counter.left is not None and counter.left <= _LOW
