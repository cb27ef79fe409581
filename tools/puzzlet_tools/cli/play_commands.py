"""The commands that play a puzzle: in a window, in the editor, as text, or into a picture."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

import puzzlet
from puzzlet.faults import IllegalMove, Place, PuzzleError, PuzzletError, quoted
from puzzlet_tools.cli.options import (
    Choose,
    File,
    Json,
    Moves,
    Seed,
    Trust,
    grant_trust,
    open_puzzle,
    say,
    say_json,
)

OptionalPath = Annotated[
    Path | None, typer.Argument(metavar="[PATH]", help="A puzzle or a game.", readable=False)
]
Theme = Annotated[str | None, typer.Option(help="A built-in theme's name, or a theme file.")]
Size = Annotated[str | None, typer.Option(metavar="WxH", help="The size in pixels, such as 1280x720.")]
Log = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Add each attempt to this file, for `playtest --reports`.")
]


def _pixels(size: str | None) -> tuple[int, int] | None:
    if size is None:
        return None
    found = re.fullmatch(r"([0-9]{3,4})[x×X]([0-9]{3,4})", size)
    if not found or not all(200 <= int(side) <= 4096 for side in found.groups()):
        raise typer.BadParameter(
            "write a width and a height from 200 to 4096, such as 1280x720.", param_hint="--size"
        )
    return int(found[1]), int(found[2])


def play(
    path: OptionalPath = None,
    seed: Seed = None,
    theme: Theme = None,
    size: Size = None,
    log: Log = None,
    trust: Trust = False,
) -> None:
    """Play a puzzle or a game. With no path, the bundled game."""
    from puzzlet.folders import bundled_game
    from puzzlet.stage import launch

    grant_trust(path, trust)
    launch.play(path or bundled_game(), seed=seed, theme=theme, size=_pixels(size), log=log)


def edit(path: OptionalPath = None, trust: Trust = False) -> None:
    """Open the level editor."""
    if not find_spec("imgui_bundle"):
        raise PuzzletError(
            "The editor needs imgui-bundle, which is not installed: it is not made for Intel Macs, or for macOS "
            "before 14. Every other command works. `puzzlet play` reloads a level whenever you save its YAML."
        )
    from puzzlet_tools.editor import app

    grant_trust(path, trust)
    app.edit(path)


def run(
    file: File,
    moves: Moves = "",
    seed: Seed = None,
    trace: Annotated[bool, typer.Option("--trace", help="Print each signal, and what it sets off.")] = False,
    json: Json = False,
    choose: Choose = None,
    trust: Trust = False,
) -> None:
    """Play moves with no window, and print the result."""
    from puzzlet.definition.nodes import split_moves
    from puzzlet_tools.cli.reports import board_lines, fact_lines, trace_lines

    game = open_puzzle(file, trust, choose).start(seed)
    failure: PuzzletError | None = None
    for number, move in enumerate(["start", *split_moves(moves)]):
        try:
            events = game.play(move, every_tick=trace) if number else game.opening
        except IllegalMove as error:
            failure = _refusal(file, number, move, error)
            break
        except PuzzleError as error:
            failure = error
            break
        for line in trace_lines(move, events, trace):
            say(line, error=json)
    if json:
        say_json({"status": game.status, "facts": game.facts, "board": game.board})
    else:
        say("\n".join([*board_lines(game), f"status: {game.status}", *fact_lines(game)]))
    if failure:
        raise failure


def _refusal(file: Path, number: int, move: str, error: IllegalMove) -> PuzzleError:
    return PuzzleError.at(Place(str(file)), f"Move {number}, {quoted(move)}, is refused: {error}")


def shot(
    file: File,
    out: Annotated[Path, typer.Option("--out", "-o", help="A .png of the end, or a .gif of the moves.")],
    moves: Moves = "",
    solution: Annotated[
        bool, typer.Option("--solution", help="Play the recorded solution, or the solver's.")
    ] = False,
    seed: Seed = None,
    theme: Theme = None,
    size: Size = None,
    choose: Choose = None,
    trust: Trust = False,
) -> None:
    """Draw a PNG, or a GIF of the moves."""
    from puzzlet.definition.nodes import split_moves

    if out.suffix.lower() not in (".png", ".gif"):
        raise typer.BadParameter("name a .png or a .gif file.", param_hint="--out")
    if solution and moves:
        raise typer.BadParameter("give --moves or --solution, not both.")
    pixels = _pixels(size) or (1280, 720)
    puzzle = open_puzzle(file, trust, choose)
    game, played = puzzle.start(seed), split_moves(moves)
    if solution and seed is None:
        played = list(map(str, game.world.scene.root.spec.solution))
    if solution and not played:
        found = puzzlet.solve(puzzle, seed=seed)
        if found.verdict != "solvable":
            raise PuzzleError.at(Place(str(file)), f"There is no solution to draw. {found.reason}")
        played = found.moves
    for number, move in enumerate(played, 1):
        try:
            game.play(move)
        except IllegalMove as error:
            raise _refusal(file, number, move, error) from None

    from puzzlet.stage.shot import shoot

    shoot(puzzle, out, moves=played, seed=seed, size=pixels, theme=theme)
