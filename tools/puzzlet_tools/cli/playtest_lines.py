"""Playtests as lines of text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from puzzlet.analysis.curve import Row
from puzzlet.analysis.people import Fit, People
from puzzlet.analysis.playtest_report import Playtest, spread

_WIDEST_NAME = 48
_BAR = 20


def bot_name(bot: str, skill: float | None) -> str:
    """Such as `the greedy bot`."""
    return f"the {bot} bot" + (f" at skill {skill:g}" if bot == "player" else "")


def level_lines(report: Playtest, people: People | None) -> Iterator[str]:
    """The report on one level."""
    low, high = report.interval
    yield f"{report.file}: {report.games:,} games by {bot_name(report.bot, report.skill)}, in {report.seconds:.2f} s"
    yield f"win rate    {report.win_rate:.1%} ({report.wins:,} wins; 95% interval {low:.1%} to {high:.1%})"
    if people:
        yield f"people      {_people(people)}"
    if report.given_up:
        yield f"given up    {report.given_up:,} games, after {report.most_moves:,} moves"
    if report.wanted_rate is not None:
        yield f"to win {report.wanted_rate:<4.0%} {_advice(report)}"
    yield "\n" + " " * 12 + "".join(f"{title:>10}" for title in ("least", "10%", "median", "90%", "most"))
    columns: dict[str, Sequence[float]] = {
        "moves": [outcome.moves for outcome in report.outcomes],
        "  in wins": report.winning_moves,
        "score": report.scores,
    }
    for label, values in columns.items():
        if figures := spread(values):
            yield f"{label:<12}" + "".join(f"{value:>10,.6g}" for value in figures.values())


def _advice(report: Playtest) -> str:
    if report.move_limit is None:
        return "no limit that was tried gives it"
    if report.limits_tried:
        return f"a limit of {report.move_limit} moves at the start"
    return f"lose: moves >= {report.move_limit}"


def _people(people: People) -> str:
    data = people.to_json()
    notes = [
        f"{data['wins']} of {data['attempts']} won",
        f"median {data['moves']:g} moves in {data['seconds']:.0f} s",
    ]
    notes += [
        f"{data[name]} {name if data[name] > 1 else name[:-1]}" for name in ("undos", "hints") if data[name]
    ]
    if data["given_up"]:
        notes.append(f"{data['given_up']} gave up, at about move {data['given_up_at_move']:.0f}")
    return f"{people.win_rate:.0%} ({'; '.join(notes)})"


def fit_line(fit: Fit | None, has_attempts: bool) -> str:
    """What the reports say of skill."""
    if not has_attempts:
        return "\nThe reports have no attempts that can be used."
    if fit is None:
        return "\nNo skill could be fitted: on these levels, the bot's win rate hardly depends on it."
    low, high = fit.interval
    doubt = f"95% interval {low:g} to {high:g}, from {fit.attempts} attempts"
    return f"\nThese people play like --skill {fit.skill:g} ({doubt})."


class GameTable:
    """A line for each level, whose bars together chart the curve."""

    def __init__(self, names: Sequence[str], options: Mapping[str, Any]) -> None:
        self._width = min(_WIDEST_NAME, max(map(len, names), default=0))
        self._bot = bot_name(options["bot"], options["skill"])

    def heading(self, chapter: str, is_first: bool) -> str:
        """A chapter's title, and before the first one the columns'."""
        columns = f"  {'':<{self._width}}  {'rating':<{_BAR + 10}}  wins   ±  games  aim"
        return (f"Win rates are of {self._bot}.\n\n{columns}" if is_first else "") + f"\n{chapter}"

    def line(self, name: str, row: Row, is_spike: bool, people: People | None) -> str:
        """One level."""
        start = f"  {name:<{self._width}}  "
        if row.played is None:
            return start + "invalid"
        if not row.has_win:
            scores = spread(row.played.scores)
            return start + "for score" + (f": the median is {scores['median']:,.6g}" if scores else "")
        bar = "#" * round((row.rating or 0) * _BAR / 100)
        rating = "not rated" if row.rating is None else f"{int(row.rating):>2} {bar:<{_BAR}} {row.difficulty}"
        low, high = row.played.interval
        aim = ", ".join(
            filter(None, ["" if row.aimed_rate is None else f"{row.aimed_rate:.0%}", row.aimed_difficulty])
        )
        notes = ["MISSES ITS AIM"] * row.misses_aim + ["SPIKE"] * is_spike
        notes += [_advice(row.played)] if row.played.wanted_rate is not None else []
        notes += [f"people {_people(people)}"] if people else []
        rates = f"{row.played.win_rate:>4.0%} {(high - low) * 50:>3.0f}  {row.played.games:>5,}"
        return f"{start}{rating:<{_BAR + 10}}  {rates}  {aim:<4}  {'  '.join(notes)}".rstrip()
