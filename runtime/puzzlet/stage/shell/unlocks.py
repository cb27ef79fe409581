"""What the player's results open up, and where to go next."""

from puzzlet.faults import PuzzleError
from puzzlet.stage.saves.progress import Progress
from puzzlet.stage.shell.level_index import LevelEntry, Library, StoryPage


class Unlocks:
    """The player's standing in one game."""

    def __init__(self, library: Library, progress: Progress) -> None:
        self._library, self._progress = library, progress
        self._introduced: set[int] = set()

    def stars_of(self, entry: LevelEntry) -> int:
        """The stars earned in a level, and no more than it now has."""
        return min(self._progress.stars(entry.id), entry.most_stars)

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
        """Those whose `unlock` the player's stars meet."""
        earned = self.stars()[0]
        return {index for index in range(len(self._library.chapters)) if self._opens_with(index, earned)}

    def stars_to_open(self, chapter: int) -> int | None:
        """The total that opens a chapter, if the game has that many."""
        earned, most = self.stars()
        return next((stars for stars in range(earned, most + 1) if self._opens_with(chapter, stars)), None)

    def is_open(self, entry: LevelEntry) -> bool:
        """Whether a level of an open chapter may be played. In a sequence, the one before must be won."""
        if not self._library.catalogue.chapters[entry.chapter].in_sequence or self.stars_of(entry):
            return True
        earlier = self._library.chapters[entry.chapter][: entry.number - 1]
        return all(map(self.stars_of, [each for each in earlier if each.most_stars][-1:]))

    def is_finished(self, chapter: int) -> bool:
        """Whether every level of a chapter that can be won has been."""
        entries = (entry for entry in self._library.entries if entry.chapter == chapter)
        return all(self.stars_of(entry) for entry in entries if entry.most_stars)

    def take_intro(self, entry: LevelEntry) -> list[StoryPage]:
        """The intro of a level's chapter, unless the player has begun that chapter or has just read it."""
        if entry.chapter in self._introduced or self.stars(entry.chapter)[0]:
            return []
        self._introduced.add(entry.chapter)
        return self._library.chapter_story(entry.chapter, "intro")

    def playable(self) -> list[LevelEntry]:
        """The levels that are open."""
        opened = self.open_chapters()
        return [entry for entry in self._library.entries if entry.chapter in opened and self.is_open(entry)]

    def after(self, entry: LevelEntry) -> LevelEntry | None:
        """The next level that is open."""
        playable, entry = self.playable(), self._library.current(entry)
        later = playable[playable.index(entry) + 1 :] if entry in playable else []
        return later[0] if later else None

    def unfinished(self) -> LevelEntry | None:
        """The level that was last left in mid-game."""
        by_id = {entry.id: entry for entry in self.playable()}
        return by_id.get(self._progress.last_played(list(by_id)) or "")

    def suggestion(self) -> LevelEntry | None:
        """The level to go on with."""
        unwon = (entry for entry in self.playable() if entry.most_stars and not self.stars_of(entry))
        return self.unfinished() or next(unwon, None)
