"""One rule's view in a scene: it is kept in step with the game, and its faults are kept to itself."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from puzzlet.definition.boards import AnyRule
from puzzlet.engine.events import Changed
from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import NodeState
from puzzlet.faults import PuzzleError
from puzzlet.grids import Grid
from puzzlet.plugin import Move
from puzzlet.stage.boards.damage_cache import DamageCache
from puzzlet.stage.boards.default_view import DefaultView
from puzzlet.stage.boards.game_clock import GameClock
from puzzlet.stage.boards.layout import FINGER
from puzzlet.stage.kit import Bounds, Cells, Change, Look, Rect, View, faded, tr
from puzzlet.stage.kit.draw_command import NOTHING, WHOLE, DrawCommand
from puzzlet.stage.kit.quads import cover

AnyView = View[Any, Any]

_FLOURISH_SECONDS = 0.6
_FADE_SECONDS = 0.25


class ViewHost:
    """It is the view's `Host`."""

    def __init__(self, node: Node, index: int, clock: GameClock, look: Look, editing: bool) -> None:
        self.node, self.index = node, index
        self._clock, self._look, self._editing = clock, look, editing
        self.rect = Rect(0, 0, 1, 1)
        self.veil = 0.0
        """How far it is faded out, from 0 to 1."""
        self._cache: DamageCache | None = None
        self._drawn: object = None
        """What the cache's picture was drawn for, or None once the view may have changed."""
        self._failures = 0
        self._outcome: str | None = None
        self._flourish_due = False
        self._replaced_in: float | None = None
        """Once another board is dealt: how long the old one stays after its animations."""
        self._make_view()

    # What the view may ask

    @property
    def active(self) -> bool:
        return not self._editing and self._replaced_in is None and self.takes_moves

    @property
    def status(self) -> str:
        return "playing" if self._editing else self._outcome or self._status_in_game

    @property
    def lag(self) -> float:
        return self._clock.lag if self.active else 0

    @property
    def drivers(self) -> Sequence[tuple[AnyRule, Any]]:
        pairs = zip(self._state.rules, self._state.states, strict=True)
        return [(rule, state) for rule, state in pairs if rule.drives]

    def play(self, move: Move | str) -> bool:
        if not self.active:
            return False
        played = self._clock.play(self.node.spec.prefix + str(move))
        if not (played or self._clock.put_off):
            self.view.refused(Move.parse(str(move)))
        return played

    def sound(self, name: str, pitch: int = 0) -> None:
        self._clock.listener.sound(name, pitch)

    def shows(self, fact: str) -> bool:
        name, specs = self.node.spec.prefix + fact, [node.spec for node in self.node.lineage]
        shown = (each for spec in specs for each in (spec.score, spec.win, *spec.stars) if each)
        return any(name in each.names for each in shown) or any(name in spec.show for spec in specs)

    def collect(self, fact: str, at: tuple[float, float]) -> None:
        self._clock.listener.collected(self.node.spec.prefix + fact, self.view.camera.to_screen(*at))

    # Its place in the game

    @property
    def _state(self) -> NodeState:
        return self._clock.game.world.nodes[self.node.index]

    @property
    def _lineage(self) -> list[NodeState]:
        return [self._clock.game.world.nodes[each.index] for each in self.node.lineage]

    @property
    def _status_in_game(self) -> str:
        return next((state.status for state in self._lineage if state.status != "playing"), "playing")

    @property
    def takes_moves(self) -> bool:
        return self._clock.game.world.is_active(self.node)

    @property
    def disabled(self) -> bool:
        return not self._editing and not all(state.enabled for state in self._lineage)

    @property
    def title(self) -> str:
        named = self.node.name.rpartition(".")[2].replace("_", " ")
        return tr(self.node.spec.keys.title or named[:1].upper() + named[1:])

    # Keeping the view in step

    @contextmanager
    def guarded(self, *, changes: bool = True) -> Iterator[AnyView]:
        """If the view raises, that is reported and the default view takes its place."""
        view = self.view
        self._drawn = None if changes else self._drawn
        try:
            yield view
        except (Exception, SystemExit) as error:
            if view is self.view:
                self._report(error)
                self._make_view()

    def _report(self, error: BaseException) -> None:
        assert self.node.spec.board_spec
        self._failures += 1
        spec = self.node.spec.board_spec.rules[self.index]
        failure = error if isinstance(error, PuzzleError) else spec.failure(error)
        failure.__cause__ = failure.__cause__ if failure is error else error
        self._clock.listener.failed(failure)

    def _make_view(self) -> None:
        rule, state = self._state.rules[self.index], self._state.states[self.index]
        old: AnyView | None = getattr(self, "view", None)
        self._built, self._cache = False, None
        try:
            own = rule.extra(rule.view) if rule.view and not self._failures else DefaultView
            self.view: AnyView = (own if self._failures < 2 else View)(rule, state, self._look, self)
            self.bounds = self._bounds()
        except (Exception, SystemExit) as error:
            self._report(error)
            self._make_view()
        if old:
            if (old.grid.columns, old.grid.rows) == (rule.grid.columns, rule.grid.rows):
                self.view.camera.zoom, self.view.camera.centre = old.camera.zoom, old.camera.centre
                if old.cursor.cell is not None and rule.grid.present[old.cursor.cell]:
                    self.view.cursor.cell = old.cursor.cell
            self.view.cursor.visible = old.cursor.visible
            self.place(self.rect)

    def _bounds(self) -> Bounds:
        bounds, grid = self.view.bounds(), self.view.grid
        if self._editing and not grid.present.all():
            whole = Cells(Grid(grid.tiling, grid.columns, grid.rows), self._look).bounds()
            left, bottom, right, top = np.add(bounds, np.subtract(whole, self.view.cells.bounds())).tolist()
            return left, bottom, right, top
        return bounds

    @property
    def aspect(self) -> float:
        """The width over the height that suits it."""
        left, bottom, right, top = self.bounds
        return 0.9 if self.view.fills else max(right - left, 1e-6) / max(top - bottom, 1e-6)

    @property
    def finger_scale(self) -> float:
        """The points in a board unit at which a finger can play it."""
        with self.guarded(changes=False) as view:
            return 0 if self._editing else FINGER / view.smallest_target
        return 0

    def place(self, rect: Rect) -> None:
        """Fit the view into a rectangle. The first time, it is built."""
        self.rect = rect
        with self.guarded() as view:
            view.camera.frame(rect, self.bounds)
            if not self._built:
                self._built = True
                view.build()
                view.show(view.state)

    def refresh(self, node: Node) -> None:
        """Show the game as it is, at once."""
        self.node, self._outcome, self._flourish_due, self._replaced_in = node, None, False, None
        rule, state = self._state.rules[self.index], self._state.states[self.index]
        with self.guarded() as view:
            view.cancel()
            view.tweens.clear()
            view.particles.clear()
            view.highlight.clear()
            alike = type(rule) is type(view.rule) and _are_equal(rule.grid, view.grid)
            if rule is view.rule or (alike and not self._failures and view.adopt(rule)):
                view.rule, view.grid, view.state = rule, rule.grid, state
                self.bounds = self._bounds()
                view.camera.frame(self.rect, self.bounds)
                view.show(state)
            else:
                self._failures = 0
                self._make_view()

    def change(self, event: Changed) -> None:
        """Have the view animate a change of its rule's state."""
        if self._replaced_in is None:
            with self.guarded() as view:
                if event.move or not view.rule.timed:
                    view.highlight.clear()
                view.state = event.step.state
                view.animate(
                    Change(event.before, view.state, event.move, event.step.effects, event.step.signals)
                )

    def end(self, outcome: str) -> None:
        """The board, or a node above it, is `won` or `lost`."""
        if self._outcome is None and self._replaced_in is None and not self._editing:
            self._outcome, self._flourish_due = outcome, True
            with self.guarded() as view:
                view.hover(None)

    def redeal(self) -> None:
        """The old board is seen to its end first, but for a timed one: the new one's clock is running."""
        self._replaced_in = 0 if self.view.rule.timed else _FLOURISH_SECONDS if self._outcome else 0.15

    def catch_up(self) -> None:
        """Show a new deal now, if one is waiting."""
        if self._replaced_in is not None:
            self.refresh(self.node)
            self.veil = 0 if self._look.reduced_motion else 1

    # Frames

    @property
    def busy(self) -> bool:
        with self.guarded(changes=False) as view:
            return view.busy or self._flourish_due or self._replaced_in is not None
        return True

    @property
    def suspense(self) -> int:
        with self.guarded(changes=False) as view:
            return view.suspense
        return 0

    @property
    def animating(self) -> bool:
        with self.guarded(changes=False) as view:
            ornament = view.particles.busy or view.highlight.busy or view.tweens.busy
            return ornament or view.animating or self.busy or self.veil != self._resting_veil
        return True

    @property
    def _resting_veil(self) -> float:
        return 0.7 if self.disabled and self.status != "won" else 0

    def update(self, seconds: float) -> None:
        """Let the view's animations run."""
        with self.guarded() as view:
            view.tweens.update(seconds)
            view.update(seconds)
            view.particles.update(seconds)
            view.highlight.update(seconds)
            if self._flourish_due and not view.busy:
                self._flourish_due = False
                view.ended(self._outcome == "won")
            if self._replaced_in is not None and (view.rule.timed or not view.busy):
                self._replaced_in -= seconds
                if self._replaced_in <= 0:
                    self.catch_up()
        step = seconds / _FADE_SECONDS
        self.veil = min(max(self._resting_veil, self.veil - step), self.veil + step)

    def rest(self) -> None:
        """Show it as enabled or disabled at once, with no fade."""
        self.veil = self._resting_veil

    def draw(self, focused: bool, backdrop: Hashable) -> None:
        """With a `backdrop` that is the same as last time, only what has changed is repainted."""
        with self.guarded(changes=False) as view, view.camera.active():
            camera = view.camera
            if backdrop is None or not view.kit_only:
                self._draw_view(focused)
                if self.veil:
                    self._draw_veil()
                return
            if self._cache is None or self._cache.key != (backdrop, camera.rect, camera.pixels):
                self._cache, self._drawn = (
                    DamageCache(camera.pixels, (backdrop, camera.rect, camera.pixels)),
                    None,
                )
            # A veil that is fading goes over the kept picture, or each frame would repaint all of that.
            fading = self.veil != self._resting_veil
            veil = 0 if fading else self.veil
            wanted = focused, self.active, self.status, veil, camera.visible
            if wanted != self._drawn:
                commands = camera.commands = []
                self._draw_view(focused)
                camera.commands = None
                if veil:
                    commands.append(DrawCommand(self, WHOLE, NOTHING, lambda *_: self._draw_veil()))
                self._cache.paint(commands)
                self._drawn = wanted
            self._cache.show()
            if fading:
                self._draw_veil()

    def _draw_view(self, focused: bool) -> None:
        self.view.draw()
        self.view.highlight.layer.draw()
        if focused and self.active:
            self.view.draw_cursor()
        self.view.particles.draw()

    def _draw_veil(self) -> None:
        cover(faded(self._look.colors.background, self.veil), "tint")


def _are_equal(first: Grid, second: Grid) -> bool:
    return (
        first.tiling == second.tiling
        and (first.columns, first.extent) == (second.columns, second.extent)
        and np.array_equal(first.present, second.present)
        and np.array_equal(first.neighbours, second.neighbours)
    )
