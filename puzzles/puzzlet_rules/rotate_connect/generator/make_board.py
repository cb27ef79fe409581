"""Changing trees of wires until it has one solution, of the difficulty and with the decoys that were asked for.

Effort is counted in rounds and never in time, so that a seed always gives the same board.
"""

from puzzlet.plugin import Chance
from puzzlet_rules.rotate_connect.generator.forest import Forest
from puzzlet_rules.rotate_connect.generator.networks import NetworkMender
from puzzlet_rules.rotate_connect.generator.routes import RouteMender
from puzzlet_rules.rotate_connect.layout import CannotDeal, Layout
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.settings import Generate

_ABOUT_NETWORKS = frozenset({"all_connected", "leaks", "powered"})
_ROUNDS_FOR_A_FOREST = 400


def make_board(
    board: Layout, request: Generate, decoys: int, wanted: frozenset[str], chance: Chance
) -> Numbers:
    """The poses of a solved board. `wanted` holds the facts that `win` reads."""
    if not board.sources and wanted & {"all_connected", "powered"}:
        raise CannotDeal("Could not generate a board that can be powered: it needs `sources`.")
    forest = Forest(board, request.style == "maze", chance)
    if not request.unique and not request.difficulty and not decoys:
        return forest.poses
    kind = RouteMender if board.sinks and not wanted & _ABOUT_NETWORKS else NetworkMender
    if decoys and kind is NetworkMender:
        raise CannotDeal("`decoys` are false routes to a lamp, so they need a `win` about lamps alone.")
    rounds = min(kind.MOST_ROUNDS, kind.MOST_VISITS // board.count)
    while rounds > 0:
        mender = (
            RouteMender(forest, request, decoys)
            if kind is RouteMender
            else NetworkMender(forest, request, wanted)
        )
        for _ in range(min(rounds, max(_ROUNDS_FOR_A_FOREST, board.count))):
            if (poses := mender.mend()) is not None:
                return poses
            if (rounds := rounds - mender.cost) <= 0:
                break
        forest = Forest(board, request.style == "maze", chance)
    wishes = ["one solution", *[f"difficulty {request.difficulty}"] * bool(request.difficulty)]
    wishes += [f"{decoys:,} decoy{'s' * (decoys > 1)}"] * bool(decoys)
    raise CannotDeal(
        f"Could not generate a board with {' and '.join(wishes)}. Change its size, or ask for less."
    )
