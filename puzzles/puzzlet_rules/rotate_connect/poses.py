"""Every tile in every orientation has a number, its pose, so that a whole board is an array."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet import limits
from puzzlet_rules.rotate_connect.tiles import Tile, open_sides, plain_tile, turned

Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]

MOST_COLOURS = 30
EVERY_COLOUR = (1 << MOST_COLOURS) - 1
NO_WIRE = -1
PLAIN_POSES = 2 << limits.POLYGON_SIDES
"""One wire with no colour, or none, is pose `1 << sides | mask`. Other tiles are numbered from here."""

# `Poses.packed` is indexed by pose, by one of these rows, and then by side or by trait.
OPENS, WIRE, COLOURS, TRAITS = range(4)
PERIOD, WIRES, ENDS, SIDES = range(4)


class Tables(NamedTuple):
    """Each is indexed by pose first."""

    after: Numbers
    """For each number of clockwise turns, the pose that results."""
    period: Numbers
    """After how many turns it looks the same."""
    sides: Numbers
    mask: Numbers
    ends: Numbers
    wires: Numbers
    wire: Numbers
    """For each side, which of the tile's wires ends there, or `NO_WIRE`."""
    colours: Numbers
    """For each side, a bit for each colour of the end there. 0 if there is no end."""


class Passage(NamedTuple):
    turn: int
    exits: list[tuple[int, int]]
    """The sides by which power can go on, each with its colours."""


@cache
def _plain_tables(width: int) -> Tables:
    pose, steps = np.arange(PLAIN_POSES), np.arange(width)
    sides = np.log2(np.maximum(pose, 2)).astype(int)
    full = (1 << sides) - 1
    mask = pose & full
    by = steps % sides[:, None]
    rolled = (mask[:, None] << by | mask[:, None] >> (sides[:, None] - by)) & full[:, None]
    repeats = (rolled == mask[:, None]) & (steps > 0)
    period = np.where(repeats.any(axis=1), repeats.argmax(axis=1), sides)
    is_open = mask[:, None] >> steps & 1
    after = rolled | (full + 1)[:, None]
    columns = after, period, sides, mask, is_open.sum(axis=1), mask > 0, is_open - 1, is_open * EVERY_COLOUR
    return Tables(*(np.ascontiguousarray(column, np.int32) for column in columns))


def _pack(tables: Tables) -> Numbers:
    count, width = tables.after.shape
    packed = np.zeros((count, 4, max(width, 4)), np.int32)
    turns = np.arange(width)[:, None]
    is_open = (tables.colours[tables.after] != 0) & (turns < tables.period[:, None, None])
    packed[:, OPENS, :width] = (is_open << turns).sum(axis=1)
    packed[:, WIRE, :width], packed[:, COLOURS, :width] = tables.wire, tables.colours
    packed[:, TRAITS, :4] = np.stack([tables.period, tables.wires, tables.ends, tables.sides], axis=1)
    return packed


@cache
def _packed_plain(width: int) -> Numbers:
    return _pack(_plain_tables(width))


def is_plain(tile: Tile) -> bool:
    """Whether a tile has one wire at most, and no colour."""
    return len(tile) <= 1 and not any(end.colours for wire in tile for end in wire)


class Poses:
    """The plain tiles, and those with colours or crossings that one board uses."""

    def __init__(self, width: int, tiles: Iterable[tuple[Tile, int]], bits: Mapping[str, int]) -> None:
        """`width` is the most sides that a cell has. Each of `tiles` comes with its number of sides."""
        self._numbers: dict[tuple[Tile, int], int] = {}
        self._passages: dict[tuple[int, bool, int, int], list[Passage]] = {}
        rows = []
        for tile, sides in tiles:
            if is_plain(tile) or (tile, sides) in self._numbers:
                continue
            cycle = list(dict.fromkeys(turned(tile, by, sides) for by in range(sides)))
            first = PLAIN_POSES + len(self._numbers)
            for at, each in enumerate(cycle):
                self._numbers[each, sides] = first + at
                wire, colours = [NO_WIRE] * width, [0] * width
                for index, ends in enumerate(each):
                    for side, names in ends:
                        wire[side], colours[side] = index, sum(bits[name] for name in names) or EVERY_COLOUR
                after = [first + (at + by) % len(cycle) for by in range(width)]
                mask = sum(map(open_sides, each))
                rows.append((after, len(cycle), sides, mask, mask.bit_count(), len(each), wire, colours))
        self._tiles = [tile for tile, _ in self._numbers]
        self.tables = _plain_tables(width)
        if rows:
            pairs = zip(self.tables, zip(*rows, strict=True), strict=True)
            self.tables = Tables(*(np.concatenate([old, np.array(new, np.int32)]) for old, new in pairs))
        self.most_wires = max(map(len, self._tiles), default=1)
        self.has_colours = any(end.colours for tile in self._tiles for wire in tile for end in wire)

    @cached_property
    def packed(self) -> Numbers:
        """The tables as one array, for kernels. `OPENS` has a bit for each turn that opens the side."""
        return _pack(self.tables) if self._tiles else _packed_plain(self.tables.after.shape[1])

    def passages(self, pose: int, free: bool, side: int, offered: int) -> list[Passage]:
        """The turns in which a tile takes power of these colours at a side. Side -1 is a source's own power."""
        key, tables = (pose, free, side, offered), self.tables
        if key not in self._passages:
            self._passages[key] = []
            for turn, after in enumerate(tables.after[pose, : tables.period[pose] if free else 1].tolist()):
                wire, colours = tables.wire[after].tolist(), tables.colours[after].tolist()
                if side < 0 or colours[side] & offered:
                    onward = [
                        at
                        for at, index in enumerate(wire)
                        if colours[at] and (side < 0 or index == wire[side])
                    ]
                    self._passages[key].append(
                        Passage(turn, [(at, colours[at]) for at in onward if at != side])
                    )
        return self._passages[key]

    def pose(self, tile: Tile, sides: int) -> int:
        """The number of a tile in a cell with so many sides."""
        return 1 << sides | sum(map(open_sides, tile)) if is_plain(tile) else self._numbers[tile, sides]

    def tile(self, pose: int) -> Tile:
        """The tile that a pose stands for."""
        return (
            plain_tile(int(self.tables.mask[pose])) if pose < PLAIN_POSES else self._tiles[pose - PLAIN_POSES]
        )
