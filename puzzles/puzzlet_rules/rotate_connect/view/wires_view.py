"""The half of the view that takes input."""

import math

import numpy as np

from puzzlet.plugin import Move
from puzzlet.stage.kit import Gesture, Key, Point, Pointer
from puzzlet_rules.rotate_connect.view.showing import ShownWires

_DRAG_POINTS = 10
"""A press that strays further than this is a drag."""


class WiresView(ShownWires):
    controls = (
        ("Click, or Space", "Turn a tile"),
        ("Right-click, or Shift+Space", "Turn it the other way"),
        ("Arrow keys", "Move the cursor"),
        ("Ctrl+click or Ctrl+drag, or L", "Lock or unlock tiles"),
        ("Shift+click, or 1 to 9", "Mark an edge as closed or open"),
    )

    _pressed: Pointer | None = None
    """Where the button went down or, while locking, where the pointer last was."""
    _locking: bool | None = None
    """During a drag that locks or unlocks, which of the two."""
    _panning = False

    def activate(self, cell: int, secondary: bool) -> None:
        if cell in self.notes.pinned:
            self.host.sound("refuse")
            self.rattle(cell)
        elif self.rule.board.tables.wires[self.state.start_poses[cell]]:
            # Where tiles turn only one way, either button turns them that way.
            back = secondary and "ccw" in self.rule.settings.directions
            self.host.play(Move("ccw" if back else self.primary_verb, (self.grid.name(cell),)))

    def gesture(self, move: Move) -> Gesture:
        return Gesture(super().gesture(move).points, move.verb != self.primary_verb)

    def save_notes(self) -> str:
        return self.notes.written()

    def load_notes(self, text: str) -> None:
        self.notes.read(text)
        self.point_at(None)

    def _found(self, pointer: Pointer) -> tuple[int, Point] | None:
        """The cell under the pointer, or whose copy beyond a seam is, and the place within it."""
        if pointer.cell is not None:
            x, y = self.cells.centre(pointer.cell)
            return pointer.cell, (pointer.x - x, pointer.y - y)
        offsets = (pointer.x, pointer.y) - self.shapes.ghost_centres
        for ghost in np.hypot(*offsets.T).argsort()[:3]:
            cell, (x, y) = int(self.shapes.ghost_cells[ghost]), offsets[ghost].tolist()
            if self.cells.at(*self.cells.centres[cell] + (x, y)) == cell:
                return cell, (x, y)
        return None

    def hover(self, pointer: Pointer | None) -> None:
        found = pointer and self._found(pointer)
        self.point_at(found[0] if found else None)

    def press(self, pointer: Pointer) -> bool:
        self.cancel()
        if not (found := self._found(pointer)):
            return False
        cell, within = found
        if pointer.ctrl:
            self._pressed, self._locking = pointer, cell not in self.notes.pinned
            self._lock(cell, self._locking)
        elif pointer.shift:
            middles = self.shapes.each[self.grid.shape_of[cell]].middles
            self._mark(cell, int(np.hypot(*(middles - within).T).argmin()))
        elif self.camera.zoom > 1:
            # On a board that is zoomed in this may be the start of a pan, so the turn waits for the release.
            self._pressed = pointer
        else:
            self.activate(cell, pointer.secondary)
        return True

    def drag(self, pointer: Pointer) -> None:
        if self._pressed is None:
            return
        dx, dy = pointer.x - self._pressed.x, pointer.y - self._pressed.y
        if self._locking is not None:
            # A fast mouse skips cells.
            for share in np.linspace(
                1, 0, math.ceil(math.hypot(dx, dy) / self.shapes.unit * 4), endpoint=False
            ):
                x, y = self._pressed.x + dx * share, self._pressed.y + dy * share
                if found := self._found(Pointer(x, y, self.cells.at(x, y))):
                    self._lock(found[0], self._locking)
            self._pressed = pointer
        elif self._panning or math.hypot(dx, dy) * self.camera.scale > _DRAG_POINTS:
            self._panning = True
            self.camera.pan(dx * self.camera.scale, dy * self.camera.scale)

    def release(self, pointer: Pointer) -> None:
        pressed = self._pressed if self._locking is None and not self._panning else None
        self.cancel()
        if pressed and (found := self._found(pressed)):
            self.activate(found[0], pressed.secondary)

    def cancel(self) -> None:
        self._pressed, self._locking, self._panning = None, None, False

    def key(self, key: Key) -> bool:
        cell = self.cursor.cell
        if cell is None or key.ctrl or key.name not in list("l123456789"):
            used = super().key(key)
        else:
            used = True
            self.cursor.place(cell)
            if key.name == "l":
                self._lock(cell, cell not in self.notes.pinned)
            else:
                self._mark(cell, int(key.name) - 1)
        if used:
            self.point_at(self.cursor.cell)
        return used

    def _lock(self, cell: int, locked: bool) -> None:
        if locked != (cell in self.notes.pinned) and not (locked and self.rule.refusal(self.state, cell)):
            self.notes.pinned ^= {cell}
            self.host.sound("lock", 0 if locked else -4)
            self.point_at(cell)

    def _mark(self, cell: int, side: int) -> None:
        if self.notes.mark(cell, side):
            self.host.sound("click")
