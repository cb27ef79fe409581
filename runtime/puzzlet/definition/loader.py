"""From a level's files to its checked definition."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzlet import limits
from puzzlet.definition.addons import addons_of, registry_for
from puzzlet.definition.catalogue import Level, is_game, level_at
from puzzlet.definition.inheritance import Expander, merge
from puzzlet.definition.nodes import NodeReader
from puzzlet.definition.pictures import scene_picture_files
from puzzlet.definition.report import Report
from puzzlet.definition.spec import NodeSpec
from puzzlet.definition.theme import Theme, read_theme
from puzzlet.definition.yaml_reader import Files
from puzzlet.faults import Place, PuzzleError, quoted, suggest
from puzzlet.source import Entries, place_of


@dataclass(frozen=True, eq=False)
class Definition:
    level: Level
    data: dict[str, Any]
    """The game's defaults, what it extends and its own keys, merged. `choices` are not applied."""
    chosen: Mapping[str, str]
    variants: tuple[NodeSpec, ...]
    theme: Theme | None
    files: frozenset[Path]
    """Every file that it was read from."""


class LoadError(PuzzleError):
    """Also says which files were read, so that a window knows what to watch for the cure."""

    files: frozenset[Path] = frozenset()


def read_definition(source: Path | Level, texts: Mapping[Path, str] | None = None) -> Definition:
    """Read and check a level. Raises `LoadError` with every fault in it."""
    files = Files(Report(), texts)
    try:
        with files.report.catching():
            if isinstance(source, Path) and is_game(source):
                raise PuzzleError.at(Place(str(source)), "This is a game. Name one of its puzzle files.")
            level = level_at(source, files) if isinstance(source, Path) else source
            return check_definition(level, merged_data(level, files), {}, files)
        files.report.raise_if_any()
        raise AssertionError("a caught fault is always raised")
    except PuzzleError as error:
        failure = LoadError(*error.faults)
        failure.files = frozenset(files.wanted)
        raise failure from error.__cause__


def merged_data(level: Level, files: Files) -> Entries:
    """The game's defaults, what the level extends and its own keys, merged. Raises `PuzzleError`."""
    files.game = level.folder
    expander, data = Expander(files), Entries()
    own = files.read(level.path) if level.in_place is None else level.in_place
    for layer in *level.defaults, own:
        data = merge(data, expander.expand(layer)) if isinstance(layer, Entries) else data
    return data


def choices_in(data: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The questions that are well formed. The others are reported with the rest of the keys."""
    choices = data.get("choices")
    return {
        question: answers
        for question, answers in (choices.items() if isinstance(choices, dict) else ())
        if isinstance(answers, dict) and answers and all(isinstance(each, dict) for each in answers.values())
    }


def check_definition(
    level: Level, data: dict[str, Any], chosen: Mapping[str, str], files: Files | None = None
) -> Definition:
    """Check merged data. A question of `choices` that is not in `chosen` gets its first answer."""
    files = files or Files(Report())
    files.game = level.folder
    merged, choices = data, choices_in(data)
    answered = {question: chosen.get(question, next(iter(answers))) for question, answers in choices.items()}
    for question, answer in answered.items():
        if answer not in choices[question]:
            message = (
                f"{quoted(question)} has no answer {quoted(answer)}.{suggest(answer, choices[question])}"
            )
            raise PuzzleError.at(place_of(question), message)
        merged = merge(merged, choices[question][answer])
    _refuse_if_too_large(merged)
    reader = NodeReader(registry_for(level.folder), files.report)
    variants: tuple[NodeSpec, ...] = ()
    theme = None
    with files.report.catching():
        variants = tuple(spec for spec, _ in reader.variants(merged, "", None))
        if name := variants[0].keys.theme:
            theme = read_theme(name, files)
        files.wanted.update(scene_picture_files(variants, theme, files.report))
    files.report.raise_if_any()
    watched = files.wanted | {
        path.resolve() for addon in addons_of(level.folder) for path in addon.folder.glob("*.*")
    }
    watched |= {level.game_file.resolve()} if level.game_file else set()
    return Definition(level, data, answered, variants, theme, frozenset(watched))


def _refuse_if_too_large(data: dict[str, Any]) -> None:
    """Each file is within the limit, but `extends` may have repeated one many times."""
    waiting: list[Any] = [data]
    values = 0
    while waiting:
        value = waiting.pop()
        values += 1 + (len(value) // 20 if isinstance(value, str) else 0)
        if values > limits.VALUES:
            message = f"This puzzle has too many values, counting what it extends: at most {limits.VALUES:,}."
            raise PuzzleError.at(place_of(data), message)
        waiting.extend(
            value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        )
