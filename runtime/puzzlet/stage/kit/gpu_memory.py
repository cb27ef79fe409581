"""Freeing the pixels of views that are gone.

Views are full of cycles, so only the collector frees them. It counts objects and not bytes, and would let the
buffers of a hundred old boards pile up.
"""

import gc
from weakref import WeakKeyDictionary

import arcade

_SLACK_BYTES = 12 * 2**20


class _Ledger:
    def __init__(self) -> None:
        self._held: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._most = _SLACK_BYTES

    def add(self, holder: object, size: int) -> None:
        """Note that an object holds so many bytes. Collects once enough have come that nothing has freed."""
        self._held[holder] = size
        if sum(self._held.values()) > self._most:
            gc.collect()
            arcade.get_window().ctx.gc()
            self._most = sum(self._held.values()) * 5 // 4 + _SLACK_BYTES


ledger = _Ledger()
