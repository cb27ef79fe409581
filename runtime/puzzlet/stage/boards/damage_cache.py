"""Keeping a board's picture from frame to frame, and repainting only the parts that change.

A software renderer pays for every pixel of every sprite, and copies between like buffers almost free.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage import platform
from puzzlet.stage.kit.draw_command import NOTHING, WHOLE, Boxes, DrawCommand, reaching, upside_down
from puzzlet.stage.kit.gpu_memory import ledger
from puzzlet.stage.platform.gpu import Texture

_MOST_PATCHES = 6
_PIXELS_WORTH_A_PATCH = 25_000
"""Each patch draws its layers again, which takes about as long as filling so many pixels."""

Areas = NDArray[np.int64]
"""Rows of left, top, right and bottom, in pixels."""


class DamageCache:
    """Its buffers are upside down. It is made and used with the board's rectangle as the viewport."""

    def __init__(self, size: tuple[int, int], key: Hashable) -> None:
        self.key, self._size, self._whole = key, size, (0, 0, *size)
        self._gpu = gpu = platform.current.gpu
        self._backdrop = ledger.add(gpu.target(size))
        self._top = self._backdrop
        self._coats: dict[int, tuple[Texture, list[DrawCommand]]] = {}
        """The picture with the still commands, and that with the others too. Each has the commands that it adds."""
        self._over: list[DrawCommand] = []
        gpu.copy(None, upside_down(gpu.viewport), self._whole, self._backdrop)

    @classmethod
    def of_viewport(cls, key: Hashable) -> "DamageCache":
        """A picture of what is in the viewport now."""
        left, bottom, right, top = platform.current.gpu.viewport
        return cls((right - left, top - bottom), key)

    def paint(self, commands: list[DrawCommand]) -> None:
        """The still commands that come first are kept apart, to be copied under the rest. Those that follow the
        last `kept` one are left for `show` to draw."""
        still = len(list(takewhile(lambda command: command.still, commands)))
        ends = [index + 1 for index, command in enumerate(commands) if command.kept]
        end = max(ends[-1], still) if ends else len(commands)
        self._top, self._over, damage = self._backdrop, commands[end:], NOTHING
        for index, new in enumerate([commands[:still], commands[still:end]]):
            if new and index not in self._coats:
                self._coats[index], damage = (ledger.add(self._gpu.target(self._size)), []), WHOLE
            if index in self._coats:
                buffer, old = self._coats[index]
                if len(damage := np.concatenate([damage, _damage(old, new)])):
                    self._repaint(buffer, self._top, new, damage)
                self._coats[index], self._top = (buffer, new), buffer

    def _repaint(self, buffer: Texture, beneath: Texture, commands: list[DrawCommand], damage: Boxes) -> None:
        due, (width, height) = self._areas(damage), self._size
        for left, top, right, bottom in patches_over(due[(due[:, 2:] > due[:, :2]).all(axis=1)]):
            patch = left, top, right, bottom
            low = 2 * (left - 2) / width - 1, 1 - 2 * (bottom + 2) / height
            high = 2 * (right + 2) / width - 1, 1 - 2 * (top - 2) / height
            with self._gpu.drawing(buffer, clip=patch):
                self._gpu.copy(beneath, patch, patch)
                for command in commands:
                    if (wanted := reaching(command.covers, (*low, *high))).any():
                        command.paint(wanted, True)

    def show(self) -> None:
        """Put the picture in the viewport."""
        self._gpu.copy(self._top, self._whole, upside_down(self._gpu.viewport))
        for command in self._over:
            command.paint(None, False)

    def _areas(self, boxes: Boxes) -> Areas:
        scaled = (boxes[:, [0, 3, 2, 1]] * (1, -1, 1, -1) + 1) / 2 * (self._size * 2) + (-1, -1, 2, 2)
        # Unlike `clip`, these also do away with NaN.
        return np.asarray(np.fmin(np.fmax(scaled, 0), self._size * 2), np.int64)


def _damage(old: Sequence[DrawCommand], new: Sequence[DrawCommand]) -> Boxes:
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
    for axis in (0, 1) if len(areas) > 1 and sizes(areas)[-1] > _PIXELS_WORTH_A_PATCH else ():
        ordered = areas[np.argsort(areas[:, axis] + areas[:, axis + 2])]
        first, second = sizes(ordered), sizes(ordered[::-1])[::-1]
        saved = first[-1] - first[:-1] - second[1:]
        if saved[cut := int(saved.argmax())] > best[0]:
            best = int(saved[cut]), [ordered[: cut + 1], ordered[cut + 1 :]]
    return best
