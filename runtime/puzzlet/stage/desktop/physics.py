"""Rigid bodies by pymunk."""

from typing import Any

import pymunk

from puzzlet.stage.platform.gpu import Bounds
from puzzlet.stage.platform.painting import Point
from puzzlet.stage.platform.physics import Physics


class _Space:
    def __init__(self, gravity: float) -> None:
        self._space = pymunk.Space()
        self._space.gravity, self._space.collision_slop = (0, -gravity), 0.002

    def solid(self, bounds: Bounds) -> None:
        shape = pymunk.Poly.create_box_bb(self._space.static_body, pymunk.BB(*bounds))
        shape.elasticity, shape.friction = 1, 0.7
        self._space.add(shape)

    def ball(self, radius: float, bounce: float) -> Any:
        body = pymunk.Body(1, float("inf"))
        return self._add(body, pymunk.Circle(body, radius), bounce, 0)

    def box(self, size: Point, bounce: float, friction: float) -> Any:
        body = pymunk.Body(1, pymunk.moment_for_box(1, size))
        return self._add(body, pymunk.Poly.create_box(body, size), bounce, friction)

    def _add(self, body: pymunk.Body, shape: pymunk.Shape, bounce: float, friction: float) -> pymunk.Body:
        shape.elasticity, shape.friction = bounce, friction
        self._space.add(body, shape)
        return body

    def remove(self, body: Any) -> None:
        self._space.remove(body, *body.shapes)

    def step(self, seconds: float) -> None:
        self._space.step(seconds)


def service() -> Physics:
    return _Space
