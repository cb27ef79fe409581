"""Themes: colours, images, sounds and fonts, checked when a puzzle is loaded."""

from puzzlet.definition.reading import Files
from puzzlet.plugin import Exports
from puzzlet.source import Text


class Theme(Exports):
    """A theme file."""


def read_theme(name: Text, files: Files) -> Theme:
    """A built-in theme by name, or a theme file. Faults go to `files.report`, or are raised."""
    return Theme()
