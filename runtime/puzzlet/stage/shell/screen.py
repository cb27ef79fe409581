"""What screens and dialogs have in common, and how they ask for another."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from puzzlet.stage.boards import SceneView
from puzzlet.stage.kit import ease_out, faded
from puzzlet.stage.shell.level_index import LevelEntry, Library
from puzzlet.stage.shell.services import Services
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.rows import Row, height_of, paint_rows, stacks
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
    def show_games(self) -> None:
        """Go to the list of the games that come with the one that was started."""

    @abstractmethod
    def open_game(self, library: Library) -> None:
        """Go to another game's title screen."""

    @abstractmethod
    def quit(self) -> None:
        """Close the window."""


class Page:
    """A screen or a dialog."""

    hides_screen = False
    """Whether only the backdrop is seen behind it."""

    def __init__(self, shell: Navigator) -> None:
        self.shell = shell
        self.opened = shell.ui.now
        self.focus = ""
        """The control that has the keyboard when this page comes to the front."""

    def paint(self, ui: Ui) -> None:
        """Lay out its words and controls."""
        raise NotImplementedError

    def key(self, symbol: int, modifiers: int) -> bool:
        """Asked before the controls are. Returns whether the key was used."""
        return False

    def scroll(self, steps: int) -> None:
        """Turn the page, by the wheel or a swipe: positive is onward."""

    def back(self) -> None:
        """Escape."""


class Screen(Page):
    """A page that fills the window."""

    @property
    def board(self) -> SceneView | None:
        """Where input goes that no control takes."""
        return None

    @property
    def backdrop(self) -> Path | None:
        """The picture behind everything."""
        return None

    @property
    def is_on_picture(self) -> bool:
        """Whether its words need a plate under them."""
        return bool(self.backdrop or "background" in self.shell.ui.look.theme.images)

    def panel(self, ui: Ui) -> Box | None:
        """A strip at the left or the top that only the interface covers."""
        return None

    def notice_area(self, ui: Ui) -> Box:
        """Where notices may float."""
        return ui.area.inset(12)

    def update(self, seconds: float) -> bool:
        """Returns whether something under the interface needs drawing again."""
        return False

    def draw(self) -> None:
        """Draw whatever lies under the interface, outside the panel."""

    def touched(self) -> None:
        """The board has used a key or a click."""

    def pause(self) -> None:
        """A dialog has opened over it."""

    def lose_focus(self) -> None:
        """The player has gone to another window."""

    def leave(self) -> None:
        """Another screen follows, or the window closes."""


class Item(NamedTuple):
    """A button."""

    name: str
    label: str
    icon: str
    action: Action


class Dialog(Page):
    """A page that lies over the screen, and pauses it."""

    _page = 0

    def back(self) -> None:
        self.shell.close_dialog()

    def scroll(self, steps: int) -> None:
        self._page += steps
        self.shell.ui.stale = True

    def frame(
        self,
        ui: Ui,
        title: str,
        width: float,
        rows_for: Callable[[float], list[Row]],
        buttons: list[Item],
        primary: Item | None = None,
    ) -> None:
        """Paint a card of rows, over buttons of which the last is the primary one unless another is named.

        Rows that are too many for the window go into a second column, and then onto further pages.
        """
        edge, head, foot = (16, 42, 56) if ui.short or ui.narrow else (30, 54, 66)
        most = ui.area.inset(8 + edge)
        width, height, columns = min(width, most.width), most.height - head - foot, 1
        rows = rows_for(width)
        if height_of(rows) > height and not ui.narrow:
            width, columns = min(width, (most.width - edge) / 2), 2
            rows = rows_for(width)
            height = min(height, height_of(rows) / 2 + max(row.height for row in rows) - 1)
        parts, primary = stacks(rows, height), primary or buttons[-1]
        if (pages := -(-len(parts) // columns)) > 1:
            buttons = [Item("more", tr("More"), "right", partial(self.scroll, 1)), *buttons]

        shown = ease_out(ui.progress(self.opened, 0.18))
        ui.fill(ui.area, faded(ui.colors.background, 0.82))
        ui.opacity = shown
        size = columns * (width + edge) - edge, max(map(height_of, parts)) + head + foot
        room = ui.area.centred(*size).moved(0, 18 * (1 - shown))
        ui.card(room.inset(-edge))
        top, room = room.cut_top(34, head - 34)
        ui.text(title, top, 26, face="title")
        bottom, room = room.cut_bottom(48)
        for part, column in zip(
            parts[self._page % pages * columns :], room.cells(columns, gap=edge), strict=False
        ):
            paint_rows(part, column)
        share = (bottom.width + 8) / (len(buttons) + 0.2)
        for item in buttons:
            box, bottom = bottom.cut_left(share * (1.2 if item is primary else 1) - 8, 8)
            ui.button(item.name, item.label, box, item.action, item.icon, primary=item is primary)
