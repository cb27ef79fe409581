"""`puzzlet shot`: a PNG of a position, or a GIF of the moves that lead to it."""

import io
from collections.abc import Sequence
from pathlib import Path

from puzzlet.definition.theme import load_theme
from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import Place, PuzzleError
from puzzlet.folders import write_atomically
from puzzlet.stage.shot.gif import write_gif
from puzzlet.stage.window import open_window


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
    if not _has_window():
        open_window((64, 64), "Puzzlet", visible=False)
    from puzzlet.stage.kit import Look
    from puzzlet.stage.shot.recorder import Film

    film = Film(puzzle, seed, size, Look(chosen))
    data = io.BytesIO()
    if out.suffix.lower() == ".gif":
        write_gif(film.frames(moves), data)
    else:
        film.still(moves).save(data, "PNG")
    try:
        write_atomically(out, data.getvalue())
    except OSError as error:
        raise PuzzleError.at(Place(str(out)), f"This file cannot be written: {error.strerror}.") from None


def _has_window() -> bool:
    try:
        import arcade

        arcade.get_window()
    except (ImportError, RuntimeError):
        return False
    return True
