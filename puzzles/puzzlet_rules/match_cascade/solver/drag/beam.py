"""A beam search over drags, on boards packed into four words with a bit for each cell.

A cell's bits in the four words spell its kind, from 1 to 15, or 0 for anything that does not match. The estimate
knows only runs and falling, and need not be right: it decides what is tried, and never what happens.
"""

import math
from typing import Any

from puzzlet.plugin import kernel, shared_with
from puzzlet_rules.match_cascade.solver.drag.triples import cost_of

# The entries of `shape`. Bits that are 1, `ACROSS` or `ASLANT` apart are neighbours; the last may be 0.
# `BODY` has the cells that fall toward the lower bits, and `GUARD` the bit above each stack of them.
ACROSS, ASLANT, MATCH, BODY, GUARD, TARGETS, BYTES, KINDS_USED = range(8)
# The entries of `aim`: the worth of a combo, of one that could still be made, of a round, of a target cell, and of
# a step that gains anything. From `PIECE`, `GATHER` and `LINE_UP` on, by kind: the worth of a piece, the pull
# between those left, and the weight of `triples.cost_of`. `LINE_UP` itself says whether any has one.
COMBO, SPARE, ROUND, TARGET, RISE, PIECE = range(6)
KINDS = 15
GATHER = PIECE + KINDS + 1
LINE_UP = GATHER + KINDS + 1
# The entries of a node, after its four words. `MOMENTUM` favours drags that have gained often, over those that
# gained once by luck. `APART` is the weighted cost of lining its pieces up, less that at the start.
HAND, BEFORE, KEY, VALUE, MOMENTUM, APART, PARENT, GRADE = range(4, 12)
Words = tuple[int, int, int, int]
# A moment is a count, the sums of x and of y, and the sum of their squares, packed so that moments add.
X_SHIFT, Y_SHIFT, SQUARES_SHIFT, SUM_MASK = 8, 20, 32, 0xFFF
GRADES = 2048
_FEWEST_LEADERS, _NODES_A_LEADER = 16, 256
HAND_BITS = 6
STARTS = 1 << HAND_BITS

inlined = shared_with(_nrt=False, error_model="numpy", forceinline=True)


@inlined
def ones(word: int) -> int:
    """How many bits are set."""
    word -= (word >> 1) & 0x5555555555555555
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333)
    return ((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56) & 0x7F


@inlined
def alike(words: Words, shift: int) -> int:
    """The cells that have their like `shift` bits further on."""
    a, b, c, d = words
    return (a | b | c | d) & ~((a ^ a >> shift) | (b ^ b >> shift) | (c ^ c >> shift) | (d ^ d >> shift))


@inlined
def kind_at(words: Words, bit: int) -> int:
    """The kind on one cell."""
    a, b, c, d = words
    return (a >> bit & 1) | (b >> bit & 1) << 1 | (c >> bit & 1) << 2 | (d >> bit & 1) << 3


@inlined
def cells_of(words: Words, kind: int) -> int:
    """The cells of one kind."""
    a, b, c, d = words
    return (
        (a if kind & 1 else ~a) & (b if kind & 2 else ~b) & (c if kind & 4 else ~c) & (d if kind & 8 else ~d)
    )


@inlined
def flipped(words: Words, cells: int, kind: int) -> Words:
    """These cells, with the bits of a kind turned over."""
    a, b, c, d = words
    return (
        a ^ cells * (kind & 1),
        b ^ cells * (kind >> 1 & 1),
        c ^ cells * (kind >> 2 & 1),
        d ^ cells * (kind >> 3),
    )


@inlined
def lowered(words: Words, cells: int) -> Words:
    """Each of these cells takes what is above it."""
    a, b, c, d = words
    return (
        a ^ (a ^ a >> 1) & cells,
        b ^ (b ^ b >> 1) & cells,
        c ^ (c ^ c >> 1) & cells,
        d ^ (d ^ d >> 1) & cells,
    )


@inlined
def in_runs(pairs: int, shift: int, match: int) -> int:
    """The cells in runs of `match`, given those that have their like `shift` bits further on."""
    if match == 3:
        pairs &= pairs >> shift
        return pairs | pairs << shift | pairs << shift << shift
    for _ in range(match - 2):
        pairs &= pairs >> shift
    for _ in range(match - 1):
        pairs |= pairs << shift
    return pairs


@inlined
def estimate(words: Words, shape: Any, aim: Any, moments: Any) -> float:
    """What letting go would gain, with something for pieces that are left close to their like."""
    across, aslant, match, body = int(shape[ACROSS]), int(shape[ASLANT]), shape[MATCH], int(shape[BODY])
    value = 0.0
    while True:
        up, over, slanting = alike(words, 1), alike(words, across), 0
        gone = in_runs(up, 1, match) | in_runs(over, across, match)
        if aslant:
            slanting = alike(words, aslant)
            gone |= in_runs(slanting, aslant, match)
        if gone == 0:
            break
        # Euler: the separate groups are the cells, less the joins between them, plus the faces that those bound.
        up &= gone & gone >> 1
        over &= gone & gone >> across
        groups = ones(gone & ~up) - ones(over & ~(up & up >> across))
        if aslant:
            groups -= ones(slanting & gone & gone >> aslant & ~over & ~up)
        value += aim[COMBO] * max(groups, 1) + aim[ROUND]
        if shape[TARGETS]:
            value += aim[TARGET] * ones(gone & int(shape[TARGETS]))
        words, gone = (words[0] & ~gone, words[1] & ~gone, words[2] & ~gone, words[3] & ~gone), gone & body
        while gone:
            falling = ((int(shape[GUARD]) - gone) | gone) & body
            words, gone = lowered(words, falling), gone >> 1 & falling
    for kind in range(1, shape[KINDS_USED] + 1):
        left = cells_of(words, kind)
        if left == 0:
            continue
        moment = 0
        for byte in range(shape[BYTES]):
            moment += int(moments[byte, left >> 8 * byte & 0xFF])
        count = moment & 0xFF
        value -= aim[PIECE + kind] * count
        x, y = moment >> X_SHIFT & SUM_MASK, moment >> Y_SHIFT & SUM_MASK
        spread = math.sqrt(((moment >> SQUARES_SHIFT) * count - x * x - y * y) * moments[-1, count] / 65536)
        value += (aim[SPARE] * moments[-2, count] - aim[GATHER + kind] * spread) * (count >= match)
    return value


@inlined
def keep_best(children: Any, best: int, top: int, lines_up: bool, grades: Any, nodes: Any, trail: Any) -> int:
    """A counting sort. Some of the `best` value come first, and the rest by how far they are from the `top`."""
    for grade in range(GRADES):
        grades[grade] = 0
    leaders = max(_FEWEST_LEADERS, len(nodes) // _NODES_A_LEADER) if lines_up else len(nodes)
    for at in range(len(children)):
        shortfall = 1 + top - children[at, VALUE] - children[at, MOMENTUM] + children[at, APART]
        leads = children[at, VALUE] == best and leaders > 0
        children[at, GRADE], leaders = 0 if leads else min(shortfall, GRADES - 1), leaders - leads
        grades[children[at, GRADE]] += 1
    count = 0
    for grade in range(GRADES):
        grades[grade], count = count, count + grades[grade]
    for at in range(len(children)):
        rank = grades[children[at, GRADE]]
        if rank < len(nodes):
            grades[children[at, GRADE]] += 1
            for entry in range(PARENT):
                nodes[rank, entry] = children[at, entry]
            trail[rank] = children[at, PARENT] << HAND_BITS | children[at, HAND]
    return min(count, len(nodes))


@kernel
def extend_beam(window: Any, aim: Any, arrays: Any, count: int, first: int, paths: Any) -> int:
    """Take the `count` nodes of the beam on from step `first`, and return how many there are then.

    It takes a step for each entry of `paths`, and writes there the best drags of that length, as bits.
    """
    shape, steps, moments, keys, triples = window
    nodes, children, seen, grades, trail, known, places = arrays
    lines_up = aim[LINE_UP] > 0
    width = len(nodes) - STARTS
    for step in range(first, first + len(paths)):
        made, best, top = 0, -(1 << 40), -(1 << 40)
        for parent in range(count):
            node = nodes[parent]
            words, hand = (int(node[0]), int(node[1]), int(node[2]), int(node[3])), int(node[HAND])
            held = kind_at(words, hand)
            for way in range(1, steps[hand, 0] + 1):
                cell = int(steps[hand, way])
                if cell == node[BEFORE]:
                    continue
                met = kind_at(words, cell)
                key = node[KEY] ^ keys[hand, held] ^ keys[hand, met] ^ keys[cell, met] ^ keys[cell, held]
                mark = key ^ keys[cell, KINDS + 1]
                if seen[mark & (len(seen) - 1)] == mark:
                    continue
                seen[mark & (len(seen) - 1)] = mark
                both = 1 << hand | 1 << cell
                after, value, apart = flipped(words, both, held ^ met), node[VALUE], node[APART]
                if held != met or step == 1:
                    value = int(estimate(after, shape, aim, moments))
                for which in range(2 if lines_up and held != met else 0):
                    kind = held if which else met
                    pieces = cells_of(words, kind) if kind else 0
                    change = cost_of(triples, known, places, pieces ^ both) if kind else 0
                    change -= cost_of(triples, known, places, pieces)
                    # The piece in hand is soon taken anywhere, so where it is counts for half.
                    apart += change * int(aim[LINE_UP + kind]) // (1 + which)
                momentum = node[MOMENTUM] - (node[MOMENTUM] >> 5 if lines_up else 0)
                momentum += int(aim[RISE]) * (value - apart > node[VALUE] - node[APART])
                child = children[made]
                child[0], child[1], child[2], child[3] = after
                child[HAND], child[BEFORE], child[PARENT], child[KEY] = cell, hand, parent, key
                child[VALUE], child[MOMENTUM], child[APART] = value, momentum, apart
                best, top = max(best, value), max(top, value + momentum - apart)
                made += 1
        count = keep_best(children[:made], best, top, lines_up, grades, nodes[:width], trail[step])
        for rank in range(min(count, paths.shape[1])):
            link = rank
            paths[step - first, rank, 0] = step + 1
            for back in range(step, -1, -1):
                paths[step - first, rank, 1 + back] = trail[back, link] & (STARTS - 1)
                link = trail[back, link] >> HAND_BITS
    return count
