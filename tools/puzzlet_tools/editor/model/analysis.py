"""The open level's verdict and its bots' games, kept up to date in the background."""

from typing import Any

from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.solve import Solution
from puzzlet.analysis.solver_api import BotName
from puzzlet.analysis.worker import Job, Worker
from puzzlet.faults import PuzzletError
from puzzlet_tools.editor.model import jobs
from puzzlet_tools.editor.model.revision import LevelRevision

_GLANCE = (1.0, 0.02)
_THOROUGH = (10.0, 2.0)
"""Seconds to find a win, and seconds to show that none is shorter."""


class Analysis:
    """Of the open level. A result is shown only beside the very revision that it is about."""

    def __init__(self) -> None:
        self.bot: BotName = "player"
        self.revision: LevelRevision | None = None
        self.solution: Solution | None = None
        self.playtest: Playtest | None = None
        self.failure = ""
        self._worker = Worker()
        self._job: Job[Any] | None = None
        self._unanswered: list[Job[Any]] = []
        self._was_thorough = self._was_rated = self._is_thorough = self._wants_bots = self._is_due = False

    @property
    def is_busy(self) -> bool:
        return self._is_due or self._job is not None

    @property
    def has_level(self) -> bool:
        """Whether there is one that loads, and has something drawn."""
        return self.revision is not None and self.revision.game is not None

    @property
    def is_compiling(self) -> bool:
        """A job that was given up still finishes its compile, and the next waits for that."""
        return self.is_busy and any(job.compiling for job in self._unanswered)

    @property
    def is_searching(self) -> bool:
        """Whether a verdict of `unknown` is not yet the last word."""
        return (
            self.solution is not None
            and self.solution.verdict == "unknown"
            and not self._was_thorough
            and not self.failure
        )

    @property
    def is_playtesting(self) -> bool:
        return self._wants_bots and self.playtest is None and not self.failure

    def follow(self, revision: LevelRevision | None) -> None:
        """Turn to another version of the level, or to none."""
        if revision is not self.revision:
            self.revision, self.solution, self.playtest, self.failure = revision, None, None, ""
            scene = revision.game.world.scene if revision and revision.game else None
            self._was_thorough = self._was_rated = False
            self._wants_bots = scene is not None and (scene.plays_with_chance or scene.is_timed)
            # Solving starts at the next poll, so that it takes no core from the frame that shows the edit.
            self._cancel()
            self._is_due = scene is not None

    def run_bots(self, bot: BotName) -> None:
        """Have this bot play the level, whether or not it has chance."""
        self.bot, self.playtest, self._wants_bots = bot, None, True
        self._go_on()

    def poll(self) -> bool:
        """Whether there is news."""
        if self._is_due:
            self._go_on()
        if self._job is None or not self._job.done:
            return False
        self._unanswered.clear()
        try:
            result = self._job.result()
        except PuzzletError as error:
            self.failure = str(error)
        else:
            if isinstance(result, Playtest):
                self.playtest = result
            else:
                self._was_thorough, self._was_rated = self._is_thorough, self.solution is not None
                is_worse = (
                    self.solution and self.solution.verdict != "unknown" and result.verdict == "unknown"
                )
                self.solution = self.solution if is_worse else result
        self._go_on()
        return True

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._is_due = None, False

    def _go_on(self) -> None:
        self._cancel()
        if self.revision is None or self.revision.game is None or self.failure:
            return
        game, solution = self.revision.game, self.solution
        self._is_thorough = False
        if solution is None or (solution.verdict == "solvable" and not self._was_rated):
            self._job = self._worker.submit(
                jobs.solve, self.revision, game.seed, *_GLANCE, solution is not None
            )
        elif self.is_playtesting:
            self._job = self._worker.submit(jobs.playtest, self.revision, self.bot)
        elif not self._was_thorough and solution.verdict != "unsolvable" and not solution.optimal:
            self._job = self._worker.submit(jobs.solve, self.revision, game.seed, *_THOROUGH, True)
            self._is_thorough = True
        self._unanswered += filter(None, [self._job])

    def close(self) -> None:
        self._worker.close()
