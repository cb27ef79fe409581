"""Games that take the board's place on the canvas. Each has a game of its own, so the draft is never touched."""

from collections.abc import Sequence

import arcade
from imgui_bundle import imgui

import puzzlet
from puzzlet.engine.events import Event as Happening
from puzzlet.engine.events import Said
from puzzlet.engine.step import is_wait
from puzzlet.stage.boards import Listener, SceneView
from puzzlet.stage.kit import Look, Rect
from puzzlet.stage.saves.settings import SettingsFile
from puzzlet.stage.saves.store import Store
from puzzlet.stage.shell.hud_model import HudModel
from puzzlet.stage.sound import Sounds
from puzzlet_tools.editor.model import par_edits
from puzzlet_tools.editor.model.rule_editor import restarted
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.backend import Event

_STEP_SECONDS = 0.45
_PAUSE_SECONDS = 1.2


class Reporter(Listener):
    def __init__(self, session: Session, sounds: Sounds | None = None) -> None:
        self._notices, self._sounds = session.notices, sounds

    def sound(self, name: str, pitch: int) -> None:
        if self._sounds:
            self._sounds.play(name, pitch)

    def failed(self, error: puzzlet.PuzzleError) -> None:
        self._notices.say(error.faults[0].message, True)

    def played(self, move: str, events: list[Happening]) -> None:
        for event in events:
            if isinstance(event, Said):
                self._notices.say(event.text)


class CanvasMode:
    """It shows the revision that it began with, and ends when that is edited."""

    has_clock = True

    def __init__(self, session: Session, rect: Rect, look: Look, sounds: Sounds | None = None) -> None:
        assert session.revision.game
        self.session, self.revision = session, session.revision
        self.game = restarted(session.revision.game)
        self.start = self.game.world
        self.view = SceneView(self.game, rect, look, Reporter(session, sounds), editing=not self.has_clock)

    def update(self, seconds: float) -> bool:
        """Whether it needs another frame."""
        self.view.update(seconds)
        return self.view.animating

    def take(self, event: Event) -> None:
        """The mouse on the canvas, or a key."""

    def controls(self) -> None:
        """Its part of the canvas's toolbar."""

    def status(self) -> None:
        """The line under the board."""
        standing = HudModel(
            self.game.world, self.start, self.view.milliseconds - self.game.world.nodes[0].milliseconds
        )
        for goal in standing.goals:
            symbol = theme.icon("circle-check" if goal.met else "circle-dot")
            widgets.text(
                f"{symbol} {goal.text}" + f" ({goal.tally})" * bool(goal.tally),
                theme.GOOD if goal.met else theme.TEXT,
            )
            imgui.same_line(0, 16)
        widgets.text("    ".join(f"{each.label} {each.value}" for each in standing.counters), theme.MUTED)

    def rewind(self) -> None:
        self.game.restart()
        self.view.refresh()


class PlayMode(CanvasMode):
    def __init__(self, session: Session, rect: Rect, look: Look, sounds: Sounds) -> None:
        settings = SettingsFile(Store()).current
        sounds.files, sounds.volume = look.theme.sounds, 0 if settings.muted else settings.volume
        super().__init__(session, rect, look, sounds)
        self._held = 0
        self._last = 0.0, 0.0

    def update(self, seconds: float) -> bool:
        return super().update(seconds) or (self.game.status == "playing" and self.game.world.scene.is_timed)

    def take(self, event: Event) -> None:
        view, (x, y) = self.view, (event.x, event.y)
        if event.kind == "key":
            view.on_key_press(event.code, event.modifiers)
            return
        if event.kind == "press":
            self._held = event.code
            view.on_mouse_press(x, y, event.code, event.modifiers)
        elif event.kind == "release":
            self._held = 0
            view.on_mouse_release(x, y, event.code, event.modifiers)
        elif event.kind == "scroll":
            view.on_mouse_scroll(x, y, *event.scroll)
        elif self._held:
            view.on_mouse_drag(x, y, x - self._last[0], y - self._last[1], self._held, 0)
        else:
            view.on_mouse_motion(x, y, 0, 0)
        self._last = x, y

    def undo(self) -> None:
        self.game.undo(skip_waits=True)
        self.view.refresh()

    def redo(self) -> None:
        self.game.redo(skip_waits=True)
        self.view.refresh()

    def controls(self) -> None:
        for symbol, name, act in (
            ("rotate-left", "Undo the move", self.undo),
            ("backward-fast", "Restart", self.rewind),
        ):
            if widgets.icon_button(symbol, name):
                act()
            imgui.same_line()
        imgui.align_text_to_frame_padding()
        if self.game.status == "won":
            widgets.text("Won  " + theme.icon("star") * int(self.game.facts["stars"]), theme.GOOD)
            imgui.same_line()
            if widgets.button(
                "Keep as solution", "flag-checkered", "Write these moves as the level's `solution`."
            ):
                par_edits.keep_solution(self.session, self.game)
        elif self.game.status == "lost":
            widgets.text(f"Lost. {HudModel(self.game.world, self.start).why_lost()}", theme.BAD)
        else:
            widgets.text("Playing. The draft stays as it is.", theme.MUTED)


class Replay(CanvasMode):
    """Stepping through a solution."""

    has_clock = False

    def __init__(self, session: Session, rect: Rect, look: Look, moves: Sequence[str]) -> None:
        super().__init__(session, rect, look)
        self.steps: list[list[str]] = []
        """Each move, with the waits before it."""
        for move in moves:
            if not self.steps or not is_wait(self.steps[-1][-1]):
                self.steps.append([])
            self.steps[-1].append(move)
        self.now, self.is_running, self._until_next = 0, False, 0.0
        self._show_next()

    def go_to(self, step: int) -> None:
        step = max(0, min(step, len(self.steps)))
        if step == self.now + 1:
            for move in self.steps[self.now]:
                self.view.play(move)
        elif step != self.now:
            wanted = sum(map(len, self.steps[:step]))
            while len(self.game.history) > wanted:
                self.game.undo()
            if ahead := [move for each in self.steps[self.now : step] for move in each]:
                self.game.play("\n".join(ahead))
            self.view.refresh()
        self.now = step
        self._show_next()

    def _show_next(self) -> None:
        self.view.show_hint(self.steps[self.now] if self.now < len(self.steps) else [])

    def update(self, seconds: float) -> bool:
        self.is_running &= self.now < len(self.steps)
        self._until_next -= seconds
        if self.is_running and self._until_next <= 0 and not self.view.busy:
            self._until_next = _STEP_SECONDS
            self.go_to(self.now + 1)
        return super().update(seconds) or self.is_running

    def take(self, event: Event) -> None:
        if event.kind == "key":
            self.go_to(self.now + {arcade.key.RIGHT: 1, arcade.key.LEFT: -1}.get(event.code, 0))
        elif event.kind == "scroll":
            self.view.on_mouse_scroll(event.x, event.y, *event.scroll)

    def controls(self) -> None:
        if widgets.icon_button("backward-step", "Step back (Left)"):
            self.go_to(self.now - 1)
        imgui.same_line()
        if widgets.icon_button("pause" if self.is_running else "play", "Run"):
            self.go_to(self.now % max(len(self.steps), 1))
            self.is_running = not self.is_running
        imgui.same_line()
        if widgets.icon_button("forward-step", "Step on (Right)"):
            self.go_to(self.now + 1)
        imgui.same_line()
        imgui.set_next_item_width(150)
        self.go_to(imgui.slider_int("##step", self.now, 0, len(self.steps), f"%d of {len(self.steps)}")[1])
        imgui.same_line()
        widgets.text(", ".join(self.steps[self.now]) if self.now < len(self.steps) else "Won", theme.MUTED)


class Preview(CanvasMode):
    """A component's own demonstration, in real time, over and over."""

    def __init__(self, session: Session, rect: Rect, look: Look) -> None:
        super().__init__(session, rect, look)
        rule_editor = session.rule_editor
        self._prefix = rule_editor.node.spec.prefix if rule_editor.node else ""
        self._moves = list(rule_editor.brushes.preview()) if rule_editor.brushes else []
        self._next, self._waited = 0, 0.0

    def update(self, seconds: float) -> bool:
        while True:
            move = (
                self._moves[self._next] if self._next < len(self._moves) else f"wait {_PAUSE_SECONDS * 1000}"
            )
            left = float(move.split()[1]) / 1000 - self._waited if is_wait(move) else 0
            self.view.update(min(seconds, left))
            if seconds < left:
                self._waited += seconds
                return True
            seconds, self._waited = seconds - left, 0
            if not is_wait(move):
                self.view.play(self._prefix + move)
            self._next = (self._next + 1) % (len(self._moves) + 1)
            if self._next == 0:
                self.rewind()

    def controls(self) -> None:
        imgui.align_text_to_frame_padding()
        widgets.text("Preview. It follows the settings as you change them.", theme.MUTED)
