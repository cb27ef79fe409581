"""Asking the worker process for a hint, and telling the player what it found."""

from typing import TYPE_CHECKING

from puzzlet.analysis.job import Job
from puzzlet.engine.game import Game
from puzzlet.faults import PuzzletError
from puzzlet.stage.boards import SceneView
from puzzlet.stage.shell.services import Services
from puzzlet.stage.strings import tr

if TYPE_CHECKING:
    from puzzlet.analysis.hints import Hint


class Hints:
    """One hint at a time, worked out while the game goes on."""

    def __init__(self, shell: Services) -> None:
        self._shell = shell
        self.job: Job[Hint] | None = None
        self._told_of_compiling = False
        self.was_given = False
        """Whether the player has had a hint for this position."""

    def ask(self, game: Game) -> None:
        """Set the worker to find one."""
        from puzzlet.analysis.hints import hint

        if self.job is None:
            self.job = self._shell.worker.submit(hint, game.puzzle, game.record())
            self._told_of_compiling = False
            self._shell.ui.stale = True

    def cancel(self) -> None:
        """The board has changed, so the answer would be for another position."""
        self._shell.notices.drop("hint")
        self.was_given = False
        if self.job:
            self.job.cancel()
            self.job, self._shell.ui.stale = None, True

    def update(self, game: Game, view: SceneView) -> bool:
        """Show the hint if it has come. Returns whether that told the player something new."""
        job, notices = self.job, self._shell.notices
        if job and job.compiling and not self._told_of_compiling:
            self._told_of_compiling = True
            notices.add(tr("Getting the solver ready. This takes some seconds, and happens once."), "hint")
        if not job or not job.done:
            return False
        was_given = self.was_given
        self.cancel()
        try:
            found = job.result()
        except PuzzletError as error:
            notices.add(str(error), "warning")
            return False
        self._shell.sounds.play("hint")
        if found.moves:
            view.show_hint(found.moves)
        if found.verdict == "unsolvable":
            notices.add(tr("This cannot be won from here."), "hint")
        elif not found.moves:
            notices.add(tr("No hint was found."), "hint")
        elif found.verdict == "unknown" and game.puzzle.spec.win:
            notices.add(tr("This looks good, but it is only a guess."), "hint")
        self.was_given = was_given or bool(found.moves) or found.verdict == "unsolvable"
        return self.was_given and not was_given
