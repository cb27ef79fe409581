"""The parts of a scene: what they show, which can be pressed, and their picture under the boards."""

import math
from collections import ChainMap
from collections.abc import Hashable, Iterable

from puzzlet.engine.events import Event, PartCalled, Sounded
from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import World, holds, is_running, ready_buttons
from puzzlet.faults import PuzzleError
from puzzlet.plugin import Condition, Facts
from puzzlet.stage.boards.damage_cache import DamageCache
from puzzlet.stage.boards.game_clock import GameClock
from puzzlet.stage.boards.layout import FINGER
from puzzlet.stage.boards.part_host import PartHost
from puzzlet.stage.boards.part_timeline import PartTimeline
from puzzlet.stage.kit import WHITE, Art, Camera, Layer, Look, Painter, Particles, Rect, Tweens, faded, linear
from puzzlet.stage.kit.part_view import PressState

_OVERHANG = 8


class SceneParts:
    def __init__(self, clock: GameClock, look: Look, editing: bool) -> None:
        self._clock, self._look, self._editing = clock, look, editing
        self._camera, self._tweens = Camera(look), Tweens()
        self._over = Camera(look)
        """For what is drawn over the boards, which may reach a little past the scene."""
        self._particles, self._marks = (
            Particles(look, self._over, screen=True),
            Layer(self._over, screen=True),
        )
        self.hosts: dict[str, PartHost] = {}
        """By full name, such as `cellar.lamp`."""
        self.placed: list[PartHost] = []
        """Those that are on the screen, the lowest first."""
        self.states: dict[PartHost, PressState] = {}
        """The buttons that the player is pointing at, holding or picking a cell for."""
        self._timeline = PartTimeline(clock.game.world)
        self.facts: Facts = self._timeline.facts
        self._second = 0
        self._art, self._plates = Art(look, SceneParts), Layer(self._camera, screen=True)
        self._cache: DamageCache | None = None
        self._drawn: object = None
        self._plated: object = None

    def refresh(self, nodes: Iterable[Node]) -> None:
        """Show the parts of these nodes as the game has them, with no animation."""
        old, failed = self.hosts, self._clock.listener.failed
        self.hosts, self.placed, self.states = {}, [], {}
        for node in nodes:
            for name in node.spec.parts:
                host = old.get(node.spec.prefix + name)
                if not (host and host.node is node):
                    host = PartHost(node, name, self._look, self._camera, self._particles, failed)
                self.hosts[host.full_name] = host
        self._timeline = PartTimeline(self._clock.game.world)
        self._particles.clear()
        self.mark(None)
        self._read()

    def follow(self, world: World, events: list[Event]) -> None:
        """Begin to show what led to a world, once the boards have shown their share."""
        self.update(math.inf, moving=False)
        self._timeline.begin(world, events)
        self.update(0, moving=False)

    def _read(self) -> None:
        world, lag = self._timeline.world, self._clock.lag
        clocks = {
            node.spec.prefix + "seconds": int(state.milliseconds + lag * is_running(node, world.nodes))
            // 1000
            for node, state in zip(world.scene.nodes, world.nodes, strict=True)
        }
        self.facts, self._second = ChainMap(clocks, self._timeline.facts), self._now  # type: ignore[arg-type]
        for host in self.hosts.values():
            host.read(self.facts)

    @property
    def _now(self) -> int:
        return int(self._timeline.world.nodes[0].milliseconds + self._clock.lag) // 1000

    def shows(self, condition: Condition | None) -> bool:
        """Whether a `visible` holds, as far as the player has seen. The editor shows everything."""
        try:
            return self._editing or holds(condition, self.facts)
        except PuzzleError as error:
            self._clock.listener.failed(error)
            return True

    def place(self, scene: Rect, rects: dict[PartHost, Rect], plates: list[Rect]) -> None:
        """Put these parts on the screen, and take the others off it. `plates` lie under framed boards."""
        self._camera.frame(scene, (0, 0, 1, 1))
        self._over.frame(self._camera.rect.inset(-_OVERHANG, -_OVERHANG), (0, 0, 1, 1))
        if (scene, plates) != self._plated:
            self._plated = scene, plates
            self._lay_plates(plates)
        self.placed, self._drawn = list(rects), None
        for host, rect in rects.items():
            host.rect = rect
        self.show(animate=False)

    def _lay_plates(self, plates: list[Rect]) -> None:
        self._plates.empty()
        origin = self._camera.rect
        for plate in plates:
            # Small and stretched, since a plate is plain and its frame hides the corners' edges.
            size = max(plate.width // 4, 2), max(plate.height // 4, 2)
            sprite = self._plates.add(
                self._art.picture(("plate", size), size, self._plate),
                (plate.x - origin.x, plate.y - origin.y),
            )
            sprite.stretch = plate.width / size[0], plate.height / size[1]

    def _plate(self, painter: Painter) -> None:
        painter.rect((0, 0), painter.size, faded(self._look.colors.background, 0.85), radius=4.5)

    def show(self, *, animate: bool = False) -> None:
        """Bring the sprites up to date."""
        for host in self.placed:
            ready = not host.part.press or self.is_ready(host)
            state: PressState = self.states.get(host, "ready") if ready else "disabled"
            host.show("edited" if self._editing else state, animate=animate)

    def is_ready(self, host: PartHost) -> bool:
        """Whether it can be pressed, as far as the player has seen."""
        try:
            running = is_running(host.node, self._timeline.world.nodes)
            return running and host.name in ready_buttons(host.node, self.facts)
        except PuzzleError:
            return False  # The engine reports it, when the move is tried.

    def button_at(self, x: float, y: float) -> PartHost | None:
        """The topmost button under a point, or else a small one that a finger there would touch."""
        buttons = [host for host in reversed(self.placed) if host.part.press]
        for least in 0, FINGER:
            for host in buttons:
                size = (max(side, least) for side in host.rect.size)
                if Rect.around(host.rect.x, host.rect.y, *size).point_in_rect((x, y)):
                    return host
        return None

    def mark(self, host: PartHost | None) -> None:
        """Point a button out, as a hint does, or none."""
        self._tweens.finish()
        self._marks.empty()
        if host is None:
            return
        rect, origin = host.view.extent, self._camera.rect
        size = round(min(rect.width + 12, origin.width)), round(min(rect.height + 12, origin.height))
        ring = self._art.picture(
            size,
            size,
            lambda painter: painter.rect((0, 0), (size[0] - 5, size[1] - 5), WHITE, radius=18, stroke=4),
        )
        sprite = self._marks.add(ring, (rect.x, rect.y), color=self._look.colors.hint)
        if not self._look.reduced_motion:
            self._tweens.run(
                2.1,
                lambda t: setattr(sprite, "alpha", round(178 + 77 * math.cos(t * 3 * math.tau))),
                ease=linear,
            )

    # Frames

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    @property
    def animating(self) -> bool:
        moving = (
            self._particles.busy or self._tweens.busy or any(host.view.tweens.busy for host in self.placed)
        )
        return self.busy or moving or (bool(self.hosts) and self._second != self._now)

    def update(self, seconds: float, *, moving: bool = True) -> None:
        """Show what has come due and, if `moving`, let the animations run."""
        if moving:
            self._tweens.update(seconds)
            self._particles.update(seconds)
            for each in self.placed:
                each.update(seconds)
        for events in self._timeline.advance(seconds):
            self._read()
            self.show(animate=True)
            for event in events:
                if isinstance(event, Sounded):
                    self._clock.listener.sound(event.name, 0)
                elif isinstance(event, PartCalled):
                    host = self.hosts.get(event.node.spec.prefix + event.part)
                    if host in self.placed:
                        host.call(event)
        if self.hosts and self._second != self._now:
            self._read()
            self.show(animate=True)

    def beneath(self, rect: Rect, backdrop: Hashable) -> Hashable:
        """What lies under a board here, or None while that is moving."""
        under = [host for host in self.placed if host.rect.overlaps(rect)]
        if backdrop is None or any(host.view.tweens.busy for host in under):
            return None
        return backdrop, *((host, host.version) for host in under)

    def draw(self, backdrop: Hashable) -> None:
        """Under the boards. With a `backdrop`, only what has changed is repainted."""
        if not (self.placed or self._plates):
            return
        camera, wanted = self._camera, [(host, host.version) for host in self.placed]
        with camera.active():
            if backdrop is None:
                self._draw_parts()
                return
            key = backdrop, camera.rect, camera.pixels
            if self._cache is None or self._cache.key != key:
                self._cache, self._drawn = DamageCache(camera.pixels, key), None
            if wanted != self._drawn:
                commands = camera.commands = []
                self._draw_parts()
                camera.commands, self._drawn = None, wanted
                self._cache.paint(commands)
            self._cache.show()

    def _draw_parts(self) -> None:
        for host in self.placed:
            host.draw()
        self._plates.draw()

    def draw_over(self) -> None:
        """What goes over the boards: words that pop up, and the mark of a hint."""
        if self._marks or self._particles.busy:
            with self._over.active():
                self._marks.draw()
                self._particles.draw()
