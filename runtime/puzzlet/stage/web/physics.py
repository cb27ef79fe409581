"""Rigid bodies in plain Python, since pymunk has no build for browsers. They hit solids, but not each other."""

import math
from dataclasses import dataclass

from puzzlet.stage.platform.gpu import Bounds
from puzzlet.stage.platform.painting import Point
from puzzlet.stage.platform.physics import Physics

_SOLID_FRICTION = 0.7


@dataclass(eq=False, slots=True)
class _Body:
    half: Point
    moment: float
    bounce: float
    friction: float
    position: Point = 0, 0
    velocity: Point = 0, 0
    angle: float = 0
    angular_velocity: float = 0

    def push(self, arm: Point, way: Point, share: float, most: float = math.inf) -> float:
        """Undo a share of the speed along `way` at a point. Returns the impulse that this took."""
        (across, up), lever = self.velocity, arm[0] * way[1] - arm[1] * way[0]
        speed = across * way[0] + up * way[1] + self.angular_velocity * lever
        impulse = min(max(-share * speed / (1 + lever * lever / self.moment), -most), most)
        self.velocity = across + impulse * way[0], up + impulse * way[1]
        self.angular_velocity += impulse * lever / self.moment
        return impulse

    def hit(self, arm: Point, normal: Point, depth: float) -> None:
        """Come out of a solid along its `normal`, and bounce. `arm` leads from the centre to where they touch."""
        self.position = self.position[0] + normal[0] * depth, self.position[1] + normal[1] * depth
        (across, up), spin = self.velocity, self.angular_velocity
        if (across - spin * arm[1]) * normal[0] + (up + spin * arm[0]) * normal[1] < 0:
            impulse = self.push(arm, normal, 1 + self.bounce)
            if self.friction:
                self.push(arm, (normal[1], -normal[0]), 1, impulse * self.friction * _SOLID_FRICTION)

    def collide(self, solid: Bounds) -> None:
        """The two boxes are parted along whichever of their sides' normals they overlap least on."""
        left, bottom, right, top = solid
        (x, y), (wide, high), cos, sin = self.position, self.half, math.cos(self.angle), math.sin(self.angle)
        corners = [(u * cos - v * sin, u * sin + v * cos) for u in (-wide, wide) for v in (-high, high)]
        ledge = [(u - x, v - y) for u in (left, right) for v in (bottom, top)]
        contacts = []
        for index, (dx, dy) in enumerate(((0, 1), (1, 0), (cos, sin), (-sin, cos))):
            for nx, ny in (dx, dy), (-dx, -dy):
                low, own = min((u * nx + v * ny, (u, v)) for u, v in corners)
                far, other = max((u * nx + v * ny, (u, v)) for u, v in ledge)
                if far <= low:
                    return
                # Where it overhangs a side of the solid, it rests on that side's end.
                own = min(max(own[0], left - x), right - x), min(max(own[1], bottom - y), top - y)
                contacts.append((far - low, (nx, ny), own if index < 2 else other))
        depth, normal, arm = min(contacts)
        self.hit(arm, normal, depth)


class _Space:
    def __init__(self, gravity: float) -> None:
        self._gravity = gravity
        self._solids: list[Bounds] = []
        self._bodies: dict[_Body, float] = {}
        """Each with how far it can reach from its centre."""

    def solid(self, bounds: Bounds) -> None:
        self._solids.append(bounds)

    def ball(self, radius: float, bounce: float) -> _Body:
        self._bodies[body := _Body((radius, radius), math.inf, bounce, 0)] = radius
        return body

    def box(self, size: Point, bounce: float, friction: float) -> _Body:
        body = _Body((size[0] / 2, size[1] / 2), (size[0] ** 2 + size[1] ** 2) / 12, bounce, friction)
        self._bodies[body] = math.hypot(*body.half)
        return body

    def remove(self, body: object) -> None:
        assert isinstance(body, _Body)
        del self._bodies[body]

    def step(self, seconds: float) -> None:
        for body, reach in self._bodies.items():
            (x, y), (across, up) = body.position, body.velocity
            body.position = x, y = x + across * seconds, y + up * seconds
            body.velocity = across, up - self._gravity * seconds
            body.angle += body.angular_velocity * seconds
            for solid in self._solids:
                if y - reach < solid[3] and y + reach > solid[1] and solid[0] - reach < x < solid[2] + reach:
                    if body.moment == math.inf:
                        body.hit((0, -reach), (0, 1), solid[3] + reach - y)
                    else:
                        body.collide(solid)


def service() -> Physics:
    return _Space
