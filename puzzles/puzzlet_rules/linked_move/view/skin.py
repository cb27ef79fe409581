"""What every look has to provide, and the motion that they share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from puzzlet.stage.kit import Bounds, Layer, Picture, Point, Sprite, View, ease_in_out, wobble
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.settings import SIGNS
from puzzlet_rules.linked_move.state import Shift, State
from puzzlet_rules.linked_move.view.art import Icons

Control = tuple[int, int]
"""A cell, and 1 for `up` or -1 for `down`."""


class Motion:
    """A piece's height as it is shown. `nudge` shakes it without disturbing a slide."""

    def __init__(self, pose: Callable[[float], None], height: float) -> None:
        self._pose, self._height, self._nudge, self.goal = pose, height, 0.0, height

    @property
    def height(self) -> float:
        return self._height

    @height.setter
    def height(self, height: float) -> None:
        self._height = height
        self._pose(height + self._nudge)

    def nudge(self, nudge: float) -> None:
        self._nudge = nudge
        self._pose(self._height + nudge)


class Skin(ABC):
    """One look: where things are, and the sprites that show them."""

    sound: ClassVar[str] = "slide"
    slides: ClassVar[bool] = True
    """Whether each height has a `spot` of its own."""
    keys: dict[str, int | str] = {}
    """Arrow keys that it uses in its own way: a sign to play, or the direction in which the cursor goes."""
    heading: Point = (0, 1)
    """The way in which a piece is dragged to move it up, or none."""
    needs_other_button = False
    """Whether there are moves that no place on the board plays."""
    outward: Point = (0, -1)
    """On a line: the way from the pieces to the case that shows their links."""
    foot_width = 1.0

    def __init__(self, view: View[LinkedMove, State]) -> None:
        self.view, self.rule, self.grid, self.cells = view, view.rule, view.grid, view.cells
        self.art, self.colors, self.size = view.art, view.look.colors, view.rule.track.size
        self.targets = view.rule.target if view.state.shows_target else None
        self.icons = Icons(view.art, view.look)
        self.signs = [SIGNS[verb] for verb in view.rule.directions]
        self.buttons: dict[Control, Sprite] = {}
        self._motions: dict[int, Motion] = {}

    def target(self, cell: int) -> int | None:
        """The height that is marked for a piece, if one is."""
        return None if self.targets is None else int(self.targets[cell])

    def number(self, height: int) -> str:
        return str(self.rule.low + height).replace("-", "−")

    # Places

    @abstractmethod
    def bounds(self) -> Bounds: ...

    @property
    @abstractmethod
    def smallest_target(self) -> float:
        """The width of the smallest piece, all of which can be pressed or dragged."""

    @abstractmethod
    def cell_at(self, x: float, y: float) -> int | None: ...

    @abstractmethod
    def sign_at(self, cell: int, x: float, y: float, state: State) -> int:
        """Which way a click here moves this piece, if it may go both ways."""

    @abstractmethod
    def control(self, cell: int, sign: int) -> Point:
        """Where to click for a move."""

    @abstractmethod
    def spot(self, cell: int, height: float) -> Point:
        """Where the piece is when it is at this height."""

    @abstractmethod
    def badge_place(self, shift: Shift) -> tuple[Point, float] | None:
        """Where a preview's number goes, and how large it is."""

    def height_at(self, cell: int, at: Point) -> int:
        """The height at which the piece would be nearest to a point."""
        return min(range(self.size), key=lambda height: math.dist(self.spot(cell, height), at))

    def anchor(self, cell: int, height: int) -> Point:
        """Where the editor's arrows meet the piece."""
        return self.cells.centre(cell)

    def outline(self, cell: int) -> list[Point] | None:
        """The piece's corners, where they are not its cell's."""
        return None

    def foot(self, cell: int) -> Point:
        """On a line: where the piece's shaft enters the case that shows the links."""
        x, y = self.cells.centre(cell)
        return x, y + float(self.cells.shapes[0][:, 1].min()) - 0.06

    def laid_out(self, cell: int) -> list[Point]:
        return [(x, y) for x, y in (self.cells.shapes[0] + self.cells.centres[cell]).tolist()]

    def unit(self, cell: int) -> float:
        """The size of a piece, for ornaments."""
        return 1.0

    # Sprites

    @abstractmethod
    def build(self) -> None: ...

    @abstractmethod
    def button(self, cell: int, sign: int, lit: bool) -> Picture: ...

    @abstractmethod
    def pose(self, cell: int, height: float) -> None: ...

    @abstractmethod
    def mark(self, cell: int, placed: bool, locked: bool) -> None:
        """Show whether a piece is on its target, and whether the player may move it."""

    @abstractmethod
    def ghost(self, layer: Layer, cell: int, height: int) -> None:
        """Add a picture of where a piece would go."""

    def light(self, layer: Layer, cell: int, sign: int) -> None:
        """Add a picture of a control that is pointed at."""
        if button := self.buttons.get((cell, sign)):
            layer.add(self.button(cell, sign, lit=True), button.position)

    def hint(self, cell: int, sign: int) -> None:
        self.view.highlight.ring(self.control(cell, sign), 0.34 * self.unit(cell))

    # Motion

    def put(self, cell: int, height: int) -> None:
        self._motions.pop(cell, None)
        self.pose(cell, height)

    def halt(self) -> list[int]:
        """The tweens have been dropped. Returns the pieces that may be left between two heights."""
        return list(self._motions)

    def _motion(self, shift: Shift) -> Motion:
        cell = shift.cell
        return self._motions.setdefault(cell, Motion(lambda height: self.pose(cell, height), shift.before))

    def travel(self, shift: Shift) -> int:
        return shift.after - shift.before

    def move(self, shift: Shift, delay: float) -> float:
        """Returns the seconds until the piece arrives."""
        motion, steps = self._motion(shift), self.travel(shift)
        motion.goal += steps
        sliding = 0.18 + 0.05 * min(abs(steps), 4)

        # The delay is in the easing: a tween that began late would take over from a later move's.
        def ease(share: float) -> float:
            return ease_in_out(max(0, 1 - (1 - share) * (delay + sliding) / sliding))

        self.view.tweens.to(motion, delay + sliding, ease=ease, height=motion.goal)
        return delay + sliding

    def strain(self, shift: Shift) -> None:
        """The piece was pulled, and could not go."""
        motion, reach = self._motion(shift), math.copysign(0.12, shift.asked)
        self.view.tweens.run(0.3, lambda share: motion.nudge(share * reach), ease=wobble)
