"""Things that fall. They move in fixed steps, and are only ever pictures."""

from dataclasses import dataclass

from puzzlet.stage import platform
from puzzlet.stage.kit.camera import Bounds
from puzzlet.stage.kit.painter import Point
from puzzlet.stage.kit.sprites import Sprite
from puzzlet.stage.kit.tweens import Action
from puzzlet.stage.platform.physics import Body

_STEP = 1 / 240
_LANES = 100_000


class _Simulation:
    def __init__(self, gravity: float) -> None:
        self.space = platform.current.physics(gravity)
        self._owed = 0.0

    def _steps(self, seconds: float) -> range:
        steps, self._owed = divmod(self._owed + seconds, _STEP)
        return range(int(steps))


@dataclass(eq=False)
class _Fall:
    body: Body
    floor: float
    landed: Action | None
    then: Action | None
    falling: bool = True


class Falling(_Simulation):
    """Sprites that fall straight down and bounce into place.

    Bodies that rest on each other sink in. So each falls in a lane of its own, from as high over one
    floor as its sprite is over its cell.
    """

    def __init__(self, gravity: float = 60, bounce: float = 0.22) -> None:
        super().__init__(gravity)
        self._bounce, self._lane = bounce, 0
        self._falls: dict[Sprite, _Fall] = {}
        self.space.solid((-2, -1000, 2 * _LANES, -0.5))

    @property
    def busy(self) -> bool:
        return bool(self._falls)

    def drop(
        self,
        sprite: Sprite,
        to_y: float,
        *,
        landed: Action | None = None,
        then: Action | None = None,
    ) -> None:
        """`landed` is called at the first touch, and `then` at rest, exactly at `to_y`."""
        body = self.space.ball(0.5, self._bounce)
        if sprite in self._falls:
            body.velocity = self._remove(sprite).body.velocity
        self._lane = (self._lane + 1) % _LANES
        body.position = 2 * self._lane, max(sprite.center_y - to_y, 0)
        self._falls[sprite] = _Fall(body, float(to_y), landed, then)

    def update(self, seconds: float) -> None:
        """Let time pass, and move the sprites."""
        steps = self._steps(seconds)
        for step in steps if self._falls else ():
            self.space.step(_STEP)
            # A bounce lasts many steps, so looking now and then is enough.
            if step % 4 == 3 or step == steps[-1]:
                self._follow()

    def _follow(self) -> None:
        for sprite, fall in list(self._falls.items()):
            height, falling = fall.body.position[1], fall.body.velocity[1] < -1e-6
            sprite.center_y = fall.floor + max(height, 0)
            touched = height < 0.003 or (fall.falling and not falling)
            fall.falling = falling
            if touched and fall.landed:
                landed, fall.landed = fall.landed, None
                landed()
            if (
                touched
                and height < 0.02
                and abs(fall.body.velocity[1]) < 1
                and self._falls.get(sprite) is fall
            ):
                self._rest(sprite)

    def _remove(self, sprite: Sprite) -> _Fall:
        fall = self._falls.pop(sprite)
        self.space.remove(fall.body)
        return fall

    def _rest(self, sprite: Sprite) -> None:
        fall = self._remove(sprite)
        sprite.center_y = fall.floor
        if fall.then:
            fall.then()

    def finish(self) -> None:
        """Put everything in its place at once."""
        while self._falls:
            self._rest(next(iter(self._falls)))

    def clear(self) -> None:
        """Let go of every sprite where it is."""
        for sprite in list(self._falls):
            self._remove(sprite)


class Tumbling(_Simulation):
    """Boxes that tumble off solid ones and each other, in one upright plane."""

    def __init__(self, gravity: float = 18) -> None:
        super().__init__(gravity)

    def solid(self, bounds: Bounds) -> None:
        """Add a box that never moves."""
        self.space.solid(bounds)

    def throw(self, centre: Point, size: Point, velocity: Point = (0, 0), spin: float = 0) -> Body:
        """Read the body's `position` and `angle` (radians, anticlockwise) each frame."""
        body = self.space.box(size, bounce=0.2, friction=0.5)
        body.position, body.velocity, body.angular_velocity = centre, velocity, spin
        return body

    def remove(self, body: Body) -> None:
        """Take a box away."""
        self.space.remove(body)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        for _ in self._steps(seconds):
            self.space.step(_STEP)
