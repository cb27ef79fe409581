"""Meeting an aim that only play can judge, by turning knobs until the `player` bot wins as often as asked."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.edits_api import Knob, MoveLimit
from puzzlet.analysis.playtest import playtest
from puzzlet.analysis.solver_api import Outcome
from puzzlet.analysis.tune.conditions import goal_knob, limit_knobs
from puzzlet.analysis.tune.job import Job
from puzzlet.analysis.tune.version import TOP, Version
from puzzlet.definition.editing import Spot
from puzzlet.faults import PuzzleError

TOLERANCE = 3
"""In points of win rate."""
_WANTED = 1.8
"""A rate that is measured as this near is taken, which leaves room for the error of measuring."""
_FIRST_GAMES, _FEWEST_GAMES, _MOST_GAMES = 64, 256, 1_536
_SURE = 2.5
"""In standard errors."""
_FIRST_GAME, _FIRST_FRESH_GAME = 10**6, 2 * 10**6
"""Far from the games that `check` and `playtest` play, and from each other."""
_ROUNDS = 3

Setting = tuple[int, ...]
"""For each knob, its steps from where the designer has it: above 0 if harder."""


@dataclass
class Sample:
    """The games that have been played on one version."""

    version: Version
    outcomes: list[Outcome] = field(default_factory=list)

    @property
    def rate(self) -> float:
        """In percent."""
        return 100 * sum(each.won for each in self.outcomes) / max(len(self.outcomes), 1)

    @property
    def error(self) -> float:
        """The standard error of `rate`."""
        share = (sum(each.won for each in self.outcomes) + 2) / (len(self.outcomes) + 4)
        return 100 * math.sqrt(share * (1 - share) / (len(self.outcomes) + 4))


def _logit(rate: float) -> float:
    return math.log((rate + 1) / (101 - rate))


class Balancer:
    """`rate` is the win rate to reach, in percent."""

    def __init__(self, start: Version, job: Job, rate: float) -> None:
        self.start, self.job, self.rate = start, job, rate
        self._knobs = [(spot, knob) for spot, knob in self._offered() if knob.easier or knob.harder]
        self._home: Setting = (0,) * len(self._knobs)
        self._samples: dict[Setting, Sample | None] = {self._home: Sample(start)}
        self._most_games, self._fresh_games = _MOST_GAMES, 0
        self.before = self._samples[self._home] or Sample(start)
        clock, seconds = Budget(0), job.budget.left
        self._play(self.before, _FIRST_GAMES, _FIRST_GAME)
        # A level whose games are slow gets fewer, and a wider tolerance.
        affordable = int(seconds / 6 / max(clock.spent / _FIRST_GAMES, 1e-6))
        self._most_games = max(_FEWEST_GAMES, min(_MOST_GAMES, affordable))

    def _offered(self) -> Iterator[tuple[Spot, Knob]]:
        world, shared = self.start.world, set()
        for spot in self.job.keep:
            with self.start.guarded(spot):
                knobs = list(self.job.edits(self.start, spot).knobs())
            for knob in knobs:
                if isinstance(knob, Knob):
                    yield spot, knob
                elif type(knob) not in shared:
                    shared.add(type(knob))
                    own = (
                        limit_knobs(world, knob) if isinstance(knob, MoveLimit) else [goal_knob(world, knob)]
                    )
                    yield from ((TOP, each) for each in own)

    def _play(self, sample: Sample, games: int, first: int) -> None:
        first += len(sample.outcomes) + self.job.seed * 10**7
        report = playtest(sample.version.puzzle, games, "player", first_game=first, jobs=self.job.jobs)
        sample.outcomes += report.outcomes

    def _sample(self, setting: Setting) -> Sample | None:
        """Games are added until it is clear that the rate is off, or there are enough. None if it has a fault."""
        if setting not in self._samples:
            changes = [
                (spot, (knob.harder if step > 0 else knob.easier)[abs(step) - 1])
                for (spot, knob), step in zip(self._knobs, setting, strict=True)
                if step
            ]
            version = self.job.revised(self.start, self.start.revision_with(changes))
            self._samples[setting] = (
                Sample(version) if version and version.world.status == "playing" else None
            )
        sample = self._samples[setting]
        try:
            while sample and (count := len(sample.outcomes)) < self._most_games and not Budget.cancelled:
                if count and abs(sample.rate - self.rate) > _WANTED + _SURE * sample.error:
                    break
                self._play(sample, min(max(count, _FIRST_GAMES), self._most_games - count), _FIRST_GAME)
        except PuzzleError:
            sample = self._samples[setting] = None
        return sample

    def _miss(self, setting: Setting) -> float:
        """By how many points the level is too easy."""
        sample = self._sample(setting)
        return sample.rate - self.rate if sample else math.inf

    @property
    def nearest(self) -> Sample:
        """The version whose win rate came nearest."""
        return min(filter(None, self._samples.values()), key=lambda each: abs(each.rate - self.rate))

    def run(self) -> Sample | None:
        """A version that meets the aim, with the fresh games that show it."""
        setting = self._home
        if abs(self._miss(setting)) <= TOLERANCE and (fresh := self._confirmed(setting, TOLERANCE)):
            return fresh
        for index in [*range(len(self._knobs))] * _ROUNDS:
            if self.job.budget.expired:
                break
            setting = self._turned(setting, index)
            if abs(self._miss(setting)) <= _WANTED and (fresh := self._confirmed(setting, _WANTED)):
                return fresh
        # The knobs may be too coarse to come any nearer.
        near = [
            each
            for each, sample in self._samples.items()
            if sample and abs(sample.rate - self.rate) < TOLERANCE
        ]
        near.sort(key=lambda each: abs(self._miss(each)))
        return next(filter(None, (self._confirmed(each, TOLERANCE) for each in near[:2])), None)

    def _turned(self, setting: Setting, index: int) -> Setting:
        """The best place for one knob, found by closing in from both sides."""
        knob, first_miss = self._knobs[index][1], self._miss(setting)
        way = 1 if first_miss > 0 else -1

        def at(step: int) -> Setting:
            return (*setting[:index], step, *setting[index + 1 :])

        def is_short(step: int) -> bool:
            return self._miss(at(step)) * way > 0 and self._sample(at(step)) is not None

        near, far = setting[index], len(knob.harder) if way > 0 else -len(knob.easier)
        if near == far or is_short(far):
            # A knob that makes no difference stays where it is.
            return at(far) if (first_miss - self._miss(at(far))) * way > -1 else setting
        while abs(far - near) > 1 and not self.job.budget.expired:
            step = near + way * min(
                max(round(self._crossing(at(near), at(far)) * abs(far - near)), 1), abs(far - near) - 1
            )
            if abs(self._miss(at(step))) <= _WANTED:
                return at(step)
            near, far = (step, far) if is_short(step) else (near, step)
        best = min(near, far, key=lambda step: abs(self._miss(at(step))))
        # If an earlier knob is at its end, go past the aim, so that it can come back and finish the job.
        ends = zip(setting[:index], self._knobs, strict=False)
        is_spent = any(
            step and step == (len(each.harder) if way > 0 else -len(each.easier)) for step, (_, each) in ends
        )
        return at(far if is_spent and abs(self._miss(at(best))) > _WANTED and self._sample(at(far)) else best)

    def _crossing(self, near: Setting, far: Setting) -> float:
        """At what share of the way between two settings the aim should lie."""
        first, last = self._sample(near), self._sample(far)
        if not first or not last or first.rate == last.rate:
            return 0.5
        share = (_logit(self.rate) - _logit(first.rate)) / (_logit(last.rate) - _logit(first.rate))
        return min(max(share, 0.1), 0.9)

    def _confirmed(self, setting: Setting, wanted: float) -> Sample | None:
        """Play seeds that the search has not seen. They are added to what is known of the setting."""
        sample = self._sample(setting)
        assert sample
        fresh = Sample(sample.version)
        self._play(fresh, self._most_games, _FIRST_FRESH_GAME + self._fresh_games)
        self._fresh_games += self._most_games
        sample.outcomes += fresh.outcomes
        is_near = abs(fresh.rate - self.rate) <= TOLERANCE and abs(sample.rate - self.rate) <= max(
            wanted, 1.5 * sample.error
        )
        return fresh if is_near and (fresh.rate or not self.rate) else None
