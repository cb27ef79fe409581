"""What every screen works with: the levels, the saves, the settings, sound and background work."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from puzzlet.definition.theme import BUILT_IN, Theme, load_theme
from puzzlet.faults import PuzzleError, printable
from puzzlet.stage import platform
from puzzlet.stage.dealer import Dealer
from puzzlet.stage.kit import Look
from puzzlet.stage.platform.window import Window
from puzzlet.stage.saves.attempt_log import AttemptLog
from puzzlet.stage.saves.progress import Progress
from puzzlet.stage.saves.settings import SettingsFile
from puzzlet.stage.saves.store import Store
from puzzlet.stage.shell.level_index import Library
from puzzlet.stage.shell.notices import Notices
from puzzlet.stage.shell.thumbnails import Thumbnails
from puzzlet.stage.shell.unlocks import Unlocks
from puzzlet.stage.sound import Sounds
from puzzlet.stage.strings import system_language, tr
from puzzlet.stage.widgets.ui import Ui


class PlayOptions(NamedTuple):
    """What a game is started with. `seed` and `theme` come before the game's and the player's."""

    seed: int | None = None
    theme: Theme | None = None
    level: str | None = None
    """The id of a level to open at once."""
    log: Path | None = None
    """A file in which to log the player's attempts."""
    playtest: bool = False
    """Whether to log them among the saves, and let the player hand them over as a file."""


class Services:
    """The parts that outlast a screen."""

    def __init__(self, window: Window, library: Library, options: PlayOptions) -> None:
        self.window, self.first_library, self._options = window, library, options
        self.seed, self._forced_theme, self.is_playtest = options.seed, options.theme, options.playtest
        self.store = Store()
        self.settings = SettingsFile(self.store)
        self.sounds, self.worker, self.thumbnails = Sounds(), platform.current.jobs(), Thumbnails()
        self.dealer = Dealer()
        self.ui = Ui(Look(), self.sounds.play)
        self.notices = Notices(self.ui)
        self.level_theme: Theme | None = None
        self.use_library(library)

    def use_library(self, library: Library) -> None:
        """Turn to a game, with its progress, its log and its string tables."""
        self.library, self.progress = library, Progress(self.store, library.id)
        self.progress.follow(library.whereabouts)
        self.unlocks, self.log = Unlocks(library, self.progress), self._open_log()
        self.use_language()

    def _open_log(self) -> AttemptLog:
        library, path = self.library, self._options.log
        if path and library is not self.first_library:
            path = path.with_stem(f"{path.stem}-{library.folder.name}")
        elif self.is_playtest:
            path = self.progress.folder / "attempts.json"
        try:
            return AttemptLog(self.store, path, library.public_id)
        except PuzzleError as error:
            if path and self.is_playtest:
                self.store.set_aside(path)
            else:
                self.notices.show_error(error)
            return AttemptLog(self.store, None if path and path.exists() else path, library.public_id)

    def export_log(self) -> None:
        """Hand the player the log of their attempts, as a file."""
        name = re.sub(r"\W+", "-", self.library.title).strip("-")[:40] + "-playtest.json"
        try:
            path = platform.current.storage.export(name, self.log.text.encode())
        except OSError as error:
            self.notices.add(tr("Could not save to {path}", path=error.filename), "warning")
        else:
            self.notices.add(tr("Saved as {path}", path=path or name), "check")

    def close(self) -> None:
        """Finish saving, and stop all background work."""
        self.follow_files()  # A level that was edited in play must be recognised if it is now renamed.
        for part in self.sounds, self.worker, self.dealer, self.thumbnails, self.store:
            part.close()

    def follow_files(self) -> None:
        """Take in any change to the game's files."""
        try:
            if self.library.refresh():
                self.progress.follow(self.library.whereabouts)
                self.notices.show_error(None)
                self.use_language()
                self.use_theme(None)
        except PuzzleError as error:
            self.notices.show_error(error)

    def change_settings(self, **changes: Any) -> None:
        """Save some of the player's settings, and put them into effect."""
        self.settings.change(**changes)
        if "theme" in changes:
            self._forced_theme = None
        if "language" in changes:
            self.use_language()
        if "fullscreen" in changes:
            self.window.set_fullscreen(changes["fullscreen"])
        self.use_theme(self.level_theme, afresh="language" in changes)

    def use_language(self) -> None:
        """Read the string tables of the language that is due."""
        try:
            tr.use(
                self.settings.current.language or system_language(self.library.folder), self.library.folder
            )
        except PuzzleError as error:
            self.notices.show_error(error)
        self.window.set_caption(printable(tr(self.library.title))[:200])

    def use_theme(self, level_theme: Theme | None, *, afresh: bool = False) -> None:
        """Use the theme that is due. `afresh` forgets every picture that was painted in it."""
        settings, self.level_theme = self.settings.current, level_theme
        preferred = load_theme(settings.theme) if settings.theme in BUILT_IN else None
        theme = self._forced_theme or preferred or level_theme or self.library.theme or load_theme()
        if afresh or theme != self.ui.look.theme or self.window.get_pixel_ratio() != self.ui.look.pixel_ratio:
            self.ui.look = Look(theme, pixel_ratio=self.window.get_pixel_ratio())
        self.ui.look.reduced_motion, self.ui.look.speed = settings.reduced_motion, settings.speed
        # A player's choice of colours must not silence the sounds that a level calls for by name.
        own = level_theme or self.library.theme or theme
        self.sounds.files = own.sounds | theme.sounds
        self.sounds.volume = 0 if settings.muted else settings.volume
        self.ui.stale = True
