"""The editor in its window: one frame of all the panels, drawn only when something is new."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import arcade
import pyglet
from imgui_bundle import imgui

from puzzlet.faults import printable
from puzzlet_tools.editor.canvas import frame
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.commands import Commands
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels import analysis, brushes, inspector, logic, problems, welcome
from puzzlet_tools.editor.panels.levels import LevelsPanel
from puzzlet_tools.editor.panels.scene import ScenePanel
from puzzlet_tools.editor.panels.source import SourcePanel
from puzzlet_tools.editor.panels.tables import TablesPanel
from puzzlet_tools.editor.ui import dialogs, layout, theme, widgets
from puzzlet_tools.editor.ui.backend import Backend
from puzzlet_tools.editor.ui.renderer import Renderer

_SETTLING_FRAMES = 3
"""Dear ImGui lays some things out by the frame before."""
_TOOLTIP_SECONDS = 0.6
_CATCHING_UP_SECONDS = 0.03
_REPEATING_KEYS = [
    imgui.Key[name] for name in ("backspace", "delete", "left_arrow", "right_arrow", "up_arrow", "down_arrow")
]


class EditorWindow:
    def __init__(self, window: arcade.Window) -> None:
        self.window, self.backend = window, Backend(window)
        self._renderer = Renderer(window)
        theme.apply_style()
        self.fonts = theme.Fonts()
        self.editor = EditorState(deals_apart=True)
        self.canvas = Canvas(self.editor)
        self.commands = Commands(self.editor, self.canvas)
        self.source, self.tables = SourcePanel(), TablesPanel()
        self._frames_due, self._tooltip_due = _SETTLING_FRAMES, 0.0
        self._unseen = 0.0
        self._floating: set[str] = set()
        self._showing: object = None
        self._session: Session | None = None
        self._new_for = 0
        window.push_handlers(on_close=self._on_close, on_expose=self._wake, on_resize=self._wake)

    def _on_close(self) -> bool:
        self.editor.quit()
        self._wake()
        return True

    def _wake(self, *_: object) -> None:
        self._frames_due = _SETTLING_FRAMES

    def update(self, seconds: float) -> bool:
        """Returns whether there is a new frame to draw."""
        editor, waiting, now = self.editor, self.backend.waiting, time.monotonic()
        if editor.wants_to_quit:
            pyglet.app.exit()
        self._unseen += seconds
        moves = news = False
        with editor.notices.guard():
            news = editor.update()
            moves = self.canvas.update(seconds)
        showing = (
            editor.notices.current,
            editor.session,
            len(editor.dialogs),
            editor.project and editor.project.analysis.is_compiling,
        )
        if waiting:
            self._tooltip_due = now + _TOOLTIP_SECONDS
        if waiting or showing != self._showing or 0 < self._tooltip_due < now:
            self._tooltip_due *= self._tooltip_due > now
            self._wake()
        self._showing = showing
        is_held = imgui.get_io().want_text_input and any(map(imgui.is_key_down, _REPEATING_KEYS))
        if not (
            self._frames_due or news or moves or is_held or (editor.dialogs and editor.dialogs[0].is_busy)
        ):
            return False
        self._frames_due = max(self._frames_due - 1, 0)
        self._frame()
        while waiting and time.monotonic() < now + _CATCHING_UP_SECONDS:
            self._frame()
        return True

    def draw(self) -> None:
        area, height = self.canvas.area, self.window.height
        board = (
            (area.left, height - area.top, area.right, height - area.bottom) if self.canvas.scene else None
        )
        self.window.ctx.screen.use()
        self._renderer.draw_panels(board, self.canvas.look.colors.background)
        if board:
            with self.editor.notices.guard():
                self.canvas.draw()
            self._renderer.draw_over(board)
        self.backend.show_cursor()
        self.window.ctx.gc()

    def close(self) -> None:
        self.editor.close()
        self.canvas.sounds.close()
        self.window.remove_handlers(on_close=self._on_close, on_expose=self._wake, on_resize=self._wake)
        self.backend.close()

    def _frame(self) -> None:
        editor = self.editor
        self._cover_letters()
        self.backend.new_frame(self._unseen, self.commands.take_key)
        self._unseen = 0
        with self._guard():
            self._menu_bar()
        if editor.project:
            self._panels()
        else:
            viewport = imgui.get_main_viewport()
            imgui.set_next_window_pos(viewport.work_pos)
            imgui.set_next_window_size(viewport.work_size)
            flags = imgui.WindowFlags_.no_decoration | imgui.WindowFlags_.no_saved_settings
            self._panel("Welcome", lambda: welcome.show(self.commands), flags | imgui.WindowFlags_.no_docking)
        self._dialog()
        self._notice()
        if editor.session and not (
            imgui.is_any_item_active() or editor.paint_tool.is_dragging or self.source.is_typing
        ):
            editor.session.document.end_gesture()
        imgui.render()

    def _cover_letters(self) -> None:
        editor = self.editor
        words = [chr(event.code) for event in self.backend.waiting if event.kind == "text"]
        words += [*map(str, editor.recent), *(each.words for each in editor.dialogs)]
        if editor.session:
            words += [
                editor.session.document.text,
                str(editor.session.document.path),
                editor.session.revision.words,
            ]
        if editor.project:
            words += editor.project.words()
        if notice := editor.notices.current:
            words.append(notice.text)
        for each in words:
            self.fonts.cover(each)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """After an exception, whatever was begun and not ended is closed, and the frame goes on."""
        state = imgui.internal.ErrorRecoveryState()
        imgui.internal.error_recovery_store_state(state)
        with self.editor.notices.guard():
            yield
        imgui.internal.error_recovery_try_to_recover_state(state)

    def _panel(self, name: str, show: Callable[[], object], flags: int = 0) -> None:
        flags |= imgui.WindowFlags_.no_collapse | imgui.WindowFlags_.no_focus_on_appearing
        key = name.rpartition("###")[2]
        # A docked panel needs no background of its own, which software OpenGL would be slow to fill.
        if imgui.begin(
            name, None, flags | (0 if key in self._floating else imgui.WindowFlags_.no_background)
        )[0]:
            with self._guard():
                show()
        (self._floating.discard if imgui.is_window_docked() else self._floating.add)(key)
        imgui.end()

    def _panels(self) -> None:
        editor, canvas, commands = self.editor, self.canvas, self.commands

        def of_level(show: Callable[[Session], object]) -> Callable[[], object]:
            return lambda: editor.session and show(editor.session)

        def board() -> None:
            if editor.session:
                frame.show(canvas, commands, editor.session, self.backend.events)
            else:
                welcome.show(commands)

        if editor.session is not self._session:
            self._session, self._new_for = editor.session, _SETTLING_FRAMES
        is_new, self._new_for = self._new_for > 0, self._new_for - 1
        layout.dock_space(commands.resets_layout)
        commands.resets_layout = False
        self._panel(
            layout.CANVAS, board, imgui.WindowFlags_.no_scrollbar | imgui.WindowFlags_.no_scroll_with_mouse
        )
        self._panel(
            "Levels", lambda: LevelsPanel(editor, editor.project, is_new).show() if editor.project else None
        )
        self._panel("Scene", of_level(lambda session: ScenePanel(editor, session).show()))
        self._panel("Brushes", of_level(partial(brushes.show, canvas)))
        self._panel("Inspector", of_level(inspector.show))
        self._panel("Logic", of_level(logic.show))
        self._panel("Analysis", of_level(partial(analysis.show, commands)))
        self._panel("YAML", of_level(partial(self.source.show, is_painting=editor.paint_tool.is_dragging)))
        self._panel("Tables", of_level(self.tables.show))
        count = len(editor.session.faults) if editor.session else 0
        title = f"Problems ({count})" if count else "Problems"
        self._panel(f"{title}###Problems", of_level(partial(problems.show, canvas, self.source)))
        if self._new_for == 0 and editor.session:
            with self._guard():
                self.tables.come_forward(editor.session)

    def _menu_bar(self) -> None:
        session, title = self.editor.session, "Puzzlet editor"
        if imgui.begin_main_menu_bar():
            self.commands.show_menus()
            if session:
                name = printable(session.document.path.name)
                note = "  •  not saved" if session.document.is_changed else ""
                imgui.set_cursor_pos_x(
                    max(
                        imgui.get_cursor_pos_x(),
                        (imgui.get_window_width() - imgui.calc_text_size(name).x) / 2,
                    )
                )
                widgets.text(name + note, theme.WARNING if note else theme.MUTED)
                title = f"{'*' * bool(note)}{name} - {title}"
            imgui.end_main_menu_bar()
        if title != self.window.caption:
            self.window.set_caption(title)

    def _dialog(self) -> None:
        waiting = self.editor.dialogs
        if waiting and dialogs.begin(dialog := waiting[0]):
            with self._guard():
                dialog.body()
            dialogs.end(dialog)
            if not dialog.is_open:
                waiting.remove(dialog)
                if self.editor.session:
                    self.editor.session.refresh()

    def _notice(self) -> None:
        if notice := self.editor.notices.current:
            draw, (width, height) = imgui.get_foreground_draw_list(), imgui.get_io().display_size
            symbol = theme.icon("triangle-exclamation" if notice.is_bad else "circle-info")
            words = f"{symbol}  {printable(notice.text)}".replace("`", "")
            size = imgui.calc_text_size(words, wrap_width=520)
            x, y = (width - size.x) / 2, height - size.y - 34
            color = theme.ALARM if notice.is_bad else theme.CHOSEN
            draw.add_rect_filled((x - 16, y - 10), (x + size.x + 16, y + size.y + 10), theme.packed(color), 8)
            draw.add_text(
                imgui.get_font(), imgui.get_font_size(), (x, y), theme.packed(theme.TEXT), words, 520
            )
