"""Whether a level is fit to publish: it can be won, is not won at the start, and its `solution` wins."""

import datetime
import itertools
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.solve import Solution, solve_from
from puzzlet.analysis.solver_api import Difficulty, Verdict
from puzzlet.definition.catalogue import Level
from puzzlet.engine.game import Game
from puzzlet.engine.puzzle import Puzzle, load
from puzzlet.faults import Fault, IllegalMove, Place, PuzzleError, quoted
from puzzlet.source import place_of

SEEDS = 20
_SEEDS_FOR_OTHER_ANSWERS = 2
_PROVING_SECONDS = 0.05


@dataclass
class Check:
    file: str
    id: str = ""
    title: str = ""
    faults: list[Fault] = field(default_factory=list)
    verdict: Verdict | None = None
    """The worst of all seeds. None if it did not load, or has no `win`."""
    par: int | None = None
    """The moves of the solution found: with chance, the median of the seeds."""
    optimal: bool | None = None
    unique: bool | None = None
    difficulty: Difficulty | None = None
    seeds: int = 0
    seconds: float = 0

    @property
    def passed(self) -> bool:
        return not self.faults


def check(
    source: Puzzle | Level | str | os.PathLike[str],
    seconds: float = 10,
    seeds: int = SEEDS,
    seed: int | None = None,
) -> Check:
    """`seconds` is for each seed. With `seed`, only that one is tried. Faults are returned, not raised."""
    clock = Budget(0)
    result = Check(os.fspath(source.path if isinstance(source, Puzzle | Level) else source))
    try:
        puzzle = source if isinstance(source, Puzzle) else load(source)
        result.id, result.title = puzzle.id, puzzle.title
        _summarise(result, _try_seeds(result, puzzle, seconds, seeds, seed))
        for question, answers in puzzle.choices.items():
            for answer in answers[1:] if result.passed else ():
                few = min(seeds, _SEEDS_FOR_OTHER_ANSWERS)
                _try_seeds(
                    result, puzzle.choose({question: answer}), seconds, few, seed, f"{question}: {answer}"
                )
    except PuzzleError as error:
        result.faults += error.faults
    result.seconds = round(clock.spent, 6)
    return result


def _games(puzzle: Puzzle, count: int, seed: int | None) -> Iterator[Game]:
    first = puzzle.start(seed)
    yield first
    if seed is not None or not first.world.has_chance:
        return
    if puzzle.spec.keys.seed == "daily":
        days = (datetime.date.today() + datetime.timedelta(later) for later in range(1, count))
        yield from (puzzle.start(int(day.strftime("%Y%m%d"))) for day in days)
    elif puzzle.seed is None:
        yield from map(puzzle.start, range(1, count))
        # Go on to a seed for each variant that those have missed.
        missed = set(puzzle.definition.variants) - {puzzle.scene(each).root.spec for each in range(count)}
        for later in itertools.takewhile(lambda _: missed, itertools.count(count)):
            if (variant := puzzle.scene(later).root.spec) in missed:
                missed.remove(variant)
                yield puzzle.start(later)


def _try_seeds(
    result: Check, puzzle: Puzzle, seconds: float, count: int, seed: int | None, choice: str = ""
) -> list[Solution]:
    """It stops at the first seed that fails."""
    solutions = []
    for game in _games(puzzle, count, seed):
        spec = game.world.scene.root.spec
        place = place_of(spec.data.get("win")) or place_of(spec.data) or Place(result.file)
        circumstances = ", ".join(
            filter(None, [choice, f"seed {game.seed}" if game.world.has_chance else ""])
        )
        about = f" (with {circumstances})" if circumstances else ""
        if game.status != "playing":
            cause = "`win` holds" if game.status == "won" else "`lose` holds, or there is no legal move,"
            result.faults.append(Fault(f"{cause} at the start{about}.", place))
        elif seed is None:
            result.faults += _solution_faults(game)
        if spec.win:
            # A recorded win is already the proof, so the solver is only asked for a better par.
            budget = Budget(min(seconds, _PROVING_SECONDS) if spec.solution and result.passed else seconds)
            solution = solve_from(game.world, budget, result.file, spec.solution, _PROVING_SECONDS)
            solutions.append(solution)
            result.faults += solution.faults
            if solution.verdict != "solvable" and game.status == "playing":
                result.faults.append(
                    Fault(_explain(solution, about), place, next(iter(solution.marked), None))
                )
        result.seeds += not choice
        if result.faults:
            break
    return solutions


def _explain(solution: Solution, about: str) -> str:
    if solution.verdict == "unsolvable":
        return f"This level cannot be won{about}. {solution.reason}"
    cure = "Allow more --seconds, or record a `solution`."
    return f"It is unknown whether this level can be won{about}. {solution.reason} {cure}"


def _solution_faults(game: Game) -> list[Fault]:
    spec = game.world.scene.root.spec
    if not spec.solution:
        return []
    if game.world.has_chance and not isinstance(spec.keys.seed, int):
        return [
            Fault("This level has chance, so its `solution` needs a fixed `seed`.", spec.solution[0].place)
        ]
    try:
        for move in spec.solution:
            try:
                game.play(move)
            except IllegalMove as error:
                return [Fault(f"The `solution` has {quoted(move)}, which is refused: {error}", move.place)]
        if game.status != "won":
            return [Fault(f"The `solution` does not win: after it the game is {game.status}.", move.place)]
        return []
    finally:
        game.restart()


def _summarise(result: Check, solutions: list[Solution]) -> None:
    if not solutions:
        return
    result.verdict = solutions[-1].verdict
    if result.verdict == "solvable":
        result.par = sorted(each.par or 0 for each in solutions)[len(solutions) // 2]
        result.optimal = all(each.optimal for each in solutions) or None
        claims = {each.unique for each in solutions}
        result.unique = False if False in claims else None if None in claims else True
        result.difficulty = Counter(each.difficulty for each in solutions).most_common(1)[0][0]
