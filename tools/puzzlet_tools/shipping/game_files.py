"""Which files a game uses, found by loading it and noting each file that it names."""

import io
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from puzzlet import built
from puzzlet.definition.addons import Addon, addons_of
from puzzlet.definition.catalogue import Catalogue, game_file_in
from puzzlet.definition.loader import check_definition
from puzzlet.definition.report import Report
from puzzlet.definition.theme import Theme, load_theme
from puzzlet.definition.yaml_reader import Files
from puzzlet.engine.puzzle import Puzzle, load
from puzzlet.faults import Fault, PuzzleError, quoted
from puzzlet.source import Text, noting_paths, place_of
from puzzlet.stage.desktop.icon import icon_image
from puzzlet.stage.shell.level_index import Library
from puzzlet.stage.strings import languages, table_files
from puzzlet_tools.shipping.plugins import is_used

_ICON_SIDE = 256


class LoadedGame(NamedTuple):
    catalogue: Catalogue
    puzzles: list[Puzzle]
    """Each level, in the catalogue's order."""


@dataclass
class GameFiles:
    games: list[LoadedGame]
    """The game, and then those in its `games` folder."""
    title: str
    theme: Theme
    manifest: built.Manifest
    files: dict[str, bytes]
    """What goes into `built.FOLDER`, by path."""
    named: list[Path]
    """The files that are named in its YAML."""
    read: set[Path]
    """The real path of each file that the levels were read from, Puzzlet's own pictures included."""
    words: set[str]
    """Every key and value in the levels, in lower case."""
    addons: list[Addon]
    outside: list[Path]
    warnings: list[str]

    @property
    def catalogue(self) -> Catalogue:
        return self.games[0].catalogue


def _words(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data.lower()
    elif isinstance(data, dict | list):
        for part in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from _words(part)


def _load_all(catalogue: Catalogue, read: set[Path]) -> LoadedGame:
    """Adds to `read` the files that the levels are read from, with any answer to their `choices`."""
    puzzles, faults = [], list[Fault]()
    for level in catalogue.levels:
        try:
            puzzles.append(puzzle := load(level))
            read |= puzzle.definition.files
            for question, answers in puzzle.choices.items():
                for answer in answers[1:]:
                    read |= check_definition(level, puzzle.definition.data, {question: answer}).files
        except PuzzleError as error:
            faults += error.faults
    if faults:
        raise PuzzleError(*dict.fromkeys(faults))
    return LoadedGame(catalogue, puzzles)


def _unnamed_files(catalogue: Catalogue) -> Iterator[Path]:
    """Those that a game finds by where they are."""
    folder = catalogue.folder
    yield from (level.path for level in catalogue.levels)
    yield from (file for language in languages(folder) for file in table_files(folder, language))
    yield from filter(None, [game_file_in(folder, Files(Report()))])


def _refuse_full_paths(named: list[Text]) -> None:
    faults = [
        Fault(
            f"{quoted(text)} is a place on this computer, which a player's does not have. "
            "Copy the file into the game's folder, and name it from there.",
            place_of(text),
        )
        for text in named
        if PureWindowsPath(text).anchor
    ]
    if faults:
        raise PuzzleError(*dict.fromkeys(faults))


def _used_addons(folder: Path, words: set[str]) -> list[Addon]:
    used = []
    for addon in addons_of(folder):
        with suppress(Exception, SystemExit):  # The levels have loaded, so none uses a broken addon.
            script = addon.keys.script
            if script and not addon.is_trusted:
                continue
            if words & set(map(str.lower, addon.keys.grids)) or (
                script and is_used(addon.run(script), words)
            ):
                used.append(addon)
    return used


def _shown_files(addon: Addon) -> list[Path]:
    """Hidden ones, such as those of `.git`, are the designer's own."""
    return [file for file in addon.files if "/." not in f"/{file.relative_to(addon.folder).as_posix()}"]


def gather(path: Path, playtest: bool) -> GameFiles:
    """Raises `PuzzleError` if a level does not load, or names a file that cannot be packed."""
    read: set[Path] = set()
    with noting_paths() as named:
        library = Library(path)
        games = [_load_all(each.catalogue, read) for each in (library, *map(Library, library.other_games))]
    _refuse_full_paths(named)
    (catalogue, puzzles), folder = games[0], Path(os.path.abspath(library.folder))
    words = {word for game in games for puzzle in game.puzzles for word in _words(puzzle.definition.data)}
    addons = [addon for game in games for addon in _used_addons(game.catalogue.folder, words)]
    # A level's name is in the letter case that its game lists it by, which matters in a browser.
    start = path if library.is_game else folder / catalogue.levels[0].name
    named_paths = list(dict.fromkeys(text.as_path() for text in named))
    paths = [
        start,
        *named_paths,
        *(file for addon in addons for file in _shown_files(addon)),
        *(file for game in games for file in _unnamed_files(game.catalogue)),
    ]
    # A file goes where its name says, links and letter case aside, so that the name finds it on any system.
    found = {Path(os.path.abspath(each)): each.resolve() for each in paths if os.path.isfile(each)}
    root = Path(os.path.commonpath([folder.parent, *found]))

    def packed(path: Path) -> str:
        return (built.FILES / Path(os.path.abspath(path)).relative_to(root)).as_posix()

    game_id = catalogue.keys.id or (library.title if library.is_game else f"{puzzles[0].id} {library.title}")
    manifest = built.Manifest(packed(start), game_id, playtest)
    icon_image(catalogue.keys.icon, _ICON_SIDE).save(icon := io.BytesIO(), "png")
    files = {packed(name): real.read_bytes() for name, real in found.items()}
    files |= {
        built.MANIFEST: json.dumps(manifest._asdict()).encode(),
        built.ICON: icon.getvalue(),
    }
    outside = sorted({real for real in found.values() if not real.is_relative_to(folder.resolve())})
    warnings = []
    if library.is_game and not catalogue.keys.id:
        warnings.append(
            "This game has no `id`, so its players' progress is filed under its title, and is lost if that "
            "changes. Add a line such as `id: my-game-1` to `game.yaml` before you publish it."
        )
    theme = library.theme or (None if library.is_game else puzzles[0].definition.theme) or load_theme()
    return GameFiles(
        games, library.title, theme, manifest, files, named_paths, read, words, addons, outside, warnings
    )
