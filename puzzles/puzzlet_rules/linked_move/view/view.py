"""The view: it keeps the chosen look in step with the board."""

from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import Move
from puzzlet.stage.kit import Bounds, Change, Gesture, Key, Picture, Pointer, View
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.settings import SIGNS
from puzzlet_rules.linked_move.state import MEASURED, STOPPED, Shift, State
from puzzlet_rules.linked_move.view.blocks import Blocks
from puzzlet_rules.linked_move.view.gauges import DialRow, Dials, Sliders
from puzzlet_rules.linked_move.view.input import LinkedInput
from puzzlet_rules.linked_move.view.linkage import Linkage, rows_for
from puzzlet_rules.linked_move.view.pillars import Pillars
from puzzlet_rules.linked_move.view.plates import Plates
from puzzlet_rules.linked_move.view.skin import Skin
from puzzlet_rules.linked_move.view.switches import Switches

_ON_A_LINE: dict[str, type[Skin]] = {
    "pillars": Pillars,
    "sliders": Plates,
    "dials": DialRow,
    "switches": Switches,
}
_ON_A_GRID: dict[str, type[Skin]] = {**_ON_A_LINE, "pillars": Blocks, "sliders": Sliders, "dials": Dials}
_MOST_ANIMATED = 400
_MOST_CHEERED = 24
_FOLLOWING = 0.05


class LinkedView(View[LinkedMove, State]):
    kit_only = True

    @cached_property
    def skin(self) -> Skin:
        return (_ON_A_LINE if self.grid.type == "line" else _ON_A_GRID)[self.rule.settings.look](self)

    @cached_property
    def linkage(self) -> Linkage:
        return Linkage(self.skin)

    def bounds(self) -> Bounds:
        return self.linkage.around(self.skin.bounds())

    def build(self) -> None:
        self.skin.build()
        self.linkage.build(self.layers[0], self.layer())
        self.input = LinkedInput(self)
        self.touch_at_once = not self.skin.needs_other_button
        self.controls = [
            ("Click", "Move a piece"),
            *[("Drag a piece", "Move it one step that way")] * any(self.skin.heading),
            ("Right-click", "Move it the other way"),
            ("Point at a control", "See what it will move"),
            ("Arrow keys", "Choose a piece and, in a row, move it"),
            ("Space", "Move the chosen piece up"),
            ("Shift+Space", "Move it down"),
        ]
        self._heights = np.full(self.grid.count, -1)
        self._marks = np.full(self.grid.count, -1)

    def adopt(self, rule: LinkedMove) -> bool:
        """Starts, links and `fixed` are all in the state, so an edit to those needs no new sprites."""

        def drawn(each: LinkedMove) -> object:
            target = None if each.target is None else each.target.tobytes()
            return each.settings.look, each.track, each.low, each.directions, target, rows_for(each)

        def played(each: LinkedMove) -> object:
            return each.links, each.fixed, None if each.drawn is None else each.drawn.tobytes()

        # An edit outside the rule may be to `win`, which decides whether targets are marked.
        if rule.drives or drawn(rule) != drawn(self.rule) or played(rule) == played(self.rule):
            return False
        self.skin.rule = rule
        return True

    # Showing

    def show(self, state: State) -> None:
        self._heights[self.skin.halt()] = -1
        for cell in self._differing(self._heights, state.array):
            self.skin.put(cell, state.heights[cell])
        self._heights[:] = state.array
        self.linkage.follow(state.links)
        self._mark()
        self.input.refresh()

    def _differing(self, shown: NDArray[np.int64], wanted: NDArray[np.integer]) -> list[int]:
        return np.flatnonzero((shown != wanted) & self.grid.present).tolist()

    def _mark(self) -> None:
        placed = self.state.array == np.frombuffer(self.rule.aim(self.state), np.uint8)
        if not self.state.shows_target or (self.rule.target is None and placed[self.grid.present].sum() < 2):
            placed[:] = False
        marks = placed.astype(np.int64)
        marks[list(self.state.locked)] += 2
        for cell in self._differing(self._marks, marks):
            self.skin.mark(cell, bool(marks[cell] & 1), bool(marks[cell] & 2))
        self._marks = marks

    def animate(self, change: Change[State]) -> None:
        shifts: Sequence[Shift] = change.effects or ()
        jammed = any(shift.after == STOPPED for shift in shifts)
        if change.move:
            self.linkage.note(change.move.cell(self.grid))
        if shifts:
            self.host.sound("jam" if jammed else self.skin.sound)
        elif change.before.locked != change.after.locked:
            self.host.sound("lock")
        if len(shifts) > _MOST_ANIMATED:
            self.tweens.finish()
            self.show(change.after)
            return
        seconds = 0.0
        for index, shift in enumerate(shifts):
            if jammed or shift.after == shift.before:
                self.skin.strain(shift)
            else:
                # The others follow a moment later, so that the cause can be told from its effects.
                seconds = max(seconds, self.skin.move(shift, _FOLLOWING * bool(index)))
                self._heights[shift.cell] = shift.after
        self.tweens.after(seconds, self._mark)
        self.input.refresh()

    def refused(self, move: Move) -> None:
        cell = move.cell(self.grid)
        shifts = self.shifts(cell, SIGNS[move.verb])
        if cell not in self.state.locked:
            self.linkage.note(cell)
        for shift in shifts[:1] if cell in self.state.locked else shifts:
            self.skin.strain(shift)

    def shifts(self, cell: int, sign: int) -> list[Shift]:
        """What a control would do now, to as many pieces as can be shown."""
        return self.rule.shifts(self.state, cell, sign)[:_MOST_ANIMATED]

    def ended(self, won: bool) -> None:
        self.hover(None)
        cells = self.grid.cells[:: -(-len(self.grid.cells) // _MOST_CHEERED)] if won else []
        for index, cell in enumerate(cells):
            self.tweens.after(0.3 * index / len(cells), partial(self._cheer, cell))

    def _cheer(self, cell: int) -> None:
        at, unit = self.skin.spot(cell, self.state.heights[cell]), self.skin.unit(cell)
        color = self.look.colors.star if self.skin.slides else self.look.colors.text
        self.particles.burst(at, color, 9, speed=3 * unit, size=0.3 * unit, shape="spark")

    def fact_picture(self, fact: str) -> Picture | None:
        return self.skin.icons.target(0.4) if fact in MEASURED else None

    def save_notes(self) -> str:
        return " ".join(map(self.grid.name, self.linkage.tried))

    def load_notes(self, text: str) -> None:
        for cell in map(self.cells.named, text.split()):
            if cell is not None:
                self.linkage.note(cell)

    def hint(self, move: Move) -> None:
        cell = move.cell(self.grid)
        self.skin.hint(cell, SIGNS[move.verb])

    def draw(self) -> None:
        super().draw()
        if self.host.active and not self.cursor.visible:
            self.input.preview.draw()

    def draw_cursor(self) -> None:
        """The preview goes over the cursor, whose frame would cut through its badges."""
        super().draw_cursor()
        if self.cursor.visible:
            self.input.preview.draw()

    # Input

    @property
    def smallest_target(self) -> float:
        return self.skin.smallest_target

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

    def gesture(self, move: Move) -> Gesture:
        return self.input.gesture(move)

    def cancel(self) -> None:
        self.input.hover(None)

    def key(self, key: Key) -> bool:
        return self.input.key(key, super().key)
