"""Words in the player's language. A table is a YAML mapping from the English text.

Tables are `strings/LANGUAGE.yaml` or `strings/LANGUAGE/*.yaml`: Puzzlet's own, then each component's, then
the game's, so that a game has the last word.
"""

import locale
import os
import plistlib
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from puzzlet.definition.report import Report
from puzzlet.definition.yaml_reader import Files
from puzzlet.faults import FIELD, Message, fill

ENGLISH = "en"
OWN_NAME = "Language name"
"""The key under which a table gives its language's own name."""

_PUZZLET = Path(__file__).parents[1]
_VALUE = re.compile(r"\b[A-Z]{0,2}\d+(?:[.,]\d+)*")
"""A number or a cell's name."""


def table_files(folder: Path, language: str) -> list[Path]:
    """The files of a language's tables, in a game's or a component's folder."""
    strings = folder / "strings"
    return [
        path
        for path in sorted([*strings.glob("*.y*ml"), *strings.glob("*/*.y*ml")])
        if language == (path.stem if path.parent == strings else path.parent.name)
    ]


def _read(paths: Iterable[Path], report: Report) -> dict[str, str]:
    table = {}
    for path in paths:
        with report.catching():
            for english, words in Files(report).read(path).items():
                if isinstance(words, str):
                    table[str(english)] = str(words)
                else:
                    report.add(english, "A translation is one piece of text. Put it in quotes.")
    return table


def languages(game: Path) -> dict[str, str]:
    """The languages that Puzzlet or this game has a table for, each with its own name."""
    found = {ENGLISH: "English"}
    for folder in _PUZZLET, game:
        for path in sorted((folder / "strings").glob("[!_.]*")):
            if tables := table_files(folder, path.stem):
                found[path.stem] = _read(tables, Report()).get(OWN_NAME, found.get(path.stem, path.stem))
    return found


def _system_locale() -> str:
    """The name of the user's locale, such as `zh_TW.UTF-8` or `zh-Hant-HK`, or nothing."""
    if named := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None):
        return named
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    # A program that macOS's Finder starts has no such variables.
    with suppress(OSError, ValueError, LookupError):
        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    return ""


def _subtags(name: str) -> list[str]:
    tags = re.split("[-_]", re.split("[.@]", name)[0].lower())
    if tags[0] == "zh" and not {"hans", "hant"} & set(tags):
        tags.insert(1, "hant" if {"tw", "hk", "mo"} & set(tags) else "hans")
    return tags


def system_language(game: Path) -> str:
    """Of the languages that have a table, the nearest to the system's. Failing that, English."""
    wanted, offered = _subtags(_system_locale()), {tuple(_subtags(name)): name for name in languages(game)}
    nearest = (offered.get(tuple(wanted[:length])) for length in range(len(wanted), 0, -1))
    return next(filter(None, nearest), ENGLISH)


class Strings:
    """The tables in use. Call it to translate."""

    def __init__(self) -> None:
        self.language = ENGLISH
        self.files: list[Path] = []
        """The game's own tables."""
        self._components: list[Path] = []
        self._own: dict[str, str] = {}
        self._table: dict[str, str] = {}
        self._of_game: dict[str, str] = {}
        self._by_blanks: dict[str, str] = {}

    def use(self, language: str, game: Path | None = None) -> None:
        """Raises `PuzzleError` for faults in the game's tables, whose sound lines are used all the same."""
        report = Report()
        self.language, self.files = language, table_files(game, language) if game else []
        self._own, self._of_game = _read(table_files(_PUZZLET, language), report), _read(self.files, report)
        self._gather()
        report.raise_if_any()

    def add_component(self, folder: Path) -> None:
        """Use the tables in a component's folder too."""
        if folder not in self._components:
            self._components.append(folder)
            self._gather()

    def _gather(self) -> None:
        tables = (path for folder in self._components for path in table_files(folder, self.language))
        added = _read(tables, Report()) | self._of_game
        self._table = self._own | added
        self._by_blanks = {FIELD.sub("{}", english): english for english in added if "{" in english}

    def __call__(self, text: str, /, **values: object) -> str:
        """The text in the language in use, with each `{name}` filled in."""
        if isinstance(text, Message) and text.fields:
            values, text = {**text.fields, **values}, text.template
        elif text not in self._table and (template := self._by_blanks.get(_VALUE.sub("{}", text))):
            # A designer writes "Stack 5 slabs" as plain text, and may translate all such goals in one line.
            values, text = (
                dict(zip(FIELD.findall(template), _VALUE.findall(text), strict=False)) | values,
                template,
            )
        values = {name: self(each) if isinstance(each, Message) else each for name, each in values.items()}
        return fill(self._table.get(text) or text, values)


tr = Strings()
