"""A beam search over drags, on boards packed into three words with a bit for each cell.

A cell's bits in the three words spell its kind, from 1 to 7, or 0 for anything that does not match. The estimate
knows only runs and falling, and need not be right: it decides what is tried, and never what happens.
"""

import math
from typing import Any

from puzzlet.plugin import kernel, shared_with

# The entries of `shape`. Bits that are 1, `ACROSS` or `ASLANT` apart are neighbours; the last may be 0.
# `BODY` has the cells that fall toward the lower bits, and `GUARD` the bit above each stack of them.
ACROSS, ASLANT, MATCH, BODY, GUARD, TARGETS, BYTES = range(7)
# The entries of `aim`: the worth of a combo, of one that could still be made, of a round, of a target cell, and
# of a step that gains anything. From `PIECE` and `GATHER` on, by kind: a piece, and the pull between those left.
COMBO, SPARE, ROUND, TARGET, RISE, PIECE = range(6)
KINDS = 7
GATHER = PIECE + KINDS + 1
# The entries of a node. `MOMENTUM` favours drags that have gained often, over those that gained once by luck.
LOW, MIDDLE, HIGH, HAND, BEFORE, KEY, VALUE, MOMENTUM, PARENT, GRADE = range(10)
# A moment is a count, the sums of x and of y, and the sum of their squares, packed so that moments add.
X_SHIFT, Y_SHIFT, SQUARES_SHIFT, SUM_MASK = 8, 20, 32, 0xFFF
GRADES = 2048
HAND_BITS = 6
STARTS = 1 << HAND_BITS

inlined = shared_with(_nrt=False, no_cfunc_wrapper=True, error_model="numpy", forceinline=True)


@inlined
def ones(word: int) -> int:
    word -= (word >> 1) & 0x5555555555555555
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333)
    return ((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56) & 0x7F


@inlined
def alike(low: int, middle: int, high: int, shift: int) -> int:
    """The cells that have their like `shift` bits further on."""
    return (low | middle | high) & ~(
        (low ^ (low >> shift)) | (middle ^ (middle >> shift)) | (high ^ (high >> shift))
    )


@inlined
def in_runs(pairs: int, shift: int, match: int) -> int:
    if match == 3:
        pairs &= pairs >> shift
        return pairs | pairs << shift | pairs << shift << shift
    for _ in range(match - 2):
        pairs &= pairs >> shift
    for _ in range(match - 1):
        pairs |= pairs << shift
    return pairs


@inlined
def estimate(low: int, middle: int, high: int, shape: Any, aim: Any, moments: Any) -> float:
    """What letting go would gain, with something for pieces that are left close to their like."""
    across, aslant, match, body = int(shape[ACROSS]), int(shape[ASLANT]), shape[MATCH], int(shape[BODY])
    value = 0.0
    while True:
        up, over, slanting = alike(low, middle, high, 1), alike(low, middle, high, across), 0
        gone = in_runs(up, 1, match) | in_runs(over, across, match)
        if aslant:
            slanting = alike(low, middle, high, aslant)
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
        low, middle, high, gone = low & ~gone, middle & ~gone, high & ~gone, gone & body
        while gone:
            falling = ((int(shape[GUARD]) - gone) | gone) & body
            low ^= (low ^ low >> 1) & falling
            middle ^= (middle ^ middle >> 1) & falling
            high ^= (high ^ high >> 1) & falling
            gone = gone >> 1 & falling
    for kind in range(1, KINDS + 1):
        left = (low if kind & 1 else ~low) & (middle if kind & 2 else ~middle) & (high if kind & 4 else ~high)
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
def keep_best(children: Any, best: int, top: int, grades: Any, nodes: Any, trail: Any) -> int:
    """A counting sort. Those of the `best` value come first, and the rest by how far they are from the `top`."""
    for grade in range(GRADES):
        grades[grade] = 0
    for at in range(len(children)):
        shortfall = 1 + top - children[at, VALUE] - children[at, MOMENTUM]
        children[at, GRADE] = min(shortfall, GRADES - 1) * (children[at, VALUE] < best)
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
    shape, steps, moments, keys = window
    nodes, children, seen, grades, trail = arrays
    width = len(nodes) - STARTS
    for step in range(first, first + len(paths)):
        made, best, top = 0, -(1 << 40), -(1 << 40)
        for parent in range(count):
            low, middle, high = int(nodes[parent, LOW]), int(nodes[parent, MIDDLE]), int(nodes[parent, HIGH])
            hand = int(nodes[parent, HAND])
            held = (low >> hand & 1) | (middle >> hand & 1) << 1 | (high >> hand & 1) << 2
            for way in range(1, steps[hand, 0] + 1):
                cell = int(steps[hand, way])
                if cell == nodes[parent, BEFORE]:
                    continue
                met = (low >> cell & 1) | (middle >> cell & 1) << 1 | (high >> cell & 1) << 2
                key = nodes[parent, KEY] ^ keys[hand, held] ^ keys[hand, met]
                key ^= keys[cell, met] ^ keys[cell, held]
                mark = key ^ keys[cell, KINDS + 1]
                if seen[mark & (len(seen) - 1)] == mark:
                    continue
                seen[mark & (len(seen) - 1)] = mark
                both, change = 1 << hand | 1 << cell, held ^ met
                new_low, new_middle = low ^ both * (change & 1), middle ^ both * (change >> 1 & 1)
                new_high, value = high ^ both * (change >> 2), nodes[parent, VALUE]
                if change or step == 1:
                    value = int(estimate(new_low, new_middle, new_high, shape, aim, moments))
                momentum = nodes[parent, MOMENTUM] + int(aim[RISE]) * (value > nodes[parent, VALUE])
                child = children[made]
                child[LOW], child[MIDDLE], child[HIGH], child[KEY] = new_low, new_middle, new_high, key
                child[HAND], child[BEFORE], child[PARENT] = cell, hand, parent
                child[VALUE], child[MOMENTUM] = value, momentum
                best, top = max(best, value), max(top, value + momentum)
                made += 1
        count = keep_best(children[:made], best, top, grades, nodes[:width], trail[step])
        for rank in range(min(count, paths.shape[1])):
            node = rank
            paths[step - first, rank, 0] = step + 1
            for back in range(step, -1, -1):
                paths[step - first, rank, 1 + back] = trail[back, node] & (STARTS - 1)
                node = trail[back, node] >> HAND_BITS
    return count
