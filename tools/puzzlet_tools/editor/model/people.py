"""The attempts that people have sent, from the report files that the designer has opened."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import puzzlet
from puzzlet.analysis.attempts import Attempt
from puzzlet.analysis.people import read_people
from puzzlet.analysis.worker import Job
from puzzlet.definition.catalogue import Level
from puzzlet.faults import PuzzletError
from puzzlet_tools.editor.files.workspace import Key, Listed, Workspace
from puzzlet_tools.editor.model.jobs import Texts
from puzzlet_tools.editor.model.survey import Survey

Sorted = tuple[list[list[Attempt]], list[str]]


def sort_attempts(files: Sequence[Path], levels: Sequence[Level], texts: Texts) -> Sorted:
    """A worker's job: the attempts at each level, and why any were left out."""
    puzzles: dict[int, puzzlet.Puzzle] = {}
    for index, level in enumerate(levels):
        with suppress(PuzzletError):
            puzzles[index] = puzzlet.load(level, texts)
    people, left_out = read_people(files, {each.id: each for each in puzzles.values()})
    found = (people.get(puzzles[index].id) if index in puzzles else None for index in range(len(levels)))
    reasons = [
        f"{Path(each.place.file).name}: {each.message}" if each.place else each.message for each in left_out
    ]
    return [[each.attempt for each in group.attempts] if group else [] for group in found], reasons


class People:
    """Attempts are replayed in the background, and those that no longer fit their level are left out."""

    def __init__(self, workspace: Workspace, survey: Survey) -> None:
        self._workspace, self._survey = workspace, survey
        self.count = 0
        """Of the times that reports have been read."""
        self.files: list[Path] = []
        self.left_out: list[str] = []
        """Why some files, or some of their attempts, do not count."""
        self._attempts: dict[Key, list[Attempt]] = {}
        self._reading: tuple[list[Key], Job[Sorted]] | None = None

    def of(self, listed: Listed) -> list[Attempt]:
        return self._attempts.get(listed.key, [])

    def add(self, files: Sequence[Path]) -> None:
        """Read these reports too, in the background."""
        self.files, levels = [*dict.fromkeys([*self.files, *files])], self._workspace.levels
        job = self._survey.submit(
            sort_attempts, self.files, [each.level for each in levels], self._workspace.texts
        )
        self._reading = [each.key for each in levels], job

    def poll(self) -> bool:
        """Whether the reports have just been read."""
        if self._reading is None or not self._reading[1].done:
            return False
        (keys, job), self._reading = self._reading, None
        attempts, self.left_out = job.result()
        self._attempts = dict(zip(keys, attempts, strict=True))
        self.count += 1
        return True
