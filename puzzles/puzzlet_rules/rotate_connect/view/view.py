"""The view: it draws the tiles, and animates their turns and the power."""

import math
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from puzzlet.plugin import IllegalMove, Move, Proposal
from puzzlet.stage.kit import (
    Bounds,
    Change,
    Gesture,
    Key,
    Layer,
    Picture,
    Pointer,
    Sprite,
    Surface,
    View,
    linear,
    overshoot,
    there_and_back,
    wobble,
)
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.rule import LAYER, STEPS, RotateConnect
from puzzlet_rules.rotate_connect.state import State
from puzzlet_rules.rotate_connect.view.art import WireArt
from puzzlet_rules.rotate_connect.view.circuit import Circuit
from puzzlet_rules.rotate_connect.view.input import WiresInput
from puzzlet_rules.rotate_connect.view.notes import Notes
from puzzlet_rules.rotate_connect.view.overlays import Overlays
from puzzlet_rules.rotate_connect.view.shapes import Shapes
from puzzlet_rules.rotate_connect.view.wire_renderer import WireRenderer

_MARGIN = 0.2
_TURN_SECONDS = 0.17
_MOST_FLOURISHES = 12
_MOST_GEARS = 1_000


@dataclass
class _Turn:
    behind: float
    """The angle from which the tile swings to rest."""
    age: float = 0

    @property
    def angle(self) -> float:
        return self.behind * (1 - overshoot(min(self.age / _TURN_SECONDS, 1)))


class WiresView(View[RotateConnect, State]):
    kit_only = True
    controls = (
        ("Click, or Space", "Turn a tile"),
        ("Right-click, or Shift+Space", "Turn it the other way"),
        ("Arrow keys", "Move the cursor"),
        ("Ctrl+click or Ctrl+drag, or L", "Lock or unlock tiles"),
        ("Shift+click, or 1 to 9", "Mark an edge as closed or open"),
    )

    @cached_property
    def input(self) -> WiresInput:
        return WiresInput(self)

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(self.cells)

    def bounds(self) -> Bounds:
        left, bottom, right, top = self.shapes.extent
        return left - _MARGIN, bottom - _MARGIN, right + _MARGIN, top + _MARGIN

    def build(self) -> None:
        self._renderer = WireRenderer(self.look, self.camera, self.cells, self.shapes)
        self._floor, self._kept_floor = Layer(self.camera), Surface(self.camera)
        if "cell" in self.look.theme.images:
            self.cells.lay(self._floor)
        self._turns: dict[int, _Turn] = {}
        self._dealt, self._poses = self.state.dealt, self.rule.poses(self.state)
        self._hovered: int | None = None
        self._gears, self._arrows = self.layer(), self.layer()
        self._fit(self.rule)
        self.notes = Notes(self.layer(), self.cells, self.shapes, self._art)

    def _fit(self, rule: RotateConnect) -> None:
        self._art = WireArt(self.art, self.look, list(rule.board.colours))
        self.circuit = Circuit(rule.board, self.shapes, self.look)
        self.overlays = Overlays(rule.board, self.camera, self.cells, self.shapes, self._art)

    def adopt(self, rule: RotateConnect) -> bool:
        self._fit(rule)
        return True

    def show(self, state: State) -> None:
        if state.dealt != self._dealt:
            self._dealt = state.dealt
            self.notes.clear()
        # An undo or a restart that turns a locked tile takes away the reason for its lock.
        self.notes.pinned -= set(np.flatnonzero(self.rule.poses(state) != self._poses).tolist())
        self._turns.clear()
        self.circuit.rows["angle"] = 0
        self._rewire(state, None)
        self.overlays.rest()
        self._mark_gears()

    def animate(self, change: Change[State]) -> None:
        turned = change.effects or {}
        if not self.look.reduced_motion:
            for cell, by in turned.items():
                angle = self._turns[cell].angle if cell in self._turns else 0
                # However often it has been clicked, a tile is never more than one round behind.
                self._turns[cell] = _Turn(math.fmod(angle - by * math.tau / self.grid.sides[cell], math.tau))
        if turned:
            self.host.sound("turn", 2 * (next(iter(turned.values())) > 0))
        elif change.before.locked != change.after.locked:
            self.host.sound("lock")
        self._rewire(change.after, next(iter(turned), self.grid.cells[0]))
        self._swing()
        if not turned:
            self._mark_gears()

    def _rewire(self, state: State, origin: int | None) -> None:
        """Show the power as it is while the tiles that are still turning conduct nothing."""
        power = self.rule.power(state, self._turns)
        self.circuit.lay(power)
        self.circuit.colour(power, origin)
        self.circuit.warn(None if self.host.status == "won" else power)
        self._poses = power.poses
        self.overlays.tag(power.poses)
        self._free = self.rule.turnable(state)
        self._held = power.exists[:, 0] & ~self._free
        self.point_at(self._hovered)
        self._switch_lamps(power, origin is not None)

    def _switch_lamps(self, power: Power, animated: bool) -> None:
        self._lit = power.lit_cells
        for rank, cell in enumerate(sorted(self._lit ^ self.overlays.lit)):
            if animated:
                self.tweens.after(
                    self.circuit.arrival(cell), partial(self._switch, cell, rank < _MOST_FLOURISHES)
                )
            else:
                self.overlays.light(cell, cell in self._lit)

    def _switch(self, cell: int, flourish: bool) -> None:
        """Bring a lamp up to date, if the power has not changed back meanwhile."""
        lit = cell in self._lit
        if lit == (cell in self.overlays.lit):
            return
        self.overlays.light(cell, lit)
        if lit and flourish:
            self.host.sound("power", min(2 * len(self.overlays.lit) - 2, 12))
            self._sparkle(cell, self.rule.board.sinks[cell], 8)
            if not self.look.reduced_motion:
                self.tweens.run(0.25, partial(self.overlays.swell, cell), ease=there_and_back)

    def _sparkle(self, cell: int, colour: str | None, count: int) -> None:
        at, tint = self.cells.centre(cell), self._art.tint(colour)
        self.particles.ring(at, tint)
        self.particles.burst(at, tint, count, shape="spark", gravity=1)

    def point_at(self, cell: int | None) -> None:
        """Light up the tiles that a click on this one would turn, and bring all tiles' faces up to date."""
        self._hovered = cell
        changes = self._turned_with(cell) if cell is not None and self.host.active else {}
        self._arrows.empty()
        if len(changes) > 1:
            for each, by in changes.items():
                self._add_arrow(self._arrows, each, by > 0).color = self.look.colors.accent
        self.circuit.face(self._held, self.notes.pinned, changes)

    def _turned_with(self, cell: int) -> dict[int, int]:
        proposal = Proposal(LAYER, {cell: STEPS[self.primary_verb]} if self._free[cell] else {})
        try:
            for driver, state in self.host.drivers:
                proposal = driver.drive(state, proposal) if driver.drives == LAYER else proposal
        except IllegalMove:
            return {}
        return {each: by for each, by in proposal.changes.items() if by and self._free[each]}

    def _mark_gears(self) -> None:
        """Put a gear on each tile that turns others."""
        self._gears.empty()
        free = np.flatnonzero(self._free).tolist()
        for cell in free if self.host.drivers and len(free) <= _MOST_GEARS else ():
            if self._turned_with(cell).keys() - {cell}:
                corner = self.shapes.each[self.grid.shape_of[cell]].corners[0]
                self._gears.add(
                    self._art.gear(self.shapes.width * 1.2), self.cells.centres[cell] + corner * 0.62
                )

    def _add_arrow(self, layer: Layer, cell: int, clockwise: bool) -> Sprite:
        size = round(self.shapes.each[self.grid.shape_of[cell]].radius * 0.72, 2)
        return layer.add(self._art.arrow(clockwise, size), self.cells.centre(cell))

    @property
    def primary_verb(self) -> str:
        return "cw" if "cw" in self.rule.settings.directions else "ccw"

    def hint(self, move: Move) -> None:
        super().hint(move)
        for cell in self.cells_in(move):
            self._add_arrow(self.highlight.layer, cell, move.verb == "cw").color = self.look.colors.hint

    def fact_picture(self, fact: str) -> Picture | None:
        if fact in ("lit", "all_lit"):
            return self._art.sink(None, 0.36, lit=True)
        return self._art.source(None, 0.36) if fact in ("powered", "all_connected") else None

    def refused(self, move: Move) -> None:
        for cell in self.cells_in(move):
            self.rattle(cell)

    def rattle(self, cell: int) -> None:
        def step(share: float) -> None:
            if cell not in self._turns:
                self.circuit.rows["angle"][cell] = 0.1 * wobble(share)

        if not self.look.reduced_motion:
            self.tweens.run(0.25, step, ease=linear)

    def ended(self, won: bool) -> None:
        if won:
            self.notes.clear()
            self.circuit.warn(None)
        self.point_at(None)
        if won:
            if not self.look.reduced_motion:
                self.circuit.surge(self.rule.power(self.state))
            board = self.rule.board
            for cell, colour in list((board.sinks or board.sources).items())[:_MOST_FLOURISHES]:
                self._sparkle(cell, colour, 16)

    def update(self, seconds: float) -> None:
        self.circuit.now += seconds
        for turn in self._turns.values():
            turn.age += seconds
        self._swing()
        if landed := [cell for cell, turn in self._turns.items() if turn.age >= _TURN_SECONDS]:
            for cell in landed:
                del self._turns[cell]
            self._rewire(self.state, landed[0])

    def _swing(self) -> None:
        angles = {cell: turn.angle for cell, turn in self._turns.items()}
        self.circuit.rows["angle"][list(angles)] = np.array(list(angles.values()))[:, None]
        self.overlays.turn(angles)

    @property
    def busy(self) -> bool:
        return bool(self._turns) or self.circuit.now < self.circuit.settles or self.tweens.busy

    @property
    def animating(self) -> bool:
        return self.busy or self.circuit.glaring or self._renderer.rough_bands > 0

    def draw(self) -> None:
        if self._floor:
            self._kept_floor.keep(self._floor.draw)
        self._renderer.draw(self.circuit.rows, self.circuit.now)
        self.overlays.draw()
        super().draw()

    # Input

    def activate(self, cell: int, secondary: bool) -> None:
        self.input.activate(cell, secondary)

    def hover(self, pointer: Pointer | None) -> None:
        self.input.hover(pointer)

    def press(self, pointer: Pointer) -> bool:
        return self.input.press(pointer)

    def drag(self, pointer: Pointer) -> None:
        self.input.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        self.input.release(pointer)

    def cancel(self) -> None:
        self.input.cancel()

    def key(self, key: Key) -> bool:
        if used := self.input.key(key) or super().key(key):
            self.point_at(self.cursor.cell)
        return used

    def gesture(self, move: Move) -> Gesture:
        return Gesture(super().gesture(move).points, move.verb != self.primary_verb)

    def save_notes(self) -> str:
        return self.notes.written()

    def load_notes(self, text: str) -> None:
        self.notes.read(text)
        self.point_at(None)
