"""A board as solvers see it: numbered pieces, and levers that pull them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import Grid
from puzzlet_rules.linked_move.links import Links, Numbers
from puzzlet_rules.linked_move.solver.effort import Press
from puzzlet_rules.linked_move.state import STOPPED, Track


@dataclass(frozen=True, eq=False)
class Machine:
    """A lever is a piece that the player may move. Move `m` is lever `m // len(signs)`, with a sign."""

    track: Track
    signs: tuple[int, ...]
    cells: Numbers
    """For each piece, its cell."""
    source: Numbers
    """For each link, in rising order, the cell of its lever."""
    piece: Numbers
    amount: Numbers

    @classmethod
    def of(
        cls, grid: Grid, track: Track, signs: Sequence[int], links: Links, locked: Iterable[int]
    ) -> "Machine":
        """A board's machine, without the levers that can never be pulled."""
        idle, amounts = np.zeros(grid.count, np.bool_), links.amounts
        idle[list(locked)] = True
        if track.wraps:
            amounts = (amounts + (track.size - 1) // 2) % track.size - (track.size - 1) // 2
            signs = signs[:1] if track.size == 2 else signs
        elif track.stops:
            idle[links.sources[np.abs(amounts) >= track.size]] = True
        kept = ~idle[links.sources] & (amounts != 0)
        piece_of = np.cumsum(grid.present) - 1
        cells = np.flatnonzero(grid.present)
        return cls(
            track, tuple(signs), cells, links.sources[kept], piece_of[links.cells[kept]], amounts[kept]
        )

    @property
    def count(self) -> int:
        return len(self.cells)

    @cached_property
    def _is_first(self) -> NDArray[np.bool_]:
        return np.diff(self.source, prepend=-1).astype(np.bool_)

    @cached_property
    def levers(self) -> Numbers:
        """For each lever, its cell."""
        return self.source[self._is_first]

    @cached_property
    def lever(self) -> Numbers:
        """For each link, its lever."""
        return np.cumsum(self._is_first) - 1

    @property
    def move_count(self) -> int:
        return len(self.levers) * len(self.signs)

    def fits(self, positions: int) -> bool:
        """Whether the pieces have no more than this many positions together."""
        return self.count < 64 and self.track.size**self.count <= positions

    def press(self, move: int) -> Press:
        """The cell and the sign of a move's number."""
        lever, way = divmod(move, len(self.signs))
        return int(self.levers[lever]), self.signs[way]

    @cached_property
    def effects(self) -> Numbers:
        """For each move and piece, the amount. It is dense, so only for small machines."""
        matrix = np.zeros((len(self.levers), 1, self.count), np.int64)
        matrix[self.lever, 0, self.piece] = self.amount
        effects: Numbers = matrix * np.array(self.signs)[:, None]
        return effects.reshape(self.move_count, self.count)

    @cached_property
    def pulls(self) -> dict[int, list[tuple[int, int]]]:
        """For each lever's cell, its pieces and their amounts."""
        pulls: dict[int, list[tuple[int, int]]] = {}
        for source, piece, amount in zip(
            self.source.tolist(), self.piece.tolist(), self.amount.tolist(), strict=True
        ):
            pulls.setdefault(source, []).append((piece, amount))
        return pulls

    def play(self, heights: list[int], press: Press) -> bool:
        """Change the heights in place, unless the move is stopped or would change nothing."""
        pulls = self.pulls[press[0]]
        landed = [self.track.land(heights[piece] + press[1] * amount) for piece, amount in pulls]
        if STOPPED in landed or landed == [heights[piece] for piece, _ in pulls]:
            return False
        for (piece, _), height in zip(pulls, landed, strict=True):
            heights[piece] = height
        return True

    def only(self, pieces: Numbers) -> "Machine":
        """Without the other pieces. Whatever the whole can do, this can; unless pieces stop, the reverse holds."""
        renumbered = np.full(self.count, -1)
        renumbered[pieces] = np.arange(len(pieces))
        return self._cut(pieces, np.flatnonzero(renumbered[self.piece] >= 0), renumbered)

    def _cut(self, pieces: Numbers, links: Numbers, renumbered: Numbers) -> "Machine":
        source, piece, amount = self.source[links], renumbered[self.piece[links]], self.amount[links]
        return replace(self, cells=self.cells[pieces], source=source, piece=piece, amount=amount)

    def parts(self, needed: NDArray[np.bool_]) -> Iterator[tuple[Numbers, "Machine"]]:
        """The groups of pieces that no lever joins, each with its machine: those with a `needed` piece."""
        label = connected(self.count, self.piece, self.piece[self._is_first][self.lever])
        if not label.any():
            yield np.arange(self.count), self
            return
        pieces, links = np.argsort(label, kind="stable"), np.argsort(label[self.piece], kind="stable")
        renumbered = np.empty(self.count, np.int64)
        renumbered[pieces] = np.arange(self.count) - np.searchsorted(label[pieces], label[pieces])
        wanted = np.unique(label[needed])
        spans = np.stack([wanted, wanted + 1], axis=1)
        piece_spans = np.searchsorted(label[pieces], spans).tolist()
        link_spans = np.searchsorted(label[self.piece][links], spans).tolist()
        for own, its_links in zip(piece_spans, link_spans, strict=True):
            group = pieces[slice(*own)]
            yield group, self._cut(group, links[slice(*its_links)], renumbered)


def connected(count: int, first: Numbers, second: Numbers) -> Numbers:
    """For each vertex of a graph, the lowest vertex that edges join it to."""
    label = np.arange(count)
    while (apart := label[first] != label[second]).any():
        first, second = first[apart], second[apart]
        ends = label[first], label[second]
        np.minimum.at(label, np.maximum(*ends), np.minimum(*ends))
        while ((onward := label[label]) != label).any():
            label = onward
    return label
