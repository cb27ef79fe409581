"""The arguments and options that several commands share, and what they do."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from puzzlet.faults import Place, PuzzleError, printable, quoted, suggest

if TYPE_CHECKING:
    from puzzlet import Puzzle

File = Annotated[Path, typer.Argument(metavar="FILE", help="A puzzle's YAML file.", readable=False)]
Seed = Annotated[int | None, typer.Option(help="Fix all chance, over any seed in the file.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line for each file.")]
Trust = Annotated[bool, typer.Option("--trust", help="Agree to run the Python in this game's addons.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite files that exist.")]
Moves = Annotated[
    str,
    typer.Option(
        help="Moves, separated by commas or line ends. `-` reads them from standard input.",
        show_default=False,
        callback=lambda moves: sys.stdin.read() if moves == "-" else moves,
    ),
]
Seconds = Annotated[
    float, typer.Option(min=0, help="The most time for solving one deal. A rating gets as much again.")
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="How many processes. Default: one for each core.")
]
Choose = Annotated[
    list[str] | None, typer.Option(metavar="QUESTION=ANSWER", help="Answer one of the puzzle's `choices`.")
]


def say(text: object = "", *, error: bool = False) -> None:
    """Print users' text as text: no markup is read, and no escape reaches the terminal."""
    print(printable(str(text)), file=sys.stderr if error else sys.stdout, flush=True)


def say_json(data: dict[str, Any]) -> None:
    print(json.dumps(data), flush=True)


def grant_trust(path: Path | None, trust: bool) -> None:
    if trust and path:
        from puzzlet.definition.addons import trust_game
        from puzzlet.definition.catalogue import game_folder

        trust_game(game_folder(path))


def announce_compiling() -> None:
    from puzzlet.plugin.kernels import Policy, has_compiler

    if not has_compiler():
        message = "numba is not installed, as it is not made for every machine. Solvers and bots will be much slower."
        say(message, error=True)

    def announce(kernel: str) -> None:
        Policy.announce = None
        say("Compiling the solver. This takes some seconds, and happens once.", error=True)

    Policy.announce = announce


def open_puzzle(file: Path, trust: bool = False, choose: list[str] | None = None) -> "Puzzle":
    import puzzlet

    grant_trust(file, trust)
    announce_compiling()
    puzzle = puzzlet.load(file)
    answers = {question: answer for question, _, answer in (each.partition("=") for each in choose or ())}
    for question in answers.keys() - puzzle.choices:
        raise typer.BadParameter(
            printable(f"no choice is called {quoted(question)}.{suggest(question, puzzle.choices)}")
        )
    return puzzle.choose(answers) if answers else puzzle


def refuse_to_overwrite(paths: list[Path], force: bool) -> None:
    for path in paths:
        if not force and (path.exists() or path.is_symlink()):
            raise PuzzleError.at(
                Place(str(path)), "This file exists, so nothing was written. Add --force to replace it."
            )


def write_text(path: Path, text: str) -> None:
    from puzzlet.folders import write_atomically

    write_atomically(path, text.encode())
