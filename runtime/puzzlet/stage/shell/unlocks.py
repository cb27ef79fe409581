"""What the player's results open up, and where to go next."""

from puzzlet.faults import PuzzleError
from puzzlet.stage.saves.progress import Progress
from puzzlet.stage.shell.level_index import LevelEntry, Library


class Unlocks:
    def __init__(self, library: Library, progress: Progress) -> None:
        self._library, self._progress = library, progress

    def stars_of(self, entry: LevelEntry) -> int:
        return min(self._progress.result(entry.id).stars, entry.most_stars)

    def stars(self, chapter: int | None = None) -> tuple[int, int]:
        """Those earned and those to be had, in a chapter or in the game."""
        entries = self._library.entries if chapter is None else self._library.chapters[chapter]
        return sum(map(self.stars_of, entries)), sum(entry.most_stars for entry in entries)

    def _opens_with(self, chapter: int, stars: int) -> bool:
        try:
            return self._library.catalogue.chapters[chapter].is_open(stars)
        except PuzzleError:
            return False

    def open_chapters(self) -> set[int]:
        earned = self.stars()[0]
        return {index for index in range(len(self._library.chapters)) if self._opens_with(index, earned)}

    def stars_to_open(self, chapter: int) -> int | None:
        """The total that opens a chapter, if the game has that many."""
        earned, most = self.stars()
        return next((stars for stars in range(earned, most + 1) if self._opens_with(chapter, stars)), None)

    def _playable(self) -> list[LevelEntry]:
        opened = self.open_chapters()
        return [entry for entry in self._library.entries if entry.chapter in opened]

    def after(self, entry: LevelEntry) -> LevelEntry | None:
        playable, entry = self._playable(), self._library.current(entry)
        later = playable[playable.index(entry) + 1 :] if entry in playable else []
        return later[0] if later else None

    def unfinished(self) -> LevelEntry | None:
        """The level that was last left in mid-game."""
        by_id = {entry.id: entry for entry in self._playable()}
        return by_id.get(self._progress.last_played(list(by_id)) or "")

    def suggestion(self) -> LevelEntry | None:
        unwon = (entry for entry in self._playable() if entry.most_stars and not self.stars_of(entry))
        return self.unfinished() or next(unwon, None)
