"""The levels on offer, with as much about each as the menus need. None is loaded until it is played."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from puzzlet.definition.addons import untrusted_addons
from puzzlet.definition.catalogue import (
    Catalogue,
    Chapter,
    Level,
    game_file_in,
    is_game,
    level_at,
    read_catalogue,
)
from puzzlet.definition.inheritance import Expander, merge
from puzzlet.definition.keys import Story, pages
from puzzlet.definition.loader import choices_in
from puzzlet.definition.nodes import variants_of
from puzzlet.definition.pictures import named_picture
from puzzlet.definition.report import Report
from puzzlet.definition.theme import Theme, read_theme
from puzzlet.definition.yaml_reader import Files
from puzzlet.engine.puzzle import load
from puzzlet.faults import PuzzleError
from puzzlet.file_watch import Watch
from puzzlet.plugin import Facts, PictureName
from puzzlet.source import Entries, Text
from puzzlet.stage.saves.moved_levels import Whereabouts
from puzzlet.stage.saves.progress import digest
from puzzlet.stage.strings import tr


@dataclass(frozen=True, eq=False)
class LevelEntry:
    """A level as the menus know it. `chapter` counts from 0, and `number` from 1."""

    level: Level
    chapter: int
    number: int
    id: str
    title: str
    most_stars: int
    whereabouts: Whereabouts


class StoryPage(NamedTuple):
    """A page of an `intro` or an `outro`, with its picture found."""

    text: str
    speaker: str
    image: Path | None


def _picture_file(picture: PictureName | None, theme: Theme | None, facts: Facts) -> Path | None:
    """The file that a setting means, if there is one."""
    if picture is None or picture.name is None:
        return picture.file if picture else None
    with suppress(PuzzleError, KeyError):
        return named_picture(str(picture.name.expression.evaluate(facts)), theme)
    return None


def story_pages(story: Story, facts: Facts, theme: Theme | None) -> list[StoryPage]:
    """The pages of an `intro` or an `outro`."""
    return [
        StoryPage(each.text, each.speaker, _picture_file(each.image, theme, facts)) for each in pages(story)
    ]


def _text(data: dict[str, Any], key: str) -> str:
    return str(data[key]) if isinstance(data.get(key), str) else ""


def _most_stars(data: dict[str, Any]) -> int:
    stars = data.get("stars")
    return 1 + (len(stars) if isinstance(stars, list) else 0) if data.get("win") else 0


def _entry(level: Level, chapter: int, number: int, files: Files) -> LevelEntry:
    """A broken level is listed all the same. Its faults are shown when it is opened."""
    data, content = Entries(), ""
    files.report = Report()
    try:
        for layer in *level.defaults, files.read(level.path) if level.in_place is None else level.in_place:
            own = Expander(files).expand(layer) if isinstance(layer, Entries) else Entries()
            data = merge(data, own)
        content = digest({key: value for key, value in own.items() if key != "id"})
    except PuzzleError:
        pass
    name = _text(data, "id") or level.name
    answers = [answer for options in choices_in(data).values() for answer in options.values()]
    most_stars = max(_most_stars(data | overrides) for overrides in (*variants_of(data), *answers))
    title = _text(data, "title") or Path(level.name).stem
    whereabouts = Whereabouts(str(level.path.resolve()), content, has_id=bool(_text(data, "id")))
    return LevelEntry(level, chapter, number, name, title, most_stars, whereabouts)


class Library:
    """A game, or one puzzle as a game of one level. Raises `PuzzleError` if there is nothing to play."""

    def __init__(self, path: Path, game_id: str | None = None) -> None:
        self._path, self._given_id, self.is_game = path, game_id, is_game(path)
        self._watch = Watch()
        self.read()
        # A puzzle that needs an addon can be loaded only once the window has asked about that.
        if not self.is_game and not untrusted_addons(self.folder):
            load(path)

    def read(self) -> None:
        """Read the game's list of levels, and each level's title and stars."""
        files = Files(Report())
        if self.is_game:
            catalogue = read_catalogue(self._path)
        else:
            level = level_at(self._path, files)
            catalogue = Catalogue(level.folder, self._path.stem, (Chapter("", (level,)),))
        theme: Theme | None = None
        game_file = game_file_in(catalogue.folder, files)
        game = files.read(game_file) if game_file else Entries()
        if isinstance(game.get("theme"), Text):
            theme = read_theme(game["theme"], files)
            files.report.raise_if_any()
        self.catalogue, self.folder, self.theme = catalogue, catalogue.folder, theme
        self.id = self._given_id or _text(game, "id") or str(self.folder.resolve())
        self.other_games = sorted(
            each.parent for each in self.folder.glob("games/*/game.yaml") if self.is_game
        )
        self.chapters = [
            [_entry(level, index, number, files) for number, level in enumerate(chapter.levels, 1)]
            for index, chapter in enumerate(catalogue.chapters)
        ]
        self.entries = [entry for chapter in self.chapters for entry in chapter]
        self.title = catalogue.title if self.is_game else self.entries[0].title
        self._watch.follow({*files.wanted, self.folder, *(entry.level.path.parent for entry in self.entries)})

    def other_game(self, folder: Path) -> "Library":
        """One of `other_games`. In a build, where paths change, one with no id is filed under this one's."""
        library = Library(folder)
        is_unnamed = self._given_id and not library.catalogue.keys.id
        return Library(folder, f"{self._given_id}/{folder.name}") if is_unnamed else library

    @property
    def public_id(self) -> str:
        """What a playtest report calls the game. Unlike `id`, it never names the player's folders."""
        return self.catalogue.keys.id or self.catalogue.title

    @property
    def whereabouts(self) -> dict[str, Whereabouts]:
        """Where each level is, by its id."""
        return {entry.id: entry.whereabouts for entry in self.entries}

    def chapter_title(self, index: int) -> str:
        """A chapter's title in the player's language. One that has only a number is called a chapter."""
        title = self.catalogue.chapters[min(index, len(self.chapters) - 1)].title
        return tr("Chapter {number}", number=title) if title.isdecimal() else tr(title)

    def chapter_story(self, index: int, which: Literal["intro", "outro"]) -> list[StoryPage]:
        """A chapter's pages."""
        chapters = (self.catalogue.keys.chapters or [])[index : index + 1]
        return [page for chapter in chapters for page in story_pages(getattr(chapter, which), {}, self.theme)]

    def backdrop(self, chapter: int | None = None) -> Path | None:
        """A chapter's backdrop, or failing that the game's."""
        keys = self.catalogue.keys
        chapters = (keys.chapters or [])[chapter : chapter + 1] if chapter is not None else []
        return next((each.backdrop for each in chapters), None) or keys.backdrop

    def refresh(self) -> bool:
        """Read it again if its files have changed. If that raises, it stays as it was."""
        if changed := bool(self._watch.changes()):
            self.read()
        return changed

    def current(self, entry: LevelEntry) -> LevelEntry:
        """The same level, as the game lists it now."""
        same_id = (each for each in self.entries if each.id == entry.id)
        same_file = (each for each in self.entries if each.level.name == entry.level.name)
        return next(same_id, None) or next(same_file, entry)
