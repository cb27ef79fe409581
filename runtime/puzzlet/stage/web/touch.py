"""Turning fingers into a mouse's events.

A finger is the left button. On a board that waits, holding it still is the right button, and it hovers until it
has turned out to be one or the other. Two fingers on a board zoom and pan. While one finger rests beside the
boards, another acts with Ctrl or, held still, with Shift.
"""

import math
from collections.abc import Callable
from typing import Any

from puzzlet.stage.platform.key import MOD_CTRL, MOD_FINGER, MOD_SHIFT, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT
from puzzlet.stage.platform.painting import Point

HOLD_SECONDS = 0.45
_SLOP = 10
"""In points: a finger that has moved less is still."""
_ZOOM_OF_A_NOTCH = 1.25
_NOWHERE = -1.0, -1.0


class Touches:
    """`send` calls the window's handlers, and returns their answer."""

    def __init__(self, send: Callable[..., Any]) -> None:
        self._send = send
        self._fingers: dict[int, Point] = {}
        self._acting: int | None = None
        self._state = "idle"
        """Or `waiting`, `pressing`, `hovering` or `pinching`."""
        self._origin, self._age, self._modifiers = _NOWHERE, 0.0, 0
        self._first_is_on_board = False

    def down(self, finger: int, x: float, y: float) -> None:
        self._fingers[finger] = x, y
        if len(self._fingers) > 2:
            return
        kind = self._send("touch_kind", x, y)
        if len(self._fingers) == 1:
            self._first_is_on_board = bool(kind)
        else:
            self._give_up()
            if self._first_is_on_board:
                self._state = "pinching"
                self._send("on_mouse_press", *self._pinch()[0], MOUSE_MIDDLE, 0)
                return
        self._acting, self._origin, self._age = finger, (x, y), 0
        self._state, self._modifiers = "waiting", MOD_CTRL if len(self._fingers) == 2 else 0
        self._send("on_mouse_motion", x, y, 0, 0)
        if kind != "waits":
            self._press()

    def move(self, finger: int, x: float, y: float) -> None:
        if finger not in self._fingers:
            return
        before, was = self._fingers[finger], self._pinch()
        self._fingers[finger] = x, y
        if self._state == "pinching":
            (middle, span), (old, old_span) = self._pinch(), was
            self._send("on_mouse_drag", *middle, middle[0] - old[0], middle[1] - old[1], MOUSE_MIDDLE, 0)
            self._send("on_mouse_scroll", *middle, 0, math.log(span / old_span, _ZOOM_OF_A_NOTCH))
        elif finger == self._acting:
            if self._state == "waiting" and math.dist(self._origin, (x, y)) > _SLOP:
                before = self._origin
                self._press()
            if self._state == "pressing":
                self._send("on_mouse_drag", x, y, x - before[0], y - before[1], MOUSE_LEFT, self._modifiers)
            elif self._state == "hovering":
                self._send("on_mouse_motion", x, y, x - before[0], y - before[1])

    def up(self, finger: int, *, cancelled: bool = False) -> None:
        if finger not in self._fingers:
            return
        if cancelled or self._state == "pinching":
            self._give_up()
        elif finger == self._acting:
            at = self._fingers[finger]
            if self._state == "waiting":
                at = self._origin
                self._press()
            if self._state == "pressing":
                self._send("on_mouse_release", *at, MOUSE_LEFT, self._modifiers)
            self._state, self._acting = "idle", None
            self._send("on_mouse_leave", *at)
        del self._fingers[finger]

    def tick(self, seconds: float) -> None:
        """Let time pass, in which a finger may come to be held."""
        self._age += seconds
        if self._state == "waiting" and self._age >= HOLD_SECONDS:
            button, modifiers = (MOUSE_LEFT, MOD_SHIFT) if self._modifiers else (MOUSE_RIGHT, 0)
            self._state = "hovering"
            self._send("on_mouse_press", *self._origin, button, modifiers | MOD_FINGER)
            self._send("on_mouse_release", *self._origin, button, modifiers)

    def _press(self) -> None:
        self._state = "pressing"
        self._send("on_mouse_press", *self._origin, MOUSE_LEFT, self._modifiers | MOD_FINGER)

    def _give_up(self) -> None:
        """End the gesture with no move: the mouse turns up elsewhere, with its button let go."""
        was_pressing, self._state, self._acting = self._state == "pressing", "idle", None
        self._send("on_mouse_motion", *_NOWHERE, 0, 0)
        for event in ("on_mouse_press", "on_mouse_release") if was_pressing else ():
            self._send(event, *_NOWHERE, MOUSE_LEFT, 0)

    def _pinch(self) -> tuple[Point, float]:
        """The point between the first two fingers, and how far apart they are."""
        first, second, *_ = [*self._fingers.values()] * 2
        return ((first[0] + second[0]) / 2, (first[1] + second[1]) / 2), max(math.dist(first, second), 1)
