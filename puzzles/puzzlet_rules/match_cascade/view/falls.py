"""Pieces on their way down: along lines of fall, round what is in the way, and through portals.

The physics drops a stand-in for each piece, from as high as its way is long. The piece is then drawn that far
along its way, so everything gathers speed together and bounces into place, whichever way it goes.
"""

import bisect
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

from puzzlet.stage.kit import Falling, Sprite
from puzzlet_rules.match_cascade.effects import Fell
from puzzlet_rules.match_cascade.flow import Flow
from puzzlet_rules.match_cascade.view.sprites import BoardSprites

_GRAVITY, _BOUNCE = 62, 0.2
_SLIDE = 1.9
"""How many cells of straight fall a slide takes as long as."""
_GATHERS_SPEED = 1.6
"""Where pieces slide or pass portals, they fall no faster after this many cells, so that the eye can follow."""
_LONGEST_BOUNCED = 4


class Stop(NamedTuple):
    """A point on a piece's way. `tick` is how far a piece that never waited would have fallen by then, in cells."""

    tick: float
    x: float
    y: float
    grow: float = 1
    alpha: float = 255


def ways_down(stage: Fell, flow: Flow, board: BoardSprites) -> dict[int, list[Stop]]:
    """By the cell where it ends, each piece's way. A piece waits until the one ahead has left a cell."""
    ways: dict[int, list[Stop]] = {}
    free_at: dict[int, float] = {}
    for source, cell, is_fall in stage.legs:
        here = source if source >= 0 else -1 - source
        if source >= 0:
            stops = ways.pop(source, None) or [Stop(0, *board.centre(source))]
        else:
            start = max(0, free_at.get(here, 0) - 1)
            stops = [
                Stop(start, *board.beyond(here, -1), alpha=0),
                Stop(start + 0.65, *board.beyond(here, -0.35)),
            ]
            stops.append(Stop(start + 1, *board.centre(here)))
        while here != cell:
            onward = flow.ahead[here] if is_fall else cell
            step = list(_step(here, onward, flow, board))
            leaves = max(stops[-1].tick, free_at.get(onward, 0) - step[-1].tick)
            stops += [stops[-1]._replace(tick=leaves)] * (leaves > stops[-1].tick)
            stops += [stop._replace(tick=leaves + stop.tick) for stop in step]
            free_at[here], here = leaves + (1 if onward == flow.ahead[here] else _SLIDE), onward
        ways[cell] = stops
    return ways


def _step(cell: int, onward: int, flow: Flow, board: BoardSprites) -> Iterator[Stop]:
    if flow.portals.get(cell) == onward:
        yield Stop(0.7, *board.beyond(cell, 0.5), grow=0.15)
        yield Stop(0.7, *board.beyond(onward, -0.5), grow=0.15)
        yield Stop(1.4, *board.centre(onward))
    elif onward == flow.ahead[cell]:
        yield Stop(math.dist(board.centre(cell), board.centre(onward)) / board.pitch, *board.centre(onward))
    else:
        yield Stop(_SLIDE, *board.centre(onward))


class _StandIn:
    """What the physics moves in place of a sprite. Its `center_y` is the height still to fall."""

    def __init__(self, sprite: Sprite, stops: list[Stop], pitch: float, is_steady: bool) -> None:
        self._sprite, self._stops, self._pitch = sprite, stops, pitch
        self._ticks, self._knee = [stop.tick for stop in stops], _GATHERS_SPEED if is_steady else math.inf
        end = stops[-1].tick
        self._fall = end if end <= self._knee else (end + self._knee) ** 2 / (4 * self._knee)
        self.bounces = not is_steady or end <= _LONGEST_BOUNCED
        self.has_arrived = False
        self.center_y = self._fall * pitch

    @property
    def center_y(self) -> float:
        return self._height

    @center_y.setter
    def center_y(self, height: float) -> None:
        self._height, fallen = height, self._fall - height / self._pitch
        tick = fallen if fallen <= self._knee else 2 * math.sqrt(fallen * self._knee) - self._knee
        at = bisect.bisect_right(self._ticks, tick)
        if height <= 0 or self.has_arrived or at == len(self._stops):
            self._show(*self._stops[-1][1:])
        elif at == 0:
            self._show(*self._stops[0][1:])
        else:
            last, ahead = self._stops[at - 1], self._stops[at]
            share = (tick - last.tick) / (ahead.tick - last.tick)
            self._show(*(old + (new - old) * share for old, new in zip(last[1:], ahead[1:], strict=True)))

    def _show(self, x: float, y: float, grow: float, alpha: float) -> None:
        sprite = self._sprite
        sprite.position, sprite.alpha = (x, y), round(alpha)
        if grow != 1 or sprite.grow != 1:
            sprite.grow = grow

    def arrive(self) -> None:
        self.has_arrived = True
        self.center_y = 0


class Falls:
    """All pieces that are falling."""

    def __init__(self, pitch: float, bounces: bool, landed: Callable[[], None]) -> None:
        self._falling, self._pitch, self._landed = Falling(_GRAVITY * pitch, _BOUNCE * bounces), pitch, landed
        self._stand_ins: list[_StandIn] = []

    @property
    def busy(self) -> bool:
        return bool(self._stand_ins)

    def drop(self, sprite: Sprite, stops: list[Stop], is_steady: bool) -> None:
        """Send a sprite along a way. `is_steady` must be the same for all that fall together."""
        stand_in = _StandIn(sprite, stops, self._pitch, is_steady)

        def touch() -> None:
            self._landed()
            if not stand_in.bounces:
                stand_in.arrive()

        self._stand_ins.append(stand_in)
        self._falling.drop(cast(Sprite, stand_in), 0, landed=touch, then=stand_in.arrive)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._falling.update(seconds)
        if self._stand_ins and all(each.has_arrived for each in self._stand_ins):
            self._falling.clear()
            self._stand_ins.clear()
