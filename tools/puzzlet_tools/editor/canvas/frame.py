"""Around the board: the toolbar above it, and the line of status below."""

from collections.abc import Callable

from imgui_bundle import imgui

from puzzlet.faults import Message
from puzzlet.stage.kit import Rect
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.commands.menu_bar import Commands
from puzzlet_tools.editor.commands.painting import TOOLS
from puzzlet_tools.editor.model.paint_tools import MIRRORS
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels import goals, overrides
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.backend import Event

_TOOLBAR, _STATUS, _TOOL = 36, 26, 26
_ROOM_FOR_WORDS, _ROOM_FOR_TURNS, _ROOM_FOR_ZOOM = 530, 640, 730
_BUTTONS = imgui.ButtonFlags_.mouse_button_left | imgui.ButtonFlags_.mouse_button_right


def show(commands: Commands, context: PanelContext, events: list[Event]) -> None:
    """Draw the canvas's panel, and hand it this frame's events."""
    canvas, session = context.canvas, context.session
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
    imgui.pop_clip_rect()
    _banner(context, width)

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
    width, paint_tool = imgui.get_window_width(), commands.editor.paint_tool
    groups = [["Undo", "Redo"], [name.capitalize() for name in TOOLS]]
    groups += [["Show this board alone"]] * bool(commands["Show this board alone"].can())
    groups += [["Flip left and right", "Flip top and bottom", "Rotate"]] * (width > _ROOM_FOR_TURNS)
    groups += [["Zoom out", "Zoom in", "Fit"]] * (width > _ROOM_FOR_ZOOM)
    for group in groups:
        for name in group:
            command = commands[name]
            with widgets.enabled(command.can()):
                if widgets.icon_button(command.icon, command.tooltip(), on=command.is_on(), side=_TOOL):
                    commands.run(command)
            imgui.same_line(0, 1)
        if group is groups[1]:
            opens = widgets.icon_button(
                "table-columns", "Mirror", on=bool(MIRRORS[paint_tool.mirror]), side=_TOOL
            )
            with widgets.popup("mirror", opens, 220) as is_open:
                for name in MIRRORS if is_open else ():
                    if widgets.row(name, name == paint_tool.mirror):
                        paint_tool.mirror = name
            imgui.same_line(0, 1)
        imgui.dummy((8, 0))
        imgui.same_line(0, 0)


def _play_button(canvas: Canvas, commands: Commands, width: float) -> None:
    if canvas.mode:
        imgui.set_cursor_pos((width - 100, 7))
        if widgets.button(canvas.mode.leaving, "pen", "Go back to painting (Escape).", width=92):
            canvas.start(None)
        return
    if width < _ROOM_FOR_WORDS:
        for place, (name, symbol) in enumerate(
            [("Playtest", "play"), ("Arrange the screen", "object-group")], 1
        ):
            imgui.set_cursor_pos((width - 4 - place * (_TOOL + 2), 5))
            if widgets.icon_button(symbol, commands[name].tooltip(), side=_TOOL):
                commands.run(commands[name])
        return
    imgui.set_cursor_pos((width - 190, 7))
    commands.button("Arrange the screen", "Screen", "object-group", "Arrange the boards and parts.", 84)
    imgui.set_cursor_pos((width - 100, 7))
    if widgets.button("Playtest", "play", "Play the draft here (F5).", on=True, width=92):
        commands.run(commands["Playtest"])


def _status(canvas: Canvas, session: Session) -> None:
    paint_tool, rule_editor, cell = canvas.editor.paint_tool, session.rule_editor, canvas.hovered
    if rule_editor.draft and cell is not None and cell < rule_editor.draft.grid.count:
        widgets.text(rule_editor.draft.grid.short_name(cell), theme.ACCENT)
    else:
        imgui.dummy((0, 0))
    imgui.same_line(48)
    brush = paint_tool.brush(rule_editor)
    help = brush.help if paint_tool.tool == "draw" and brush else TOOLS[paint_tool.tool].help
    widgets.text(widgets.Own(widgets.fitted(help, imgui.get_content_region_avail().x)), theme.MUTED)
    widgets.tip(help)


def _banner_of(context: PanelContext) -> tuple[str, theme.Rgba, dict[str, Callable[[], object]]]:
    """Words over the board, their ground, and the buttons beside them."""
    session, canvas = context.session, context.canvas
    if session.revision.is_being_dealt:
        return "Dealing the board…", theme.RAISED, {}
    if session.revision.game is None:
        fault = session.faults[0].message
        return (
            Message("Showing the last board that loaded. {fault}", fault=fault) if canvas.scene else fault,
            theme.ALARM,
            {},
        )
    if canvas.mode:
        return canvas.mode.banner, theme.RAISED, {}
    if goal := session.offered_goal:
        answers: dict[str, Callable[[], object]] = {
            "Add the goal": lambda: goals.add_goal(context, goal),
            "No": lambda: setattr(session, "offered_goal", ""),
        }
        return (
            Message("Make a goal of this? {goal}", goal=context.names.goal_in_words(goal)),
            theme.RAISED,
            answers,
        )
    if override := session.revision.override:
        words = Message("Your edits go into {override}.", override=overrides.title_of(override))
        return words, theme.CHOSEN, {"Done": lambda: session.edit_within(())}
    return "", theme.CLEAR, {}


def _banner(context: PanelContext, room: float) -> None:
    words, color, answers = _banner_of(context)
    if not words:
        return
    buttons = sum(imgui.calc_text_size(widgets.shown(name)).x + 20 for name in answers)
    size = imgui.calc_text_size(widgets.shown(words), wrap_width=room - 60 - buttons)
    imgui.set_cursor_pos(((room - size.x - buttons - 24) / 2, _TOOLBAR + 4))
    # As a window of its own it takes the clicks on it, which would otherwise paint.
    with widgets.colored(imgui.Col_.child_bg, color):
        imgui.begin_child("banner", (size.x + buttons + 26, size.y + 16), 0, imgui.WindowFlags_.no_scrollbar)
    imgui.set_cursor_pos((12, 8))
    imgui.push_text_wrap_pos(size.x + 14)
    widgets.text(words)
    imgui.pop_text_wrap_pos()
    imgui.set_cursor_pos((size.x + 22, 4))
    for index, (name, act) in enumerate(answers.items()):
        if widgets.button(name, on=index == 0 and len(answers) > 1):
            act()
        imgui.same_line()
    imgui.dummy((0, 0))
    imgui.end_child()
