"""What pyglet leaves undone on macOS."""

from importlib import import_module
from typing import Any


def application() -> Any:
    """The shared `NSApplication`."""
    return import_module("pyglet.libs.darwin.cocoapy").ObjCClass("NSApplication").sharedApplication()


def remove_quit_item(app: Any) -> None:
    """pyglet's Quit ends the process with no `on_close`. Without it, Cmd+Q reaches the window as a key."""
    menu = app.mainMenu().itemAtIndex_(0).submenu()
    # The last two are a line and Quit.
    for _ in range(menu.numberOfItems() - 1):
        menu.removeItemAtIndex_(1)
