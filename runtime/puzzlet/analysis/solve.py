"""Verdicts. `solvable` was replayed; `unsolvable`, `optimal` and `unique` were proved for this exact game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.scene_search import compose
from puzzlet.analysis.search import EASY_POSITIONS, grade_of_line, search
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.solver_api import Answer, Difficulty, Verdict
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.world import World
from puzzlet.faults import Fault

_UNKNOWN = Answer("unknown")
_LONG_SOLUTION = 12
_OVERTIME = 0.5
"""Seconds past the budget in which a win that was found at the last moment may still be replayed."""


@dataclass(frozen=True)
class Solution:
    file: str
    verdict: Verdict
    moves: list[str]
    optimal: bool | None
    unique: bool | None
    difficulty: Difficulty | None
    seconds: float
    reason: str = ""
    """Why it cannot be won, or why that is not known."""
    marked: list[str] = field(default_factory=list)
    """The cells that are ambiguous, or that make it impossible."""
    details: Mapping[str, Any] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()
    """Script faults that some line of play runs into."""

    @property
    def par(self) -> int | None:
        """The number of moves, waits aside."""
        return count_moves(self.moves) if self.verdict == "solvable" else None


def count_moves(moves: Sequence[str]) -> int:
    return len(moves) - ("\n" + "\n".join(moves)).lower().count("\nwait ")


def solve(
    puzzle: Puzzle, seconds: float = 10, seed: int | None = None, *, proving: float | None = None
) -> Solution:
    """`proving` limits the seconds that go into shortening a win, or showing it shortest, once it is found."""
    budget = Budget(seconds)
    game = puzzle.start(seed)
    return solve_from(game.world, budget, str(puzzle.path), game.world.scene.root.spec.solution, proving)


def solve_from(
    world: World, budget: Budget, file: str = "", recorded: Sequence[str] = (), proving: float | None = None
) -> Solution:
    attempt = _Attempt(world, budget)
    answer = attempt.answer(recorded, budget.left if proving is None else proving)
    deal = world.nodes[0].deal
    return Solution(
        file,
        answer.verdict,
        list(answer.moves) if answer.verdict == "solvable" else [],
        answer.optimal,
        answer.unique,
        answer.difficulty,
        round(budget.spent, 6),
        answer.reason,
        [deal.board.grid.name(int(cell)) for cell in answer.marked] if deal else [],
        answer.details,
        tuple(attempt.positions.faults),
    )


class _Attempt:
    def __init__(self, world: World, budget: Budget) -> None:
        self.world, self.budget = world, budget
        self.positions = SearchGraph(world)
        self.replaying = Budget(budget.left + _OVERTIME)
        self.too_slow = ""

    def answer(self, recorded: Sequence[str], proving: float) -> Answer:
        world = self.world
        if world.status == "won":
            return Answer("solvable", optimal=True, difficulty="easy", reason="It is already won.")
        if world.status == "lost":
            return Answer("unsolvable", reason="It is already lost: `lose` holds, or there is no legal move.")
        if world.scene.root.spec.win is None:
            return Answer("unsolvable", reason="It has no `win`, so it is played only for a score.")
        problem = next(problems_in(world, self.budget), None)
        plain = problem is not None and problem.is_plain
        special = self.by_own_solver(problem) if problem and problem.is_alone else _UNKNOWN
        if special.verdict == "unsolvable" or (special.verdict == "solvable" and plain):
            return special
        found = special
        if found.verdict != "solvable":
            end, played = self.positions.follow(world, list(map(str, recorded)))
            found = Answer("solvable", played) if end.status == "won" else _UNKNOWN
        if found.verdict != "solvable":
            found = self.by_general_means(skip_solvers=plain)
        if found.verdict == "solvable" and found.optimal is None and self.positions.is_complete:
            found = self.shortened(found, self.budget.share(1, proving))
        if found.verdict == "unknown":
            return replace(
                special, reason=self.too_slow or special.reason or found.reason or "The time ran out."
            )
        difficulty = special.difficulty or found.difficulty
        if difficulty is None and found.verdict == "solvable":
            difficulty = grade_of_line(world, found.moves)
        return replace(found, difficulty=difficulty)

    def replayed(self, answer: Answer) -> Answer:
        """The answer, cut where the game is won, or `unknown` if its moves do not win."""
        end, played = self.positions.follow(self.world, list(map(str, answer.moves)), self.replaying)
        if end.status != "won":
            if answer.moves and self.replaying.expired:
                self.too_slow = (
                    f"The time ran out while a line of {len(answer.moves):,} moves was being replayed."
                )
            return _UNKNOWN
        return replace(
            answer, moves=played, optimal=answer.optimal if len(played) == len(answer.moves) else None
        )

    def by_own_solver(self, problem: Problem[Any]) -> Answer:
        problem.budget = self.budget.share(0.9 if problem.is_plain else 0.6)
        answer: Answer | None = ask(problem, "solver", lambda solver: solver.solve(problem))
        if answer is None:
            return _UNKNOWN
        if not problem.is_plain:
            return self.replayed(
                Answer("solvable", answer.moves, difficulty=answer.difficulty, details=answer.details)
            )
        if answer.verdict == "unsolvable":
            return replace(answer, optimal=None, unique=None)
        needed = max(answer.at_least, count_moves(answer.moves) if answer.optimal else 0)
        if problem.moves_left is not None and needed > problem.moves_left:
            reason = f"It takes at least {needed} moves, and the limit allows {max(problem.moves_left, 0)}."
            return Answer("unsolvable", reason=reason)
        checked = answer if self.wins_in_bulk(problem, answer) else self.replayed(answer)
        if checked.verdict != "solvable":
            return Answer("unknown", difficulty=answer.difficulty, reason=answer.reason, marked=answer.marked)
        if checked.optimal is False and problem.hazards:
            checked = replace(checked, optimal=None)
        if checked.unique is False and (problem.hazards or problem.moves_left is not None):
            rival = self.replayed(Answer("solvable", answer.rival))
            if not answer.rival or len(rival.moves) != len(answer.rival):
                checked = replace(checked, unique=None)
        return checked

    def wins_in_bulk(self, problem: Problem[Any], answer: Answer) -> bool:
        """Replay all but the last move in one go, where the win comes no sooner and nothing is listening."""
        moves, direct = answer.moves, answer.optimal or answer.direct
        if not direct or len(moves) < _LONG_SOLUTION or problem.hazards or problem.connections:
            return False
        problem.budget = self.replaying
        state = ask(problem, "solver", lambda solver: solver.replay(problem, moves[:-1]))
        if state is None:
            return False
        before = self.world.nodes[0]
        nearly = replace(
            self.world, nodes=(before._replace(states=(state,), moves=before.moves + len(moves) - 1),)
        )
        return self.positions.follow(nearly, moves[-1:])[0].status == "won"

    def by_general_means(self, skip_solvers: bool) -> Answer:
        """A short complete search settles small puzzles. Then come guided ones, and last a long complete one."""
        # The first is limited by work, so that a slower machine gives the same win and grade.
        found = search(self.world, self.budget.share(0.2), self.positions, most=EASY_POSITIONS)
        if found.verdict == "unknown":
            guided = compose(
                self.world,
                self.budget.share(0.5 if self.positions.is_complete else 0.9),
                self.positions,
                skip_solvers,
            )
            found = guided if guided.moves else search(self.world, self.budget, self.positions)
        return self.replayed(found) if found.verdict == "solvable" else found

    def shortened(self, found: Answer, budget: Budget) -> Answer:
        better = search(self.world, budget, self.positions, known=count_moves(found.moves))
        if better.verdict == "solvable" and (checked := self.replayed(better)).verdict == "solvable":
            return checked
        proved = better.at_least >= count_moves(found.moves)
        return replace(found, optimal=proved or None, difficulty=found.difficulty or better.difficulty)
