"""Kernels that grow trees of wires and change them a wire at a time.

`poses` are those of the solved board. `up` is each cell's side toward the root of its tree, or `ROOT`.
"""

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import draw, kernel
from puzzlet_rules.rotate_connect.poses import Flags, Numbers

ROOT = NOBODY = -1


@kernel
def grow(
    around: Numbers,
    crowded: Flags,
    spared: Flags,
    owner: Numbers,
    up: Numbers,
    poses: Numbers,
    ends: Numbers,
    depth_first: bool,
    stream: NDArray[np.int64],
) -> None:
    """Spread from the cells that have an `owner` to all that they can reach.

    A cell that is `spared`, or whose pose is `crowded`, gets another branch only where nothing else will do.
    """
    for choosy in (True, False):
        waiting, seed, cell = 0, 0, -1
        while cell >= 0 or seed < len(owner) or waiting:
            if cell >= 0:
                first = waiting
                for side in range(around.shape[1]):
                    if around[cell, side] >= 0 and owner[around[cell, side] >> 4] == NOBODY:
                        ends[waiting] = cell << 4 | side
                        if depth_first and waiting > first:
                            other = first + draw(stream, waiting - first + 1)
                            ends[waiting], ends[other] = ends[other], ends[waiting]
                        waiting += 1
                cell = -1
            elif seed < len(owner):
                cell, seed = (seed if owner[seed] != NOBODY else -1), seed + 1
            else:
                at = waiting - 1 if depth_first else draw(stream, waiting)
                parent, side = int(ends[at]) >> 4, int(ends[at]) & 15
                waiting -= 1
                ends[at] = ends[waiting]
                child, back = int(around[parent, side]) >> 4, int(around[parent, side]) & 15
                if owner[child] == NOBODY and not (choosy and (spared[parent] or crowded[poses[parent]])):
                    poses[parent] |= 1 << side
                    poses[child] |= 1 << back
                    owner[child], up[child], cell = owner[parent], back, child


@kernel
def swing(
    around: Numbers,
    crowded: Flags,
    spared: Flags,
    up: Numbers,
    poses: Numbers,
    cells: Numbers,
    stream: NDArray[np.int64],
) -> None:
    """Move one end of each cell, or of a neighbour, to another side, so that the wires are still trees."""
    width = around.shape[1]
    for at in range(len(cells)):
        for attempt in range(3 * width):
            cell = int(cells[at])
            beside = int(around[cell, draw(stream, width)]) >> 4
            if beside >= 0 and draw(stream, 2):
                cell = beside
            side = draw(stream, width)
            if around[cell, side] < 0 or poses[cell] >> side & 1:
                continue
            other, back = int(around[cell, side]) >> 4, int(around[cell, side]) & 15
            if spared[other] or (crowded[poses[other]] and attempt < 2 * width):
                continue
            # The new wire closes a loop, which is cut where it comes back to this cell.
            cut, above = other, other
            while above != cell and up[above] != ROOT:
                cut, above = above, int(around[above, up[above]]) >> 4
            lowest, toward = other, back
            if above != cell:
                cut, lowest, toward = cell, cell, side
            parent = int(around[cut, up[cut]])
            poses[cut] ^= 1 << up[cut]
            poses[parent >> 4] ^= 1 << (parent & 15)
            poses[cell] |= 1 << side
            poses[other] |= 1 << back
            while lowest != cut:
                parent = int(around[lowest, up[lowest]])
                up[lowest] = toward
                lowest, toward = parent >> 4, parent & 15
            up[cut] = toward
            break
