"""Stars, best scores and games in progress.

No file is ever rewritten. Each save is a new file with a name of its own, after which the files that it was
made from are removed. So two windows need no lock: neither can remove what it has not read.
"""

import hashlib
import json
import os
import secrets
import time
from collections.abc import Mapping
from copy import copy
from pathlib import Path
from typing import Any

from pydantic import Field

from puzzlet.engine.game import Game
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.step import is_wait
from puzzlet.faults import PuzzletError
from puzzlet.folders import remove_abandoned_drafts, user_folder
from puzzlet.stage.saves.moved_levels import LevelList, Whereabouts, refiled
from puzzlet.stage.saves.store import SaveFile, Store

_WORDING = {"title", "description", "goals", "labels", "show", "theme", "solution", "stars", "id"}
_WORDING |= {"undo", "hints", "intro", "outro", "teach", "aim", "layout", "at", "backdrop"}
_LEVEL_LIST = "levels.json"


def digest(value: object) -> str:
    """A short name for any JSON data."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def fingerprint(puzzle: Puzzle) -> str:
    """Equal for two definitions that play alike, however they are worded."""

    def rules_of(node: Mapping[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in node.items() if key not in _WORDING}
        children = node.get("children") or {}
        return kept | {"children": {name: rules_of(child or {}) for name, child in children.items()}}

    return digest([rules_of(puzzle.definition.data), dict(puzzle.definition.chosen)])


class LevelResult(SaveFile):
    """The most that the player has achieved in a level."""

    level: str
    stars: int = Field(default=0, ge=0)
    best: dict[str, float] = {}
    """The best score for each set of answers to the level's `choices`."""

    def merged(self, other: "LevelResult") -> "LevelResult":
        """The better of two results, part by part."""
        best = {key: max(score, other.best.get(key, score)) for key, score in self.best.items()}
        return LevelResult(level=self.level, stars=max(self.stars, other.stars), best=other.best | best)


class SavedGame(SaveFile):
    """A game in progress."""

    level: str
    fingerprint: str
    answers: dict[str, str]
    record: dict[str, Any]
    notes: dict[str, str] = {}
    """What the player has marked on each board, which is no part of the moves."""
    spent: dict[str, int] = {}
    """How many of a limited number of undos and hints have been used."""
    has_chance: bool = False
    line: str
    """Shared by the saves that one window made of one game: of these, only the newest counts."""


def variation(answers: Mapping[str, str]) -> str:
    """One name for a set of answers to a level's `choices`."""
    return ", ".join(f"{question}: {answer}" for question, answer in sorted(answers.items()))


class Progress:
    """The player's progress in one game. A level is named by its id."""

    def __init__(self, store: Store, game_id: str) -> None:
        self.store = store
        self.folder = user_folder("data") / "progress" / digest(game_id)
        self._results: dict[str, LevelResult] = {}
        self._result_files: dict[str, list[Path]] = {}
        self._games: list[Path] = []
        self._list = self._list_on_disk = LevelList(game=game_id)
        remove_abandoned_drafts(self.folder)
        self.refresh()

    def follow(self, present: Mapping[str, Whereabouts]) -> None:
        """Say where the game's levels are now. Those that have only been moved keep their progress."""
        self.store.flush()
        known = self._list_on_disk = self.store.read(self.folder / _LEVEL_LIST, LevelList) or self._list
        self._list = LevelList(game=known.game, levels=refiled(known, present))
        if new := {level: now for level, now in present.items() if level not in known.levels}:
            for path in sorted(self.folder.parent.glob(f"*/{_LEVEL_LIST}")):
                other = self.store.read(path, LevelList) if path.parent != self.folder else None
                # A game with an id is never filed anew, so what it has lost has not come here.
                if other and os.path.isabs(other.game):
                    self._take_over(LevelList(game=other.game, levels=other.left(new)), new)
        if self._results or self._games:
            self._save_list()

    def _take_over(self, left: LevelList, new: Mapping[str, Whereabouts]) -> None:
        """Copy the progress of levels that have come here from a folder that had no id."""
        if not {was.content for was in left.levels.values()} & {now.content for now in new.values()} - {""}:
            return
        old = Progress(self.store, left.game)
        old._list = LevelList(game=left.game, levels=refiled(left, new))
        for level in new:
            self.achieve(old.result(level))
            for path, saved in reversed(old.saved_games(level)):
                self.store.write(self.new_file(level, "game"), saved, [path])
        self.refresh()

    def _save_list(self) -> None:
        path = self.folder / _LEVEL_LIST
        if self._list.levels and (self._list != self._list_on_disk or not path.exists()):
            self.store.write(path, self._list)
            self._list_on_disk = self._list

    def _key(self, level: str) -> str:
        return self._list.levels[level].key if level in self._list.levels else level

    def refresh(self) -> None:
        """Take in what another window has saved."""
        self.store.flush()
        try:
            names = sorted(os.listdir(self.folder), key=lambda name: name.partition("-")[2])
        except OSError:
            names = []
        paths = [self.folder / name for name in names]
        self._games = [path for path in paths if path.name.endswith(".game.json")]
        known = {path for files in self._result_files.values() for path in files}
        for path in paths:
            is_new = path.name.endswith(".result.json") and path not in known
            if is_new and (result := self.store.read(path, LevelResult)):
                self._results[result.level] = result.merged(self._results.get(result.level, result))
                self._result_files.setdefault(result.level, []).append(path)

    def new_file(self, level: str, kind: str) -> Path:
        """A name that no other save has had."""
        self._save_list()
        name = f"{digest(self._key(level))}-{time.time_ns():020}{secrets.token_hex(3)}.{kind}.json"
        return self.folder / name

    def result(self, level: str) -> LevelResult:
        """The most that the player has achieved in a level."""
        result = self._results.get(self._key(level))
        return result.model_copy(update={"level": level}) if result else LevelResult(level=level)

    def stars(self, level: str) -> int:
        """Those of `result`, at much less cost."""
        result = self._results.get(self._key(level))
        return result.stars if result else 0

    def achieve(self, result: LevelResult) -> None:
        """Keep whatever in it is better than before."""
        level, key = result.level, self._key(result.level)
        if (merged := result.merged(self.result(level))) != self.result(level):
            path, merged = self.new_file(level, "result"), merged.model_copy(update={"level": key})
            self.store.write(path, merged, self._result_files.get(key, ()))
            self._results[key], self._result_files[key] = merged, [path]

    def game_files(self, level: str) -> list[Path]:
        """The files of a level's games in progress, oldest first."""
        prefix = digest(self._key(level))
        return [path for path in self._games if path.name.startswith(prefix)]

    def last_played(self, levels: list[str]) -> str | None:
        """Of these levels, the one with the newest game in progress."""
        by_prefix = {digest(self._key(level)): level for level in levels}
        found = (by_prefix.get(path.name.partition("-")[0]) for path in reversed(self._games))
        return next(filter(None, found), None)

    def saved_games(self, level: str) -> list[tuple[Path, SavedGame]]:
        """A level's games in progress, newest first."""
        self.refresh()
        read = ((path, self.store.read(path, SavedGame)) for path in reversed(self.game_files(level)))
        return [(path, saved) for path, saved in read if saved]


class Slot:
    """Where one window keeps its game of one level."""

    def __init__(self, progress: Progress, level: str) -> None:
        self._progress, self._level = progress, level
        self._line = secrets.token_hex(8)
        self._files: list[Path] = []
        self._fingerprint: tuple[Puzzle, str] | None = None
        self.notes: dict[str, str] = {}
        self.spent: dict[str, int] = {}
        self.has_chance = False
        """Whether another seed may give another game. A resumed game cannot tell: its board is fixed."""
        self.was_outdated = False
        """Whether `resume` found only a game of the level as it was before an edit."""

    def _fingerprint_of(self, puzzle: Puzzle) -> str:
        if self._fingerprint is None or self._fingerprint[0] is not puzzle:
            self._fingerprint = puzzle, fingerprint(puzzle)
        return self._fingerprint[1]

    def resume(self, games: list[tuple[Path, SavedGame]], puzzle: Puzzle, seed: int | None) -> Game | None:
        """The newest saved game with this puzzle's answers, and with this seed if one is asked for."""
        lines: set[str] = set()
        for path, saved in games:
            if saved.line in lines or saved.answers != dict(puzzle.definition.chosen):
                continue
            lines.add(saved.line)
            files = [each for each, other in games if other.line == saved.line]
            if saved.fingerprint != self._fingerprint_of(puzzle):
                self._files += files
                self.was_outdated = True
            elif seed in (None, saved.record.get("seed")):
                try:
                    game = puzzle.resume(saved.record)
                except (PuzzletError, LookupError, TypeError, ValueError, AttributeError):
                    self._progress.store.set_aside(path)
                    continue
                self._files += files
                self.notes, self.has_chance, self.was_outdated = saved.notes, saved.has_chance, False
                self.spent = saved.spent
                return game
        return None

    def save(self, game: Game) -> None:
        """A game that is over, or has not begun, leaves nothing to resume."""
        ahead, at_start = copy(game), not game.history
        while at_start and ahead.redo():
            pass  # A game that was restarted is kept for its redo, unless that leads only to its end.
        has_begun = self.notes or any(not is_wait(move) for move in ahead.history)
        if game.status != "playing" or not (self.spent or (has_begun and ahead.status == "playing")):
            self._progress.store.remove(self._files)
            self._files = []
            return
        saved = SavedGame(
            level=self._level,
            fingerprint=self._fingerprint_of(game.puzzle),
            answers=dict(game.puzzle.definition.chosen),
            record=game.record(),
            notes=self.notes,
            spent=self.spent,
            has_chance=self.has_chance,
            line=self._line,
        )
        path = self._progress.new_file(self._level, "game")
        self._progress.store.write(path, saved, self._files)
        self._files = [path]
