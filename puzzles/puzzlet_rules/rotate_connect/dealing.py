"""Dealing a board: generating its wires, and turning them to a start."""

import numpy as np

from puzzlet.plugin import Chance
from puzzlet_rules.rotate_connect.board import Board, Wiring
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.settings import Generate


class CannotDeal(Exception):
    """No board can be made as asked."""


def scramble(board: Board, solved: Numbers, chance: Chance) -> Wiring:
    for _ in range(200):
        turns = np.array([chance.below(sides) for sides in board.grid.sides.tolist()]) * ~board.fixed
        power = Power(board, board.turned(solved, turns))
        if not power.all_lit and not power.all_connected:
            return Wiring.deal(power.poses, solved)
    raise CannotDeal("Could not scramble this board: however its tiles are turned, it is solved.")


def generate(board: Board, request: Generate, decoys: int, chance: Chance) -> Wiring:
    poses = (1 << board.grid.sides).astype(np.int32)
    active = list(board.sources) or board.grid.cells[:1]
    seen = set(active)
    while active:
        at = len(active) - 1 if request.style == "maze" else chance.below(len(active))
        cell = active[at]
        sides = [side for side, other in enumerate(board.beside[cell]) if other >= 0 and other not in seen]
        if not sides:
            active.pop(at)
            continue
        side = chance.pick(sides)
        other = board.beside[cell][side]
        poses[cell] |= 1 << side
        poses[other] |= 1 << int(board.grid.facing[cell, side])
        seen.add(other)
        active.append(other)
    return scramble(board, poses, chance)
