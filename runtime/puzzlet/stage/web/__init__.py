"""The platform in a browser, under Pyodide."""

from pathlib import Path

import puzzlet
from puzzlet import built

IMAGE_SUFFIXES = ".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp", ".ico", ".avif"


async def prepare() -> None:
    """Await this once before playing: it loads the images and fonts of the built game, and the stock ones."""
    from puzzlet.stage.web import painting

    await painting.load([*built.FOLDER.rglob("*"), *Path(puzzlet.__file__).with_name("pictures").rglob("*")])
