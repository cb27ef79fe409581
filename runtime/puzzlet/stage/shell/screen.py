"""What screens and dialogs have in common, and how they ask for another."""

from abc import ABC, abstractmethod

from puzzlet.stage.boards import SceneView
from puzzlet.stage.kit import ease_out, faded
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.services import Services
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Action, Ui


class Navigator(Services, ABC):
    """The screen that is up and the dialogs over it. A screen asks it for the next, and imports no other."""

    screen: "Screen"
    dialogs: list["Dialog"]

    @property
    def front(self) -> "Page":
        """The page that takes input."""
        return self.dialogs[-1] if self.dialogs else self.screen

    def open_dialog(self, dialog: "Dialog") -> None:
        """Pause the screen, and put a dialog in front."""
        self.screen.pause()
        self.front.focus = self.ui.focus
        self.dialogs.append(dialog)
        self.ui.begin_page(dialog.focus)

    def close_dialog(self, then: Action | None = None) -> None:
        """Close the dialog in front, and then do something."""
        self.dialogs.pop()
        self.ui.begin_page(self.front.focus)
        if then:
            then()

    @abstractmethod
    def show_title(self) -> None:
        """Go to the title screen."""

    @abstractmethod
    def show_chapters(self, at: LevelEntry | None = None) -> None:
        """Go to the list of levels, at this one or at the one that is due."""

    @abstractmethod
    def play(self, entry: LevelEntry) -> None:
        """Go to a level."""

    @abstractmethod
    def quit(self) -> None:
        """Close the window."""


class Page:
    def __init__(self, shell: Navigator) -> None:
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
    def board(self) -> SceneView | None:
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
