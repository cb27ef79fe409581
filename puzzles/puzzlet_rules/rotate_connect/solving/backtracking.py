"""The kernel that tries what deduction leaves open. It can be stopped and taken up again."""

import numpy as np

from puzzlet.plugin import kernel
from puzzlet_rules.rotate_connect.poses import PERIOD, TRAITS, Numbers
from puzzlet_rules.rotate_connect.solving.deduction import (
    BLAMED,
    DEPTH,
    DOMAIN,
    FAILED,
    GOING,
    LOGGED,
    MEDIUM,
    POSE,
    SOLVED,
    STUCK,
    TAIL,
    TRYING,
    UNLIMITED,
    Longs,
    Net,
    narrow,
    propagate,
    undo,
)


@kernel
def search(
    net: Net,
    cells: Numbers,
    choices: Longs,
    blame: Longs,
    cheapest: Numbers,
    least: Numbers,
    below: int,
    work: int,
    last: int,
) -> int:
    """Go on to the next arrangement of these cells that costs less than `below`: `SOLVED` if there is one,
    and `FAILED` if not. Once the work is used up it is `GOING`, or `STUCK` at a dead end. Pass that back
    as `last`, or `FAILED` to start again.

    `choices` holds the cell, turn and log size of each choice in force. `blame` counts each cell's
    contradictions, so that the search goes first where the trouble is.
    """
    notes, status = net.notes, net.status
    if last == FAILED:
        undo(net, np.int64(0))
        status[DEPTH] = 0
    status[TRYING] = 1
    alive = last in (FAILED, GOING)
    while work > 0:
        if alive:
            work -= len(cells)
            price, cell, urgency = 0, -1, 0
            for each in cells:
                domain = notes[each, DOMAIN]
                price += int(least[net.tiles[notes[each, POSE], TRAITS, PERIOD], domain])
                others = domain & (domain - 1)
                if others:
                    weight = (blame[each] + 1) * (1 if others & (others - 1) else 2)
                    if weight > urgency:
                        cell, urgency = int(each), weight
            alive = price < below
            if not alive:
                continue
            if cell < 0:
                return SOLVED
            keep = 1 << int(cheapest[net.tiles[notes[cell, POSE], TRAITS, PERIOD], notes[cell, DOMAIN]])
            depth = status[DEPTH]
            choices[depth, 0], choices[depth, 1], choices[depth, 2] = cell, keep, status[LOGGED]
            status[DEPTH] += 1
        else:
            if status[DEPTH] == 0:
                return FAILED
            status[DEPTH] -= 1
            undo(net, choices[status[DEPTH], 2])
            cell, keep = choices[status[DEPTH], 0], ~choices[status[DEPTH], 1]
        before = status[TAIL]
        narrow(net, cell, keep)
        alive = propagate(net, np.int64(MEDIUM), np.int64(UNLIMITED))
        work -= 16 * (status[TAIL] - before)
        if not alive:
            blame[cell] += 1
            blame[status[BLAMED]] += 1
    return GOING if alive else STUCK
