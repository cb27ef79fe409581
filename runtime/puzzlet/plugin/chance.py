"""Seeded chance that gives the same numbers on every platform, in Python and in kernels."""

import hashlib
from collections.abc import MutableSequence, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin.kernels import shared

Item = TypeVar("Item")

_STATE_MASK = (1 << 62) - 1
_STRIDE = 0x278DDE6E5FD29F05
_WORD = 0xFFFFFFFF


@shared
def _mix(word: int) -> int:
    # Both multipliers are below 2**31, so no product leaves 63 bits.
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


@shared
def draw(stream: NDArray[np.int64] | list[int], below: int) -> int:
    """A whole number from 0 up to `below`, which is at most 2**31. It advances `stream[0]`."""
    state = (int(stream[0]) + _STRIDE) & _STATE_MASK
    stream[0] = state
    return (_mix(_mix(state & _WORD) ^ (state >> 32)) * int(below)) >> 32


class Chance:
    """One stream of random numbers. Kernels take `stream`, and call `draw` on it."""

    __slots__ = ("stream",)

    def __init__(self, state: int) -> None:
        self.stream: NDArray[np.int64] = np.array([state], np.int64)

    @staticmethod
    def state_for(*labels: object) -> int:
        """The start of the stream that these labels name, such as a seed, a node and a purpose."""
        digest = hashlib.blake2b("/".join(map(str, labels)).encode(), digest_size=8).digest()
        return int.from_bytes(digest) & _STATE_MASK

    @classmethod
    def named(cls, *labels: object) -> "Chance":
        """The stream that these names and numbers stand for, on any machine."""
        return cls(cls.state_for(*labels))

    @property
    def state(self) -> int:
        return int(self.stream[0])

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        if limit <= 1 << 20:
            return draw(self.stream, limit)
        return ((draw(self.stream, 1 << 31) << 31 | draw(self.stream, 1 << 31)) * limit) >> 62

    def between(self, low: int, high: int) -> int:
        """A whole number, both ends included."""
        return low + self.below(high - low + 1)

    def fraction(self) -> float:
        """A number from 0 up to 1."""
        return draw(self.stream, 1 << 31) / (1 << 31)

    def pick(self, items: Sequence[Item]) -> Item:
        """One of the items, each as likely as another."""
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Item]) -> None:
        """Put a list in random order, in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
