"""Pressing the buttons of a scene by mouse, touch or keys, and picking a cell for those that need one."""

from collections.abc import Callable

from puzzlet.stage.boards.game_clock import Listener
from puzzlet.stage.boards.part_host import PartHost
from puzzlet.stage.boards.scene_parts import SceneParts
from puzzlet.stage.boards.view_host import ViewHost
from puzzlet.stage.kit import DIRECTIONS


class ButtonInput:
    def __init__(
        self,
        parts: SceneParts,
        listener: Listener,
        play: Callable[[str], bool],
        board_of: Callable[[str], ViewHost | None],
    ) -> None:
        self._parts, self._listener, self._play, self._board_of = parts, listener, play, board_of
        self.pointed: PartHost | None = None
        """The button under the mouse, or the one that Tab has reached."""
        self.held: PartHost | None = None
        self.picking: PartHost | None = None
        """The button that waits for a cell."""

    @property
    def ready(self) -> list[PartHost]:
        """The buttons that can be pressed."""
        return [host for host in self._parts.placed if host.part.press and self._parts.is_ready(host)]

    @property
    def picked_board(self) -> ViewHost | None:
        """The board on which a cell is awaited."""
        owner = self.picking.node.picked_board if self.picking else None
        return self._board_of(owner.name) if owner else None

    def _show(self) -> None:
        states = (self.pointed, "pointed"), (self.picking, "picking"), (self.held, "held")
        self._parts.states = {host: state for host, state in states if host}  # type: ignore[misc]
        self._parts.show()

    def point(self, host: PartHost | None) -> bool:
        """Returns whether that is a change."""
        changed, self.pointed = host is not self.pointed, host
        if changed:
            self._show()
        return changed

    def hold(self, host: PartHost | None) -> None:
        """Show a button as pushed down. It is pressed when it is let go."""
        self.held = host
        self._show()

    def cancel(self) -> None:
        """Give up any press, with no move."""
        self.aim(None)
        self.pointed = self.held = self.picking = None
        self._show()

    def press(self, host: PartHost) -> None:
        """Play its move, or begin to wait for its cell. A second press takes that back."""
        was_picking = self.picking is host
        self.aim(None)
        self.held = self.picking = None
        if not self._parts.is_ready(host):
            self._listener.sound("refuse", 0)
            host.view.shake()
        elif host.part.press and host.part.press.picks_cell:
            self._listener.sound("select", 0)
            self.picking = None if was_picking else host
        elif self._play(host.move):
            self._listener.sound("click", 0)
        self._show()

    def aim(self, cell: int | None) -> None:
        """Show the cell that a click would pick."""
        if board := self.picked_board:
            with board.guarded() as view:
                view.cursor.visible = cell is not None
                view.cursor.cell = view.cursor.cell if cell is None else cell

    def pick(self, cell: int | None) -> None:
        """Finish a press with this cell, or give it up if there is none."""
        host, board = self.picking, self.picked_board
        self.cancel()
        if host and board and cell is not None:
            self._play(f"{host.move} {board.view.grid.name(cell)}")

    def key(self, name: str) -> bool:
        """Returns whether the key was used."""
        if (board := self.picked_board) and name in (*DIRECTIONS, "space", "enter", "escape", "backspace"):
            with board.guarded() as view:
                if name in DIRECTIONS:
                    view.cursor.step(name)
                else:
                    self.pick(view.cursor.cell if name in ("space", "enter") else None)
            return True
        return False
