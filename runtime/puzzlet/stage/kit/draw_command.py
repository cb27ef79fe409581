"""Drawing that is noted down instead of done, so that a board can repaint only what has changed."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Boxes = NDArray[np.float32]
"""Rows of left, bottom, right and top, from -1 to 1 across the board's rectangle."""
WHOLE: Boxes = np.array([(-1, -1, 1, 1)], np.float32)
NOTHING: Boxes = WHOLE[:0]
Side = TypeVar("Side", int, float)


class DrawCommand(NamedTuple):
    """One layer's or surface's drawing, to be done later."""

    owner: object
    covers: Boxes
    changed: Boxes
    """Where it differs from its owner's last command."""
    paint: Callable[[NDArray[np.bool_] | None, bool], object]
    """It is told which of `covers` are wanted, if not all, and whether to draw upside down."""
    still: bool = False
    """Whether it changes seldom, or else lies under everything and is slow to draw."""
    kept: bool = False
    """Whether the kept picture ends with it, since all that lies over it keeps moving."""


def reaching(boxes: Boxes, area: tuple[float, float, float, float]) -> NDArray[np.bool_]:
    """Which of the boxes overlap an area."""
    left, bottom, right, top = boxes.T
    return np.asarray((right > area[0]) & (top > area[1]) & (left < area[2]) & (bottom < area[3]))


def upside_down(bounds: tuple[Side, Side, Side, Side]) -> tuple[Side, Side, Side, Side]:
    """The same sides, with the top and the bottom exchanged."""
    return bounds[0], bounds[3], bounds[2], bounds[1]
