"""The frame of the play screen: where things go, for a wide window, a low one and an upright one."""

import math
from typing import NamedTuple

from puzzlet.stage.kit import faded
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Action, Target, Ui
from puzzlet.stage.widgets.ui_painter import Align


class PlayLayout(NamedTuple):
    """Nothing else lies over `board`."""

    panel: Box
    head: Box
    body: Box
    """For the goals and the counters."""
    tools: Box
    board: Box
    speech: Box
    notices: Box


def play_layout(ui: Ui, speaks: bool) -> PlayLayout:
    """`speaks` says that the level needs room for what it says."""
    if ui.tall:
        panel, rest = ui.area.cut_top(168)
        column = min(ui.area.width - 20, 620)
        head, body = panel.centred(column, panel.height - 12).cut_top(46, 6)
        foot, board = rest.cut_bottom(146)
        tools, speech = foot.centred(column, 132).cut_bottom(54, 6)
        return PlayLayout(panel, head, body, tools, board.inset(2).moved(0, 4), speech, speech)
    panel, board = ui.area.cut_left(264 if ui.short or ui.area.width < 800 else 300)
    head, body = (panel.inset(10, 8) if ui.short else panel.inset(20, 18)).cut_top(46, 6)
    tools, body = body.cut_bottom(54 if ui.short else 58, 6 if ui.short else 12)
    board, speech = board.inset(4 if ui.short else 10), body.cut_bottom(132)[0]
    if speaks and not ui.short:
        speech, board = board.cut_bottom(68, 8)
        speech = speech.centred(min(speech.width, 760), speech.height)
    return PlayLayout(panel, head, body, tools, board, speech, body)


def paint_frame(
    ui: Ui, layout: PlayLayout, places: list[str], title: str, up: Action | None, pause: Action
) -> Box:
    """The panel's edge, its corner buttons and the level's title. Returns what is left of its body.

    `places` are ways to say where in the game this is, of which the first that fits is shown.
    """
    edge = (layout.panel.cut_bottom if ui.tall else layout.panel.cut_right)(1)[0]
    ui.fill(edge, faded(ui.colors.outline, 1 if ui.look.theme.outlines else 0.5))
    head = layout.head
    for icon, action in ("pause", pause), ("left", up):
        if action:
            corner, head = (head.cut_left if icon == "left" else head.cut_right)(46, 8)
            ui.plate(corner, ui.raised(1 + 1.6 * ui.target(Target(icon, corner, action, takes_focus=False))))
            ui.icon(icon, corner.centre, 20, ui.colors.text)
    where = next((each for each in places if ui.width(each, 14, "bold") <= head.width), places[-1])
    if not (ui.tall or ui.short):
        ui.text(where, head, 15, ui.colors.muted, "bold")
        size = 28 if len(title) < 30 else 21
        return ui.paragraph(title, layout.body, size, face="title", most=2).cut_top(2)[1]
    align: Align = "centre" if up else "left"
    if ui.width(title, 15, "title") > head.width:
        ui.paragraph(title, head.centred(head.width, 41), 15, None, "title", align, most=2)
    else:
        above, below = head.inset(0, 1).cut_top(19)
        ui.text(where, above, 14, ui.colors.muted, "bold", align)
        ui.text(title, below, 20, None, "title", align)
    return layout.body


def paint_waiting(ui: Ui, area: Box, words: str) -> None:
    """A card with three dots that bob."""
    card = area.centred(190, 96)
    ui.card(card)
    dots, caption = card.inset(16).cut_top(34)
    for index, dot in enumerate(dots.centred(58, 12).cells(3, gap=11)):
        lift = 0 if ui.look.reduced_motion else max(0, math.sin(ui.now * 6 - index)) * 7
        ui.fill(dot.moved(0, -lift), ui.colors.accent, 6)
    ui.text(words, caption, 17, face="bold", align="centre")
