"""`puzzlet play`."""

import gc
from contextlib import ExitStack, closing
from pathlib import Path

from puzzlet.definition.theme import load_theme
from puzzlet.stage import platform
from puzzlet.stage.saves.attempt_log import AttemptLog
from puzzlet.stage.saves.store import Store
from puzzlet.stage.shell.app import Shell
from puzzlet.stage.shell.level_index import Library
from puzzlet.stage.shell.services import PlayOptions

_SIZE = 1280, 720
_LEAST_SIZE = 360, 360


def play(
    path: Path,
    *,
    seed: int | None = None,
    theme: str | None = None,
    size: tuple[int, int] | None = None,
    level: str | None = None,
    game_id: str | None = None,
    log: Path | None = None,
    playtest: bool = False,
) -> None:
    """Play a puzzle or a game until its window is closed. Faults in it are raised before one opens.

    `game_id` is what progress is filed under, in place of the game's own id. `PlayOptions` explains the rest.
    """
    library = Library(path, game_id)
    options = PlayOptions(seed, load_theme(theme) if theme else None, level, log, playtest)
    AttemptLog(Store(), log, library.public_id)  # A file that is not this game's log is refused here.
    with ExitStack() as stack:
        window = stack.enter_context(closing(platform.current.window(size or _SIZE, library.title)))
        if not size:
            window.fit(_SIZE, _LEAST_SIZE)
        # Searching the libraries' objects for garbage would now and then cost several frames.
        gc.freeze()
        shell = stack.enter_context(closing(Shell(window, library, options)))
        if shell.settings.current.fullscreen and not size:
            window.set_fullscreen(True)
        window.play(shell, then=stack.pop_all().close)
