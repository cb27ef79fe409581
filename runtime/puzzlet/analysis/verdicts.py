"""Verdicts. `solvable` was replayed; `unsolvable`, `optimal` and `unique` were proved for this exact game."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from puzzlet import limits
from puzzlet.analysis.board_alone import board_alone, is_untouched, own_terms, required_terms
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in, solver_answer
from puzzlet.analysis.limit_terms import limits_of
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.scale import work_of
from puzzlet.analysis.scene_search import SceneSearch, follow_loosely
from puzzlet.analysis.search import BreadthFirst
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.analysis.solver_api import Answer
from puzzlet.engine.clock import next_deadline
from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import World
from puzzlet.faults import Fault, PuzzleError, quoted

_LOST = "It is already lost: `lose` holds, or there is no legal move."
_NOTHING_TO_MOVE = "There is nothing on the board to move yet."
_UNKNOWN = Answer("unknown")
_LONG_SOLUTION = 12
_FIRST_POSITIONS = 300
_LINES_WITH_CHANCE = 5_000
"""With chance in play, lines seldom meet again, so a search for a shorter win gets nowhere unless it is short."""
_MOST_WAITS = 200
_OVERTIME = 0.5
"""Seconds past the budget in which a win that was found at the last moment may still be replayed."""


class Judgement(NamedTuple):
    answer: Answer
    """Its `at_least` is proved, and its `work` has taken in any `difficulty`."""
    end: World | None
    """The world that the answer's moves win."""
    par: int | None
    """How many of those moves the game counts."""
    faults: tuple[Fault, ...]
    """Script faults that some line of play runs into."""
    work_spent: float
    """The seconds of work that it took."""

    def marked(self, world: World) -> list[str]:
        """The names of the answer's marked cells."""
        deal = world.nodes[0].deal
        return [deal.board.grid.name(int(cell)) for cell in self.answer.marked] if deal else []


def judge(
    world: World, budget: Budget, recorded: Sequence[str] = (), proving: float | None = None
) -> Judgement:
    """`recorded` may be a win. `proving` limits the seconds spent on shortening a win, or showing it shortest."""
    return _Judge(world, budget).judgement(recorded, math.inf if proving is None else proving)


def count_moves(moves: Sequence[str]) -> int:
    """The length of a list of one board's moves, waits aside."""
    return len(moves) - ("\n" + "\n".join(moves)).lower().count("\nwait ")


class _Judge:
    def __init__(self, world: World, budget: Budget, is_part: bool = False) -> None:
        self.world, self.budget, self.is_part = world, budget, is_part
        self.graph = SearchGraph(world)
        self.end: World | None = None
        """Where the last answer that was accepted leads."""
        self.at_least = 0
        self.too_slow = ""

    @property
    def replaying(self) -> Budget:
        """The time for one replay. A solver that has run over its own must not cost it the win."""
        return Budget(self.budget.time_left + _OVERTIME)

    @property
    def par(self) -> int:
        assert self.end
        return self.end.nodes[0].moves - self.world.nodes[0].moves

    def judgement(self, recorded: Sequence[str], proving: float) -> Judgement:
        answer = self.at_once() or self.searched(recorded, proving)
        faults, spent = tuple(self.graph.faults), self.budget.work_spent
        if answer.verdict != "solvable":
            return Judgement(replace(answer, moves=(), at_least=self.at_least), None, None, faults, spent)
        optimal = self.par <= self.at_least or answer.optimal
        at_least = self.par if optimal else self.at_least
        answer = replace(answer, optimal=optimal, at_least=at_least, work=work_of(answer))
        return Judgement(answer, self.end, self.par, faults, spent)

    def at_once(self) -> Answer | None:
        """The verdict on a game that is over, has no `win`, or is won by waiting."""
        world = self.world
        if world.status == "won":
            self.end = world
            return Answer("solvable", reason="It is already won.")
        if world.status == "lost":
            lose = world.scene.root.spec.lose
            is_stuck = not world.nodes[0].moves and not (lose and lose.evaluate(world.facts))
            return Answer(
                "unsolvable", reason=_NOTHING_TO_MOVE if is_stuck and not world.nodes[1:] else _LOST
            )
        if world.scene.root.spec.win is None:
            return Answer("unsolvable", reason="It has no `win`, so it is played only for a score.")
        waits: list[str] = []
        while self.graph.waiting_matters and len(waits) < _MOST_WAITS and not self.budget.expired:
            wait = f"wait {next_deadline(world, limits.WAIT_MS) or 0}"
            if wait == "wait 0" or (after := self.graph.play(world, wait)) is None:
                break
            world, waits = after, [*waits, wait]
            if world.status == "won":
                self.end = world
                return Answer("solvable", waits)
        return None

    def searched(self, recorded: Sequence[str], proving: float) -> Answer:
        problem = next(problems_in(self.world, self.budget), None)
        is_plain = problem is not None and problem.is_plain
        found = _UNKNOWN if is_plain or self.is_part else self.by_boards_alone(proving)
        if found.verdict == "unknown" and problem and problem.is_alone:
            found = self.by_own_solver(problem, proving)
        if found.verdict == "unsolvable" or (found.verdict == "solvable" and is_plain):
            return found
        special = found
        if found.verdict == "unknown":
            found = self.accepted(Answer("solvable", recorded), Budget())
        if found.verdict == "unknown":
            found = self.by_general_means(skip_solvers=is_plain)
        if found.verdict == "unknown":
            return replace(
                special, reason=self.too_slow or special.reason or found.reason or "The time ran out."
            )
        if (
            found.verdict == "solvable"
            and not found.optimal
            and self.par > self.at_least
            and self.graph.is_complete
        ):
            return self.shortened(found, self.budget.share(1, proving))
        return found

    def accepted(self, answer: Answer, budget: Budget | None = None) -> Answer:
        """The answer, cut where the game is won, or `unknown` if its moves do not win."""
        budget = budget or self.replaying
        end, played = self.graph.follow(self.world, list(map(str, answer.moves)), budget)
        if end.status != "won":
            if answer.moves and budget.expired:
                self.too_slow = (
                    f"The time ran out while a line of {len(answer.moves):,} moves was being replayed."
                )
            return _UNKNOWN
        self.end = end
        return replace(
            answer, moves=played, optimal=answer.optimal if len(played) == len(answer.moves) else None
        )

    def past_the_limit(self) -> Answer | None:
        """The proof that there is no win, if the moves that one is proved to take are too many."""
        scene = self.world.scene
        fixed = (each for each in limits_of(scene, scene.root) if each.name == "moves" and each.is_fixed)
        left = min((each.left(self.world.facts) for each in fixed), default=self.at_least)
        if self.at_least <= left or scene.calls & {"reset", "regenerate"}:
            return None
        reason = f"It takes at least {self.at_least} moves, and the limit allows {max(int(left), 0)}."
        return Answer("unsolvable", reason=reason)

    # One board and its own solver

    def by_own_solver(self, problem: Problem[Any], proving: float) -> Answer:
        answer = solver_answer(problem, self.budget.share(0.9 if problem.is_plain else 0.6), proving)
        if answer is None:
            return _UNKNOWN
        if not (problem.is_plain or answer.follows_scripts):
            return self.accepted(
                Answer("solvable", answer.moves, work=work_of(answer), details=answer.details)
            )
        if answer.verdict == "unsolvable":
            return replace(answer, optimal=None, unique=None)
        self.at_least = max(answer.at_least, count_moves(answer.moves) if answer.optimal else 0)
        if proof := self.past_the_limit():
            return proof
        checked = answer if self.wins_in_bulk(problem, answer) else self.accepted(answer)
        if checked.verdict != "solvable":
            return Answer("unknown", reason=answer.reason, marked=answer.marked)
        if checked.optimal is False and problem.hazards:
            checked = replace(checked, optimal=None)
        if checked.unique is False and (problem.hazards or problem.moves_left is not None):
            end, played = self.graph.follow(self.world, answer.rival, self.replaying)
            if end.status != "won" or len(played) != len(answer.rival):
                checked = replace(checked, unique=None)
        return checked

    def wins_in_bulk(self, problem: Problem[Any], answer: Answer) -> bool:
        """Replay all but the last move in one go, where the win comes no sooner and nothing is listening."""
        moves, direct = answer.moves, answer.optimal or answer.direct
        if not direct or len(moves) < _LONG_SOLUTION or problem.hazards or problem.connections:
            return False
        problem = problem.with_budget(self.replaying)
        state = ask(problem, "solver", lambda solver: solver.replay(problem, moves[:-1]))
        if state is None:
            return False
        before = self.world.nodes[0]
        nearly = replace(
            self.world, nodes=(before._replace(states=(state,), moves=before.moves + len(moves) - 1),)
        )
        self.end = self.graph.follow(nearly, moves[-1:])[0]
        return self.end.status == "won"

    # Each board that `win` needs, without the scripts around it

    def by_boards_alone(self, proving: float) -> Answer:
        """One impossible board settles a scene. Otherwise their shortest wins add up to a bound, and may win."""
        world, required = self.world, list(required_terms(self.world))
        parts: list[Answer] = []
        moves: list[str] = []
        for node in world.scene.nodes:
            goals = own_terms(world.scene, node, (term for owner, term in required if owner in node.lineage))
            if not (goals and world.nodes[node.index].deal and is_untouched(world.scene, node)):
                continue
            try:
                alone = board_alone(world, node, goals)
            except PuzzleError:
                continue  # A term divides by zero, which an earlier one may keep play from meeting.
            if alone is None:
                continue
            part = _Judge(alone, self.budget.share(0.6), is_part=True).judgement((), min(proving, 0.1)).answer
            if part.verdict == "unsolvable":
                return _blamed_on(node, part)
            self.at_least += part.at_least
            parts.append(part)
            moves += (move if move.startswith("wait ") else node.spec.prefix + move for move in part.moves)
        return self.past_the_limit() or self.together(parts, moves)

    def together(self, parts: list[Answer], moves: list[str]) -> Answer:
        end, played = follow_loosely(self.graph, self.world, moves, self.replaying)
        if end.status != "won":
            return _UNKNOWN
        self.end = end
        is_rated = any(part.work is not None for part in parts)
        work = sum(part.work or count_moves(part.moves) for part in parts) if is_rated else None
        if sum(state.deal is not None for state in self.world.nodes) > 1 or not parts:
            return Answer("solvable", played, work=work)
        return Answer("solvable", played, unique=parts[0].unique or None, work=work, details=parts[0].details)

    # Any puzzle

    def by_general_means(self, skip_solvers: bool) -> Answer:
        """A short complete search settles small puzzles. Then come guided ones, and last a long complete one."""
        # The first is limited by work, so that a slower machine gives the same win.
        found = BreadthFirst(self.world, self.graph, self.budget.share(0.2), _FIRST_POSITIONS).run()
        if found.verdict == "unknown":
            guiding = self.budget.share(0.5 if self.graph.is_complete else 0.9)
            found = SceneSearch(self.graph, guiding, skip_solvers).win(self.world)
        if found.verdict == "unknown":
            found = BreadthFirst(self.world, self.graph, self.budget).run()
        self.at_least = max(self.at_least, found.at_least)
        return self.accepted(found) if found.verdict == "solvable" else found

    def shortened(self, found: Answer, budget: Budget) -> Answer:
        if self.world.scene.plays_with_chance:
            choices = sum(1 for _ in islice(self.world.moves(), _LINES_WITH_CHANCE))
            if choices ** min(self.par - 1, 20) > _LINES_WITH_CHANCE:
                return found
        better = BreadthFirst(self.world, self.graph, budget).run(known=self.par)
        if better.verdict == "solvable" and (checked := self.accepted(better)).verdict == "solvable":
            return replace(checked, work=found.work)
        self.at_least = max(self.at_least, better.at_least)
        return found


def _blamed_on(node: Node, proof: Answer) -> Answer:
    if node.parent is None:
        return proof
    return Answer("unsolvable", reason=f"{quoted(node.name)} cannot be won. {proof.reason}")
