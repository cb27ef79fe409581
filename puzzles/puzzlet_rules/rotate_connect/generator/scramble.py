"""Turning a solved board to a start."""

import numpy as np

from puzzlet.plugin import Chance
from puzzlet_rules.rotate_connect.layout import CannotDeal, Layout
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.state import State

_TRIES = 100


def scramble(board: Layout, solved: Numbers, chance: Chance) -> State:
    """A start that is not connected and, unless the lamps cannot all be put out, not lit either."""
    # numpy promises that a bit generator's raw output never changes.
    bits, lit_but_loose = np.random.PCG64(chance.below(1 << 60)), None
    for _ in range(_TRIES):
        turns = np.array(bits.random_raw(board.count) >> 40, np.int32) % board.grid.sides * ~board.fixed
        power = Power(board, board.turned(solved, turns))
        if not power.all_connected and (power.poses != solved).any():
            if not power.all_lit:
                return State.deal(power.poses)
            lit_but_loose = power.poses
    if lit_but_loose is None:
        raise CannotDeal("Could not scramble this board: however its tiles are turned, it is solved.")
    return State.deal(lit_but_loose)
