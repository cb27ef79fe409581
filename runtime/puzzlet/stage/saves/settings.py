"""The player's settings, which hold for every game."""

from typing import Any

from pydantic import Field

from puzzlet.folders import user_folder
from puzzlet.stage.saves.store import SaveFile, Store


class Settings(SaveFile):
    """What the settings dialog sets."""

    theme: str | None = None
    """A built-in theme, in place of the game's own."""
    language: str | None = None
    """None follows the system."""
    volume: float = Field(default=0.7, ge=0, le=1)
    muted: bool = False
    speed: float = Field(default=1, ge=0.25, le=4)
    reduced_motion: bool = False
    fullscreen: bool = False


class SettingsFile:
    """The settings in force, and their file."""

    def __init__(self, store: Store) -> None:
        self._store, self._path = store, user_folder("config") / "settings.json"
        self.current = store.read(self._path, Settings) or Settings()

    def change(self, **changes: Any) -> None:
        """Only these are written over the file, so what another window has set stays."""
        self.current = self.current.model_copy(update=changes)
        self._store.flush()
        on_disk = self._store.read(self._path, Settings)
        # A file that is there but was not understood is a newer Puzzlet's.
        if on_disk or not self._path.is_file():
            self._store.write(self._path, (on_disk or self.current).model_copy(update=changes))
