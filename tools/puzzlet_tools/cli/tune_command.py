"""The command `tune`."""

import difflib
import os
import re
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import puzzlet
from puzzlet.faults import Place, PuzzleError
from puzzlet_tools.cli.options import (
    Force,
    Jobs,
    Json,
    Trust,
    announce_compiling,
    grant_trust,
    refuse_to_overwrite,
    say,
    say_json,
)
from puzzlet_tools.cli.progress import progress_bar

if TYPE_CHECKING:
    from puzzlet.analysis.tune import Aim, CannotTune, Tuned


class Grade(StrEnum):
    easy = "easy"
    medium = "medium"
    hard = "hard"


def tune(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A puzzle or a game.", readable=False)],
    par: Annotated[str | None, typer.Option(metavar="N|A..B", help="The length of the shortest win.")] = None,
    unique: Annotated[bool, typer.Option("--unique", help="Leave it one solution.")] = False,
    difficulty: Annotated[Grade | None, typer.Option(case_sensitive=False, help="Its grade.")] = None,
    win_rate: Annotated[
        float | None, typer.Option(min=0, max=100, help="The percentage of games that the `player` bot wins.")
    ] = None,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="CELLS", help="Cells that must not change, such as A1,B2:C4.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FILE", help="Save the level here.")
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Save each level in its own file.")] = False,
    seconds: Annotated[float, typer.Option(min=0.1, help="About the most time for one level.")] = 30,
    seed: Annotated[int, typer.Option(min=0, help="Another number finds other changes.")] = 0,
    jobs: Jobs = None,
    force: Force = False,
    json: Json = False,
    trust: Trust = False,
) -> None:
    """Change levels as little as it takes to meet these options, or else their `aim`."""
    from puzzlet.analysis.tune import Aim, Tuned
    from puzzlet.definition.catalogue import is_game

    if out and (write or is_game(path)):
        raise typer.BadParameter(
            "-o saves one level in a new file. For a game, or in place, give only --write."
        )
    if win_rate != win_rate:
        raise typer.BadParameter("--win-rate is a number from 0 to 100.")
    aim = Aim(_par(par), unique or None, difficulty.value if difficulty else None, win_rate)
    refuse_to_overwrite([out] if out else [], force)
    grant_trust(path, trust)
    announce_compiling()
    cells = [name for each in keep or () for name in re.findall(r"[^\s,，]+", each)]
    results = _tune(path, None if aim == Aim() else aim, cells, seconds, seed, jobs, json)
    done = [each for each in results if isinstance(each, Tuned)]
    if out and done:
        _write_copy(done[0], path, out)
    elif write:
        _write_in_place(done)
    if not json and any(out or each.changed for each in done):
        say(f"Wrote {out or path}." if out or write else "Nothing was written. Add --write to save this.")
    if missed := len(results) - len(done):
        if done:
            say(f"{missed} of {len(results)} levels could not be tuned, and were left alone.", error=True)
        raise typer.Exit(1)


def _par(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,9})(?:\s*\.\.\s*([0-9]{1,9}))?\s*", text)
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
        raise typer.BadParameter("--par is a number of moves, such as 8, or the least and the most: 6..9.")
    return int(found[1]), int(found[2] or found[1])


def _tune(
    path: Path,
    aim: "Aim | None",
    keep: Sequence[str],
    seconds: float,
    seed: int,
    jobs: int | None,
    json: bool,
) -> "list[Tuned | CannotTune]":
    from puzzlet.analysis.tune import CannotTune, aim_of, tune, tune_game
    from puzzlet.definition.catalogue import is_game, read_catalogue

    results: list[Tuned | CannotTune] = []
    if not is_game(path):
        try:
            results.append(tune(path, None, aim, keep, seconds, seed, jobs))
        except CannotTune as error:
            results.append(error)
        _report(str(path), results[0], json, with_lines=True)
        return results
    levels = read_catalogue(path).levels
    count = sum(bool(aim or aim_of(puzzlet.load(level))) for level in levels)
    if not count:
        raise PuzzleError.at(
            Place(str(path)), "No level has an `aim`. Write some, or give an option such as --win-rate."
        )
    with progress_bar("Tuning", count) as show:
        for level, result in tune_game(levels, None, aim, keep, seconds, seed, jobs):
            results.append(result)
            _report(level.name, result, json, with_lines=False)
            show(len(results))
    return results


def _report(name: str, result: "Tuned | CannotTune", json: bool, with_lines: bool) -> None:
    if isinstance(result, Exception):
        if json:
            say_json({"file": name, "met": False, "reason": str(result)})
        say(f"{name}: {result}", error=True)
    elif json:
        fields = "changed", "cells", "changes", "measured", "notes"
        say_json({"file": name, "met": True} | {field: getattr(result, field) for field in fields})
    else:
        say(f"{name}: {result.summary}" if result.changed else f"{name}: needs no change: {result.measured}.")
        lines = difflib.unified_diff(result.before.splitlines(), result.text.splitlines(), n=1, lineterm="")
        for line in [*(list(lines)[2:] if with_lines else ()), *(f"  Note: {note}" for note in result.notes)]:
            say(line)


def _write_in_place(results: "Sequence[Tuned]") -> None:
    from puzzlet.definition.yaml_reader import decode
    from puzzlet.folders import write_atomically

    changed = [each for each in results if each.changed]
    before, files = {each.path: each.before for each in changed[::-1]}, {}
    for each in changed:
        text, encoding = decode(each.path.read_bytes(), each.path.name)
        if text != before[each.path]:
            raise PuzzleError.at(
                Place(str(each.path)), "This file was edited meanwhile, so nothing was written."
            )
        files[each.path] = each.text.encode(encoding)
    for path, data in files.items():
        write_atomically(path, data)


def _write_copy(result: "Tuned", path: Path, out: Path) -> None:
    """The text as it is, unless in its new place it would lose what it inherits or the files that it names."""
    from puzzlet.definition.editing.values import plain
    from puzzlet.definition.yaml_reader import decode
    from puzzlet.folders import write_atomically

    puzzle, folder = puzzlet.load(path, {result.path: result.text}), Path(os.path.abspath(out)).parent
    whole = puzzle.to_yaml(folder)
    try:
        is_same = plain(puzzlet.loads(result.text, out).data) == plain(puzzle.data)
    except PuzzleError:
        # An addon's level may not load there in any form.
        is_same = (
            "extends" not in result.text
            and whole == puzzle.to_yaml(result.path.parent)
            and not any(puzzle.definition.level.defaults)
        )
    if is_same:
        write_atomically(out, result.text.encode(decode(path.read_bytes(), path.name)[1]))
    else:
        write_atomically(out, whole.encode())
        say(
            f"{out} cannot share the level's other files, so it holds all that it needs, but no comments.",
            error=True,
        )
