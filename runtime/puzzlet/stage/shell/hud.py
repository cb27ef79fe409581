"""The panel beside the board: what to do, what is left, and what earns a star."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from puzzlet.stage.kit import Rgba, mix, there_and_back
from puzzlet.stage.shell.goal_text import spoken
from puzzlet.stage.shell.hud_model import Counter, Goal, HudModel
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Action, Target, Ui
from puzzlet.stage.widgets.ui_painter import LINE

_LOW = 0.25


class GoalLine(NamedTuple):
    goal: Goal
    icon: str
    color: Rgba


def corner_button(ui: Ui, box: Box, icon: str, action: Action) -> None:
    ui.plate(box, ui.raised(1 + 1.6 * ui.target(Target(icon, box, action, takes_focus=False))))
    ui.icon(icon, box.centre, 18, ui.colors.text)


def waiting(ui: Ui, area: Box, words: str) -> None:
    card = area.centred(190, 96)
    ui.card(card)
    dots, caption = card.inset(16).cut_top(34)
    for index, dot in enumerate(dots.centred(58, 12).cells(3, gap=11)):
        lift = 0 if ui.look.reduced_motion else max(0, math.sin(ui.now * 6 - index)) * 7
        ui.fill(dot.moved(0, -lift), ui.colors.accent, 6)
    ui.text(words, caption, 17, face="bold", align="centre")


def star_lines(ui: Ui, stars: Sequence[Goal]) -> list[GoalLine]:
    return [
        GoalLine(each, *(("star", ui.colors.star) if each.met else ("no-star", ui.colors.muted)))
        for each in stars
    ]


def paint(ui: Ui, room: Box, description: str, model: HudModel, best: float | None) -> None:
    """The more there is to tell, the smaller it is told. What still does not fit is counted."""
    counters = model.counters + ([Counter(tr("Best"), spoken(best))] if best is not None else [])
    goals = [
        GoalLine(each, *(("met", ui.colors.good) if each.met else ("goal", ui.colors.muted)))
        for each in model.goals
    ]
    goals += [GoalLine(Goal(text, False), "warning", ui.colors.muted) for text in model.warnings]
    sections = [(tr("Goals") if len(model.goals) > 1 else tr("Goal"), goals)]
    sections += [(tr("More stars"), star_lines(ui, model.stars))]
    sections = [section for section in sections if section[1]]
    for size, most in (16, 12), (15, 12), (14, 12), (13, 12), (12, 12), (12, 4):
        columns, tile = (2 if size > 13 or len(counters) < 5 else 3), size * 5 - 14
        rows = min(5, math.ceil(len(counters) / columns))
        needed = ui.height(description, room.width, size - 0.5, most=most) + size + rows * (tile + 6)
        needed += sum(
            size * 2.5 + sum(line_height(ui, each, room.width, size) for each in lines)
            for _, lines in sections
        )
        if needed <= room.height:
            break
    room = ui.paragraph(description, room, size - 0.5, ui.colors.muted, most=most).cut_top(size)[1]
    for start in range(0, rows * columns, columns):
        row, room = room.cut_top(tile, 6)
        shown = counters[start : start + columns]
        for counter, cell in zip(shown, row.cells(len(shown), gap=6), strict=True):
            _paint_counter(ui, cell, counter, size)
    for title, lines in sections:
        if room.height < size * 4:
            break
        row, room = room.cut_top(size * 0.8)[1].cut_top(size * 1.7)
        ui.text(title, row, 13, ui.colors.accent, "bold")
        room = paint_lines(ui, room, lines, size)


def _paint_counter(ui: Ui, box: Box, counter: Counter, size: float) -> None:
    is_low = counter.left is not None and counter.left <= _LOW
    ui.plate(box, mix(ui.raised(), ui.colors.bad, 0.16 * is_low))
    inner = box.inset(12 if size > 13 else 8, size / 2)
    label, value = inner.cut_top(size)
    ui.text(counter.label, label, size - 3 if size > 13 else 11, ui.colors.muted, "bold")
    if counter.left is not None:
        left = ui.eased(("left", counter.label), counter.left, 0.3)
        ui.bar(inner.cut_bottom(3)[0].moved(0, 2), left, ui.colors.bad if is_low else ui.colors.accent)
    if is_low:
        mark, value = value.cut_right(size + 2)
        ui.icon("warning", mark.centre, size, ui.colors.bad)
    ui.text(counter.value, value.moved(0, -1), size * 2.5 - 14, ui.colors.bad if is_low else None, "bold")


def _text_width(ui: Ui, goal: Goal, width: float, size: float) -> float:
    has_own_place = goal.tally and goal.fraction is None
    return width - size - 14 - (min(80, ui.width(goal.tally, size - 2, "bold")) + 8 if has_own_place else 0)


def line_height(ui: Ui, line: GoalLine, width: float, size: float) -> float:
    words = ui.height(line.goal.text, _text_width(ui, line.goal, width, size), size, most=4)
    return words + (size + 1) * (line.goal.fraction is not None) + size * 0.4


def paint_lines(ui: Ui, room: Box, lines: Sequence[GoalLine], size: float) -> Box:
    """Returns the rest of the room."""
    for index, line in enumerate(lines):
        height, goal = line_height(ui, line, room.width, size), line.goal
        if height + 18 * (index < len(lines) - 1) > room.height + 1:
            row, room = room.cut_top(18)
            ui.text(tr("and {count} more", count=len(lines) - index), row, 12, ui.colors.muted)
            return room._replace(height=0)
        box, room = room.cut_top(height)
        pop = there_and_back(ui.eased(("met", line.icon in ("star", "no-star"), goal.text), goal.met, 0.5))
        ui.icon(
            line.icon, (box.x + size / 2 + 2, box.y + size * LINE / 2), size + 3, line.color, 1 + 0.4 * pop
        )
        box = box.cut_left(size + 14)[1]
        words = box._replace(width=_text_width(ui, goal, room.width, size))
        below = ui.paragraph(goal.text, words, size, most=4)
        if goal.fraction is None:
            tally = box.cut_top(size * LINE)[0].cut_left(words.width + 4)[1]
        else:
            room_for_tally = min(130, max(44, ui.width(goal.tally, size - 2, "bold")))
            tally, track = below.cut_top(size + 1)[0].cut_right(room_for_tally, 8)
            done = ui.eased(("goal", goal.text), goal.fraction, 0.35)
            ui.bar(track.centred(track.width, 6), done, ui.colors.good if goal.met else ui.colors.accent)
        ui.text(goal.tally, tally, size - 2, ui.colors.muted, "bold", "right")
    return room
