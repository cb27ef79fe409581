"""Sparks, rings and words that come and go. They are ornament: nothing waits for them."""

import math
import random
from dataclasses import dataclass
from typing import Literal

from puzzlet.stage.kit.camera import Camera
from puzzlet.stage.kit.layer import Layer
from puzzlet.stage.kit.look import WHITE, Look, Rgba, ink_on
from puzzlet.stage.kit.painter import Point, star
from puzzlet.stage.kit.sprites import Art, Paint, Sprite
from puzzlet.stage.kit.tweens import Tweens, ease_in, linear, overshoot

Shape = Literal["dot", "spark", "shard"]

_MOST = 260
_SHAPES: dict[Shape, Paint] = {
    "dot": lambda painter: painter.circle((0, 0), painter.size[0] * 0.36, WHITE, blur=painter.size[0] * 0.05),
    "spark": lambda painter: painter.polygon(star(4, painter.size[0] * 0.48, painter.size[0] * 0.14), WHITE),
    "shard": lambda painter: painter.polygon(star(3, painter.size[0] * 0.45), WHITE),
}


@dataclass(slots=True)
class _Particle:
    sprite: Sprite
    origin: Point
    velocity: Point
    gravity: float
    spin: float
    life: float
    age: float = 0


class Particles:
    """Lengths are in board units or, with `screen`, in points from the centre of the board's rectangle."""

    def __init__(self, look: Look, camera: Camera, *, screen: bool = False) -> None:
        self._look, self._art, self._layer = look, Art(look, Particles), Layer(camera, screen=screen)
        self._flying: list[_Particle] = []
        self._tweens = Tweens()
        self._random = random.Random(0)

    @property
    def busy(self) -> bool:
        return bool(self._flying) or self._tweens.busy

    def burst(
        self,
        at: Point,
        color: Rgba,
        count: int = 10,
        *,
        speed: float = 2.5,
        size: float = 0.2,
        life: float = 0.55,
        gravity: float = 3,
        shape: Shape = "dot",
    ) -> None:
        """Throw small shapes outward from a place. They shrink away within `life` seconds."""
        picture, between = self._art.picture((shape, size), size, _SHAPES[shape]), self._random.uniform
        for _ in range(0 if self._look.reduced_motion else min(count, _MOST - len(self._flying))):
            heading, pace = between(0, math.tau), speed * between(0.35, 1)
            velocity = pace * math.cos(heading), pace * math.sin(heading)
            sprite = self._layer.add(picture, at, color=color)
            self._flying.append(
                _Particle(sprite, at, velocity, gravity, between(-400, 400), life * between(0.6, 1))
            )

    def ring(self, at: Point, color: Rgba, radius: float = 0.8, seconds: float = 0.45) -> None:
        """A ring that spreads and fades."""
        if not self._look.reduced_motion and len(self._layer) < _MOST:
            picture = self._art.picture(
                ("ring", radius),
                radius * 2.2,
                lambda painter: painter.circle(
                    (0, 0), radius, WHITE, stroke=radius * 0.1, blur=radius * 0.015
                ),
            )
            sprite = self._layer.add(picture, at, color=color, grow=0.3)
            self._tweens.to(sprite, seconds, grow=1)
            self._tweens.to(sprite, 0.75 * seconds, ease=linear, alpha=0, then=sprite.kill)

    def word(self, text: str, at: Point, color: Rgba, size: float = 0.4, seconds: float = 0.9) -> None:
        """A word or number that pops up, rises and fades."""
        sprite = self._layer.add(self._art.text(text, size, color, ink_on(color)), at)
        if not self._look.reduced_motion:
            sprite.grow = 0.4
            self._tweens.to(sprite, 0.2, ease=overshoot, grow=1)
            self._tweens.to(sprite, seconds, center_y=at[1] + size * 1.2)
        self._tweens.to(sprite, seconds, ease=ease_in, alpha=0, then=sprite.kill)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._tweens.update(seconds)
        for each in self._flying:
            each.age += seconds
            share, sprite = each.age / each.life, each.sprite
            if share >= 1:
                sprite.kill()
                continue
            slowed = each.age * (1 - share / 2)
            sprite.position = (
                each.origin[0] + each.velocity[0] * slowed,
                each.origin[1] + each.velocity[1] * slowed - each.gravity * each.age**2 / 2,
            )
            sprite.angle, sprite.grow = each.spin * each.age, 1 - share**2
        self._flying = [each for each in self._flying if each.age < each.life]

    def clear(self) -> None:
        """Take them all away at once."""
        self._flying.clear()
        self._tweens.clear()
        self._layer.empty()

    def draw(self) -> None:
        """Draw them."""
        self._layer.draw()
