"""`puzzlet play`."""

from contextlib import ExitStack, closing
from pathlib import Path

from puzzlet.definition.theme import load_theme
from puzzlet.stage import platform
from puzzlet.stage.shell.app import Shell
from puzzlet.stage.shell.level_index import Library

_SIZE = 1280, 720
_LEAST_SIZE = 360, 360


def play(
    path: Path, *, seed: int | None = None, theme: str | None = None, size: tuple[int, int] | None = None
) -> None:
    """Play a puzzle or a game until its window is closed. Faults in it are raised before one opens."""
    library, chosen = Library(path), load_theme(theme) if theme else None
    with ExitStack() as stack:
        window = stack.enter_context(closing(platform.current.window(size or _SIZE, library.title)))
        if not size:
            window.fit(_SIZE, _LEAST_SIZE)
        shell = stack.enter_context(closing(Shell(window, library, seed=seed, theme=chosen)))
        if shell.settings.current.fullscreen and not size:
            window.set_fullscreen(True)
        window.play(shell, then=stack.pop_all().close)
