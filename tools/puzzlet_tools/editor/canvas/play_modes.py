"""The modes in which the level is played: by the designer, by the solver, or as a person did."""

from collections.abc import Sequence

from imgui_bundle import imgui

from puzzlet.analysis.attempts import Attempt
from puzzlet.engine.step import is_wait
from puzzlet.faults import Message
from puzzlet.stage.dealer import Dealer
from puzzlet.stage.platform import key
from puzzlet.stage.shell.goal_text import clock
from puzzlet.stage.shell.hud_model import HudModel
from puzzlet_tools.editor.canvas.mode import CanvasMode, Host
from puzzlet_tools.editor.model import par_edits
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.backend import Event

_STEP_SECONDS = 0.45
_PAUSE_SECONDS = 1.2
_LONGEST_THOUGHT = 1500
"""In milliseconds. When a person's attempt is watched, a longer pause is cut to this."""


class PlayMode(CanvasMode):
    """The designer plays the draft."""

    def __init__(self, session: Session, host: Host) -> None:
        super().__init__(session, host, sounds=True)
        self._held = 0
        self._last = 0.0, 0.0
        self._dealer = self.reporter.dealer = Dealer()

    @property
    def banner(self) -> str:
        return "Dealing the board…" if self._dealer.busy else ""

    def close(self) -> None:
        self._dealer.close()

    def update(self, seconds: float) -> bool:
        is_running = self._dealer.busy or (self.game.status == "playing" and self.game.world.scene.is_timed)
        return super().update(seconds) or is_running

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
        self.refresh()

    def redo(self) -> None:
        self.game.redo(skip_waits=True)
        self.refresh()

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
            widgets.text(
                widgets.shown("Won") + "  " + theme.icon("star") * int(self.game.facts["stars"]), theme.GOOD
            )
            imgui.same_line()
            if widgets.button(
                "Keep as solution", "flag-checkered", "Write these moves as the level's `solution`."
            ):
                par_edits.keep_solution(self.session, self.game)
        elif self.game.status == "lost":
            widgets.text(
                Message("Lost. {reason}", reason=HudModel(self.game.world, self.start).why_lost()), theme.BAD
            )
        else:
            widgets.text("Playing. The draft stays as it is.", theme.MUTED)


class TeachMode(PlayMode):
    """Recording `teach` steps: the moves that are played become the steps."""

    leaving = "Cancel"

    def controls(self) -> None:
        if widgets.icon_button("rotate-left", "Undo the move"):
            self.undo()
        imgui.same_line()
        moves = [move for move in self.game.history if not is_wait(move)]
        with widgets.enabled(moves):
            if widgets.button("Keep the steps", "check", on=True):
                par_edits.keep_teaching(self.session, self.game, moves)
                self.is_over = True
        imgui.same_line()
        widgets.text(Message("Play the moves to teach. So far: {count}.", count=len(moves)), theme.MUTED)


class Watch(CanvasMode):
    """A person's attempt, with their pauses and their undos."""

    has_clock = False

    def __init__(self, attempt: Attempt, session: Session, host: Host) -> None:
        super().__init__(session, host)
        self.attempt, self.is_running = attempt, True
        self.rewind()

    def rewind(self) -> None:
        self.show(self.revision.load().choose(self.attempt.choices).start(self.attempt.seed))
        self.now, self._waited = 0, 0.0

    def update(self, seconds: float) -> bool:
        actions = self.attempt.actions
        if self.is_running and self.now < len(actions):
            self._waited += seconds * 1000
            at, kind, what = actions[self.now]
            if self._waited >= min(at - (actions[self.now - 1][0] if self.now else 0), _LONGEST_THOUGHT):
                self.now, self._waited = self.now + 1, 0
                if kind == "move":
                    self.view.play(str(what))
                elif kind == "undo":
                    for _ in range(int(what)):
                        self.game.undo()
                    self.refresh()
        return super().update(seconds) or (self.is_running and self.now < len(actions))

    def controls(self) -> None:
        if widgets.icon_button("backward-fast", "Restart"):
            self.rewind()
        imgui.same_line()
        self.is_running ^= widgets.icon_button("pause" if self.is_running else "play", "Run")
        imgui.same_line()
        actions = self.attempt.actions
        at, kind, what = actions[self.now - 1] if self.now else (0, "move", "")
        words = {"undo": "They undid a move", "hint": "They asked for a hint"}.get(kind) or widgets.Own(what)
        imgui.align_text_to_frame_padding()
        widgets.text(
            f"{clock(at // 1000)}   {self.now} / {len(actions)}   {widgets.shown(words)}", theme.MUTED
        )


class Replay(CanvasMode):
    """Stepping through a solution."""

    has_clock = False

    def __init__(self, moves: Sequence[str], session: Session, host: Host) -> None:
        super().__init__(session, host)
        self.steps: list[list[str]] = []
        """Each move, with the waits before it."""
        for move in moves:
            if not self.steps or not is_wait(self.steps[-1][-1]):
                self.steps.append([])
            self.steps[-1].append(move)
        self.now, self.is_running, self._until_next = 0, False, 0.0
        self._show_next()

    def go_to(self, step: int) -> None:
        """Show the game after so many steps. The next one is animated."""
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
            self.refresh()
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
            self.go_to(self.now + {key.RIGHT: 1, key.LEFT: -1}.get(event.code, 0))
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
        self.go_to(imgui.slider_int("##step", self.now, 0, len(self.steps), f"%d / {len(self.steps)}")[1])
        imgui.same_line()
        widgets.text(", ".join(self.steps[self.now]) if self.now < len(self.steps) else "Won", theme.MUTED)


class Preview(CanvasMode):
    """A component's own demonstration, in real time, over and over."""

    follows_edits = True

    def restart(self) -> None:
        super().restart()
        rule_editor = self.session.rule_editor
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
