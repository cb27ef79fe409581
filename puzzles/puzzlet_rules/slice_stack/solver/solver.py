"""A winning list of timings, how exact they have to be, or why there is none."""

from puzzlet.analysis.kit import Answer, Problem, Solver
from puzzlet_rules.slice_stack.rule import SliceStack
from puzzlet_rules.slice_stack.solver.bounds import Bounds
from puzzlet_rules.slice_stack.solver.plan import Planner
from puzzlet_rules.slice_stack.solver.tolerance import replay, roomiest


class StackSolver(Solver[SliceStack]):
    def solve(self, problem: Problem[SliceStack]) -> Answer | None:
        planner = Planner(problem)
        if planner.has_arrived(problem) or (problem.is_alone and not problem.win):
            return None
        line = planner.steady()
        if not line and problem.is_plain and (reason := Bounds(problem).why_impossible()):
            return Answer("unsolvable", reason=reason)
        if (line := line or planner.plan()) is None:
            # In a scene, drops that bring the whole game nearer may be all that is wanted of the tower.
            moves = [] if problem.win else planner.nearest.all_moves()
            return Answer("unknown", moves, reason="No timings that win were found.")
        margins = roomiest(planner, line)
        moves = replay(planner, margins.aims) or line.all_moves()
        optimal = moves.count("drop") <= _fewest_drops(problem) or None
        if planner.exhausted:
            return Answer("solvable", moves, optimal)
        details = {"window_ms": margins.window, "early_ms": margins.early, "late_ms": margins.late}
        return Answer("solvable", moves, optimal, details=details)


def _fewest_drops(problem: Problem[SliceStack]) -> float:
    """A drop adds at most one to each count."""
    needs = [0.0]
    for name, sign, bound in filter(None, (goal.comparison() for goal in problem.goals)):
        if name in ("height", "perfects", "combo", "best_combo", "moves") and sign in (">=", ">", "=="):
            short = float(bound) - float(problem.fact(name))
            needs.append(short // 1 + 1 if sign == ">" else short)
    return max(needs)
