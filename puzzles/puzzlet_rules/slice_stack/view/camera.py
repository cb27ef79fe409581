"""An orthographic camera that looks down on the tower's near corner. Slabs come in from the back."""

import math
from typing import NamedTuple

import numpy as np

from puzzlet_rules.slice_stack.state import Pair

Spot = tuple[float, float, float]
"""x, y (upward) and z."""

_TILT = math.radians(30)
_HALF = math.sqrt(0.5)
RIGHT = (_HALF, 0.0, -_HALF)
UP = (-_HALF * math.sin(_TILT), math.cos(_TILT), -_HALF * math.sin(_TILT))
TOWARD = (_HALF * math.cos(_TILT), math.sin(_TILT), _HALF * math.cos(_TILT))


def flat(spot: Spot) -> Pair:
    """How far right and up a spot appears, in world units."""
    return float(np.dot(spot, RIGHT)), float(np.dot(spot, UP))


class Shot(NamedTuple):
    """What must be in sight: a rectangle of `flat` coordinates, by its centre and its size."""

    x: float
    y: float
    width: float
    height: float

    def scale(self, width: float, height: float) -> float:
        """Pixels to a unit, in a picture of this size."""
        return min(width / self.width, height / self.height)

    def toward(self, other: "Shot", share: float) -> "Shot":
        if share == 1:
            return other
        return Shot(*(own + (theirs - own) * share for own, theirs in zip(self, other, strict=True)))

    def is_near(self, other: "Shot", within: float = 0.0003) -> bool:
        return max(abs(own - theirs) for own, theirs in zip(self, other, strict=True)) < other.height * within


def following(top: Spot, base: Pair, travel: float, thickness: float) -> Shot:
    """The top of the tower and the whole way of any slab, with room for some of the tower below."""
    x, y = flat(top)
    reach = (travel + sum(base) / 2) * _HALF
    return Shot(x, y - reach * 0.02, 2.12 * reach, 1.52 * reach + 2 * thickness)


def overview(top: Spot, base: Pair, near: Shot) -> Shot:
    """All of the tower, and no closer than the camera has been."""
    x, y = flat(top)
    height = (y + sum(base) * _HALF * 0.5) * 1.4
    return Shot(x / 2, y / 2 - height * 0.05, near.width * 1.15, max(height, near.height * 1.15))
