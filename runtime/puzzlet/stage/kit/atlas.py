"""Keeping images on the graphics card, many to a texture, so that a few calls draw them all."""

import itertools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, cached_property
from weakref import WeakValueDictionary

import numpy as np

from puzzlet.stage import platform
from puzzlet.stage.kit.gpu_memory import ledger
from puzzlet.stage.platform.gpu import Texture
from puzzlet.stage.platform.painting import Image

_PAGE = 2048
_MOST_PIXELS_SHARED = 300 * 300
_serials = itertools.count(1)


class Bitmap:
    """An image that quads can show. They name it by its `serial`."""

    by_serial: WeakValueDictionary[float, "Bitmap"] = WeakValueDictionary()

    def __init__(self, image: Image) -> None:
        self.image, self.serial = image, next(_serials)
        self.height, self.width = image.shape[:2]
        self.by_serial[self.serial] = self
        self._sent_to: object = None
        self._own: Texture | None = None
        self._corners = 0, 0, 0, 0

    @cached_property
    def painted_part(self) -> tuple[float, float, float, float]:
        """The corners, from -1 to 1, of all that is not clear. A software renderer pays for clear pixels too."""
        alpha, ends = self.image[..., 3], []
        for axis, side in enumerate((self.width, self.height)):
            painted = np.flatnonzero(alpha.any(axis=axis)).tolist() or [0]
            ends.append((max((painted[0] - 1) / side * 2 - 1, -1), min((painted[-1] + 2) / side * 2 - 1, 1)))
        return ends[0][0], ends[1][0], ends[0][1], ends[1][1]

    def on_card(self) -> tuple[Texture, tuple[int, ...]]:
        """Its texture, and its corners there. A small one follows the atlas to each new page."""
        gpu = platform.current.gpu
        atlas, size = _Atlas(gpu.context), (self.width + 2, self.height + 2)
        is_small = size[0] * size[1] <= _MOST_PIXELS_SHARED and max(size) <= _PAGE
        if self._sent_to != (atlas, is_small and atlas.page_number):
            self._own = None if is_small else _texture(size)
            x, y = atlas.allot(*size) if is_small else (0, 0)
            # The border keeps a neighbour from bleeding in when the picture is scaled or turned.
            rows, columns = (np.arange(-1, side + 1).clip(0, side - 1) for side in self.image.shape[:2])
            gpu.write(self._own or atlas.page, self.image.take(rows, 0).take(columns, 1), x, y)
            self._sent_to = atlas, is_small and atlas.page_number
            self._corners = x + 1, y + 1, x + size[0] - 1, y + size[1] - 1
        return self._own or atlas.page, self._corners


def _texture(size: tuple[int, int]) -> Texture:
    return ledger.add(platform.current.gpu.texture(size))


@cache
class _Atlas:
    """Images are put on shelves. A full page is left behind, and is freed with the last quads that use it."""

    def __init__(self, context: Hashable) -> None:
        self.page, self.page_number = _texture((_PAGE, _PAGE)), 1
        self._shelves: list[list[int]] = []

    def allot(self, width: int, height: int) -> tuple[int, int]:
        """Room on the page, which may be a new one."""
        top = 0
        for shelf in self._shelves:
            tall, used = shelf
            if height <= tall <= height * 1.3 and used + width <= _PAGE:
                shelf[1] += width
                return used, top
            top += tall
        if top + height > _PAGE:
            self.page, self._shelves, top = _texture((_PAGE, _PAGE)), [], 0
            self.page_number += 1
        self._shelves.append([height, width])
        return 0, top


class BitmapCache:
    """The bitmaps that were used last, up to so many pixels in all."""

    def __init__(self, most_pixels: int) -> None:
        self._room = most_pixels
        self._bitmaps: OrderedDict[Hashable, Bitmap] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Image]) -> Bitmap:
        """The bitmap of this key. `make` is called only if it is not kept."""
        if bitmap := self._bitmaps.get(key):
            self._bitmaps.move_to_end(key)
            return bitmap
        bitmap = self._bitmaps[key] = Bitmap(make())
        self._room -= _cost(bitmap)
        while self._room < 0 and len(self._bitmaps) > 1:
            self._room += _cost(self._bitmaps.popitem(last=False)[1])
        return bitmap


def _cost(bitmap: Bitmap) -> int:
    """Even the smallest takes some room, so that their number is limited too."""
    return max(bitmap.width * bitmap.height, 2500)
