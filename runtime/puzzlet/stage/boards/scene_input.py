"""The scene view: it sends the mouse and the keys to the boards. Each handler says if it used the input."""

from functools import cached_property

from puzzlet.engine.game import Game
from puzzlet.stage.boards.button_input import ButtonInput
from puzzlet.stage.boards.close_up import is_too_small
from puzzlet.stage.boards.part_host import PartHost
from puzzlet.stage.boards.scene_view import SceneLayout
from puzzlet.stage.boards.view_host import ViewHost
from puzzlet.stage.kit import DIRECTIONS, Key, Point, Pointer, tr
from puzzlet.stage.platform.key import (
    MOD_COMMAND,
    MOD_CTRL,
    MOD_FINGER,
    MOD_SHIFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    NAMES,
)
from puzzlet.stage.platform.window import TouchKind

_ZOOM_STEP = 1.25
_ZOOM_KEYS = {
    "plus": _ZOOM_STEP,
    "equal": _ZOOM_STEP,
    "add": _ZOOM_STEP,
    "minus": 1 / _ZOOM_STEP,
    "subtract": 1 / _ZOOM_STEP,
    "0": 0,
}
_COMMAND = MOD_CTRL | MOD_COMMAND
_SMALL_UNIT = 48
_NEAR_ENOUGH = 0.9
"""Of a finger's width. Nine columns on a phone are a little narrower, and easier played whole than zoomed."""
_GESTURES = {
    "click a": "",
    "drag": "",
    "click": "Touch",
    "swipe": "Swipe",
    "right-click": "Touch and hold",
    "right click": "Touch and hold",
    "ctrl+click": "Tap, with a finger on the panel",
    "shift+click": "Hold, with a finger on the panel",
    "point": "Slide a finger in from the side",
    "wheel": "Pinch",
    "middle": "Drag two fingers",
}
"""By how a control's name begins, the gesture that does it. With none, its own words hold for a finger too."""
_GESTURES_AT_ONCE = {
    start: "Hold, then slide off" if start == "point" else gesture
    for start, gesture in _GESTURES.items()
    if not start.startswith(("right", "shift"))
}


class SceneView(SceneLayout):
    _held: tuple[ViewHost, int, bool] | None = None
    """The board on which a button went down, the button, and whether its view took it."""
    _hovered: ViewHost | None = None
    _tabbed_to_button = False
    _pinched: frozenset[str] = frozenset()
    """The nodes whose boards the player has zoomed, and so has at the size that they want."""

    @cached_property
    def buttons(self) -> ButtonInput:
        return ButtonInput(self.parts, self._clock.listener, self.play, lambda name: self.boards.get(name))

    @property
    def takes_escape(self) -> bool:
        """Whether there is something for Escape to end: a close-up, or the picking of a cell."""
        return bool(self.close_up or self.buttons.picking)

    @property
    def controls(self) -> list[tuple[str, str]]:
        """For the help screen, in English: those of the board that has the focus."""
        presses = [("Tab, then Space", "Press a button")] * self.game.world.scene.has_buttons
        if self._focused is None:
            return presses
        view = self._focused.view
        controls = list(view.controls)
        if len(self.boards) > 1:
            controls.append(("Tab", "Go to the next board"))
        if not view.fills and view.camera.scale / view.camera.zoom < _SMALL_UNIT:
            controls += [("Wheel, + and -", "Zoom"), ("Middle button", "Pan"), ("0", "Show the whole board")]
        return controls + presses

    @property
    def touch_controls(self) -> list[tuple[str, str]]:
        """The same for fingers: those that a finger can do, each named by the gesture that does it."""
        gestures = _GESTURES_AT_ONCE if self._focused and _is_pressed_at_once(self._focused) else _GESTURES
        found = []
        for words, effect in self.controls:
            if start := next(filter(words.lower().startswith, gestures), None):
                own = tr(words).replace("Click", "Tap").replace("click", "tap")
                found.append((gestures[start] or own, effect))
        return found

    def refresh(self, game: Game | None = None) -> None:
        self._held = self._hovered = None
        super().refresh(game)
        self.buttons.cancel()

    def cancel(self) -> None:
        """Give up any gesture, with no move."""
        self._held = None
        self.buttons.cancel()
        for board in self.boards.values():
            with board.guarded() as view:
                view.cancel()

    def board_at(self, x: float, y: float) -> ViewHost | None:
        """The topmost board at a point of the window."""
        panels = {self.close_up: self.close_up.rect} if self.close_up else self._panels
        return next((board for board, panel in reversed(panels.items()) if panel.point_in_rect((x, y))), None)

    def touch_kind(self, x: float, y: float) -> TouchKind | None:
        """What a finger here would be on: see `platform.window`."""
        if (board := self.board_at(x, y)) is None or self._button_at(x, y):
            return None
        return "at once" if _is_pressed_at_once(board) else "waits"

    def _button_at(self, x: float, y: float) -> PartHost | None:
        """Boards lie over parts, so a button under a board that takes moves cannot be reached."""
        board = self.board_at(x, y)
        return (
            None if self.editing or self.close_up or (board and board.active) else self.parts.button_at(x, y)
        )

    def _picked_cell(self, x: float, y: float) -> int | None:
        board = self.buttons.picked_board
        return _pointer(board, x, y, 0, 0).cell if board else None

    def _press_off_boards(self, x: float, y: float) -> bool:
        """A press that is for a button, for the cell that one awaits, or to end a close-up."""
        if host := self._button_at(x, y):
            self.buttons.hold(host)
        elif self.buttons.picking:
            self.buttons.pick(self._picked_cell(x, y))
        elif self.close_up and not self.board_at(x, y) and self.rect.point_in_rect((x, y)):
            self._bring_forward(None)
        else:
            return False
        return True

    def _zoom_for_finger(self, board: ViewHost, at: Point) -> bool:
        """A finger cannot be aimed at cells that are much smaller than itself. It zooms in on them instead."""
        camera, wanted = board.view.camera, board.finger_scale
        if camera.scale >= wanted * _NEAR_ENOUGH or board.node.name in self._pinched or not board.active:
            return False
        if board in self.layout.on_pictures and board is not self.close_up and is_too_small(board, self.rect):
            return False
        first = camera.scale
        board.view.tweens.run(
            0.2, lambda share: camera.zoom_by((first + (wanted - first) * share) / camera.scale, at)
        )
        return True

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> bool:
        self._tabbed_to_button = False
        board = self.board_at(x, y)
        if not self._held and button != MOUSE_MIDDLE:
            is_aimed = board and board is (self.buttons.picked_board or self._focused)
            if modifiers & MOD_FINGER and board and is_aimed and self._zoom_for_finger(board, (x, y)):
                return True
            if self._press_off_boards(x, y):
                return True
        if board is None or self._held:
            return board is not None
        board.catch_up()
        rect, taken = board.rect, False
        if board.active:
            self._bring_forward(board)
        # A click that has brought a small board forward was not aimed at any of its cells.
        if board.active and board.rect == rect and button != MOUSE_MIDDLE:
            with board.guarded() as view:
                pointer = _pointer(board, x, y, button, modifiers)
                view.cursor.visible = False
                view.cursor.cell = view.cursor.cell if pointer.cell is None else pointer.cell
                taken = view.press(pointer)
        elif board.disabled and button != MOUSE_MIDDLE:
            board.sound("refuse")
        self._held = board, button, taken
        return True

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> bool:
        if self._held is None:
            return False
        board, button, taken = self._held
        with board.guarded() as view:
            if not taken and not view.fills:
                view.camera.pan(dx, dy)
                if button != MOUSE_MIDDLE and board.active:  # This is how a finger points without playing.
                    self._hovered = board
                    view.hover(_pointer(board, x, y, 0, 0))
            elif taken and board.active and board is self._focused:
                view.drag(_pointer(board, x, y, button, modifiers))
        return True

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> bool:
        if host := self.buttons.held:
            self.buttons.cancel() if self._button_at(x, y) is not host else self._press(host)
            return True
        if self._held is None or self._held[1] != button:
            return False
        (board, _, taken), self._held = self._held, None
        with board.guarded() as view:
            if taken and board.active and board is self._focused:
                view.release(_pointer(board, x, y, button, modifiers))
            elif taken:
                view.cancel()
        return True

    def _press(self, host: PartHost) -> None:
        # A finger leaves nothing pointed at, and a mouse points again as soon as it moves.
        self.buttons.pointed = host if self._tabbed_to_button else None
        self.buttons.press(host)
        if board := self.buttons.picked_board:
            self._bring_forward(board)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> bool:
        if self._held or self.buttons.held:
            # No button is down, so its release went to another window.
            self.cancel()
        board, self._tabbed_to_button = self.board_at(x, y), False
        left = self._hovered is not board and self.on_mouse_leave(x, y)
        left |= self.buttons.point(self._button_at(x, y))
        if self.buttons.picking:
            self.buttons.aim(self._picked_cell(x, y))
            return True
        if board is None or not board.active:
            return left
        self._hovered = board
        with board.guarded() as view:
            view.hover(_pointer(board, x, y, 0, 0))
        return True

    def on_mouse_leave(self, x: float, y: float) -> bool:
        board, self._hovered = self._hovered, None
        if board:
            with board.guarded() as view:
                view.hover(None)
        return board is not None

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> bool:
        board = self.board_at(x, y)
        if board is None or board.view.fills:
            return False
        self._pinched |= {board.node.name}
        board.view.camera.zoom_by(_ZOOM_STEP ** min(max(scroll_y, -20), 20), (x, y))
        return True

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        key = Key(NAMES.get(symbol, str(symbol)), bool(modifiers & MOD_SHIFT), bool(modifiers & _COMMAND))
        board = self._focused
        if key.name == "tab":
            return self._tab(-1 if key.shift else 1)
        if self._key_off_boards(key.name):
            return True
        if board is None or board not in self._panels:
            return False
        board.catch_up()
        if key.name in (*DIRECTIONS, "space", "enter") and board.active:
            self._bring_forward(board)
        with board.guarded() as view:
            if board.active and view.key(key):
                return True
            if key.name in _ZOOM_KEYS and not view.fills:
                at = (
                    view.cells.centre(view.cursor.cell)
                    if view.cursor.visible and view.cursor.cell is not None
                    else view.camera.centre
                )
                view.camera.zoom_by(_ZOOM_KEYS[key.name], view.camera.to_screen(*at))
                return True
        return False

    def _key_off_boards(self, name: str) -> bool:
        if self.buttons.key(name):
            return True
        if self._tabbed_to_button and self.buttons.pointed and name in ("space", "enter"):
            self._press(self.buttons.pointed)
            return True
        if self.close_up and name == "escape":
            self._bring_forward(None)
            return True
        if name in DIRECTIONS:
            self._tabbed_to_button = False
            self.buttons.point(None)
        return False

    def _tab(self, step: int) -> bool:
        """Go on to the next board or button."""
        boards = [board for board in self._panels if board.takes_moves or board is self._focused]
        stops: list[ViewHost | PartHost] = [*boards, *self.buttons.ready]
        here = (self._tabbed_to_button and self.buttons.pointed) or self._focused
        if not stops or stops == [here]:
            return False
        there = stops[((stops.index(here) if here in stops else -1) + step) % len(stops)]
        self.buttons.cancel()
        self._tabbed_to_button = isinstance(there, PartHost)
        if self._focused:
            with self._focused.guarded() as view:
                view.cursor.visible = not self._tabbed_to_button
        self._bring_forward(None if isinstance(there, PartHost) else there)
        self.buttons.point(there if isinstance(there, PartHost) else None)
        return True


def _is_pressed_at_once(board: ViewHost) -> bool:
    return board.view.touch_at_once or board.view.rule.timed


def _pointer(board: ViewHost, x: float, y: float, button: int, modifiers: int) -> Pointer:
    at = board.view.camera.to_board(x, y)
    return Pointer(
        *at,
        board.view.cells.at(*at) if board.rect.point_in_rect((x, y)) else None,
        button == MOUSE_RIGHT,
        bool(modifiers & MOD_SHIFT),
        bool(modifiers & _COMMAND),
    )
