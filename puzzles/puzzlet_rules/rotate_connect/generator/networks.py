"""Mending a board on which every tile must connect."""

from puzzlet_rules.rotate_connect.generator.forest import Forest
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.settings import Generate
from puzzlet_rules.rotate_connect.solver.deducer import GRADES, Deducer
from puzzlet_rules.rotate_connect.solver.deduction import EASY, FAILED, HARD, MEDIUM, STUCK
from puzzlet_rules.rotate_connect.solver.goals import CONNECTED, Goal

_ROUNDS_BEFORE_LOOKING_AHEAD = 12
_RETURNS_TO_A_PLACE = 100


class NetworkMender:
    """Each round finds where deduction sticks, and changes the wires there."""

    MOST_ROUNDS, MOST_VISITS = 40_000, 12_000_000
    cost = 1

    def __init__(self, forest: Forest, request: Generate, wanted: frozenset[str]) -> None:
        board, self._forest, self._rounds = forest.board, forest, 0
        self._grade = GRADES.index(request.difficulty) if request.difficulty else None
        self._ambiguous: tuple[Numbers, Numbers] | None = None
        goal = CONNECTED
        if not board.sources or ("leaks" in wanted and not wanted & {"all_connected", "powered"}):
            goal = Goal(sealed=True, no_loops="loops" in wanted)
        self._deducer = Deducer(board, forest.poses, ~board.fixed, goal)

    def mend(self) -> Numbers | None:
        """One round. It gives the board once that is as asked."""
        forest, deducer, grade = self._forest, self._deducer, self._grade
        self._rounds += 1
        if grade is None:
            # Most boards give way to the quicker reasoning. Those that wrap may have nowhere to start.
            grade = HARD if self._rounds > _ROUNDS_BEFORE_LOOKING_AHEAD else MEDIUM
        outcome = deducer.deduce(forest.poses, grade)
        assert outcome != FAILED
        if deducer.hardest < (self._grade or EASY):
            self._toughen()
        elif outcome == STUCK:
            forest.shake(deducer.sticking_points(grade))
        else:
            return forest.poses
        return None

    def _toughen(self) -> None:
        """Make the board harder. A hard spot is mostly one where tiles fit together in two ways, and the wires
        further out rule one of those out. So go back to a board that has such a spot, and change its wires."""
        forest, chance, count = self._forest, self._forest.chance, self._forest.board.count
        if len(self._deducer.open_cells):
            self._ambiguous = forest.poses.copy(), forest.up.copy()
        elif self._ambiguous and chance.below(_RETURNS_TO_A_PLACE):
            forest.poses[:], forest.up[:] = self._ambiguous
        forest.shake([chance.below(count) for _ in range(2 + count // 8)])
