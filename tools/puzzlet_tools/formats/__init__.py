"""Other tools' formats. Each is a module here, with `read(text) -> data` and `write(board) -> text`."""

import importlib
from typing import TYPE_CHECKING, Any

from puzzlet import limits
from puzzlet.faults import Place, PuzzleError, quoted, suggest

if TYPE_CHECKING:
    from puzzlet.engine.puzzle import Puzzle

FORMATS = ("net", "flip", "pad", "hexapipes")

_ABOUT_PLAY = ("win", "lose", "score", "vars", "connections")


def import_level(format: str, text: str) -> str:
    """A puzzle, as YAML. Raises a `PuzzleError` that points into the text."""
    from puzzlet.definition.yaml_writer import to_yaml
    from puzzlet.engine.puzzle import loads
    from puzzlet_tools.formats.import_text import Input

    module, start = _module(format), Place(f"<{format.lower()}>")
    if len(text) > limits.FILE_BYTES:
        raise PuzzleError.at(start, f"This text is too long: at most {limits.FILE_BYTES:,} characters.")
    level = to_yaml(module.read(Input(start.file, text)))
    try:
        loads(level)
    except PuzzleError as error:
        raise PuzzleError.at(start, f"This board cannot be a puzzle. {error.faults[0].message}") from None
    return level


def export_level(format: str, puzzle: "Puzzle", seed: int | None = None) -> str:
    """The board that this seed deals. Raises a `PuzzleError` with all that the format cannot hold."""
    from puzzlet_tools.formats.export_board import Dealt

    module = _module(format)
    return str(module.write(Dealt(format.lower(), module.RULE, puzzle, seed)))


def left_out(format: str, puzzle: "Puzzle") -> list[str]:
    """The puzzle's keys that `export_level` lets go, since the format holds a board and nothing around it."""
    keys = (*(_ABOUT_PLAY if format.lower() == "pad" else ()), "stars")
    return [key for key in keys if puzzle.data.get(key)]


def _module(format: str) -> Any:
    if format.lower() not in FORMATS:
        raise PuzzleError.at(None, f"Unknown format {quoted(format)}.{suggest(format, FORMATS)}")
    return importlib.import_module(f"{__name__}.{format.lower()}")
