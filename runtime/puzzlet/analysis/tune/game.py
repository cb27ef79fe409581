"""Tuning the levels of a game together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from puzzlet.analysis.edits_api import Aim
from puzzlet.analysis.parallel import in_parallel
from puzzlet.analysis.tune.level import SECONDS, Texts, aim_of, first_version, tune_version
from puzzlet.analysis.tune.result import CannotTune, Tuned
from puzzlet.analysis.tune.version import Version
from puzzlet.definition.catalogue import Level
from puzzlet.definition.editing import LevelText
from puzzlet.definition.editing.values import plain
from puzzlet.engine.puzzle import load


def tune_game(
    levels: Iterable[Level],
    texts: Texts = None,
    aim: Aim | None = None,
    keep: Sequence[str] = (),
    seconds: float = SECONDS,
    seed: int = 0,
    jobs: int | None = None,
) -> Iterator[tuple[Level, Tuned | CannotTune]]:
    """Tune every level to this aim or, with none, each that has an `aim` to its own. `seconds` is for each.

    Where levels share a file, each result's text has the earlier results in it, so the last is the one to write.
    """
    puzzles = [(level, load(level, texts)) for level in levels]
    # A level reads more files than one that it extends, and so comes after it.
    paths = {level.path.resolve() for level, _ in puzzles if level.in_place is None}
    puzzles.sort(key=lambda each: len((each[1].definition.files & paths) - {each[0].path.resolve()}))
    chosen = [level for level, puzzle in puzzles if aim or aim_of(puzzle)]
    tasks = [(level, texts, aim, keep, seconds, seed) for level in chosen]
    written: dict[Path, str] = {}
    for level, result in zip(chosen, in_parallel(_attempt, tasks, jobs), strict=True):
        source = LevelText.of(level, texts)
        now = replace(source, texts={**source.texts, **written})
        if plain(now.merged) != plain(source.merged):
            result = _attempt(now, None, aim, keep, seconds, seed)
        elif isinstance(result, Tuned) and now.text != source.text:
            again = Version(now).revised(result.revision)
            result = (
                replace(result, before=now.text, text=again.source.text)
                if again
                else _attempt(now, None, aim, keep, seconds, seed)
            )
        if isinstance(result, Tuned) and result.changed:
            written[result.path] = result.text
        yield level, result


def _attempt(
    level: Level | LevelText, texts: Texts, aim: Aim | None, keep: Sequence[str], seconds: float, seed: int
) -> Tuned | CannotTune:
    try:
        first = Version(level) if isinstance(level, LevelText) else first_version(level, texts)
        return tune_version(first, aim, keep, seconds, seed, 1)
    except CannotTune as error:
        return error
