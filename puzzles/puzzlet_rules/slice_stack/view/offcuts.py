"""Offcuts. Each tumbles in the upright plane of the axis along which it was cut."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from puzzlet.stage.kit import Body, Tumbling
from puzzlet_rules.slice_stack.state import Landing, Slab, Tower, along
from puzzlet_rules.slice_stack.view.boxes import Tone, box

LIFETIME = 2.4
_GRAVITY = 5.5
_LEDGES = 40
_MOST_OFFCUTS = 24


@dataclass(eq=False)
class Offcut:
    slab: Slab
    colour: Tone
    axis: int
    side: float
    """1 or -1: the way along its axis that leads off the tower."""
    body: Body
    age: float = 0.0


class Offcuts:
    """Bodies are measured in sizes of the base, so that a tower of any scale looks the same."""

    def __init__(self, unit: float, thickness: float) -> None:
        self._unit, self._thickness = unit, thickness
        self.falling: list[Offcut] = []
        self._planes: list[Tumbling] = []
        self._solid_up_to = -1

    def release(self, landing: Landing, tower: Tower, level: int, colour: Tone) -> None:
        """Let go of what a drop has cut off, level with the slab of this number."""
        slab, axis, side = landing.offcut, landing.axis, math.copysign(1, landing.offset)
        assert slab
        if not self.falling:
            self._planes, self._solid_up_to = [Tumbling(_GRAVITY), Tumbling(_GRAVITY)], -1
        for floor in islice(tower.downward(), min(_LEDGES, tower.height - self._solid_up_to)):
            self._add_ledge(floor)
        self._solid_up_to = tower.height
        size = max(slab.size[axis] / self._unit, 0.004), max(self._thickness / self._unit, 0.004)
        centre = slab.centre[axis] / self._unit, (level - 0.5) * self._thickness / self._unit
        body = self._planes[axis].throw(centre, size, (side * 0.4, 0.15), -side / math.sqrt(size[0] + 0.2))
        self.falling.append(Offcut(slab, colour, axis, side, body))
        self._remove(self.falling[:-_MOST_OFFCUTS])

    def _add_ledge(self, floor: Tower) -> None:
        top = floor.height * self._thickness / self._unit
        bottom = top - self._thickness / self._unit if floor.height else -100
        for plane, centre, size in zip(self._planes, *floor.top, strict=True):
            plane.solid(((centre - size / 2) / self._unit, bottom, (centre + size / 2) / self._unit, top))

    def _remove(self, offcuts: list[Offcut]) -> None:
        for offcut in offcuts:
            self._planes[offcut.axis].remove(offcut.body)
            self.falling.remove(offcut)

    def update(self, seconds: float) -> None:
        for offcut in self.falling:
            offcut.age += seconds
            # A steady breeze, so that none stays on a ledge, where it would pass for a part of the tower.
            across, up = offcut.body.velocity
            if math.hypot(across, up) < 0.6:
                offcut.body.velocity = across + offcut.side * _GRAVITY * 0.6 * seconds, up
        self._remove([offcut for offcut in self.falling if offcut.age >= LIFETIME])
        for plane in self._planes if self.falling else ():
            plane.update(seconds)

    def drawn_at(self) -> list[float]:
        """For each, a height. It is drawn over the slabs whose middles are lower, and under the others."""
        heights = []
        for offcut in self.falling:
            sin, cos = abs(math.sin(offcut.body.angle)), abs(math.cos(offcut.body.angle))
            reach = (offcut.slab.size[offcut.axis] * sin + self._thickness * (cos + 0.8)) / 2
            # On the near side it covers the slabs that it is level with. On the far side they cover it.
            height = offcut.body.position[1] * self._unit
            heights.append(max(height + reach, 0) if offcut.side > 0 else height - reach)
        return heights

    def boxes(self) -> Iterator[tuple[float, ...]]:
        for offcut in self.falling:
            across, height = (each * self._unit for each in offcut.body.position)
            x, z = along(offcut.slab.centre, offcut.axis, across)
            left = min(1.0, (LIFETIME - offcut.age) / 0.4)
            size = offcut.slab.size[0] * left, self._thickness * left, offcut.slab.size[1] * left
            yield box((x, height, z), size, offcut.colour, spin=along((0, 0), offcut.axis, offcut.body.angle))
