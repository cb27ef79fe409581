"""The commands that solve, check, generate and playtest."""

import time
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import puzzlet
from puzzlet.faults import Fault, Place, PuzzleError, quoted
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
    from puzzlet.analysis.playtest_report import Playtest
    from puzzlet.definition.catalogue import Level

_INTERRUPTED = 130
_SPARE_SEEDS = 50


class Bot(StrEnum):
    random = "random"
    greedy = "greedy"
    expert = "expert"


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
            solution = puzzlet.solve(open_puzzle(file, trust, choose), seconds, seed)
        except PuzzleError as error:
            failed = True
            say(error, error=True)
            continue
        if json:
            say_json({key: value for key, value in vars(solution).items() if key != "faults"})
        else:
            say("\n".join(solution_lines(solution)))
        for fault in solution.faults:
            say(fault, error=True)
    raise typer.Exit(failed)


def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Puzzles or games.", readable=False)],
    seconds: Seconds = 10,
    seeds: Annotated[int, typer.Option(min=1, help="How many seeds to try on a level with chance.")] = 20,
    seed: Seed = None,
    jobs: Jobs = None,
    json: Json = False,
    trust: Trust = False,
) -> None:
    """Validate levels, and show that each can be won."""
    from puzzlet.analysis.parallel import in_parallel
    from puzzlet.definition.catalogue import is_game, read_catalogue
    from puzzlet_tools.cli.reports import check_line

    announce_compiling()
    sources: list[tuple[Path | Level, str, int]] = []
    failed = False
    for number, path in enumerate(paths):
        grant_trust(path, trust)
        try:
            levels = read_catalogue(path).levels if is_game(path) else []
            sources += [(level, level.name, number) for level in levels] or [(path, str(path), number)]
        except PuzzleError as error:
            failed = True
            say(error, error=True)
    width = min(48, max((len(name) for _, name, _ in sources), default=0))
    ids: set[tuple[int, str]] = set()
    passed = 0
    with progress_bar("Checking", len(sources)) as show:
        results = in_parallel(
            puzzlet.check, [(source, seconds, seeds, seed) for source, _, _ in sources], jobs
        )
        for done, (result, (_, name, game)) in enumerate(zip(results, sources, strict=True), 1):
            if result.id and (game, result.id) in ids:
                message = f"Another level is also filed under {quoted(result.id)}. Give each its own `id`."
                result.faults.append(Fault(message, Place(result.file)))
            ids.add((game, result.id))
            passed += result.passed
            if json:
                faults = [{"message": each.message, "place": str(each.place or "")} for each in result.faults]
                say_json(asdict(result) | {"passed": result.passed, "faults": faults})
            else:
                say(check_line(result, name, width))
            if result.faults:
                say(PuzzleError(*result.faults), error=True)
            show(done)
    if len(sources) > 1 and not json:
        say(f"{passed} of {len(sources)} levels are sound.")
    raise typer.Exit(failed or passed < len(sources))


def generate(
    file: File,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write them to.")],
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many different levels.")] = 1,
    seed: Annotated[
        int | None, typer.Option(help="The first level's seed. The others count up from it.")
    ] = None,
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
    seeds, size = range(first, first + count * 2 + _SPARE_SEEDS), 1 + count // 50
    boards: set[bytes] = set()
    with progress_bar("Generating", count) as show:
        tasks = [(puzzle, seeds[start : start + size], out) for start in range(0, len(seeds), size)]
        for level_seed, board, text in (
            level for chunk in in_parallel(generate_texts, tasks, jobs) for level in chunk
        ):
            if board not in boards:
                write_text(path := paths[len(boards)], text)
                boards.add(board)
                say_json({"file": str(path), "seed": level_seed}) if json else say(path)
                show(len(boards))
            if len(boards) == count:
                return
    message = f"Could not generate {count} different levels: {len(seeds)} seeds gave only {len(boards)}."
    raise PuzzleError.at(Place(str(file)), message)


def playtest(
    file: File,
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many games.")] = 1000,
    bot: Annotated[Bot, typer.Option(case_sensitive=False, help="Who plays.")] = Bot.greedy,
    win_rate: Annotated[
        float | None,
        typer.Option(
            min=0, max=100, help="Find the limit on moves for this win rate: 70 or 0.7. The table shows 70."
        ),
    ] = None,
    chart: Annotated[Path | None, typer.Option(metavar="PNG", help="Also draw a chart.")] = None,
    most_moves: Annotated[
        int | None, typer.Option(min=1, help="Give a game up after this many moves.")
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    json: Json = False,
    choose: Choose = None,
    trust: Trust = False,
) -> None:
    """Let bots play, and report how often they win."""
    from puzzlet_tools.cli.reports import playtest_lines

    puzzle = open_puzzle(file, trust, choose)
    if win_rate is None and not json and puzzle.spec.win:
        win_rate = 70
    wanted = win_rate / 100 if win_rate and win_rate > 1 else win_rate
    reports: list[Playtest] = []
    status = 0
    try:
        with progress_bar("Playing", games) as show:

            def keep(report: "Playtest") -> None:
                reports[:] = [report]
                show(report.games)

            keep(
                puzzlet.playtest(
                    puzzle,
                    games,
                    bot.value,
                    seed=seed,
                    wanted_rate=wanted,
                    most_moves=most_moves,
                    jobs=jobs,
                    progress=keep,
                )
            )
    except KeyboardInterrupt:
        status = _INTERRUPTED
        say("Stopped. The report is of the games that were finished.", error=True)
    for report in reports:
        say_json(report.to_json()) if json else say("\n".join(playtest_lines(report)))
        if chart:
            from puzzlet_tools.cli.chart import save_chart

            save_chart(report, chart)
    raise typer.Exit(status)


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
