"""Writing a GIF a frame at a time, so that a long one takes no more memory than its file."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops

Frame = tuple[Image.Image, int]
"""An RGB image, and the milliseconds that it lasts."""

_CLEAR = 255
_LEAVE_IN_PLACE = 1
_LONGEST_MS = 600_000


def write_gif(frames: Iterable[Frame], file: BinaryIO) -> None:
    """Each frame holds only the pixels that differ from the last, in colours of its own."""
    last = None
    for image, milliseconds in _without_repeats(frames):
        box, unchanged = (0, 0, *image.size), None
        if last:
            difference = ImageChops.difference(image, last)
            box = difference.getbbox() or box
            unchanged = Image.fromarray(~np.asarray(difference.crop(box)).any(axis=2))
        part = image.crop(box).quantize(_CLEAR, Image.Quantize.MAXCOVERAGE)
        part.putpalette([*(part.getpalette() or []), *[0] * 768][:768])
        if unchanged:
            part.paste(_CLEAR, mask=unchanged)
        else:
            file.writelines(GifImagePlugin.getheader(part.copy(), info={"loop": 0})[0])
        options = {
            "duration": min(milliseconds, _LONGEST_MS),
            "disposal": _LEAVE_IN_PLACE,
            "transparency": _CLEAR,
        }
        file.writelines(GifImagePlugin.getdata(part, box[:2], include_color_table=True, **options))
        last = image
    file.write(b";")


def _without_repeats(frames: Iterable[Frame]) -> Iterator[Frame]:
    held, total = None, 0
    for image, milliseconds in frames:
        if held and image != held:
            yield held, total
            total = 0
        held, total = image, total + milliseconds
    if held:
        yield held, total
