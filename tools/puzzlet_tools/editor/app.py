"""`puzzlet edit`."""

import gc
import os
from pathlib import Path

from puzzlet.definition.catalogue import SUFFIXES
from puzzlet.faults import Message
from puzzlet.stage.desktop.window import open_window

_SIZE = 1440, 900
_LEAST_SIZE = 900, 600


def edit(path: Path | None = None) -> None:
    """Edit a level or a game until the window is closed. One that does not exist yet is offered to be made."""
    window = open_window(_LEAST_SIZE, "Puzzlet editor", visible=False)
    # These import arcade, whose absence `open_window` has to be the one to report.
    from puzzlet_tools.editor.panels.new_level import NewLevelDialog
    from puzzlet_tools.editor.ui.dialogs import Question
    from puzzlet_tools.editor.window import EditorWindow

    window.fit(_SIZE, _LEAST_SIZE)
    app = EditorWindow(window)
    editor = app.editor
    try:
        if path and os.path.exists(path):
            with editor.notices.guard():
                editor.open(path)
        elif path and path.suffix.lower() in SUFFIXES:
            editor.dialogs.append(NewLevelDialog(editor, app.canvas.pictures, path=path))
        elif path:
            answers = {"Create": lambda: editor.new_game(path), "Cancel": None}
            editor.dialogs.append(
                Question("New game", Message("There is no {path}. Start a game there?", path=path), answers)
            )
        window.set_visible(True)
        # Searching the libraries' objects for garbage would now and then cost several frames.
        gc.freeze()
        window.play(app)
    finally:
        app.close()
        window.close()
