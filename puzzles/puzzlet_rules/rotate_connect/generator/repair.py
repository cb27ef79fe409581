"""Making a board that cannot be solved into one that can, with few other tiles. Chance breaks the ties."""

import heapq
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import NO_CELL
from puzzlet_rules.rotate_connect.generator.workpiece import Workpiece
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.solver.deducer import Deducer
from puzzlet_rules.rotate_connect.solver.deduction import FAILED, HARD

Odds = NDArray[np.float64]

_ROUNDS = 60
_NEW_TILE, _NEVER = 1e-3, 1e-12
"""How likely another tile is thought, beside one of the turns of the tile that is there."""
_FOR_A_STEP = 0.02


def _fitted(piece: Workpiece, masks: dict[int, int], exactly: bool) -> Numbers:
    """The poses that open on these sides: a turn of the tile if one does, and otherwise a plain wire."""
    tables, poses = piece.board.tables, piece.position.poses.copy()
    for cell, mask in masks.items():
        fitting = (
            pose for pose in _turns(piece, cell) if tables.mask[pose] & (-1 if exactly else mask) == mask
        )
        poses[cell] = next(fitting, piece.plain(cell, mask))
    return poses


def _turns(piece: Workpiece, cell: int) -> list[int]:
    position = piece.position
    count = position.periods[cell] if position.free[cell] else 1
    return piece.board.tables.after[position.poses[cell], :count].tolist()  # type: ignore[no-any-return]


def with_one_other_tile(piece: Workpiece) -> Iterator[Numbers]:
    """A typing slip is the usual fault. So try, in each cell, every tile that leaves the right number of ends."""
    board, position, tables = piece.board, piece.position, piece.board.tables
    counts = Deducer(board, position.poses, position.free, piece.goal)
    is_tree = piece.goal.powered and piece.goal.no_loops
    lacking = 2 * (counts.wires - max(counts.source_wires, 1)) - counts.ends if is_tree else counts.ends % 2
    cells = np.flatnonzero(piece.editable & position.free & (tables.wires[position.poses] == 1)).tolist()
    piece.chance.shuffle(cells)
    budget, deducer = piece.budget.share(0.3), None
    for cell in cells:
        sides, ends = int(board.grid.sides[cell]), int(tables.ends[position.poses[cell]]) + lacking
        tiles = (piece.plain(cell, mask) for mask in range(1, 1 << sides) if mask.bit_count() == ends)
        for pose in {int(tables.after[each].min()) for each in tiles}:
            poses = position.poses.copy()
            poses[cell] = pose
            deducer = deducer or Deducer(board, poses, position.free, piece.goal)
            if budget.expired:
                return
            if deducer.deduce(poses, HARD) != FAILED:
                yield poses


def network_repaired(piece: Workpiece, as_a_tree: bool) -> Numbers:
    """The connections that the tiles most likely have.

    They may have a loop that other turns of the same tiles would avoid. With `as_a_tree`, they surely do not, but
    more tiles change.
    """
    board, tables, goal = piece.board, piece.board.tables, piece.goal
    wired = (tables.wires[piece.position.poses] > 0) | (board.gives != 0) | (board.takes != 0)
    usable = (board.neighbours != NO_CELL) & wired[board.neighbours] & wired[:, None]
    odds, likeliest = _likely_connections(piece, usable)
    stride = board.poses.most_wires
    wires = (
        (np.arange(board.count)[:, None] * stride + np.maximum(tables.wire[likeliest], 0)).ravel().tolist()
    )
    group = list(range(board.count * stride))
    for source in board.sources:
        group[source * stride] = int(board.source_cells[0]) * stride

    def root(wire: int) -> int:
        while group[wire] != wire:
            group[wire] = group[group[wire]]
            wire = group[wire]
        return wire

    near, far = board.contacts
    masks = dict.fromkeys(np.flatnonzero(wired).tolist(), 0)
    for at in np.argsort(-odds[near], kind="stable").tolist():
        ends = int(near[at]), int(far[at])
        first, second = root(wires[ends[0]]), root(wires[ends[1]])
        is_likely = odds[ends[0]] > 0.5
        is_needed = (is_likely or goal.powered) if first != second else is_likely and not goal.no_loops
        if usable.flat[ends[0]] and (is_needed if as_a_tree else is_likely):
            group[first] = second
            for cell, side in (divmod(end, board.width) for end in ends):
                masks[cell] |= 1 << side
    return _fitted(piece, masks, exactly=True)


def _likely_connections(piece: Workpiece, usable: NDArray[np.bool_]) -> tuple[Odds, Numbers]:
    """By belief propagation: for each end how likely it is open, and for each cell its likeliest pose.

    In each round every tile tells each neighbour how likely their shared side is open, given what its other
    neighbours have said. In the second half, tiles also lean toward their likeliest turn, so ties are broken.
    """
    board, position = piece.board, piece.position
    poses, sides = board.tables.after[position.poses], np.arange(board.width)
    opens = board.tables.colours[poses] != 0
    noise = np.random.PCG64(piece.chance.below(1 << 60)).random_raw(poses.shape) / 2.0**64
    weights = (sides < np.where(position.free, position.periods, 1)[:, None]) * (1 + 0.3 * noise)
    other = np.where(piece.editable, _NEW_TILE, _NEVER)[:, None]
    told, beliefs = np.full(usable.shape, 0.5), []
    for done in range(2 * _ROUNDS):
        heard = np.clip(told.take(board.opposite).reshape(usable.shape) * usable, 1e-9, 1 - 1e-9)
        fits = np.where(opens, heard[:, None], 1 - heard[:, None])
        whole = fits.prod(axis=2) * weights
        rest = whole[:, :, None] / fits
        told = (told + ((rest * opens).sum(axis=1) + other) / (rest.sum(axis=1) + 2 * other)) / 2
        if done >= _ROUNDS:
            weights *= (whole / whole.max(axis=1, keepdims=True)) ** 0.1
        if done % _ROUNDS == _ROUNDS - 1:
            beliefs.append((told * heard / (told * heard + (1 - told) * (1 - heard))).ravel())
    return 0.8 * beliefs[1] + 0.2 * beliefs[0], poses[np.arange(board.count), whole.argmax(axis=1)]


def lamps_repaired(piece: Workpiece) -> Numbers:
    """For each lamp in turn, the way from live wires that needs the fewest other tiles."""
    board, sinks = piece.board, list(piece.board.sinks)
    masks = dict.fromkeys(board.sources, 0)
    power = {cell: int(board.gives[cell]) for cell in board.sources}
    piece.chance.shuffle(sinks)
    for sink in sinks:
        way = list(_cheapest_way(piece, sink, masks, power))
        for cell, mask in way:
            masks[cell] = masks.get(cell, 0) | mask
            power.setdefault(cell, power[way[0][0]])
    return _fitted(piece, masks, exactly=False)


def _cheapest_way(
    piece: Workpiece, sink: int, masks: dict[int, int], power: dict[int, int]
) -> Iterator[tuple[int, int]]:
    """Its cells from a live one to the lamp, each with the sides on which it must open."""
    board, tables = piece.board, piece.board.tables

    def price(cell: int, mask: int) -> float:
        mask |= masks.get(cell, 0)
        if any(tables.mask[pose] & mask == mask for pose in _turns(piece, cell)):
            return _FOR_A_STEP * piece.chance.fraction()
        return 1 + _FOR_A_STEP * piece.chance.fraction() if piece.editable[cell] else np.inf

    # An entry has its price, whether it is unfinished, its last cell, the side that leads there, and the rest.
    waiting: list[tuple[float, bool, int, int, Any]] = [(0, True, sink, 0, ())]
    seen: set[tuple[int, int]] = set()
    while waiting and waiting[0][0] < np.inf and not piece.budget.expired:
        spent, is_open, cell, entry, rest = heapq.heappop(waiting)
        if not is_open:
            yield cell, entry
            while rest:
                cell, mask, rest = rest
                yield cell, mask
            return
        if (cell, entry) in seen:
            continue
        seen.add((cell, entry))
        if power.get(cell, 0) & board.takes[sink]:
            heapq.heappush(waiting, (spent + price(cell, entry), False, cell, entry, rest))
        elif cell not in power or tables.wires[piece.position.poses[cell]] > 1:
            for side, packed in enumerate(board.around[cell].tolist()):
                if packed >= 0 and 1 << side != entry:
                    mask = entry | 1 << side
                    heapq.heappush(
                        waiting,
                        (
                            spent + price(cell, mask),
                            True,
                            packed >> 4,
                            1 << (packed & 15),
                            (cell, mask, rest),
                        ),
                    )
