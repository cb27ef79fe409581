"""Turning a solved board to a start."""

import numpy as np

from puzzlet.plugin import Chance
from puzzlet_rules.rotate_connect.board import Board, CannotDeal, Wiring
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.power import Power

_TRIES = 100


def scramble(board: Board, solved: Numbers, chance: Chance) -> Wiring:
    """A start that is not connected and, unless the lamps cannot all be put out, not lit either."""
    # numpy promises that a bit generator's raw output never changes.
    bits, lit_but_loose = np.random.PCG64(chance.below(1 << 60)), None
    for _ in range(_TRIES):
        turns = np.array(bits.random_raw(board.count) >> 40, np.int32) % board.grid.sides * ~board.fixed
        power = Power(board, board.turned(solved, turns))
        if not power.all_connected and (power.poses != solved).any():
            if not power.all_lit:
                return Wiring.deal(power.poses)
            lit_but_loose = power.poses
    if lit_but_loose is None:
        raise CannotDeal("Could not scramble this board: however its tiles are turned, it is solved.")
    return Wiring.deal(lit_but_loose)
