"""The play screen: the board, with the goals beside it."""

from collections.abc import Callable
from functools import partial

from puzzlet.engine.game import Game
from puzzlet.faults import PuzzleError
from puzzlet.stage.boards import SceneView
from puzzlet.stage.kit import Look, Rect, faded
from puzzlet.stage.platform import key
from puzzlet.stage.shell import hud
from puzzlet.stage.shell.dialogs import Help, Item, Menu, Question, SettingsDialog
from puzzlet.stage.shell.hud_model import HudModel
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.level_loader import LevelLoader
from puzzlet.stage.shell.level_session import LevelSession
from puzzlet.stage.shell.result_panel import ResultPanel
from puzzlet.stage.shell.screen import Navigator, Screen
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Action, Ui

_SIDE = 292
_MARGIN = 10
_SPEECH = 62
"""Room under the board for what the game says."""


class PlayScreen(Screen):
    def __init__(self, shell: Navigator, entry: LevelEntry) -> None:
        super().__init__(shell)
        self.loader = LevelLoader(shell, entry, self._begin, self.go_up)
        self.session: LevelSession | None = None
        self.result: ResultPanel | None = None
        self._view: SceneView | None = None
        self._view_is_for: tuple[Look, Rect] | None = None
        self._model: tuple[object, HudModel] | None = None
        self._second_shown = 0

    @property
    def board(self) -> SceneView | None:
        return self._view

    def open_area(self, ui: Ui) -> Box:
        return ui.area.cut_left(_SIDE)[1]

    def _begin(self, game: Game) -> None:
        is_first, notes = self.session is None, self.loader.slot.notes
        if self.session:
            self.session.take(self.loader.entry.id, game, self.loader.slot)
        else:
            self.session = LevelSession(self.shell, self.loader.entry.id, game, self.loader.slot)
        self.result = None
        self.shell.use_theme(game.puzzle.definition.theme)
        if self._view:
            self._view.refresh(game)
        view = self._place_view()
        view.notes = dict.fromkeys(view.boards, "") | notes
        if is_first:
            self.opened = self.shell.ui.now
            if game.history and game.world.scene.is_timed:
                self.back()
        else:
            self.session.changed()

    def _place_view(self) -> SceneView:
        """A view follows the window's size, but another theme needs another view."""
        assert self.session
        window, ui = self.shell.window, self.shell.ui
        scale, scene = ui.scale_for(window.size), self.session.game.world.scene
        speaks = any(scene.locate(method)[1] == "say" for method in scene.calls)
        left, bottom = round(_SIDE * scale) + _MARGIN, round(_SPEECH * scale) if speaks else _MARGIN
        width, height = window.width - left - _MARGIN, window.height - bottom - _MARGIN
        wanted = ui.look, Rect(left, bottom, max(1, width), max(1, height))
        if self._view is None or self._view_is_for is None or self._view_is_for[0] is not ui.look:
            self.pause()
            self._view = SceneView(self.session.game, wanted[1], ui.look, self.session)
            self._view.notes = self.loader.slot.notes
        elif wanted != self._view_is_for:
            self._view.resize(wanted[1])
        self._view_is_for = wanted
        return self._view

    # Frames

    def update(self, seconds: float) -> bool:
        ui, had = self.shell.ui, self.loader.game
        if self.session:
            self.session.save()
        self.loader.update()
        ui.stale |= self.loader.dealing
        if not self.session or not self._view:
            return False
        self._place_view()
        if self.shell.dialogs or self.session.game is not had:
            return self.session.game is not had
        game, view = self.session.game, self._view
        was_moving = view.animating
        view.update(seconds)
        self.session.hints.update(game, view)
        if game.status != "playing" and not self.result and not view.busy:
            self.result = ResultPanel(self.shell, self.session, self._hud_model())
            ui.begin_page("onward")
        if self.result:
            self.result.update(ui)
        elif view.milliseconds // 1000 != self._second_shown and self._hud_model().shows_time:
            self._second_shown, ui.stale = view.milliseconds // 1000, True
        return was_moving or view.animating

    def draw(self) -> None:
        ui = self.shell.ui
        if self._view:
            self._view.draw(backdrop=(ui.look, ui.pixels))

    def _hud_model(self) -> HudModel:
        assert self.session and self._view
        world, newest = self._view.shown, self.session.game.world
        version = world, newest, self._view.milliseconds // 1000, tr.language
        if self._model is None or self._model[0] != version:
            ahead = max(0, self._view.milliseconds - world.nodes[0].milliseconds)
            self._model = version, HudModel(world, self.session.start, ahead, newest)
            if error := self._model[1].error:
                self.session.failed(error)
        return self._model[1]

    def paint(self, ui: Ui) -> None:
        side, library, entry = ui.area.cut_left(_SIDE)[0], self.shell.library, self.loader.entry
        ui.fill(side.cut_right(1)[0], faded(ui.colors.outline, 1 if ui.look.theme.outlines else 0.5))
        head, room = side.inset(20, 18).cut_top(38, 12)
        corner, head = head.cut_right(38, 8)
        hud.corner_button(ui, corner, "pause", self.back)
        if library.is_game:
            corner, head = head.cut_left(38, 12)
            hud.corner_button(ui, corner, "left", self.go_up)
            chapter = library.chapter_title(entry.chapter)
            ui.text(f"{chapter} · {entry.number}", head, 15, ui.colors.muted, "bold")
        else:
            ui.text(entry.level.path.name, head, 14, ui.colors.muted)
        title = tr(self.session.game.puzzle.spec.keys.title if self.session else "") or tr(entry.title)
        room = ui.paragraph(title, room, 28 if len(title) < 30 else 21, face="title", most=2).cut_top(4)[1]
        if self.loader.dealing:
            hud.waiting(ui, self.open_area(ui), tr("Dealing…"))
        if self.result and self.session:
            self.result.paint(ui, room, self.open_area(ui), self._after_the_end(self.session))
        elif self.session:
            tools, room = room.cut_bottom(58, 14)
            self._paint_tools(ui, tools, self.session)
            hud.paint(
                ui, room, tr(self.session.game.puzzle.description), self._hud_model(), self.session.best
            )

    def _paint_tools(self, ui: Ui, row: Box, session: LevelSession) -> None:
        undo, redo, restart, hint = row.cells(4, gap=6)
        ui.tool("undo", tr("Undo"), "Z", undo, self.undo if session.can_undo else None)
        ui.tool("redo", tr("Redo"), "Y", redo, self.redo if session.can_redo else None)
        if self.loader.can_redeal and not session.can_undo:
            ui.tool("deal", tr("New"), "N", restart, self.redeal)
        else:
            ui.tool("restart", tr("Restart"), "R", restart, self.restart)
        ui.tool(
            "hint",
            tr("Thinking") if session.hints.job else tr("Hint"),
            "H",
            hint,
            None if session.hints.job else self.hint,
        )

    # What the player may do

    def key(self, symbol: int, modifiers: int) -> bool:
        actions = {
            key.Z: self.undo,
            key.Y: self.redo,
            key.R: self.restart,
            key.N: self.redeal,
            key.H: self.hint,
        }
        if symbol in actions:
            (self.redo if symbol == key.Z and modifiers & key.MOD_SHIFT else actions[symbol])()
        # The press that was meant for the board must not skip the result.
        return symbol in actions or bool(self.result and self.result.is_fresh and symbol == key.SPACE)

    def _travel(self, go: Callable[[LevelSession], object], sound: str) -> None:
        if self.session and self._view:
            self._view.cancel()
            went = go(self.session) is not False
            self.shell.sounds.play(sound if went else "refuse")
            if went:
                self.result = None
                self._view.refresh()
                self.touched()
                self.session.changed()

    def undo(self) -> None:
        self._travel(lambda session: session.game.undo(skip_waits=True), "undo")

    def redo(self) -> None:
        self._travel(lambda session: session.game.redo(skip_waits=True), "select")

    def restart(self) -> None:
        self._travel(LevelSession.restart, "shuffle")

    def redeal(self) -> None:
        if not self.session or not self.loader.can_redeal:
            self.shell.sounds.play("refuse")
        elif self.session.game.status == "playing" and self.session.can_undo:
            yes, no = (tr("New board"), self.loader.redeal), (tr("Keep playing"), None)
            text = tr("The game that you are playing will be lost.")
            self.shell.open_dialog(Question(self.shell, tr("Deal a new board?"), text, yes, no))
        else:
            self.shell.sounds.play("shuffle")
            self.loader.redeal()

    def hint(self) -> None:
        if self.session and self.session.game.status == "playing":
            self._record_time()
            try:
                self.session.hints.ask(self.session.game)
            except PuzzleError as error:
                self.session.failed(error)

    def go_up(self) -> None:
        if self.shell.library.is_game:
            self.shell.show_chapters(self.loader.entry)
        else:
            self.shell.quit()

    def back(self) -> None:
        if self.shell.library.is_game and (self.result or not self.session):
            self.go_up()
        else:
            self.shell.open_dialog(Menu(self.shell, self._menu))

    def _menu(self) -> list[Item]:
        shell = self.shell

        def closing(action: Action) -> Action:
            return partial(shell.close_dialog, action)

        has_choices = bool(self.session and self.session.game.puzzle.choices)
        items = [
            (True, Item("resume", tr("Resume"), "play", shell.close_dialog)),
            (self.session, Item("again", tr("Restart"), "restart", closing(self.restart))),
            (self.loader.can_redeal, Item("new", tr("New board"), "deal", closing(self.redeal))),
            (has_choices, Item("choices", tr("Change the game"), "right", closing(self.loader.ask_choices))),
            (shell.library.is_game, Item("levels", tr("Levels"), "levels", self.go_up)),
            (
                True,
                Item(
                    "settings", tr("Settings"), "settings", lambda: shell.open_dialog(SettingsDialog(shell))
                ),
            ),
            (True, Item("help", tr("Help"), "help", lambda: shell.open_dialog(Help(shell)))),
            (True, Item("quit", tr("Quit"), "quit", shell.quit)),
        ]
        return [item for is_offered, item in items if is_offered]

    def _after_the_end(self, session: LevelSession) -> list[Item]:
        """The likeliest wish comes first."""
        shell, won = self.shell, session.game.status == "won"
        failed = session.game.puzzle.spec.win and not won
        again = [Item("again", tr("Try again") if failed else tr("Play again"), "restart", self.restart)]
        new = [Item("new", tr("New board"), "deal", self.redeal)] * self.loader.can_redeal
        undo = [Item("take back", tr("Undo"), "undo", self.undo)] * session.can_undo
        levels = [Item("levels", tr("Levels"), "levels", self.go_up)] * shell.library.is_game
        if not won:
            return (again + new if failed else new + again) + undo + levels
        following = shell.unlocks.after(self.loader.entry)
        if following and not session.game.puzzle.choices:
            return [
                Item("next", tr("Next level"), "play", lambda: shell.play(following)),
                *again,
                *new,
                *levels,
            ]
        return new + again + levels if new else levels + again

    def _record_time(self) -> None:
        # A recorded wait would cut off the moves that can be redone.
        if self.session and self._view and not self.session.can_redo:
            self._view.record_time()

    def touched(self) -> None:
        if self.session and self._view:
            self.session.keep_notes(self._view.notes)

    def pause(self) -> None:
        if self.session and self._view:
            self._view.cancel()
            self._record_time()
            self.session.save(now=True)

    def lose_focus(self) -> None:
        game = self.session.game if self.session else None
        is_racing = game and game.status == "playing" and game.history and game.world.scene.is_timed
        if is_racing and not self.shell.dialogs:
            self.back()

    def leave(self) -> None:
        self.pause()
        self.loader.abandon()
        self.shell.notices.show_error(None)
        if self.session:
            self.session.hints.cancel()
