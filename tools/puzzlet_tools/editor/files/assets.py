"""Copying images, sounds and fonts into a game, so that it stays whole when its folder moves."""

from itertools import count
from pathlib import Path

from puzzlet.faults import Message
from puzzlet_tools.editor.files.document import FileError, write_file

IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
SOUNDS = (".wav",)
FONTS = (".ttf", ".otf")
_FOLDERS = {"images": IMAGES, "sounds": SOUNDS, "fonts": FONTS}


def copied_in(file: Path, game: Path) -> Path:
    """The file's copy in the game. One that lies there already is used, and no other is overwritten."""
    folder = next((name for name, suffixes in _FOLDERS.items() if file.suffix.lower() in suffixes), None)
    if folder is None or not file.is_file():
        raise FileError(Message("{file} is no image, sound or font.", file=file.name))
    if file.is_relative_to(game):
        return file
    try:
        content = file.read_bytes()
    except OSError as error:
        raise FileError(
            Message("{file} cannot be read: {reason}.", file=file.name, reason=error.strerror)
        ) from None
    paths = (game / folder / f"{file.stem}{f'-{number}' * (number > 1)}{file.suffix}" for number in count(1))
    path = next(
        each for each in paths if not each.exists() or (each.is_file() and each.read_bytes() == content)
    )
    write_file(path, content)
    return path
