"""What the solver and the bots say of the level as it is now."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import get_args

from imgui_bundle import imgui

from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.solve import Solution
from puzzlet.analysis.solver_api import Skill
from puzzlet_tools.editor.commands import Commands
from puzzlet_tools.editor.model import par_edits
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels import verdicts
from puzzlet_tools.editor.ui import forms, theme, widgets

_WANTED_RATES = (0.9, 0.7, 0.5, 0.3)


def show(commands: Commands, session: Session) -> None:
    analysis, game = session.project.analysis, session.revision.game
    if session.is_game_file:
        widgets.paragraph("Each level's verdict is beside it in the Levels panel.")
        return
    solution = analysis.solution
    is_scored = game is not None and game.world.scene.root.spec.win is None
    badge = verdicts.of_solution(solution) if solution else verdicts.WAITING
    is_broken = bool(session.revision.loaded.faults or analysis.failure)
    badge = verdicts.BROKEN if is_broken else verdicts.SCORED if is_scored else badge
    with widgets.lettered("bold", 19):
        widgets.text(f"{theme.icon(badge.icon)}  {badge.words}", badge.color)
    # These three lines are always there, so that the buttons do not jump about while the designer paints.
    top = imgui.get_cursor_pos_y()
    if analysis.is_compiling:
        widgets.paragraph("Compiling the solver. This takes some seconds, and happens once.")
    elif is_broken:
        widgets.paragraph(analysis.failure or "See the Problems panel.")
    elif game and solution and not is_scored:
        _findings(solution, game.seed if game.world.has_chance else None)
    imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + 3 * imgui.get_text_line_height_with_spacing()))

    third = (imgui.get_content_region_avail().x - 12) / 3
    commands.button(
        "Step through the solution", "Solution", "shoe-prints", "Step through the solution.", third
    )
    imgui.same_line()
    commands.button("Generate…", "Generate", "dice", "Pick from generated boards.", third)
    imgui.same_line()
    stars = par_edits.proposed_stars(session) if not is_scored else []
    with widgets.enabled(stars):
        if widgets.button(
            "Set stars",
            "star",
            "Write: " + ", ".join(stars) if stars else "It needs a win first.",
            width=third,
        ):
            par_edits.set_stars(session)
    if game:
        _bots(session)


def _findings(solution: Solution, seed: int | None) -> None:
    if solution.par:
        parts = [f"Par {solution.par}" + (", the shortest" if solution.optimal else " or less")]
        parts += [solution.difficulty] if solution.difficulty else []
        widgets.text("  ·  ".join(parts + ["unique"] * bool(solution.unique)))
    if solution.unique is False:
        marked = f": {len(solution.marked)} ambiguous tiles are marked" if solution.marked else ""
        widgets.paragraph(f"More than one solution{marked}.", theme.WARNING)
    elif solution.reason:
        widgets.paragraph(solution.reason, theme.TEXT if solution.verdict != "solvable" else theme.MUTED)
    figures = [
        f"{forms.titled(name)}: {value:g}"
        for name, value in solution.details.items()
        if type(value) in (int, float)
    ]
    if figures or seed is not None:
        widgets.paragraph("  ·  ".join(figures + [f"This deal (seed {seed})"] * (seed is not None)))


def _bots(session: Session) -> None:
    analysis = session.project.analysis
    imgui.separator()
    imgui.align_text_to_frame_padding()
    widgets.text("Bots", theme.MUTED)
    for skill in get_args(Skill):
        imgui.same_line()
        is_on = skill == analysis.bot and bool(analysis.playtest or analysis.is_playtesting)
        if widgets.button(skill, help=f"Let the {skill} bot play this level many times.", on=is_on):
            analysis.run_bots(skill)
    if analysis.is_playtesting:
        widgets.text("Playing…", theme.MUTED)
    elif report := analysis.playtest:
        _report(session, report)


def _report(session: Session, report: Playtest) -> None:
    imgui.same_line()
    with widgets.enabled(report.wins):
        if widgets.icon_button("scale-balanced", "Set the limit on moves for a win rate"):
            imgui.open_popup("limit")
    if imgui.begin_popup("limit"):
        for rate in _WANTED_RATES:
            limit = report.move_limit_for(rate)
            if imgui.menu_item(
                f"{rate:.0%} win", f"{limit} moves" if limit else "", False, limit is not None
            )[0]:
                par_edits.set_move_limit(session, report, rate)
        imgui.end_popup()
    height = max(imgui.get_content_region_avail().y - 22, 110)
    if report.scores and not report.wins:
        scores = sorted(report.scores)
        widgets.text(f"Median score {scores[len(scores) // 2]:g}, in {report.games:,} games")
        widgets.plot("Scores", ("score", "% reach it"), {"games": _shares_reaching(scores)}, height)
        return
    low, high = report.interval
    widgets.text(f"Wins {report.win_rate:.0%}", theme.TEXT)
    imgui.same_line()
    widgets.text(f"({low:.0%} to {high:.0%}, in {report.games:,} games)", theme.MUTED)
    curve = [(moves, 100 * rate) for moves, rate in report.win_curve]
    if len(curve) > 1:
        widgets.plot("Wins", ("moves allowed", "% won"), {"wins": [(curve[0][0] - 1, 0), *curve]}, height)
    else:
        lengths = [0, *(outcome.moves for outcome in report.outcomes)]
        widgets.plot("Lengths", ("moves", "% get this far"), {"games": _shares_reaching(lengths)}, height)


def _shares_reaching(values: Sequence[float]) -> list[tuple[float, float]]:
    """For each value, the percentage that are at least as large."""
    ordered = sorted(values)
    return [(each, 100 - 100 * bisect_left(ordered, each) / len(ordered)) for each in dict.fromkeys(ordered)]
