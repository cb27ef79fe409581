"""The game at a glance: its difficulty curve, and its levels' pictures by chapter, each with its verdict."""

from functools import partial

from imgui_bundle import imgui

import puzzlet
from puzzlet.analysis.attempts import Attempt
from puzzlet.faults import Message, PuzzletError
from puzzlet.stage.shell.goal_text import clock
from puzzlet_tools.editor.canvas.play_modes import Watch
from puzzlet_tools.editor.commands.menu_bar import Commands
from puzzlet_tools.editor.files.workspace import Listed
from puzzlet_tools.editor.model.background_deal import RememberingDealer
from puzzlet_tools.editor.panels import curve, verdicts
from puzzlet_tools.editor.panels.chapter_titles import chapter_title
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.pictures import Texture, card
from puzzlet_tools.editor.ui.widgets import Own

_CARD = 152, 100
_CAPTION = 22
_CHART_HEIGHT = 104
_ENDINGS = {
    "won": ("Won", "circle-check", theme.GOOD),
    "lost": ("Lost", "circle-xmark", theme.BAD),
    "playing": ("Gave up", "door-open", theme.MUTED),
}
_MOST_ATTEMPTS = 200


class Overview:
    def __init__(self) -> None:
        self._dealer = RememberingDealer()
        self._dealing: tuple[object, puzzlet.Puzzle] | None = None
        """The level whose board is being dealt for its picture."""

    @property
    def has_news(self) -> bool:
        return self._dealing is not None and self._dealer.has_news

    def close(self) -> None:
        self._dealer.close()

    def show(self, commands: Commands, context: PanelContext) -> None:
        project = context.session.project
        workspace = project.workspace
        if not workspace.levels:
            widgets.paragraph("This game has no levels yet.", theme.TEXT)
            commands.button("New level…", "New level", "plus", "Start from a template.")
            return
        self._charts(commands, context)
        imgui.begin_child("cards")
        columns = max(1, int((imgui.get_content_region_avail().x + 6) / (_CARD[0] + 6)))
        for number, chapter in enumerate(workspace.catalogue.chapters):
            widgets.heading(chapter_title(chapter.title, number))
            levels = workspace.in_chapter(number)
            for start in range(0, len(levels), columns):
                if not imgui.is_rect_visible(row := (1, _CARD[1] + 2 * _CAPTION)):
                    imgui.dummy(row)
                    continue
                for listed in levels[start : start + columns]:
                    with widgets.scoped((number, listed.position)):
                        self._card(context, listed)
                    imgui.same_line()
                imgui.new_line()
        imgui.end_child()
        if self.has_news:
            self._dealing = None  # Its card has gone out of sight.

    def _charts(self, commands: Commands, context: PanelContext) -> None:
        project = context.session.project

        def open_level(listed: Listed) -> None:
            context.editor.later(partial(context.editor.show, listed))

        imgui.align_text_to_frame_padding()
        keys = [
            ("circle", "Measured", theme.ACCENT),
            ("diamond", "Aim", theme.WARNING),
            ("circle-notch", "A spike", theme.BAD),
        ]
        for symbol, words, color in keys + [("circle", "People", curve.PEOPLE)] * bool(project.people.files):
            widgets.text(f"{theme.icon(symbol)} {widgets.shown(words)}", color)
            imgui.same_line(0, 12)
        widgets.text("Drag up or down to set an aim. A right click removes it.", theme.MUTED)
        if widgets.at_the_end("users", "Open players' reports…"):
            commands.run(commands["Open players' reports…"])
        measures: tuple[curve.Measure, ...] = "difficulty", "win_rate"
        for measure in measures:
            figures = project.remembered(measure, partial(curve.figures_of, project, measure))
            if measure == "difficulty" or any(value is not None for each in figures for value in each):
                curve.Chart(project, measure, _CHART_HEIGHT).show(figures, open_level)
        for reason in project.people.left_out[:3]:
            widgets.paragraph(reason, theme.WARNING)

    def _card(self, context: PanelContext, listed: Listed) -> None:
        project, (x, y), draw = (
            context.session.project,
            imgui.get_cursor_screen_pos(),
            imgui.get_window_draw_list(),
        )
        attempts, title = project.people.of(listed), project.title(listed)
        clicked = card(f"{title} card", Own(title), _CARD, partial(self._picture, context, listed), lines=2)
        if imgui.is_item_hovered():
            widgets.tip(verdicts.findings(project, listed))
        badge, figures = verdicts.of_level(project, listed)
        check = project.check_of(listed)
        warnings = (
            f"  {theme.icon('circle-exclamation')} {len(check.warnings)}"
            if check and len(check.warnings) > 1
            else ""
        )
        people = f"{theme.icon('users')} {len(attempts)}" if attempts else ""
        words = f"{theme.icon(badge.icon)} {figures or widgets.shown(badge.words)}{warnings}"
        left = x + max((_CARD[0] - imgui.calc_text_size(words).x) / 2, 4)
        draw.add_text((left, y + _CARD[1] + _CAPTION), theme.packed(badge.color), words)
        draw.add_text((x + 6, y + 4), theme.packed(curve.PEOPLE), people)
        if clicked and not attempts:
            context.editor.later(partial(context.editor.show, listed))
        with widgets.popup("attempts", clicked and attempts, 300) as is_open:
            if is_open:
                self._attempts(context, listed, attempts)

    def _attempts(self, context: PanelContext, listed: Listed, attempts: list[Attempt]) -> None:
        def watch(attempt: Attempt) -> None:
            context.editor.show(listed)
            context.canvas.start(partial(Watch, attempt))

        if widgets.row("Open the level", symbol="pen"):
            context.editor.later(partial(context.editor.show, listed))
        widgets.heading("Watch an attempt")
        for index, attempt in enumerate(attempts[:_MOST_ATTEMPTS]):
            (words, symbol, color), seconds = (
                _ENDINGS[attempt.status],
                attempt.actions[-1][0] // 1000 if attempt.actions else 0,
            )
            note = Message(
                "{time}, undos: {undos}, hints: {hints}",
                time=clock(seconds),
                undos=attempt.count("undo"),
                hints=attempt.count("hint"),
            )
            with widgets.scoped(index):
                if widgets.row(words, False, symbol, color, note):
                    context.editor.later(partial(watch, attempt))

    def _picture(self, context: PanelContext, listed: Listed) -> Texture | None:
        """A generated board is dealt in the background, one at a time."""
        project, pictures = context.session.project, context.canvas.pictures
        key = listed.key, project.version(listed), project.theme_version
        if pictures.has(key) or not pictures.has_time():
            return pictures.of_game(key, _CARD, lambda: None)
        if self._dealing and self._dealing[0] != key:
            return None
        try:
            puzzle = (
                self._dealing[1] if self._dealing else puzzlet.load(listed.level, project.workspace.texts)
            )
            game = self._dealer.start(puzzle, puzzle.seed or 0)
            self._dealing = None if game else (key, puzzle)
        except PuzzletError:
            game = self._dealing = None
        return None if self._dealing else pictures.of_game(key, _CARD, lambda: game)
