"""Writing PNGs, and GIFs a frame at a time, so that a long one takes no more memory than its file."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageChops

Frame = tuple[Image.Image, int]
"""An RGB image, and the milliseconds that it lasts."""

_CLEAR = 255
_LEAVE_IN_PLACE = 1
_LONGEST_MS = 600_000


def write_png(pixels: NDArray[np.uint8], file: BinaryIO) -> None:
    """Write an image with no alpha."""
    Image.fromarray(pixels).convert("RGB").save(file, "PNG")


def write_gif(frames: Iterable[tuple[NDArray[np.uint8], int]], file: BinaryIO) -> None:
    """Each frame holds only the pixels that differ from the last, in colours of its own."""
    last = None
    for image, milliseconds in _without_repeats(
        (Image.fromarray(each).convert("RGB"), ms) for each, ms in frames
    ):
        box = (ImageChops.difference(image, last).getbbox() if last else None) or (0, 0, *image.size)
        pixels = _packed(image.crop(box))
        part = _with_palette(
            pixels, pixels != _packed(last.crop(box)) if last else np.ones(pixels.shape, np.bool_)
        )
        if last is None:
            file.writelines(GifImagePlugin.getheader(part.copy(), info={"loop": 0})[0])
        options = {
            "duration": min(milliseconds, _LONGEST_MS),
            "disposal": _LEAVE_IN_PLACE,
            "transparency": _CLEAR,
        }
        file.writelines(GifImagePlugin.getdata(part, box[:2], include_color_table=True, **options))
        last = image
    file.write(b";")


def _packed(image: Image.Image) -> NDArray[np.uint32]:
    return np.asarray(image.convert("RGBX")).view(np.uint32)[..., 0]


def _with_palette(pixels: NDArray[np.uint32], shown: NDArray[np.bool_]) -> Image.Image:
    """Colours are chosen by the root of their area, so that large flat grounds do not crowd small details
    out. Each is then the true mean of its pixels, so that those grounds keep their colour."""
    colors, which, counts = np.unique(pixels[shown], return_inverse=True, return_counts=True)
    channels, weights = colors.view(np.uint8).reshape(-1, 4)[:, :3], np.ceil(np.sqrt(counts)).astype(np.intp)
    sample = Image.fromarray(np.repeat(channels, weights, axis=0)[None]).quantize(_CLEAR)
    entries = np.asarray(sample)[0, np.cumsum(weights) - 1]
    sums = np.column_stack([np.bincount(entries, counts * channel, 256) for channel in channels.T])
    indices = np.full(pixels.shape, _CLEAR, np.uint8)
    indices[shown] = entries[which]
    image = Image.fromarray(indices)
    image.putpalette(
        (sums / np.bincount(entries, counts, 256).clip(1)[:, None]).round().astype(np.uint8).tobytes()
    )
    return image


def _without_repeats(frames: Iterable[Frame]) -> Iterator[Frame]:
    held, total = None, 0
    for image, milliseconds in frames:
        if held and image != held:
            yield held, total
            total = 0
        held, total = image, total + milliseconds
    if held:
        yield held, total
