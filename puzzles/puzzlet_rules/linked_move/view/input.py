"""Turning presses and keys into moves, and previewing what a control would do."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from puzzlet.plugin import Move
from puzzlet.stage.kit import Gesture, Key, Layer, Pointer
from puzzlet_rules.linked_move.settings import SIGNS
from puzzlet_rules.linked_move.state import STOPPED, Shift, State
from puzzlet_rules.linked_move.view.skin import Control

if TYPE_CHECKING:
    from puzzlet_rules.linked_move.view.view import LinkedView

_VERBS = {sign: verb for verb, sign in SIGNS.items()}
_SWIPE_POINTS = 16


class LinkedInput:
    """Follows the pointer and the cursor over a view of linked pieces.

    A press only shows its move, and the release plays it. So a finger, too, can look and think again.
    """

    def __init__(self, view: "LinkedView") -> None:
        self.view, self.skin = view, view.skin
        self.preview = Layer(view.camera)
        self._previewed: tuple[Control | None, State] | None = None
        self._pointer: Pointer | None = None
        self._pressed: Pointer | None = None

    def refresh(self) -> None:
        """Light the control that the mouse or the cursor is on, and show what it would do."""
        control = self._meant(self._pointer) if self._pointer else None
        if self._pointer is None and self.view.cursor.visible and self.view.cursor.cell is not None:
            control = self._control(self.view.cursor.cell, self._usual_sign(self.view.cursor.cell))
        if self._previewed and self._previewed[0] == control and self._previewed[1] is self.view.state:
            return
        self._previewed = control, self.view.state
        self.preview.empty()
        if control is None or control[0] in self.view.state.locked:
            return
        self.skin.light(self.preview, *control)
        shifts = self.view.shifts(*control)
        stopped = any(shift.after == STOPPED for shift in shifts)
        for shift in shifts:
            if not stopped and shift.after != shift.before:
                self.skin.ghost(self.preview, shift.cell, shift.after)
        for shift in shifts:
            self._add_badge(shift, stopped)

    def _add_badge(self, shift: Shift, stopped: bool) -> None:
        """The amount of the link. It is grey where it would come to nothing, and red on what is in the way."""
        if place := self.skin.badge_place(shift):
            colors, idle = self.view.look.colors, stopped or shift.after == shift.before
            color = colors.bad if shift.after == STOPPED else colors.muted if idle else colors.accent
            text = f"{shift.asked:+}".replace("-", "−") + " ×" * (shift.after == STOPPED)
            self.preview.add(self.skin.icons.badge(text, color, place[1]), place[0])

    def _control(self, cell: int, sign: int, reverse: bool = False) -> Control:
        return cell, (-sign if reverse else sign) if self.skin.signs[1:] else self.skin.signs[0]

    def _control_at(self, pointer: Pointer) -> Control | None:
        cell = self.skin.cell_at(pointer.x, pointer.y)
        if cell is None:
            return None
        sign = self.skin.sign_at(cell, pointer.x, pointer.y, self.view.state)
        return self._control(cell, sign, pointer.secondary or pointer.shift)

    def _meant(self, pointer: Pointer) -> Control | None:
        """While the button is down: a swipe of the pressed piece, or else its control if that is still under it."""
        if self._pressed is None:
            return self._control_at(pointer)
        if (pressed := self._control_at(self._pressed)) is None:
            return None
        dx, dy, (across, up) = pointer.x - self._pressed.x, pointer.y - self._pressed.y, self.skin.heading
        along, aside = dx * across + dy * up, dx * up - dy * across
        near = _SWIPE_POINTS / self.view.camera.scale
        if abs(along) > max(near, abs(aside)):
            return (pressed[0], sign) if (sign := 1 if along > 0 else -1) in self.skin.signs else None
        return (
            pressed
            if math.hypot(dx, dy) <= near or self.skin.cell_at(pointer.x, pointer.y) == pressed[0]
            else None
        )

    def _usual_sign(self, cell: int) -> int:
        return self.skin.sign_at(cell, *self.skin.control(cell, 1), self.view.state)

    def _play(self, cell: int, sign: int) -> None:
        self.view.host.play(Move(_VERBS[sign], (self.view.grid.short_name(cell),)))

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer, self._pressed = pointer, None
        self.refresh()

    def press(self, pointer: Pointer) -> bool:
        if control := self._control_at(pointer):
            self.view.cursor.cell, self._pressed = control[0], pointer
            self.drag(pointer)
        return control is not None

    def drag(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self.refresh()

    def release(self, pointer: Pointer) -> None:
        control = self._pressed and self._meant(pointer)
        self._pointer, self._pressed = pointer._replace(secondary=False), None
        if control:
            self._play(*control)
        self.refresh()

    def activate(self, cell: int, secondary: bool) -> None:
        self._play(*self._control(cell, self._usual_sign(cell), secondary))

    def key(self, key: Key, usual: Callable[[Key], bool]) -> bool:
        """Play the key as the look means it, leaving the cursor's movement to `usual`."""
        meaning, used, cursor = self.skin.keys.get(key.name, key.name), True, self.view.cursor
        self._pointer = None
        if isinstance(meaning, str):
            used = usual(key._replace(name=meaning))
        elif cursor.cell is not None:
            cursor.place(cursor.cell)
            self._play(cursor.cell, meaning)
        self.refresh()
        return used

    def gesture(self, move: Move) -> Gesture:
        control = move.cell(self.view.grid), SIGNS[move.verb]
        at = self.skin.control(*control)
        return Gesture([at], self._control_at(Pointer(*at, control[0])) != control)
