"""How a verdict is shown, wherever it appears. Each has its own icon as well as its colour."""

from dataclasses import replace
from typing import NamedTuple

from puzzlet.analysis.check import Check
from puzzlet.analysis.solve import Solution
from puzzlet.faults import Message
from puzzlet_tools.editor.files.workspace import Listed
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.ui import theme
from puzzlet_tools.editor.ui.widgets import Own, shown


class Badge(NamedTuple):
    """A verdict as it is shown."""

    icon: str
    color: theme.Rgba
    words: str


WAITING = Badge("ellipsis", theme.MUTED, "Checking…")
BROKEN = Badge("triangle-exclamation", theme.BAD, "Has problems")
SCORED = Badge("trophy", theme.MUTED, "Played for a score")
WARNED = Badge("circle-exclamation", theme.WARNING, "Has warnings")
HELD_UP = Badge("ellipsis", theme.MUTED, "Waits for the game's theme to be mended")
UNDRAWN = Badge("pen", theme.MUTED, "Nothing drawn yet")
BASE = Badge("layer-group", theme.MUTED, "Not in the game")
WON = Badge("triangle-exclamation", theme.WARNING, "Won at the start")
_VERDICTS = {
    "solvable": Badge("circle-check", theme.GOOD, "Solvable"),
    "unsolvable": Badge("circle-xmark", theme.BAD, "Cannot be won"),
    "unknown": Badge("circle-question", theme.WARNING, "Not known"),
}


def of_solution(solution: Solution) -> Badge:
    """For one deal."""
    return WON if solution.verdict == "solvable" and not solution.moves else _VERDICTS[solution.verdict]


def of_check(check: Check | None) -> Badge:
    """For a whole level. None is one that has not been checked yet."""
    if check is None:
        return WAITING
    if check.faults and check.verdict in (None, "solvable"):
        return BROKEN
    if check.warnings and check.verdict in (None, "solvable"):
        return WARNED
    return _VERDICTS[check.verdict] if check.verdict else SCORED


def of_level(project: Project, listed: Listed) -> tuple[Badge, str]:
    """A level's badge and its figures. Those of the open level are the Analysis panel's own."""
    check, analysis, workspace = project.check_of(listed), project.analysis, project.workspace
    if listed.key == project.undrawn:
        return UNDRAWN, ""
    if check and check.faults and set(check.faults) <= {*workspace.theme_faults}:
        return HELD_UP, ""
    revision = analysis.revision
    is_open = revision is not None and (revision.path, revision.root) == listed.key
    if revision and is_open and revision.loaded.faults:
        return HELD_UP if set(revision.loaded.faults) <= {*workspace.theme_faults} else BROKEN, ""
    live = analysis.solution if is_open and analysis.solution and analysis.solution.par else None
    if check is None:
        return (of_solution(live), summary(live)) if live else (WAITING, "")
    if check.win_rate is not None and is_open and analysis.playtest and analysis.bot == "player":
        return of_check(check), summary(replace(check, win_rate=analysis.playtest.win_rate))
    return of_check(check), summary(check if check.win_rate is not None else live or check)


def summary(result: Check | Solution, *, unique: bool = False) -> str:
    """Its par or its win rate, and its grade."""
    rate = result.win_rate if isinstance(result, Check) else None
    figure = f"{rate:.0%}" if rate is not None else Message("par {par}", par=result.par) if result.par else ""
    parts = [figure, figure and result.difficulty, unique and result.unique and "unique"]
    return Own(" · ".join(shown(part) for part in parts if part))


def findings(project: Project, listed: Listed) -> str:
    """A level's file, its verdict, and the first few of its faults and warnings."""
    check = project.check_of(listed)
    found = [*check.faults, *check.warnings][:4] if check else []
    return Own(
        "\n".join(
            [
                listed.level.name,
                shown(of_level(project, listed)[0].words),
                *(shown(each.message) for each in found),
            ]
        )
    )
