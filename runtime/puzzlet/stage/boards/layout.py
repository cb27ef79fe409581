"""Sharing a rectangle among several boards."""

import math
from collections.abc import Sequence

from puzzlet.stage.kit import Rect

_GAP = 14
_SMALLEST_SIDE = 170


def arrange(aspects: Sequence[float], rect: Rect, focus: int) -> list[Rect]:
    """A rectangle for each board, in reading order. If all would be too small to play, the one that has the
    focus gets most of the room, and the others wait beside it."""
    panels = _in_rows(aspects, rect)
    if len(panels) < 3 or min(min(each.size) for each in panels) >= _SMALLEST_SIDE:
        return panels
    main = Rect(rect.left, rect.bottom, rect.width * 0.64, rect.height)
    beside = Rect.between(min(main.right + _GAP, rect.right), rect.bottom, rect.right, rect.top)
    others = _in_rows([1.0] * (len(aspects) - 1), beside)
    return [*others[:focus], main, *others[focus:]]


def _in_rows(aspects: Sequence[float], rect: Rect) -> list[Rect]:
    shapes = [min(max(aspect, 0.6), 2.2) for aspect in aspects]

    def smallest_board(panels: list[Rect]) -> float:
        return min(
            min(each.width / shape, each.height) ** 2 * shape
            for each, shape in zip(panels, shapes, strict=True)
        )

    counts = range(1, min(len(shapes), 64) + 1)
    return max((_split(shapes, rect, rows) for rows in counts), key=smallest_board, default=[])


def _split(shapes: list[float], rect: Rect, rows: int) -> list[Rect]:
    gap = min(_GAP, min(rect.size) / (6 + 2 * len(shapes)))
    height, panels = (rect.height + gap) / rows, []
    for row in range(rows):
        members = shapes[math.ceil(row * len(shapes) / rows) : math.ceil((row + 1) * len(shapes) / rows)]
        left, total = rect.left, sum(members)
        for shape in members:
            width = (rect.width + gap) * shape / total
            panels.append(Rect(left, rect.top + gap - (row + 1) * height, width - gap, height - gap))
            left += width
    return panels
