"""What chapters are called in the panels."""

from puzzlet.faults import Message
from puzzlet_tools.editor.ui.widgets import Own


def chapter_title(title: object, number: int) -> str:
    """Its title or, where it has none, its number. `number` is counted from 0."""
    return (
        Own(title) if title and title != str(number + 1) else Message("Chapter {number}", number=number + 1)
    )
