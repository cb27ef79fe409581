"""The dialogs: pause, settings, help, questions, a level's choices, and trust in addons."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from puzzlet.definition.addons import Addon
from puzzlet.engine.puzzle import Puzzle
from puzzlet.stage.saves.progress import variation
from puzzlet.stage.shell.goal_text import spoken
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.screen import Dialog, Navigator
from puzzlet.stage.shell.thumbnails import ASPECT
from puzzlet.stage.strings import languages, tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Action, Ui

ROW, GAP = 48, 8


class Item(NamedTuple):
    name: str
    label: str
    icon: str
    action: Action


class Menu(Dialog):
    """`items` is asked each time that it is painted, so that it follows a change of language."""

    def __init__(self, shell: Navigator, items: Callable[[], list[Item]]) -> None:
        super().__init__(shell)
        self._items = items

    def paint(self, ui: Ui) -> None:
        items = self._items()
        room = self.frame(ui, tr("Paused"), 320, len(items) * (ROW + GAP) - GAP)
        for item, row in zip(items, room.cells(1, len(items), GAP), strict=True):
            ui.button(item.name, item.label, row, item.action, item.icon, primary=item is items[0])


class SettingsDialog(Dialog):
    def __init__(self, shell: Navigator) -> None:
        super().__init__(shell)
        self._languages = languages(shell.library.folder)

    def _rows(self) -> dict[str, tuple[str, Mapping[Any, str]]]:
        switch = {False: tr("Off"), True: tr("On")}
        themes = {"dark": tr("Dark"), "light": tr("Light"), "high-contrast": tr("High contrast")}
        return {
            "theme": (tr("Theme"), {None: tr("The game's own"), **themes}),
            "language": (tr("Language"), {None: tr("The system's"), **self._languages}),
            "volume": (tr("Volume"), {step / 10: f"{step * 10}%" for step in range(11)}),
            "speed": (tr("Animation speed"), {speed: f"{speed}×" for speed in (0.5, 0.75, 1, 1.5, 2, 3)}),
            "reduced_motion": (tr("Reduced motion"), switch),
            "fullscreen": (tr("Full screen"), switch),
        }

    def _choose(self, name: str, values: list[Any], index: int) -> None:
        self.shell.change_settings(**{name: values[index]}, **({"muted": False} if name == "volume" else {}))

    def paint(self, ui: Ui) -> None:
        rows = self._rows()
        room = self.frame(ui, tr("Settings"), 520, (len(rows) + 1) * (ROW + GAP) + 6)
        for name, (label, options) in rows.items():
            row, room = room.cut_top(ROW, GAP)
            values, value = list(options), getattr(self.shell.settings.current, name)
            chosen = values.index(value) if value in values else 0
            ui.stepper(name, label, row, list(options.values()), chosen, partial(self._choose, name, values))
        ui.button("done", tr("Done"), room.cut_bottom(ROW)[0], self.back, primary=True)


class Help(Dialog):
    _LINES = 11

    def __init__(self, shell: Navigator) -> None:
        super().__init__(shell)
        self._page, self.focus = 0, "done"

    def _turn(self) -> None:
        self._page += 1

    def paint(self, ui: Ui) -> None:
        board = self.shell.screen.board
        everywhere = [
            ("Z", tr("Undo")),
            ("Y", tr("Redo")),
            ("R", tr("Restart")),
            ("N", tr("New board")),
            ("H", tr("Hint")),
            ("Esc", tr("Pause, or go back")),
            ("M", tr("Sound on or off")),
            ("F1", tr("Help")),
            ("F11", tr("Full screen")),
        ]
        in_menus = [
            (tr("Arrows, Tab"), tr("Move between buttons")),
            (tr("Enter, Space"), tr("Press a button")),
        ]
        in_menus += [(tr("Page Up, Page Down"), tr("Turn the page"))]
        own = [(tr(keys), tr(what)) for keys, what in board.controls] if board else in_menus
        pages = max(1, -(-len(own) // self._LINES))
        shown = own[self._page % pages * self._LINES :][: self._LINES]
        room = self.frame(ui, tr("Help"), 800, max(len(shown), len(everywhere)) * 38 + 30 + 66)
        foot, room = room.cut_bottom(ROW)
        right, left = room.cut_right(230, 30)
        _paint_keys(ui, left, tr("This board") if board else tr("Menus"), shown, 220)
        _paint_keys(ui, right, tr("Every game"), everywhere, 50)
        if pages > 1:
            more, foot = foot.cut_left(260, GAP)
            ui.button("more", tr("More"), more, self._turn, "right")
        ui.button("done", tr("Done"), foot, self.back, primary=True)


def _paint_keys(ui: Ui, room: Box, title: str, keys: list[tuple[str, str]], most: float) -> None:
    row, room = room.cut_top(22, 8)
    ui.text(title, row, 14, ui.colors.accent, "bold")
    widths = [max(32, min(most, ui.width(name, 14, "bold") + 20)) for name, _ in keys]
    for (name, what), width in zip(keys, widths, strict=True):
        row, room = room.cut_top(30, 8)
        cap, words = row._replace(width=width), row.cut_left(max(widths), 14)[1]
        ui.plate(cap, ui.raised(1.8), 8)
        ui.text(name, cap.inset(6, 0), 14, face="bold", align="centre")
        if ui.width(what, 15) < words.width:
            ui.text(what, words, 15)
        else:
            height = ui.height(what, words.width, 13, most=2)
            ui.paragraph(what, words.centred(words.width, height), 13, most=2)


class Question(Dialog):
    """The safe answer has the focus, and is what Escape gives."""

    def __init__(
        self, shell: Navigator, title: str, text: str, yes: tuple[str, Action], no: tuple[str, Action | None]
    ) -> None:
        super().__init__(shell)
        self._title, self._text, self._yes, self._no = title, text, yes, no
        self.focus = "no"

    def back(self) -> None:
        self.shell.close_dialog(self._no[1])

    def paint(self, ui: Ui) -> None:
        room = self.frame(ui, self._title, 520, ui.height(self._text, 520, 17, most=16) + ROW + 24)
        ui.paragraph(self._text, room, 17, most=16)
        no, yes = room.cut_bottom(ROW)[0].cells(2, gap=12)
        ui.button("no", self._no[0], no, self.back, primary=True)
        ui.button("yes", self._yes[0], yes, partial(self.shell.close_dialog, self._yes[1]))


def ask_trust(shell: Navigator, addons: list[Addon], then: Action) -> Question:
    # The agreement is to the files as they are now, whatever they become while the question is up.
    for addon in addons:
        _ = addon.digest

    def agree() -> None:
        try:
            for addon in addons:
                addon.trust()
        except OSError as error:
            shell.notices.add(tr("Could not save to {path}", path=error.filename), "warning")
        shell.thumbnails.forget()
        then()

    warning = tr(
        "This game brings Python code of its own, which is new or has changed. "
        "It could do anything that you can do on this computer. Run it only if you trust whoever made it."
    )
    names = ", ".join(addon.name for addon in addons)
    text = "\n".join(
        [warning, tr("Addons: {names}", names=names), tr("Folder: {path}", path=addons[0].folder.parent)]
    )
    return Question(
        shell, tr("Trust this game?"), text, (tr("Trust and run"), agree), (tr("Do not run"), then)
    )


class Choices(Dialog):
    _QUESTIONS = 5

    def __init__(
        self,
        shell: Navigator,
        entry: LevelEntry,
        puzzle: Puzzle,
        answers: Mapping[str, str],
        start: Callable[[dict[str, str]], object],
        cancel: Action,
    ) -> None:
        super().__init__(shell)
        self._entry, self._puzzle, self._start, self._cancel = entry, puzzle, start, cancel
        self._choices = puzzle.choices
        self._answers = {
            question: answers[question] if answers.get(question) in options else options[0]
            for question, options in self._choices.items()
        }
        self._page, self.focus = 0, "start"

    def back(self) -> None:
        self.shell.close_dialog(self._cancel)

    def _choose(self, question: str, index: int) -> None:
        self._answers[question] = self._choices[question][index]

    def _play(self) -> None:
        self.shell.close_dialog()
        self._start(self._answers)

    def _turn(self) -> None:
        self._page = (self._page + 1) % -(-len(self._choices) // self._QUESTIONS)

    def paint(self, ui: Ui) -> None:
        shown = list(self._choices.items())[self._page * self._QUESTIONS :][: self._QUESTIONS]
        room = self.frame(ui, tr(self._puzzle.title), 520, (len(shown) + 1) * (ROW + GAP) + 184)
        about, room = room.cut_top(140, 18)
        picture, about = about.cut_left(140 * ASPECT, 20)
        self.shell.thumbnails.paint(ui, self._entry, picture, 12)
        ui.paragraph(tr(self._puzzle.description), about, 16, ui.colors.muted, most=6)
        for question, options in shown:
            row, room = room.cut_top(ROW, GAP)
            chosen, words = options.index(self._answers[question]), list(map(tr, options))
            ui.stepper(
                f"choice {question}", tr(question), row, words, chosen, partial(self._choose, question)
            )
        foot, room = room.cut_bottom(ROW, GAP)
        if (
            best := self.shell.progress.result(self._entry.id).best.get(variation(self._answers))
        ) is not None:
            ui.text(tr("Best: {score}", score=spoken(best)), room, 15, ui.colors.star, "bold", "centre")
        cancel, foot = foot.cut_left(130, 12)
        ui.button("cancel", tr("Back"), cancel, self.back)
        if len(shown) < len(self._choices):
            more, foot = foot.cut_left(130, 12)
            ui.button("more", tr("More"), more, self._turn, "right")
        ui.button("start", tr("Play"), foot, self._play, "play", primary=True)
