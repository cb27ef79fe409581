"""Fixed levels from a definition that leaves its board to chance."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from puzzlet.analysis.aims import checked_games, misses
from puzzlet.analysis.rating import rate
from puzzlet.analysis.solve import solve
from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import PuzzleError
from puzzlet.plugin import compiled
from puzzlet.source import place_of


def generate(puzzle: Puzzle, seed: int | None = None) -> Puzzle:
    """The level that this seed deals, with nothing left to chance. Raises `PuzzleError` if none can be made."""
    with compiled():
        game = puzzle.start(seed)
    data = puzzle.spec.data
    if not game.world.has_chance:
        message = "There is nothing to generate: no part of this puzzle is left to chance. Add `generate` to a rule."
        raise PuzzleError.at(place_of(data.get("rules")) or place_of(data), message)
    if game.status != "playing":
        message = (
            f"Could not generate a level: with seed {game.seed} it is already {game.status} at the start."
        )
        raise PuzzleError.at(
            place_of(data.get("win" if game.status == "won" else "lose")) or place_of(data), message
        )
    return puzzle.fixed_as(game)


class Generated(NamedTuple):
    seed: int
    digest: bytes = b""
    """Equal only for equal levels."""
    text: str = ""
    refusal: str = ""
    """Why this seed's level is passed over, if it is."""


def generate_texts(
    puzzle: Puzzle, seeds: Iterable[int], folder: Path, seconds: float | None = None
) -> list[Generated]:
    """Each seed's level as YAML to save in `folder`. With `seconds`, it must be won in that time, and meet its aim."""
    levels = []
    for seed in seeds:
        level = generate(puzzle, seed)
        if seconds is not None and (refusal := _refusal(level, seconds)):
            levels.append(Generated(seed, refusal=refusal))
            continue
        text = level.to_yaml(folder)
        # Where no chance is left, two levels that differ only in their seeds are the same level.
        same = text if level.scene(seed).plays_with_chance else text.replace(f"seed: {seed}\n", "")
        levels.append(Generated(seed, hashlib.sha256(same.encode()).digest(), text))
    return levels


def _refusal(level: Puzzle, seconds: float) -> str:
    if level.spec.win is None:
        raise PuzzleError.at(
            place_of(level.spec.data), "It has no `win`, so no level made from it can be won."
        )
    aim = level.spec.keys.aim
    solution = solve(level, seconds, proving=None if aim and aim.par is not None else 0)
    if solution.verdict != "solvable":
        return f"{'It cannot be won' if solution.verdict == 'unsolvable' else 'No win was found'}. {solution.reason}"
    played = checked_games(level, rate(level)) if aim and aim.win_rate is not None else None
    return " ".join(misses(level, solution, played))
