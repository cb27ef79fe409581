"""Splitting the open cells into groups that can be solved one at a time."""

from itertools import pairwise

import numpy as np

from puzzlet_rules.rotate_connect.poses import OPENS, Numbers
from puzzlet_rules.rotate_connect.power import Indices, components
from puzzlet_rules.rotate_connect.solver import deduction
from puzzlet_rules.rotate_connect.solver.deducer import Deducer
from puzzlet_rules.rotate_connect.solver.goals import Goal


def independent_groups(deducer: Deducer, goal: Goal) -> list[Numbers]:
    """Any solutions of the groups together make a solution of the board."""
    board, cells, notes = deducer.board, deducer.open_cells, deducer.net.notes
    if not len(cells):
        return []
    poses = notes[cells, deduction.POSE]
    has_crossings = (board.tables.wires[poses] > 1).any()
    if goal.lit or goal.no_shorts or (goal.powered and not deducer.is_one_tree) or has_crossings:
        return [cells]
    place = np.full(board.count + 1, -1)
    place[cells] = np.arange(len(cells))
    beside = place[board.neighbours[cells]]
    may_open = board.poses.packed[poses, OPENS, : board.width] & deducer.domains[cells, None] != 0
    near, side = np.nonzero(may_open & (beside >= 0))
    patch = components(len(cells), near, beside[near, side])
    if goal.no_loops:
        network = cells.astype(np.intp)
        while ((higher := notes[network, deduction.PARENT]) != network).any():
            network = higher
        patch = components(len(cells), *_sharing_cycles(patch, network + len(cells))).take(patch)
    order = patch.argsort(kind="stable")
    return np.split(cells[order], np.flatnonzero(np.diff(patch[order])) + 1)


def _sharing_cycles(patches: Indices, networks: Indices) -> tuple[Indices, Indices]:
    """Pairs of patches through both of which one loop might run. Each patch touches the network beside it."""
    touching: dict[int, list[int]] = {}
    for patch, network in dict.fromkeys(zip(patches.tolist(), networks.tolist(), strict=True)):
        touching.setdefault(patch, []).append(network)
        touching.setdefault(network, []).append(patch)
    # Tarjan's search for the blocks of a graph: in a block, every two points lie on a cycle.
    number: dict[int, int] = {}
    lowest: dict[int, int] = {}
    pairs: list[tuple[int, int]] = []
    for start in touching:
        if start in number:
            continue
        number[start] = lowest[start] = len(number)
        path, unassigned = [(start, 0)], [start]
        while path:
            point, place = path[-1]
            if touching[point]:
                other = touching[point].pop()
                if other not in number:
                    number[other] = lowest[other] = len(number)
                    path.append((other, len(unassigned)))
                    unassigned.append(other)
                lowest[point] = min(lowest[point], number[other])
                continue
            path.pop()
            if path:
                above = path[-1][0]
                lowest[above] = min(lowest[above], lowest[point])
                if lowest[point] >= number[above]:
                    pairs += pairwise(each for each in (above, *unassigned[place:]) if each < len(patches))
                    del unassigned[place:]
    first, second = np.array(pairs, np.intp).reshape(-1, 2).T
    return first, second
