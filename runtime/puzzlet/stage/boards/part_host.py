"""One part's view in a scene: it is kept in step with the facts, and its faults are kept to itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from puzzlet.engine.events import PartCalled
from puzzlet.engine.node_tree import Node
from puzzlet.faults import PuzzleError
from puzzlet.plugin import Facts
from puzzlet.plugin.registry import describe_error
from puzzlet.source import place_of
from puzzlet.stage.kit import Camera, Look, Particles, PartView, Rect
from puzzlet.stage.kit.part_view import PressState


class _Blank(PartView[Any, None]):
    """For a part that has no view, or whose view has failed."""

    def read(self, facts: Facts) -> None:
        return None

    def show(self, values: None) -> None:
        return None


class PartHost:
    def __init__(
        self,
        node: Node,
        name: str,
        look: Look,
        camera: Camera,
        particles: Particles,
        failed: Callable[[PuzzleError], None],
    ) -> None:
        self.node, self.name, self.part = node, name, node.spec.parts[name]
        self._camera, self._failed = camera, failed
        self.rect = Rect(0, 0, 1, 1)
        self.version = 0
        """Rises whenever its picture may have changed."""
        self.aspect: float | None = None
        self._values: Any = None
        self._shown: tuple[Any, Rect, PressState] | None = None
        self._blank = _Blank(self.part, look, camera, particles)
        self.view: PartView[Any, Any] = self._blank
        with self._guarded():
            if self.part.view:
                self.view = self.part.extra(self.part.view)(self.part, look, camera, particles)

    @property
    def full_name(self) -> str:
        return self.node.spec.prefix + self.name

    @property
    def move(self) -> str:
        """The move that presses it, without a cell."""
        return f"{self.node.spec.prefix}press {self.name}"

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except PuzzleError as error:
            self._failed(error)
        except (Exception, SystemExit) as error:
            self.view = self._blank
            message = f"The plugin `{self.part.type}` failed: {describe_error(error)}"
            self._failed(PuzzleError.at(place_of(self.node.spec.data["parts"][self.name]), message))

    def read(self, facts: Facts) -> None:
        """Take the values to show. They appear at the next `show`."""
        with self._guarded():
            if (values := self.view.read(facts)) != self._values:
                self._values, self.aspect = values, self.view.aspect(values)

    def show(self, press_state: PressState, *, animate: bool) -> None:
        """Bring the sprites in line with the values, the rectangle and the state, if any has changed."""
        origin, view, before = self._camera.rect, self.view, self._shown
        box = self.rect._replace(left=self.rect.left - origin.x, bottom=self.rect.bottom - origin.y)
        self._shown = self._values, box, press_state
        if self._shown == before:
            return
        self.version += 1
        with self._guarded():
            view.tweens.finish()
            view.layer.empty()
            view.box, view.press_state = box, press_state
            if self._values is not None:
                view.show(self._values)
            if animate and before and before[0] != self._values:
                view.animate(before[0], self._values)

    def call(self, event: PartCalled) -> None:
        """Do what a connection has asked of it."""
        with self._guarded():
            getattr(self.view, event.method)(*event.arguments)

    def update(self, seconds: float) -> None:
        if self.view.tweens.busy:
            self.version += 1
            with self._guarded():
                self.view.tweens.update(seconds)

    def draw(self) -> None:
        with self._guarded():
            self.view.layer.draw()
            self.view.glow.draw()
