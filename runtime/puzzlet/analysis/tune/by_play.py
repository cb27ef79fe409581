"""Meeting an aim that only play can judge, by turning knobs until the `player` bot wins as often as asked."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.edits_api import Knob, MoveLimit
from puzzlet.analysis.playtest import playtest
from puzzlet.analysis.solver_api import Outcome
from puzzlet.analysis.tune.conditions import goal_knob, limit_knobs, var_knobs
from puzzlet.analysis.tune.job import Job
from puzzlet.analysis.tune.version import TOP, Version
from puzzlet.definition.editing import Spot
from puzzlet.faults import PuzzleError

TOLERANCE = 3
"""In points of win rate."""
_WANTED, _LEFT_ALONE = 1.4, 2.2
"""A rate that is measured as this near is taken, which leaves room for the error of measuring.
The second figure is for where coming nearer would take a larger change."""
_FIRST_GAMES, _FEWEST_GAMES, _MOST_GAMES = 64, 128, 1_024
_FRESH_BATCHES = 2
_SURE = 2
"""In standard errors."""
_FIRST_GAME, _FIRST_FRESH_GAME = 10**6, 2 * 10**6
"""Far from the games that `check` and `playtest` play, and from each other."""
_STEPS_AROUND = 4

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
    """`rate` is the win rate to reach, in percent. `is_gentle` keeps the limit on moves near the designer's."""

    def __init__(self, start: Version, job: Job, rate: float, is_gentle: bool) -> None:
        self.start, self.job, self.rate, self._is_gentle = start, job, rate, is_gentle
        self._knobs = [(spot, knob) for spot, knob in self._offered() if knob.easier or knob.harder]
        self._home: Setting = (0,) * len(self._knobs)
        self._samples: dict[Setting, Sample | None] = {self._home: Sample(start)}
        self._fresh: dict[Setting, Sample] = {}
        self.before = self._samples[self._home] or Sample(start)
        self._play(self.before, 1, _FIRST_GAME)  # The first game also loads the bots.
        clock, seconds = Budget(0), job.budget.left
        self._play(self.before, _FIRST_GAMES, _FIRST_GAME)
        # A level whose games are slow gets fewer, and a wider tolerance.
        affordable = int(seconds / 10 / max(clock.spent / _FIRST_GAMES, 1e-6))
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
                        limit_knobs(world, knob, self._is_gentle)
                        if isinstance(knob, MoveLimit)
                        else [goal_knob(world, knob), *var_knobs(world, knob)]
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
        found = self._confirmed(self._home, _LEFT_ALONE) or self._searched(self._home, len(self._knobs))
        return found or self._settled(TOLERANCE)

    def _searched(self, setting: Setting, count: int) -> Sample | None:
        """Turn the first `count` knobs, each only as far as those before it cannot make up for."""
        is_top = count == len(self._knobs)
        for index in range(count):
            if self.job.budget.expired:
                break
            setting, steps = self._turned(setting, index)
            if found := self._confirmed(setting, _WANTED):
                return found
            # The aim lies between two steps. One of the places around them may let earlier knobs hit it.
            for step in steps[: _STEPS_AROUND if is_top else 2] if index else ():
                if found := self._searched((*self._home[:index], step, *setting[index + 1 :]), index):
                    return found
            if is_top and index and (found := self._settled(_LEFT_ALONE)):
                return found
        return None

    def _settled(self, tolerance: float) -> Sample | None:
        """Where the knobs are too coarse to come nearer: the best so far, if it is within this tolerance."""
        misses = {each: abs(sample.rate - self.rate) for each, sample in self._samples.items() if sample}
        nearest = sorted(misses, key=misses.__getitem__)[:2]
        return next(filter(None, (self._confirmed(each, tolerance) for each in nearest)), None)

    def _turned(self, setting: Setting, index: int) -> tuple[Setting, list[int]]:
        """The best place for one knob, found by closing in from both sides, and the steps around the aim."""
        knob, first_miss = self._knobs[index][1], self._miss(setting)
        way = 1 if first_miss > 0 else -1

        def at(step: int) -> Setting:
            return (*setting[:index], step, *setting[index + 1 :])

        def is_short(step: int) -> bool:
            return self._sample(at(step)) is not None and self._miss(at(step)) * way > 0

        near, far = 0, len(knob.harder) if way > 0 else -len(knob.easier)
        if not far or first_miss == math.inf:
            return setting, []
        if is_short(far):
            # A knob that only makes it worse stays where it is.
            return at(far) if (first_miss - self._miss(at(far))) * way > -1 else setting, []
        while (span := abs(far - near)) > 1 and not self.job.budget.expired:
            step = near + way * min(max(round(self._crossing(at(near), at(far)) * span), 1), span - 1)
            near, far = (step, far) if is_short(step) else (near, step)
            if abs(self._miss(at(step))) <= _WANTED:
                break
        around = (far, far + way, near - way, far + 2 * way, near - 2 * way)
        steps = [step for step in around if step and -len(knob.easier) <= step <= len(knob.harder)]
        return at(min(near, far, key=lambda step: abs(self._miss(at(step))))), steps

    def _crossing(self, near: Setting, far: Setting) -> float:
        """At what share of the way between two settings the aim should lie."""
        first, last = self._sample(near), self._sample(far)
        if not first or not last or first.rate == last.rate:
            return 0.5
        share = (_logit(self.rate) - _logit(first.rate)) / (_logit(last.rate) - _logit(first.rate))
        return min(max(share, 0.1), 0.9)

    def _confirmed(self, setting: Setting, tolerance: float) -> Sample | None:
        """If a setting seems this near, play seeds that the search has not seen, and see whether it still does."""
        sample = self._sample(setting)
        if sample is None or abs(sample.rate - self.rate) > tolerance:
            return None
        fresh = self._fresh.setdefault(setting, Sample(sample.version))
        first = _FIRST_FRESH_GAME + list(self._fresh).index(setting) * _FRESH_BATCHES * _MOST_GAMES
        while len(fresh.outcomes) < _FRESH_BATCHES * self._most_games and not Budget.cancelled:
            if abs(sample.rate - self.rate) > tolerance + sample.error / 2:
                return None
            self._play(fresh, self._most_games, first)
            sample.outcomes += fresh.outcomes[-self._most_games :]
        is_near = abs(fresh.rate - self.rate) <= TOLERANCE and abs(sample.rate - self.rate) <= tolerance
        return fresh if is_near and (fresh.rate or not self.rate) else None
