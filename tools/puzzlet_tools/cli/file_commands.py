"""The commands that start files, convert them, and describe their format."""

import json
import os
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from puzzlet import limits
from puzzlet.faults import Place, PuzzleError, printable, quoted, suggest
from puzzlet_tools.cli.options import (
    File,
    Force,
    Seed,
    Trust,
    grant_trust,
    open_puzzle,
    refuse_to_overwrite,
    say,
    write_text,
)

Format = Annotated[
    str, typer.Argument(metavar="FORMAT", help="net, flip, pad, hexapipes, xsb, or a plugin's.")
]
Out = Annotated[Path | None, typer.Option("--out", "-o", help="The file to write. Default: standard output.")]


class Kind(StrEnum):
    puzzle = "puzzle"
    game = "game"
    theme = "theme"
    addon = "addon"


def new(
    path: Annotated[
        Path, typer.Argument(help="A puzzle's .yaml file, a game's folder, or GAME/addons/NAME.")
    ],
    type: Annotated[
        str | None,
        typer.Option(
            help="What to start from: a rule type such as match-cascade, a template such as sokoban, "
            "a bundled game, `game` or `addon`."
        ),
    ] = None,
    force: Force = False,
    trust: Trust = False,
) -> None:
    """Start a puzzle, a game or an addon from a template."""
    from puzzlet.definition.addons import Addon
    from puzzlet.folders import write_atomically
    from puzzlet_tools import scaffold

    grant_trust(path, trust)
    try:
        files, playable, addon = scaffold.plan(path, type and type.lower())
    except scaffold.UnknownType as error:
        raise typer.BadParameter(printable(str(error)), param_hint="--type") from None
    refuse_to_overwrite(list(files), force)
    for file, content in files.items():
        write_atomically(file, content)
        say(f"Wrote {file}")
    # The user has just asked for this Python. Anything else that was in the folder still needs agreement.
    if addon and set(Addon(addon).files) <= files.keys():
        Addon(addon).trust()
    say(f"Play it with: puzzlet play {playable}")


def _known(format: str) -> str:
    from puzzlet_tools.formats import installed

    if format.lower() not in installed():
        raise typer.BadParameter(printable(f"unknown format {quoted(format)}.{suggest(format, installed())}"))
    return format.lower()


def _deliver(text: str, out: Path | None, force: bool) -> None:
    if out is None:
        say(text.rstrip("\n"))
    else:
        refuse_to_overwrite([out], force)
        write_text(out, text.rstrip("\n") + "\n")


def import_level(
    format: Format,
    text: Annotated[str, typer.Argument(help="The level's text, or the path of a file that holds it.")],
    out: Out = None,
    force: Force = False,
) -> None:
    """Make a puzzle from another tool's level, or a game from a collection."""
    from puzzlet.definition.catalogue import SUFFIXES
    from puzzlet.definition.yaml_reader import decode
    from puzzlet.definition.yaml_writer import to_yaml
    from puzzlet_tools import formats

    format, name = _known(format), None
    if os.path.isfile(text):
        with open(name := text, "rb") as file:
            text = decode(file.read(limits.FILE_BYTES + 1), name)[0].removeprefix("\ufeff")
    elif re.fullmatch(r"[^\n#=]*\.[A-Za-z]{3,4}", text) and "://" not in text:
        raise PuzzleError.at(Place(text), f"There is no file {quoted(text)}.")
    data = formats.import_data(format, text, name)
    if out is None or "chapters" not in data or out.name == "game.yaml":
        _deliver(to_yaml(data), out, force)
        return
    if out.suffix.lower() in SUFFIXES:
        raise typer.BadParameter("this is a collection of levels. Name a folder for it.", param_hint="--out")
    files = formats.game_files(data, out)
    refuse_to_overwrite(list(files), force)
    for path, content in files.items():
        write_text(path, content)
    say(f"Wrote {len(files) - 1} levels. Play them with: puzzlet play {out}")


def export_level(
    format: Format, file: File, out: Out = None, seed: Seed = None, force: Force = False, trust: Trust = False
) -> None:
    """Write a puzzle, or a game's levels, in another tool's format."""
    import puzzlet
    from puzzlet.definition.catalogue import is_game, read_catalogue
    from puzzlet_tools import formats

    format = _known(format)
    grant_trust(file, trust)
    puzzles = [*map(puzzlet.load, read_catalogue(file).levels)] if is_game(file) else [open_puzzle(file)]
    _deliver(formats.export_game(format, puzzles, seed), out, force)
    if keys := dict.fromkeys(key for puzzle in puzzles for key in formats.left_out(format, puzzle)):
        listed = ", ".join(map(quoted, keys))
        say(f"Not exported: {listed}. The {format} format holds only the board.", error=True)


def schema(
    game: Annotated[Path | None, typer.Argument(metavar="[GAME]", help="Include this game's addons.")] = None,
    of: Annotated[Kind | None, typer.Option(help="Only this kind of file. Default: any.")] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a reference page instead.")] = False,
    out: Out = None,
    force: Force = False,
    trust: Trust = False,
) -> None:
    """Print the JSON Schema, plugins included."""
    from puzzlet.definition.addons import registry_for
    from puzzlet.definition.catalogue import game_folder
    from puzzlet.definition.schema import json_schema
    from puzzlet_tools.reference import reference_page

    game = game or Path()
    grant_trust(game, trust)
    registry = registry_for(game_folder(game))
    text = reference_page(registry) if markdown else json.dumps(json_schema(registry, of), indent=2)
    _deliver(text, out, force)
    for failure in registry.failures:
        say(failure, error=True)
