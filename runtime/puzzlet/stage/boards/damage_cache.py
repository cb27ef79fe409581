"""Keeping a board's picture from frame to frame, and repainting only the parts that change.

A software renderer pays for every pixel of every sprite, and copies between like buffers almost free.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise, takewhile

import numpy as np
from arcade.gl import Framebuffer
from numpy.typing import NDArray

from puzzlet.stage.kit.draw_command import NOTHING, WHOLE, Boxes, Stroke, copy, viewport, window_like

_MOST_PATCHES = 6
_PIXELS_WORTH_A_PATCH = 25_000
"""Each patch draws its layers again, which takes about as long as filling so many pixels."""

Areas = NDArray[np.int64]
"""Rows of left, top, right and bottom, in pixels."""


class Easel:
    """Its buffers are upside down. It is made and used with the board's rectangle as the viewport."""

    def __init__(self, size: tuple[int, int], key: Hashable) -> None:
        self.key, self._size, self._whole = key, size, (0, 0, *size)
        self._backdrop = window_like(size)
        self._coats: list[tuple[Framebuffer, list[Stroke]]] = []
        """Pictures of more and more of the strokes, each with those that it adds to the one before."""
        source, area = self._backdrop.ctx.active_framebuffer, viewport(upside_down=True)
        with self._backdrop.activate():
            copy(source, area, self._whole)

    def paint(self, strokes: list[Stroke]) -> None:
        """The still strokes that come first are kept apart, to be copied under the rest. So is all that lies
        up to the last stroke that is `kept`."""
        still = len(list(takewhile(lambda stroke: stroke.still, strokes)))
        kept = [index + 1 for index, stroke in enumerate(strokes) if stroke.kept and index >= still][-1:]
        groups = [strokes[start:end] for start, end in pairwise([0, still, *kept, len(strokes)])]
        beneath, damage = self._backdrop, NOTHING
        if len(groups) != len(self._coats):
            self._coats, damage = [(window_like(self._size), []) for _ in groups], WHOLE
        for index, ((buffer, old), new) in enumerate(zip(self._coats, groups, strict=True)):
            damage = np.concatenate([damage, _damage(old, new)])
            if len(damage):
                self._repaint(buffer, beneath, new, self._areas(damage))
            self._coats[index], beneath = (buffer, new), buffer

    def _repaint(self, buffer: Framebuffer, beneath: Framebuffer, strokes: list[Stroke], due: Areas) -> None:
        covered = [self._areas(stroke.covers) for stroke in strokes]
        with buffer.activate():
            for left, top, right, bottom in patches_over(due):
                buffer.scissor = left, top, right - left, bottom - top
                copy(beneath, (left, top, right, bottom))
                for stroke, areas in zip(strokes, covered, strict=True):
                    if ((areas[:, :2] < (right, bottom)) & (areas[:, 2:] > (left, top))).all(axis=1).any():
                        stroke.paint_upside_down()
            buffer.scissor = None

    def show(self) -> None:
        copy(self._coats[-1][0], self._whole, viewport(upside_down=True))

    def _areas(self, boxes: Boxes) -> Areas:
        scaled = (boxes[:, [0, 3, 2, 1]] * (1, -1, 1, -1) + 1) / 2 * (self._size * 2) + (-1, -1, 2, 2)
        # Unlike `clip`, these also do away with NaN.
        areas = np.fmin(np.fmax(scaled, 0), self._size * 2).astype(np.int64)
        return areas[(areas[:, 2:] > areas[:, :2]).all(axis=1)]


def _damage(old: Sequence[Stroke], new: Sequence[Stroke]) -> Boxes:
    before, after = [id(each.owner) for each in old], [id(each.owner) for each in new]
    if [each for each in before if each in after] != [each for each in after if each in before]:
        return WHOLE
    gone = [each.covers for each in old if id(each.owner) not in after]
    return np.concatenate(
        [NOTHING, *gone, *(each.changed if id(each.owner) in before else each.covers for each in new)]
    )


def patches_over(areas: Areas) -> Iterator[list[int]]:
    """A few rectangles that hold all these between them."""
    groups = [(areas, *_best_split(areas))] if len(areas) else []
    while groups and len(groups) < _MOST_PATCHES:
        groups.sort(key=lambda group: group[1])
        if groups[-1][1] < _PIXELS_WORTH_A_PATCH:
            break
        groups += [(half, *_best_split(half)) for half in groups.pop()[2]]
    for group, _, _ in groups:
        yield [*group[:, :2].min(axis=0).tolist(), *group[:, 2:].max(axis=0).tolist()]


def _best_split(areas: Areas) -> tuple[int, list[Areas]]:
    """The most pixels that two rectangles save over one, and the areas that each would hold."""

    def sizes(running: Areas) -> Areas:
        spans = np.maximum.accumulate(running[:, 2:]) - np.minimum.accumulate(running[:, :2])
        return np.asarray(spans.prod(axis=1))

    best: tuple[int, list[Areas]] = 0, []
    for axis in (0, 1) if len(areas) > 1 else ():
        ordered = areas[np.argsort(areas[:, axis] + areas[:, axis + 2])]
        first, second = sizes(ordered), sizes(ordered[::-1])[::-1]
        saved = first[-1] - first[:-1] - second[1:]
        if saved[cut := int(saved.argmax())] > best[0]:
            best = int(saved[cut]), [ordered[: cut + 1], ordered[cut + 1 :]]
    return best
