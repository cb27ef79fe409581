"""Sharing a rectangle among several boards."""

import math
from collections.abc import Sequence

from puzzlet.stage.kit import Point, Rect

FINGER = 44
"""The least width, in points, of what a finger presses."""
_GAP = 14
_SMALLEST_SIDE = 170


def arrange(aspects: Sequence[float], rect: Rect, focus: int, least: Point = (0, 0)) -> list[Rect]:
    """A rectangle for each board, in reading order. If the one that has the focus would get less than the size
    `least`, or many would be too small to play, it gets most of the room, and the others wait beside it."""
    panels = _in_rows(aspects, rect)
    is_short = len(panels) > 1 and (panels[focus].width < least[0] or panels[focus].height < least[1])
    if not is_short and (len(panels) < 3 or min(min(each.size) for each in panels) >= _SMALLEST_SIDE):
        return panels
    share, is_last = 0.8 if is_short else 0.64, focus == len(panels) - 1
    first, second = _cut(rect, 1 - share if is_last else share)
    main, beside = (second, first) if is_last else (first, second)
    others = _in_rows([1.0] * (len(aspects) - 1), beside)
    return [*others[:focus], main, *others[focus:]]


def _cut(rect: Rect, share: float) -> tuple[Rect, Rect]:
    """Across its longer side, in reading order, with a gap that the smaller part gives up."""
    gap = min(_GAP / max(rect.size), 0.1)
    end, start = (share, share + gap) if share > 0.5 else (share - gap, share)
    if rect.height > rect.width:
        return rect.part(0, 0, 1, end), rect.part(0, start, 1, 1 - start)
    return rect.part(0, 0, end, 1), rect.part(start, 0, 1 - start, 1)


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
