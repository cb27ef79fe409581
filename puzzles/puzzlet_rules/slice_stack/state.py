"""The tower and the slab that slides over it, as immutable values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

EPSILON = 1e-9
"""Lengths that differ by no more than this are equal."""

Pair = tuple[float, float]
"""A value along x, and one along z. An axis is an index into it."""


def along(pair: Pair, axis: int, value: float) -> Pair:
    """A pair with its value along one axis replaced."""
    return (pair[0], value) if axis else (value, pair[1])


class Slab(NamedTuple):
    centre: Pair
    size: Pair

    def shifted(self, axis: int, by: float) -> "Slab":
        """The slab moved along an axis."""
        return Slab(along(self.centre, axis, self.centre[axis] + by), self.size)

    def resized(self, axis: int, size: float) -> "Slab":
        """The slab with another size along an axis, about the same centre."""
        return Slab(self.centre, along(self.size, axis, size))


@dataclass(frozen=True, slots=True)
class Tower:
    """A linked list, so that a drop costs the same at any height. `digest` stands for all that is below the
    top, so that comparing and hashing never walk down it."""

    top: Slab
    height: int = 0
    digest: int = 0
    below: "Tower | None" = field(default=None, compare=False, repr=False)

    def plus(self, slab: Slab) -> "Tower":
        """The tower with a slab on top."""
        return Tower(slab, self.height + 1, hash(self), self)

    def downward(self) -> Iterator["Tower"]:
        """This tower and each lower one, down to the bare base."""
        tower: Tower | None = self
        while tower:
            yield tower
            tower = tower.below

    def __reduce__(self) -> tuple[Any, ...]:
        return _piled, ([tower.top for tower in self.downward()][::-1],)


def _piled(slabs: Iterable[Slab]) -> Tower:
    base, *rest = slabs
    tower = Tower(base)
    for slab in rest:
        tower = tower.plus(slab)
    return tower


class State(NamedTuple):
    tower: Tower
    speed: float = 0.0
    elapsed: int = 0
    """Milliseconds since the sliding slab appeared."""
    combo: int = 0
    best_combo: int = 0
    perfects: int = 0
    missed: bool = False


class Landing(NamedTuple):
    """What a drop did, for the view."""

    axis: int
    offset: float
    perfect: bool
    offcut: Slab | None
    """What falls: the overhang, or after a miss the whole slab."""
