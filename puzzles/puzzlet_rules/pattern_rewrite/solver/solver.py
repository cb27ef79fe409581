"""Narrow searches look for a win, and a full one shows that it is shortest or that there is none."""

import math
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

import puzzlet
from puzzlet.analysis.kit import Answer, Budget, Fault, Problem, Solver
from puzzlet.plugin import compiled, quoted
from puzzlet_rules.pattern_rewrite.language.patterns import Pattern
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.solver.changes import union
from puzzlet_rules.pattern_rewrite.solver.search import Search, Space, changes_of, space_for

_NARROW = (1, 8, 64, 512)
_WIDE = (4096, 32768, 262144)
_POSITIONS_SURVEYED = 20_000
_POSITIONS_TO_SHORTEN = 50_000
_SURVEYING_WORK, _PROVING_WORK, _PROVING_WORK_WITH_CHANCE = 0.1, 0.1, 0.005


class PatternSolver(Solver[PatternRewrite]):
    def solve(self, problem: Problem[PatternRewrite]) -> Answer | None:
        with compiled():
            space = space_for(problem)
            return _Attempt(problem, space).answer() if space else None

    def warnings(self, problem: Problem[PatternRewrite]) -> Iterator[Fault]:
        search, _ = _survey(problem)
        if search and search.stuck:
            fault = problem.rule.machine.never_settles(search.stuck).faults[0]
            yield replace(fault, message=f"Some moves end in a fault. {fault.message}")

    def usage(self, problem: Problem[PatternRewrite]) -> dict[Fault, bool]:
        rule, things = problem.rule, problem.rule.things
        # A script may put anything anywhere.
        present = -1 if problem.scripts_call_methods else union({*rule.drawn, *rule.goal})
        firing, present = changes_of(rule).may_fire(present)
        search, is_exhaustive = _survey(problem)
        if search and is_exhaustive and problem.is_plain and not problem.has_chance:
            fired = {each for each, did in zip(rule.book.patterns, search.fired, strict=True) if did}
            firing &= {*fired, *rule.book.start, *rule.book.settle}
        used = {_unused(pattern): pattern in firing for pattern in rule.book.patterns}
        for word in rule.settings.things:
            message = f"No level uses {quoted(word)}: it is on no board, and no rule that applies makes it."
            used[Fault(message, word.place)] = bool(things.mask(word) & present)
        return used

    def warm_up(self) -> None:
        puzzle = puzzlet.loads(PatternRewrite.template)
        puzzlet.solve(puzzle)
        puzzlet.playtest(puzzle, games=1, bot="random", jobs=1)


def _unused(pattern: Pattern) -> Fault:
    return Fault(f"No level uses the rule {quoted(pattern.text)}: it never applies.", pattern.text.place)


def _survey(problem: Problem[PatternRewrite]) -> tuple[Search | None, bool]:
    """A search of the nearest positions that play can reach, and whether that is all of them."""
    with compiled():
        if (space := space_for(problem)) is None:
            return None, False
        search = Search(space, problem.state.cells, problem.context().chance.state, seeks_win=False)
        found = search.run(problem.budget.share(1, work=_SURVEYING_WORK), most=_POSITIONS_SURVEYED)
    return search, found.no_win_within == math.inf


class _Attempt:
    def __init__(self, problem: Problem[PatternRewrite], space: Space) -> None:
        self.problem, self.space = problem, space
        self.best: list[str] = []
        self.no_win_within = 0.0
        self.limit = math.inf if problem.moves_left is None else problem.moves_left
        self.positions = self.positions_to_win = 0

    @property
    def deepest(self) -> float:
        """The length of the longest win that would be news."""
        return len(self.best) - 1 if self.best else self.limit

    @property
    def is_settled(self) -> bool:
        return self.no_win_within >= self.deepest

    def search(self, budget: Budget, width: int | None = None) -> None:
        if self.is_settled or (budget.expired and self.positions):
            return
        search = Search(self.space, self.problem.state.cells, self.problem.context().chance.state)
        found = search.run(budget, width=width, deepest=self.deepest, gives_up=bool(self.best) and not width)
        self.no_win_within = max(self.no_win_within, found.no_win_within)
        self.positions += found.positions
        self.positions_to_win += 0 if self.best else found.positions
        self.best = found.moves if found.won else self.best

    def answer(self) -> Answer:
        budget = self.problem.budget
        # A full search gets part of the time before the wide ones, since it may prove that there is no win.
        for width in (*_NARROW, _WIDE[0], None, *_WIDE[1:]):
            if not self.best:
                self.search(budget if width else budget.share(0.7), width)
        if self.best:
            self.shorten()
        return replace(self.verdict(), follows_scripts=self.space.follows_scripts)

    def shorten(self) -> None:
        """Small levels are proved by work and not by time, so that a busy machine gives the same par."""
        problem, space = self.problem, self.space
        is_believed = problem.is_plain or space.follows_scripts
        by_time = problem.budget.share(1, problem.proving if is_believed else min(problem.proving, 0.2))
        work = _PROVING_WORK_WITH_CHANCE if problem.rule.plays_with_chance else _PROVING_WORK
        by_work = problem.budget.share(1, work=work * (space.is_compiled and problem.proving > 0))
        for width in _NARROW[2:]:
            if width * len(self.best) < _POSITIONS_TO_SHORTEN:
                self.search(max(by_time, by_work, key=attrgetter("left")), width)
        self.search(max(by_time, by_work, key=attrgetter("left")))

    def verdict(self) -> Answer:
        details = {"positions": self.positions}
        if self.best:
            work = 0.3 * len(self.best) + self.positions_to_win**0.42
            at_least = int(min(self.no_win_within + 1, len(self.best)))
            return Answer(
                "solvable", self.best, self.is_settled or None, at_least=at_least, details=details, work=work
            )
        if self.no_win_within == math.inf:
            return Answer("unsolvable", reason="No position that play can reach is a win.", details=details)
        reason = (
            f"The search stopped before it found a win. None has {self.no_win_within:.0f} moves or fewer."
        )
        return Answer("unknown", at_least=int(self.no_win_within) + 1, reason=reason, details=details)
