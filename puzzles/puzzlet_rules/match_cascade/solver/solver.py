"""Winning lines, by ever wider searches that see what will fall in."""

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

import puzzlet
from puzzlet.analysis.kit import Answer, Fault, Problem, Solver
from puzzlet.plugin import IllegalMove, PuzzleError, compiled
from puzzlet_rules.match_cascade.bots import steps_in_time
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.move_runner import warm_up_runs
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver.batch import Arena, Moves, OutOfTime
from puzzlet_rules.match_cascade.solver.bounds import why_impossible
from puzzlet_rules.match_cascade.solver.drag.candidates import WIDE, WIDE_TASTES, every_drag
from puzzlet_rules.match_cascade.solver.program import Program
from puzzlet_rules.match_cascade.solver.search import Result, Source, drags_among, listed, proposed, search
from puzzlet_rules.match_cascade.solver.warnings import damped_moves, dry_cells, hurried_drags

_DEEPEST = 2_000
_WIDTHS = (1, 8, 64, 512, 4_096, 32_768)
_FINE_DRAG_WIDTH = 16_000
# For drags that are too many to list: the positions kept after each move, and the width of each drag's beam.
_DRAG_WIDTHS = (
    (1, 8),
    (1, 64),
    (3, 256),
    (1, _FINE_DRAG_WIDTH),
    (1, WIDE),
    (12, 4_000),
    (2, 100_000),
    (64, 16_000),
)
# One long drag is shortened by ever wider beams. The widest takes about 500 MB.
_WIDEST_DRAG, _WIDENING, _SHORT_DRAG, _LEAST_SECONDS_TO_WIDEN = 800_000, 5, 14, 0.5
# For hints, which a person must be able to follow: those two widths, and the most steps.
_LONGEST_EASY_WIN = 40
_EASY_DRAGS = ((1, 64, 6), (2, 256, 10), (2, 256, 16))
_FEW_DRAGS, _MANY_DRAGS = 4_000, 300_000
# The work, in cells played, that goes into a shorter win. With chance, a par is only that of one seed.
_WORK_TO_SHORTEN, _WORK_TO_SHORTEN_WITH_CHANCE = 12_000_000, 200_000
_WARM_UP = "{grid: {size: [4, 4]}, rules: [{type: match-cascade}], win: combos > 0, lose: moves > 1}"


class Effort(NamedTuple):
    source: Source
    width: int
    has_every_move: bool
    drag_width: int = 0


class MatchSolver(Solver[MatchCascade]):
    def solve(self, problem: Problem[MatchCascade]) -> Answer | None:
        if problem.is_plain and (reason := why_impossible(problem)):
            return Answer("unsolvable", reason=reason)
        with compiled():
            arena = Arena(problem, Program(problem))
            if arena.program.is_exact:
                return _Attempt(arena).answer()
            return _step_by_step(problem)

    def easy_win(self, problem: Problem[MatchCascade]) -> Sequence[str]:
        if problem.rule.layout.input != t.DRAG:
            return ()
        with compiled(), contextlib.suppress(OutOfTime):
            arena = Arena(problem, Program(problem))
            for width, drag_width, steps in (
                _EASY_DRAGS if arena.program.is_exact and arena.program.goals else ()
            ):
                attempt, source = (
                    _Attempt(arena),
                    proposed(arena, drag_width, min(steps, steps_in_time(problem.rule))),
                )
                if (
                    found := attempt.search(
                        Effort(source, width, False), min(attempt.depth, _LONGEST_EASY_WIN)
                    )
                ).won:
                    return list(map(arena.text, found.line))
        return ()

    def warnings(self, problem: Problem[MatchCascade]) -> Iterator[str | Fault]:
        yield from dry_cells(problem.rule)
        yield from damped_moves(problem)
        yield from hurried_drags(problem)

    def warm_up(self) -> None:
        puzzle = puzzlet.loads(_WARM_UP)
        puzzlet.solve(puzzle)
        puzzlet.playtest(puzzle, games=1, bot="random", jobs=1)
        rule: Any = puzzle.start().world.nodes[0].rules[0]
        warm_up_runs(rule.layout, rule.drawn)


class _Attempt:
    def __init__(self, arena: Arena) -> None:
        self._arena, self._problem, self._root = arena, arena.problem, arena.position()
        left = self._problem.moves_left
        # A free press is a step of a search, and no move.
        self.depth = _DEEPEST if left is None or any(arena.program.is_free) else min(left, _DEEPEST)

    def efforts(self) -> Iterator[Effort]:
        arena, steps = self._arena, self._arena.rule.settings.max_steps
        if arena.layout.input != t.DRAG:
            yield from (Effort(listed(arena), width, True) for width in _WIDTHS)
            return
        paths = every_drag(arena, _FEW_DRAGS)
        for width, drag_width in _DRAG_WIDTHS if paths is None else ():
            yield Effort(proposed(arena, drag_width, steps), width, False, drag_width)
            if drag_width == _FINE_DRAG_WIDTH and (paths := every_drag(arena, _MANY_DRAGS)) is not None:
                break
        if paths is None and self.depth == 1:
            yield Effort(proposed(arena, _WIDEST_DRAG, steps), 1, False, _WIDEST_DRAG)
        if paths is not None:
            yield from (Effort(drags_among(arena, paths), width, True) for width in _WIDTHS)

    def search(self, effort: Effort, depth: int, work: float = np.inf) -> Result:
        result = search(self._arena, self._root, effort.source, effort.width, depth, work)
        result.is_complete &= effort.has_every_move and not self._arena.program.needs_waits
        return result

    def answer(self) -> Answer:
        efforts = self.efforts()
        try:
            for effort in efforts:
                found = self.search(effort, self.depth)
                if found.won:
                    break
                if found.is_complete and found.depth < _DEEPEST:
                    within = " within the limit on moves" if found.depth == self.depth else ""
                    reason = (
                        f"No way to play wins{within}: all were tried, from {found.positions:,} positions."
                    )
                    return Answer("unsolvable", reason=reason)
            else:
                return Answer("unknown", reason="No win was found, but not every move could be tried.")
        except OutOfTime:
            return Answer("unknown", reason="No win was found in the time allowed.")
        # The win is in hand. Enough time must be left for the engine to replay it.
        whole = self._arena.budget = self._arena.budget.share(0.9 if self.depth == 1 else 0.7)
        with contextlib.suppress(OutOfTime):
            self._shorten(found, efforts)
            is_one_drag = self.depth == 1 or not self._problem.rule.plays_with_chance
            if is_one_drag and len(found.line) == 1 and 0 < effort.drag_width < _FINE_DRAG_WIDTH:
                self._shorten_drag(found, _FINE_DRAG_WIDTH)
            self._arena.budget = whole.share(1, self._problem.proving)
            if self.depth == 1 and effort.drag_width:
                self._widen(found)
        optimal = (
            not any(self._arena.program.is_free) and (found.is_complete or len(found.line) == 1)
        ) or None
        steps = {"steps": _steps(found)} if self._arena.layout.input == t.DRAG else {}
        return Answer("solvable", list(map(self._arena.text, found.line)), optimal, details=steps)

    def _shorten_drag(self, found: Result, width: int, taste: int = 0) -> None:
        source = proposed(self._arena, width, _steps(found) - 1, taste)
        if (finer := search(self._arena, self._root, source, 1, 1)).won:
            found.line = finer.line

    def _widen(self, found: Result) -> None:
        """Look for a shorter drag with each wider beam that there is time to finish, and then with other tastes."""
        budget, width, taste = self._arena.budget, WIDE, 0
        while _steps(found) > _SHORT_DRAG and width >= WIDE and budget.left > _LEAST_SECONDS_TO_WIDEN:
            before = budget.left
            self._shorten_drag(found, width, taste)
            affordable = min(_WIDEST_DRAG, int(width * 0.85 * budget.left / max(before - budget.left, 1e-3)))
            if taste or affordable < 1.5 * width:
                width, taste = affordable * (taste + 1 < len(WIDE_TASTES)), taste + 1
            else:
                # Little time goes into a beam that a far wider one will follow.
                width = affordable if affordable < 2 * _WIDENING * width else _WIDENING * width

    def _shorten(self, found: Result, efforts: Iterator[Effort]) -> None:
        arena = self._arena
        work = arena.work + (_WORK_TO_SHORTEN_WITH_CHANCE if self._problem.has_chance else _WORK_TO_SHORTEN)
        while (
            len(found.line) > 1
            and not found.is_complete
            and arena.work < work
            and (effort := next(efforts, None))
        ):
            better = self.search(effort, len(found.line) - 1, work)
            found.line, found.is_complete = better.line if better.won else found.line, better.is_complete


def _steps(found: Result) -> int:
    return sum(max(0, int(path[0]) - 1) for path in found.line)


def _step_by_step(problem: Problem[MatchCascade]) -> Answer:
    """Where scripts reach beyond this board, plans are only forecasts: the engine plays them while they hold."""
    with contextlib.suppress(OutOfTime):
        for level in range(len(_WIDTHS)):
            here, played = problem, list[str]()
            while here.status == "playing" and len(played) < _DEEPEST:
                arena = Arena(here, Program(here))
                attempt = _Attempt(arena)
                *_, effort = itertools.islice(attempt.efforts(), level + 1)
                found = attempt.search(effort, attempt.depth if arena.program.goals else 1)
                here, moves = _follow(arena, found)
                played += moves
                if not arena.program.goals:
                    return Answer("unknown", played)
                # The scene's win may need more than this board, whose own part is done once the plan has held.
                if here.status == "won" or (found.won and len(moves) == len(found.line) and here.is_child):
                    return Answer("solvable", played)
                if not moves:
                    break
    return Answer("unknown")


def _follow(arena: Arena, found: Result) -> tuple[Problem[MatchCascade], list[str]]:
    """Play a line for as long as the board is what was forecast."""
    here, forecast, played = arena.problem, arena.position(), []
    for path in found.line:
        try:
            here = here.after([arena.text(path)])
        except (IllegalMove, PuzzleError):
            break
        played.append(arena.text(path))
        arena.play(forecast, Moves(np.zeros(1, np.int64), np.zeros(1, np.int64), path[None]))
        if here.state.kind != bytes(forecast.boards[0, arena.at.kind[:-1]].tolist()):
            break
    return here, played
