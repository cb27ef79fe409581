"""Why a board that is known to be impossible is so."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from puzzlet.plugin import Grid
from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.algebra import solve_modular
from puzzlet_rules.linked_move.solver.effort import Effort
from puzzlet_rules.linked_move.solver.large_boards import SMALL_MODULI
from puzzlet_rules.linked_move.solver.model import Machine
from puzzlet_rules.linked_move.solver.shortest import nearest, shortest

_MOST_NAMED = 6
_GROUPS_OF_PIECES = 12


def explain(
    grid: Grid, machine: Machine, start: Numbers, goals: Numbers, effort: Effort
) -> tuple[str, list[int]]:
    """The simplest cause that it can find, and the cells that show it."""
    for pieces, sentence in _causes(machine, start, goals, effort):
        cells = machine.cells[pieces].tolist()
        names = [grid.short_name(cell) for cell in cells[:_MOST_NAMED]]
        last = f"{len(cells) - _MOST_NAMED} more" if len(cells) > _MOST_NAMED else names.pop()
        return sentence.format(f"{', '.join(names)} and {last}" if names else last), cells
    hindrance = ": the ends of the range are in the way" if machine.track.stops else ""
    return f"No position that play can reach has every piece in place{hindrance}.", []


def _causes(
    machine: Machine, start: Numbers, goals: Numbers, effort: Effort
) -> Iterator[tuple[Numbers, str]]:
    same, gaps = len(goals) > 1, goals - start
    still = np.bincount(machine.piece, minlength=machine.count) == 0
    if gaps[:, still].any(axis=1).all():
        wrong = np.flatnonzero(still & gaps.any(axis=0))
        yield wrong, "Nothing can move {}, " + ("and they differ." if same else "which must move.")
    if not same and machine.track.limit != "clamp":
        yield from _invariants(machine, gaps[0], effort)
    for size in range(1, min(4, machine.count)):
        for group in (
            combinations(range(machine.count), size)
            if size == 1 or machine.count <= _GROUPS_OF_PIECES
            else ()
        ):
            if not effort.spend(20):
                return
            pieces = np.array(group)
            if nearest(shortest(machine.only(pieces), start[pieces], goals[:, pieces], effort)).impossible:
                place = "level" if same else "on their targets at once" if size > 1 else "on its target"
                yield pieces, f"{{}} can never be {place}, whatever the other pieces do."


def _invariants(machine: Machine, gaps: Numbers, effort: Effort) -> Iterator[tuple[Numbers, str]]:
    """Sums of positions whose remainder no move changes, and that differ between the start and the target."""
    size = machine.track.size
    moduli = (
        [each for each in range(2, size + 1) if size % each == 0] if machine.track.wraps else SMALL_MODULI
    )
    nothing = np.zeros((1, len(machine.levers)), np.int64)
    for modulus in moduli:
        sums = solve_modular(
            machine.lever, machine.piece, machine.amount, machine.count, nothing, modulus, effort
        )
        telling = [row for row in (sums.idle if sums else ()) if row @ gaps % modulus]
        if telling:
            weights = min(telling, key=np.count_nonzero)
            pieces = np.flatnonzero(weights)
            what = "the sum" if len(set(weights[pieces].tolist())) == 1 else "a weighted sum"
            what = f"{what} of the positions of {{}}" if len(pieces) > 1 else "the position of {}"
            kept = (
                f"whether {what} is odd or even"
                if modulus == 2
                else f"the remainder of {what} divided by {modulus}"
            )
            yield pieces, f"No move changes {kept}, and the start and the target differ in that."
