"""A game's chapters and levels, from `game.yaml` or from a plain folder."""

import glob
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from puzzlet import limits
from puzzlet.definition.keys import ChapterKeys, GameKeys, PageKeys, Story, pages
from puzzlet.definition.pictures import picture_files
from puzzlet.definition.report import Report
from puzzlet.definition.theme import read_theme
from puzzlet.definition.validation import validate
from puzzlet.definition.yaml_reader import Files
from puzzlet.faults import Fault, Place, PuzzleError, quoted, suggest
from puzzlet.folders import relative_path
from puzzlet.script import Expression, Name, Type, check, parse_expression
from puzzlet.source import Entries, Text, place_of

GAME_FILES = ("game.yaml", "game.yml")
SUFFIXES = (".yaml", ".yml")
_NOT_LEVELS = ("addons", "themes", "strings")
_THEME_KEYS = {"colors", "images", "sounds", "fonts", "hue_step"}
_PUZZLE_KEYS = {"rules", "children", "extends", "grid", "win"}


@dataclass(frozen=True, eq=False)
class Level:
    """Where a level is written, and what it starts from. `puzzlet.load` takes one."""

    name: str
    """Its file's path in the game. Its progress is filed under this, unless it has an `id`."""
    path: Path
    """Its file: for a level written in place, the game's."""
    folder: Path
    defaults: tuple[dict[str, Any], ...] = ()
    in_place: Entries | None = None
    game_file: Path | None = None


@dataclass(frozen=True)
class Chapter:
    title: str
    levels: tuple[Level, ...]
    description: str = ""
    unlock: Expression | None = None
    in_sequence: bool = False
    """Whether each level opens only once the one before it is won."""
    intro: tuple[PageKeys, ...] = ()
    outro: tuple[PageKeys, ...] = ()

    def is_open(self, stars: int) -> bool:
        """Whether a player with so many stars may enter it."""
        return self.unlock is None or bool(self.unlock.evaluate({"stars": stars}))


@dataclass(frozen=True)
class Catalogue:
    folder: Path
    title: str
    chapters: tuple[Chapter, ...]
    file: Path | None = None
    keys: GameKeys = field(default_factory=GameKeys)

    @property
    def levels(self) -> list[Level]:
        return [level for chapter in self.chapters for level in chapter.levels]


def natural_order(path: Path) -> list[tuple[int, str]]:
    """A key that sorts `2` before `10`."""
    parts = re.split(r"([0-9]+)", path.with_suffix("").as_posix().casefold())
    return [(int(part), "") if index % 2 else (0, part) for index, part in enumerate(parts)]


def game_file_in(folder: Path, files: Files) -> Path | None:
    """The folder's `game.yaml`, unless that is just a puzzle of that name."""
    for name in GAME_FILES:
        if files.exists(path := folder / name):
            try:
                return None if Files(Report(), files.texts).read(path).keys() & _PUZZLE_KEYS else path
            except PuzzleError:
                return path
    return None


def is_game(path: Path) -> bool:
    """Whether a path names a game rather than one puzzle."""
    return os.path.isdir(path) or (
        path.name in GAME_FILES and bool(game_file_in(path.parent, Files(Report())))
    )


def game_folder(path: Path, files: Files | None = None) -> Path:
    """The nearest folder, at or around a path, with `game.yaml` or addons. Failing that, the path's own."""
    start = Path(os.path.abspath(path if os.path.isdir(path) else path.parent))
    for folder in start, *start.parents:
        if game_file_in(folder, files or Files(Report())) or any(folder.glob("addons/*/plugin.yaml")):
            return folder if path.is_absolute() else Path(relative_path(folder, Path()))
    return path if os.path.isdir(path) else path.parent


def read_catalogue(path: Path) -> Catalogue:
    """The game in a folder, or of a `game.yaml`. Its levels are listed, and not yet loaded."""
    files = Files(Report())
    folder = path if os.path.isdir(path) else path.parent
    with files.report.catching():
        catalogue = catalogue_in(folder, files, files.report)
        if not catalogue.levels:
            message = (
                "This game has no levels. Add a puzzle with `puzzlet new`, and list it under `chapters`."
            )
            files.report.add(Place(str(catalogue.file or folder)), message)
    files.report.raise_if_any()
    return catalogue


def level_at(path: Path, files: Files) -> Level:
    """A puzzle file as a level of the game around it, if that game lists it, and otherwise on its own."""
    folder = game_folder(path, files)
    if game_file_in(folder, files):
        # A fault in how the game lists its other levels is not this level's.
        for level in catalogue_in(folder, files, Report()).levels:
            if level.in_place is None and _is_same_path(level.path, path):
                return Level(level.name, path, folder, level.defaults, game_file=level.game_file)
    return Level(_name_in(folder, path), path, folder)


def _is_same_path(one: Path, other: Path) -> bool:
    """Windows and macOS ignore letter case, and macOS how an accent is encoded. Only the disk can tell."""
    first, second = (os.path.abspath(path) for path in (one, other))
    if first == second:
        return True
    folded = {unicodedata.normalize("NFC", path).casefold() for path in (first, second)}
    return len(folded) == 1 and one.exists() and other.exists() and one.samefile(other)


def _name_in(folder: Path, path: Path) -> str:
    return relative_path(path, folder)


def catalogue_in(folder: Path, files: Files, listing: Report) -> Catalogue:
    """Faults in how the levels are listed go to `listing`, and all others to the report of `files`."""
    file = game_file_in(folder, files)
    keys = (validate(GameKeys, files.read(file), files.report) if file else None) or GameKeys()
    title = keys.title or folder.resolve().name
    defaults = (Entries(theme=keys.theme) if keys.theme else Entries(), keys.defaults)
    if keys.chapters is None:
        if file is None and (outer := game_folder(folder, files)) != folder:
            levels = [level_at(path, files) for path in _puzzles_in(folder)]
            return Catalogue(outer, title, (Chapter(title, tuple(levels)),))
        levels = [
            Level(_name_in(folder, path), path, folder, defaults, None, file) for path in _puzzles_in(folder)
        ]
        return Catalogue(folder, title, (Chapter(title, tuple(levels)),), file, keys)
    assert file
    chapters = tuple(
        Chapter(
            chapter.title or f"{number}",
            tuple(_levels(chapter, file, (*defaults, chapter.defaults), files, listing)),
            chapter.description,
            _unlock(chapter.unlock, listing),
            chapter.order == "sequence",
            _pages(chapter.intro, keys.theme, files, listing),
            _pages(chapter.outro, keys.theme, files, listing),
        )
        for number, chapter in enumerate(keys.chapters, 1)
    )
    return Catalogue(folder, title, chapters, file, keys)


def _pages(story: Story, theme: Text | None, files: Files, report: Report) -> tuple[PageKeys, ...]:
    found = tuple(pages(story))
    pictures = [page.image for page in found if page.image]
    for name in (picture.name for picture in pictures if picture.name):
        if name.expression.names:
            report.add(name.place, "A chapter has no vars, so its picture's name cannot hold `{expression}`.")
    if pictures:
        with report.catching():
            picture_files(pictures, [], read_theme(theme, files) if theme else None, report)
    return found


def _is_level(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(("_", ".")) and os.path.isfile(path)


def _puzzles_in(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(("_", ".")) and name not in _NOT_LEVELS]
        found += [path for name in names if _is_level(path := Path(parent, name)) and not _is_support(path)]
    return sorted(found, key=natural_order)


def _is_support(path: Path) -> bool:
    """Whether a file is a game's or a theme's, rather than a puzzle. A broken file counts as a puzzle."""
    if path.name in GAME_FILES:
        return is_game(path)
    try:
        with path.open("rb") as file:
            # Most files are levels, and need not be parsed to show it. UTF-16 hides its words between zeros.
            if not re.search("|".join([*_THEME_KEYS, "\0"]).encode(), file.read(limits.FILE_BYTES)):
                return False
        keys = Files(Report()).read(path).keys()
    except (OSError, PuzzleError):
        return False
    return bool(keys & _THEME_KEYS) and not keys & _PUZZLE_KEYS - {"extends"}


def _levels(
    chapter: ChapterKeys, file: Path, defaults: tuple[dict[str, Any], ...], files: Files, report: Report
) -> Iterator[Level]:
    folder = file.parent
    for entry in chapter.levels:
        if isinstance(entry, Entries):
            # Its place in the list would change with every edit, so it is named by what it says.
            parts = (entry.get(key) for key in ("id", "extends", "title", "seed"))
            name = entry.get("id") or " ".join(part for part in parts if isinstance(part, str))
            yield Level(str(name), file, folder, defaults, entry, file)
            continue
        assert isinstance(entry, Text)
        pattern = entry.replace("\\", "/").replace("\0", "")
        paths = [folder / pattern]
        if not files.exists(paths[0]):
            pattern += "/*" if os.path.isdir(paths[0]) else ""
            matches = (folder / name for name in glob.glob(pattern, root_dir=folder, recursive=True))
            paths = sorted(
                (path for path in matches if _is_level(path) and not _is_support(path)), key=natural_order
            )
        if not paths:
            nearby = (_name_in(folder, path) for path in _puzzles_in(folder))
            report.add(entry, f"There is no level {quoted(entry)}.{suggest(entry, nearby)}")
        yield from (Level(_name_in(folder, path), path, folder, defaults, None, file) for path in paths)


class _PlayerScope:
    def resolve(self, name: Name) -> tuple[str, Type]:
        if name.name != "stars":
            raise PuzzleError.at(
                place_of(name.text), f"Unknown name {quoted(name.name)}. `unlock` knows `stars`."
            )
        return name.name, Type.NUMBER


def _unlock(text: Text | None, report: Report) -> Expression | None:
    if text is not None:
        with report.catching():
            faults: list[Fault] = []
            expression = Expression(check(parse_expression(text).root, _PlayerScope(), Type.TRUTH, faults))
            report.extend(*faults)
            return expression
    return None
