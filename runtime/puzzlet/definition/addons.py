"""A game's addons, and the user's agreement to run them."""

import hashlib
import io
import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType

from puzzlet import built, limits
from puzzlet.definition.addon_import import import_addon
from puzzlet.definition.grid_types import tiling_from
from puzzlet.definition.keys import AddonKeys
from puzzlet.definition.report import Report
from puzzlet.definition.validation import validate
from puzzlet.definition.yaml_reader import Files
from puzzlet.faults import Place, PuzzleError
from puzzlet.folders import bundled_game, user_folder, write_atomically
from puzzlet.plugin.registry import Registry, describe_error

_SYSTEM_FILE = re.compile(r"\.ds_store|thumbs\.db|desktop\.ini|\._.*", re.IGNORECASE)
"""What macOS and Windows leave in a folder that somebody has looked at."""


@dataclass(eq=False)
class Addon:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def files(self) -> list[Path]:
        """The files that an agreement covers. Raises `OSError` if a folder cannot be listed."""
        found: list[Path] = []
        walk = os.walk(self.folder, onerror=_raise, followlinks=True)
        for visited, (parent, folders, names) in enumerate(walk):
            folders[:] = [name for name in folders if name != "__pycache__"]
            kept = (Path(parent, name) for name in names if not _SYSTEM_FILE.fullmatch(name))
            found += filter(Path.is_file, kept)
            if len(found) + visited > limits.ADDON_FILES:
                message = f"This addon is too large: at most {limits.ADDON_FILES:,} files."
                raise PuzzleError.at(Place(str(self.folder / "plugin.yaml")), message)
        return sorted(found)

    def _name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    @cached_property
    def _sources(self) -> dict[str, bytes]:
        """Its Python, read once: what is fingerprinted is what runs, whatever happens to the files."""
        return {self._name_of(path): path.read_bytes() for path in self.files if path.suffix == ".py"}

    @cached_property
    def digest(self) -> str:
        """The fingerprint of its files, with their names."""
        digest = hashlib.sha256()
        for path in self.files:
            name = self._name_of(path)
            with io.BytesIO(self._sources[name]) if name in self._sources else path.open("rb") as file:
                digest.update(os.fsencode(name) + b"\0" + hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    @cached_property
    def keys(self) -> AddonKeys:
        report = Report()
        keys = validate(AddonKeys, Files(report).read(self.folder / "plugin.yaml", model=AddonKeys), report)
        report.raise_if_any()
        assert keys
        return keys

    @property
    def _agreement(self) -> Path:
        return (
            user_folder("config") / "trusted" / hashlib.sha256(os.fsencode(self.folder.resolve())).hexdigest()
        )

    @property
    def is_trusted(self) -> bool:
        """Whether the user agreed to exactly these files in this place, or they came with Puzzlet."""
        if built.manifest():
            return True  # A build holds only addons that its designer trusted, as part of its program.
        if self._agreement.is_file() and self._agreement.read_text(errors="replace") == self.digest:
            return True
        return any(addon.digest == self.digest for addon in addons_of(bundled_game()))

    def trust(self) -> None:
        """Record that the user agrees to run these files, in this place."""
        write_atomically(self._agreement, self.digest.encode())

    def run(self, script: str) -> ModuleType:
        """Import the script, as part of a package that is named after the addon's files."""
        name = Path(script.replace("\\", "/")).as_posix()
        if name not in self._sources:
            raise FileNotFoundError(f"`script` must name a Python file in the addon's folder, not {script}")
        return import_addon(f"puzzlet_addon_{self.digest[:16]}", self.folder, self._sources, name)


def _raise(error: OSError) -> None:
    raise error


def addons_of(game: Path) -> list[Addon]:
    """The addons in a game's folder, by name."""
    return [Addon(path.parent) for path in sorted(game.glob("addons/*/plugin.yaml"))]


def untrusted_addons(game: Path) -> list[Addon]:
    """Those that have Python which the user has not agreed to run."""
    waiting = []
    for addon in addons_of(game):
        try:
            if addon.keys.script and not addon.is_trusted:
                waiting.append(addon)
        except (PuzzleError, OSError):
            continue  # A broken addon runs nothing, and is reported where it is used.
    return waiting


def trust_game(game: Path) -> None:
    """Record that the user agrees to run all of a game's addons as they are now."""
    for addon in untrusted_addons(game):
        addon.trust()


def registry_for(game: Path | None) -> Registry:
    """The installed plugins, with the game's addons if the user trusts them."""
    registry = Registry()
    for addon in addons_of(game) if game else ():
        try:
            for name, keys in addon.keys.grids.items():
                registry.add(tiling_from(name, keys))
            if addon.keys.script and addon.is_trusted:
                registry.add(addon.run(addon.keys.script))
            elif addon.keys.script:
                registry.failures.append(
                    f"The game's addon `{addon.name}` is Python that you have not trusted, or that has "
                    "changed since, so it was not run. To run it, add --trust."
                )
        except PuzzleError as error:
            fault = error.faults[0]
            registry.failures.append(
                f"The addon `{addon.name}` failed to load: {fault.place}: {fault.message}"
            )
        except (Exception, SystemExit) as error:
            registry.failures.append(f"The addon `{addon.name}` failed to load: {describe_error(error)}")
    return registry
