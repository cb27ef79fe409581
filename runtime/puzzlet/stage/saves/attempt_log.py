"""The log of a player's attempts, which `playtest --reports` reads. It is kept only if it is asked for."""

from pathlib import Path

from puzzlet.analysis.attempts import Attempt, read_report, write_report
from puzzlet.engine.game import Game
from puzzlet.faults import Place, PuzzleError, quoted
from puzzlet.stage.saves.store import Store


class AttemptLog:
    """It adds to the report at `path`, or with no path does nothing.

    Raises `PuzzleError` if a file is there that is not this game's report, rather than write over it.
    """

    def __init__(self, store: Store, path: Path | None, game_id: str) -> None:
        self._store, self.path, self._game_id = store, path, game_id
        self._attempts: list[Attempt] = []
        self._current: Attempt | None = None
        self._milliseconds = 0.0
        if path and path.exists():
            report = read_report(path)
            if report.game != game_id:
                raise PuzzleError.at(
                    Place(str(path)), f"This is the log of another game, {quoted(report.game)}."
                )
            self._attempts = report.attempts
        self._saved = self.text

    @property
    def text(self) -> str:
        """The report. An attempt in which nothing was played is left out."""
        return write_report(self._game_id, (each for each in self._attempts if each.actions))

    def begin(self, game: Game) -> None:
        """Start an attempt or, for a game that has been resumed, go on with the one that left it."""
        if self.path:
            self.save()
            self._current = next((each for each in reversed(self._attempts) if each.resume(game)), None)
            if self._current is None:
                self._current = Attempt.begin(game)
                self._attempts.append(self._current)
            self._milliseconds = self._current.actions[-1][0] if self._current.actions else 0

    def tick(self, seconds: float) -> None:
        """Count time in play. Menus and pauses are not."""
        self._milliseconds += seconds * 1000

    def note(self, game: Game) -> None:
        """Note whatever has been played or taken back."""
        if self._current:
            self._current.note(game, int(self._milliseconds))
            if game.status != "playing":
                self.save()

    def note_hint(self) -> None:
        """Note that a hint was given."""
        if self._current:
            self._current.note_hint(int(self._milliseconds))

    def save(self) -> None:
        """Write the report, if it has changed."""
        if self.path and (text := self.text) != self._saved:
            self._saved = text
            self._store.write(self.path, text)
