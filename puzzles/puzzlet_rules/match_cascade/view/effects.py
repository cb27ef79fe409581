"""How pieces leave the board, and what specials look like as they go off."""

import math

from puzzlet.stage.kit import (
    WHITE,
    Picture,
    Point,
    Rgba,
    Sprite,
    View,
    ease_in,
    ease_in_out,
    ease_out,
    linear,
    overshoot,
    shade,
    wobble,
)
from puzzlet_rules.match_cascade.effects import Blast
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import State
from puzzlet_rules.match_cascade.view.sprites import BoardSprites

POP_SECONDS = 0.24
FLIGHT_SECONDS = 0.5
_MOST_LIGHTS = 36
_LIT_AREA = 90_000
"""In square points. Past this, pieces go without a flash, which a software renderer pays for by the pixel."""


class Flourishes:
    def __init__(self, view: View[MatchCascade, State], board: BoardSprites) -> None:
        self._view, self._board, self._tweens = view, board, view.tweens

    @property
    def _has_light(self) -> bool:
        return not self._view.look.reduced_motion and len(self._board.above) < _MOST_LIGHTS

    def pop(self, sprite: Sprite, colour: Rgba, into: Point | None = None) -> None:
        """Swell and vanish or, with `into`, slide to where a special is being made."""
        if into:
            self._tweens.to(sprite, POP_SECONDS, ease=ease_in, position=into, grow=0.6, then=sprite.kill)
        elif self._view.look.reduced_motion:
            self._tweens.to(sprite, POP_SECONDS, alpha=0, then=sprite.kill)
        else:
            self._tweens.to(sprite, 0.08, grow=1.18)
            self._tweens.to(sprite, POP_SECONDS - 0.08, delay=0.08, ease=ease_in, grow=0, then=sprite.kill)
            if len(self._board.above) * (self._board.pitch * self._view.camera.scale) ** 2 < _LIT_AREA:
                self.flash(sprite.position, colour)
            self._view.particles.burst(
                sprite.position, shade(colour, 0.25), 4, size=0.26, speed=3.4, shape="spark"
            )

    def flash(self, at: Point, colour: Rgba, grow: float = 1.0) -> None:
        if self._has_light:
            glow = self._board.above.add(
                self._board.pictures.glow(), at, color=shade(colour, 0.7), grow=0.6 * grow
            )
            self._tweens.to(glow, POP_SECONDS, grow=grow)
            self._tweens.to(glow, POP_SECONDS, ease=ease_in, alpha=0, then=glow.kill)

    def appear(self, sprite: Sprite | None, colour: Rgba) -> None:
        if sprite and not self._view.look.reduced_motion:
            sprite.grow = 0.4
            self._tweens.to(sprite, 0.25, ease=overshoot, grow=1)
            self._view.particles.ring(sprite.position, shade(colour, 0.5))

    def send_to_goal(self, cell: int, *names: str | None) -> None:
        """Something of these names has left a cell."""
        for name in filter(None, names):
            self._view.host.collect(f"cleared.{name}", self._board.centre(cell))
            self._view.host.collect(
                f"remaining.{'pieces' if name == 'total' else name}", self._board.centre(cell)
            )

    def splinter(self, cell: int, colour: Rgba, count: int) -> None:
        at = self._board.centre(cell)
        self._view.particles.burst(at, colour, count, size=0.28, speed=4, gravity=12, life=0.7, shape="shard")

    def shake(self, cell: int) -> None:
        if (sprite := self._board.sprite(cell)) and not self._view.look.reduced_motion:
            self._tweens.run(0.3, lambda share: setattr(sprite, "angle", 13 * share), ease=wobble)

    def blast(self, blast: Blast, colour: Rgba) -> None:
        board, at = self._board, self._board.centre(blast.origin)
        wide = blast.clears.startswith("wide")
        self.flash(at, colour, 1.6)
        for angle in board.pictures.lines(blast.clears, blast.axis):
            for way in (angle, angle + math.pi):
                self._ray(at, self._edge(at, way), colour, 3 if wide else 1)
        if blast.clears == "homing":
            for cell in blast.cells:
                self._view.particles.ring(board.centre(cell), WHITE, 0.7 * board.pitch, 0.3)
        if blast.clears == "kind":
            for cell in blast.cells:
                self._ray(at, board.centre(cell), colour, 0.35)
        if blast.clears in ("area", "wide-area", "everything"):
            reach = board.pitch * (1.7 if blast.clears == "area" else 2.8)
            self.flash(at, colour, reach)
            self._view.particles.ring(at, WHITE, reach, 0.3)
            self._view.particles.burst(
                at, self._view.look.colors.star, 16, speed=4 * reach, size=0.26, shape="spark"
            )

    def fly(self, picture: Picture, start: Point, end: Point, colour: Rgba) -> None:
        """A homing special on its way, in an arc, to a cell that is marked meanwhile."""
        board, dx, dy = self._board, end[0] - start[0], end[1] - start[1]
        mark, flier = (
            board.above.add(board.pictures.sight(), end, color=shade(colour, 0.6), grow=1.5),
            board.above.add(picture, start),
        )

        def glide(share: float) -> None:
            lift = math.sin(share * math.pi)
            flier.position = (
                start[0] + dx * share - 0.25 * dy * lift,
                start[1] + dy * share + 0.25 * dx * lift,
            )
            flier.grow, flier.angle = 1 + 0.35 * lift, math.copysign(25, dx) * lift

        self._tweens.run(FLIGHT_SECONDS, glide, ease=ease_in_out, then=flier.kill)
        self._tweens.to(mark, FLIGHT_SECONDS, grow=1, angle=90, then=mark.kill)

    def _edge(self, at: Point, angle: float) -> Point:
        """Where a line leaves the board."""
        left, bottom, right, top = self._view.cells.bounds()
        dx, dy = math.cos(angle), -math.sin(angle)
        sides = (at[0], dx, left, right), (at[1], dy, bottom, top)
        length = min(
            ((high if way > 0 else low) - start) / way for start, way, low, high in sides if abs(way) > 1e-6
        )
        return at[0] + dx * length, at[1] + dy * length

    def _ray(self, start: Point, end: Point, colour: Rgba, width: float) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]

        if not self._has_light:
            return
        picture, angle = self._board.pictures.beam(colour), -math.degrees(math.atan2(dy, dx))
        beam = self._board.above.add(picture, start, angle=angle)

        def extend(share: float) -> None:
            reached = ease_out(min(1, 2.5 * share))
            beam.position = start[0] + dx * reached / 2, start[1] + dy * reached / 2
            beam.stretch = math.hypot(dx, dy) * reached, width * (1 - share**2)

        extend(0)
        self._tweens.run(0.34, extend, ease=linear, then=beam.kill)
