"""Rigid bodies in an upright plane. They only ever move pictures."""

from typing import Protocol

from puzzlet.stage.platform.gpu import Bounds
from puzzlet.stage.platform.painting import Point


class Body(Protocol):
    """Its mass is 1. Angles are radians, anticlockwise."""

    position: Point
    velocity: Point
    angle: float
    angular_velocity: float


class Space(Protocol):
    def solid(self, bounds: Bounds) -> None:
        """Add a box that never moves."""

    def ball(self, radius: float, bounce: float) -> Body:
        """Add a ball that does not turn. It keeps `bounce` of its speed when it lands on a solid."""

    def box(self, size: Point, bounce: float, friction: float) -> Body:
        """Add a box that tumbles."""

    def remove(self, body: Body) -> None:
        """Take a body away."""

    def step(self, seconds: float) -> None:
        """Let a short time pass."""


class Physics(Protocol):
    def __call__(self, gravity: float) -> Space:
        """A new, empty space."""
