"""Strips that are stacked in a column, so that a panel or a dialog can tell what fits."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from puzzlet.stage.kit import Rgba
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Ui
from puzzlet.stage.widgets.ui_painter import LINE


class Row(NamedTuple):
    """One with nothing to paint is a gap."""

    height: float
    paint: Callable[[Box], object] | None = None


def height_of(rows: Iterable[Row]) -> float:
    """Their height together."""
    return sum(row.height for row in rows)


def text_rows(ui: Ui, text: str, width: float, size: float, color: Rgba | None = None) -> list[Row]:
    """A row for each line of wrapped text."""
    lines = ui.lines(text, width, size, most=60)
    return [Row(size * LINE, partial(ui.text, line, size=size, color=color)) for line in lines]


def heading(ui: Ui, text: str) -> Row:
    """A small title for the rows that follow."""
    return Row(34, lambda box: ui.text(text, box.cut_bottom(26)[0], 14, ui.colors.accent, "bold"))


def stacks(rows: Iterable[Row], height: float) -> list[list[Row]]:
    """The rows in as many columns of this height as they need."""
    found: list[list[Row]] = [[]]
    for row in rows:
        if row.paint and found[-1] and height_of(found[-1]) + row.height > height:
            found.append([])
        found[-1].append(row)
    return found


def paint_rows(rows: Iterable[Row], room: Box) -> Box:
    """Paint them from the top down. Returns the rest of the room."""
    for row in rows:
        box, room = room.cut_top(row.height)
        if row.paint:
            row.paint(box)
    return room
