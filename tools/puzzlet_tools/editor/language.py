"""The editor's language, which is the one that the player's settings name."""

import inspect
from contextlib import suppress
from pathlib import Path

from puzzlet.faults import PuzzleError
from puzzlet.plugin.registry import Registry
from puzzlet.stage.saves.settings import SettingsFile
from puzzlet.stage.saves.store import Store
from puzzlet.stage.strings import ENGLISH, system_language, tr

LANGUAGES = {ENGLISH: "English", "zh-Hant": "Traditional Chinese"}
_HERE = Path(__file__).parent


def use_language(chosen: str | None = None) -> None:
    """A language that is chosen is kept for the next time, and for play."""
    store = Store()
    settings = SettingsFile(store)
    if chosen:
        settings.change(language=chosen)
        store.flush()
    tr.add_component(_HERE)
    with suppress(PuzzleError):
        tr.use(settings.current.language or system_language(_HERE))


def add_components(registry: Registry) -> None:
    """Take up the words of every component, for its brushes and its settings."""
    for rule in registry.rules().values():
        with suppress(TypeError):
            tr.add_component(Path(inspect.getfile(rule)).parent)
