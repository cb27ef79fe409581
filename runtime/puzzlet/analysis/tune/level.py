"""Tuning one level."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.check import Check, check
from puzzlet.analysis.edits_api import Aim
from puzzlet.analysis.rating import rate
from puzzlet.analysis.solve import solve
from puzzlet.analysis.tune.by_play import Balancer
from puzzlet.analysis.tune.by_proof import Search, meets
from puzzlet.analysis.tune.follow import after_play, written_aim
from puzzlet.analysis.tune.job import Job
from puzzlet.analysis.tune.result import CannotTune, Tuned, tuned
from puzzlet.analysis.tune.version import Reword, Version
from puzzlet.definition.catalogue import Level
from puzzlet.definition.editing import LevelText
from puzzlet.engine.puzzle import Puzzle, load

SECONDS = 30
_RATING_STEP = 4
_WIN_RATE_STEP = 10
_WIN_RATES = {"easy": (87, 87), "medium": (66, 50), "hard": (26, 26)}
"""Well within each grade: for a level that has been easier, and for one that has been harder."""

Source = Level | str | os.PathLike[str]
Texts = Mapping[Path, str] | None


def aim_of(puzzle: Puzzle) -> Aim | None:
    """The level's own `aim`, if it has one."""
    own = puzzle.spec.keys.aim
    if own is None:
        return None
    aim = Aim(
        (own.par, own.par) if isinstance(own.par, int) else own.par, own.unique, own.difficulty, own.win_rate
    )
    return None if aim == Aim() else aim


def first_version(source: Source, texts: Texts) -> Version:
    """The level as it is written. Raises `PuzzleError` if it has faults."""
    first = Version(LevelText.of(load(source, texts).definition.level, texts))
    if first.world.scene.root.spec.win is None:
        raise CannotTune("It has no `win`, so there is nothing to aim at.")
    return first


def tune(
    source: Source,
    texts: Texts = None,
    aim: Aim | None = None,
    keep: Iterable[str] = (),
    seconds: float = SECONDS,
    seed: int = 0,
    jobs: int | None = 1,
) -> Tuned:
    """Change a level as little as it takes to meet this aim, or its own. With neither, so that it can be won.

    `texts` holds unsaved drafts, as for `load`, and `keep` names cells that must not change. Raises `CannotTune`.
    """
    return tune_version(first_version(source, texts), aim, keep, seconds, seed, jobs)


def tune_version(
    first: Version, aim: Aim | None, keep: Iterable[str], seconds: float, seed: int, jobs: int | None
) -> Tuned:
    """`tune`, for a level that has been read."""
    aim = aim or aim_of(first.puzzle) or Aim()
    job = replace(Job.of(first, aim, Budget(seconds), seed, keep), jobs=jobs)
    is_graded_by_play = aim.difficulty is not None and _is_rated_by_play(first)
    proved = replace(aim, win_rate=None, difficulty=None if is_graded_by_play else aim.difficulty)
    if aim.win_rate is None and not is_graded_by_play:
        return _by_proof(first, job, 1)[0]
    start = first
    if proved != Aim():
        start = (
            first.revised(
                _by_proof(first, replace(job, aim=proved, budget=job.budget.share(0.5)), 1)[0].revision
            )
            or first
        )
    result = _by_play(start, job, aim.win_rate) if aim.win_rate is not None else _to_grade(start, job)
    if replace(aim, win_rate=None) != Aim():
        final = first.revised(result.revision)
        if not final or not meets(check(final.puzzle), replace(aim, win_rate=None)):
            raise CannotTune(
                "The parts of this aim pull against each other: meeting the win rate loses the rest."
            )
    return result


def candidates(
    source: Source,
    texts: Texts,
    goal: Literal["unique", "easier", "harder"],
    keep: Iterable[str] = (),
    count: int = 3,
    seed: int = 0,
    seconds: float = 10,
    node: tuple[str, ...] = (),
) -> list[Tuned]:
    """Up to `count` different ways to the goal, the least changed first. Raises `CannotTune` if there is none.

    In a scene, only the boards at and below `node` change.
    """
    first = first_version(source, texts)
    job = Job.of(first, Aim(unique=True), Budget(seconds), seed, keep, node)
    if goal == "unique":
        return _by_proof(first, job, count)
    way, rating = 1 if goal == "harder" else -1, rate(first.puzzle)
    if rating is None:
        if way > 0:
            raise CannotTune("It is not known that this level can be won, so it cannot be made harder.")
        return _by_proof(first, replace(job, aim=Aim()), count)
    if rating.win_rate is None:
        band = (rating.value + _RATING_STEP, 100.0) if way > 0 else (0.0, rating.value - _RATING_STEP)
        unique = solve(first.puzzle, seconds / 4).unique or None
        return _by_proof(first, replace(job, aim=Aim(unique=unique, rating=band)), count)
    found, failure = [], CannotTune(f"The `player` bot already wins {rating.win_rate:.0%} of its games.")
    for step in range(1, count + 1):
        wanted = round(100 * rating.win_rate - way * step * _WIN_RATE_STEP)
        try:
            share = replace(job, aim=Aim(), budget=job.budget.share(1 / (count + 1 - step)))
            found += [_by_play(first, share, wanted)] if 0 < wanted < 100 else []
        except CannotTune as error:
            failure = error
    if not found:
        raise failure
    return found


def _is_rated_by_play(version: Version) -> bool:
    rating = rate(version.puzzle)
    return version.world.scene.plays_with_chance or (rating is not None and rating.win_rate is not None)


def _measured(result: Check) -> str:
    words = [f"par {result.par}", *["unique"] * bool(result.unique)]
    return ", ".join(
        words + [f"{result.difficulty} (rated {result.rating or 0:.0f})"] * bool(result.difficulty)
    )


def _by_proof(first: Version, job: Job, count: int) -> list[Tuned]:
    result = check(first.puzzle, job.budget.left / 15)
    if meets(result, job.aim):
        return [tuned(first.changed(written_aim(first, job.aim)) or first, _measured(result))]
    notes: list[str] = []
    while True:
        looser = job.with_fewer_symmetries()
        search = Search(first, replace(job, budget=job.budget.share(0.3 if looser else 1)))
        if found := search.run(count):
            return [
                tuned(version, _measured(result), [*notes, *_stale_words(version)])
                for version, result in found
            ]
        if looser is None:
            break
        job, notes = looser, ["No change that keeps all of the level's symmetry was found to meet the aim."]
    refusal = f" Levels that met the aim failed `check`: {search.refusal}" if search.refusal else ""
    raise CannotTune(
        f"No change was found that meets the aim. The nearest level {search.nearest.describe()}.{refusal}"
    )


def _to_grade(start: Version, job: Job) -> Tuned:
    """Make for a win rate well within the grade, so that no other seeds would grade it otherwise."""
    assert job.aim.difficulty
    rating = rate(start.puzzle)
    if rating and rating.grade == job.aim.difficulty:
        return tuned(
            start.changed(written_aim(start, job.aim)) or start, f"{rating.grade} (rated {rating.value:.0f})"
        )
    return _by_play(start, job, _WIN_RATES[job.aim.difficulty][not rating or rating.grade == "hard"])


def _by_play(start: Version, job: Job, wanted: float) -> Tuned:
    for is_gentle in True, False:
        balancer = Balancer(
            start, replace(job, budget=job.budget.share(0.8 if is_gentle else 1)), wanted, is_gentle
        )
        if (fresh := balancer.run()) or job.budget.expired:
            break
    if fresh is None:
        why = "in the time allowed" if job.budget.expired else "within sensible bounds"
        raise CannotTune(
            f"No change {why} gives a win rate of {wanted:g}%. The `player` bot wins "
            f"{balancer.before.rate:.0f}% as it is, and the nearest was {balancer.nearest.rate:.0f}%."
        )
    version, changes = fresh.version, written_aim(fresh.version, job.aim)
    if version is not start:
        solution = solve(version.puzzle, proving=0.05) if version.puzzle.spec.solution else None
        changes += after_play(version, balancer.before.outcomes, fresh.outcomes, solution)
    followed = version.changed(changes)
    spec = version.puzzle.spec
    # The bots' wins show that it can be won, but not that recorded moves still fit.
    faults = check(followed.puzzle, seeds=1).faults if followed and (spec.solution or spec.keys.teach) else []
    if followed is None or faults:
        raise CannotTune(
            f"The level that has this win rate fails `check`. {faults[0].message if faults else ''}"
        )
    games = f"{len(fresh.outcomes):,} fresh games"
    return tuned(
        followed, f"won {fresh.rate:.1f}% ± {2 * fresh.error:.1f} of {games}", _stale_words(followed)
    )


def _stale_words(version: Version) -> list[str]:
    """Warn of a number that has changed, and that the level's own words still give."""
    keys, old = version.puzzle.spec.keys, set[str]()
    for _, edit in version.revision.edits:
        if isinstance(edit, Reword):
            old |= set(re.findall(r"\d+", edit.old)) - set(re.findall(r"\d+", edit.new))
    texts = {
        "title": keys.title,
        "description": keys.description,
        "intro": keys.intro,
        "teach": [each.say for each in keys.teach],
    }
    return [
        f"Its `{key}` mentions {number}, which has changed."
        for key, text in texts.items()
        for number in sorted(old.intersection(re.findall(r"\d+", str(text))))
    ]
