"""Reading a designer's colours, finding stock pictures, and checking image and font files.

The checks need Pillow. A browser has none, and plays only files that passed them when the game was built.
"""

import colorsys
import re
import sys
from functools import cache
from pathlib import Path

from pydantic.color import COLORS_BY_NAME

_IS_CHECKED_ALREADY = sys.platform == "emscripten"
_NAMED = {**COLORS_BY_NAME, "rebeccapurple": (102, 51, 153)}


@cache
def stock_pictures() -> dict[str, Path]:
    """The file of each stock picture, by name. The folder that it is in says what kind of picture it is."""
    return {path.stem: path for path in sorted(Path(__file__).with_name("pictures").glob("*/*.webp"))}


def parse_color(text: str) -> tuple[int, int, int, int] | None:
    """A CSS name, `#rgb` in any of its four lengths, or `rgb(…)`, `rgba(…)`, `hsl(…)` or `hsv(…)`."""
    text = "".join(text.lower().split()) if "(" in text else text.lower()
    parts = list(_NAMED.get(text, ()))
    if re.fullmatch("#(([0-9a-f]{1,2}){3,4})", text) and len(text) in (4, 5, 7, 9):
        parts = list(bytes.fromhex(text[1:] if len(text) > 5 else "".join(each * 2 for each in text[1:])))
    elif re.fullmatch(r"rgb\(\d+(,\d+){2}\)|rgba\(\d+(,\d+){3}\)", text):
        parts = list(map(int, re.findall(r"\d+", text)))
    elif re.fullmatch(r"rgb\(\d+%(,\d+%){2}\)|hs[lvb]\(\d+\.?\d*(,\d+\.?\d*%){2}\)", text):
        a, b, c = (float(each) / 100 for each in re.findall(r"[\d.]+", text))
        ways = {"rgb": (a, b, c), "hsl": colorsys.hls_to_rgb(a / 3.6, c, b)}
        parts = [int(each * 255 + 0.5) for each in ways.get(text[:3], colorsys.hsv_to_rgb(a / 3.6, b, c))]
    if not parts:
        return None
    red, green, blue, alpha, *_ = (min(max(each, 0), 255) for each in (*parts, 255))
    return red, green, blue, alpha


def image_fits(path: Path, longest_side: int) -> bool:
    """Whether an image is small enough. Raises `OSError` if it cannot be read."""
    if _IS_CHECKED_ALREADY:
        return True
    from PIL import Image

    try:
        with Image.open(path) as image:
            if fits := max(image.size) <= longest_side:
                image.verify()
    except Image.DecompressionBombError:
        return False
    except SyntaxError as error:
        raise OSError from error
    return bool(fits)


def check_font(path: Path) -> None:
    """Raises `OSError` if this is no font."""
    if not _IS_CHECKED_ALREADY:
        from PIL import ImageFont

        with path.open("rb") as file:
            ImageFont.truetype(file)
