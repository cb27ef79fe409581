"""The state that play changes: how far each tile has turned, and which are locked."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet_rules.rotate_connect.poses import Numbers

_CHUNK = 512


class Origin(NamedTuple):
    """What a start was scrambled from, so that its par can be worked out when it is asked for."""

    solved: bytes
    wanted: frozenset[str]


@dataclass(frozen=True)
class State:
    """The state of play."""

    dealt: bytes = field(repr=False)
    """Each cell's pose at the start."""
    chunks: tuple[bytes, ...] = field(repr=False)
    """`turns`, in pieces, so that the states of a long history share nearly all their memory."""
    locked: frozenset[int] = frozenset()
    origin: Origin | None = field(default=None, repr=False, compare=False)

    @classmethod
    def deal(cls, poses: Numbers) -> "State":
        """A state in which nothing has turned yet."""
        return cls(poses.tobytes(), _chunked(bytes(len(poses))))

    @property
    def start_poses(self) -> Numbers:
        return np.frombuffer(self.dealt, np.int32)

    @property
    def turns(self) -> NDArray[np.uint8]:
        """For each cell, how far it is clockwise from its start: less than its number of sides."""
        return np.frombuffer(b"".join(self.chunks), np.uint8)

    def with_turns(self, turns: NDArray[np.integer]) -> "State":
        """The same deal, with every cell's turn replaced."""
        pairs = zip(self.chunks, _chunked(turns.astype(np.uint8).tobytes()), strict=True)
        chunks = tuple(old if old == new else new for old, new in pairs)
        return State(self.dealt, chunks, self.locked, self.origin)


def _chunked(data: bytes) -> tuple[bytes, ...]:
    return tuple(data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
