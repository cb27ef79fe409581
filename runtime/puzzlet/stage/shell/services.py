"""What every screen works with: the levels, the saves, the settings, sound and background work."""

from typing import Any

from puzzlet.definition.theme import BUILT_IN, Theme, load_theme
from puzzlet.faults import PuzzleError, printable
from puzzlet.stage import platform
from puzzlet.stage.dealer import Dealer
from puzzlet.stage.kit import Look
from puzzlet.stage.platform.window import Window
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


class Services:
    """`seed` and `theme` are the command line's, and come before the game's and the player's."""

    def __init__(self, window: Window, library: Library, seed: int | None, theme: Theme | None) -> None:
        self.window, self.library, self.seed, self._forced_theme = window, library, seed, theme
        self.store = Store()
        self.settings = SettingsFile(self.store)
        self.progress = Progress(self.store, library.id)
        self.progress.follow(library.whereabouts)
        self.unlocks = Unlocks(library, self.progress)
        self.sounds, self.worker, self.thumbnails = Sounds(), platform.current.jobs(), Thumbnails()
        self.dealer = Dealer()
        self.ui = Ui(Look(), self.sounds.play)
        self.notices = Notices(self.ui)
        self.level_theme: Theme | None = None
        self.use_language()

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
