"""The editor in its window: one frame of all the panels, drawn only when something is new."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import arcade
import pyglet
from imgui_bundle import imgui

from puzzlet.definition.addons import registry_for
from puzzlet.definition.catalogue import SUFFIXES
from puzzlet.faults import printable
from puzzlet.stage.strings import tr
from puzzlet_tools.editor.canvas import frame
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.commands.menu_bar import Commands
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.language import add_components, use_language
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels import (
    analysis,
    brushes,
    goals,
    inspector,
    problems,
    story,
    theme_panel,
    welcome,
)
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.panels.levels import LevelsPanel
from puzzlet_tools.editor.panels.logic import LogicPanel
from puzzlet_tools.editor.panels.overview import Overview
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


def _unreadable() -> None:
    widgets.paragraph("The YAML cannot be read. Mend it in the YAML panel.")


class EditorWindow:
    """Call `update` often, and `draw` whenever it returns true."""

    def __init__(self, window: arcade.Window) -> None:
        self.window, self.backend = window, Backend(window)
        self._renderer = Renderer(window)
        theme.apply_style()
        self.fonts = theme.Fonts()
        self.editor = EditorState(deals_apart=True)
        self.canvas = Canvas(self.editor)
        self.commands = Commands(self.canvas)
        self.source, self.tables = SourcePanel(), TablesPanel()
        self.logic, self.overview = LogicPanel(), Overview()
        use_language()
        add_components(registry_for(None))
        self._frames_due, self._tooltip_due = _SETTLING_FRAMES, 0.0
        self._unseen = 0.0
        self._was_board_only = False
        self._floating: set[str] = set()
        self._showing: object = None
        self._session: Session | None = None
        self._new_for = 0
        self._chosen: object = None
        self._subjects: dict[str, object] = {}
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
            news = editor.update() or self.overview.has_news or self.canvas.pictures.is_behind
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
        # What a job has brought may change the layout, which takes a frame more to settle.
        self._frames_due = max(self._frames_due, 2 * (bool(editor.dialogs) and editor.dialogs[0].has_news))
        self._showing = showing
        is_held = imgui.get_io().want_text_input and any(map(imgui.is_key_down, _REPEATING_KEYS))
        if not (
            self._frames_due or news or moves or is_held or (editor.dialogs and editor.dialogs[0].has_news)
        ):
            return False
        self._was_board_only = not self._was_board_only and self._continue_stroke()
        if self._was_board_only:
            return True
        self._frames_due = max(self._frames_due - 1, 0)
        self._frame()
        while waiting and time.monotonic() < now + _CATCHING_UP_SECONDS:
            self._frame()
        return True

    def _continue_stroke(self) -> bool:
        """Paint on, if the mouse has only moved. Returns whether the board has changed.

        It is then shown at once, under the panels as they were, and those follow in the next frame.
        """
        session = self.editor.session
        if (
            session is None
            or not self.editor.paint_tool.is_dragging
            or not (moves := self.backend.take_moves())
        ):
            return False
        before = session.revision
        with session.notices.guard():
            self.canvas.take(moves, True)
        return session.revision is not before

    def draw(self) -> None:
        """Draw the last frame into the window."""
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
        self.overview.close()
        self.canvas.sounds.close()
        self.window.remove_handlers(on_close=self._on_close, on_expose=self._wake, on_resize=self._wake)
        self.backend.close()

    def _frame(self) -> None:
        editor = self.editor
        self._cover_letters()
        self.canvas.pictures.new_frame(waits=any(event.kind == "scroll" for event in self.backend.waiting))
        self.backend.new_frame(self._unseen, self.commands.take_key)
        self._unseen = 0
        editor.dropped = [Path(name) for event in self.backend.events for name in event.files]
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
        with self._guard():
            editor.run_postponed()
            if editor.dropped:
                self._take_dropped()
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
        words += [tr("Language name"), *map(str, editor.recent), *(each.words for each in editor.dialogs)]
        if editor.session:
            words += [
                editor.session.document.text,
                str(editor.session.document.path),
                editor.session.revision.words,
            ]
        if editor.project:
            words.append(editor.project.words())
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

    def _panel(self, key: str, show: Callable[[], object], flags: int = 0, note: str = "") -> None:
        flags |= imgui.WindowFlags_.no_collapse | imgui.WindowFlags_.no_focus_on_appearing
        name = f"{widgets.shown(key)}{note}###{key}"
        # A docked panel needs no background of its own, which software OpenGL would be slow to fill.
        if imgui.begin(
            name, None, flags | (0 if key in self._floating else imgui.WindowFlags_.no_background)
        )[0]:
            if self._subjects.get(key) != (subject := self._subject(key)):
                self._subjects[key] = subject
                imgui.set_scroll_y(0)
            with self._guard():
                show()
        (self._floating.discard if imgui.is_window_docked() else self._floating.add)(key)
        imgui.end()

    def _subject(self, key: str) -> object:
        """What a panel is about. When that changes, the panel is shown from its top."""
        session = self.editor.session
        return session and (session.listed.key, session.spot, session.part if key == "Inspector" else None)

    def _panels(self) -> None:
        editor, canvas, commands = self.editor, self.canvas, self.commands

        def of_level(show: Callable[[PanelContext], object]) -> Callable[[], object]:
            return lambda: editor.session and show(PanelContext(editor, canvas, editor.session))

        def of_keys(show: Callable[[PanelContext], object]) -> Callable[[], object]:
            return of_level(
                lambda context: _unreadable() if context.session.revision.own is None else show(context)
            )

        def levels() -> None:
            if editor.project:
                LevelsPanel(editor, editor.project, canvas.pictures, is_new).show()

        def middle() -> None:
            if editor.session is None:
                welcome.show(commands)
            elif editor.session.is_game_file:
                self.overview.show(commands, PanelContext(editor, canvas, editor.session))
            else:
                frame.show(commands, PanelContext(editor, canvas, editor.session), self.backend.events)

        if editor.session is not self._session or self._chosen != self._subject("Inspector"):
            self._session, self._chosen = editor.session, self._subject("Inspector")
            self._new_for = _SETTLING_FRAMES
        is_new, self._new_for = self._new_for > 0, self._new_for - 1
        layout.dock_space(editor.wants_usual_layout)
        editor.wants_usual_layout = False
        self._panel(
            layout.CANVAS, middle, imgui.WindowFlags_.no_scrollbar | imgui.WindowFlags_.no_scroll_with_mouse
        )
        panels = {
            "Levels": levels,
            "Scene": of_level(lambda context: ScenePanel(context, is_new).show()),
            "Brushes": of_level(brushes.show),
            "Inspector": of_keys(inspector.show),
            "Goals": of_keys(goals.show),
            "Logic": of_keys(self.logic.show),
            "Story": of_keys(story.show),
            "Theme": of_keys(theme_panel.show),
            "Analysis": of_level(partial(analysis.show, commands)),
            "YAML": of_level(
                lambda context: self.source.show(context.session, is_painting=editor.paint_tool.is_dragging)
            ),
            "Tables": of_level(lambda context: self.tables.show(context.session)),
            "Problems": of_level(partial(problems.show, self.source)),
        }
        count = len(editor.session.faults) + len(editor.session.warnings) if editor.session else 0
        for name, show in panels.items():
            self._panel(name, show, note=f" ({count})" * bool(count and name == "Problems"))
        if self._new_for == 0 and editor.session and not editor.session.part:
            with self._guard():
                self.tables.come_forward(editor.session)

    def _take_dropped(self) -> None:
        """Use the files that were dropped on no panel that wanted them."""
        editor = self.editor
        reports, files = editor.take_dropped((".json",)), editor.take_dropped((*SUFFIXES, ""))
        others, editor.dropped = editor.dropped, []
        if reports and editor.session:
            editor.open_reports(reports)
        elif files:
            editor.open(files[0])
        elif others:
            editor.notices.say(
                "Drop images and sounds on the Theme panel, or on the field of a picture.", lingers=True
            )

    def _menu_bar(self) -> None:
        session, title = self.editor.session, widgets.shown("Puzzlet editor")
        if imgui.begin_main_menu_bar():
            self.commands.show_menus()
            if session:
                name = printable(session.document.path.name)
                is_changed = any(each.is_changed for each in self.editor.in_view)
                note = f"  •  {widgets.shown('Not saved')}" if is_changed else ""
                centred = (imgui.get_window_width() - imgui.calc_text_size(name).x) / 2
                imgui.set_cursor_pos_x(max(imgui.get_cursor_pos_x(), centred))
                widgets.text(widgets.Own(name + note), theme.WARNING if note else theme.MUTED)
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
            words = f"{symbol}  {widgets.shown(notice.text)}"
            size = imgui.calc_text_size(words, wrap_width=520)
            x, y = (width - size.x) / 2, height - size.y - 34
            color = theme.ALARM if notice.is_bad else theme.CHOSEN
            draw.add_rect_filled((x - 16, y - 10), (x + size.x + 16, y + size.y + 10), theme.packed(color), 8)
            draw.add_text(
                imgui.get_font(), imgui.get_font_size(), (x, y), theme.packed(theme.TEXT), words, 520
            )
