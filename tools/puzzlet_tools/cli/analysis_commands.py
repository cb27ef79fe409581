"""The commands that solve, check and generate."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import puzzlet
from puzzlet.faults import Place, PuzzleError
from puzzlet_tools.cli.options import (
    Choose,
    File,
    Force,
    Jobs,
    Json,
    Seconds,
    Seed,
    Trust,
    announce_compiling,
    grant_trust,
    open_puzzle,
    refuse_to_overwrite,
    say,
    say_json,
    write_text,
)
from puzzlet_tools.cli.progress import progress_bar

if TYPE_CHECKING:
    from puzzlet.analysis.check import Check
    from puzzlet.definition.catalogue import Catalogue, Level

_SEEDS_A_LEVEL, _SPARE_SEEDS = 2, 50
_SIFTED_SEEDS_A_LEVEL, _SPARE_SIFTED_SEEDS = 30, 300


def solve(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Puzzles' YAML files.", readable=False)
    ],
    seconds: Seconds = 10,
    seed: Seed = None,
    json: Json = False,
    choose: Choose = None,
    trust: Trust = False,
) -> None:
    """Find a win, or prove that there is none."""
    from puzzlet_tools.cli.reports import solution_lines

    failed = False
    for file in files:
        try:
            solution = puzzlet.solve(open_puzzle(file, trust, choose), seconds, seed).rated_within(seconds)
        except PuzzleError as error:
            failed = True
            say(error, error=True)
            continue
        if json:
            say_json(solution.to_json())
        else:
            say("\n".join(solution_lines(solution)))
        for fault in solution.faults:
            say(fault, error=True)
    raise typer.Exit(failed)


def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Puzzles or games.", readable=False)],
    seconds: Seconds = 10,
    seeds: Annotated[
        int | None,
        typer.Option(min=1, help="How many seeds to try on a level with chance. Default: up to 20."),
    ] = None,
    seed: Seed = None,
    strict: Annotated[bool, typer.Option("--strict", help="Let a warning fail too.")] = False,
    jobs: Jobs = None,
    json: Json = False,
    trust: Trust = False,
) -> None:
    """Validate levels, and show that each can be won."""
    from puzzlet.analysis.parallel import in_parallel
    from puzzlet.definition.catalogue import is_game

    announce_compiling()
    games: list[Catalogue | None] = []
    levels: list[list[tuple[Path | Level, str]]] = []
    is_readable = True
    for path in paths:
        grant_trust(path, trust)
        try:
            for game, folder in _games_at(path) if is_game(path) else [(None, "")]:
                games.append(game)
                levels.append(
                    [(each, folder + each.name) for each in game.levels] if game else [(path, str(path))]
                )
        except PuzzleError as error:
            is_readable = False
            say(error, error=True)
    names = [name for some in levels for _, name in some]
    tally = _Tally(min(48, max(map(len, names), default=0)), json, strict)
    tasks = [(source, seconds, seeds, seed, seconds) for some in levels for source, _ in some]
    with (
        progress_bar("Checking", len(names)) as show,
        closing(in_parallel(puzzlet.check, tasks, jobs)) as results,
    ):
        for game, some in zip(games, levels, strict=True):
            checks: list[Check] = []
            for (_, name), result in zip(some, results, strict=False):
                checks.append(result)
                tally.add_level(name, checks, is_alone=game is None)
                show(tally.levels)
            if game:
                tally.add_game(game, checks)
    if len(names) > 1 and not json:
        say(tally.summary())
    raise typer.Exit(not is_readable or tally.has_failed)


def _games_at(path: Path) -> "Iterator[tuple[Catalogue | None, str]]":
    """A game, and those in its `games` folder, each with what the names of its levels start with."""
    from puzzlet.definition.catalogue import read_catalogue

    game = read_catalogue(path)
    yield game, ""
    # A game that lists no chapters has all the puzzles below it as its own levels.
    for file in sorted(game.folder.glob("games/*/game.yaml")) if game.keys.chapters else ():
        yield read_catalogue(file), f"games/{file.parent.name}/"


class _Tally:
    """Prints `check`'s findings as they come, and counts them."""

    def __init__(self, width: int, json: bool, strict: bool) -> None:
        self._width, self._json, self._strict = width, json, strict
        self.levels = self._sound = self._warnings = self._failed_games = 0

    @property
    def has_failed(self) -> bool:
        return self._sound < self.levels or bool(self._failed_games)

    def add_level(self, name: str, checks: "list[Check]", is_alone: bool) -> None:
        """The last of `checks`, which are those of its game so far."""
        from puzzlet.analysis.check_game import shared_id, unused

        result = checks[-1]
        result.faults += shared_id(result, checks[:-1])
        # A level of a game may leave unused what it shares with the others.
        result.warnings += unused(checks) if is_alone and not _is_in_a_game(result.file) else []
        self.levels += 1
        self._sound += self._report(result, name)

    def add_game(self, game: "Catalogue", checks: "list[Check]") -> None:
        from puzzlet.analysis.check import Check
        from puzzlet.analysis.check_game import closed_chapters, unused

        file = str(game.file or game.folder)
        result = Check(file, title=game.title, faults=closed_chapters(game, checks), warnings=unused(checks))
        if result.faults or result.warnings:
            self._failed_games += not self._report(result, Path(file).name, is_game=True)

    def _report(self, result: "Check", name: str, is_game: bool = False) -> bool:
        from puzzlet_tools.cli.reports import check_line

        passed = result.passed and not (self._strict and result.warnings)
        if self._json:
            say_json(result.to_json() | {"passed": passed})
        else:
            say(check_line(result, name, self._width, passed, is_game))
        if result.faults:
            say(PuzzleError(*result.faults), error=True)
        for warning in result.warnings:
            say(replace(warning, message=f"Warning: {warning.message}"), error=True)
        self._warnings += len(result.warnings)
        return passed

    def summary(self) -> str:
        warnings = f" There {'is 1 warning' if self._warnings == 1 else f'are {self._warnings} warnings'}."
        game = " The game as a whole is not." if self._failed_games else ""
        return f"{self._sound} of {self.levels} levels are sound.{game}{warnings if self._warnings else ''}"


def _is_in_a_game(file: str) -> bool:
    from puzzlet.definition.catalogue import GAME_FILES, game_folder

    return any((game_folder(Path(file)) / name).is_file() for name in GAME_FILES)


def generate(
    file: File,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write them to.")],
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many different levels.")] = 1,
    seed: Annotated[
        int | None, typer.Option(help="The first level's seed. The others count up from it.")
    ] = None,
    solvable: Annotated[
        bool, typer.Option("--solvable", help="Write only levels that the solver has won.")
    ] = False,
    seconds: Seconds = 2,
    jobs: Jobs = None,
    force: Force = False,
    json: Json = False,
    choose: Choose = None,
    trust: Trust = False,
) -> None:
    """Write fixed levels from a file that has `generate`."""
    from puzzlet.analysis.generate import generate_texts
    from puzzlet.analysis.parallel import in_parallel

    puzzle = open_puzzle(file, trust, choose)
    paths = [
        out / f"{file.stem.lstrip('_')}-{number:0{len(str(count))}}.yaml" for number in range(1, count + 1)
    ]
    refuse_to_overwrite(paths, force)
    first = (puzzle.seed or 0) if seed is None else seed
    is_sifted = solvable or puzzle.spec.keys.aim is not None
    most = (
        count * _SIFTED_SEEDS_A_LEVEL + _SPARE_SIFTED_SEEDS
        if is_sifted
        else count * _SEEDS_A_LEVEL + _SPARE_SEEDS
    )
    seeds, size = range(first, first + most), 1 + count // 50
    boards: set[bytes] = set()
    refusals: list[str] = []
    with progress_bar("Generating", count) as show:
        tasks = [
            (puzzle, seeds[at : at + size], out, seconds if is_sifted else None)
            for at in range(0, most, size)
        ]
        for level in (level for chunk in in_parallel(generate_texts, tasks, jobs) for level in chunk):
            if level.refusal:
                refusals.append(f"With seed {level.seed}: {level.refusal}")
            elif level.digest not in boards:
                write_text(path := paths[len(boards)], level.text)
                boards.add(level.digest)
                say_json({"file": str(path), "seed": level.seed}) if json else say(path)
                show(len(boards))
            if len(boards) == count:
                return
    message = f"Could not generate {count} different levels: {most} seeds gave only {len(boards)}."
    why = f" {len(refusals)} were passed over. {refusals[0]}" if refusals else ""
    raise PuzzleError.at(Place(str(file)), message + why)


def compile_kernels() -> None:
    """Compile all solvers now, rather than when each is first used."""
    from puzzlet.analysis.parallel import in_parallel
    from puzzlet.analysis.precompile import warm_up
    from puzzlet.folders import user_folder
    from puzzlet.plugin.registry import Registry

    announce_compiling()
    started = time.monotonic()
    for _ in in_parallel(warm_up, [(None, name) for name in Registry().rules()], at_once=True):
        pass
    say(
        f"All solvers are ready, after {time.monotonic() - started:.1f} s. They are kept in {user_folder('cache')}."
    )
