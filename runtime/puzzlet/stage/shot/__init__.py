"""`puzzlet shot`: a PNG of a position, or a GIF of the moves that lead to it."""

import io
from collections.abc import Sequence
from pathlib import Path

from puzzlet.definition.theme import load_theme
from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import Place, PuzzleError
from puzzlet.folders import write_atomically
from puzzlet.stage.desktop.image_files import write_gif, write_png
from puzzlet.stage.desktop.window import need_window
from puzzlet.stage.kit import Look
from puzzlet.stage.shot.recorder import Recorder


def shoot(
    puzzle: Puzzle,
    out: Path,
    *,
    moves: Sequence[str] = (),
    seed: int | None = None,
    size: tuple[int, int] = (1280, 720),
    theme: str | None = None,
) -> None:
    """`out` ends in `.png` or `.gif`. Raises `PuzzleError` or `IllegalMove`, and then writes nothing."""
    chosen = load_theme(theme) if theme else puzzle.definition.theme or load_theme()
    need_window()
    recorder = Recorder(puzzle, seed, size, Look(chosen))
    data = io.BytesIO()
    if out.suffix.lower() == ".gif":
        write_gif(recorder.frames(moves), data)
    else:
        write_png(recorder.still(moves), data)
    try:
        write_atomically(out, data.getvalue())
    except OSError as error:
        raise PuzzleError.at(Place(str(out)), f"This file cannot be written: {error.strerror}.") from None
