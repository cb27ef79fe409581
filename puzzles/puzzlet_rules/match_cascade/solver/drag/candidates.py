"""Drags that are worth judging: the beam's best for what this level rewards, or every drag there is."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.analysis.kit import count_work
from puzzlet.plugin import unpack, vm
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.board import Board
from puzzlet_rules.match_cascade.core.clear import POINTS_A_PIECE
from puzzlet_rules.match_cascade.mechanics.hiding import blank_hidden
from puzzlet_rules.match_cascade.solver import kernels as k
from puzzlet_rules.match_cascade.solver.batch import Arena, Games, Moves, Numbers, OutOfTime
from puzzlet_rules.match_cascade.solver.drag import beam as b
from puzzlet_rules.match_cascade.solver.drag.bitboard import KEYS, best_window
from puzzlet_rules.match_cascade.solver.drag.triples import ACROSS

LONGEST_DRAG = 120
_NODES_A_CALL = 8_000
# The most useful combo is worth 100, and any combo at least `_ANY_COMBO`.
_BEST_COMBO, _ANY_COMBO = 100.0, 12.0
WIDE = 20_000
"""A beam this wide is steered by `triples`, which costs more and finds far shorter drags on hard boards."""
_MOST_SEEN, _KNOWN_TRIPLES = 1 << 23, 1 << 17
_NO_TRIPLES = np.zeros((1, 1, 1), np.uint8)


class _Taste(NamedTuple):
    """Shares of a combo's worth, found by trial on random 6×5 boards."""

    spare: float
    """For a combo that could still be made."""
    gather: float
    """Against the spread of its pieces."""
    fragility: float
    """Against each round: a combo that waits for others to fall is more easily spoiled by the steps to come."""
    line_up: float
    """Against each cell that a piece is out of line."""
    rise: float


_NARROW = _Taste(0.45, 0.1, 0.35, 0, 0.25)
WIDE_TASTES = _Taste(0.9, 0.03, 0, 0.7, 0.2), _Taste(0.55, 0.1, 0, 0.5, 0.45)
"""The first is the better on average. The second finds other drags, where there is time for it too."""


def propose(
    arena: Arena, games: Games, game: int, width: int, steps: int, whim: int = 0, taste: int = 0
) -> Iterator[Moves]:
    """The best few drags of each length up to `steps`, the shorter first, from a beam this wide.

    A `whim` picks half of the pieces to start from, so that bots do not all play one board alike. Bots see
    no hidden piece.
    """
    layout, board = arena.layout, games.boards[game].copy()
    if whim:
        blank_hidden(layout, unpack(Board, board))
    kind, free = board[arena.at.kind[:-1]], _free(arena, board)[:-1]
    gains = _Gains(arena, games.memories[game])
    targets = gains.targets(board)
    pieces = np.zeros(t.CODES)
    pieces[1 : layout.kinds + 1] = gains.combo / layout.match + gains.pieces
    window = best_window(arena.rule, free * (pieces[kind] + targets * gains.target))
    kind, free, targets = kind[window.cells], free[window.cells], targets[window.cells]

    counts = np.bincount(kind, minlength=t.CODES)
    chosen = np.argsort(-pieces * (counts >= layout.match), kind="stable")[: b.KINDS]
    chosen = chosen[pieces[chosen] > 0]
    codes = np.zeros(t.CODES, np.int64)
    codes[chosen] = np.arange(1, len(chosen) + 1)
    code, shape = codes[kind], window.shape.copy()
    body = window.word(free) if window.falls else 0
    shape[b.KINDS_USED] = len(chosen)
    shape[b.BODY], shape[b.GUARD], shape[b.TARGETS] = body, body << 1 & ~body, window.word(targets)

    starts, steps = window.bits[free & (kind != t.EMPTY)], min(steps, LONGEST_DRAG)
    if whim:
        starts = starts[np.argsort(KEYS[starts, 0] * (2 * whim + 1))[: (len(starts) + 1) // 2]]
    ways = window.steps(window.word(free))
    nodes = np.empty((width + b.STARTS, b.PARENT), np.int64)
    words = [window.word(code >> plane & 1) for plane in range(4)]
    nodes[: len(starts)] = *words, 0, -1, np.bitwise_xor.reduce(KEYS[window.bits, code]), 0, 0, 0
    trail = np.empty((steps + 1, len(nodes)), np.int32)
    nodes[: len(starts), b.HAND] = trail[0, : len(starts)] = starts
    children = np.empty((len(nodes) * layout.step_ways, b.GRADE + 1), np.int64)
    seen = np.zeros(min(_MOST_SEEN, 1 << (8 * len(nodes)).bit_length()), np.int64)
    is_wide = width >= WIDE and layout.match == 3 and layout.axes == 2
    known = np.zeros((_KNOWN_TRIPLES if is_wide else 1, 2), np.int64)
    arrays = nodes, children, seen, np.empty(b.GRADES, np.int64), trail, known, np.empty(b.STARTS, np.int64)
    tables = shape, ways, window.moments, KEYS, window.triples if is_wide else _NO_TRIPLES
    aim = gains.aim(chosen, WIDE_TASTES[taste] if is_wide else _NARROW)

    count, stride = len(starts), max(1, _NODES_A_CALL // width)
    for first in range(1, steps + 1, stride):
        if arena.budget.expired:
            raise OutOfTime
        paths = np.zeros(
            (min(stride, steps + 1 - first), min(width, width.bit_length()), steps + 2), np.int64
        )
        count = b.extend_beam(tables, aim, arrays, count, first, paths)
        arena.work += len(paths) * count * 2
        count_work(100 + len(paths) * count / 2)
        paths = paths[paths[:, :, 0] > 0]
        paths[:, 1:] = window.cell_of[paths[:, 1:]]
        yield Moves(
            np.full(len(paths), game), games.streams[game, k.BOT] % k.TICKETS + np.arange(len(paths)), paths
        )


def _free(arena: Arena, board: Numbers) -> NDArray[np.bool_]:
    return (np.array(arena.layout.loose)[board[arena.at.kind]] > 0) & (board[arena.at.held] == 0)  # type: ignore[no-any-return]


class _Trials(NamedTuple):
    """Each kind in a least combo, in a larger one and in a second round; each wanted thing gone; and nothing.

    A trial's memory is the game's times a row of `kept`, plus a row of `added`.
    """

    wanted: list[int]
    kept: NDArray[np.float64]
    added: NDArray[np.float64]


@lru_cache(2)
def _trials_of(arena: Arena) -> _Trials:
    layout, program = arena.layout, arena.program
    kinds, match = np.arange(1, layout.kinds + 1), layout.match
    wanted = [each for each in range(layout.kinds + 1, layout.first_special) if program.is_wanted(each)]
    added = np.zeros((3 * layout.kinds + len(wanted) + 1, len(program.memory)))
    kept, combos = np.ones_like(added), np.arange(3 * layout.kinds)
    size, chain = np.repeat([[match, match + 1, match], [1, 1, 2]], layout.kinds, axis=1)
    gone = np.zeros((len(added), layout.kindless))
    gone[combos, 0] = gone[combos, np.tile(kinds, 3)] = size
    gone[len(combos) + np.arange(len(wanted)), wanted] = 1
    for name, slot in program.fact_slots.items():
        field, thing = arena.rule.fact_sources.get(name, ("", None))
        if thing is not None:
            added[:, slot] = gone[:, thing] * (1 if field == "cleared" else -1)
        elif field in ("last_combos", "chain"):
            kept[:, slot], added[:, slot] = 0, field == "chain"
            added[combos, slot] = chain if field == "chain" else 1
        elif field in ("combos", "points"):
            added[combos, slot] = 1 if field == "combos" else POINTS_A_PIECE * size * chain
    if "matched" in program.handlers:
        letters = [program.texts.index(letter) for letter in arena.rule.legend.kinds] * 3
        kept[combos, vm.SIGNAL + 1 : vm.SIGNAL + 4] = kept[:, [vm.SIGNAL, vm.SIGNAL + 5]] = 0
        added[combos, vm.SIGNAL + 1 : vm.SIGNAL + 4] = np.column_stack([letters, size, chain])
        added[:, vm.SIGNAL + 5] = program.texts.index("line3")
    return _Trials(wanted, kept, added)


class _Gains:
    """What the level's goals and scripts give for a combo, a piece, a round and a cell, found by trying each."""

    def __init__(self, arena: Arena, memory: NDArray[np.float64]) -> None:
        self._arena, (self._wanted, kept, added) = arena, _trials_of(arena)
        program, match, combos = arena.program, arena.layout.match, 3 * arena.layout.kinds
        trials, dice = memory * kept + added, np.zeros(1, np.int64)
        if "matched" in program.handlers:
            vm.run_each(program.code, trials[:combos], program.handlers["matched"], dice)
        vm.run_each(program.code, trials, vm.ON_ASSESS, dice)
        gains = np.maximum(trials[-1, vm.COST] - trials[:-1, vm.COST], 0)
        gains *= _BEST_COMBO / (gains.max() or 1)
        least, larger, later = gains[:combos].reshape(3, -1)
        self.pieces = np.maximum(np.minimum(larger - least, least / match), (least - least.min()) / match)
        self.combo = max(float((least - match * self.pieces).min()), _ANY_COMBO)
        self.round = max(round(float((later - least).max())), 0)
        self.target = float(gains[combos:].max(initial=0))

    def targets(self, board: Numbers) -> NDArray[np.bool_]:
        """The cells on which a clear wears a wanted cover, hits a wanted blocker or lets one sink."""
        layout, at = self._arena.layout, self._arena.at
        found = np.zeros(layout.cells + 1, bool)
        for thing in self._wanted:
            here = board[at.kind] == thing
            if thing >= layout.first_cover:
                found |= (board[at.layers[thing - layout.first_cover]] > 0) != layout.spreads[thing]
            elif layout.exits[thing]:
                for cell in np.flatnonzero(here).tolist():
                    while (cell := self._arena.rule.flow.ahead[cell]) < layout.cells:
                        found[cell] = True
            else:
                found |= here[layout.around[: 2 * layout.axes]].any(axis=0)
        return found[:-1]

    def aim(self, kinds: Numbers, taste: _Taste) -> NDArray[np.float64]:
        """What `beam` is to go for, with these kinds in its words."""
        aim, pieces = np.zeros(b.LINE_UP + b.KINDS + 1), self.pieces[kinds - 1]
        whole = self.combo + self._arena.layout.match * pieces
        aim[b.COMBO], aim[b.SPARE], aim[b.TARGET] = self.combo, taste.spare * self.combo, self.target
        aim[b.ROUND], aim[b.RISE] = self.round or -taste.fragility * self.combo, taste.rise * _BEST_COMBO
        aim[b.PIECE + 1 :][: len(kinds)], aim[b.GATHER + 1 :][: len(kinds)] = pieces, taste.gather * whole
        aim[b.LINE_UP], aim[b.LINE_UP + 1 :][: len(kinds)] = (
            taste.line_up,
            np.rint(taste.line_up * whole / ACROSS),
        )
        return aim


def every_drag(arena: Arena, most: int) -> Numbers | None:
    """A path for each different drag on an open board, the shorter first, or None if there are more than `most`.

    A step that is taken back changes nothing, so only the drag that goes out and straight back has one.
    """
    layout, steps = arena.layout, arena.rule.settings.max_steps
    beyond = np.array(layout.steps, np.int64)
    present = np.append(arena.rule.grid.present, False)
    levels, total = [np.flatnonzero(present)[:, None]], 0
    while len(levels) <= steps and len(paths := levels[-1]):
        onward = beyond[:, paths[:, -1]].T
        rows, ways = np.nonzero(present[onward] & (onward != paths[:, -min(2, len(levels)), None]))
        total += len(rows)
        if total > most or len(levels) > LONGEST_DRAG:
            return None
        levels.append(np.column_stack([paths[rows], onward[rows, ways]]))
    levels = levels[1:] + [levels[1][:, [0, 1, 0]]] * (steps > 1)
    longest = max(level.shape[1] for level in levels)
    # A path is padded with its last cell, so that all of its entries can be looked up.
    return np.concatenate(
        [
            np.column_stack(
                [np.full(len(level), level.shape[1]), level, *[level[:, -1]] * (longest - level.shape[1])]
            )
            for level in levels
        ]
    )


def legal_among(arena: Arena, games: Games, game: int, paths: Numbers) -> Moves:
    """Those of these drags that a game allows."""
    board = games.boards[game]
    paths = paths[
        _free(arena, board)[paths[:, 1:]].all(axis=1) & (board[arena.at.kind][paths[:, 1]] != t.EMPTY)
    ]
    return Moves(
        np.full(len(paths), game), games.streams[game, k.BOT] % k.TICKETS + np.arange(len(paths)), paths
    )
