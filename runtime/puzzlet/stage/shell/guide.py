"""Leading the player through a level: its lesson, what it says, and holding a real-time board until they are ready."""

from puzzlet.engine.game import Game
from puzzlet.stage.boards import SceneView
from puzzlet.stage.kit import ink_on
from puzzlet.stage.platform import key
from puzzlet.stage.shell.lesson import Lesson
from puzzlet.stage.shell.play_layout import PlayLayout
from puzzlet.stage.shell.services import Services
from puzzlet.stage.shell.speech import Bubble, Speech
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Target, Ui


class Guide:
    """Call `begin` with each game, and set `view`, before anything else."""

    view: SceneView
    lesson: Lesson

    def __init__(self, shell: Services) -> None:
        self._shell, self.speech = shell, Speech(shell.ui)
        self.needs_room = False
        """Whether the level has anything to say."""
        self._ready: set[str] = set()
        """The real-time boards that the player has started."""
        self._bubble: tuple[int, Bubble] | None = None
        self._pointed: object = None

    def begin(self, game: Game, teaches: bool) -> None:
        """Follow another game."""
        steps, scene = game.puzzle.spec.keys.teach if teaches else [], game.world.scene
        self.lesson, self._bubble = Lesson(steps, game), None
        self.needs_room = bool(steps) or any(scene.locate(method)[1] == "say" for method in scene.calls)
        self.speech.clear()
        self.hold()

    def hold(self) -> None:
        """Play has been broken off, so real-time boards wait for the player again."""
        self._ready.clear()
        self._pointed = None

    def _real_time_boards(self) -> set[str]:
        world = self.view.game.world
        timed = (
            node for node in world.scene.nodes if any(rule.timed for rule in world.nodes[node.index].rules)
        )
        return {node.name for node in timed if world.is_active(node)}

    @property
    def is_waiting(self) -> bool:
        """Whether a real-time board stands still until the player clicks."""
        boards = self._real_time_boards()
        return bool(
            boards - self._ready or (boards and self.lesson.due is not None and not self.lesson.moves)
        )

    def _go(self) -> None:
        self._ready |= self._real_time_boards()
        if not self.lesson.moves:
            self.lesson.read_on()
        self._shell.ui.stale = True

    @property
    def _lag(self) -> int:
        return self.view.milliseconds - self.view.game.world.nodes[0].milliseconds

    def update(self, seconds: float) -> None:
        """Let time pass on the boards, as far as the player and the lesson allow."""
        view, lesson = self.view, self.lesson
        running = 0 if self.is_waiting else min(seconds, lesson.time_left(self._lag) / 1000)
        view.update(running)
        if running < seconds:
            view.animate(min(seconds - running, 0.1))
        if lesson.due is None:
            self._bubble = None
            self.speech.update(seconds)
        elif view.shown is view.game.world and (self._real_time_boards() or not view.busy):
            if not self._bubble or self._bubble[0] != lesson.due:
                self._bubble, self._shell.ui.stale = (
                    (lesson.due, Bubble(lesson.words, self._shell.ui.now)),
                    True,
                )
            if lesson.moves and self._pointed != (view, lesson.due):
                self._pointed = view, lesson.due
                waits = [f"wait {lesson.time_left(0)}"] * (len(lesson.moves) > 1)
                view.show_hint([*waits, lesson.moves[-1]])

    def point_again(self) -> bool:
        """Point out the taught move once more, if there is one."""
        self._pointed = None
        return bool(self.lesson.moves)

    def allows(self, move: str) -> bool:
        """Whether the lesson accepts a move."""
        if not (is_allowed := self.lesson.allows(move, self._lag)):
            if not self.point_again():
                self.lesson.read_on()
            self._bubble = None
        return is_allowed

    def _read_on(self) -> None:
        if self._bubble and not self._bubble[1].turn() and not self.point_again():
            self.lesson.read_on()
        self._shell.ui.stale = True

    def _skip(self) -> None:
        self.lesson.skip()
        self.view.show_hint([])
        self._shell.ui.stale = True

    def key(self, symbol: int) -> bool:
        """Space or Enter starts a board that waits, and Page Down reads on. Returns whether it was used."""
        if symbol in (key.SPACE, key.ENTER, key.NUM_ENTER) and self.is_waiting:
            self._go()
        elif symbol == key.PAGEDOWN:
            (self._read_on if self._bubble else self.speech.advance)()
        elif symbol == key.END and self._bubble:
            self._skip()
        else:
            return False
        return True

    def paint(self, ui: Ui, layout: PlayLayout) -> float:
        """The lesson's step, or else what the level says. Returns the height that this takes."""
        if self.is_waiting:
            self._paint_invitation(ui, layout.board)
        if self._bubble and self._bubble[0] == self.lesson.due and self.lesson.words:
            button = (tr("Skip"), self._skip) if self.lesson.moves else (tr("OK"), self._read_on)
            self._bubble[1].paint(ui, layout.speech, "lesson", self._read_on, button)
            return self._bubble[1].height
        if self.speech.bubble and self.lesson.due is None:
            self.speech.bubble.paint(ui, layout.speech, "speech", self.speech.advance)
            return self.speech.bubble.height
        if ui.tall and self.lesson.due is None:
            _paint_description(ui, layout.speech, tr(self.view.game.puzzle.description))
        return 0

    def _paint_invitation(self, ui: Ui, board: Box) -> None:
        lit = ui.target(Target("ready", board, self._go, takes_focus=False))
        words = tr("Tap to start") if self._shell.window.touch else tr("Click or press Space to start")
        pill = board.centred(min(board.width - 16, ui.width(words, 19, "bold") + 76), 54)
        pill = pill.moved(0, board.height * 0.3).inset(-2 * lit)
        ui.card(pill, 28, ui.colors.accent)
        mark, rest = pill.inset(18, 0).cut_left(24, 10)
        ui.icon("play", mark.centre, 22, ink_on(ui.colors.accent))
        ui.text(words, rest, 19, ink_on(ui.colors.accent), "bold")


def _paint_description(ui: Ui, box: Box, text: str) -> None:
    lines = ui.lines(text, box.width - 20, 14)
    if 0 < len(lines) <= 3:
        plate = box.cut_bottom(len(lines) * 19 + 14)[0]
        ui.plate(plate, ui.colors.panel)
        ui.paragraph(text, plate.inset(10, 7), 14, ui.colors.muted, align="centre")
