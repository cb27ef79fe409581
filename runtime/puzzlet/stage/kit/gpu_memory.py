"""Freeing the pixels of views that are gone.

Views are full of cycles, so only the collector frees them. It counts objects and not bytes, and would let the
buffers of a hundred old boards pile up.
"""

import gc
from weakref import WeakKeyDictionary

from puzzlet.stage import platform
from puzzlet.stage.platform.gpu import Texture

_SLACK_BYTES = 28 * 2**20


class _Ledger:
    def __init__(self) -> None:
        self._held: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._most = _SLACK_BYTES

    def add(self, texture: Texture) -> Texture:
        """Note a new texture, and return it. Collects once enough have come that nothing has freed."""
        self._held[texture] = 4 * texture.size[0] * texture.size[1]
        if sum(self._held.values()) > self._most:
            gc.collect()
            platform.current.gpu.collect()
            self._most = sum(self._held.values()) * 5 // 4 + _SLACK_BYTES
        return texture


ledger = _Ledger()
