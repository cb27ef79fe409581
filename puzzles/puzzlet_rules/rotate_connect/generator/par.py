"""The fact `par` of a dealt board: the fewest moves that a fixed amount of search can find."""

from typing import TYPE_CHECKING

from puzzlet.analysis.kit import Budget
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.solver.goals import Goal
from puzzlet_rules.rotate_connect.solver.strategy import find
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Position, prices_for
from puzzlet_rules.rotate_connect.state import State

if TYPE_CHECKING:
    from puzzlet_rules.rotate_connect.rule import RotateConnect

_VISITS = 100_000
_FEWEST_LOOKS = 12
_LARGEST_NETWORK = 2_500


class _CountedBudget(Budget):
    """Runs out after so many looks at it, whatever the time, so that a seed gives one par on every machine."""

    def __init__(self, looks: float) -> None:
        super().__init__(0)
        self._looks = looks

    def spend(self, microseconds: float) -> bool:
        self._looks -= 1
        return self._looks >= 0

    def share(self, fraction: float, most: float = 0, work: float = 0) -> Budget:
        return _CountedBudget(self._looks * fraction)


def find_par(rule: "RotateConnect", state: State, solved: Numbers, wanted: frozenset[str]) -> int:
    """The moves back to `solved`, or fewer. `wanted` holds the facts that `win` reads."""
    board, start, power = rule.board, rule.poses(state), Power(rule.board, solved)
    position = Position(board, start, rule.turnable(state), prices_for(rule.settings.directions))
    known = position.price((board.tables.after[start] == solved[:, None]).argmax(axis=1))
    everything = "all_connected" in wanted or not wanted & {"all_lit", "lit", "leaks", "powered"}
    goal = Goal(
        sealed=everything or "leaks" in wanted,
        powered=everything or "powered" in wanted,
        no_loops=everything or "loops" in wanted,
        # `lose` often forbids a short circuit, and `wanted` does not tell of `lose`.
        no_shorts=not power.shorts,
        lit=bool(wanted & {"all_lit", "lit"}),
    )
    if goal.sealed and board.count > _LARGEST_NETWORK:
        return known
    found = find(position, goal, _CountedBudget(max(_FEWEST_LOOKS, _VISITS / board.count)))
    if found is None or found.turns is None:
        return known
    # A map with `scramble` should show the board solved, but need not.
    is_solved = power.all_lit if goal.lit else not power.leaks
    return min(position.price(found.turns), known) if is_solved else position.price(found.turns)
