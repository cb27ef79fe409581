"""Fixed levels from a definition that leaves its board to chance."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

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


def generate_texts(puzzle: Puzzle, seeds: Iterable[int], folder: Path) -> list[tuple[int, bytes, str]]:
    """For each seed: the seed, a digest that is equal only for equal levels, and YAML to save in `folder`."""
    levels = []
    for seed in seeds:
        level = generate(puzzle, seed)
        text = level.to_yaml(folder)
        # Where no chance is left, two levels that differ only in their seeds are the same level.
        same = text if level.scene(seed).plays_with_chance else text.replace(f"seed: {seed}\n", "")
        levels.append((seed, hashlib.sha256(same.encode()).digest(), text))
    return levels
