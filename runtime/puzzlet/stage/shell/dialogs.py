"""The dialogs: pause, settings, help, questions, a level's choices, and trust in addons."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from puzzlet.definition.addons import Addon
from puzzlet.engine.puzzle import Puzzle
from puzzlet.stage.saves.progress import variation
from puzzlet.stage.shell.goal_text import spoken
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.screen import Dialog, Item, Navigator
from puzzlet.stage.shell.thumbnails import ASPECT
from puzzlet.stage.strings import languages, tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.rows import Row, heading, text_rows
from puzzlet.stage.widgets.ui import Action, Ui


def _stepper(
    ui: Ui, name: str, label: str, options: list[str], chosen: int, choose: Callable[[int], object]
) -> Row:
    return Row(58, lambda box: ui.stepper(name, label, box.inset(0, 3), options, chosen, choose))


class Menu(Dialog):
    """The pause menu. `items` is asked each time that it is painted, so it follows a change of language."""

    def __init__(self, shell: Navigator, items: Callable[[], list[Item]]) -> None:
        super().__init__(shell)
        self._items, self.focus = items, "resume"

    def paint(self, ui: Ui) -> None:
        def button(item: Item, box: Box) -> None:
            ui.button(item.name, item.label, box.inset(0, 3), item.action, item.icon)

        rows = [Row(52, partial(button, item)) for item in self._items()]
        resume = Item("resume", tr("Resume"), "play", self.back)
        self.frame(ui, tr("Paused"), 320, lambda _: rows, [resume])


class Sheet(Dialog):
    """Rows to read, such as all that the panel had no room for."""

    def __init__(self, shell: Navigator, title: str, rows: Callable[[float], list[Row]]) -> None:
        super().__init__(shell)
        self._title, self._rows, self.focus = title, rows, "done"

    def paint(self, ui: Ui) -> None:
        self.frame(ui, self._title, 420, self._rows, [Item("done", tr("Done"), "", self.back)])


class SettingsDialog(Dialog):
    """The player's settings, each of which takes effect at once."""

    def __init__(self, shell: Navigator) -> None:
        super().__init__(shell)
        self._languages = languages(shell.library.folder)

    def _options(self) -> dict[str, tuple[str, Mapping[Any, str]]]:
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
        rows = []
        for name, (label, options) in self._options().items():
            values, value = list(options), getattr(self.shell.settings.current, name)
            if name == "fullscreen":  # A browser leaves it without asking.
                value = self.shell.window.fullscreen
            chosen, choose = (
                values.index(value) if value in values else 0,
                partial(self._choose, name, values),
            )
            rows.append(_stepper(ui, name, label, list(options.values()), chosen, choose))
        self.frame(ui, tr("Settings"), 520, lambda _: rows, [Item("done", tr("Done"), "", self.back)])


class Help(Dialog):
    """The controls of the board in play, and the keys if the player has any."""

    def __init__(self, shell: Navigator) -> None:
        super().__init__(shell)
        self.focus = "done"

    def _sections(self) -> dict[str, list[tuple[str, str]]]:
        board, touch = self.shell.screen.board, self.shell.window.touch
        if board:
            controls = board.touch_controls if touch else board.controls
            sections = {tr("This board"): [(tr(keys), tr(what)) for keys, what in controls]}
        elif touch:
            sections = {
                tr("Menus"): [(tr("Touch"), tr("Press a button")), (tr("Swipe"), tr("Turn the page"))]
            }
        else:
            in_menus = [
                (tr("Arrows, Tab"), tr("Move between buttons")),
                (tr("Enter, Space"), tr("Press a button")),
                (tr("Page Up, Page Down"), tr("Turn the page")),
            ]
            sections = {tr("Menus"): in_menus}
        if not touch:
            sections[tr("Every game")] = [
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
        return sections

    def paint(self, ui: Ui) -> None:
        def rows(width: float) -> list[Row]:
            found = []
            for title, controls in self._sections().items():
                found += [heading(ui, title), *(_control(ui, keys, what, width) for keys, what in controls)]
            return found

        self.frame(ui, tr("Help"), 460, rows, [Item("done", tr("Done"), "", self.back)])


def _control(ui: Ui, keys: str, what: str, width: float) -> Row:
    """The keys on a plate, and what they do beside it or, if that is too long, under it."""
    cap = max(46, min(width, ui.width(keys, 14, "bold") + 20))
    is_beside = cap + 12 + ui.width(what, 15) <= width

    def paint(box: Box) -> None:
        line, below = box.cut_top(28, 3)
        plate, beside = line.cut_left(cap, 12)
        ui.plate(plate, ui.raised(1.8), 8)
        ui.text(keys, plate.inset(6, 0), 14, face="bold", align="centre")
        if is_beside:
            ui.text(what, beside, 15)
        else:
            ui.paragraph(what, below, 15, most=3)

    return Row(34 + (0 if is_beside else ui.height(what, width, 15, most=3) + 4), paint)


def common_items(shell: Navigator) -> list[Item]:
    """What both the title screen and the pause menu offer."""
    items = [
        Item("settings", tr("Settings"), "settings", lambda: shell.open_dialog(SettingsDialog(shell))),
        Item("help", tr("Help"), "help", lambda: shell.open_dialog(Help(shell))),
    ]
    items += [Item("report", tr("Save playtest report"), "save", shell.export_log)] * shell.is_playtest
    return items + [Item("quit", tr("Quit"), "quit", shell.quit)] * shell.window.can_quit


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
        no = Item("no", self._no[0], "", self.back)
        yes = Item("yes", self._yes[0], "", partial(self.shell.close_dialog, self._yes[1]))
        self.frame(ui, self._title, 520, lambda width: text_rows(ui, self._text, width, 17), [no, yes], no)


def ask_trust(shell: Navigator, addons: list[Addon], then: Action) -> Question:
    """The question whether to run a game's addons. `then` follows either answer."""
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
    """The questions that a level asks before it is played."""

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
        self.focus = "start"

    def back(self) -> None:
        self.shell.close_dialog(self._cancel)

    def _choose(self, question: str, index: int) -> None:
        self._answers[question] = self._choices[question][index]

    def _play(self) -> None:
        self.shell.close_dialog()
        self._start(self._answers)

    def _rows(self, ui: Ui, width: float) -> list[Row]:
        def picture(box: Box) -> None:
            self.shell.thumbnails.paint(ui, self._entry, box.centred(140 * ASPECT, 140).moved(0, -6), 12)

        rows = [] if ui.short else [Row(152, picture)]
        rows += [*text_rows(ui, tr(self._puzzle.description), width, 16, ui.colors.muted)[:5], Row(8)]
        for question, options in self._choices.items():
            chosen, choose = options.index(self._answers[question]), partial(self._choose, question)
            rows.append(
                _stepper(ui, f"choice {question}", tr(question), list(map(tr, options)), chosen, choose)
            )
        best = self.shell.progress.result(self._entry.id).best.get(variation(self._answers))
        words = "" if best is None else tr("Best: {score}", score=spoken(best))
        return [*rows, Row(24, lambda box: ui.text(words, box, 15, ui.colors.star, "bold", "centre"))]

    def paint(self, ui: Ui) -> None:
        buttons = [Item("cancel", tr("Back"), "", self.back), Item("start", tr("Play"), "play", self._play)]
        self.frame(ui, tr(self._puzzle.title), 520, partial(self._rows, ui), buttons)
