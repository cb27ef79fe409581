"""A beam search over whole moves. Where it has had to drop nothing, it is a proof."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from puzzlet.plugin import vm
from puzzlet_rules.match_cascade.solver import kernels as k
from puzzlet_rules.match_cascade.solver.batch import Arena, Games, Moves, Numbers
from puzzlet_rules.match_cascade.solver.drag.candidates import legal_among, propose
from puzzlet_rules.match_cascade.state import BY_CELL, COUNTERS, State

Source = Callable[[Games], Iterator[Moves]]
"""The moves to try in some positions, a part at a time."""

_GAMES_A_PART, _CELLS_A_PART = 256, 200_000
_BYTES_OF_KEYS = 100 << 20
_MOVES_KEPT_A_PLACE = 40
_PATIENCE = 40


def listed(arena: Arena) -> Source:
    """Every swap, tap and press."""
    size = max(1, _GAMES_A_PART * 100 // max(100, arena.layout.cells))
    return lambda games: (
        arena.moves(games, np.arange(first, min(games.size, first + size)))
        for first in range(0, games.size, size)
    )


def drags_among(arena: Arena, paths: Numbers) -> Source:
    """Those of these drags that are legal, and the presses."""
    return lambda games: (
        part
        for game in range(games.size)
        for part in (legal_among(arena, games, game, paths), *arena.presses(games, [game]))
    )


def proposed(arena: Arena, width: int, steps: int, taste: int = 0) -> Source:
    """The drags that a beam this wide proposes, and the presses."""
    return lambda games: (
        part
        for game in range(games.size)
        for part in itertools.chain(
            propose(arena, games, game, width, steps, taste=taste), arena.presses(games, [game])
        )
    )


@dataclass
class Result:
    line: list[Numbers] = field(default_factory=list)
    """The paths that win, or else those that came nearest."""
    won: bool = False
    is_complete: bool = True
    """Whether all that the source gave was followed, up to the win or to the greatest depth."""
    positions: int = 1
    depth: int = 0
    """The length of the longest line that was tried."""


def search(arena: Arena, root: Games, source: Source, width: int, depth: int, work: float = np.inf) -> Result:
    """It gives up once `arena.work` has passed `work`."""
    result, keys = Result(), _Keys(arena)
    games, history, nearest, nearest_at = root, list[Moves](), np.inf, 0
    keys.unseen(root)
    width = min(width, arena.room)

    def line(last: Moves, index: int) -> list[Numbers]:
        paths = []
        for moves in [last, *history[::-1]]:
            paths.append(moves.paths[index])
            index = moves.games[index]
        return paths[::-1]

    while games.size and len(history) < depth:
        result.depth += 1
        pool = _Pool(width * _MOVES_KEPT_A_PLACE + 1000)
        for moves in _in_parts(source(games), max(1, _CELLS_A_PART // arena.layout.cells)):
            status, costs, *_ = arena.weigh(games, moves).T
            if (wins := np.flatnonzero(status == vm.WON)).size:
                result.line, result.won = line(moves, wins[abs(moves.paths[wins, 0]).argmin()]), True
                return result
            result.is_complete &= arena.lists_every_move and not (status == vm.UNSURE).any()
            if len(history) + 1 < depth or not history:
                pool.add(moves, costs, np.flatnonzero(status == vm.PLAYING))
            if arena.work > work:
                result.is_complete = False
                return result
        if not pool.parts:
            break
        moves, costs = pool.in_order()
        if costs[0] < nearest:
            result.line, nearest, nearest_at = line(moves, 0), costs[0], len(history)
        if len(history) + 1 == depth:
            break
        chosen, tried = np.zeros(0, np.int64), 0
        while len(chosen) < width and tried < len(costs):
            part = np.arange(tried, min(len(costs), tried + max(width - len(chosen), width // 4)))
            children = arena.after(games, moves.take(part))[0]
            fresh = keys.unseen(children)
            chosen, tried = np.append(chosen, part[fresh]), tried + len(part)
        result.is_complete &= tried == len(costs) and not pool.overflowed
        result.positions += len(chosen)
        history.append(moves.take(chosen))
        games = children if len(chosen) == tried == children.size else arena.after(games, history[-1])[0]
        if not result.is_complete and len(history) > nearest_at + _PATIENCE:
            break
    return result


def _in_parts(source: Iterator[Moves], size: int) -> Iterator[Moves]:
    """On a large board each move is costly, so a win should be noticed before many more are weighed."""
    for moves in source:
        for first in range(0, len(moves.games), size):
            yield moves.take(slice(first, first + size))


class _Pool:
    """The cheapest moves so far, and no more of them than could be used."""

    def __init__(self, room: int) -> None:
        self._room, self._size = room, 0
        self.parts: list[tuple[Moves, np.ndarray]] = []
        self.overflowed = False

    def add(self, moves: Moves, costs: np.ndarray, which: Numbers) -> None:
        if len(which):
            self.parts.append((moves.take(which), costs[which]))
            self._size += len(which)
        if self._size > 2 * self._room:
            moves, costs = self.in_order()
            self.parts = [(moves.take(slice(self._room)), costs[: self._room])]
            self._size, self.overflowed = self._room, True

    def in_order(self) -> tuple[Moves, np.ndarray]:
        costs = np.concatenate([costs for _, costs in self.parts])
        order = np.argsort(costs, kind="stable")
        return Moves.joined([moves for moves, _ in self.parts]).take(order), costs[order]


class _Keys:
    """The positions met so far, each by all that its future depends on."""

    def __init__(self, arena: Arena) -> None:
        self._slots, self._seen = arena.program.deciding, set[bytes]()
        # All of the board counts, whatever a mechanic adds to it, but for the counters that no script reads.
        at = {
            name: np.ravel(getattr(arena.at, name)).astype(np.int64)
            for name in State._fields
            if name not in COUNTERS
        }
        self._bytes = np.concatenate([at.pop(name) for name in (*BY_CELL, "layers")])
        self._words = np.concatenate(list(at.values()))

    def unseen(self, games: Games) -> list[int]:
        parts = (
            games.boards[:, self._bytes].astype(np.uint8),
            games.boards[:, self._words].astype(np.int32),
            games.memories[:, self._slots],
            games.streams[:, : k.BOT],
        )
        table = np.concatenate([np.ascontiguousarray(part).view(np.uint8) for part in parts], axis=1)
        # Forgetting positions costs only time: they may be searched again.
        if len(self._seen) * (table.shape[1] + 80) > _BYTES_OF_KEYS:
            self._seen.clear()
        fresh = []
        for index, key in enumerate(table.view(f"V{table.shape[1]}").ravel().tolist()):
            if key not in self._seen:
                self._seen.add(key)
                fresh.append(index)
        return fresh
