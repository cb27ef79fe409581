"""The window, its input, and the loop that draws in it. Positions are points from its bottom left corner.

A window calls these methods of its handlers, where they have them. `key` has the numbers.

    on_mouse_press(x, y, button, modifiers)       on_key_press(symbol, modifiers)
    on_mouse_release(x, y, button, modifiers)     on_key_repeat(symbol), while an arrow is held
    on_mouse_motion(x, y, dx, dy)                 on_resize(width, height)
    on_mouse_drag(x, y, dx, dy, buttons, modifiers)   on_scale(ratio, dpi)
    on_mouse_scroll(x, y, across, up)             on_expose(), when it must be drawn again
    on_mouse_leave(x, y)                          on_deactivate(), on_close()

Fingers come as the mouse's events. To choose which, a window asks `touch_kind(x, y)` as each one lands.
"""

from collections.abc import Callable
from typing import Any, Literal, Protocol

from puzzlet.faults import PuzzletError

TouchKind = Literal["waits", "at once"]
"""A board on which holding a finger still is the right button, or one that is pressed at once. None is no board."""
LONGEST_STEP = 0.5
"""The most seconds that one update is given: after a stall or a sleep, a timed game must not leap ahead."""


class NoWindow(PuzzletError):
    """This machine cannot show a window."""


class Show(Protocol):
    """What a window runs."""

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is something new to draw."""

    def draw(self) -> None:
        """Draw the whole window."""


class Window(Protocol):
    touch: bool
    """Whether the player is using fingers, and so has no keys, wheel or hovering."""
    can_quit: bool
    """False for a page, which only its player can close."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def fullscreen(self) -> bool: ...

    def get_framebuffer_size(self) -> tuple[int, int]:
        """Its size in pixels."""

    def get_pixel_ratio(self) -> float:
        """Pixels in a point."""

    def fit(self, size: tuple[int, int], least: tuple[int, int]) -> None:
        """Take this size in points, or as much of it as the screen has room for, and never go below `least`."""

    def set_fullscreen(self, fullscreen: bool, /) -> None: ...

    def set_caption(self, caption: str, /) -> None: ...

    def push_handlers(self, handler: Any, /) -> None:
        """Send events to this object."""

    def remove_handlers(self, handler: Any, /) -> None: ...

    def play(self, show: Show, then: Callable[[], object]) -> None:
        """Update and draw until `quit`, and call `then`. In a browser this returns at once, while the page goes on."""

    def quit(self) -> None:
        """End `play`."""

    def close(self) -> None: ...


class OpenWindow(Protocol):
    def __call__(self, size: tuple[int, int], title: str, *, visible: bool = True) -> Window:
        """Open the window that the GPU draws in, or raise `NoWindow`. A page's has the page's size."""
