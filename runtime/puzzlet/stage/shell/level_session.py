"""One sitting at a level: its game, kept safe as it goes, and what it has earned."""

import time
from copy import copy

from puzzlet.engine.events import Event, Said
from puzzlet.engine.game import Game
from puzzlet.engine.step import is_wait
from puzzlet.faults import IllegalMove, PuzzleError
from puzzlet.stage.boards import Listener
from puzzlet.stage.saves.progress import LevelResult, Slot, variation
from puzzlet.stage.shell.hints import Hints
from puzzlet.stage.shell.services import Services
from puzzlet.stage.strings import tr

_SHARE_FOR_SAVING = 0.05


class LevelSession(Listener):
    def __init__(self, shell: Services, level: str, game: Game, slot: Slot) -> None:
        self._shell, self.hints = shell, Hints(shell)
        self._unsaved, self._next_save = False, 0.0
        self.take(level, game, slot)

    def take(self, level: str, game: Game, slot: Slot) -> None:
        """Go on with another game: a new deal, or the level as it is after an edit."""
        self.save(now=True)
        self._level, self.game, self._slot = level, game, slot
        rewound = copy(game)
        rewound.restart()
        self.start = rewound.world
        self._variation = variation(game.puzzle.definition.chosen)
        self.best_before = self.best
        self._script_failed = False
        if not game.history:
            self._speak(game.opening)

    @property
    def can_undo(self) -> bool:
        return copy(self.game).undo(skip_waits=True)

    @property
    def can_redo(self) -> bool:
        return copy(self.game).redo(skip_waits=True)

    @property
    def best(self) -> float | None:
        return self._shell.progress.result(self._level).best.get(self._variation)

    @property
    def score(self) -> float | None:
        """The score, if it counts: where there is a `win`, only that of a win does."""
        spec = self.game.world.scene.root.spec
        counts = spec.score and (self.game.status == "won" or not spec.win)
        return float(self.game.world.facts["score"]) if counts else None

    def changed(self) -> None:
        """Call this after an undo, a redo or a restart."""
        self._unsaved = self._shell.ui.stale = True
        self.hints.cancel()
        self._keep_result()

    def keep_notes(self, notes: dict[str, str]) -> None:
        self._unsaved |= notes != self._slot.notes
        self._slot.notes = notes

    def restart(self) -> None:
        self.game.restart()
        self.best_before = self.best
        self._shell.notices.drop("speech", "info")
        self._speak(self.game.opening)

    def save(self, *, now: bool = False) -> None:
        """Writing down a huge board takes a while, so quick moves on one are saved a few at a time."""
        if self._unsaved and (now or time.monotonic() >= self._next_save):
            began = time.thread_time()
            try:
                self._slot.save(self.game)
            except PuzzleError as error:
                self.failed(error)
            self._unsaved = False
            self._next_save = time.monotonic() + (time.thread_time() - began) / _SHARE_FOR_SAVING

    def _keep_result(self) -> None:
        shell, stars, score = self._shell, self.game.world.nodes[0].stars, self.score
        # A score that could still fall is not yet one that the player has made, unless the game has no end.
        is_final = self.game.status != "playing" or not self.game.world.scene.root.spec.lose
        best = {self._variation: score} if score is not None and is_final and self.game.history else {}
        opened = shell.unlocks.open_chapters() if stars else set()
        shell.progress.achieve(LevelResult(level=self._level, stars=stars, best=best))
        for chapter in (
            sorted(shell.unlocks.open_chapters() - opened) if stars and shell.library.is_game else ()
        ):
            title = tr(shell.library.catalogue.chapters[chapter].title)
            shell.notices.add(tr("A new chapter is open: {title}", title=title), "star", replaces=False)
            shell.sounds.play("unlock")

    def _speak(self, events: list[Event]) -> None:
        self.said([event.text for event in events if isinstance(event, Said)])

    # What the board tells

    def said(self, lines: list[str]) -> None:
        self._shell.ui.stale = True
        if lines:
            self._shell.notices.add("  ".join(dict.fromkeys(map(tr, lines))), "speech")

    def played(self, move: str, events: list[Event]) -> None:
        if is_wait(move) and self.game.status == "playing":
            self._unsaved = self._shell.ui.stale = True
        else:
            self.changed()
            self._shell.notices.drop("close")
            if self._script_failed:
                self._script_failed = False
                self._shell.notices.show_error(None)

    def refused(self, move: str, error: IllegalMove) -> None:
        # The board shakes and sounds. A reason that the language has no words for is left unsaid.
        if self.game.status == "playing" and (tr.language == "en" or tr(error.message) != error.message):
            self._shell.notices.add(tr(error.message).replace("`", ""), "close")

    def failed(self, error: PuzzleError) -> None:
        self._script_failed = True
        self._shell.notices.show_error(error)

    def sound(self, name: str, pitch: int = 0) -> None:
        self._shell.sounds.play(name, pitch)
