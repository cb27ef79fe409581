"""What the solver and the bots say of the level as it is now."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from imgui_bundle import imgui

from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.solve import Solution
from puzzlet.analysis.solver_api import BotName
from puzzlet.faults import Message
from puzzlet_tools.editor.commands.menu_bar import Commands
from puzzlet_tools.editor.model import par_edits
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels import verdicts
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, theme, widgets

_WANTED_RATES = (0.9, 0.7, 0.5, 0.3)
_TUNING = [
    ("Make unique", "fingerprint", "Change a few cells so that there is just one solution."),
    ("Easier", "arrow-trend-down", "Show a few small changes that make it easier."),
    ("Harder", "arrow-trend-up", "Show a few small changes that make it harder."),
]
_BOTS: dict[BotName, tuple[str, str]] = {
    "player": ("Player", "It overlooks moves, as people do. Levels are rated by it."),
    "random": ("Random", "It plays any legal move."),
    "greedy": ("Greedy", "It plays the move that looks best."),
    "expert": ("Expert", "It plans ahead."),
}


def show(commands: Commands, context: PanelContext) -> None:
    session = context.session
    analysis, game = session.project.analysis, session.revision.game
    if session.is_game_file:
        _game(commands, session)
        return
    solution = analysis.solution
    is_scored = game is not None and game.world.scene.root.spec.win is None
    badge = verdicts.of_solution(solution) if solution and not analysis.is_searching else verdicts.WAITING
    is_broken = bool(session.revision.loaded.faults or analysis.failure)
    badge = verdicts.BROKEN if is_broken else verdicts.SCORED if is_scored else badge
    badge = verdicts.UNDRAWN if session.project.undrawn else badge
    with widgets.lettered("bold", 19):
        widgets.text(f"{theme.icon(badge.icon)}  {widgets.shown(badge.words)}", badge.color)
    # These three lines are always there, so that the buttons do not jump about while the designer paints.
    top = imgui.get_cursor_pos_y()
    if analysis.is_compiling:
        widgets.paragraph("Compiling the solver. This takes some seconds, and happens once.")
    elif is_broken:
        widgets.paragraph(analysis.failure or "See the Problems panel.")
    elif session.project.undrawn:
        widgets.paragraph("Pick a brush at the left, and drag on the board. The right button erases.")
    elif analysis.is_searching:
        widgets.paragraph("The first search found no win. A longer one is running.")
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
            Message("Write: {stars}", stars=", ".join(stars)) if stars else "It needs a win first.",
            width=third,
        ):
            par_edits.set_stars(session)
    for index, (name, symbol, help) in enumerate(_TUNING):
        if index:
            imgui.same_line()
        commands.button(name, name, symbol, help, third)
    if session.revision.merged.get("aim"):
        commands.button(
            "Tune to its aim",
            "Tune to its aim",
            "bullseye",
            "Change the level as little as it takes to meet its aim.",
            -1,
        )
    if analysis.has_level:
        _bots(session)


def _game(commands: Commands, session: Session) -> None:
    project = session.project
    badges = project.remembered(
        "badges", lambda: Counter(verdicts.of_level(project, each)[0] for each in project.workspace.levels)
    )
    for badge, count in badges.most_common():
        widgets.text(f"{theme.icon(badge.icon)}  {widgets.shown(badge.words)}: {count}", badge.color)
    imgui.separator()
    commands.button("Tune all levels…", "Tune all levels", "bullseye", "Tune each level that has an aim.", -1)
    commands.button(
        "Play the game", "Play the game", "gamepad", "Play it in a window of its own, as a player does.", -1
    )
    commands.button("Build…", "Build", "box-open", "Make a game that anyone can play, with no Python.", -1)


def _findings(solution: Solution, seed: int | None) -> None:
    if solution.par:
        par = Message(
            "Par {par}, the shortest" if solution.optimal else "Par {par} or less", par=solution.par
        )
        rating = solution.rating is not None and Message("Rating {rating}", rating=round(solution.rating))
        parts = par, solution.difficulty, rating, solution.unique and "unique"
        widgets.text("  ·  ".join(widgets.shown(part) for part in parts if part))
    if solution.unique is False:
        marked = Message(
            "More than one solution: {count} ambiguous tiles are marked.", count=len(solution.marked)
        )
        widgets.paragraph(marked if solution.marked else "More than one solution.", theme.WARNING)
    elif solution.reason:
        widgets.paragraph(solution.reason, theme.TEXT if solution.verdict != "solvable" else theme.MUTED)
    figures = [
        f"{widgets.shown(forms.titled(name))}: {value:g}"
        for name, value in solution.details.items()
        if type(value) in (int, float)
    ]
    if seed is not None:
        figures.append(widgets.shown(Message("This deal (seed {seed})", seed=seed)))
    if figures:
        widgets.paragraph("  ·  ".join(figures))


def _bots(session: Session) -> None:
    analysis = session.project.analysis
    imgui.separator()
    imgui.align_text_to_frame_padding()
    widgets.text("Bots", theme.MUTED)
    for skill, (name, help) in _BOTS.items():
        widgets.flow_on(imgui.calc_text_size(widgets.shown(name)).x + 14)
        is_on = skill == analysis.bot and bool(analysis.playtest or analysis.is_playtesting)
        if widgets.button(name, help=help, on=is_on):
            analysis.run_bots(skill)
    if analysis.is_playtesting:
        widgets.text("Playing…", theme.MUTED)
    elif report := analysis.playtest:
        _report(session, report)


def _report(session: Session, report: Playtest) -> None:
    widgets.flow_on(widgets.BUTTON)
    with widgets.enabled(report.win_curve):
        if widgets.icon_button("scale-balanced", "Set the limit on moves for a win rate"):
            imgui.open_popup("limit")
    if imgui.begin_popup("limit"):
        for rate in _WANTED_RATES:
            limit = report.move_limit_for(rate)
            if widgets.menu_item(
                Message("Wins {rate}", rate=f"{rate:.0%}"),
                Message("{count} moves", count=limit) if limit else "",
                can=limit,
            ):
                par_edits.set_move_limit(session, report, rate)
        imgui.end_popup()
    height = max(imgui.get_content_region_avail().y - 22, 110)
    if report.scores and not report.wins:
        scores = sorted(report.scores)
        widgets.text(
            Message(
                "Median score {score}, in {games} games",
                score=f"{scores[len(scores) // 2]:g}",
                games=f"{report.games:,}",
            )
        )
        widgets.plot(
            "Scores", ("Games that reach this score", ""), {"games": _shares_reaching(scores)}, height
        )
        return
    low, high = report.interval
    widgets.text(Message("Wins {rate}", rate=f"{report.win_rate:.0%}"), theme.TEXT)
    imgui.same_line()
    widgets.text(
        Message(
            "({low} to {high}, in {games} games)",
            low=f"{low:.0%}",
            high=f"{high:.0%}",
            games=f"{report.games:,}",
        ),
        theme.MUTED,
    )
    curve = [(moves, 100 * rate) for moves, rate in report.win_curve]
    if len(curve) > 1:
        widgets.plot(
            "Wins", ("Games won, by the moves allowed", ""), {"wins": [(curve[0][0] - 1, 0), *curve]}, height
        )
    else:
        lengths = [0, *(outcome.moves for outcome in report.outcomes)]
        widgets.plot(
            "Lengths", ("Games that last this many moves", ""), {"games": _shares_reaching(lengths)}, height
        )


def _shares_reaching(values: Sequence[float]) -> list[tuple[float, float]]:
    """For each value, the percentage that are at least as large."""
    ordered = sorted(values)
    return [(each, 100 - 100 * bisect_left(ordered, each) / len(ordered)) for each in dict.fromkeys(ordered)]
