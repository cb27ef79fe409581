"""The page of a web build: its HTML, its words in each language, and its scripts."""

import hashlib
import html
import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

from puzzlet import built
from puzzlet.stage.strings import Strings, languages
from puzzlet_tools.shipping.game_files import GameFiles

_FOLDER = Path(__file__).parent
WORDS = {
    "loading": "Loading…",
    "starting": "Starting…",
    "reload": "Reload",
    "close": "Close",
    "webgl": "This game needs WebGL 2, which this browser lacks or has turned off. Try another browser.",
    "old": "This browser is too old for this game. Update it, or try another.",
    "context": "The browser has reset the game's graphics. Reload to go on from your last move.",
    "network": "The game could not be downloaded. Check your connection, and reload.",
    "file": "A browser cannot run this game from a folder. Put it on a web host, or use: puzzlet build --serve",
    "crash": "The game has stopped because of an error.",
    "storage": "This browser is not letting the game save, so your progress will be lost when you leave.",
}


def _versioned(name: str, data: bytes) -> str:
    """A name that changes with the content, so that no cache ever serves an old file."""
    stem, _, suffix = name.partition(".")
    return f"{stem}-{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"


def _words(game: GameFiles) -> dict[str, dict[str, str]]:
    words = {}
    for language in languages(game.catalogue.folder):
        tr = Strings()
        tr.add_component(_FOLDER)
        tr.use(language, game.catalogue.folder)
        words[language] = {key: tr(text) for key, text in (WORDS | {"title": game.title}).items()}
    return words


def page_files(game: GameFiles, packs: Mapping[str, bytes]) -> dict[str, bytes]:
    """Every file that the page loads, by name."""
    files = {f"{name}.pack": data for name, data in packs.items()} | {"icon.png": game.files[built.ICON]}
    files |= {path.name: path.read_bytes() for path in _FOLDER.glob("*.js")}
    names = {name: _versioned(name, data) for name, data in files.items()}
    settings = {
        "id": hashlib.sha256(game.manifest.id.encode(errors="replace")).hexdigest()[:16],
        "packs": {name: {"file": names[f"{name}.pack"], "size": len(data)} for name, data in packs.items()},
        "scripts": {name.removesuffix(".js"): names[name] for name in names if name.endswith(".js")},
        "words": _words(game),
    }
    colors = {name: "#" + bytes(color[:3]).hex() for name, color in game.theme.colors}
    page = Template((_FOLDER / "index.html").read_text("utf-8")).substitute(
        colors,
        title=html.escape(game.title),
        description=html.escape(game.catalogue.keys.description),
        icon=names["icon.png"],
        script=names["page.js"],
        settings=json.dumps(settings).replace("<", "\\u003c"),
    )
    return {names[name]: data for name, data in files.items()} | {"index.html": page.encode(errors="replace")}
