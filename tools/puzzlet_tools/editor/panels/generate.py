"""The dialog that offers generated boards to pick from."""

from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import DataPath
from puzzlet.plugin.brushes import Set
from puzzlet_tools.editor.model.candidates import Candidate, Candidates, has_generator
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels import verdicts
from puzzlet_tools.editor.ui import dialogs, theme, widgets
from puzzlet_tools.editor.ui.forms import Form
from puzzlet_tools.editor.ui.pictures import Pictures

_CARD = 204, 150
_COLUMNS = 3


class GenerateDialog(dialogs.Dialog):
    title = "Generate"
    width = _CARD[0] * _COLUMNS + 44

    def __init__(self, session: Session, pictures: Pictures) -> None:
        self.session, self.pictures = session, pictures
        self.candidates = Candidates(session)

    @property
    def has_news(self) -> bool:
        return self.candidates.is_busy

    def close(self) -> None:
        self.candidates.close()
        super().close()

    def body(self) -> None:
        candidates, recipe = self.candidates, self.candidates.recipe
        candidates.poll()
        if has_generator(recipe) and recipe.draft and recipe.draft.rule:
            settings = fields_of(recipe.draft.rule.settings_class)["generate"].form_of({}).parts
            Form(recipe.settings, self._write).show(settings, at=("generate",))
        widgets.heading("Pick one to edit")
        for index, candidate in enumerate(candidates.all):
            if index % _COLUMNS:
                imgui.same_line()
            if self._card(f"candidate {index + 1}", candidate):
                candidates.pick(candidate)
                self.close()
        if failure := next((each.failure for each in candidates.all if each.failure), ""):
            widgets.paragraph(failure, theme.BAD)
        if widgets.button("Deal again", "dice"):
            candidates.deal()
        imgui.same_line(imgui.get_window_width() - 100)
        if widgets.button("Cancel", width=84):
            self.close()

    def _write(self, path: DataPath, value: Any, _: bool) -> None:
        self.candidates.edit([Set(path, value)])

    def _card(self, name: str, candidate: Candidate) -> bool:
        (x, y), (width, height) = imgui.get_cursor_screen_pos(), _CARD
        with widgets.colored(imgui.Col_.button, theme.DEEP):
            clicked = imgui.button(f"###{name}", (width, height + 24))
        draw = imgui.get_window_draw_list()
        badge = verdicts.BROKEN if candidate.failure else verdicts.WAITING
        words = "Compiling, this once…" if candidate.job.compiling and not candidate.job.done else badge.words
        if candidate.game and candidate.solution:
            if texture := self.pictures.of_game(candidate, _CARD, lambda: candidate.game):
                texture.draw((x, y), _CARD)
            badge = verdicts.of_solution(candidate.solution)
            words = verdicts.summary(candidate.solution, unique=True) or badge.words
        draw.add_text(
            (x + 8, y + height + 3),
            theme.packed(badge.color),
            f"{theme.icon(badge.icon)}  {widgets.shown(words)}",
        )
        return clicked and candidate.game is not None
