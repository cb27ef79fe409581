"""The engine as a game needs it: Puzzlet's packages, the plugins that the game uses, and the game itself."""

import re
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from puzzlet.media import stock_pictures
from puzzlet.plugin.registry import ENTRY_POINTS
from puzzlet_tools.shipping import plugins
from puzzlet_tools.shipping.game_files import GameFiles

GAME_FOLDER = "puzzlet/built_game"
_RUN_IN_PLAY = re.compile(r"(?!test_|conftest).*\.py")
_OWN = "puzzlet", "puzzlet_rules"


def package_files(name: str) -> dict[str, Path]:
    """The files of an installed package or module, by their paths among the packages."""
    spec = find_spec(name)
    assert spec
    if spec.submodule_search_locations is None:
        return {Path(str(spec.origin)).name: Path(str(spec.origin))}
    return {
        f"{name}/{path.relative_to(folder).as_posix()}": path
        for folder in spec.submodule_search_locations
        for path in sorted(Path(folder).rglob("[!.]*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


class EngineFiles(NamedTuple):
    files: dict[str, bytes]
    """By their paths among the packages. The game's are not among them."""
    imports: list[plugins.Import]
    """What the addons and the plugins that are not Puzzlet's own import."""
    distributions: list[metadata.Distribution]


def _unused_pictures(game: GameFiles) -> Iterator[Path]:
    # Chapters and an addon's code name pictures that no level lists.
    texts = (data for name, data in game.files.items() if name.lower().endswith((".py", ".yaml", ".yml")))
    words = set(re.findall(rb"[\w-]+", b" ".join(texts).replace(b"\0", b"").lower()))
    for name, path in stock_pictures().items():
        if path.resolve() not in game.read and name.encode() not in words:
            yield path


def engine_files(game: GameFiles, without: str) -> EngineFiles:
    """`without` is the back end that is not needed."""
    entries = plugins.entry_points(game.words)
    outsiders = {entry.module.partition(".")[0] for entry in entries} - set(_OWN)
    foreign = {name: path for package in sorted(outsiders) for name, path in package_files(package).items()}
    unused = set() if foreign else set(_unused_pictures(game))
    files = {
        name: path.read_bytes()
        for name, path in (package_files(_OWN[0]) | package_files(_OWN[1]) | foreign).items()
        if path not in unused and not name.startswith(f"puzzlet/stage/{without}/")
    }
    listed = "".join(f"{entry.name} = {entry.value}\n" for entry in entries)
    files["built_game-1.dist-info/entry_points.txt"] = f"[{ENTRY_POINTS}]\n{listed}".encode()
    files["built_game-1.dist-info/METADATA"] = b"Metadata-Version: 2.1\nName: built-game\nVersion: 1\n"
    code = [*foreign.values(), *(file for addon in game.addons for file in addon.files)]
    imports = [
        each
        for file in code
        if _RUN_IN_PLAY.fullmatch(file.name)
        for each in plugins.imports(str(file), file.read_bytes())
    ]
    distributions = {entry.dist.name: entry.dist for entry in entries if entry.dist}
    return EngineFiles(files, imports, list(distributions.values()))
