"""Choosing a font that has a text's letters."""

from functools import cache, lru_cache
from pathlib import Path

import arcade
from PIL import ImageFont

_MEASURED_AT = 256
_DEFAULT = ":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
# Pillow looks for these in the system's font folders: Linux, Windows and macOS in turn.
_SYSTEM = (
    "NotoSansCJK-Bold.ttc",
    "NotoSansCJK-Regular.ttc",
    "wqy-microhei.ttc",
    "DejaVuSans-Bold.ttf",
    "msjhbd.ttc",
    "YuGothB.ttc",
    "seguisym.ttf",
    "PingFang.ttc",
    "Hiragino Sans GB.ttc",
    "Arial Unicode.ttf",
)


@lru_cache(maxsize=24)
def sized(file: str, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, max(pixels, 1))


@cache
def _found(name: str) -> str | None:
    try:
        return str(ImageFont.truetype(name).path)
    except OSError:
        return None


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    font = sized(file, 16)
    return letter.isspace() or bytes(font.getmask(letter)) != bytes(font.getmask("\U0010ffff"))


@lru_cache(maxsize=1024)
def font_file(text: str, preferred: Path | None) -> str:
    default = str(arcade.resources.resolve(_DEFAULT))
    for name in (str(preferred or default), default, *_SYSTEM):
        if (file := _found(name)) and all(_has(file, letter) for letter in set(text)):
            return file
    return default


def text_width(text: str, size: float, preferred: Path | None) -> float:
    """With a little to spare: hinting makes a line wider at some sizes than at others."""
    return sized(font_file(text, preferred), _MEASURED_AT).getlength(text) * size / _MEASURED_AT * 1.02


def one_line(text: str, most: int = 80) -> str:
    line = "".join(letter if letter.isprintable() else " " for letter in text[: most + 1])
    return line if len(line) <= most else line[: most - 1] + "…"
