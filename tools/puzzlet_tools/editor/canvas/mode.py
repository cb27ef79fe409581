"""What every mode of the canvas has: a game of its own, so that the draft is never touched."""

from collections.abc import Sequence
from typing import Protocol

from imgui_bundle import imgui

import puzzlet
from puzzlet.engine.events import Changed
from puzzlet.engine.events import Event as Happening
from puzzlet.engine.node_tree import Node
from puzzlet.engine.step import is_wait
from puzzlet.plugin.brushes import Draft, Mark
from puzzlet.stage.boards import Listener, SceneView
from puzzlet.stage.kit import Look, Rect
from puzzlet.stage.shell.hud_model import HudModel
from puzzlet.stage.sound import Sounds
from puzzlet_tools.editor.canvas.geometry import Geometry, flipped
from puzzlet_tools.editor.canvas.overlays import Overlays, badge
from puzzlet_tools.editor.model.rule_editor import brushes_of, restarted
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.backend import Event

_MOST_STEPS = 12


class Reporter(Listener):
    """Turns what happens in a game on the canvas into notices and sounds."""

    def __init__(self, session: Session, sounds: Sounds | None = None) -> None:
        self._notices, self._sounds = session.notices, sounds
        self.steps: list[tuple[Node, str, Sequence[int]]] = []
        """Of the last move, as its rules explain them."""

    def sound(self, name: str, pitch: int) -> None:
        if self._sounds:
            self._sounds.play(name, pitch)

    def failed(self, error: puzzlet.PuzzleError) -> None:
        self._notices.say(error.faults[0].message, True)

    def played(self, move: str, events: list[Happening]) -> None:
        if not is_wait(move):
            changes = (each for each in events if isinstance(each, Changed))
            self.steps = [(each.node, *step) for each in changes for step in each.by.explain(each.step)]

    def said(self, lines: list[str]) -> None:
        if lines:
            self._notices.say(widgets.Own("\n".join(lines)))


class Host(Protocol):
    """What a mode needs of the canvas."""

    look: Look
    sounds: Sounds

    @property
    def rect(self) -> Rect: ...


class CanvasMode:
    """Something in the board's place on the canvas."""

    has_clock = True
    follows_edits = False
    """Whether it starts again after an edit to the level. If not, an edit ends it."""
    leaving = "Edit"
    """The words on the button that ends it."""

    def __init__(self, session: Session, host: Host, *, sounds: bool = False) -> None:
        self.session, self.host, self.revision = session, host, session.revision
        self.reporter = Reporter(session, host.sounds if sounds else None)
        self.is_over = False
        self.restart()

    def show(self, game: puzzlet.Game) -> None:
        """Put a game on the canvas."""
        self.game, self.start = game, game.world
        self.view = SceneView(game, self.frame(), self.host.look, self.reporter, editing=not self.has_clock)

    @property
    def banner(self) -> str:
        """Words to show over the board."""
        return ""

    def frame(self) -> Rect:
        """The part of the canvas that its game fills."""
        return self.host.rect

    def restart(self) -> None:
        """Show the start of the level as it is now."""
        assert self.revision.game
        self.show(restarted(self.revision.game))

    def update(self, seconds: float) -> bool:
        """Whether it needs another frame."""
        self.view.update(seconds)
        return self.view.animating

    def take(self, event: Event) -> None:
        """The mouse on the canvas, or a key."""

    def close(self) -> None:
        """It has ended."""

    def controls(self) -> None:
        """Its part of the canvas's toolbar."""

    def overlay(self) -> None:
        """The steps of the last move, where its rule explains them. Each is numbered on its cells."""
        steps = self.reporter.steps[:_MOST_STEPS]
        for number, (node, words, cells) in enumerate(steps, 1):
            x, y = flipped(self.host.rect.left, self.host.rect.top - 22 * (number - 1))
            badge((x, y), str(number), theme.WARNING)
            imgui.get_window_draw_list().add_text(
                (x + 14, y - 7), theme.packed(theme.TEXT), widgets.shown(widgets.Own(words))
            )
            if overlays := self.overlays_of(node.name):
                overlays.cells(cells, theme.WARNING, 0.1, 1.5)
                for cell in cells[:1]:
                    overlays.items([Mark(cell, str(number), theme.WARNING)], None)

    def overlays_of(self, node: str) -> Overlays | None:
        """For marking the cells of one of its boards."""
        if (board := self.view.boards.get(node)) is None:
            return None
        rule, state = board.view.rule, board.view.state
        brushes = brushes_of(type(rule))(Draft(rule.grid, {}, rule, state, board.view))
        return Overlays(Geometry(brushes, board.view), self.host.look)

    def status(self) -> None:
        """The line under the board."""
        world = self.game.world
        hud = HudModel(world, self.start, self.view.milliseconds - world.nodes[0].milliseconds)
        widgets.text("    ".join(f"{each.label} {each.value}" for each in hud.counters), theme.MUTED)
        for index, goal in enumerate(hud.goals):
            imgui.same_line(0, 16)
            symbol = theme.icon("circle-check" if goal.met else "circle-dot")
            start = f"{symbol} {goal.tally} " if goal.tally else f"{symbol} "
            room = imgui.get_content_region_avail().x / (len(hud.goals) - index)
            words = widgets.fitted(widgets.Own(start + goal.text), room)
            widgets.text(widgets.Own(words), theme.GOOD if goal.met else theme.TEXT)
            widgets.tip(widgets.Own(goal.text))

    def rewind(self) -> None:
        """Go back to the start."""
        self.game.restart()
        self.refresh()

    def refresh(self) -> None:
        """Show the game as it is, after a jump."""
        self.reporter.steps = []
        self.view.refresh()
