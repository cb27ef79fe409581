"""The steps of a build, in order."""

from pathlib import Path
from typing import Literal, NamedTuple

from puzzlet_tools.shipping import desktop, web
from puzzlet_tools.shipping.checking import check_levels
from puzzlet_tools.shipping.downloads import BuildError
from puzzlet_tools.shipping.game_files import gather
from puzzlet_tools.shipping.listener import Listener
from puzzlet_tools.shipping.output import drafting

Target = Literal["web", "desktop"]


class Built(NamedTuple):
    out: Path
    size: int
    """In bytes."""
    outside: list[Path]
    """The files that were packed from outside the game's folder."""
    warnings: list[str]


def build(
    path: Path, out: Path, target: Target = "web", playtest: bool = False, listener: Listener | None = None
) -> Built:
    """Check a game or a level, and write it to a folder or a `.zip`, in place of any earlier build there.

    Raises `PuzzletError` if it fails, and then leaves `out` as it was.
    """
    try:
        return _build(path, out, target, playtest, listener or Listener())
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise BuildError(f"Could not build {out}: {error.strerror or error}{where}.") from None


def _build(path: Path, out: Path, target: Target, playtest: bool, listener: Listener) -> Built:
    with drafting(out) as draft:
        listener.step("Reading the game")
        game = gather(path, playtest)
        for file in game.outside:
            listener.say(f"This file lies outside the game's folder, and goes into the build: {file}")
        warnings = [*check_levels(game, listener), *game.warnings]
        for warning in warnings:
            listener.say(warning)
        {"web": web.write, "desktop": desktop.write}[target](game, draft.folder, listener)
        listener.step(f"Writing {out.name}")
        return Built(out, draft.publish(), game.outside, warnings)
