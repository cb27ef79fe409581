"""How a verdict is shown, wherever it appears. Each has its own icon as well as its colour."""

from typing import NamedTuple

from puzzlet.analysis.check import Check
from puzzlet.analysis.solve import Solution
from puzzlet_tools.editor.ui import theme


class Badge(NamedTuple):
    icon: str
    color: theme.Rgba
    words: str


WAITING = Badge("ellipsis", theme.MUTED, "Checking…")
BROKEN = Badge("triangle-exclamation", theme.BAD, "Has problems")
SCORED = Badge("trophy", theme.MUTED, "Played for a score")
WON = Badge("triangle-exclamation", theme.WARNING, "Won at the start")
_VERDICTS = {
    "solvable": Badge("circle-check", theme.GOOD, "Solvable"),
    "unsolvable": Badge("circle-xmark", theme.BAD, "Cannot be won"),
    "unknown": Badge("circle-question", theme.WARNING, "Not known"),
}


def of_solution(solution: Solution) -> Badge:
    return WON if solution.verdict == "solvable" and not solution.moves else _VERDICTS[solution.verdict]


def of_check(check: Check | None) -> Badge:
    if check is None:
        return WAITING
    if check.faults and check.verdict in (None, "solvable"):
        return BROKEN
    return _VERDICTS[check.verdict] if check.verdict else SCORED


def summary(result: Check | Solution) -> str:
    parts = [f"par {result.par}" if result.par else "", result.difficulty if result.par else ""]
    return " · ".join(filter(None, parts))
