"""The game in its window: which screen is up, what lies over it, and where input goes."""

from collections.abc import Callable

from puzzlet.built import manifest
from puzzlet.stage.kit import faded
from puzzlet.stage.platform import key
from puzzlet.stage.platform.window import TouchKind, Window
from puzzlet.stage.shell.chapters import ChaptersScreen
from puzzlet.stage.shell.compositor import Compositor
from puzzlet.stage.shell.dialogs import Help
from puzzlet.stage.shell.games import GamesScreen
from puzzlet.stage.shell.level_index import LevelEntry, Library
from puzzlet.stage.shell.play import PlayScreen
from puzzlet.stage.shell.screen import Dialog, Navigator, Screen
from puzzlet.stage.shell.services import PlayOptions
from puzzlet.stage.shell.title import TitleScreen
from puzzlet.stage.strings import tr

_MENU_REFRESH_SECONDS = 0.4
_RETRY_SECONDS = 5
_SWIPE = 70


class Shell(Navigator):
    """Makes the screens, draws their frames and hands them the window's events."""

    def __init__(self, window: Window, library: Library, options: PlayOptions) -> None:
        super().__init__(window, library, options)
        self.screen, self.dialogs = Screen(self), []
        self._compositor = Compositor(self.ui)
        self._redraw = True
        self._refreshed = 0.0
        self._pressed_at = 0.0, 0.0
        wanted = next(
            (each for each in library.entries if each.id == options.level or not library.is_game), None
        )
        if wanted is None:
            self.show_title()
        elif wanted in self.unlocks.playable():
            self.play(wanted)
        else:
            self.show_chapters(wanted)
        window.push_handlers(self)

    def close(self) -> None:
        self.window.remove_handlers(self)
        self.screen.leave()
        super().close()

    def quit(self) -> None:
        self.window.quit()

    # Going from page to page

    def _show(self, make: Callable[[], Screen]) -> None:
        self.screen.leave()
        self.dialogs.clear()
        self.notices.drop("hint", "info", "close")
        self.progress.refresh()
        self.screen = make()
        if not isinstance(self.screen, PlayScreen):
            self.use_theme(None)
        self.ui.begin_page(self.front.focus)

    def show_title(self) -> None:
        self._show(lambda: TitleScreen(self))

    def show_chapters(self, at: LevelEntry | None = None) -> None:
        self._show(lambda: ChaptersScreen(self, at))

    def play(self, entry: LevelEntry) -> None:
        self._show(lambda: PlayScreen(self, entry))

    def show_games(self) -> None:
        if self.library is not self.first_library:
            self.use_library(self.first_library)
        self._show(lambda: GamesScreen(self))

    def open_game(self, library: Library) -> None:
        self.use_library(library)
        self.show_title()

    def open_dialog(self, dialog: Dialog) -> None:
        self._compositor.forget()
        super().open_dialog(dialog)

    # Frames

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is something new to draw."""
        self.ui.now += seconds
        if self.screen.update(seconds):
            self._redraw = True
            if self.dialogs:
                self._compositor.forget()
        if self.thumbnails.wanted:
            self.thumbnails.update(self.ui, may_draw=self.ui.now - self.front.opened > 0.3)
        is_due = self.ui.now - self._refreshed > _MENU_REFRESH_SECONDS and not manifest()
        if is_due and not isinstance(self.screen, PlayScreen):
            self._refreshed = self.ui.now
            self.follow_files()
        if self.ui.now // _RETRY_SECONDS != (self.ui.now - seconds) // _RETRY_SECONDS:
            self.store.retry()
        while self.store.warnings:
            message, path = self.store.warnings.popleft()
            self.notices.add(tr(message, path=path), "warning", replaces=False)
        self.notices.update()
        if not (has_news := self._redraw or self.ui.stale or self.ui.moving):
            self.sounds.prepare()
        return has_news

    def paint(self) -> None:
        """Lay out the screen, its notices and the dialog in front."""
        ui = self.ui
        self.thumbnails.wanted.clear()
        ui.behind(bool(self.dialogs))
        if not self._is_screen_hidden:
            self.screen.paint(ui)
        ui.opacity = 1
        if (shown := ui.progress(self.screen.opened, 0.2)) < 1:
            ui.fill(ui.area, faded(ui.colors.background, (1 - shown) ** 2))
        self.notices.paint_faults(ui)
        if self.dialogs:
            ui.behind(False)
            ui.written.clear()
            self.dialogs[-1].paint(ui)
        self.notices.paint(ui, ui.area.inset(12) if self.dialogs else self.screen.notice_area(ui))

    @property
    def _is_screen_hidden(self) -> bool:
        return any(dialog.hides_screen for dialog in self.dialogs)

    def _repaint(self) -> None:
        self.ui.paint(self.window.get_framebuffer_size(), self.paint)
        self._redraw = True

    def draw(self) -> None:
        """Draw a frame."""
        if self.ui.stale or self.ui.moving:
            self._repaint()
        self._compositor.draw(self.screen, is_live=not self.dialogs, is_hidden=self._is_screen_hidden)
        self._redraw = False

    # The window's events

    def _in_units(self, x: float, y: float) -> tuple[float, float]:
        if self.ui.stale:
            self._repaint()  # Input that comes before the next frame must meet the controls as they now are.
        units = self.ui.area.width / self.window.width
        return x * units, (self.window.height - y) * units

    def _to_board(self, event: str, *arguments: float) -> None:
        if not self.dialogs and (board := self.screen.board):
            self._redraw |= bool(getattr(board, event)(*arguments))
            if event in ("on_mouse_release", "on_key_press"):
                self.screen.touched()

    def on_resize(self, width: int, height: int) -> None:
        self.use_theme(self.level_theme)

    def on_scale(self, scale: float, dpi: int) -> None:
        self.use_theme(self.level_theme)

    def on_expose(self) -> None:
        self._redraw = True

    def on_deactivate(self) -> None:
        self.screen.lose_focus()

    def on_close(self) -> bool:
        self.quit()
        return True

    def touch_kind(self, x: float, y: float) -> TouchKind | None:
        """What a finger here would be on: see `platform.window`."""
        board = self.screen.board
        return (
            board.touch_kind(x, y)
            if board and not (self.dialogs or self.ui.point(*self._in_units(x, y)))
            else None
        )

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self.ui.point(*self._in_units(x, y))
        self._to_board("on_mouse_motion", x, y, dx, dy)

    def on_mouse_leave(self, x: float, y: float) -> None:
        self.ui.point(-1, -1)
        self._to_board("on_mouse_leave", x, y)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        at = self._pressed_at = self._in_units(x, y)
        if not (self.ui.press(*at) if button == key.MOUSE_LEFT else self.ui.point(*at)):
            self._to_board("on_mouse_press", x, y, button, modifiers)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self._to_board("on_mouse_drag", x, y, dx, dy, buttons, modifiers)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        at = self._in_units(x, y)
        across, down = (end - start for start, end in zip(self._pressed_at, at, strict=True))
        if abs(across) > max(_SWIPE, abs(down)) and (self.dialogs or not self.screen.board):
            self.ui.cancel_press()
            self.front.scroll(-1 if across > 0 else 1)
        elif not (button == key.MOUSE_LEFT and self.ui.release(*at)):
            self._to_board("on_mouse_release", x, y, button, modifiers)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self._to_board("on_mouse_scroll", x, y, scroll_x, scroll_y)
        if abs(scroll_y) >= 0.5:
            self.front.scroll(-1 if scroll_y > 0 else 1)

    def on_key_repeat(self, symbol: int) -> None:
        self.on_key_press(symbol, 0)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if self.ui.stale:
            self._repaint()
        if symbol == key.ESCAPE:
            if self.notices.error and not self.dialogs and self.screen.board:
                self.notices.show_error(None)
            elif not self.dialogs and self.screen.board and self.screen.board.takes_escape:
                self._to_board("on_key_press", symbol, modifiers)
            else:
                self.front.back()
        elif symbol == key.F1 and not isinstance(self.front, Help):
            self.open_dialog(Help(self))
        elif symbol in (key.PAGEUP, key.PAGEDOWN) and (self.dialogs or not self.screen.board):
            self.front.scroll(1 if symbol == key.PAGEDOWN else -1)
        elif symbol == key.F11:
            self.change_settings(fullscreen=not self.window.fullscreen)
        elif symbol == key.M:
            self.change_settings(muted=not self.settings.current.muted)
            self.notices.add(tr("Sound off") if self.settings.current.muted else tr("Sound on"))
        elif not self.front.key(symbol, modifiers) and not self.ui.key(symbol, modifiers):
            self._to_board("on_key_press", symbol, modifiers)
        return True
