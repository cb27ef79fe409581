"""What screens and dialogs have in common."""

from typing import TYPE_CHECKING

from puzzlet.stage.kit import ease_out, faded
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Ui

if TYPE_CHECKING:
    from puzzlet.stage.boards import SceneView
    from puzzlet.stage.shell.app import Shell


class Page:
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.opened = shell.ui.now
        self.focus = ""
        """The control that has the keyboard when this page comes to the front."""

    def paint(self, ui: Ui) -> None:
        raise NotImplementedError

    def key(self, symbol: int, modifiers: int) -> bool:
        """Asked before the controls are. Returns whether the key was used."""
        return False

    def scroll(self, steps: int) -> None:
        """The mouse wheel: positive is onward."""

    def back(self) -> None:
        """Escape."""


class Screen(Page):
    @property
    def board(self) -> "SceneView | None":
        """Where input goes that no control takes."""
        return None

    def open_area(self, ui: Ui) -> Box:
        """Where messages may float."""
        return ui.area

    def update(self, seconds: float) -> bool:
        """Returns whether something under the interface needs drawing again."""
        return False

    def draw(self) -> None:
        """Whatever lies under the interface, in the open area."""

    def touched(self) -> None:
        """The board has used a key or a click."""

    def pause(self) -> None:
        """A dialog has opened over it."""

    def lose_focus(self) -> None:
        """The player has gone to another window."""

    def leave(self) -> None:
        """Another screen follows, or the window closes."""


class Dialog(Page):
    def back(self) -> None:
        self.shell.close_dialog()

    def frame(self, ui: Ui, title: str, width: float, height: float) -> Box:
        """Paint a card with room of this size under its title, and return that room."""
        shown = ease_out(ui.progress(self.opened, 0.18))
        ui.fill(ui.area, faded(ui.colors.background, 0.82))
        ui.opacity = shown
        card = ui.area.centred(width + 64, height + 112).moved(0, 18 * (1 - shown))
        ui.card(card)
        heading, room = card.inset(32, 28).cut_top(38, 18)
        ui.text(title, heading, 28, face="title")
        return room
