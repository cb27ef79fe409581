"""The pages of the Help menu."""

from collections.abc import Sequence

from imgui_bundle import imgui

from puzzlet_tools.editor.ui import dialogs, theme, widgets

FIRST_STEPS = [
    ("Begin", "Choose New game, and then New level. Each kind of level starts empty, or as an example."),
    ("Paint", "Pick a brush at the left, and drag on the board. The right button erases."),
    ("Set goals", "In the Goals panel, say what wins, what loses and what earns stars."),
    (
        "Balance",
        "The Analysis panel says whether the level can be won. Easier, Harder and Make unique offer changes.",
    ),
    (
        "Compose",
        "Add pictures, bars and buttons in the Scene panel. Join them in Logic, and arrange them with Screen.",
    ),
    (
        "Share",
        "Right-click a level to make it a base. Under Based on, other levels or the whole game then start from it.",
    ),
    ("Look over", "The top row of the Levels panel shows the whole game, with its difficulty curve."),
    ("Ship", "The Game menu plays the game, and builds it for a browser."),
]
YOUR_FILES = [
    ("Edits", "An edit rewrites only that value. Your comments and your layout stay."),
    ("Saving", "Each level keeps its own draft and its own undo until you save it."),
    ("Levels", "Adding, renaming, moving and deleting levels reach the disk at once. Undo takes them back."),
    ("Crashes", "Unsaved work comes back the next time that you open the game."),
]


class HelpDialog(dialogs.Dialog):
    """Rows of a name and what there is to say of it."""

    width = 620

    def __init__(self, title: str, rows: Sequence[tuple[str, str]]) -> None:
        self.title, self.rows = title, rows

    def body(self) -> None:
        imgui.set_next_window_size_constraints((0, 0), (self.width, imgui.get_io().display_size.y * 0.7))
        imgui.begin_child("rows", (0, 0), imgui.ChildFlags_.auto_resize_y)
        for name, words in self.rows:
            widgets.text(name, theme.ACCENT)
            imgui.same_line(130)
            widgets.paragraph(words, theme.TEXT)
        imgui.end_child()
        self.buttons({"Close": None})
