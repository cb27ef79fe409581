"""Choosing a font that has a text's letters."""

from functools import cache, lru_cache

import arcade
from PIL import ImageFont

from puzzlet.stage.platform.painting import Font

_BUILT_IN = {"regular": "Sans_Regular", "bold": "Sans_Bold", "mono": "Mono_Regular"}
# Pillow looks for these in the system's font folders.
_SYSTEM = (
    *("NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "DejaVuSans-Bold.ttf"),
    *("NotoSansThai-Bold.ttf", "Loma-Bold.ttf", "NanumGothicBold.ttf"),
    # Windows: Chinese, Japanese, Korean, Thai and symbols.
    *("msjhbd.ttc", "msyhbd.ttc", "YuGothB.ttc", "malgunbd.ttf", "LeelaUIb.ttf", "seguisym.ttf"),
    # macOS, likewise.
    *("PingFang.ttc", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Thonburi.ttc", "Arial Unicode.ttf"),
)


@lru_cache(maxsize=24)
def _sized(file: str, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, max(pixels, 1))


@cache
def _found(name: str) -> str | None:
    if name in _BUILT_IN:
        return str(arcade.resources.resolve(f":system:fonts/ttf/Liberation/Liberation_{_BUILT_IN[name]}.ttf"))
    try:
        return str(ImageFont.truetype(name).path)
    except OSError:
        return None


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    font = _sized(file, 16)
    return letter.isspace() or bytes(font.getmask(letter)) != bytes(font.getmask("\U0010ffff"))


@lru_cache(maxsize=1024)
def font_file(text: str, font: Font = "bold") -> str:
    """The font's file if it has all these letters, and otherwise another that does."""
    for name in (str(font), "bold", *_SYSTEM):
        if (file := _found(name)) and all(_has(file, letter) for letter in set(text)):
            return file
    return str(_found("bold"))


def font_for(text: str, size: float, font: Font) -> ImageFont.FreeTypeFont:
    """The font to draw this text in, at so many pixels to the em."""
    return _sized(font_file(text, font), size)
