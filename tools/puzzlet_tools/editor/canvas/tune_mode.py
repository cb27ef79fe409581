"""Tuning on the canvas: a few ways to make the level unique, easier or harder, with what each changes."""

import time

from imgui_bundle import imgui

from puzzlet.analysis import tune
from puzzlet.analysis.worker import Job
from puzzlet.engine.game import fresh_seed
from puzzlet.faults import Message, PuzzletError
from puzzlet.stage.kit import Rect
from puzzlet.stage.platform import key
from puzzlet.stage.shell.goal_text import clock
from puzzlet_tools.editor.canvas.mode import CanvasMode, Host
from puzzlet_tools.editor.model import jobs
from puzzlet_tools.editor.model.jobs import Goal
from puzzlet_tools.editor.model.rule_editor import canvas_game
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.backend import Event

_ROOM_FOR_THE_BANNER = 44


class TuneMode(CanvasMode):
    """The draft stays as it is until a candidate is taken, which is one step of undo."""

    has_clock = False
    leaving = "Cancel"

    def __init__(self, goal: Goal, session: Session, host: Host) -> None:
        super().__init__(session, host)
        self.goal, self.now, self.failure = goal, 0, ""
        self.found: list[tune.Tuned] = []
        self._job: Job[list[tune.Tuned]] | None = None
        self._search(0)

    def _search(self, seed: int) -> None:
        session = self.session
        self.close()
        self.found, self.failure = [], ""
        self.show(canvas_game(self.revision))
        self._job = session.project.survey.submit(
            jobs.tunings, *self.revision.source, self.goal, session.pinned, seed, session.spot.node
        )
        self._started, self._seconds = time.monotonic(), 0

    def frame(self) -> Rect:
        return self.host.rect._replace(height=max(self.host.rect.height - _ROOM_FOR_THE_BANNER, 1))

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, seconds: float) -> bool:
        if (job := self._job) is None:
            return super().update(seconds)
        if not job.done:
            before, self._seconds = self._seconds, int(time.monotonic() - self._started)
            return super().update(seconds) or self._seconds != before
        self._job = None
        try:
            self.found = [each for each in job.result() if each.changed]
        except PuzzletError as error:
            self.failure = str(error)
        if self.found:
            self._look_at(0)
        self.failure = self.failure or "The level meets that already."
        return True

    def _look_at(self, index: int) -> None:
        self.now = index % len(self.found)
        candidate = self.revision.with_text(self.found[self.now].text)
        if candidate.game:
            self.show(canvas_game(candidate))

    def take(self, event: Event) -> None:
        if event.kind == "key" and self.found and event.code in (key.LEFT, key.RIGHT):
            self._look_at(self.now + (1 if event.code == key.RIGHT else -1))
        elif event.kind == "scroll":
            self.view.on_mouse_scroll(event.x, event.y, *event.scroll)

    def controls(self) -> None:
        imgui.align_text_to_frame_padding()
        if self._job:
            widgets.text(
                f"{widgets.shown('Looking for the least change…')}  {clock(self._seconds)}", theme.MUTED
            )
            return
        for index in range(len(self.found) * (len(self.found) > 1)):
            if widgets.button(
                Message("Way {number}", number=index + 1),
                help=widgets.Own(self.found[index].summary),
                on=index == self.now,
            ):
                self._look_at(index)
            imgui.same_line()
        if widgets.button("Look again", "dice"):
            self._search(fresh_seed() % 10**6)
        imgui.same_line()
        if self.found and widgets.button("Take it", "check", on=True):
            self.session.change(self.found[self.now].text, "Tune")
            self.is_over = True

    def overlay(self) -> None:
        for names, color in (
            (self.session.pinned, theme.MUTED),
            (self.found[self.now].cells if self.found else (), theme.GOOD),
        ):
            for node, _, cell in (name.rpartition(".") for name in names):
                if (overlays := self.overlays_of(node)) and cell in (
                    *overlays.grid.names,
                    *map(overlays.grid.short_name, range(overlays.grid.columns)),
                ):
                    overlays.cells(overlays.grid.region(cell), color, 0.18, 3)

    @property
    def banner(self) -> str:
        if self.found:
            found = self.found[self.now]
            return widgets.Own(
                "\n".join([*found.changes, found.measured[:1].upper() + found.measured[1:], *found.notes])
            )
        return self.failure

    def status(self) -> None:
        widgets.text("Changed cells are marked in green. The Pin brush keeps cells as they are.", theme.MUTED)
