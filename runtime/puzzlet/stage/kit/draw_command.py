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
    paint_upside_down: Callable[[NDArray[np.bool_]], object]
    """It is told which of `covers` are wanted, and may leave out the rest."""
    still: bool = False
    """Whether it changes seldom, or else lies under everything and is dear to draw."""
    kept: bool = False
    """Whether the picture so far is worth keeping, since much moves over it."""


def upside_down(bounds: tuple[Side, Side, Side, Side]) -> tuple[Side, Side, Side, Side]:
    """The same sides, with the top and the bottom exchanged."""
    return bounds[0], bounds[3], bounds[2], bounds[1]
