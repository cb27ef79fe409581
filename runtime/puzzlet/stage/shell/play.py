"""The play screen: the board, with the goals beside or above it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from puzzlet.built import manifest
from puzzlet.engine.game import Game
from puzzlet.stage.boards import SceneView
from puzzlet.stage.kit import Look, Rect
from puzzlet.stage.platform import key
from puzzlet.stage.shell.dialogs import Menu, Question, Sheet, common_items
from puzzlet.stage.shell.goal_pictures import GoalPictures
from puzzlet.stage.shell.guide import Guide
from puzzlet.stage.shell.hud import Hud
from puzzlet.stage.shell.hud_model import HudModel
from puzzlet.stage.shell.level_index import LevelEntry, story_pages
from puzzlet.stage.shell.level_loader import LevelLoader
from puzzlet.stage.shell.level_session import LevelSession
from puzzlet.stage.shell.play_layout import PlayLayout, paint_frame, paint_waiting, play_layout
from puzzlet.stage.shell.result_panel import ResultPanel
from puzzlet.stage.shell.screen import Item, Navigator, Screen
from puzzlet.stage.shell.story import Story
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Action, Ui


class PlayScreen(Screen):
    """One level. It has no session, view or guide until its first game has been dealt."""

    def __init__(self, shell: Navigator, entry: LevelEntry) -> None:
        super().__init__(shell)
        self.loader = LevelLoader(shell, entry, self._begin, self.go_up)
        self.guide = Guide(shell)
        self.session: LevelSession | None = None
        self.result: ResultPanel | None = None
        self._view: SceneView | None = None
        self._view_is_for: tuple[Look, Rect] | None = None
        self._pictures = GoalPictures()
        self._model: tuple[object, HudModel] | None = None
        self._second_shown = 0

    @property
    def board(self) -> SceneView | None:
        return self._view

    @property
    def backdrop(self) -> Path | None:
        own = self.session.game.puzzle.spec.keys.backdrop if self.session else None
        return own or self.shell.library.backdrop(self.loader.entry.chapter)

    def _layout(self, ui: Ui) -> PlayLayout:
        return play_layout(ui, self.guide.needs_room)

    def panel(self, ui: Ui) -> Box:
        return self._layout(ui).panel

    def notice_area(self, ui: Ui) -> Box:
        return self._layout(ui).notices

    def _begin(self, game: Game) -> None:
        shell, entry, is_first = self.shell, self.loader.entry, self.session is None
        notes, result = self.loader.slot.notes, shell.progress.result(entry.id)
        self.guide.begin(game, teaches=not (shell.library.is_game and (result.stars or result.best)))
        if self.session:
            self.session.take(entry, game, self.loader.slot)
        else:
            self.session = LevelSession(shell, self.guide, entry, game, self.loader.slot)
        self.result = None
        shell.use_theme(game.puzzle.definition.theme)
        if self._view:
            self._view.refresh(game)
        view = self._place_view()
        view.notes = dict.fromkeys(view.boards, "") | notes
        self._pictures.reset(view)
        if not is_first:
            self.session.changed()
            return
        self.opened = shell.ui.now
        if not game.history:
            pages = shell.unlocks.take_intro(entry) + story_pages(
                game.puzzle.spec.keys.intro, game.world.facts, shell.level_theme
            )
            if pages:
                shell.open_dialog(Story(shell, pages))
        elif game.world.scene.is_timed:
            self.back()

    def _place_view(self) -> SceneView:
        """A view follows the window's size, but another theme needs another view."""
        assert self.session
        window, ui = self.shell.window, self.shell.ui
        ui.resize(window.get_framebuffer_size())
        left, top, width, height = (
            round(side * window.width / ui.area.width) for side in self._layout(ui).board
        )
        wanted = ui.look, Rect(left, window.height - top - height, max(1, width), max(1, height))
        if self._view is None or self._view_is_for is None or self._view_is_for[0] is not ui.look:
            self.pause()
            self._view = self.guide.view = SceneView(self.session.game, wanted[1], ui.look, self.session)
            self._view.notes = self.loader.slot.notes
            self._pictures.reset(self._view)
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
        view = self._place_view()
        if self.shell.dialogs or self.session.game is not had:
            return self.session.game is not had
        was_moving = view.animating
        self.session.update(seconds, view)
        self._fly_pieces(ui, self.session)
        if view.game.status != "playing" and not (self.result or view.busy or self._pictures.busy):
            self.result = ResultPanel(self.shell, self.session, self._hud_model())
            ui.begin_page("onward")
        if self.result:
            self.result.update(ui)
        elif view.milliseconds // 1000 != self._second_shown and self._hud_model().shows_time:
            self._second_shown, ui.stale = view.milliseconds // 1000, True
        return was_moving or view.animating

    def _fly_pieces(self, ui: Ui, session: LevelSession) -> None:
        window = self.shell.window
        units = ui.area.width / window.width
        while session.collections:
            fact, (x, y) = session.collections.popleft()
            for goal in (each for each in self._hud_model().goals if fact in each.facts):
                self._pictures.launch(ui, goal, (x * units, (window.height - y) * units))
        if self._pictures.update(ui):
            self.shell.sounds.play("pick", 7)

    def draw(self) -> None:
        ui = self.shell.ui
        if self._view:
            self._view.draw(backdrop=(ui.look, ui.pixels, self.backdrop))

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

    def _hud(self) -> Hud:
        assert self.session
        about, best = tr(self.session.game.puzzle.description), self.session.best
        return Hud(self.shell.ui, self._hud_model(), self._pictures, about, best, self._show_details)

    @property
    def _title(self) -> str:
        return tr(self.session.game.puzzle.spec.keys.title if self.session else "") or tr(
            self.loader.entry.title
        )

    def paint(self, ui: Ui) -> None:
        layout, library, entry = self._layout(ui), self.shell.library, self.loader.entry
        places = [
            f"{library.chapter_title(entry.chapter)} · {entry.number}",
            tr("Level {number}", number=entry.number),
        ]
        places, up = (
            (places, self.go_up) if library.is_game else (["" if manifest() else entry.level.path.name], None)
        )
        body = paint_frame(ui, layout, places, self._title, up, self.back)
        if self.session:
            if self.result:
                self.result.paint(ui, layout.board, self._after_the_end(self.session))
            said = self.guide.paint(ui, layout)
            if ui.tall:
                self._hud().paint_above(body)
            else:
                self._hud().paint_beside(body.cut_bottom(said + 4)[1] if said and ui.short else body)
            self._paint_tools(ui, layout.tools, self.session)
            self._pictures.paint_flights(ui)
        if self.loader.dealing:
            paint_waiting(ui, layout.board, tr("Dealing…"))

    def _paint_tools(self, ui: Ui, row: Box, session: LevelSession) -> None:
        """A tool that the level forbids is left out, and one that it limits shows how many are left."""
        undos, hints, is_thinking = session.left("undo"), session.left("hints"), bool(session.hints.job)
        keys, tools = session.game.puzzle.spec.keys, []
        if keys.undo:
            tools.append(("undo", tr("Undo"), "Z", self.undo if session.can_undo else None, undos))
        if undos is None:
            tools.append(("redo", tr("Redo"), "Y", self.redo if session.can_redo else None, None))
        if self.loader.can_redeal and not session.has_moved:
            tools.append(("deal", tr("New"), "N", self.redeal, None))
        else:
            tools.append(("restart", tr("Restart"), "R", self.restart, None))
        if keys.hints:
            action = self.hint if session.can_hint and not is_thinking else None
            tools.append(("hint", "…" if is_thinking else tr("Hint"), "H", action, hints))
        for (icon, label, shortcut, action, count), box in zip(
            tools, row.cells(len(tools), gap=4), strict=True
        ):
            ui.tool(icon, label, box, action, icon, "" if self.shell.window.touch else shortcut, count)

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
            return True
        if self.result and self.result.is_fresh:
            self.result.hurry()
            return True
        return bool(self.session) and self.guide.key(symbol)

    def _travel(self, go: Callable[[LevelSession], bool], sound: str) -> None:
        if self.session and self._view:
            self._view.cancel()
            went = go(self.session)
            self.shell.sounds.play(sound if went else "refuse")
            if went:
                self.result = None
                self._view.refresh()
                self._pictures.reset(self._view)
                self.guide.hold()
                self.touched()
                self.session.changed()

    def undo(self) -> None:
        """Take back a move, if the level allows it."""
        self._travel(LevelSession.undo, "undo")

    def redo(self) -> None:
        """Play again what was taken back."""
        self._travel(LevelSession.redo, "select")

    def restart(self) -> None:
        """Start again on the same board."""
        self._travel(LevelSession.restart, "shuffle")

    def redeal(self) -> None:
        """Deal another board. It asks first if that would end a game."""
        if not self.session or not self.loader.can_redeal:
            self.shell.sounds.play("refuse")
        elif self.session.game.status == "playing" and self.session.has_moved:
            yes, no = (tr("New board"), self.loader.redeal), (tr("Keep playing"), None)
            text = tr("The game that you are playing will be lost.")
            self.shell.open_dialog(Question(self.shell, tr("Deal a new board?"), text, yes, no))
        else:
            self.shell.sounds.play("shuffle")
            self.loader.redeal()

    def hint(self) -> None:
        """Ask for the next move. During a lesson that is the taught one, at no cost."""
        if self.session and not self.guide.point_again():
            self._record_time()
            self.session.ask_hint()

    def _show_details(self) -> None:
        self.shell.open_dialog(Sheet(self.shell, self._title, lambda width: self._hud().rows(width)))

    def go_up(self) -> None:
        """Go back to the levels, or quit if there are no others."""
        if self.shell.library.is_game:
            self._after_outro(partial(self.shell.show_chapters, self.loader.entry))
        else:
            self.shell.quit()

    def back(self) -> None:
        if self.shell.library.is_game and (self.result or not self.session):
            self.go_up()
        else:
            self.shell.open_dialog(Menu(self.shell, self._menu))

    def _menu(self) -> list[Item]:
        shell, session = self.shell, self.session

        def item(name: str, label: str, icon: str, action: Action) -> Item:
            return Item(name, label, icon, partial(shell.close_dialog, action))

        has_choices = session and session.game.puzzle.choices
        items = [
            (session, item("again", tr("Restart"), "restart", self.restart)),
            (self.loader.can_redeal, item("new", tr("New board"), "deal", self.redeal)),
            (has_choices, item("choices", tr("Change the game"), "right", self.loader.ask_choices)),
            (shell.library.is_game, item("levels", tr("Levels"), "levels", self.go_up)),
        ]
        return [each for is_offered, each in items if is_offered] + common_items(shell)

    def _after_outro(self, action: Action) -> None:
        """However the player leaves a win, its story is told first."""
        if self.session and (pages := self.session.take_outro()):
            self.shell.open_dialog(Story(self.shell, pages, action))
        else:
            action()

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
            items = [
                Item("next", tr("Next level"), "play", partial(shell.play, following)),
                *again,
                *new,
                *levels,
            ]
        else:
            items = new + again + levels if new and not session.outro else levels + again + new
        if session.outro:
            items[0] = items[0]._replace(label=tr("Continue"), icon="play")
        return [item._replace(action=partial(self._after_outro, item.action)) for item in items]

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
            self.guide.hold()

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
