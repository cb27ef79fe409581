"""Whether a level is fit to publish: it can be won however it is dealt or chosen, and so can its stars."""

import datetime
import itertools
import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from puzzlet.analysis import aims, cautions
from puzzlet.analysis.budget import Budget, within
from puzzlet.analysis.cautions import place_of_key
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.rating import rate
from puzzlet.analysis.solver_api import Difficulty, Verdict
from puzzlet.analysis.stars import why_out_of_reach
from puzzlet.analysis.verdicts import Judgement, judge
from puzzlet.definition.catalogue import Level
from puzzlet.definition.nodes import split_moves
from puzzlet.engine.puzzle import Puzzle, load
from puzzlet.engine.step import step
from puzzlet.engine.world import World
from puzzlet.faults import Fault, IllegalMove, PuzzleError, quoted
from puzzlet.script import Expression
from puzzlet.source import Text

_SEEDS = 20
_MOST_MOVES_WITH_CHANCE = 1_000
"""Once its wins come to so many moves, play has met so much chance that another seed would show nothing new."""
_SEEDS_FOR_OTHER_ANSWERS = 2
_MOST_COMBINATIONS = 500
_PROVING_SECONDS = 0.05
_SECONDS_A_STAR = 1
_ENOUGH_DEALS = 3
"""A star that is out of reach on fewer deals than this may be within reach on others."""

Win = tuple[World, Judgement]


@dataclass
class Check:
    file: str
    id: str = ""
    title: str = ""
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    verdict: Verdict | None = None
    """The worst of all seeds. None if it did not load, or has no `win`."""
    par: int | None = None
    """The moves of the solution found: with chance, the median of the seeds."""
    optimal: bool | None = None
    unique: bool | None = None
    difficulty: Difficulty | None = None
    rating: float | None = None
    win_rate: float | None = None
    """The `player` bot's, from 0 to 1, where the rating or the aim needed it."""
    most_stars: int | None = None
    """The most that a win is not proved unable to give. None if it did not load."""
    seeds: int = 0
    seconds: float = 0
    usage: dict[Fault, bool] = field(default_factory=dict)
    """For `check_game`: see `Solver.usage`."""

    @property
    def passed(self) -> bool:
        """Whether it has no faults. It may have warnings."""
        return not self.faults

    def to_json(self) -> dict[str, Any]:
        """What `check --json` prints."""
        return {name: value for name, value in vars(self).items() if name != "usage"} | {
            "passed": self.passed,
            "faults": [{"message": each.message, "place": str(each.place or "")} for each in self.faults],
            "warnings": [each.message for each in self.warnings],
        }


def check(
    source: Puzzle | Level | str | os.PathLike[str],
    seconds: float = 10,
    seeds: int | None = None,
    seed: int | None = None,
    rating_seconds: float = math.inf,
) -> Check:
    """`seconds` is for each seed, and `rating_seconds` for the rating and all that bots find out.

    Without `seeds` it tries 20, or fewer where games are very long. With `seed`, only that one is tried.
    Faults are returned, not raised.
    """
    clock = Budget()
    result = Check(os.fspath(source.path if isinstance(source, Puzzle | Level) else source))
    try:
        puzzle = source if isinstance(source, Puzzle) else load(source)
        result.id, result.title = puzzle.id, puzzle.title
        checker = _Checker(result, seconds, seed, math.inf if seeds else _MOST_MOVES_WITH_CHANCE)
        checker.check_default(puzzle, seeds or _SEEDS, rating_seconds)
        checker.check_other_answers(puzzle, min(seeds or _SEEDS, _SEEDS_FOR_OTHER_ANSWERS))
    except PuzzleError as error:
        result.faults += error.faults
    result.faults, result.warnings = list(dict.fromkeys(result.faults)), list(dict.fromkeys(result.warnings))
    result.seconds = round(clock.spent, 6)
    return result


class _Checker:
    def __init__(self, result: Check, seconds: float, seed: int | None, most_moves: float) -> None:
        self.result, self.seconds, self.seed, self.most_moves = result, seconds, seed, most_moves
        self.chosen = ""
        """The answers being tried, in words, where they are not the first ones."""

    def about(self, world: World | None = None) -> str:
        parts = [self.chosen, f"seed {world.seed}" if world and world.has_chance else ""]
        return f" (with {', '.join(filter(None, parts))})" if any(parts) else ""

    def check_default(self, puzzle: Puzzle, seeds: int, rating_seconds: float) -> None:
        """The level with the first answer to each question. Its figures are the level's."""
        result = self.result
        first, found = self.check_deals(puzzle, seeds)
        warnings, result.usage = cautions.from_components(first, Budget(self.seconds))
        result.warnings += warnings
        result.verdict = found[-1][1].answer.verdict if found else None
        if result.verdict != "solvable":
            return
        answers = [each.answer for _, each in found]
        result.par = sorted(each.par or 0 for _, each in found)[len(found) // 2]
        result.optimal = all(each.optimal for each in answers) or None
        claims = {each.unique for each in answers}
        result.unique = False if False in claims else None if None in claims else True
        result.warnings += cautions.near_the_limit(found)
        result.warnings += cautions.about_the_win(*found[0])
        limit = Budget(rating_seconds)
        played = within(limit, lambda: self.rate_level(puzzle, found))
        result.warnings += within(limit, lambda: [*cautions.out_of_human_reach(puzzle, first, played)]) or ()
        result.warnings += (
            Fault(text, place_of_key(first, "aim")) for text in aims.misses(puzzle, result, played)
        )

    def rate_level(self, puzzle: Puzzle, found: list[Win]) -> Playtest | None:
        """Fills in the rating and the win rate, and returns the games that gave the rate."""
        if rating := rate(puzzle, {world.seed: each for world, each in found}):
            self.result.rating, self.result.difficulty = rating.value, rating.grade
        if played := aims.checked_games(puzzle, rating):
            self.result.win_rate = played.win_rate
        return played

    def check_other_answers(self, puzzle: Puzzle, seeds: int) -> None:
        choices = puzzle.choices
        for answers in itertools.islice(_combinations(choices), 1, _MOST_COMBINATIONS):
            if not self.result.passed:
                return
            changed = {
                question: answer for question, answer in answers.items() if answer != choices[question][0]
            }
            self.chosen = ", ".join(f"{question}: {answer}" for question, answer in changed.items())
            self.check_deals(puzzle.choose(answers), seeds)
        if (count := math.prod(map(len, choices.values()))) > _MOST_COMBINATIONS:
            message = (
                f"Its `choices` can be answered in {count:,} ways, and only {_MOST_COMBINATIONS} were tried."
            )
            self.result.warnings.append(Fault(message, place_of_key(puzzle.start().world, "choices")))

    def check_deals(self, puzzle: Puzzle, count: int) -> tuple[World, list[Win]]:
        """The first deal, and the verdicts. It stops at the first seed that fails."""
        result, found, worlds = self.result, list[Win](), _deals(puzzle, count, self.seed)
        first = next(worlds)
        for world in itertools.chain([first], worlds):
            if judgement := self.check_deal(world):
                found.append((world, judgement))
            result.seeds += not self.chosen
            is_long = (
                world.scene.plays_with_chance and sum(each.par or 0 for _, each in found) > self.most_moves
            )
            if result.faults or (is_long and len(found) >= _ENOUGH_DEALS and not world.scene.has_variants):
                break
        never = self.check_stars(found) if result.passed else set()
        most = (1 + len(set(spec.stars) - never) if spec.win else 0 for spec in puzzle.definition.variants)
        result.most_stars = max(result.most_stars or 0, *most)
        return first, found

    def check_deal(self, world: World) -> Judgement | None:
        result, spec = self.result, world.scene.root.spec
        place, about = place_of_key(world, "win"), self.about(world)
        if world.status != "playing":
            cause = "`win` holds" if world.status == "won" else "`lose` holds, or there is no legal move,"
            result.faults.append(Fault(f"{cause} at the start{about}.", place))
        elif self.seed is None:
            result.faults += _solution_faults(world)
            result.faults += self.lesson_faults(world)
        if spec.win is None:
            return None
        # A recorded win is already the proof, so the solver is only asked for a better par.
        seconds = min(self.seconds, _PROVING_SECONDS) if spec.solution and result.passed else self.seconds
        found = judge(world, Budget(seconds), spec.solution, _PROVING_SECONDS)
        result.faults += found.faults
        if found.answer.verdict != "solvable" and world.status == "playing":
            result.faults.append(Fault(_explain(found, about), place, next(iter(found.marked(world)), None)))
        return found

    def lesson_faults(self, world: World) -> list[Fault]:
        """The moves of `teach` are the only ones accepted, so they must be legal and leave a way to win."""
        moves = [each.move for each in world.scene.root.spec.keys.teach if each.move]
        if not moves:
            return []
        cure = " Give the level a fixed `seed`." if world.has_chance and not _has_seed(world) else ""
        end = _replayed(world, moves, "`teach`", self.about(world) + "." + cure)
        if isinstance(end, Fault):
            return [end]
        if (
            end.scene.root.spec.win
            and judge(end, Budget(self.seconds), proving=0).answer.verdict == "unsolvable"
        ):
            return [
                Fault(
                    f"After the moves of `teach`, the level cannot be won{self.about(world)}.",
                    moves[-1].place,
                )
            ]
        return []

    def check_stars(self, found: list[Win]) -> set[Expression]:
        """A star fails if no deal allows it, and gets a warning if only some do. Returns those that fail."""
        never = set()
        for star in dict.fromkeys(star for world, _ in found for star in world.scene.root.spec.stars):
            wins = [(world, each) for world, each in found if star in world.scene.root.spec.stars]
            proofs: list[tuple[World, str]] = []
            for tried, (world, each) in enumerate(wins):
                # Searching goes on only for as long as every deal has been found wanting.
                budget = Budget(min(self.seconds, _SECONDS_A_STAR)) if len(proofs) == tried else None
                if reason := why_out_of_reach(world, star, each, budget):
                    proofs.append((world, reason))
            if not proofs:
                continue
            (world, reason), place = proofs[0], star.text.place
            if len(proofs) == len(wins) and (
                len(wins) >= _ENOUGH_DEALS or _is_only_deal(world) or self.seed is not None
            ):
                never.add(star)
                self.result.faults.append(
                    Fault(f"This star cannot be earned{self.about(world)}. {reason}", place)
                )
            else:
                some = f"on {len(proofs)} of {len(wins)} deals{self.about(world)}"
                self.result.warnings.append(Fault(f"This star cannot be earned {some}. {reason}", place))
        return never


def _combinations(choices: dict[str, list[str]]) -> Iterator[dict[str, str]]:
    """Every way to answer: first the usual one, then those that change one answer, then two, and so on."""
    usual = {question: answers[0] for question, answers in choices.items()}
    open_questions = [question for question, answers in choices.items() if answers[1:]]
    for count in range(len(open_questions) + 1):
        for questions in itertools.combinations(open_questions, count):
            for answers in itertools.product(*(choices[question][1:] for question in questions)):
                yield usual | dict(zip(questions, answers, strict=True))


def _has_seed(world: World) -> bool:
    return isinstance(world.scene.root.spec.keys.seed, int)


def _is_only_deal(world: World) -> bool:
    return _has_seed(world) or not (
        world.scene.plays_with_chance or any(each.deal and each.deal.used_chance for each in world.nodes)
    )


def _deals(puzzle: Puzzle, count: int, seed: int | None) -> Iterator[World]:
    first = puzzle.start(seed).world
    yield first
    if seed is not None or not first.has_chance:
        return
    if puzzle.spec.keys.seed == "daily":
        days = (datetime.date.today() + datetime.timedelta(later) for later in range(1, count))
        yield from (puzzle.start(int(day.strftime("%Y%m%d"))).world for day in days)
    elif puzzle.seed is None:
        yield from (puzzle.start(each).world for each in range(1, count))
        # Go on to a seed for each variant that those have missed.
        missed = set(puzzle.definition.variants) - {puzzle.scene(each).root.spec for each in range(count)}
        for later in itertools.takewhile(lambda _: missed, itertools.count(count)):
            if (variant := puzzle.scene(later).root.spec) in missed:
                missed.remove(variant)
                yield puzzle.start(later).world


def _explain(found: Judgement, about: str) -> str:
    if found.answer.verdict == "unsolvable":
        return f"This level cannot be won{about}. {found.answer.reason}"
    cure = "Allow more --seconds, or record a `solution`."
    return f"It is unknown whether this level can be won{about}. {found.answer.reason} {cure}"


def _replayed(world: World, moves: Sequence[Text], name: str, ending: str = "") -> World | Fault:
    for move in moves:
        try:
            for each in split_moves(move):
                world = step(world, each)[0]
        except IllegalMove as error:
            return Fault(f"{name} has {quoted(move)}, which is refused{ending or ':'} {error}", move.place)
    return world


def _solution_faults(world: World) -> list[Fault]:
    moves = world.scene.root.spec.solution
    if not moves:
        return []
    if world.has_chance and not _has_seed(world):
        return [Fault("This level has chance, so its `solution` needs a fixed `seed`.", moves[0].place)]
    end = _replayed(world, moves, "The `solution`")
    if isinstance(end, Fault):
        return [end]
    message = f"The `solution` does not win: after it the game is {end.status}."
    return [] if end.status == "won" else [Fault(message, moves[-1].place)]
