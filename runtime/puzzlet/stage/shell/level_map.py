"""A chapter in `sequence`, as a path that winds from level to level."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from puzzlet.stage.kit import faded, ink_on, mix, overshoot, shade
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.screen import Navigator
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Target, Ui

_LEAST_PITCH, _TITLED_PITCH, _MOST_PITCH = 84, 150, 190

Point = tuple[float, float]


def capacity(area: Box) -> int:
    """How many levels one page of the map can hold."""
    return max(2, int(area.width // _LEAST_PITCH)) * max(1, int(area.height // _LEAST_PITCH))


def _places(area: Box, count: int) -> tuple[list[Point], float]:
    """Where each level lies, in rows that turn back on each other from the bottom up; and their pitch."""

    def pitch(columns: int) -> float:
        return min(_MOST_PITCH, area.width / columns, area.height / math.ceil(count / columns))

    columns = max(range(min(count, 8), 0, -1) if count <= 8 else range(count, 1, -1), key=pitch)
    rows, places = math.ceil(count / columns), []
    across, down = min(area.width / columns, 300), min(area.height / rows, 200)
    sway = min(26, (down - _LEAST_PITCH) * 0.2 + 3)
    lift = 24 if pitch(columns) >= _TITLED_PITCH else 8
    for index in range(count):
        row, step = divmod(index, columns)
        column = columns - 1 - step if row % 2 else step
        x = area.centre[0] + (column - (columns - 1) / 2) * across
        y = area.centre[1] - (row - (rows - 1) / 2) * down - lift + sway * math.sin(column * 1.9 + 0.6)
        places.append((x + (columns == 1) * area.width * (0.16 if row % 2 else -0.16), y))
    return places, pitch(columns)


def _curve(places: Sequence[Point], index: int, along: float) -> Point:
    """A point between two levels, on a Catmull-Rom curve through them all."""
    near = [places[max(0, min(len(places) - 1, index + offset))] for offset in range(-1, 3)]
    x, y = (
        b + along * (c - a + along * (2 * a - 5 * b + 4 * c - d + along * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*near, strict=True)
    )
    return x, y


def paint_map(ui: Ui, shell: Navigator, entries: Sequence[LevelEntry], area: Box, opened: float) -> None:
    """The path is lit as far as the player has come."""
    places, pitch = _places(area, len(entries))
    size, is_open = min(84, max(52, pitch * 0.52)), [shell.unlocks.is_open(entry) for entry in entries]
    curves = [[_curve(places, index, step / 6) for step in range(7)] for index in range(len(places) - 1)]
    for curve in curves:
        for here, there in pairwise(curve):
            middle = Box((here[0] + there[0]) / 2, (here[1] + there[1]) / 2, 0, 0)
            angle, road = math.atan2(there[1] - here[1], there[0] - here[0]), size * 0.32
            ui.fill(middle.centred(math.dist(here, there) + road, road), ui.colors.panel, road, angle=angle)
    for index, (here, there) in enumerate(pairwise(places)):
        ui.opacity, dots = ui.progress(opened + 0.02 * index, 0.25), int(math.dist(here, there) / 16)
        for dot in (Box(*_curve(places, index, step / dots), 0, 0) for step in range(1, dots)):
            ui.fill(dot.inset(-3.5), ui.colors.star if is_open[index + 1] else ui.raised(4), 4)
    for index, (entry, place) in enumerate(zip(entries, places, strict=True)):
        ui.opacity = shown = ui.progress(opened + 0.02 * index, 0.3)
        disc = Box(*place, 0, 0).inset(-size / 2 * (0.86 + 0.14 * overshoot(shown)))
        _paint_level(ui, shell, entry, disc, is_open[index], size)
        # A title that is still locked is left for the player to find out.
        width = ui.width(title := tr(entry.title), 15, "bold") + 22
        if pitch >= _TITLED_PITCH and is_open[index] and width < pitch:
            plate = Box(*place, 0, 0).centred(width, 28).moved(0, size / 2 + 33)
            ui.plate(plate, ui.colors.panel, 14)
            ui.text(title, plate, 15, face="bold", align="centre")
    ui.opacity = 1


def _paint_level(ui: Ui, shell: Navigator, entry: LevelEntry, disc: Box, is_open: bool, size: float) -> None:
    colors, stars = ui.colors, shell.unlocks.stars_of(entry)
    lit = ui.target(Target(f"level {entry.number}", disc, partial(shell.play, entry)), size) if is_open else 0
    is_next = is_open and not stars
    color = colors.star if is_next else colors.accent if is_open else ui.raised(1.6)
    disc = disc.inset(-3 * lit - 3 * is_next)
    if is_next:
        ui.fill(disc.inset(-9), faded(color, 0.55), size, blur=26)
    ui.fill(disc.moved(0, 5).inset(-2), colors.shadow, size, blur=8)
    ui.fill(disc.moved(0, 4), shade(color, -0.35), size)
    ui.plate(disc, shade(color, 0.16 * lit), size)
    ui.border(disc.inset(3), faded(shade(color, 0.6), 0.5 if is_open else 0.12), size, 2)
    ink = ink_on(color) if is_open else colors.muted
    ui.text(str(entry.number), disc.inset(6), round(size * 0.42), ink, "title", "centre")
    badge = Box(disc.right - 20, disc.y - 2, 22, 22)
    if not is_open or shell.progress.game_files(entry.id):
        ui.plate(badge, mix(colors.panel, colors.background, 0.5), 11)
        ui.icon("pause" if is_open else "lock", badge.centre, 14, colors.text if is_open else colors.muted)
    if stars:
        star = round(size * 0.16) + 8
        row = disc.cut_bottom(0)[0].centred((star + 1) * min(entry.most_stars, 5), star).moved(0, 4)
        ui.plate(row.inset(-6, -2), colors.panel, star)
        ui.stars(row, stars, entry.most_stars, star)
