"""Small pictures of levels: made one at a time while the menus are still, and kept in the user's cache."""

import hashlib
import inspect
import zlib
from collections import OrderedDict
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from puzzlet.definition.boards import AnyRule
from puzzlet.engine.puzzle import Puzzle, load
from puzzlet.faults import PuzzletError
from puzzlet.file_watch import stamp
from puzzlet.folders import user_folder, write_atomically
from puzzlet.stage import platform
from puzzlet.stage.boards import thumbnail
from puzzlet.stage.dealer import Dealer
from puzzlet.stage.kit import Image, Look, faded
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.strings import tr
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui import Ui

ASPECT = 3 / 2
_KEPT = 40


class Wish(NamedTuple):
    """A thumbnail that is wanted, so many pixels wide."""

    entry: LevelEntry
    look: Look
    width: int

    @property
    def file(self) -> Path:
        """Where it is cached."""
        name = f"{self.entry.level.path.resolve()} {self.entry.id} {self.width} {self.look.theme!r} {tr.language}"
        return (
            user_folder("cache")
            / "thumbnails"
            / f"{hashlib.sha256(ascii(name).encode()).hexdigest()[:24]}.pixels"
        )


def rules_of(puzzle: Puzzle) -> list[AnyRule]:
    """The rules of all a puzzle's boards."""
    boards = (node.spec.board for node in puzzle.scene(puzzle.seed or 0).nodes)
    return [rule for board in boards if board for rule in board.rules]


def component_folders(puzzle: Puzzle) -> set[Path]:
    """The folders of the components that a puzzle uses."""
    return {Path(inspect.getfile(type(rule))).parent for rule in rules_of(puzzle)}


def _version(wish: Wish, puzzle: Puzzle) -> str:
    """A mark that changes with anything that the picture is made from."""
    code = [file for folder in component_folders(puzzle) for file in folder.rglob("*.py")]
    stamps = [
        stamp(file) for file in sorted([*puzzle.definition.files, *code, *wish.look.theme.images.values()])
    ]
    return hashlib.sha256(ascii([stamps, puzzle.seed]).encode()).hexdigest()


def _cached(wish: Wish, version: str) -> Image | None:
    with suppress(OSError, ValueError, zlib.error):
        mark, _, data = wish.file.read_bytes().partition(b" ")
        if mark == version.encode():
            return np.frombuffer(zlib.decompress(data), np.uint8).reshape(-1, wish.width, 4)
    return None


def _keep(image: Image, file: Path, version: str) -> None:
    write_atomically(file, f"{version} ".encode() + zlib.compress(image.tobytes(), 1))


class Thumbnails:
    """The thumbnails that have been made, and those to make next."""

    def __init__(self) -> None:
        self._made: OrderedDict[Wish, tuple[Image | None, float]] = OrderedDict()
        self.wanted: list[Wish] = []
        """Those that the last painting lacked."""
        self._dealer = Dealer()
        self._coming: tuple[Wish, Puzzle, str] | None = None

    def paint(self, ui: Ui, entry: LevelEntry, box: Box, radius: float, angle: float = 0) -> None:
        """Paint a level's thumbnail, or ask for it if it is not made yet."""
        wish = Wish(entry, ui.look, 360 if box.width * ui.scale < 400 else 720)
        ui.fill(box, ui.colors.background, radius, angle=angle)
        if wish not in self._made:
            self.wanted.append(wish)
            return
        self._made.move_to_end(wish)
        image, since = self._made[wish]
        if image is None:
            ui.icon("help", box.centre, 34, faded(ui.colors.muted, 0.6))
            return
        box = box.fitted(ASPECT)
        size, opacity = ui.in_pixels(box._replace(x=0, y=0))[2:], ui.opacity
        ui.opacity *= ui.progress(since, 0.2)
        ui.picture(
            (wish, since, size), lambda: platform.current.painting.resized(image, size), box, radius, angle
        )
        ui.opacity = opacity

    def forget(self) -> None:
        """Drop those in memory."""
        self._made.clear()

    def close(self) -> None:
        """Stop dealing boards for them."""
        self._dealer.close()

    def update(self, ui: Ui, may_draw: bool) -> None:
        """Make at most one. Drawing a board holds up a frame, so it waits for `may_draw`; the cache does not."""
        wish = (
            self._coming[0] if self._coming else next((w for w in self.wanted if w not in self._made), None)
        )
        if wish is None:
            return
        try:
            if (image := self._make(wish, may_draw)) is None:
                return
        except PuzzletError:
            image = None
        self._made[wish], self._coming, ui.stale = (image, ui.now), None, True
        if len(self._made) > _KEPT:
            self._made.popitem(last=False)

    def _make(self, wish: Wish, may_draw: bool) -> Image | None:
        """None if it is not ready."""
        if self._coming is None:
            puzzle = load(wish.entry.level)
            self._coming = wish, puzzle, _version(wish, puzzle)
            return _cached(wish, self._coming[2])
        (_, puzzle, version), dealer = self._coming, self._dealer
        if not may_draw or (dealer.busy and not dealer.ready):
            return None
        if not (game := dealer.take() if dealer.ready else dealer.deal(puzzle, puzzle.seed or 0)):
            return None
        image = thumbnail(game, (wish.width, round(wish.width / ASPECT)), wish.look)
        platform.current.storage.submit(partial(_keep, image, wish.file, version))
        return image
