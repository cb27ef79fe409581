"""A built game's icon."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

_SIDE = 256


def icon_png(file: Path | None) -> bytes:
    """An image fitted into a square, or else Puzzlet's own icon."""
    if file:
        with Image.open(file) as chosen:
            image = ImageOps.pad(chosen.convert("RGBA"), (_SIDE, _SIDE), color=(0, 0, 0, 0))
    else:
        image = Image.new("RGBA", (4 * _SIDE, 4 * _SIDE))
        for index, color in enumerate(("#43d17f", "#459fff", "#ff5d62", "#ffd04a")):
            x, y = 48 + index % 2 * 496, 48 + index // 2 * 496
            ImageDraw.Draw(image).rounded_rectangle((x, y, x + 432, y + 432), 120, color)
        image = image.reduce(4)
    data = io.BytesIO()
    image.save(data, "png")
    return data.getvalue()
