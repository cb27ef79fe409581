"""Measuring, wrapping and drawing lines of text."""

import re
from functools import lru_cache

from puzzlet.stage import platform
from puzzlet.stage.platform.painting import Font, Image

_LONGEST_LINE = 240
_WIDE = "\u2e80-\ua4cf\uf900-\ufaff\uff00-\uffef"
# Chinese and Japanese may break between any two letters, but never before closing punctuation.
# A number at the very end stays with the word before it.
_UNBREAKABLE = re.compile(rf"[「『（]*[{_WIDE}][，。、：；！？」』）…]* *|[^ {_WIDE}]+(?: [\d.,]+ $)? *| +")


def one_line(text: str, most: int = 80) -> str:
    """At most so many letters, with blanks for those that cannot be printed."""
    line = "".join(letter if letter.isprintable() else " " for letter in text[: most + 1])
    return line if len(line) <= most else line[: most - 1] + "…"


@lru_cache(4096)
def width_of(text: str, pixels: int, font: Font) -> float:
    """In pixels, at so many to the em."""
    return platform.current.painting.text_width(text, pixels, font)


@lru_cache(512)
def shortened(text: str, pixels: int, font: Font, room: float) -> str:
    """One printable line that fits, with `…` if it had to be cut."""
    text = one_line(text, _LONGEST_LINE)
    while len(text) > 1 and (width := width_of(text, pixels, font)) > room:
        text = text[: max(0, min(len(text) - 2, int(len(text) * room / width)))].rstrip() + "…"
    return text


@lru_cache(512)
def wrapped(text: str, pixels: int, font: Font, room: float, most: int) -> tuple[str, ...]:
    """At most so many lines. The last has all that is left over, and so may be too long."""
    lines = [""]
    for paragraph in text.strip()[: _LONGEST_LINE * most].splitlines():
        lines += [""] * bool(lines[-1] and len(lines) < most)
        for word in _UNBREAKABLE.findall(paragraph + " "):
            for piece in word if width_of(word[:_LONGEST_LINE].rstrip(), pixels, font) > room else [word]:
                may_break = lines[-1] and len(lines) < most
                if may_break and width_of((lines[-1] + piece).rstrip(), pixels, font) > room:
                    lines.append("")
                lines[-1] += piece
    return tuple(line.rstrip() for line in lines if line.strip())


def overhang(pixels: int) -> int:
    """The blank that `lettering` leaves on each side, for letters that lean out."""
    return pixels // 6 + 1


def lettering(text: str, pixels: int, font: Font) -> Image:
    """The line in white, with its capitals midway up."""
    half = round(pixels * 0.75)
    room = int(width_of(text, pixels, font)) + 2 * overhang(pixels), max(2 * half, 1)
    start = overhang(pixels), half + round(pixels * 0.35)
    return platform.current.painting.lettering(text, pixels, font, room, start)
