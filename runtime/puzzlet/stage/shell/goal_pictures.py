"""Goals as pictures with a count, and the cleared pieces that fly to them."""

import math
from collections import Counter
from typing import NamedTuple

from puzzlet.stage.boards import SceneView
from puzzlet.stage.kit import WHITE, faded, there_and_back
from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.shell.hud_model import Goal
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Ui

_SIZE = 48
_FLIGHT_SECONDS, _STAGGER_SECONDS, _BUMP_SECONDS = 0.6, 0.045, 0.22
_MOST_IN_FLIGHT = 24


class Flight(NamedTuple):
    """One piece on its way to a goal."""

    goal: Goal
    origin: tuple[float, float]
    start: float


class GoalPictures:
    """A goal's count falls as each piece lands, although the game has counted them all at once."""

    _view: SceneView

    def __init__(self) -> None:
        self._images: dict[tuple[object, ...], Bitmap | None] = {}
        self._places: dict[tuple[str, ...], Box] = {}
        self._flights: list[Flight] = []
        self._launched: Counter[Goal] = Counter()
        """Pieces that have left the board in a move whose result the goal does not show yet."""
        self._counts: dict[tuple[str, ...], int] = {}
        self._landed: dict[tuple[str, ...], float] = {}

    @property
    def busy(self) -> bool:
        """Whether any piece is in the air."""
        return bool(self._flights)

    def reset(self, view: SceneView) -> None:
        """Follow this view, and forget the pieces in the air: the game has gone back, or is another."""
        self._view, self._images = view, {}
        self._flights.clear()
        self._launched.clear()

    def has(self, ui: Ui, goal: Goal) -> bool:
        """Whether a goal can be shown as a picture with a count."""
        return goal.left is not None and self._image(ui, goal) is not None

    def _image(self, ui: Ui, goal: Goal) -> Bitmap | None:
        for name in goal.facts:
            node, fact = self._view.game.world.scene.locate(name)
            for board in (each for each in self._view.boards.values() if each.node.name == node.name):
                if (key := (board.view.rule, fact, ui.scale)) not in self._images:
                    self._images[key] = None
                    with board.guarded(changes=False) as view:
                        if picture := view.fact_picture(fact):
                            self._images[key] = picture.bitmap(_SIZE * ui.scale / max(picture.size))
                if (image := self._images[key]) is not None:
                    return image
        return None

    def count(self, goal: Goal) -> int:
        """How many are still wanted, as far as the player has seen."""
        count = max(0, (goal.left or 0) - self._launched[goal])
        if flying := sum(flight.goal.facts == goal.facts for flight in self._flights):
            count = min(count + flying, self._counts.get(goal.facts, count + flying))
        return count

    def launch(self, ui: Ui, goal: Goal, origin: tuple[float, float]) -> None:
        """Send a piece from a point of the screen to a goal."""
        if goal.facts not in self._places or self._launched[goal] >= self._wanted(goal):
            return
        if self._view.shown is not self._view.game.world:
            self._launched[goal] += 1
        if len(self._flights) < _MOST_IN_FLIGHT and not ui.look.reduced_motion:
            after = self._flights[-1].start + _STAGGER_SECONDS / ui.look.speed if self._flights else ui.now
            self._flights.append(Flight(goal, origin, max(ui.now, min(after, ui.now + 0.3))))
        ui.stale = True

    def _wanted(self, goal: Goal) -> int:
        return goal.left or self._counts.get(goal.facts, 0)

    def update(self, ui: Ui) -> bool:
        """Returns whether a piece has just landed."""
        if self._view.shown is self._view.game.world:
            self._launched.clear()
        landed = [each for each in self._flights if ui.now >= each.start + _FLIGHT_SECONDS / ui.look.speed]
        for flight in landed:
            self._flights.remove(flight)
            self._landed[flight.goal.facts], ui.stale = ui.now, True
        return bool(landed)

    def paint(self, ui: Ui, goal: Goal, box: Box) -> None:
        """A goal's picture, to which its pieces will fly."""
        self._places[goal.facts], self._counts[goal.facts] = box, self.count(goal)
        bump = there_and_back(ui.progress(self._landed.get(goal.facts, -math.inf), _BUMP_SECONDS))
        self._paint(ui, goal, box.inset(-box.width * 0.12 * bump))

    def paint_flights(self, ui: Ui) -> None:
        """Each piece hops away from its goal, and then speeds to it."""
        for flight in self._flights:
            done, goal = ui.progress(flight.start, _FLIGHT_SECONDS), self._places[flight.goal.facts]
            way, (x, y) = done * done * (1.6 * done - 0.6), flight.origin
            x += (goal.centre[0] - x) * way
            y += (goal.centre[1] - y) * way - 46 * math.sin(math.pi * done)
            size = goal.width + (_SIZE - goal.width) * (1 - done) + 12 * math.sin(math.pi * done)
            if done:
                box = Box(x, y, 0, 0).centred(size, size)
                ui.fill(box, faded(WHITE, 0.7 * math.sin(math.pi * done)), size, blur=size * 0.4)
                self._paint(ui, flight.goal, box)

    def _paint(self, ui: Ui, goal: Goal, box: Box) -> None:
        if (image := self._image(ui, goal)) is not None:
            ui.bitmap(image, box.fitted(image.width / image.height))
