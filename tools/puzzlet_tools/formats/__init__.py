"""Other tools' formats. Each is a plugin: a module with `RULE`, `read(source)` and `write(board)`."""

from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from puzzlet import limits
from puzzlet.definition.inheritance import merge
from puzzlet.definition.yaml_writer import to_yaml
from puzzlet.engine.puzzle import Puzzle, loads
from puzzlet.faults import Place, PuzzleError, quoted, suggest
from puzzlet.plugin.registry import describe_error
from puzzlet_tools.formats.export_board import ExportBoard
from puzzlet_tools.formats.import_text import ImportText

__all__ = ["ExportBoard", "ImportText"]


def installed() -> dict[str, metadata.EntryPoint]:
    """The formats' entry points, by name."""
    return {entry.name.lower(): entry for entry in metadata.entry_points(group="puzzlet.formats")}


def import_level(format: str, text: str, file: str | None = None) -> str:
    """A puzzle or a game, as YAML. Raises a `PuzzleError` that points into the text, which `file` may name."""
    return to_yaml(import_data(format, text, file))


def import_data(format: str, text: str, file: str | None = None) -> dict[str, Any]:
    """The keys of a puzzle or, for a collection, of a game with its levels in place."""
    module, start = _module(format), Place(file or f"<{format.lower()}>")
    if len(text) > limits.FILE_BYTES:
        raise PuzzleError.at(start, f"This text is too long: at most {limits.FILE_BYTES:,} characters.")
    data: dict[str, Any] = module.read(ImportText(start.file, text))
    try:
        for level in _levels_of(data) or [data]:
            loads(to_yaml(merge(data.get("defaults", {}), level)))
    except PuzzleError as error:
        raise PuzzleError.at(start, f"This board cannot be a puzzle. {error.faults[0].message}") from None
    return data


def game_files(game: dict[str, Any], folder: Path) -> dict[Path, str]:
    """An imported game, with a file for each level."""
    levels = _levels_of(game)
    files = {folder / "game.yaml": to_yaml(game | {"chapters": [{"levels": ["levels/*.yaml"]}]})}
    for number, level in enumerate(levels, 1):
        files[folder / "levels" / f"{number:0{len(str(len(levels)))}}.yaml"] = to_yaml(level)
    return files


def _levels_of(data: dict[str, Any]) -> list[dict[str, Any]]:
    return [level for chapter in data.get("chapters", ()) for level in chapter["levels"]]


def export_game(format: str, puzzles: Sequence[Puzzle], seed: int | None = None) -> str:
    """Several levels as one collection, in a format that has such."""
    if len(puzzles) > 1 and not hasattr(_module(format), "BETWEEN"):
        raise PuzzleError.at(None, f"The `{format}` format holds one level. Name a level's file, not a game.")
    return str(
        getattr(_module(format), "BETWEEN", "").join(export_level(format, each, seed) for each in puzzles)
    )


def export_level(format: str, puzzle: Puzzle, seed: int | None = None) -> str:
    """The board that this seed deals. Raises a `PuzzleError` with all that the format cannot hold."""
    module = _module(format)
    return str(module.write(ExportBoard(format.lower(), module.RULE, puzzle, seed)))


def left_out(format: str, puzzle: Puzzle) -> list[str]:
    """The puzzle's keys that `export_level` drops, since the format has no place for them."""
    return [key for key in (*getattr(_module(format), "LEAVES_OUT", ()), "stars") if puzzle.data.get(key)]


def _module(format: str) -> Any:
    if (entry := installed().get(format.lower())) is None:
        raise PuzzleError.at(None, f"Unknown format {quoted(format)}.{suggest(format, installed())}")
    try:
        return entry.load()
    except Exception as error:
        raise PuzzleError.at(
            None, f"The format `{format}` failed to load: {describe_error(error)}"
        ) from error
