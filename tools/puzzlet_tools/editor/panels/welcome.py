"""What stands in the canvas's place while no level is open."""

from functools import partial

from imgui_bundle import imgui

from puzzlet.faults import printable
from puzzlet_tools.editor.commands.command import Command
from puzzlet_tools.editor.commands.menu_bar import Commands
from puzzlet_tools.editor.ui import theme, widgets

_WIDTH = 420


def show(commands: Commands) -> None:
    editor, (width, height) = commands.editor, imgui.get_window_size()
    imgui.set_cursor_pos((max((width - _WIDTH) / 2, 10), max(height / 2 - 170, 10)))
    imgui.begin_child("welcome", (min(_WIDTH, width - 20), 0))
    with widgets.lettered("bold", 30):
        widgets.text(f"{theme.icon('puzzle-piece')} Puzzlet", theme.ACCENT)
    widgets.paragraph(
        "No level is open." if editor.project else "Paint a level, and see at once whether it can be won."
    )
    imgui.dummy((0, 8))
    third = (imgui.get_content_region_avail().x - 12) / 3
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (8, 12))
    commands.button("New level…", "New level", "plus", "Start from a template.", third)
    imgui.same_line()
    commands.button("New game…", "New game", "gamepad", "Make a folder for levels.", third)
    imgui.same_line()
    commands.button("Open…", "Open", "folder-open", "Open a level or a game.", third)
    imgui.pop_style_var()
    if editor.recent and not editor.project:
        imgui.dummy((0, 8))
        widgets.heading("Recent")
        for path in editor.recent:
            with widgets.scoped(path):
                if widgets.row(
                    widgets.Own(path.name),
                    symbol="file-lines" if path.suffix else "folder",
                    note=printable(str(path.parent))[-40:],
                ):
                    commands.run(Command("Open", partial(editor.open, path)))
    imgui.end_child()
