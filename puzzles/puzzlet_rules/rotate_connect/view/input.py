"""Turning presses and keys into moves, locks and marks."""

import math
from typing import TYPE_CHECKING

import numpy as np

from puzzlet.plugin import Move
from puzzlet.stage.kit import Key, Point, Pointer

if TYPE_CHECKING:
    from puzzlet_rules.rotate_connect.view.view import WiresView

_DRAG_POINTS = 10
"""A press that strays further than this is a drag."""


class WiresInput:
    """Follows one gesture at a time on a wires view."""

    _pressed: Pointer | None = None
    """Where the button went down or, while locking, where the pointer last was."""
    _locking: bool | None = None
    """During a drag that locks or unlocks, which of the two."""
    _panning = False

    def __init__(self, view: "WiresView") -> None:
        self.view = view

    def activate(self, cell: int, secondary: bool) -> None:
        if cell in self.view.notes.pinned:
            self.view.host.sound("refuse")
            self.view.rattle(cell)
        elif self.view.rule.board.tables.wires[self.view.state.start_poses[cell]]:
            # Where tiles turn only one way, either button turns them that way.
            back = secondary and "ccw" in self.view.rule.settings.directions
            self.view.host.play(Move("ccw" if back else self.view.primary_verb, (self.view.grid.name(cell),)))

    def _found(self, pointer: Pointer) -> tuple[int, Point] | None:
        """The cell under the pointer, or whose copy beyond a seam is, and the place within it."""
        if pointer.cell is not None:
            x, y = self.view.cells.centre(pointer.cell)
            return pointer.cell, (pointer.x - x, pointer.y - y)
        offsets = (pointer.x, pointer.y) - self.view.shapes.ghost_centres
        for ghost in np.hypot(*offsets.T).argsort()[:3]:
            cell, (x, y) = int(self.view.shapes.ghost_cells[ghost]), offsets[ghost].tolist()
            if self.view.cells.at(*self.view.cells.centres[cell] + (x, y)) == cell:
                return cell, (x, y)
        return None

    def hover(self, pointer: Pointer | None) -> None:
        found = pointer and self._found(pointer)
        self.view.point_at(found[0] if found else None)

    def press(self, pointer: Pointer) -> bool:
        self.cancel()
        if not (found := self._found(pointer)):
            return False
        cell, within = found
        if pointer.ctrl:
            self._pressed, self._locking = pointer, cell not in self.view.notes.pinned
            self._lock(cell, self._locking)
        elif pointer.shift:
            middles = self.view.shapes.each[self.view.grid.shape_of[cell]].middles
            self._mark(cell, int(np.hypot(*(middles - within).T).argmin()))
        elif self.view.camera.zoom > 1:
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
                1, 0, math.ceil(math.hypot(dx, dy) / self.view.shapes.unit * 4), endpoint=False
            ):
                x, y = self._pressed.x + dx * share, self._pressed.y + dy * share
                if found := self._found(Pointer(x, y, self.view.cells.at(x, y))):
                    self._lock(found[0], self._locking)
            self._pressed = pointer
        elif self._panning or math.hypot(dx, dy) * self.view.camera.scale > _DRAG_POINTS:
            self._panning = True
            self.view.camera.pan(dx * self.view.camera.scale, dy * self.view.camera.scale)

    def release(self, pointer: Pointer) -> None:
        pressed = self._pressed if self._locking is None and not self._panning else None
        self.cancel()
        if pressed and (found := self._found(pressed)):
            self.activate(found[0], pressed.secondary)

    def cancel(self) -> None:
        self._pressed, self._locking, self._panning = None, None, False

    def key(self, key: Key) -> bool:
        """Lock or mark the tile under the cursor, if the key is one of those that do."""
        cell = self.view.cursor.cell
        if cell is None or key.ctrl or key.name not in list("l123456789"):
            return False
        self.view.cursor.place(cell)
        if key.name == "l":
            self._lock(cell, cell not in self.view.notes.pinned)
        else:
            self._mark(cell, int(key.name) - 1)
        return True

    def _lock(self, cell: int, locked: bool) -> None:
        if locked != (cell in self.view.notes.pinned) and not (
            locked and self.view.rule.refusal(self.view.state, cell)
        ):
            self.view.notes.pinned ^= {cell}
            self.view.host.sound("lock", 0 if locked else -4)
            self.view.point_at(cell)

    def _mark(self, cell: int, side: int) -> None:
        if self.view.notes.mark(cell, side):
            self.view.host.sound("click")
