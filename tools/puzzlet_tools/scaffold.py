"""New puzzles, games and addons, each of which works as it is."""

import re
import secrets
from pathlib import Path
from typing import NamedTuple

from puzzlet.definition.addons import registry_for
from puzzlet.definition.catalogue import SUFFIXES, game_folder, read_catalogue
from puzzlet.definition.editing import assign, outline_of
from puzzlet.faults import PuzzletError, quoted, suggest
from puzzlet.folders import bundled_game

_TEMPLATES = Path(__file__).parent / "templates"
_FIRST_TYPE = "rotate-connect"


class UnknownType(PuzzletError):
    """The type that was asked for does not exist, or does not go with the path."""


class Plan(NamedTuple):
    """The files to write, what to play afterwards, and the addon among them if there is one."""

    files: dict[Path, bytes]
    playable: Path
    addon: Path | None = None


def plan(path: Path, kind: str | None) -> Plan:
    """What to write, for a template, a bundled game, `game` or `addon`. With no kind, the path decides."""
    is_file, games = path.suffix.lower() in SUFFIXES, bundled_games()
    if kind == "addon" or (kind is None and not is_file and path.parent.name == "addons"):
        _need_folder(path, "addon")
        return _addon(path if path.parent.name == "addons" else path.parent / "addons" / path.name)
    rules = registry_for(game_folder(path)).rules()
    templates = {name: rule.template for name, rule in rules.items() if rule.template}
    if kind == "game" or (kind is None and not is_file):
        return _game(path, dict(sorted(templates.items(), key=lambda item: item[0] != _FIRST_TYPE)))
    kind = kind or _FIRST_TYPE
    templates |= {name: text for rule in rules.values() for name, text in rule.templates.items()}
    if kind in templates:
        text = templates[kind]
        return Plan({path: _named(text, path.stem)}, path) if is_file else _game(path, {kind: text})
    if kind in games:
        return _copy(games[kind], path)
    raise UnknownType(f"unknown type {quoted(kind)}.{suggest(kind, [*templates, *games, 'game', 'addon'])}")


def bundled_games() -> dict[str, Path]:
    """The folder of each game that comes with Puzzlet, by name."""
    root = bundled_game()
    return {"puzzlet" if file.parent == root else file.parent.name: file.parent for file in _game_files(root)}


def _game_files(folder: Path) -> list[Path]:
    # A file of translations may have that name too.
    return sorted(
        file for file in folder.rglob("game.yaml") if "strings" not in file.relative_to(folder).parts
    )


def new_id(name: str) -> str:
    """An `id` that shows what it names, and that no other game or level has."""
    return f"{_slug(name) or 'level'}-{secrets.token_hex(4)}"


def _slug(name: str) -> str:
    return re.sub(r"\W+", "-", name).strip("-").lower()


def _need_folder(path: Path, what: str) -> None:
    if path.suffix.lower() in SUFFIXES:
        raise UnknownType(f"a new {what} is a folder, so its path cannot end in {path.suffix}.")


def _template(name: str) -> str:
    return (_TEMPLATES / name).read_text("utf-8")


def _with_first(text: str, key: str, value: str) -> str:
    return assign(text, (key,), value, before=list(outline_of(text).data()))


def _titled(text: str, name: str) -> str:
    words = " ".join(re.split(r"[-_\s]+", name)).strip()
    return _with_first(text, "title", words[:1].upper() + words[1:])


def _named(text: str, name: str) -> bytes:
    return _with_first(_titled(text, name), "id", new_id(name)).encode()


def _game(folder: Path, templates: dict[str, str]) -> Plan:
    _need_folder(folder, "game")
    files = {folder / "game.yaml": _named(_template("game.yaml"), folder.resolve().name)}
    for number, (name, text) in enumerate(templates.items(), 1):
        files[folder / "levels" / f"{number:02}-{name}.yaml"] = _with_first(text, "id", new_id(name)).encode()
    return Plan(files, folder)


def _copy(source: Path, folder: Path) -> Plan:
    """A copy of a game, in which every game and level has a new `id`."""
    _need_folder(folder, "game")
    paths = sorted(path for path in source.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    files = {path: path.read_bytes() for path in paths}
    for game in _game_files(source):
        is_outermost = game.parent == source
        name = folder.resolve().name if is_outermost else game.parent.name
        text = _with_ids_in_place(files[game].decode())
        files[game] = _named(text, name) if is_outermost else _with_first(text, "id", new_id(name)).encode()
        for level in read_catalogue(game).levels:
            if level.in_place is None and level.path in files:
                text = files[level.path].decode()
                files[level.path] = _with_first(text, "id", new_id(level.path.stem)).encode()
    return Plan({folder / path.relative_to(source): content for path, content in files.items()}, folder)


def _with_ids_in_place(game: str) -> str:
    for number, chapter in enumerate(outline_of(game).data().get("chapters", ())):
        for index, level in enumerate(chapter["levels"]):
            if isinstance(level, dict):
                path = ("chapters", number, "levels", index, "id")
                game = assign(game, path, new_id(level.get("title", "")), before=list(level))
    return game


def _addon(folder: Path) -> Plan:
    name = _slug(folder.name) or "addon"
    level = folder.parent.parent / f"{name}.yaml"
    plugin, rule, puzzle = (
        _template(f"addon/{file}").replace("NAME", name)
        for file in ("plugin.yaml", "rule.py.txt", "level.yaml")
    )
    files = {folder / "plugin.yaml": plugin.encode(), folder / "rule.py": rule.encode()}
    return Plan(files | {level: _named(puzzle, name)}, level, folder)
