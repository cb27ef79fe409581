"""The kernel that tries what deduction leaves open. It can be stopped and taken up again."""

from puzzlet.plugin import kernel
from puzzlet_rules.rotate_connect.poses import PERIOD, TRAITS, Numbers
from puzzlet_rules.rotate_connect.solver.deduction import (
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
    is_open_question,
    narrow,
    propagate,
    undo,
)

WORK_OF_A_VISIT = 16


@kernel
def search(
    net: Net,
    cells: Numbers,
    choices: Longs,
    blame: Longs,
    leaning: Numbers,
    cheapest: Numbers,
    least: Numbers,
    below: int,
    work: int,
    last: int,
) -> int:
    """Go on to the next arrangement of these cells that costs less than `below`: `SOLVED` if there is one,
    and `FAILED` if not. Once the work is used up it is `GOING`, or `STUCK` at a dead end. Pass that back
    as `last`, or `FAILED` to start again.

    `choices` holds the place in `cells`, the turn and the size of the log for each choice in force. `blame`
    counts each cell's contradictions. With no limit on the cost, the turn to try first is the one that the
    cell last had, which `leaning` keeps.
    """
    notes, status = net.notes, net.status
    if last == FAILED:
        undo(net, 0)
        status[DEPTH] = 0
    status[TRYING] = 1
    alive = last in (FAILED, GOING)
    while work > 0:
        if alive and below < UNLIMITED:
            work -= len(cells)
            price = 0
            for each in cells:
                price += int(least[net.tiles[notes[each, POSE], TRAITS, PERIOD], notes[each, DOMAIN]])
            alive = price < below
        depth = status[DEPTH]
        if alive:
            at = choices[depth - 1, 0] if depth else 0
            while at < len(cells) and not is_open_question(notes, int(cells[at])):
                at, work = at + 1, work - 1
            if at == len(cells):
                return SOLVED
            cell = int(cells[at])
            keep = leaning[cell] & notes[cell, DOMAIN]
            if keep == 0 or below < UNLIMITED:
                keep = 1 << int(cheapest[net.tiles[notes[cell, POSE], TRAITS, PERIOD], notes[cell, DOMAIN]])
            choices[depth, 0], choices[depth, 1], choices[depth, 2] = at, keep, status[LOGGED]
            status[DEPTH] = depth + 1
        elif depth:
            status[DEPTH] = depth - 1
            undo(net, choices[depth - 1, 2])
            cell, keep = int(cells[choices[depth - 1, 0]]), ~choices[depth - 1, 1]
        else:
            return FAILED
        before = status[TAIL]
        narrow(net, cell, keep)
        alive = propagate(net, MEDIUM, UNLIMITED)
        work -= WORK_OF_A_VISIT * (status[TAIL] - before)
        if alive:
            for stamp in range(before, status[TAIL]):
                each = net.queue[stamp & (len(net.queue) - 1)]
                leaning[each] = 0 if is_open_question(notes, int(each)) else notes[each, DOMAIN]
        else:
            blame[cell] += 1
            blame[status[BLAMED]] += 1
    return GOING if alive else STUCK
