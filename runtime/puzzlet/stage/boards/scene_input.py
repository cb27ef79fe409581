"""The scene view: it sends the mouse and the keys to the boards. Each handler says if it used the input."""

from puzzlet.engine.game import Game
from puzzlet.stage.boards.scene_view import SceneLayout
from puzzlet.stage.boards.view_host import ViewHost
from puzzlet.stage.kit import Key, Pointer
from puzzlet.stage.platform.key import MOD_COMMAND, MOD_CTRL, MOD_SHIFT, MOUSE_MIDDLE, MOUSE_RIGHT, NAMES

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


class SceneView(SceneLayout):
    _held: tuple[ViewHost, int, bool] | None = None
    """The board on which a button went down, the button, and whether its view took it."""
    _hovered: ViewHost | None = None

    @property
    def controls(self) -> list[tuple[str, str]]:
        """For the help screen, in English: those of the board that has the focus."""
        if self._focused is None:
            return []
        view = self._focused.view
        controls = list(view.controls)
        if len(self.boards) > 1:
            controls.append(("Tab", "Go to the next board"))
        if not view.fills and view.camera.scale / view.camera.zoom < _SMALL_UNIT:
            controls += [("Wheel, + and -", "Zoom"), ("Middle button", "Pan"), ("0", "Show the whole board")]
        return controls

    def refresh(self, game: Game | None = None) -> None:
        self._held = self._hovered = None
        super().refresh(game)

    def cancel(self) -> None:
        """Give up any gesture, with no move."""
        self._held = None
        for board in self.boards.values():
            with board.guarded() as view:
                view.cancel()

    def board_at(self, x: float, y: float) -> ViewHost | None:
        return next((board for board, panel in self._panels.items() if panel.point_in_rect((x, y))), None)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> bool:
        board = self.board_at(x, y)
        if board is None or self._held:
            return board is not None
        board.catch_up()
        rect, taken = board.rect, False
        if board.active:
            self._focus_on(board)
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
            elif taken and board.active and board is self._focused:
                view.drag(_pointer(board, x, y, button, modifiers))
        return True

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> bool:
        if self._held is None or self._held[1] != button:
            return False
        (board, _, taken), self._held = self._held, None
        with board.guarded() as view:
            if taken and board.active and board is self._focused:
                view.release(_pointer(board, x, y, button, modifiers))
            elif taken:
                view.cancel()
        return True

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> bool:
        if self._held:
            # No button is down, so its release went to another window.
            self.cancel()
        board = self.board_at(x, y)
        left = self._hovered is not board and self.on_mouse_leave(x, y)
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
        board.view.camera.zoom_by(_ZOOM_STEP ** min(max(scroll_y, -20), 20), (x, y))
        return True

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        key = Key(NAMES.get(symbol, str(symbol)), bool(modifiers & MOD_SHIFT), bool(modifiers & _COMMAND))
        board = self._focused
        if board is None:
            return False
        if key.name == "tab":
            return self._tab(-1 if key.shift else 1)
        board.catch_up()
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

    def _tab(self, step: int) -> bool:
        boards = [board for board in self.boards.values() if board.takes_moves or board is self._focused]
        if len(boards) < 2 or self._focused is None:
            return False
        self._focused.view.cursor.visible = True
        self._focus_on(boards[(boards.index(self._focused) + step) % len(boards)])
        return True


def _pointer(board: ViewHost, x: float, y: float, button: int, modifiers: int) -> Pointer:
    at = board.view.camera.to_board(x, y)
    return Pointer(
        *at,
        board.view.cells.at(*at) if board.rect.point_in_rect((x, y)) else None,
        button == MOUSE_RIGHT,
        bool(modifiers & MOD_SHIFT),
        bool(modifiers & _COMMAND),
    )
