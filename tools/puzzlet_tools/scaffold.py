"""New puzzles, games and addons, each of which works as it is."""

import re
from pathlib import Path
from typing import NamedTuple

from puzzlet.definition.addons import registry_for
from puzzlet.definition.catalogue import SUFFIXES, game_folder
from puzzlet.definition.yaml_writer import to_yaml
from puzzlet.faults import PuzzletError, quoted, suggest

_TEMPLATES = Path(__file__).parent / "templates"
_FIRST_TYPE = "rotate-connect"


class UnknownType(PuzzletError):
    """The type that was asked for does not exist, or does not go with the path."""


class Plan(NamedTuple):
    files: dict[Path, str]
    playable: Path
    addon: Path | None = None


def plan(path: Path, kind: str | None) -> Plan:
    """What to write, for a rule type, `game` or `addon`. With no kind, the path decides."""
    is_file = path.suffix.lower() in SUFFIXES
    if kind in ("game", "addon") and is_file:
        raise UnknownType(f"a new {kind} is a folder, so its path cannot end in {path.suffix}.")
    if kind == "addon" or (kind is None and not is_file and path.parent.name == "addons"):
        return _addon(path if path.parent.name == "addons" else path.parent / "addons" / path.name)
    templates = {
        name: rule.template for name, rule in registry_for(game_folder(path)).rules().items() if rule.template
    }
    if kind not in (None, "game", *templates):
        raise UnknownType(f"unknown type {quoted(kind)}.{suggest(str(kind), [*templates, 'game', 'addon'])}")
    if is_file:
        return Plan({path: _titled(templates[kind or _FIRST_TYPE], path.stem)}, path)
    types = [kind] if kind in templates else sorted(templates, key=lambda name: name != _FIRST_TYPE)
    levels = {
        path / "levels" / f"{number:02}-{name}.yaml": templates[name] for number, name in enumerate(types, 1)
    }
    return Plan({path / "game.yaml": _titled(_template("game.yaml"), path.resolve().name), **levels}, path)


def _template(name: str) -> str:
    return (_TEMPLATES / name).read_text("utf-8")


def _titled(template: str, name: str) -> str:
    words = " ".join(re.split(r"[-_\s]+", name)).strip()
    return to_yaml({"title": words[:1].upper() + words[1:]}) + re.sub(r"(?m)^title:.*\n", "", template)


def _addon(folder: Path) -> Plan:
    name = re.sub(r"[^\w]+", "-", folder.name).strip("-").lower() or "addon"
    level = folder.parent.parent / f"{name}.yaml"
    files = {
        folder / "plugin.yaml": _template("addon/plugin.yaml"),
        folder / "rule.py": _template("addon/rule.py.txt"),
        level: _titled(_template("addon/level.yaml"), name),
    }
    return Plan({path: text.replace("NAME", name) for path, text in files.items()}, level, folder)
