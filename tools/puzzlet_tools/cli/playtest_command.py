"""The command that lets bots play a level or a whole game, and sets people's results beside theirs."""

from contextlib import suppress
from enum import StrEnum
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

import puzzlet
from puzzlet import limits
from puzzlet.faults import PuzzleError
from puzzlet_tools.cli.options import (
    Choose,
    Jobs,
    Json,
    Seed,
    Trust,
    announce_compiling,
    grant_trust,
    open_puzzle,
    say,
    say_json,
)
from puzzlet_tools.cli.progress import progress_bar

if TYPE_CHECKING:
    from puzzlet.analysis.curve import Row
    from puzzlet.analysis.people import Fit, People
    from puzzlet.analysis.playtest_report import Playtest
    from puzzlet.definition.catalogue import Catalogue

_INTERRUPTED = 130
_USUAL_GAMES, _USUAL_WANTED_RATE = 1000, 0.7


class Bot(StrEnum):
    random = "random"
    greedy = "greedy"
    expert = "expert"
    player = "player"


def playtest(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A puzzle or a game.", readable=False)],
    more_reports: Annotated[
        list[Path] | None, typer.Argument(metavar="", hidden=True, readable=False)
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=10_000_000, help="How many games. Default: 1000, or fewer for each level of a game."
        ),
    ] = None,
    bot: Annotated[
        Bot | None,
        typer.Option(
            case_sensitive=False, help="Who plays. Default: greedy; player for a game, --skill or --reports."
        ),
    ] = None,
    skill: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="The player bot's skill. Default: 0.5, or fitted to --reports."),
    ] = None,
    pace: Annotated[
        int | None,
        typer.Option(
            min=0, max=limits.WAIT_MS, metavar="MS", help="The time that a move takes. Default: a person's."
        ),
    ] = None,
    reports: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE...", help="People's reports, to set beside the bots' results.", readable=False
        ),
    ] = None,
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
    """Let bots play a level or a game, and report how often they win."""
    from puzzlet.definition.catalogue import is_game, read_catalogue

    if more_reports and not reports:
        raise typer.BadParameter("give one puzzle or game. Report files come after --reports.")
    if skill is not None and bot not in (None, Bot.player):
        raise typer.BadParameter("only the player bot has a --skill.")
    if choose and is_game(path):
        raise typer.BadParameter("--choose is for one puzzle, and this is a game.")
    grant_trust(path, trust)
    announce_compiling()
    source = read_catalogue(path) if is_game(path) else open_puzzle(path, trust, choose)
    people, fit = _read_reports(source, [*reports, *(more_reports or ())]) if reports else (None, None)
    bot = bot or (Bot.player if is_game(path) or reports or skill is not None else Bot.greedy)
    options = {
        "bot": bot.value,
        "skill": skill if skill is not None else fit.skill if fit else 0.5,
        "pace": pace,
        "seed": seed,
        "most_moves": most_moves,
        "wanted_rate": win_rate / 100 if win_rate and win_rate > 1 else win_rate,
    }
    output = _Output(json, chart, people, fit)
    if isinstance(source, puzzlet.Puzzle):
        raise typer.Exit(_play_level(source, games or _USUAL_GAMES, jobs, options, output))
    raise typer.Exit(_play_game(source, games, jobs, options, output))


def _read_reports(
    source: "Catalogue | puzzlet.Puzzle", paths: list[Path]
) -> "tuple[dict[str, People], Fit | None]":
    from puzzlet.analysis.people import fit_skill, read_people

    is_level = isinstance(source, puzzlet.Puzzle)
    puzzles = {source.id: source} if isinstance(source, puzzlet.Puzzle) else {}
    for level in () if isinstance(source, puzzlet.Puzzle) else source.levels:
        # Its row will show its faults.
        with suppress(PuzzleError):
            puzzle = puzzlet.load(level)
            puzzles[puzzle.id] = puzzle
    people, left_out = read_people(paths, puzzles, is_whole_game=not is_level)
    for note in left_out:
        say(f"{note.place.file}: {note.message}" if note.place else note, error=True)
    return people, fit_skill(people, puzzles)


class _Output(NamedTuple):
    json: bool
    chart: Path | None
    people: "dict[str, People] | None"
    """By level id. None if no reports were given."""
    fit: "Fit | None"

    def people_json(self, level: str) -> dict[str, Any]:
        if self.people is None:
            return {}
        found = self.people.get(level)
        return {
            "people": found.to_json() if found else None,
            "fitted_skill": self.fit.skill if self.fit else None,
        }


def _play_level(
    puzzle: "puzzlet.Puzzle", games: int, jobs: int | None, options: dict[str, Any], output: _Output
) -> int:
    from puzzlet_tools.cli.playtest_lines import fit_line, level_lines

    if options["wanted_rate"] is None and not output.json and puzzle.spec.win:
        options["wanted_rate"] = _USUAL_WANTED_RATE
    finished: list[Playtest] = []
    status = 0
    try:
        with progress_bar("Playing", games) as show:

            def keep(report: "Playtest") -> None:
                finished[:] = [report]
                show(report.games)

            keep(puzzlet.playtest(puzzle, games, jobs=jobs, progress=keep, **options))
    except KeyboardInterrupt:
        status = _INTERRUPTED
        say("Stopped. The report is of the games that were finished.", error=True)
    for report in finished:
        if output.json:
            say_json(report.to_json() | output.people_json(puzzle.id))
        else:
            say("\n".join(level_lines(report, (output.people or {}).get(puzzle.id))))
            if output.people is not None:
                say(fit_line(output.fit, bool(output.people)))
        if output.chart:
            from puzzlet_tools.cli.chart import save_chart

            save_chart(report, output.chart)
    return status


def _play_game(
    catalogue: "Catalogue", games: int | None, jobs: int | None, options: dict[str, Any], output: _Output
) -> int:
    from puzzlet.analysis.curve import playtest_level, spikes
    from puzzlet.analysis.parallel import in_parallel
    from puzzlet_tools.cli.playtest_lines import GameTable, fit_line

    levels, people = catalogue.levels, output.people or {}
    table = GameTable([level.name for level in levels], options)
    chapters: list[tuple[str, list[Row]]] = []
    with progress_bar("Playing", len(levels)) as show:
        results = in_parallel(partial(playtest_level, **options), [(level, games) for level in levels], jobs)
        for chapter in catalogue.chapters:
            rows: list[Row] = []
            for row in islice(results, len(chapter.levels)):
                rows.append(row)
                show(sum(len(each) for _, each in chapters) + len(rows))
            chapters.append((chapter.title, rows))
            marked = spikes([row.rating for row in rows])
            if not output.json:
                say(table.heading(chapter.title, is_first=len(chapters) == 1))
            for index, (level, row) in enumerate(zip(chapter.levels, rows, strict=True)):
                if output.json:
                    say_json(row.to_json() | {"spike": index in marked} | output.people_json(row.id))
                else:
                    say(table.line(level.name, row, index in marked, people.get(row.id)))
                if row.faults:
                    say(PuzzleError(*row.faults), error=True)
        results.close()
    if output.people is not None and not output.json:
        say(fit_line(output.fit, bool(people)))
    if output.chart:
        from puzzlet_tools.cli.chart import save_curve

        save_curve(catalogue.title, chapters, people, output.chart)
    return any(row.faults for _, rows in chapters for row in rows)
