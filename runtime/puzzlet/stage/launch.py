"""`puzzlet play`."""

from contextlib import closing
from pathlib import Path

from puzzlet.definition.theme import load_theme
from puzzlet.stage.shell.level_index import Library
from puzzlet.stage.window import Loop, open_window

_SIZE = 1280, 720


def play(
    path: Path, *, seed: int | None = None, theme: str | None = None, size: tuple[int, int] | None = None
) -> None:
    """Play a puzzle or a game until its window is closed. Faults in it are raised before one opens."""
    library, chosen = Library(path), load_theme(theme) if theme else None
    window = open_window(size or _SIZE, library.title)

    from puzzlet.stage.shell.app import Shell

    if not size:
        screen, (width, height) = window.screen, window.get_framebuffer_size()
        if (fit := min(screen.width / width, 0.9 * screen.height / height)) < 1:
            window.set_size(int(window.width * fit), int(window.height * fit))
    window.set_minimum_size(*map(min, size or _SIZE, (640, 480)))
    with closing(window), closing(Shell(window, library, seed=seed, theme=chosen)) as shell:
        if shell.settings.current.fullscreen and not size:
            window.set_fullscreen(True)
        Loop(window, shell).run()
