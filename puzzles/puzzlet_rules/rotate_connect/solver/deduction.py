"""Kernels that narrow down each tile's turns on a board that must have no leaks.

Tiles must fit their neighbours. Wires that are known to join are kept in groups, which shows loops and
islands early. Wire `index * cells + cell` is the tile's wire of that index before it turns.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import kernel, shared, shared_with
from puzzlet_rules.rotate_connect.poses import (
    COLOURS,
    ENDS,
    EVERY_COLOUR,
    OPENS,
    PERIOD,
    SIDES,
    TRAITS,
    WIRE,
    WIRES,
    Flags,
    Numbers,
)

Longs = NDArray[np.int64]

# Columns of `Net.notes`. The first four are about a cell, and the rest about a wire or the group that it heads.
POSE, DOMAIN, LINKED, STAMP, PARENT, SIZE, LOOSE, SUPPLY = range(8)
COLUMNS = 8

# Places in `Net.status`: the rules in force, then the state of the work.
NO_LOOPS, NO_SHORTS, NEEDS_POWER, ONE_PIECE, SOURCES_APART, COLOURED, CROSSED, ALL_WIRES = range(8)
HEAD, TAIL, TRYING, LOGGED, DEPTH, FAULT, BLAMED, HARDEST = range(8, 16)
ROOTS = 16
STATUS_SIZE = ROOTS + 16

NO_FIT, LOOP, ISLAND, SHORT = range(1, 5)
EASY, MEDIUM, HARD = range(3)
FAILED, STUCK, GOING, SOLVED = range(4)

UNLIMITED = 1 << 60
_LOOK_AHEAD = 48
"""How many tiles a trial may affect before it is given up."""

# Counting references to arrays would cost more than all the rest, and nothing here makes one.
inline = shared_with(_nrt=False, forceinline=True)
routine = shared_with(_nrt=False)


class Net(NamedTuple):
    notes: Longs
    status: Longs
    log: Longs
    """While `TRYING`: for each change to `notes`, its place and the old value."""
    queue: Numbers
    """A ring of cells whose domains have shrunk. A cell's `STAMP` is the `TAIL` when it last joined."""
    around: Numbers
    tiles: Numbers


@inline
def _write(net: Net, row: int, column: int, value: int) -> None:
    if net.status[TRYING]:
        at = net.status[LOGGED]
        net.log[at], net.log[at + 1] = row * COLUMNS + column, net.notes[row, column]
        net.status[LOGGED] = at + 2
    net.notes[row, column] = value


@inline
def undo(net: Net, logged: int) -> None:
    for at in range(net.status[LOGGED] - 2, logged - 1, -2):
        net.notes[net.log[at] // COLUMNS, net.log[at] % COLUMNS] = net.log[at + 1]
    net.status[LOGGED] = logged
    net.status[HEAD] = net.status[TAIL]


@inline
def _enqueue(net: Net, cell: int) -> None:
    if net.notes[cell, STAMP] < net.status[HEAD]:
        net.notes[cell, STAMP] = tail = net.status[TAIL]
        net.queue[tail & (len(net.queue) - 1)] = cell
        net.status[TAIL] = tail + 1


@inline
def _fail(status: Longs, fault: int, cell: int) -> bool:
    status[FAULT], status[BLAMED] = fault, cell
    return False


@inline
def narrow(net: Net, cell: int, keep: int) -> bool:
    """False if that leaves no turn."""
    old = net.notes[cell, DOMAIN]
    if old & keep != old:
        if old & keep == 0:
            return _fail(net.status, NO_FIT, cell)
        _write(net, cell, DOMAIN, old & keep)
        _enqueue(net, cell)
    return True


@inline
def is_open_question(notes: Longs, cell: int) -> bool:
    return bool(notes[cell, DOMAIN] & (notes[cell, DOMAIN] - 1))


@inline
def _root(notes: Longs, wire: int) -> int:
    while notes[wire, PARENT] != wire:
        wire = notes[wire, PARENT]
    return wire


@inline
def _is_island(status: Longs, size: int, supply: int) -> bool:
    """Whether a group with no loose ends would break the rules."""
    return bool(size < status[ALL_WIRES] if status[ONE_PIECE] else status[NEEDS_POWER] and supply == 0)


@inline
def _before_turn(tiles: Numbers, pose: int, side: int, turn: int) -> int:
    return int((side - turn) % tiles[pose, TRAITS, SIDES])


@routine
def _wire_at(notes: Longs, tiles: Numbers, cells: int, cell: int, side: int) -> int:
    """The wire that ends at a side which is known to be open, or -1 if that is not known yet."""
    pose, wire = notes[cell, POSE], -1
    if tiles[pose, TRAITS, WIRES] == 1:
        return cell
    for turn in range(tiles[pose, TRAITS, PERIOD]):
        if notes[cell, DOMAIN] == 1 << turn:
            wire = cell + cells * int(tiles[pose, WIRE, _before_turn(tiles, pose, side, turn)])
    return wire


@routine
def _clashing(notes: Longs, tiles: Numbers, cell: int, side: int, other: int, back: int) -> int:
    """The turns of `other` that offer an end with which no turn of `cell` shares a colour."""
    pose, theirs, offered, clashing = notes[cell, POSE], notes[other, POSE], 0, 0
    for turn in range(tiles[pose, TRAITS, PERIOD]):
        if notes[cell, DOMAIN] >> turn & 1:
            offered |= int(tiles[pose, COLOURS, _before_turn(tiles, pose, side, turn)])
    for turn in range(tiles[theirs, TRAITS, PERIOD]):
        colours = tiles[theirs, COLOURS, _before_turn(tiles, theirs, back, turn)]
        if colours and not colours & offered:
            clashing |= 1 << turn
    return clashing


@inline
def _link(net: Net, cell: int, side: int, other: int, back: int) -> bool:
    notes, status = net.notes, net.status
    first, second = cell, other
    if status[CROSSED]:
        first = _wire_at(notes, net.tiles, len(net.around), cell, side)
        second = _wire_at(notes, net.tiles, len(net.around), other, back)
        if first < 0 or second < 0:
            return True
    _write(net, cell, LINKED, notes[cell, LINKED] | 1 << side)
    _write(net, other, LINKED, notes[other, LINKED] | 1 << back)
    first, second = _root(notes, first), _root(notes, second)
    if notes[first, SIZE] < notes[second, SIZE]:
        first, second = second, first
    loose = notes[first, LOOSE] - 2
    if first != second:
        loose += notes[second, LOOSE]
        _write(net, second, PARENT, first)
        _write(net, first, SIZE, notes[first, SIZE] + notes[second, SIZE])
        _write(net, first, SUPPLY, notes[first, SUPPLY] | notes[second, SUPPLY])
    elif status[NO_LOOPS]:
        return _fail(status, LOOP, cell)
    _write(net, first, LOOSE, loose)
    colours = notes[first, SUPPLY] & EVERY_COLOUR
    if status[NO_SHORTS] and colours & (colours - 1):
        return _fail(status, SHORT, cell)
    if loose == 0 and _is_island(status, notes[first, SIZE], notes[first, SUPPLY]):
        return _fail(status, ISLAND, cell)
    return True


@routine
def _spoiling(notes: Longs, status: Longs, around: Numbers, tiles: Numbers, cell: int) -> int:
    """The turns of a tile that would at once close a loop or an island."""
    pose, domain = notes[cell, POSE], notes[cell, DOMAIN]
    if tiles[pose, TRAITS, WIRES] != 1 or not status[NO_LOOPS]:
        return 0
    own = _root(notes, cell)
    looping, leading_on, links = 0, 0, 0
    for side in range(around.shape[1]):
        opening = domain & tiles[pose, OPENS, side]
        status[ROOTS + side] = -1
        if notes[cell, LINKED] >> side & 1:
            links += 1
        elif opening:
            other = around[cell, side] >> 4
            if status[CROSSED] and tiles[notes[other, POSE], TRAITS, WIRES] != 1:
                leading_on |= opening
                continue
            status[ROOTS + side] = root = _root(notes, other)
            looping |= opening if root == own else 0
            leading_on |= opening if notes[root, LOOSE] != 1 else 0
            for earlier in range(side):
                looping |= opening & tiles[pose, OPENS, earlier] if status[ROOTS + earlier] == root else 0
    closing = domain & ~leading_on & ~looping
    if closing and notes[own, LOOSE] == tiles[pose, TRAITS, ENDS] - links:
        for turn in range(tiles[pose, TRAITS, PERIOD]):
            size, supply = notes[own, SIZE], notes[own, SUPPLY]
            for side in range(around.shape[1]):
                if status[ROOTS + side] >= 0 and tiles[pose, OPENS, side] >> turn & 1:
                    size += notes[status[ROOTS + side], SIZE]
                    supply |= notes[status[ROOTS + side], SUPPLY]
            if _is_island(status, size, supply):
                looping |= closing & 1 << turn
    return int(looping)


@routine
def propagate(net: Net, grade: int, fuel: int) -> bool:
    """Follow up the queue, with the reasoning of a grade. False if that leads to a contradiction."""
    notes, status, around, tiles = net.notes, net.status, net.around, net.tiles
    while status[HEAD] < status[TAIL] and fuel > 0:
        fuel -= 1
        cell = int(net.queue[status[HEAD] & (len(net.queue) - 1)])
        status[HEAD] += 1
        pose, domain = notes[cell, POSE], notes[cell, DOMAIN]
        for side in range(around.shape[1]):
            if around[cell, side] < 0:
                continue
            other, back = int(around[cell, side]) >> 4, int(around[cell, side]) & 15
            opening, theirs = domain & tiles[pose, OPENS, side], tiles[notes[other, POSE], OPENS, back]
            keep = (theirs if opening else 0) | (~theirs if opening != domain else 0)
            if status[COLOURED]:
                keep &= ~_clashing(notes, tiles, cell, side, other, back)
            if not narrow(net, other, keep):
                return False
            is_new = opening == domain and not notes[cell, LINKED] >> side & 1
            if is_new and not _link(net, cell, side, other, back):
                return False
        is_open = grade > EASY and domain & (domain - 1) != 0
        if is_open and not narrow(net, cell, ~_spoiling(notes, status, around, tiles, cell)):
            return _fail(status, LOOP, cell)
    return True


@kernel
def begin(net: Net, poses: Numbers, free: Flags, gives: Numbers) -> bool:
    """Write down what the edges of the board allow. False if that is already too much."""
    notes, status, around, tiles = net.notes, net.status, net.around, net.tiles
    cells, first_source = len(poses), -1
    for place in range(HEAD, ROOTS):
        status[place] = 0
    for cell in range(cells):
        pose = poses[cell]
        notes[cell, POSE], notes[cell, LINKED], notes[cell, STAMP] = pose, 0, -1
        for index in range(max(1, tiles[pose, TRAITS, WIRES])):
            wire, ends = index * cells + cell, 0
            for side in range(around.shape[1]):
                ends += int(tiles[pose, WIRE, side] == index)
            notes[wire, PARENT], notes[wire, SIZE], notes[wire, LOOSE] = wire, 1, ends
            notes[wire, SUPPLY] = gives[cell]
            if gives[cell] and ends and status[SOURCES_APART]:
                # To join two of them is then to close a loop.
                if first_source < 0:
                    first_source = wire
                else:
                    notes[wire, PARENT] = first_source
                    notes[first_source, SIZE] += 1
                    notes[first_source, LOOSE] += ends
    for cell in range(cells):
        pose = poses[cell]
        every = (1 << tiles[pose, TRAITS, PERIOD]) - 1 if free[cell] else 1
        domain = every
        is_stub = tiles[pose, TRAITS, ENDS] == 1 and not gives[cell] and _is_island(status, 2, 0)
        for side in range(around.shape[1]):
            other = around[cell, side] >> 4
            if other < 0 or (is_stub and tiles[poses[other], TRAITS, ENDS] == 1 and not gives[other]):
                domain &= ~tiles[pose, OPENS, side]
        notes[cell, DOMAIN] = domain
        if domain == 0:
            return _fail(status, NO_FIT, cell)
        if domain != every or every == 1 or status[COLOURED]:
            _enqueue(net, cell)
    return True


@shared
def _refuted(net: Net, cell: int) -> int:
    """The turns of a tile that lead to a contradiction nearby."""
    refuted = 0
    net.status[TRYING] = 1
    for turn in range(net.around.shape[1]):
        if net.notes[cell, DOMAIN] >> turn & 1:
            narrow(net, cell, 1 << turn)
            if not propagate(net, MEDIUM, _LOOK_AHEAD):
                refuted |= 1 << turn
            undo(net, 0)
    net.status[TRYING] = 0
    return refuted


@kernel
def sweep(net: Net, grade: int, cells: Numbers, reveal: bool) -> tuple[int, int]:
    """Apply the reasoning of a grade to each of these cells. Those that stay open move to the front of
    `cells`, and their number is returned after the outcome.

    With `reveal`, each such cell is then given turn 0, which a generator knows to be right.
    """
    notes, status = net.notes, net.status
    if not propagate(net, EASY, UNLIMITED):
        return FAILED, 0
    left, outcome = 0, STUCK
    for at in range(len(cells)):
        cell = int(cells[at])
        for reasoning in range(MEDIUM, HARD + 2):
            if not is_open_question(notes, cell):
                break
            wrong = 0
            if reasoning == MEDIUM <= grade:
                wrong = _spoiling(notes, status, net.around, net.tiles, cell)
            elif reasoning == HARD <= grade:
                wrong = _refuted(net, cell)
            elif reasoning > HARD:
                cells[left] = cell
                left += 1
                wrong = ~1 if reveal else 0
            if wrong:
                outcome, status[HARDEST] = GOING, max(status[HARDEST], reasoning)
                if not narrow(net, cell, ~wrong):
                    _fail(status, LOOP if reasoning == MEDIUM else NO_FIT, cell)
                    return FAILED, 0
                if not propagate(net, grade, UNLIMITED):
                    return FAILED, 0
    return (outcome if left else SOLVED), left
