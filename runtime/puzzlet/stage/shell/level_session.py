"""One sitting at a level: its game, kept safe as it goes, and what it has earned and spent."""

import time
from collections import deque
from copy import copy
from typing import Literal

from puzzlet.definition.keys import allowance
from puzzlet.engine.events import Event, Said
from puzzlet.engine.game import Game
from puzzlet.engine.step import is_wait
from puzzlet.faults import IllegalMove, PuzzleError
from puzzlet.stage.boards import Listener, SceneView
from puzzlet.stage.saves.progress import LevelResult, Slot, variation
from puzzlet.stage.shell.guide import Guide
from puzzlet.stage.shell.hints import Hints
from puzzlet.stage.shell.level_index import LevelEntry, StoryPage, story_pages
from puzzlet.stage.shell.services import Services
from puzzlet.stage.strings import tr

_SHARE_FOR_SAVING = 0.05

Aid = Literal["undo", "hints"]


class LevelSession(Listener):
    """It hears the boards, and holds the player to the level's `undo` and `hints`."""

    def __init__(self, shell: Services, guide: Guide, entry: LevelEntry, game: Game, slot: Slot) -> None:
        self._shell, self._guide, self.hints = shell, guide, Hints(shell)
        self.dealer = shell.dealer
        self._unsaved, self._next_save = False, 0.0
        self.collections: deque[tuple[str, tuple[float, float]]] = deque(maxlen=500)
        """Things that have left a board, each as the fact that counts it and a point of the window."""
        self._opened_chapters: list[int] = []
        self._chapter_outro: list[StoryPage] = []
        self.outro: list[StoryPage] = []
        """What is still to be told of a win."""
        self.take(entry, game, slot)

    def take(self, entry: LevelEntry, game: Game, slot: Slot) -> None:
        """Go on with another game: a new deal, or the level as it is after an edit."""
        self.save(now=True)
        self._entry, self.game, self._slot = entry, game, slot
        rewound = copy(game)
        rewound.restart()
        self.start = rewound.world
        self._variation = variation(game.puzzle.definition.chosen)
        self._script_failed = False
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        self.best_before = self.best
        self._shell.log.begin(self.game)
        if not self.game.history:
            self.said([event.text for event in self.game.opening if isinstance(event, Said)])

    def update(self, seconds: float, view: SceneView) -> None:
        """Let time pass in play."""
        self._shell.log.tick(seconds)
        self._guide.update(seconds)
        if self.hints.update(self.game, view):
            self._spend("hints")
            self._shell.log.note_hint()

    # Undo and hints

    def left(self, aid: Aid) -> int | None:
        """How many more of these the level allows in this game, or None for any number."""
        allowed = allowance(getattr(self.game.puzzle.spec.keys, aid))
        return None if allowed is None else max(0, allowed - self._slot.spent.get(aid, 0))

    def _spend(self, aid: Aid) -> None:
        if self.left(aid) is not None:
            self._slot.spent = self._slot.spent | {aid: self._slot.spent.get(aid, 0) + 1}
            self._unsaved = self._shell.ui.stale = True
            self.save(now=True)

    @property
    def has_moved(self) -> bool:
        """Whether the game has a move that is not a wait."""
        return copy(self.game).undo(skip_waits=True)

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back, and the level allows it."""
        return self.left("undo") != 0 and self.has_moved

    @property
    def can_redo(self) -> bool:
        """Never where undo is limited: a restart and redos would get round the limit."""
        return self.left("undo") is None and copy(self.game).redo(skip_waits=True)

    @property
    def can_hint(self) -> bool:
        """Whether a hint is left, or has been paid for at this position."""
        return self.game.status == "playing" and (self.left("hints") != 0 or self.hints.was_given)

    def undo(self) -> bool:
        """Returns whether a move was taken back."""
        if went := self.can_undo and self.game.undo(skip_waits=True):
            self._guide.speech.clear()
            self._spend("undo")
        return went

    def redo(self) -> bool:
        """Returns whether a move was played again."""
        return self.can_redo and self.game.redo(skip_waits=True)

    def restart(self) -> bool:
        """Begin a new game on the same board, with all its undos and hints."""
        self.game.restart()
        self._slot.spent = {}
        self._shell.notices.drop("info")
        self._guide.speech.clear()
        self._begin_attempt()
        return True

    def ask_hint(self) -> None:
        """Set the solver to work, if the level allows it."""
        if not self.can_hint:
            self._shell.sounds.play("refuse")
            return
        try:
            self.hints.ask(self.game)
        except PuzzleError as error:
            self.failed(error)

    # Saving

    @property
    def best(self) -> float | None:
        """The best score so far, with these answers to the level's `choices`."""
        return self._shell.progress.result(self._entry.id).best.get(self._variation)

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
        self._shell.log.note(self.game)
        self._keep_result()

    def keep_notes(self, notes: dict[str, str]) -> None:
        """Save the player's marks on the boards with the game."""
        self._unsaved |= notes != self._slot.notes
        self._slot.notes = notes

    def save(self, *, now: bool = False) -> None:
        """Writing down a huge board takes a while, so quick moves on one are saved a few at a time."""
        if self._unsaved and (now or time.monotonic() >= self._next_save):
            began = time.perf_counter()
            try:
                self._slot.save(self.game)
            except PuzzleError as error:
                self.failed(error)
            self._unsaved = False
            self._next_save = time.monotonic() + min(2, (time.perf_counter() - began) / _SHARE_FOR_SAVING)
        if now:
            self._shell.log.save()

    def _keep_result(self) -> None:
        shell, game, score, chapter = self._shell, self.game, self.score, self._entry.chapter
        # A score that could still fall is not yet one that the player has made, unless the game has no end.
        is_final = game.status != "playing" or not game.world.scene.root.spec.lose
        best = {self._variation: score} if score is not None and is_final and game.history else {}
        result = LevelResult(level=self._entry.id, stars=game.world.nodes[0].stars, best=best)
        if game.status != "won":
            shell.progress.achieve(result)
            return
        if shell.library.is_game:
            self._guide.lesson.skip()
        opened, was_finished = shell.unlocks.open_chapters(), shell.unlocks.is_finished(chapter)
        shell.progress.achieve(result)
        self._opened_chapters += sorted(shell.unlocks.open_chapters() - opened)
        if shell.unlocks.is_finished(chapter) and not was_finished:
            self._chapter_outro = shell.library.chapter_story(chapter, "outro")
        self.outro = story_pages(game.puzzle.spec.keys.outro, game.world.facts, shell.level_theme)
        self.outro += self._chapter_outro

    def take_opened_chapters(self) -> list[int]:
        """The chapters that wins have opened since this was last asked."""
        opened, self._opened_chapters = self._opened_chapters, []
        return opened

    def take_outro(self) -> list[StoryPage]:
        """The pages of `outro`, which then count as told."""
        pages, self.outro, self._chapter_outro = self.outro, [], []
        return pages

    # What the boards tell

    def allows(self, move: str) -> bool:
        return self._guide.allows(move)

    def collected(self, fact: str, at: tuple[float, float]) -> None:
        self.collections.append((fact, at))

    def said(self, lines: list[str]) -> None:
        self._shell.ui.stale = True
        if lines:
            self._guide.speech.say(lines)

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
