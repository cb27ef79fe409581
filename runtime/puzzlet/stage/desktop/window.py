"""Opening a window, or saying what is missing."""

from typing import TYPE_CHECKING

from puzzlet.faults import printable
from puzzlet.plugin.kernels import Policy
from puzzlet.stage.platform.window import NoWindow, OpenWindow

if TYPE_CHECKING:
    from puzzlet.stage.desktop.arcade_window import ArcadeWindow


def open_window(size: tuple[int, int], title: str, *, visible: bool = True) -> "ArcadeWindow":
    """Call this before importing anything that imports arcade, which fails if OpenGL is not installed."""
    Policy.may_compile = False
    without = "`puzzlet run`, `check` and `solve` work without a window."
    import pyglet

    # Otherwise each OpenGL call is followed by another that asks for errors.
    pyglet.options.debug_gl = False
    try:
        import arcade
    except ImportError as error:
        message = "Puzzlet needs OpenGL 3.3, and its libraries are missing. On Debian, install libgl1 and libglu1-mesa."
        raise NoWindow(f"{message} ({error})\n{without}") from None
    try:
        pyglet.display.get_display()
    except Exception as error:  # Each platform has its own kind.
        message = "There is no display to open a window on. Run this on a desktop, or set DISPLAY."
        raise NoWindow(f"{message} ({error})\n{without}") from None
    from puzzlet.stage.desktop.arcade_window import ArcadeWindow

    try:
        return ArcadeWindow(size, printable(title), visible)
    except (
        arcade.application.NoOpenGLException,
        pyglet.window.WindowException,
        pyglet.gl.ContextException,
        pyglet.gl.ConfigException,
    ) as error:
        message = "Puzzlet needs OpenGL 3.3, which this display lacks. Update its driver, or install Mesa."
        raise NoWindow(f"{message} ({error})\n{without}") from None


def need_window() -> None:
    """Open a hidden window to draw with, unless there is one."""
    try:
        import arcade

        arcade.get_window()
    except (ImportError, RuntimeError):
        open_window((64, 64), "Puzzlet", visible=False)


def service() -> OpenWindow:
    return open_window
