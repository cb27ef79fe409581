"""Other tools' formats. Each is a plugin: a module with `RULE`, `read(source)` and `write(board)`."""

from importlib import metadata
from typing import Any

from puzzlet import limits
from puzzlet.definition.yaml_writer import to_yaml
from puzzlet.engine.puzzle import Puzzle, loads
from puzzlet.faults import Place, PuzzleError, quoted, suggest
from puzzlet.plugin.registry import describe_error
from puzzlet_tools.formats.export_board import ExportBoard
from puzzlet_tools.formats.import_text import ImportText

__all__ = ["ExportBoard", "ImportText", "export_level", "import_level", "installed", "left_out"]


def installed() -> dict[str, metadata.EntryPoint]:
    """The formats' entry points, by name."""
    return {entry.name.lower(): entry for entry in metadata.entry_points(group="puzzlet.formats")}


def import_level(format: str, text: str, file: str | None = None) -> str:
    """A puzzle, as YAML. Raises a `PuzzleError` that points into the text, which `file` may name."""
    module, start = _module(format), Place(file or f"<{format.lower()}>")
    if len(text) > limits.FILE_BYTES:
        raise PuzzleError.at(start, f"This text is too long: at most {limits.FILE_BYTES:,} characters.")
    level = to_yaml(module.read(ImportText(start.file, text)))
    try:
        loads(level)
    except PuzzleError as error:
        raise PuzzleError.at(start, f"This board cannot be a puzzle. {error.faults[0].message}") from None
    return level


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
