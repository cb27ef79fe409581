"""Meeting an aim that the solver can judge: a best-first search over the changes that components offer."""

import heapq
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median_high

from puzzlet.analysis.check import Check, check
from puzzlet.analysis.edits_api import Aim
from puzzlet.analysis.scale import GRADES
from puzzlet.analysis.solve import Solution, solve
from puzzlet.analysis.tune.follow import after_proof, written_aim
from puzzlet.analysis.tune.job import Job
from puzzlet.analysis.tune.version import Painted, Revision, Version
from puzzlet.definition.editing import Spot
from puzzlet.faults import PuzzleError
from puzzlet.plugin import Chance

_SEEDS = range(1_000, 1_005)
"""For a level with chance. `check`, which has the last word, tries others."""
_UNSOLVED = 1_000
_POINTS_A_MOVE = 2
_FOR_A_CELL, _FOR_A_TRY = 0.1, 0.004
"""What a changed cell, and a change that has been tried, count for beside a gap of 1."""
_PATIENCE = 1_500
_POLISHING_CELLS, _MOST_POLISHING = 8_000, 60
_QUICKEST_SOLVE, _SECONDS_TO_PRUNE = 0.25, 2


def _outside(value: float, bounds: tuple[float, float] | None) -> float:
    """How far a value must rise, or as a negative number fall, to be within bounds."""
    return min(max(value, bounds[0]), bounds[1]) - value if bounds else 0


def _band(aim: Aim) -> tuple[float, float] | None:
    return GRADES[aim.difficulty] if aim.difficulty else aim.rating


@dataclass
class Trial:
    """A version, and what the solver makes of it with no limit on moves."""

    version: Version
    aim: Aim
    solutions: Sequence[Solution]

    @cached_property
    def worst(self) -> Solution:
        """That of a seed which fails, if one does."""
        return max(self.solutions, key=lambda each: (each.verdict != "solvable", self._doubt(each)))

    @property
    def par(self) -> int | None:
        return None if self.worst.par is None else median_high(each.par or 0 for each in self.solutions)

    def _doubt(self, solution: Solution) -> float:
        if self.aim.unique in (None, solution.unique):
            return 0
        return 1 + len(solution.marked) / 4 + (solution.unique is None)

    @cached_property
    def _needs(self) -> tuple[float, float]:
        """By how much par and the rating must change."""
        if self.par is None:
            return 0, 0
        rating = _outside(self.solutions[0].rating or 0, band) if (band := _band(self.aim)) else 0
        return _outside(self.par, self.aim.par), rating / _POINTS_A_MOVE

    @property
    def way(self) -> int:
        need = self._needs[0] or self._needs[1]
        return (need > 0) - (need < 0)

    @cached_property
    def gap(self) -> float:
        """How far it is from the aim, in moves or their like."""
        if not self.par:
            return _UNSOLVED
        unproved = self.aim.par is not None and not all(each.optimal for each in self.solutions)
        return sum(abs(need) + 0.3 for need in self._needs if need) + self._doubt(self.worst) + unproved / 2

    def describe(self) -> str:
        """For a message on how near it came."""
        worst = self.worst
        if not self.par:
            return (
                "is won at the start" if self.par == 0 else f"is {worst.verdict}: {worst.reason.rstrip('.')}"
            )
        words = [f"has par {self.par}" + ("" if worst.optimal else " (not proved shortest)")]
        if self.aim.unique is not None:
            words.append(
                {True: "is unique", False: "is ambiguous", None: "is not proved unique"}[worst.unique]
            )
        if _band(self.aim):
            words.append(f"is {worst.difficulty}, rated {worst.rating or 0:.0f}")
        return " and ".join(words)


def meets(result: Check, aim: Aim) -> bool:
    """Whether `check` passed a level, and found it as the aim asks. The win rate is left out."""
    return (
        result.passed
        and (aim.par is None or (bool(result.optimal) and not _outside(result.par or 0, aim.par)))
        and aim.unique in (None, result.unique)
        and not _outside(result.rating or 0, _band(aim))
    )


class Search:
    """It gives versions that pass `check` and meet the aim. `nearest` and `refusal` tell of a failure."""

    def __init__(self, start: Version, job: Job) -> None:
        self.job, self._chance = job, Chance.named(job.seed, "tune")
        self._seconds = job.budget.left / 10
        self.start = self.nearest = self._trial(start)
        self._seconds = min(
            self._seconds, max(_QUICKEST_SOLVE, 10 * self.start.worst.seconds, job.budget.left / 40)
        )
        self.refusal = ""
        """The last fault that `check` found in a version that met the aim."""
        self._seen = {start.revision.key}
        self._waiting: list[tuple[float, int, float, Iterator[Revision]]] = []
        self._ages, self._tries = itertools.count(), 0
        self._polishing = min(
            _MOST_POLISHING, _POLISHING_CELLS // (1 + sum(each.grid.count for each in start.drafts.values()))
        )

    def _trial(self, version: Version) -> Trial:
        seeds = _SEEDS if version.world.has_chance and version.puzzle.seed is None else [None]
        solutions = []
        for seed in seeds:
            solutions.append(
                solve(version.unlimited, self._seconds, seed, proving=None if self.job.aim.par else 0.05)
            )
            if solutions[-1].verdict != "solvable":
                break
        return Trial(version, self.job.aim, solutions)

    def _tried(self, revision: Revision) -> Trial | None:
        if revision.key in self._seen:
            return None
        self._seen.add(revision.key)
        self._tries += 1
        try:
            version = self.job.revised(self.start.version, revision)
            return self._trial(version) if version else None
        except PuzzleError:
            return None  # Another seed could not be dealt.

    def _offers(self, trial: Trial) -> Iterator[Revision]:
        """The rules of a scene take turns."""

        def offers_of(spot: Spot) -> Iterator[Revision]:
            edits = self.job.edits(trial.version, spot, solution=trial.worst, way=trial.way)
            with trial.version.guarded(spot):
                for change in edits.changes(self._chance):
                    yield trial.version.revision_with([(spot, change)])

        rounds = itertools.zip_longest(*map(offers_of, self.job.keep))
        return filter(None, itertools.chain.from_iterable(rounds))

    def _queue(self, trial: Trial) -> None:
        cost = trial.version.revision.cost
        heapq.heappush(
            self._waiting, (trial.gap + _FOR_A_CELL * cost, next(self._ages), cost, self._offers(trial))
        )

    def run(self, count: int = 1) -> list[tuple[Version, Check]]:
        """Up to so many results, the least changed first."""
        found = list(filter(None, [self._confirmed(self.start)])) if not self.start.gap else []
        if found:
            return found
        self._queue(self.start)
        last_try, clock = _PATIENCE, self.job.budget
        while self._waiting and self._tries < last_try and not clock.expired:
            bound = found[count - 1][0].revision.cost if len(found) >= count else float("inf")
            trial = self._next(bound)
            if trial and trial.gap < self.nearest.gap and not found:
                self.nearest, last_try = trial, self._tries + _PATIENCE
            if trial and trial.gap:
                self._queue(trial)
            elif trial and (result := self._confirmed(self._pruned(trial))):
                if not found:
                    # There is an answer now. Looking for others that change less gets only a little more.
                    last_try = self._tries + count * self._polishing
                    clock = self.job.budget.share(1, count * max(0.25, min(self.job.budget.spent, 2) / 2))
                texts = {each[0].source.text: each for each in (*found, result)}
                found = sorted(texts.values(), key=lambda each: each[0].revision.cost)
        return found[:count]

    def _next(self, bound: float) -> Trial | None:
        """Try one more change to the most promising version, if the two together cost less than `bound`."""
        score, age, cost, offers = heapq.heappop(self._waiting)
        if cost + 1 >= bound or (revision := next(offers, None)) is None:
            return None
        heapq.heappush(self._waiting, (score + _FOR_A_TRY, age, cost, offers))
        return self._tried(revision) if revision.cost < bound else None

    def _pruned(self, trial: Trial) -> Trial:
        """Take back the repainted cells that turn out not to be needed: in patches, and then one by one."""
        tokens, clock = trial.version.revision.tokens, self.job.budget.share(0.3, _SECONDS_TO_PRUNE)
        groups = [*self._patches(list(tokens)), *({at} for at in tokens)][: 2 * self._polishing]
        for group in groups:
            revision = trial.version.revision
            rest = {at: token for at, token in revision.tokens.items() if at not in group}
            if not clock.expired and (other := self._tried(replace(revision, tokens=rest))) and not other.gap:
                trial = other
        return trial

    def _patches(self, cells: list[Painted]) -> list[set[Painted]]:
        """The cells, with those that touch or are mirror images together."""
        patches: list[set[Painted]] = []
        for at in cells:
            near = [*self.start.version.drafts[at.spot].grid.beside(at.cell)]
            near += [images[at.cell] for images in self.job.symmetries[at.spot]]
            touched = [each for each in patches if any(at._replace(cell=other) in each for other in near)]
            patches = [*(each for each in patches if each not in touched), {at}.union(*touched)]
        return patches

    def _confirmed(self, trial: Trial) -> tuple[Version, Check] | None:
        """Let the limit and the stars follow, and check the level as it would be written."""
        version, aim = trial.version, self.job.aim
        followed = version.changed(
            [*after_proof(version, self.start.par, trial.solutions), *written_aim(version, aim)]
        )
        if followed is None:
            self.refusal = "Its limit or stars could not be rewritten."
            return None
        result = check(followed.puzzle, max(self._seconds, 1))
        self.refusal = result.faults[0].message if result.faults else self.refusal
        return (followed, result) if meets(result, aim) else None
