"""Around the board: the toolbar above it, and the line of status below."""

from imgui_bundle import imgui

from puzzlet.faults import printable
from puzzlet.stage.kit import Rect
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.canvas.play_modes import PlayMode
from puzzlet_tools.editor.commands import TOOLS, Commands
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.backend import Event
from puzzlet_tools.editor.ui.theme import icon, packed

_TOOLBAR, _STATUS, _TOOL = 36, 26, 26
_ROOM_FOR_ZOOM = 480
_BUTTONS = imgui.ButtonFlags_.mouse_button_left | imgui.ButtonFlags_.mouse_button_right


def show(canvas: Canvas, commands: Commands, session: Session, events: list[Event]) -> None:
    (left, top), (width, height) = imgui.get_window_pos(), imgui.get_window_size()
    board_height = max(height - _TOOLBAR - _STATUS, 1)
    canvas.place(
        Rect(left, imgui.get_io().display_size.y - top - _TOOLBAR - board_height, width, board_height)
    )
    imgui.set_cursor_pos((0, _TOOLBAR))
    imgui.invisible_button("board", (max(width, 1), board_height), _BUTTONS)
    with session.notices.guard():
        canvas.take(events, imgui.is_item_hovered())
    imgui.push_clip_rect((left, top + _TOOLBAR), (left + width, top + _TOOLBAR + board_height), True)
    with session.notices.guard():
        canvas.overlay()
    _banner(session, canvas, (left, top + _TOOLBAR), width)
    imgui.pop_clip_rect()

    imgui.set_cursor_pos((8, 7 if canvas.mode else 5))
    if canvas.mode:
        canvas.mode.controls()
    else:
        _tools(commands)
    _play_button(canvas, commands, width)
    imgui.set_cursor_pos((10, height - _STATUS + 6))
    if canvas.mode:
        canvas.mode.status()
    else:
        _status(canvas, session)


def _tools(commands: Commands) -> None:
    groups = [["Undo", "Redo"], [name for name, *_ in TOOLS.values()], ["Zoom out", "Zoom in", "Fit"]]
    for group in groups if imgui.get_window_width() > _ROOM_FOR_ZOOM else groups[:-1]:
        for name in group:
            command = commands[name]
            with widgets.enabled(command.can()):
                if widgets.icon_button(command.icon, command.tooltip, on=command.is_on(), side=_TOOL):
                    commands.run(command)
            imgui.same_line(0, 1)
        imgui.dummy((12, 0))
        imgui.same_line(0, 0)


def _play_button(canvas: Canvas, commands: Commands, width: float) -> None:
    imgui.set_cursor_pos((width - 104, 7))
    if canvas.mode:
        is_playing = isinstance(canvas.mode, PlayMode)
        if widgets.button("Edit", "pen", "F5 or Escape" if is_playing else "Escape", on=True, width=96):
            canvas.mode = None
    elif widgets.button("Playtest", "play", "Play the draft here (F5).", on=True, width=96):
        commands.run(commands["Playtest"])


def _status(canvas: Canvas, session: Session) -> None:
    paint_tool, rule_editor, cell = canvas.editor.paint_tool, session.rule_editor, canvas.hovered
    if rule_editor.draft and cell is not None and cell < rule_editor.draft.grid.count:
        widgets.text(rule_editor.draft.grid.short_name(cell), theme.ACCENT)
    else:
        imgui.dummy((0, 0))
    imgui.same_line(48)
    brush = paint_tool.brush(rule_editor)
    widgets.text(
        (brush.help if paint_tool.tool == "draw" and brush else TOOLS[paint_tool.tool][3]).replace("`", ""),
        theme.MUTED,
    )


def _banner(session: Session, canvas: Canvas, corner: tuple[float, float], width: float) -> None:
    if session.is_game_file and not session.project.workspace.levels and not session.faults:
        words, color = (
            "This game has no levels yet. Click + in the Levels panel, or press Ctrl+N.",
            theme.RAISED,
        )
    elif session.is_game_file:
        words, color = "This is the game's own file. Its settings are in the Inspector.", theme.RAISED
    elif session.revision.is_being_dealt:
        words, color = f"{icon('dice')}  Dealing the board…", theme.RAISED
    elif session.revision.game is None:
        stale = "Showing the last board that loaded. " if canvas.scene else ""
        message = printable(session.faults[0].message).replace("`", "")
        words, color = f"{icon('triangle-exclamation')}  {stale}{message}", theme.ALARM
    else:
        return
    draw, (x, y) = imgui.get_window_draw_list(), corner
    size = imgui.calc_text_size(words, wrap_width=width - 48)
    x += (width - size.x) / 2
    draw.add_rect_filled((x - 12, y + 8), (x + size.x + 12, y + size.y + 22), packed(color), 6)
    draw.add_text(imgui.get_font(), imgui.get_font_size(), (x, y + 15), packed(theme.TEXT), words, width - 48)
